//! Lines on a grid of cells, which join where they meet.

use std::collections::BTreeMap;

use ratatui::style::Style;

const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 8;
/// By the sides that a cell's line leaves from.
const GLYPHS: [&str; 16] = [" ", "│", "│", "│", "─", "╯", "╮", "┤", "─", "╰", "╭", "├", "─", "┴", "┬", "┼"];

#[derive(Default)]
pub(super) struct Strokes(BTreeMap<(usize, usize), (usize, Style)>);

impl Strokes {
    /// Through each of `corners` in turn, level or upright from one to the next. A later style covers an earlier.
    pub fn line(&mut self, corners: &[(usize, usize)], style: Style) {
        for pair in corners.windows(2) {
            let ((left, top), (right, bottom)) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            for x in left..right {
                self.add((x, top), RIGHT, style);
                self.add((x + 1, top), LEFT, style);
            }
            for y in top..bottom {
                self.add((left, y), DOWN, style);
                self.add((left, y + 1), UP, style);
            }
        }
    }

    fn add(&mut self, cell: (usize, usize), side: usize, style: Style) {
        let known = self.0.entry(cell).or_default();
        *known = (known.0 | side, style);
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, &'static str, Style)> {
        self.0.iter().map(|(&(x, y), &(sides, style))| (x, y, GLYPHS[sides], style))
    }
}
