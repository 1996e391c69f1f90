//! Boards as cells. Each shape draws the largest form that fits, and a larger board scrolls.

mod grid;
mod jugs;
mod machine;
mod picture;
mod places;
mod row;
mod stacks;

pub(super) use picture::Picture;

use super::theme;
use crate::board::{Board, Scene, Spot};
use crate::text::Lang;
use ratatui::style::Style;

/// The scene in `width` by `height` cells. `motion` is the scene before the move under way, and how far
/// along that is, from 0 to 1.
pub(super) fn picture(scene: &Scene, motion: Option<(&Scene, f32)>, lang: Lang, width: u16, height: u16) -> Picture {
    let Scene { board, pointer, chosen, trail, .. } = scene;
    let motion = motion.map(|(before, progress)| (&before.board, progress));
    Stage {
        board,
        motion,
        pointer: *pointer,
        chosen,
        trail: trail.clone(),
        lang,
        width: width.into(),
        height: height.into(),
    }
    .picture()
}

/// A board, and what is going on around it.
struct Stage<'a> {
    pub board: &'a Board,
    /// The board before the move under way, and how far along that is, from 0 to 1.
    pub motion: Option<(&'a Board, f32)>,
    pub pointer: Option<Spot>,
    pub chosen: &'a [Spot],
    /// The last few positions, in brief, for a board that shows its past.
    pub trail: Vec<String>,
    pub lang: Lang,
    /// The room to draw in.
    pub width: usize,
    pub height: usize,
}

impl Stage<'_> {
    pub fn picture(&self) -> Picture {
        let mut picture = self.still(self.board);
        if let Some((before, progress)) = self.motion {
            picture.move_from(&self.still(before), progress);
        }
        picture
    }

    fn still(&self, board: &Board) -> Picture {
        match board {
            Board::Row(cells) => row::draw(self, cells),
            Board::Jugs { jugs, tap } => jugs::draw(self, jugs, *tap),
            Board::Places { places, vehicle } => places::draw(self, places, vehicle.as_ref()),
            Board::Stacks { stacks, vehicle } => stacks::draw(self, stacks, vehicle.as_ref()),
            Board::Grid { width, cells, goal } => grid::draw(self, *width, cells, goal),
            Board::Machine { value, goal, commands } => machine::draw(self, *value, *goal, commands),
        }
    }

    /// A spot's caption, three cells wider: the pointer before it, and brackets once it is chosen.
    fn tag(&self, spot: Spot, caption: &str, style: Style) -> [(String, Style); 2] {
        let pointer = if self.pointer == Some(spot) { "►" } else { " " };
        let body = if self.chosen.contains(&spot) {
            (format!("[{caption}]"), style.patch(theme::CHOSEN))
        } else {
            (format!(" {caption} "), style)
        };
        [(pointer.to_owned(), theme::ACCENT), body]
    }
}
