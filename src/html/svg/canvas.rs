//! What every shape draws with. A unit is about a pixel on a phone.
//!
//! The page knows boards only by this markup:
//! - `data-spot` is something to tap. Its classes say whether it is `offered`, `chosen`, `pointed` or `advised`.
//! - `data-piece` is something that moves, placed by its one `transform`; interchangeable pieces share the name. When
//!   its `data-at` changes it travels by way of its old `data-via` and then its new one, and otherwise straight.
//! - `data-grip` is the spot that a drag from this part of a piece lifts, where that isn't the spot under it.
//! - `data-level` is an amount of water. `data-stream="FELL>ROSE"` shows, with the class `flowing`, what runs between
//!   the pieces whose levels fell and rose.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use crate::base::text::{Lang, Text, clean_line};
use crate::puzzles::board::{Advice, Board, Scene, Spot};

pub(super) type Point = (i32, i32);

const MARGIN: i32 = 6;
/// The colours that `board.css` has for kinds of piece.
const HUES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Medium {
    Wide,
    Narrow,
    Still,
    Print,
}

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// Something that moves.
pub(super) struct Moving {
    pub identity: String,
    /// The cell, stack or place that it belongs to.
    pub home: usize,
    pub at: Point,
    pub via: Option<Point>,
}

pub(super) struct Canvas<'a> {
    pub scene: &'a Scene,
    pub lang: Lang,
    pub medium: Medium,
    drawn: Markup,
    /// Where an arrow to or from each spot ends.
    anchors: Vec<(Spot, Point)>,
}

pub(super) fn area(x: i32, y: i32, width: i32, height: i32) -> Area {
    Area { x, y, width, height }
}

