//! The board, with its title and the words under it.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::panel::{height, split_bottom};
use super::{Painter, Target};
use crate::attempt::Attempt;
use crate::board::{Scene, Spot};
use crate::text::t;
use crate::tui::app::{App, View};
use crate::tui::boards::{self, Picture};

/// Rows kept for words in a box, so that the board doesn't jump as they come and go.
const WORDS: u16 = 5;
/// More numbers than any machine has room to show.
const TRAIL: usize = 20;

/// An attempt after some of its moves.
pub(super) struct Moment<'a> {
    pub app: &'a App,
    pub attempt: &'a Attempt,
    pub moves: usize,
}

impl Moment<'_> {
    fn pointer(&self) -> Option<Spot> {
        let playing = matches!(self.app.view, View::Step) && !self.app.session.is_finished();
        self.app.picker.pointer(self.attempt).filter(|_| playing)
    }

    pub fn title(&self) -> String {
        let used = self.attempt.line()[..self.moves].iter().map(|ply| ply.cost).sum();
        let used = self.attempt.game.unit().amount(used);
        self.app
            .solving
            .map_or(used.clone(), |found| t!("screen-solving", used = used, found = found))
            .say(self.app.lang)
    }

    pub fn picture(&self, width: u16, height: u16) -> Picture {
        let board_after = |moves: usize| self.attempt.game.board(self.attempt.position_after(moves));
        let board = board_after(self.moves);
        let scene = Scene {
            pointer: self.pointer(),
            chosen: if matches!(self.app.view, View::Step) { self.app.picker.chosen.clone() } else { Vec::new() },
            trail: (self.moves.saturating_sub(TRAIL)..=self.moves).map(|moves| board_after(moves).brief()).collect(),
            ..board.into()
        };
        let before = self.app.motion().map(|(before, progress)| (Scene::from(before.clone()), progress));
        boards::picture(
            &scene,
            before.as_ref().map(|(before, progress)| (before, *progress)),
            self.app.lang,
            width,
            height,
        )
    }

    pub fn paint(&self, painter: &mut Painter<'_>, area: Rect, picture: &Picture) {
        for (place, spot) in picture.paint(area, self.pointer(), painter.screen) {
            painter.target(place, Target::Spot(spot));
        }
    }

    /// The whole right-hand panel. `words` is given the width that it has.
    pub fn boxed(&self, painter: &mut Painter<'_>, area: Rect, words: impl FnOnce(u16) -> Vec<Line<'static>>) {
        let inside = painter.boxed(area, &self.title());
        let words = words(inside.width);
        let (above, below) = split_bottom(inside, height(&words).clamp(WORDS, inside.height / 2));
        // The board may use the padding that text keeps from the frame.
        let room = split_bottom(above, 1).0.outer(Margin::new(1, 0));
        self.paint(painter, room, &self.picture(room.width, room.height));
        painter.clipped(below, &words);
    }
}
