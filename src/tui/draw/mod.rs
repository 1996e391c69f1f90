//! The screen as a function of the state.

mod bars;
mod chart;
mod game;
mod menu;
mod name;
mod panel;
mod prose;
mod question;
mod sheet;
mod step;
mod walk;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

pub(super) use name::name;

use super::app::{App, View};
use super::input::Key;
use super::theme;
use crate::board::Spot;
use crate::text::{Lang, t};

const SMALLEST: (u16, u16) = (50, 20);
/// Wider than this, lines of text get hard to follow.
const WIDEST: u16 = 132;
/// From this width, text and game stand side by side.
const SIDE_BY_SIDE: u16 = 76;

/// What a click means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Key(Key),
    Spot(Spot),
    /// An entry of the list on show.
    Item(usize),
}

/// What the next input needs to know of the last frame.
#[derive(Default)]
pub(super) struct Drawn {
    pub too_small: bool,
    pub most_scroll: usize,
    /// The height of the text that scrolls.
    rows: u16,
    /// Some of the step's words didn't fit.
    cut_short: bool,
    cursor: Option<Position>,
    targets: Vec<(Rect, Target)>,
}

impl Drawn {
    pub fn target_at(&self, position: Position) -> Option<Target> {
        self.targets.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }

    pub fn area_of(&self, spot: Spot) -> Option<Rect> {
        self.targets.iter().find(|&&(_, target)| target == Target::Spot(spot)).map(|&(area, _)| area)
    }

    /// How far a page key scrolls: a line of the old page stays in sight.
    pub fn page(&self) -> isize {
        (self.rows as isize - 1).max(1)
    }
}

struct Painter<'a> {
    screen: &'a mut Buffer,
    lang: Lang,
    drawn: Drawn,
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

/// Runs `paint` on the part of the window that is used, or asks for more room.
fn framed(frame: &mut Frame<'_>, lang: Lang, paint: impl FnOnce(&mut Painter<'_>, Rect)) -> Drawn {
    let window = frame.area();
    let mut painter = Painter { screen: frame.buffer_mut(), lang, drawn: Drawn::default() };
    if window.width < SMALLEST.0 || window.height < SMALLEST.1 {
        let request = t!("screen-too-small", columns = u32::from(SMALLEST.0), rows = u32::from(SMALLEST.1));
        painter.lines(window, &prose::said(&request.say(lang), theme::STRONG, window.width));
        painter.drawn.too_small = true;
    } else {
        let width = window.width.min(WIDEST);
        paint(&mut painter, Rect { x: (window.width - width) / 2, width, ..window });
    }
    let drawn = painter.drawn;
    drawn.cursor.into_iter().for_each(|cursor| frame.set_cursor_position(cursor));
    drawn
}

pub(super) fn app(frame: &mut Frame<'_>, app: &App) -> Drawn {
    framed(frame, app.lang, |painter, area| {
        let (header, rest) = panel::split_top(area, 1);
        let (body, footer) = panel::split_bottom(rest, 2);
        bars::header(painter, header, app);
        match &app.view {
            View::Step | View::Confirm(..) => step::draw(painter, body, app),
            View::Menu(pointer) => menu::draw(painter, body, app, *pointer),
            View::Walk(walk) => walk::draw(painter, body, app, walk),
            View::Sheet(sheet) => sheet::draw(painter, body, app, sheet),
        }
        if let View::Confirm(_, warning) = &app.view {
            sheet::confirm(painter, body, warning);
        }
        bars::footer(painter, footer, app);
    })
}