impl Area {
    pub fn middle(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn inset(self, by: i32) -> Self {
        area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    pub fn rect(self, class: &str, rounding: i32) -> Markup {
        html! { rect class=(class) x=(self.x) y=(self.y) width=(self.width) height=(self.height) rx=(rounding) {} }
    }
}

/// A generous width for bold text of this size.
pub(super) fn text_width(text: &str, size: i32) -> i32 {
    text.width() as i32 * size * 2 / 3
}

/// The largest size, up to `most`, at which `words` fit in `width`.
pub(super) fn fitting(words: &str, width: i32, most: i32) -> i32 {
    (width * most / text_width(words, most).max(1)).clamp(1, most)
}

/// Centred on its point.
pub(super) fn label(class: &str, (x, y): Point, size: i32, words: impl ToString) -> Markup {
    html! { text class=(class) x=(x) y=(y) font-size=(size) { (clean_line(&words.to_string())) } }
}

/// The digit that stands for something, drawn as a key.
pub(super) fn keycap(class: &str, (x, y): Point, digit: usize) -> Markup {
    html! { g class={ "key " (class) } { (area(x - 10, y - 10, 20, 20).rect("cap", 5)) (label("", (x, y), 13, digit)) } }
}

pub(super) fn hue(kind: usize) -> String {
    format!("piece hue{}", kind % HUES)
}

/// The head of an arrow that comes from the direction of `from`.
pub(super) fn arrowhead(class: &str, from: Point, (x, y): Point) -> Markup {
    let degrees = f64::from(y - from.1).atan2(f64::from(x - from.0)).to_degrees().round();
    html! { path class=(class) d="M3 0l-17 10v-20z" transform={ "translate(" (x) " " (y) ") rotate(" (degrees) ")" } {} }
}

impl<'a> Canvas<'a> {
    pub fn new(scene: &'a Scene, lang: Lang, medium: Medium) -> Self {
        Self { scene, lang, medium, drawn: Markup::default(), anchors: Vec::new() }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.medium, Medium::Wide | Medium::Narrow)
    }

    pub fn is_narrow(&self) -> bool {
        self.medium == Medium::Narrow
    }

    /// Later things lie over earlier ones.
    pub fn add(&mut self, shapes: Markup) {
        self.drawn.0 += &shapes.0;
    }

    /// Adds what has been drawn apart, with its corner at this point.
    pub fn lay(&mut self, other: Self, (x, y): Point) {
        self.anchors.extend(other.anchors.into_iter().map(|(spot, at)| (spot, (at.0 + x, at.1 + y))));
        self.add(html! { g transform={ "translate(" (x) " " (y) ")" } { (other.drawn) } });
    }

    /// All of `hit` takes a tap.
    pub fn spot(&mut self, spot: Spot, hit: Area, anchor: Point, shapes: Markup) {
        self.anchors.push((spot, anchor));
        self.group(Some((spot, hit)), None, shapes);
    }

    /// `shapes` are drawn around the piece's own point.
    pub fn piece(&mut self, moving: Moving, shapes: Markup) {
        self.group(None, Some(moving), shapes);
    }

    /// A piece that takes taps itself; `hit` is around its own point too.
    pub fn piece_spot(&mut self, moving: Moving, spot: Spot, hit: Area, shapes: Markup) {
        self.anchors.push((spot, (moving.at.0 + hit.middle().0, moving.at.1 + hit.middle().1)));
        self.group(Some((spot, hit)), Some(moving), shapes);
    }

    fn group(&mut self, spot: Option<(Spot, Area)>, moving: Option<Moving>, shapes: Markup) {
        let transform = moving.as_ref().map(|moving| format!("translate({} {})", moving.at.0, moving.at.1));
        if !self.is_live() {
            return self.add(html! { g transform=[transform] { (shapes) } });
        }
        let identity = moving.as_ref().map(|moving| &moving.identity);
        let home = moving.as_ref().map(|moving| moving.home);
        let via = moving.as_ref().and_then(|moving| moving.via).map(|(x, y)| format!("{x} {y}"));
        let Some((spot, hit)) = spot else {
            return self.add(html! {
                g.loose data-piece=[identity] data-at=[home] data-via=[via] transform=[transform] { (shapes) }
            });
        };
        let (state, name) = (self.scene.state(spot), self.scene.board.name(spot).map(|name| name.say(self.lang)));
        self.add(html! {
            g.spot.offered[state.offered].chosen[state.chosen].pointed[state.pointed].advised[state.advised]
                data-spot=(spot.code()) role="button" tabindex="-1" aria-pressed=(state.chosen)
                aria-current=[state.advised.then_some("step")]
                data-piece=[identity] data-at=[home] data-via=[via] transform=[transform] {
                @if let Some(name) = name { title { (name) } }
                (hit.rect("hit", 0))
                (shapes)
                (hit.inset(2).rect("halo", 12))
                @if state.slipped { (hit.inset(if state.advised { 7 } else { 2 }).rect("blame", 12)) }
                (hit.inset(-1).rect("pointer", 14))
            }
        });
    }

    pub fn anchor(&self, spot: Spot) -> Option<Point> {
        self.anchors.iter().find(|&&(known, _)| known == spot).map(|&(_, point)| point)
    }

    pub fn into_shapes(self) -> Markup {
        self.drawn
    }

    /// `moves` are drawn over a board that is being played or reviewed.
    pub fn finish(self, (width, height): Point, moves: Markup) -> Markup {
        let is_recalled = matches!(self.scene.advice, Advice::Students | Advice::Computers);
        let (width, height) = (width + 2 * MARGIN, height + 2 * MARGIN);
        let is_print = self.medium == Medium::Print;
        let has_keys = matches!(self.scene.board, Board::Blanks(_) | Board::Secret(_));
        let printed = |length: i32| is_print.then_some(length * 2 / 3);
        html! {
            svg.board.print[is_print].live[self.is_live()].recalled[is_recalled].keyed[has_keys].tall[has_keys && height > 360] role=(if self.is_live() { "group" } else { "img" })
                aria-label=(Text::join([self.scene.board.overview(), self.scene.board.describe()].concat(), " ").say(self.lang))
                width=[printed(width)] height=[printed(height)]
                viewBox={ "-" (MARGIN) " -" (MARGIN) " " (width) " " (height) } {
                (self.drawn)
                @if self.is_live() { g.advice { (moves) } }
            }
        }
    }
}
