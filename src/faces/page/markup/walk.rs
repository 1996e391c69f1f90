//! Looking back: a line of moves to step through, and the map.

use maud::{Markup, html};

use super::controls::page_button;
use super::{Page, icons};
use crate::base::text::{Lang, t};
use crate::html::chart::chart;
use crate::html::map::key;
use crate::html::map::map;
use crate::student::play::{MapView, Remark, WalkView};

/// A line may have thousands of moves; so many are listed on each side of the one on show.
const LISTED: usize = 60;

impl Page<'_> {
    pub(super) fn walk(&self, walk: &WalkView) -> Markup {
        let arrows = html! {
            (page_button("tool", ("arrow", "left"), icons::LEFT, &self.say(t!("page-earlier"))))
            (page_button("tool", ("arrow", "right"), icons::RIGHT, &self.say(t!("page-later"))))
        };
        html! {
            div .split {
                section .aside.line aria-labelledby="title" {
                    h1 #title tabindex="-1" { (walk.title.say(self.lang)) }
                    @if let Some(figures) = &walk.chart { (chart(figures, walk.skipped + walk.cursor, self.lang)) }
                    (self.plies(walk))
                }
                section .stage {
                    div #table .table inert { (self.scene(&walk.scene)) }
                    div .messages {
                        div .said.scrolls tabindex="0" { (self.message_box()) }
                        @if !self.is_narrow { div .count { p .used { (walk.used.say(self.lang)) } } }
                    }
                    (self.bar(arrows))
                }
            }
        }
    }

    fn plies(&self, walk: &WalkView) -> Markup {
        let listed = walk.cursor.saturating_sub(LISTED)..=(walk.cursor + LISTED).min(walk.plies.len());
        html! {
            ol .plies {
                @for index in listed {
                    @let (ply, is_here) = (walk.plies.get(index), index == walk.cursor);
                    li {
                        button .ply.pointed[is_here] type="button" data-do="item" data-what=(index)
                            aria-current=[is_here.then_some("step")]
                        {
                            @if let Some(ply) = ply {
                                span .number { @if let Some(number) = ply.number { (number) } }
                                span .phrase { (if self.is_narrow { &ply.brief } else { &ply.listed }.say(self.lang)) }
                                @if let Some(remark) = ply.remark { (remark_sign(remark, self.lang)) }
                                span .unseen { (ply.told_in_full().say(self.lang)) }
                            } @else {
                                (icons::icon(icons::FLAG)) span .phrase { (walk.ending.say(self.lang)) }
                            }
                        }
                    }
                }
            }
        }
    }

    pub(super) fn map(&self, view: &MapView) -> Markup {
        html! {
            section .stage.whole aria-labelledby="title" {
                h1 #title .caption tabindex="-1" { (view.caption.say(self.lang)) }
                (self.explorer(view))
                (self.foot(Markup::default()))
            }
        }
    }

    /// The map beside the position that is selected on it.
    pub(super) fn explorer(&self, view: &MapView) -> Markup {
        html! {
            div .explorer {
                div .chart-room {
                    div .atlas { (map(view, self.is_narrow, self.lang)) }
                    div .under-map {
                        (key(view, self.lang))
                        (page_button("top-button zoom", ("zoom", ""), icons::LENS, &self.say(t!("page-zoom"))))
                    }
                }
                div #table .table inert { (self.scene(&view.scene)) }
            }
        }
    }
}

fn remark_sign(remark: Remark, lang: Lang) -> Markup {
    html! {
        @match remark {
            Remark::Best | Remark::KeepsWin => span .remark.best { "✓" },
            Remark::Longer(cost) => span .remark.longer { "+" (cost) },
            Remark::DeadEnd | Remark::LosesWin => span .remark.dead-end { "×" },
            Remark::Computers => span .remark.computers { (t!("remark-computers").say(lang)) },
        }
    }
}
