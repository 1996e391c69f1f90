//! Boards as SVG, for print and the page. They read in black and white: whatever has a colour also has a shape or a
//! label. `canvas` says what the page may rely on.

mod blanks;
mod canvas;
mod cells;
mod counters;
mod faces;
mod miniature;
mod network;
mod places;
mod secret;
mod shown_moves;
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
    include_str!("counters.css"),
    include_str!("network.css"),
    include_str!("keyed.css"),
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

/// A board with no words on it, to be drawn very small: its shapes, and their width and height.
pub(crate) fn miniature(board: &Board, lang: Lang) -> (Markup, (i32, i32)) {
    miniature::simplified(board).unwrap_or_else(|| {
        let scene = miniature::bare(board).into();
        let mut canvas = Canvas::new(&scene, lang, Medium::Still);
        let size = shapes(&mut canvas, &scene.board);
        (canvas.into_shapes(), size)
    })
}

fn draw(scene: &Scene, lang: Lang, medium: Medium) -> Markup {
    let mut canvas = Canvas::new(scene, lang, medium);
    let size = shapes(&mut canvas, &scene.board);
    let moves = shown_moves::draw(&canvas, size);
    canvas.finish(size, moves)
}

fn shapes(canvas: &mut Canvas<'_>, board: &Board) -> (i32, i32) {
    match board {
        Board::Cells(shape) => cells::draw(canvas, shape),
        Board::Vessels(shape) => vessels::draw(canvas, shape),
        Board::Places(shape) => places::draw(canvas, shape),
        Board::Stacks(shape) => stacks::draw(canvas, shape),
        Board::Network(shape) => network::draw(canvas, shape),
        Board::Blanks(shape) => blanks::draw(canvas, shape),
        Board::Secret(shape) => secret::draw(canvas, shape),
        Board::Panel(shape) => counters::panel::draw(canvas, shape),
        Board::Heaps(shape) => counters::heaps::draw(canvas, shape),
        Board::Line(shape) => counters::line::draw(canvas, shape),
    }
}
