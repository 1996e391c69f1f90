//! Reading a board, playing on it, and whether its hints are true.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use crate::base::text::{Lang, Text};
use crate::puzzles::any_puzzle::{AnyPuzzle, DONE, Position};
use crate::puzzles::kinds::tests::fill::*;
use crate::puzzles::kinds::tests::typing::all_read;
use crate::puzzles::kinds::tests::{puzzle, read, round, solved};
use crate::puzzles::solver::{Budget, Ways};

fn after(puzzle: &dyn AnyPuzzle, line: &str) -> Position {
    puzzle.split(line).iter().fold(puzzle.start(), |position, text| puzzle.play(&position, text).unwrap().after)
}

fn fault(yaml: &str, line: &str) -> Option<String> {
    let puzzle = puzzle(yaml);
    Some(puzzle.filling().unwrap().fault(&after(&*puzzle, line))?.say(Lang::En))
}

#[test]
fn known_counts_and_best_scores() {
    let pieces = |size: &str, keys: &str| format!("fill: {{grid: {size}, place: king, {keys}}}");
    let known = [
        (pieces("8x8", "must: ['rows, columns, slants: count <= 1', count = 8]"), Some(92), None),
        (pieces("3x3", "must: ['rows, columns, slants: count <= 1', count = 3]"), Some(0), None),
        (pieces("8x8", "must: ['touching: count <= 1'], most: count"), None, Some(16)),
        (pieces("8x8", "must: ['knights: count <= 1'], most: count"), None, Some(32)),
        (pieces("8x8", "must: ['slants: count <= 1'], most: count"), None, Some(14)),
        (pieces("5x5", "must: ['around: count >= 1'], least: count"), None, Some(7)),
        (pieces("4x4", "must: ['rows, columns: count = 2']"), Some(90), None),
        ("fill: {grid: 4x4, values: 1..4, must: ['rows, columns: different']}".into(), Some(576), None),
        ("fill: {grid: 4x4, values: 1..4, must: ['rows, columns, boxes 2x2: different']}".into(), Some(288), None),
        ("fill: {slots: [a, b, c], values: 1..12, must: [product = 12]}".into(), Some(18), None),
        (SUDOKU.into(), Some(1), None),
        (LETTERS.into(), Some(1), None),
    ];
    for (yaml, ways, best) in known {
        let puzzle = if ways.is_some() { puzzle(&yaml).counting_ways() } else { puzzle(&yaml) };
        let summary = solved(&*puzzle).summary;
        assert_eq!((summary.ways, summary.best()), (ways.map(Ways::Exactly), best), "{yaml}");
    }
}

#[test]
fn a_search_that_runs_out_is_refused_and_never_called_impossible_or_best() {
    let magic = "fill: {grid: 4x4, values: 1..16, must: [different, 'rows, columns, diagonals: sum = 34']}";
    let queens = "fill: {grid: 10x10, place: queen, must: ['rows, columns, slants: count <= 1'], most: count}";
    for puzzle in [puzzle(magic).counting_ways(), puzzle(queens)] {
        assert!(puzzle.solve(&Budget::of_moves(200)).is_err());
    }
}

#[test]
fn each_mistake_in_a_board_is_named() {
    for (keys, code) in [
        ("values: 1..9", "fill-needs-board"),
        ("grid: 3x3, values: 1-9", "misspelt-range"),
        ("grid: 3x3, values: 1 to 9", "misspelt-range"),
        ("grid: 3x3, values: [от 1 до 9]", "misspelt-range"),
        ("grid: 3x3, values: 9..1", "range-backwards"),
        ("grid: 3x3, values: 1..9, must: ['rowz: different']", "fill-unknown-group"),
        ("grid: 3x3, values: 1..9, must: ['boxes 2x2: different']", "fill-boxes-do-not-fit"),
        (
            "grid: 3 by 3, values: 1..9, must: ['diagonals: different', 'boxes 2 на 2: different']",
            "fill-boxes-do-not-fit",
        ),
        ("grid: 2x3, values: 1..9, must: ['diagonals: different']", "fill-diagonals-need-square"),
        ("grid: 3x3, values: 1..9, must: ['rows: sum']", "fill-not-a-condition"),
        ("grid: 3x3, values: 1..9, must: [count = 3]", "fill-count-what"),
        ("slots: [a, b], values: 1..3, must: ['rows: different']", "fill-group-needs-grid"),
        ("slots: [a, a], values: 1..3", "fill-cell-twice"),
        ("slots: [a, b], values: [red, blue], must: [a + b = 2]", "fill-word-as-number"),
        ("slots: [a, b], values: 0..3, most: a / b", "fill-score-may-fail"),
        ("grid: 10x10, values: 1..100, must: [product = 7]", "fill-numbers-too-large"),
        ("sum: SEND MORE MONEY", "fill-bad-sum"),
    ] {
        assert_eq!(read(&format!("fill: {{{keys}}}")).err(), Some(vec![code]), "{keys}");
    }
}

#[test]
fn a_cell_is_its_name_its_number_or_its_place() {
    all_read(MAGIC, &[("5=5 1 = 2, r1c2=7", "5=5 | 1=2 | 2=7"), ("5=5; 5=", "5=5 | 5="), ("1?4", "1?4")]);
    all_read(MAGIC, &[("1=10", "10 can't go there. Choose from: 1 to 9.")]);
    all_read(SMALL_SUDOKU, &[("1=2", "That one is given, and can't be changed.")]);
    all_read(BAG, &[("Tent lamp tent", "tent | lamp | tent=")]);
    // These are Cyrillic letters that look the same.
    all_read(WHEEL, &[("А=red В=g", "A=red | B=green")]);
}

