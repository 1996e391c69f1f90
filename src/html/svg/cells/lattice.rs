//! Where the cells of a grid are drawn, and what lies under and over all of them.

use maud::html;

use crate::html::svg::canvas::{Area, Canvas, Medium, Point, area, label};
use crate::puzzles::board::Look;
use crate::puzzles::board::{Cell, Cells};

pub(super) const SIDE: i32 = 72;
const RIM: i32 = 6;
/// A row is folded only past this many cells, which a phone would make too thin to tap.
pub(super) const LONGEST_ROW: usize = 12;
/// Between the lines of a row that is folded.
const FOLD: i32 = 30;

pub(super) struct Lattice<'a> {
    board: &'a Cells,
    /// Of one cell.
    width: i32,
    /// How many cells stand on each line, if a single row is folded.
    folded: Option<usize>,
}

impl<'a> Lattice<'a> {
    pub fn new(canvas: &Canvas<'_>, board: &'a Cells, width: i32) -> Self {
        let (count, most) = (board.cells.len(), if canvas.is_narrow() { LONGEST_ROW } else { 16 });
        let folds = board.rows() == 1 && count > most && board.blocks.is_empty() && board.look != Look::Dominoes;
        Self { board, width, folded: folds.then(|| count.div_ceil(count.div_ceil(most))) }
    }

    pub fn place(&self, index: usize) -> Area {
        if let Some(line) = self.folded {
            let (x, y) = ((index % line) as i32 * self.width, (index / line) as i32 * (SIDE + FOLD));
            return area(RIM + x, RIM + y, self.width, SIDE);
        }
        let ((halves, row), rise) = (self.board.place(index), self.rise());
        area(RIM + halves as i32 * self.width / 2, RIM + row as i32 * rise + (SIDE - rise) / 2, self.width, rise)
    }

    /// What takes a tap on a cell. In a lone row it reaches above and below, since a long one is drawn small.
    pub fn reach(&self, canvas: &Canvas<'_>, cell: Area) -> Area {
        let more = if self.board.rows() == 1 && self.folded.is_none() && canvas.is_live() { RIM + 8 } else { 0 };
        area(cell.x, cell.y - more, cell.width, cell.height + 2 * more)
    }

    /// A triangle's rows lie closer, so that all of a cell's neighbours are as near.
    fn rise(&self) -> i32 {
        if self.board.is_triangle { SIDE * 7 / 8 } else { SIDE }
    }

    /// Draws the tray and its walls, and gives the size of it all.
    pub fn ground(&self, canvas: &mut Canvas<'_>) -> Point {
        let count = self.board.cells.len();
        let line = self.folded.unwrap_or(self.board.columns);
        let size = (line as i32 * self.width + 2 * RIM, self.place(count - 1).middle().1 + SIDE / 2 + RIM);
        if self.board.is_triangle {
            let corner = |index: usize| format!("{} {}", self.place(index).middle().0, self.place(index).middle().1);
            let outline = format!("M{}L{}L{}z", corner(0), corner(count - line), corner(count - 1));
            canvas.add(
                html! { @if canvas.medium == Medium::Print { path.slab-edge d=(outline) {} } path.slab d=(outline) {} },
            );
        } else if self.folded.is_none() {
            canvas.add(area(0, 0, size.0, size.1).rect("tray", 16));
        } else {
            for first in (0..count).step_by(line) {
                let top = self.place(first).y - RIM;
                if first > 0 {
                    let (right, between) = (size.0 - 12, top + RIM - FOLD / 2);
                    canvas.add(html! { path.fold d={ "M" (right) " " (top - FOLD) "V" (between) "H12V" (top) } {} });
                }
                let length = line.min(count - first) as i32 * self.width;
                canvas.add(area(0, top, length + 2 * RIM, SIDE + 2 * RIM).rect("tray", 16));
            }
        }
        for index in (0..count).filter(|&index| self.board.cells[index] == Cell::Wall) {
            let (inset, rounding) = if self.board.is_triangle { (8, 24) } else { (2, 4) };
            canvas.add(self.place(index).inset(inset).rect("brick", rounding));
            canvas.add(label("mortar", self.place(index).middle(), 34, "#"));
        }
        size
    }

    pub fn shows_numbers(&self, canvas: &Canvas<'_>) -> bool {
        if canvas.medium == Medium::Print { self.board.numbered } else { self.board.shows_numbers() }
    }
}
