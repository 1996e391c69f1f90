//! Stepping through a line of moves: the review, a better line, and the solution.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::board::BoardPanel;
use super::panel::{side_by_side, split_bottom, split_top};
use super::{Painter, Shown, chart, prose};
use crate::base::text::t;
use crate::faces::terminal::cells::fitted;
use crate::faces::terminal::theme;
use crate::student::play::{Remark, WalkView};

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, shown: &Shown<'_>, walk: &WalkView) {
    let (panel, lang) = (BoardPanel { scene: &walk.scene, motion: shown.motion }, painter.lang);
    let (title, used) = (walk.title.say(lang), walk.used.say(lang));
    let comment = |width: u16| {
        let mut lines = prose::reply_or(shown.view, &walk.comment, lang, width);
        if !walk.scene.slip.is_empty() {
            let mut key = vec![Span::styled(format!("× {}", t!("review-label-yours").say(lang)), theme::WARNING)];
            let better = Span::styled(format!("   * {}", t!("review-label-better").say(lang)), theme::GOOD);
            key.extend((!walk.scene.advised.is_empty()).then_some(better));
            lines.insert(0, key.into());
        }
        lines
    };
    if let Some((left, right)) = side_by_side(area) {
        let inside = painter.boxed(left, &title);
        let (list, below) =
            split_bottom(inside, if walk.chart.is_some() { (inside.height * 2 / 3).min(24) } else { 0 });
        chart(painter, below.outer(Margin::new(1, 0)), walk);
        moves(painter, list, walk);
        panel.boxed(painter, right, &used, comment);
    } else {
        let (top, bottom) = split_top(area, area.height * 2 / 5 + 1);
        let list = Rect { width: if walk.chart.is_some() { top.width / 2 } else { top.width }, ..top };
        panel.ruled(painter, bottom, &used, &comment(bottom.width - 2), 4);
        chart(painter, Rect { x: list.right(), width: top.width - list.width, ..top }, walk);
        let inside = painter.ruled(list, &title);
        moves(painter, inside, walk);
    }
}

fn chart(painter: &mut Painter<'_>, area: Rect, walk: &WalkView) {
    if let Some(distances) = &walk.chart {
        let plot = painter.ruled(area, &t!("screen-chart").say(painter.lang));
        chart::draw(painter, plot, distances, walk.cursor);
    }
}

fn moves(painter: &mut Painter<'_>, area: Rect, walk: &WalkView) {
    const REMARK: usize = 9;
    let lang = painter.lang;
    painter.list(area, walk.plies.len() + 1, Some(walk.cursor), |index| {
        let Some(ply) = walk.plies.get(index) else { return vec![Span::raw(format!("    {}", walk.ending.say(lang)))] };
        let remark = ply.remark.map(|remark| match remark {
            Remark::Best => Span::styled(t!("screen-best").say(lang), theme::GOOD),
            Remark::Longer(lost) => Span::styled(t!("screen-longer", lost = lost).say(lang), theme::WARNING),
            Remark::DeadEnd => Span::styled(t!("screen-dead-end").say(lang), theme::WARNING),
            Remark::KeepsWin => Span::styled(t!("screen-keeps-win").say(lang), theme::GOOD),
            Remark::LosesWin => Span::styled(t!("screen-loses-win").say(lang), theme::WARNING),
            Remark::Computers => Span::styled(t!("remark-computers").say(lang), theme::FAINT),
        });
        let room = usize::from(area.width)
            .saturating_sub(6 + remark.as_ref().map_or(0, |remark| remark.width().max(REMARK) + 1));
        let number = ply.number.map(|number| format!("{number}.")).unwrap_or_default();
        let numbered = format!("{number:>3} {} ", fitted(&ply.brief.say(lang), room));
        std::iter::once(Span::raw(numbered)).chain(remark).collect()
    });
}