#[test]
fn a_broken_condition_is_told_at_once_and_one_that_may_yet_hold_is_not() {
    assert_eq!(fault(MAGIC, "1=1 2=5"), None);
    assert_eq!(fault(MAGIC, "1=5 9=5").unwrap(), "5 comes twice.");
    assert!(fault(MAGIC, "1=9 2=8").unwrap().contains("add up to 15"));
    assert!(fault(WHEEL, "A=red B=red").unwrap().contains("red comes twice. Look at A and B."));
    assert!(fault(BAG, "tent stove").is_some() && fault(BAG, "tent lamp").is_none());
    assert_eq!(fault(QUEENS, "2"), None);
}

#[test]
fn labels_and_words_are_no_part_of_the_rules() {
    let worded = LIARS.replace("A says that both", "Both").replace("values:", "labels: {A: Ann}, values:");
    assert_eq!(puzzle(&worded).fingerprint(), puzzle(LIARS).fingerprint());
    assert_ne!(puzzle(&LIARS.replace("= 2", "= 1")).fingerprint(), puzzle(LIARS).fingerprint());
    assert_eq!(Text::join(puzzle(&worded).rules(), " ").say(Lang::En), "Both are liars.");
}

#[test]
fn every_filling_must_be_collected_before_it_is_done() {
    let puzzle = puzzle(EVERY_NUMBER);
    assert!(puzzle.is_refuted(&after(&*puzzle, "tens=1 ones=3 done")));
    assert!(puzzle.is_goal(&after(&*puzzle, "tens=1 ones=3 tens=3 ones=1 done")));
    assert_eq!(round(&*puzzle, &solved(&*puzzle)).last().unwrap().1.text, DONE);
}

type Rule = (&'static str, fn(&[i64]) -> bool);
type Score = (&'static str, fn(&[i64]) -> i64);

fn differ(cells: &[i64], pairs: &[(usize, usize)]) -> bool {
    pairs.iter().all(|&(one, other)| cells[one] != cells[other])
}

/// For a grid of two rows, `a b c / d e f`, each with what it means.
const RULES: [Rule; 7] = [
    ("rows: different", |it| differ(it, &[(0, 1), (0, 2), (1, 2), (3, 4), (3, 5), (4, 5)])),
    ("neighbours: different", |it| differ(it, &[(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)])),
    ("knights: different", |it| differ(it, &[(0, 5), (2, 3)])),
    ("columns: sum >= 4", |it| (0..3).all(|column| it[column] + it[column + 3] >= 4)),
    ("rows: product <= 6", |it| it.chunks(3).all(|row| row.iter().product::<i64>() <= 6)),
    ("all: count(2) = 1", |it| it.iter().filter(|&&value| value == 2).count() == 1),
    ("all: abs(a - f) = e or b > c", |it| (it[0] - it[5]).abs() == it[4] || it[1] > it[2]),
];
const SCORES: [Score; 3] =
    [("", |_| 0), (", most: sum", |it| it.iter().sum()), (", least: a * b - f", |it| it[5] - it[0] * it[1])];

#[test]
fn each_hint_is_true_and_they_lead_to_a_best_filling() {
    let config = Config { cases: 200, rng_seed: RngSeed::Fixed(25), failure_persistence: None, ..Config::default() };
    let entries = prop::collection::vec(prop::option::weighted(0.3, 1..=3_i64), 6);
    proptest!(config, |(rules in subsequence(&RULES[..], 1..4), score in select(&SCORES[..]), mut entries in entries)| {
        let must = Vec::from_iter(rules.iter().map(|rule| format!("'{}'", rule.0))).join(", ");
        let puzzle = puzzle(&format!("fill: {{grid: a b c / d e f, values: 1..3, must: [{must}]{}}}", score.0)).counting_ways();
        let (solution, filling) = (solved(&*puzzle), puzzle.filling().unwrap());
        let every = (0..3_i64.pow(6)).map(|number| Vec::from_iter((0..6).map(|cell| number / 3_i64.pow(cell) % 3 + 1)));
        let mut best = Vec::from_iter(every.filter(|cells| rules.iter().all(|rule| rule.1(cells))));
        prop_assert_eq!(solution.summary.ways, Some(Ways::Exactly(best.len() as u64)));
        let Some(most) = best.iter().map(|cells| score.1(cells)).max() else { return Ok(()) };
        best.retain(|cells| score.1(cells) == most);
        let fitting = |entries: &[Option<i64>]| {
            Vec::from_iter(best.iter().filter(|it| entries.iter().zip(*it).all(|(entry, &value)| entry.is_none_or(|it| it == value))))
        };
        for _ in 0..13 {
            let line = entries.iter().zip('a'..).filter_map(|(entry, cell)| Some(format!("{cell}={}", (*entry)?)));
            let position = line.fold(puzzle.start(), |position, text| puzzle.play(&position, &text).unwrap().after);
            let open = fitting(&entries);
            prop_assert_eq!(filling.outlook(&solution, &position).say(Lang::En).contains("can still"), !open.is_empty());
            prop_assert!(open.is_empty() || filling.fault(&position).is_none());
            let advice = filling.advice(&solution, &position, &[]);
            let play = advice.play.unwrap();
            let Some((cell, value)) = play.split_once('=') else { break };
            let cell = usize::from(cell.as_bytes()[0] - b'a');
            entries[cell] = value.parse().ok();
            prop_assert_eq!(entries[cell].is_none(), open.is_empty());
            if !open.is_empty() {
                let is_forced = !advice.reason.say(Lang::En).contains("Nothing is forced");
                prop_assert!(!fitting(&entries).is_empty() && is_forced <= (fitting(&entries).len() == open.len()));
            }
        }
        prop_assert!(entries.iter().all(Option::is_some) && fitting(&entries).len() == 1);
    });
}
