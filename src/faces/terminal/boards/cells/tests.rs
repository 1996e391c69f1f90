//! Grids as they are painted.

use crate::faces::terminal::boards::tests::{ROOMS, gallery, painted, text};
use crate::puzzles::kinds::tests::grid::*;
use crate::puzzles::kinds::tests::{puzzle, scene};

#[test]
fn each_look_at_several_sizes() {
    let looks =
        [("pegs", PEGS), ("lights", LIGHTS), ("coins", COINS), ("pancakes", PANCAKES), ("jam", JAM), ("ell", ELL)];
    for (name, yaml) in looks {
        insta::assert_snapshot!(name, gallery(yaml));
    }
}

#[test]
fn a_coin_is_seen_edge_on_as_it_turns() {
    let puzzle = puzzle(COINS);
    let before = scene(&*puzzle, &puzzle.start(), &[]);
    let after = scene(&*puzzle, &puzzle.play(&puzzle.start(), "1+3+4").unwrap().after, &[]);
    let sides = |progress: f32| {
        let text = painted(&after, Some((&before, progress)), ROOMS[0]).0;
        text.chars().filter(char::is_ascii_uppercase).collect::<String>()
    };
    assert_eq!([0.0, 0.5, 1.0].map(sides), ["HTHHT", "TT", "TTTTT"]);
}

#[test]
fn the_largest_square_and_triangle_fit_a_small_window() {
    let square = ["X.XX.XX."; 8].join("/");
    let triangle = (1..=10).map(|row| "X".repeat(row)).collect::<Vec<_>>().join("/");
    for yaml in [
        format!("grid: {{start: {square}, goal: {{X: 0}}, step: flip cross}}"),
        format!("grid: {{start: {square}, goal: {{X: 0}}, blocks: yes}}"),
        format!("grid: {{start: {triangle}, shape: triangle, goal: {{X: 0}}, step: flip cross}}"),
    ] {
        let text = text(&scene(&*puzzle(&yaml), &puzzle(&yaml).start(), &[]), ROOMS[0]);
        assert!(!text.contains(['«', '»', '↑', '↓']), "{text}");
    }
}
