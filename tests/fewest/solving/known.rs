//! Published optima, with counts from an exhaustive search written apart from the product.

use super::{Figures, best_line, figures, run_on, steps, tower};
use crate::support::{Machine, sample};

#[track_caller]
fn assert_figures(rows: &[(impl AsRef<str>, Figures)]) {
    let puzzles: Vec<&str> = rows.iter().map(|(puzzle, _)| puzzle.as_ref()).collect();
    let steps = steps(run_on(&puzzles, "solve", &[]));
    assert_eq!(steps.len(), rows.len());
    for (step, (puzzle, expected)) in steps.iter().zip(rows) {
        assert_eq!(figures(step), *expected, "{}", puzzle.as_ref());
        assert_eq!(best_line(step).len() as u64, expected.0.unwrap_or(0), "{}", puzzle.as_ref());
    }
}

fn sample_figures(name: &str) -> Vec<Figures> {
    steps(Machine::new().run(&["solve", &sample(name), "--json"])).iter().map(figures).collect()
}

#[test]
fn tokens() {
    assert_figures(&[
        ("tokens: {red: 1, blue: 1}", (Some(3), 2, 6)),
        ("tokens: {red: 1, blue: 3}", (Some(7), 5, 17)),
        ("tokens: {red: 2, blue: 2}", (Some(8), 2, 23)),
        ("tokens: {red: 3, blue: 3}", (Some(15), 2, 72)),
        ("tokens: {red: 4, blue: 4}", (Some(24), 2, 195)),
        ("tokens: {start: RRR__BBB}", (Some(21), 2_210_760, 413)),
    ]);
}

#[test]
fn jugs() {
    assert_figures(&[
        ("jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}", (Some(7), 1, 16)),
        ("jugs: {capacities: [10, 7, 3], goal: [5, 5, 0]}", (Some(9), 1, 20)),
        ("jugs: {capacities: [10, 6, 4], goal: [5, 5, 0]}", (None, 0, 10)),
        ("jugs: {capacities: [3, 5], tap: true, goal: 4}", (Some(6), 1, 16)),
        ("jugs: {capacities: [2, 3], tap: true, goal: 4}", (None, 0, 10)),
    ]);
}

#[test]
fn a_number_machine() {
    assert_figures(&[("number: {start: 2, goal: 11, commands: [n - 1, n * 2], range: [0, 100]}", (Some(5), 1, 101))]);
}

#[test]
fn the_farmer_the_sheep_the_bridge_the_tower_and_the_knights() {
    assert_eq!(
        sample_figures("clean/own-rules.yaml"),
        [(Some(7), 2, 10), (Some(11), 4, 16), (Some(17), 2, 30), (Some(7), 1, 27), (Some(16), 4_726_784, 280)]
    );
}

#[test]
fn four_sheep_and_four_wolves_cannot_cross() {
    let puzzle = "rules: {places: [left, right], pieces: {sheep: {count: 4}, wolf: {count: 4}}, vehicle: boat, \
                  carry: 2, never: [{together: sheep > 0 and wolf > sheep, say: Outnumbered.}]}";
    assert_figures(&[(puzzle, (None, 0, 11))]);
}

#[test]
fn towers_follow_their_formula() {
    let row = |discs: u32| (tower(discs), (Some(2_u64.pow(discs) - 1), 1, 3_u64.pow(discs)));
    assert_figures(&(1..=8).map(row).collect::<Vec<_>>());
}

#[test]
fn sixteen_tokens_a_side() {
    assert_eq!(sample_figures("large/sixteen-tokens.yaml"), [(Some(288), 2, 1_531_647)]);
}

#[test]
fn five_jugs() {
    let (optimal, _, positions) = sample_figures("large/five-jugs.yaml")[0];
    assert_eq!((optimal, positions), (Some(21), 2_089_881));
}

#[test]
fn twelve_discs() {
    assert_eq!(sample_figures("large/twelve-discs.yaml"), [(Some(4_095), 1, 531_441)]);
}

#[test]
fn the_hardest_eight_puzzle() {
    assert_eq!(sample_figures("large/eight-puzzle.yaml"), [(Some(31), 40, 181_440)]);
}

/// The two share one solution, and have too many pieces for their positions to have keys.
#[test]
fn the_order_of_the_pieces_makes_no_difference() {
    let idle: Vec<String> = (1..=30).map(|piece| format!("p{piece}")).collect();
    let idle = idle.join(", ");
    let puzzle = |pieces: String| {
        format!(
            "rules: {{places: [a, b, c, d, e], links: [a-b], pieces: [{pieces}], \
             start: {{a: [x, y], e: [{idle}]}}, goal: {{b: [x, y]}}}}"
        )
    };
    assert_figures(&[format!("x, y, {idle}"), format!("{idle}, y, x")].map(|pieces| (puzzle(pieces), (Some(2), 2, 4))));
}
