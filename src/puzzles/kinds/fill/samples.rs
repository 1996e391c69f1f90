//! Boards to fill, one of each form.

pub(crate) const MAGIC: &str =
    "fill: {grid: 3x3, values: 1..9, must: [different, 'rows, columns, diagonals: sum = 15']}";
pub(crate) const SMALL_SUDOKU: &str =
    "fill: {grid: 1 . . 4 / . 4 1 . / 2 . . 3 / . 3 2 ., values: 1..4, must: ['rows, columns, boxes 2x2: different']}";
pub(crate) const SUDOKU: &str = "fill: {values: 1..9, must: ['rows, columns, boxes 3x3: different'], grid: \
    8......../..36...../.7..9.2../.5...7.../....457../...1...3./..1....68/..85...1./.9....4..}";
pub(crate) const QUEENS: &str =
    "fill: {grid: 6x6, place: queen, must: ['rows, columns, slants: count <= 1', count = 6]}";
pub(crate) const LETTERS: &str = "fill: {sum: SEND + MORE = MONEY}";
pub(crate) const WHEEL: &str = "fill: {map: [A-B, B-C, C-D, D-E, E-A, H-A, H-B, H-C, H-D, H-E], \
    values: [red, green, blue, yellow], must: ['neighbours: different'], least: kinds}";
pub(crate) const BAG: &str = "fill: {must: [sum(kg) <= 10], most: sum(worth), items: {tent: {kg: 7, worth: 42}, \
    lamp: {kg: 3, worth: 12}, radio: {kg: 4, worth: 40}, stove: {kg: 5, worth: 25}}}";
pub(crate) const LIARS: &str = "fill: {slots: [A, B], values: [knight, liar], \
    must: [{all: (A = knight) = (count(liar) = 2), say: A says that both are liars.}]}";
pub(crate) const EVERY_NUMBER: &str = "fill: {slots: [tens, ones], values: [1, 3], must: [different], find: all}";
pub(crate) const LEAST: &str =
    "fill: {slots: {x: 1..100}, must: [{all: x > 16 and x % 2 = 0, say: Even and over 16.}], least: x}";

pub(super) fn usual() -> Vec<String> {
    [MAGIC, SMALL_SUDOKU, SUDOKU, QUEENS, LETTERS, WHEEL, BAG, LIARS, EVERY_NUMBER, LEAST].map(String::from).into()
}
