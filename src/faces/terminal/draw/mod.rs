//! The screen as a function of the view.

mod bars;
mod board;
mod chart;
mod class;
mod list;
mod map;
mod name;
mod panel;
mod prose;
mod question;
mod rows;
mod sheet;
mod step;
mod strokes;
mod table;
mod walk;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

pub(super) use class::{Console, class};
pub(super) use name::name;

use super::field::Field;
use super::targets::{Drawn, Target};
use super::theme;
use crate::base::text::{Lang, t};
use crate::puzzles::board::Scene;
use crate::student::play::{Screen, View};

const SMALLEST: (u16, u16) = (50, 20);
/// From this width, text and game stand side by side.
const SIDE_BY_SIDE: u16 = 76;

/// The view, and what the terminal adds to it.
pub(super) struct Shown<'a> {
    pub view: &'a View,
    pub field: &'a Field,
    pub scroll: usize,
    /// The scene before the move under way, and how far along that is, from 0 to 1.
    pub motion: Option<(&'a Scene, f32)>,
    /// Where the mouse's drag began, and where it is.
    pub carrying: Option<(Position, Position)>,
}

struct Painter<'a> {
    screen: &'a mut Buffer,
    lang: Lang,
    drawn: Drawn,
    carrying: Option<(Position, Position)>,
}

impl Painter<'_> {
    /// As many of `lines` as fit.
    fn lines(&mut self, area: Rect, lines: &[Line<'_>]) {
        for (row, line) in area.rows().zip(lines) {
            self.screen.set_line(row.x, row.y, line, row.width);
        }
    }

    fn target(&mut self, area: Rect, target: Target) {
        self.drawn.targets.push((area, target));
    }
}

/// Runs `paint` on the window, or asks for more room.
fn framed(frame: &mut Frame<'_>, lang: Lang, paint: impl FnOnce(&mut Painter<'_>, Rect)) -> Drawn {
    let window = frame.area();
    let mut painter = Painter { screen: frame.buffer_mut(), lang, drawn: Drawn::default(), carrying: None };
    if window.width < SMALLEST.0 || window.height < SMALLEST.1 {
        let request = t!("screen-too-small", columns = u32::from(SMALLEST.0), rows = u32::from(SMALLEST.1));
        painter.lines(window, &prose::said(&request.say(lang), theme::STRONG, window.width));
        painter.drawn.too_small = true;
    } else {
        paint(&mut painter, window);
    }
    let drawn = painter.drawn;
    if let Some(cursor) = drawn.cursor {
        frame.set_cursor_position(cursor);
    }
    drawn
}

pub(super) fn view(frame: &mut Frame<'_>, shown: &Shown<'_>, lang: Lang) -> Drawn {
    framed(frame, lang, |painter, area| {
        let (header, rest) = panel::split_top(area, 1);
        let (body, footer) = panel::split_bottom(rest, 2);
        painter.carrying = shown.carrying;
        bars::header(painter, header, &shown.view.header);
        match &shown.view.screen {
            Screen::Step(step) => step::draw(painter, body, shown, step),
            Screen::List(list) => list::draw(painter, body, shown.view, list),
            Screen::Walk(walk) => walk::draw(painter, body, shown, walk),
            Screen::Map(map) => map::draw(painter, body, shown, map),
            Screen::Table(table) => table::whole(painter, body, shown.view, table),
            Screen::Text(step) => sheet::text(painter, body, shown, step),
            Screen::Keys(commands) => sheet::keys(painter, body, shown, commands),
            Screen::Problems(problems) => sheet::problems(painter, body, shown, problems),
            Screen::Paused => sheet::paused(painter, body),
        }
        if let Some(confirm) = &shown.view.confirm {
            sheet::confirm(painter, body, confirm);
        }
        bars::footer(painter, footer, shown.view);
    })
}
