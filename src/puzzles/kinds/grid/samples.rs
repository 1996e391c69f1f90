//! The puzzles of this kind that every face is tested on.

use super::list;

pub(crate) const TILES: &str = "grid: {start: 4 1 3 / 7 2 5 / 8 . 6, goal: 1 2 3 / 4 5 6 / 7 8 .}";
pub(crate) const KNIGHTS: &str = "grid: {start: 'W . W / . # . / B . B', goal: 'B ? B / ? # ? / W ? W', step: knight}";
pub(crate) const TWO_GAPS: &str = "grid: {start: 1 tile . / 12 . up, goal: '? ? 1 / ? ? ?'}";
pub(crate) const PEGS: &str =
    "grid: {shape: triangle, start: . / o o / o o o / o o o o / o o o o o, moves: [o o . -> . . o], goal: {o: 1}}";
pub(crate) const LIGHTS: &str = "grid: {start: X . X / . X X / X X ., goal: ... / ... / ..., step: flip cross}";
pub(crate) const COINS: &str = "grid: {start: H T H H T, goal: T T T T T, step: flip 3}";
pub(crate) const TEN_COINS: &str = "grid: {start: HTHHTHTHHT, goal: TTTTTTTTTT, step: flip 2}";
pub(crate) const PANCAKES: &str = "grid: {start: 3 1 5 4 2, goal: 1 2 3 4 5, step: reverse}";
pub(crate) const SORT: &str = "grid: {start: 4 3 2 1, goal: 1 2 3 4, step: swap}";
pub(crate) const JAM: &str = "grid: {start: AA.V.. / ...V.C / XX.V.C / D.EE.C / D..... / .FFF.., \
    goal: '?????? / ?????? / ????XX / ?????? / ?????? / ??????', blocks: lengthwise, step: slide}";
pub(crate) const ELL: &str =
    "grid: {start: 'LL.o / L..o / .#.. / QQ.o', goal: '??LL / ??L? / ???? / ????', blocks: yes}";
pub(crate) const PUSH: &str =
    "grid: {start: P... / .B.. / ...., goal: '???? / ???? / ???B', moves: [P . -> . P, P B . -> . P B]}";
const OTHERS: [&str; 6] = [
    "grid: {start: a b . / . a ., goals: [. a a / b . ., a a b / . . .], step: anywhere}",
    "grid: {start: a b a / b . c, goal: a a b / b . c, step: swap any}",
    "grid: {start: c a . b, goal: a b c ., step: reverse}",
    "grid: {shape: triangle, start: a / a . / . . b / . . . ., goal: '? / ?? / ??? / b???', step: slide, blocks: yes}",
    "grid: {start: 0 1 0 0 1 0 1 1 0, goal: {1: 9}, step: flip 1}",
    "grid: {start: . a . b, goal: b a b a, moves: [a b -> b a, . -> b, a . -> b a]}",
];

pub(super) fn usual() -> Vec<String> {
    [TILES, KNIGHTS, TWO_GAPS, PEGS, LIGHTS, COINS, TEN_COINS, PANCAKES, SORT, JAM, ELL, PUSH]
        .into_iter()
        .chain(OTHERS)
        .map(str::to_owned)
        .collect()
}

pub(super) fn largest() -> Vec<String> {
    let long = "w".repeat(39);
    let tiles = |width: usize, label: &dyn Fn(usize) -> String| {
        let cell = |cell: usize| if cell == 64 { ".".to_owned() } else { label(cell) };
        let rows = list(64 / width, &|row| format!("[{}]", list(width, &|column| cell((row - 1) * width + column))));
        format!("grid: {{start: [{rows}], goal: [{rows}]}}")
    };
    let with = |grid: String, keys: &str| format!("{}, {keys}}}", &grid[..grid.len() - 1]);
    vec![
        tiles(8, &|cell| cell.to_string()),
        tiles(8, &|cell| format!("{}{cell}", &long[1..])),
        tiles(64, &|_| "a".to_owned()),
        tiles(1, &|_| "a".to_owned()),
        with(tiles(8, &|_| "X".to_owned()), "step: flip cross"),
        with(tiles(64, &|_| long.clone()), "step: flip 2"),
        with(tiles(8, &|cell| (cell / 2).to_string()), "step: slide, blocks: yes"),
        with(tiles(64, &|cell| cell.to_string()).replace('.', "0"), "step: reverse"),
        with(tiles(8, &|cell| cell.to_string()).replace('.', "0"), "step: swap any"),
        format!(
            "grid: {{shape: triangle, start: [{}], moves: [a . -> . a], goal: {{a: 1}}}}",
            list(10, &|row| if row == 10 { ".".repeat(row) } else { "a".repeat(row) })
        ),
    ]
}
