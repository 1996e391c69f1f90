//! The puzzles of this kind that every face is tested on.

use super::list;

pub(crate) const TILES: &str = "grid: {start: 4 1 3 / 7 2 5 / 8 . 6, goal: 1 2 3 / 4 5 6 / 7 8 .}";
pub(crate) const KNIGHTS: &str = "grid: {start: 'W . W / . # . / B . B', goal: 'B ? B / ? # ? / W ? W', step: knight}";
pub(crate) const TWO_GAPS: &str = "grid: {start: 1 tile . / 12 . up, goal: '? ? 1 / ? ? ?'}";

pub(super) fn usual() -> Vec<String> {
    [TILES, KNIGHTS, TWO_GAPS].map(str::to_owned).into()
}

pub(super) fn largest() -> Vec<String> {
    let long = "w".repeat(39);
    let tiles = |width: usize, label: &dyn Fn(usize) -> String| {
        let cell = |cell: usize| if cell == 64 { ".".to_owned() } else { label(cell) };
        let rows = list(64 / width, &|row| format!("[{}]", list(width, &|column| cell((row - 1) * width + column))));
        format!("grid: {{start: [{rows}], goal: [{rows}]}}")
    };
    vec![
        tiles(8, &|cell| cell.to_string()),
        tiles(8, &|cell| format!("{}{cell}", &long[1..])),
        tiles(64, &|_| "a".to_owned()),
        tiles(1, &|_| "a".to_owned()),
    ]
}
