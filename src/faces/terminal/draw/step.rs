//! A step: its text, and beside or under that its board.

use ratatui::layout::{Margin, Rect};

use super::board::BoardPanel;
use super::panel::{height, measure, side_by_side, split_bottom, split_top};
use super::prose::Lines;
use super::{Painter, Shown, map, prose, question, table};
use crate::base::text::{Lang, Text, t};
use crate::faces::terminal::boards::Picture;
use crate::faces::terminal::theme;
use crate::puzzles::board::Scene;
use crate::student::play::{MapView, PuzzleView, StepView, TaskView};

/// Rows that a text keeps, whatever else wants room.
const LEAST_TEXT: u16 = 3;

pub(super) fn draw(painter: &mut Painter<'_>, mut area: Rect, shown: &Shown<'_>, step: &StepView) {
    if let Some(own) = &step.table {
        let (strip, rest) = split_top(area, table::STRIP_ROWS);
        table::strip(painter, if step.puzzle().is_some() { strip } else { measure(strip) }, own);
        area = rest;
    }
    match (&step.task, side_by_side(area)) {
        (TaskView::Puzzle(puzzle), Some((left, right))) => {
            text_and_rules(painter, left, shown, step, puzzle);
            let (panel, lang) = (BoardPanel { scene: &puzzle.scene, motion: shown.motion }, painter.lang);
            panel.boxed(painter, right, &board_title(painter, puzzle), |width| {
                prose::status(shown.view, step, lang, width)
            });
        }
        (TaskView::Puzzle(puzzle), None) => stacked(painter, area, shown, step, puzzle),
        (TaskView::Waves(waves), _) => waves_page(painter, area, shown, step, waves),
        _ => page(painter, area, shown, step),
    }
}

fn title(step: &StepView, lang: Lang) -> String {
    Text::join(step.title.iter().map(Text::from).chain(step.points.clone()), " · ").say(lang)
}

fn board_title(painter: &Painter<'_>, PuzzleView { used, solving, .. }: &PuzzleView) -> String {
    solving.map_or(used.clone(), |found| t!("screen-solving", used = used.clone(), found = found)).say(painter.lang)
}

fn text(painter: &mut Painter<'_>, inside: Rect, shown: &Shown<'_>, step: &StepView) {
    painter.scrolled(inside, &prose::story(step, painter.lang, inside.width), shown.scroll);
}

/// A page or a question, with the board that it speaks of.
fn page(painter: &mut Painter<'_>, area: Rect, shown: &Shown<'_>, step: &StepView) {
    /// The fewest and the most rows for a board that is only looked at.
    const BOARD: (u16, u16) = (4, 12);
    let scene = step.shown.clone().map(Scene::from);
    let kept = LEAST_TEXT + 2 + if scene.is_some() && !step.is_finished { BOARD.0 } else { 0 };
    let rest = question::draw(painter, measure(area), shown, step, kept);
    let mut inside = painter.boxed(rest, &title(step, painter.lang));
    // A long explanation has the first claim on the rows.
    if inside.height >= LEAST_TEXT + BOARD.0
        && let Some(scene) = &scene
    {
        let (panel, spare) = (
            BoardPanel::still(scene),
            inside.height.saturating_sub(height(&prose::story(step, painter.lang, inside.width)) + 1),
        );
        let room = spare.clamp(BOARD.0, BOARD.1).min(inside.height - LEAST_TEXT);
        let picture = panel.picture(painter, inside.width, room);
        let rows = room.min(picture.height as u16);
        let words = (inside.height - rows - 1).min(inside.height - spare - 1);
        panel.paint(painter, split_top(split_top(inside, words + 1).1, rows).0, &picture);
        inside.height = words;
    }
    text(painter, inside, shown, step);
}

fn waves_page(painter: &mut Painter<'_>, area: Rect, shown: &Shown<'_>, step: &StepView, waves: &MapView) {
    const BOARD: u16 = 6;
    if let Some((left, right)) = side_by_side(area) {
        let inside = painter.boxed(left, &title(step, painter.lang));
        let spare = inside.height.saturating_sub(height(&prose::story(step, painter.lang, inside.width)));
        let (above, below) = split_bottom(inside, spare.clamp(BOARD - 1, 2 * BOARD));
        let below = painter.ruled(below.outer(Margin::new(1, 0)), &waves.nodes[waves.selected].label);
        BoardPanel::still(&waves.scene).fill(painter, below);
        text(painter, above, shown, step);
        let inside = painter.boxed(right, &t!("screen-map").say(painter.lang));
        map::graph_and_caption(painter, inside, shown, waves);
    } else {
        let (top, bottom) = split_top(area, area.height * 2 / 5);
        let inside = painter.ruled(bottom, &t!("screen-map").say(painter.lang));
        map::graph_and_caption(painter, inside, shown, waves);
        let inside = painter.ruled(top, &title(step, painter.lang));
        text(painter, inside, shown, step);
    }
}

