//! Boards as SVG, for print and the page. They read in black and white: whatever has a colour also has a shape or a
//! label. `canvas` says what the page may rely on.

mod canvas;
mod cells;
mod network;
mod panel;
mod places;
mod stacks;
#[cfg(test)]
mod tests;
mod vessels;

use maud::Markup;

use crate::base::text::Lang;
use crate::puzzles::board::{Board, Scene};
use canvas::{Canvas, Medium};

/// What the shapes share, and then each one's own sheet.
pub(crate) const STYLE: &str = concat!(
    include_str!("board.css"),
    include_str!("cells.css"),
    include_str!("vessels.css"),
    include_str!("panel.css"),
    include_str!("network.css"),
);

/// A board to play on. It scales to any size.
pub(crate) fn scene(scene: &Scene, lang: Lang) -> Markup {
    draw(scene, lang, Medium::Wide)
}

/// The same, laid out for a phone.
pub(crate) fn narrow_scene(scene: &Scene, lang: Lang) -> Markup {
    draw(scene, lang, Medium::Narrow)
}

/// A still picture on the page, such as the goal.
pub(crate) fn goal(board: &Board, lang: Lang) -> Markup {
    draw(&board.clone().into(), lang, Medium::Still)
}

/// A still picture at its own size, on white.
pub(crate) fn board(board: &Board, lang: Lang) -> Markup {
    draw(&board.clone().into(), lang, Medium::Print)
}

fn draw(scene: &Scene, lang: Lang, medium: Medium) -> Markup {
    let mut canvas = Canvas::new(scene, lang, medium);
    let size = match &scene.board {
        Board::Cells(shape) => cells::draw(&mut canvas, shape),
        Board::Vessels(shape) => vessels::draw(&mut canvas, shape),
        Board::Places(shape) => places::draw(&mut canvas, shape),
        Board::Stacks(shape) => stacks::draw(&mut canvas, shape),
        Board::Network(shape) => network::draw(&mut canvas, shape),
        Board::Panel(shape) => panel::draw(&mut canvas, shape),
    };
    canvas.finish(size)
}
