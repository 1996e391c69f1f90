//! Stepping through a line of moves: the review, and the solution.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::game::Moment;
use super::panel::{side_by_side, split_bottom, split_top};
use super::prose::{self, Lines};
use super::{Painter, chart};
use crate::course::verdict_text;
use crate::game::Verdict;
use crate::text::{Text, t};
use crate::tui::app::{App, Walk};
use crate::tui::cells::fitted;
use crate::tui::theme;

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, app: &App, walk: &Walk) {
    let moment = Moment { app, attempt: &walk.attempt, moves: walk.shown };
    let title = match walk.review {
        Some(_) => t!("screen-review"),
        None => t!("solution-title", used = walk.attempt.game.unit().amount(walk.attempt.used())),
    };
    if let Some((left, right)) = side_by_side(area) {
        let inside = painter.boxed(left, &title.say(app.lang));
        moves_and_chart(painter, inside, walk, inside.height / 2 + 1);
        moment.boxed(painter, right, |width| comment(app, walk, width));
    } else {
        let (top, bottom) = split_top(area, area.height / 2);
        let (board, words) = split_bottom(painter.ruled(bottom, &moment.title()), 3);
        let inside = painter.ruled(top, &title.say(app.lang));
        moves_and_chart(painter, inside, walk, inside.height / 2 + 1);
        moment.paint(painter, board, &moment.picture(board.width, board.height));
        painter.lines(words, &comment(app, walk, words.width));
    }
}

fn moves_and_chart(painter: &mut Painter<'_>, area: Rect, walk: &Walk, chart_rows: u16) {
    let lang = painter.lang;
    // An impossible puzzle has no distances to draw.
    let charted = walk.review.as_ref().filter(|review| !review.best_distances.is_empty());
    let (list, below) = split_bottom(area, if charted.is_some() { chart_rows } else { 0 });
    if let Some(review) = charted {
        let plot = painter.ruled(below.outer(Margin::new(1, 0)), &t!("screen-chart").say(lang));
        chart::draw(painter, plot, review, walk.shown);
    }
    painter.list(list, walk.attempt.line().len() + 1, walk.shown, |moves| {
        let Some(index) = moves.checked_sub(1) else {
            return vec![Span::raw(format!("    {}", t!("screen-start").say(lang)))];
        };
        let verdict = walk.review.as_ref().map(|review| {
            let (word, style) = match review.verdicts[index] {
                Verdict::Optimal { .. } => (t!("screen-best"), theme::GOOD),
                Verdict::Detour { lost, .. } => (t!("screen-detour", lost = lost), theme::WARNING),
                Verdict::DeadEnd => (t!("screen-dead-end"), theme::WARNING),
            };
            Span::styled(format!("{:<11} ", word.say(lang)), style)
        });
        let room = usize::from(list.width).saturating_sub(6 + verdict.as_ref().map_or(0, Span::width));
        let typed = Span::raw(fitted(walk.attempt.word(index).short(), room));
        std::iter::once(Span::raw(format!("{moves:>2}. "))).chain(verdict).chain([typed]).collect()
    });
}

fn comment(app: &App, walk: &Walk, width: u16) -> Lines {
    let said = |index: usize| t!("screen-move", number = index + 1, phrase = walk.attempt.word(index).phrase);
    let text = match (walk.shown.checked_sub(1), &walk.review) {
        (None, _) => t!("screen-walk-start"),
        (Some(index), None) => said(index),
        (Some(index), Some(review)) => {
            let verdict =
                t!("screen-verdict", verdict = verdict_text(review.verdicts[index], &walk.attempt.game.unit()));
            review.reason(index).into_iter().fold(said(index).then(verdict), Text::then)
        }
    };
    prose::said(&text.say(app.lang), theme::PLAIN, width)
}