/// The rules, and the goal as a picture where there is room for one.
struct Rules {
    lines: Lines,
    picture: Option<Picture>,
}

impl Rules {
    /// They may take `most` rows; if they are more, the goal comes first, to stay in sight. `spare` is what
    /// the text can do without, and none where the board needs every row.
    fn new(painter: &Painter<'_>, puzzle: &PuzzleView, width: u16, most: u16, spare: Option<u16>) -> Self {
        const LEAST_PICTURE: u16 = 3;
        let lang = painter.lang;
        let rules = prose::bullets(&puzzle.rules, lang, width);
        let mut goal = prose::said(&t!("goal", goal = puzzle.goal.clone()).say(lang), theme::STRONG, width);
        let taken = height(&rules).saturating_add(1);
        // Much smaller than the board, so that nobody takes the one for the other.
        let room = spare.unwrap_or(0).saturating_sub(taken).min(most / 3).max(LEAST_PICTURE);
        let board = if spare.is_some() || goal.len() > 1 { puzzle.goal_board.clone() } else { None };
        let drawn = board.map(|board| BoardPanel::still(&board.into()).picture(painter, width, room));
        let picture =
            drawn.filter(|picture| picture.width <= width.into() && picture.height + usize::from(taken) <= most.into());
        if picture.is_some() && goal.len() > 1 {
            goal = prose::said(&t!("screen-goal-picture").say(lang), theme::STRONG, width);
        }
        let lines = if rules.len() + goal.len() > most.into() { [goal, rules] } else { [rules, goal] }.concat();
        Self { lines, picture }
    }

    fn picture_rows(&self) -> u16 {
        self.picture.as_ref().map_or(0, |picture| picture.height as u16)
    }

    fn rows(&self) -> u16 {
        height(&self.lines).saturating_add(self.picture_rows())
    }

    fn paint(&self, painter: &mut Painter<'_>, area: Rect) {
        let inside = painter.ruled(area, &t!("rules-title").say(painter.lang));
        let (words, below) = split_bottom(inside, self.picture_rows());
        painter.clipped(words, &self.lines);
        if let Some(picture) = &self.picture {
            picture.paint(below, None, painter.screen);
        }
    }
}

/// The rules stay in sight under the text, which keeps only a few rows against them.
fn text_and_rules(painter: &mut Painter<'_>, area: Rect, shown: &Shown<'_>, step: &StepView, puzzle: &PuzzleView) {
    let inside = painter.boxed(area, &title(step, painter.lang));
    let most = inside.height - LEAST_TEXT - 1;
    let spare = inside.height.saturating_sub(height(&prose::story(step, painter.lang, inside.width)).saturating_add(1));
    let rules = Rules::new(painter, puzzle, inside.width, most, Some(spare));
    let (above, below) = split_bottom(inside, rules.rows().min(most) + 1);
    rules.paint(painter, below.outer(Margin::new(1, 0)));
    text(painter, above, shown, step);
}

/// Text, rules, board and status, one under another. The text gives way first, then the board.
fn stacked(painter: &mut Painter<'_>, area: Rect, shown: &Shown<'_>, step: &StepView, puzzle: &PuzzleView) {
    const TITLES: u16 = 3;
    const WORDS: u16 = 2;
    const LEAST_BOARD: u16 = 4;
    let (panel, width) = (BoardPanel { scene: &puzzle.scene, motion: shown.motion }, area.width - 2);
    let (story, status) =
        (prose::story(step, painter.lang, width), prose::status(shown.view, step, painter.lang, width));
    let rows = area.height - TITLES;
    let rule_room = rows - LEAST_BOARD - WORDS - 1;
    let rules = Rules::new(painter, puzzle, width, rule_room, None);
    let rule_rows = rules.rows().min(rule_room);
    let free = rows - rule_rows;
    let status_rows = height(&status).clamp(WORDS, free - LEAST_BOARD);
    let text_wanted = height(&story).min((free - WORDS) / 3);
    let board_room = (free - WORDS - text_wanted).max(LEAST_BOARD).min(free - status_rows);
    let picture = panel.picture(painter, area.width, board_room);
    let text_rows = (free - status_rows - board_room.min(picture.height as u16)).min(height(&story));

    let (text_area, rest) = split_top(area, text_rows + 1);
    let (rules_area, game_area) = split_top(rest, rule_rows + 1);
    rules.paint(painter, rules_area);
    let text_area = painter.ruled(text_area, &title(step, painter.lang));
    if text_rows > 0 {
        painter.scrolled(text_area, &story, shown.scroll);
    }
    painter.drawn.cut_short |= text_rows == 0 && !story.is_empty();
    let (board_area, status_area) = split_bottom(painter.ruled(game_area, &board_title(painter, puzzle)), status_rows);
    panel.paint(painter, board_area.outer(Margin::new(1, 0)), &picture);
    painter.clipped(status_area, &status);
}
