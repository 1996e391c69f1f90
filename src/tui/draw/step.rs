//! A step: its text, and beside or under that its game.

use ratatui::layout::{Margin, Rect};

use super::game::Moment;
use super::panel::{height, side_by_side, split_bottom, split_top};
use super::{Painter, prose, question};
use crate::text::t;
use crate::tui::app::App;

/// A line of prose wider than this is tiring to read.
const MEASURE: u16 = 88;

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, app: &App) {
    let title = app.session.step().title.as_deref().unwrap_or("");
    let Some(attempt) = app.session.attempt() else {
        let area = area.inner(Margin::new(area.width.saturating_sub(MEASURE) / 2, 0));
        let rest = question::draw(painter, area, app);
        let inside = painter.boxed(rest, title);
        return painter.scrolled(inside, &prose::story(app, inside.width), app.scroll);
    };
    let moment = Moment { app, attempt, moves: attempt.line().len() };
    match side_by_side(area) {
        Some((left, right)) => {
            text_and_rules(painter, left, title, &moment);
            moment.boxed(painter, right, |width| prose::status(app, width));
        }
        None => stacked(painter, area, title, &moment),
    }
}

/// The rules stay in sight under the text, which keeps only a few rows against them.
fn text_and_rules(painter: &mut Painter<'_>, area: Rect, title: &str, moment: &Moment<'_>) {
    const LEAST_TEXT: u16 = 3;
    let app = moment.app;
    let inside = painter.boxed(area, title);
    let room = inside.height - LEAST_TEXT - 1;
    let rules = prose::rules(&*moment.attempt.game, app.lang, inside.width, room);
    let (above, below) = split_bottom(inside, height(&rules).min(room) + 1);
    let below = painter.ruled(below.outer(Margin::new(1, 0)), &t!("rules-title").say(app.lang));
    painter.clipped(below, &rules);
    painter.scrolled(above, &prose::story(app, inside.width), app.scroll);
}

/// Text, rules, board and status, one under another. The text gives way first, then the board.
fn stacked(painter: &mut Painter<'_>, area: Rect, title: &str, moment: &Moment<'_>) {
    const TITLES: u16 = 3;
    const WORDS: u16 = 2;
    const LEAST_BOARD: u16 = 4;
    let (app, width) = (moment.app, area.width - 2);
    let (story, status) = (prose::story(app, width), prose::status(app, width));
    let rows = area.height - TITLES;
    let rule_room = rows - LEAST_BOARD - WORDS - 1;
    let rules = prose::rules(&*moment.attempt.game, app.lang, width, rule_room);
    let rule_rows = height(&rules).min(rule_room);
    let free = rows - rule_rows;
    let status_rows = height(&status).clamp(WORDS, free - LEAST_BOARD);
    let text_wanted = height(&story).min((free - WORDS) / 3);
    let board_room = (free - WORDS - text_wanted).max(LEAST_BOARD).min(free - status_rows);
    let picture = moment.picture(area.width, board_room);
    let text_rows = (free - status_rows - board_room.min(picture.height as u16)).min(height(&story));

    let (text_area, rest) = split_top(area, text_rows + 1);
    let (rules_area, game_area) = split_top(rest, rule_rows + 1);
    let rules_area = painter.ruled(rules_area, &t!("rules-title").say(app.lang));
    painter.clipped(rules_area, &rules);
    let text_area = painter.ruled(text_area, title);
    if text_rows > 0 {
        painter.scrolled(text_area, &story, app.scroll);
    }
    painter.drawn.cut_short |= text_rows == 0 && !story.is_empty();
    let (board_area, status_area) = split_bottom(painter.ruled(game_area, &moment.title()), status_rows);
    moment.paint(painter, board_area.outer(Margin::new(1, 0)), &picture);
    painter.clipped(status_area, &status);
}
