//! A board, with its title and the words under it.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::panel::{height, split_bottom};
use super::{Painter, Target};
use crate::faces::terminal::boards::{self, Picture};
use crate::puzzles::board::Scene;

/// Rows kept for words in a box, so that the board doesn't jump as they come and go.
const WORDS: u16 = 5;

pub(super) struct BoardPanel<'a> {
    pub scene: &'a Scene,
    pub motion: Option<(&'a Scene, f32)>,
}

impl<'a> BoardPanel<'a> {
    pub fn still(scene: &'a Scene) -> Self {
        Self { scene, motion: None }
    }

    pub fn picture(&self, painter: &Painter<'_>, width: u16, height: u16) -> Picture {
        let mut picture = boards::picture(self.scene, self.motion, painter.lang, width, height);
        if let Some((spot, (start, now))) = self.scene.lifted.zip(painter.carrying) {
            let by = |start: u16, now: u16| now as isize - start as isize;
            picture.carry(spot, (by(start.x, now.x), by(start.y, now.y)));
        }
        picture
    }

    /// Only a board that is being played takes clicks.
    pub fn paint(&self, painter: &mut Painter<'_>, area: Rect, picture: &Picture) {
        let Scene { pointer, advised, .. } = self.scene;
        let spots = picture.paint(area, pointer.or(advised.first().copied()), painter.screen);
        if pointer.is_some() {
            for (place, spot) in spots {
                painter.target(place, Target::Spot(spot));
            }
        }
    }

    pub fn fill(&self, painter: &mut Painter<'_>, area: Rect) {
        self.paint(painter, area, &self.picture(painter, area.width, area.height));
    }

    /// A whole panel. `words` is given the width that it has.
    pub fn boxed(
        &self,
        painter: &mut Painter<'_>,
        area: Rect,
        title: &str,
        words: impl FnOnce(u16) -> Vec<Line<'static>>,
    ) {
        let inside = painter.boxed(area, title);
        let words = words(inside.width);
        let (above, below) = split_bottom(inside, height(&words).max(WORDS).min(inside.height / 2));
        // The board may use the padding that text keeps from the frame.
        self.fill(painter, split_bottom(above, 1).0.outer(Margin::new(1, 0)));
        painter.clipped(below, &words);
    }

    /// The same in few rows: a line for the title, and up to `most_words` rows of words.
    pub fn ruled(&self, painter: &mut Painter<'_>, area: Rect, title: &str, words: &[Line<'static>], most_words: u16) {
        let (board, below) = split_bottom(painter.ruled(area, title), most_words);
        self.fill(painter, board.outer(Margin::new(1, 0)));
        painter.clipped(below, words);
    }
}
