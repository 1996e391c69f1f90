//! Boards as cells. Each shape draws the largest form that fits, and a larger board scrolls. Only signs that the Linux
//! console's fonts have are used, and so no icons.

mod blanks;
mod cells;
mod colours;
mod counters;
mod network;
mod pad;
mod picture;
mod places;
mod secret;
mod stacks;
mod stage;
mod strip;
#[cfg(test)]
mod tests;
mod track;
mod vessels;

pub(super) use picture::Picture;

use crate::base::text::Lang;
use crate::puzzles::board::{Board, Scene};
use stage::Stage;

/// The scene in `width` by `height` cells. `motion` is the scene before the move under way, and how far
/// along that is, from 0 to 1.
pub(super) fn picture(scene: &Scene, motion: Option<(&Scene, f32)>, lang: Lang, width: u16, height: u16) -> Picture {
    let (width, height) = (usize::from(width).max(1), usize::from(height).max(1));
    let mut picture = still(&Stage { scene, motion, lang, width, height });
    if let Some((before, progress)) = motion {
        picture.move_from(&still(&Stage { scene: before, motion: None, lang, width, height }), progress);
    }
    picture.attention = scene.advised.first().or(scene.slip.first()).or(scene.chosen.last()).copied();
    picture
}

fn still(stage: &Stage<'_>) -> Picture {
    match &stage.scene.board {
        Board::Cells(shape) if shape.is_track() => track::draw(stage, shape),
        Board::Cells(shape) => cells::draw(stage, shape),
        Board::Vessels(shape) => vessels::draw(stage, shape),
        Board::Places(shape) => places::draw(stage, shape),
        Board::Stacks(shape) => stacks::draw(stage, shape),
        Board::Network(shape) => network::draw(stage, shape),
        Board::Blanks(shape) => blanks::draw(stage, shape),
        Board::Secret(shape) => secret::draw(stage, shape),
        Board::Panel(shape) => counters::panel::draw(stage, shape),
        Board::Heaps(shape) => counters::heaps::draw(stage, shape),
        Board::Line(shape) => counters::line::draw(stage, shape),
    }
}
