//! `look`: which one a puzzle gets, which it may have, and how each is played.

use super::number::{MATCHES, PILES, POND, RACE, STONES};
use super::pointing::picked;
use super::typing::played;
use super::{puzzle, read, two};
use crate::puzzles::board::{Board, Figure, Ground, Look, Spot};

fn look(board: Board) -> String {
    match board {
        Board::Panel(_) => "machine".into(),
        Board::Heaps(heaps) => heaps.thing.key().into(),
        Board::Line(line) => if line.is_pond { "pond" } else { "line" }.into(),
        Board::Cells(cells) => format!("{:?}", cells.look),
        _ => unreachable!(),
    }
}

#[test]
fn the_default_look_follows_the_commands() {
    let games = [
        ("number: {start: {a: 3, b: 5}, commands: [n - k]}", "stones"),
        ("number: {start: 21, commands: [n - 1, n - 2]}", "stones"),
        ("number: {start: 9, goal: n >= 21, commands: [n + 1, n * 2]}", "stones"),
        ("number: {start: 0, goal: 23, commands: [n + k], k: [1, 4], range: [0, 23]}", "line"),
        ("number: {start: 0, goal: 100, commands: [n + k], k: [1, 10], range: [0, 100]}", "machine"),
        ("number: {start: {a: 90, b: 70}, commands: [n - k]}", "machine"),
        ("number: {start: 60, commands: [n div 2, n - 1]}", "machine"),
        ("grid: {start: . . . ., moves: [. . -> x x]}", "Dominoes"),
    ];
    for (yaml, wanted) in games {
        assert_eq!(look(two(yaml).board(&two(yaml).start())), wanted, "{yaml}");
    }
    let puzzles = [
        ("number: {start: 0, goal: 9, commands: [n + 1, n + 2]}", "line"),
        ("number: {start: 1, goal: 10, commands: [n + 1, n * 2]}", "machine"),
        ("number: {start: {x: 0, y: 0}, goal: {x: 2, y: 2}, commands: [{x: x + 1}, {y: y + 1}]}", "machine"),
        (STONES, "stones"),
    ];
    for (yaml, wanted) in puzzles {
        assert_eq!(look(puzzle(yaml).board(&puzzle(yaml).start())), wanted, "{yaml}");
    }
}

#[test]
fn no_look_and_no_saying_changes_a_fingerprint() {
    let cases = [
        ("number: {start: 9, goal: 0, commands: [n - 1, n - 2]", "machine stones matches coins line pond"),
        ("grid: {start: . . . ., goal: x x x x, moves: [. . -> x x]", "dominoes tiles pegs"),
        ("grid: {start: 2 1 3, goal: 1 2 3, step: reverse", "pancakes tiles"),
        ("roads: {map: [A-B], start: A, goal: B, picture: A B", "roads bridges town.png"),
        ("rules: {places: [a, b], pieces: [x]", "river bridge road"),
        ("jugs: {capacities: [3, 5], goal: 2", ""),
        ("tokens: {red: 1, blue: 1", ""),
        ("tower: {discs: 2", ""),
    ];
    for (yaml, looks) in cases {
        let keys = looks.split_whitespace().map(|look| format!("look: {look}")).chain(["say: Be good.".to_owned()]);
        for key in keys {
            assert_eq!(puzzle(&format!("{yaml}, {key}}}")).fingerprint(), puzzle(&format!("{yaml}}}")).fingerprint());
        }
    }
}

#[test]
fn a_look_that_cannot_show_the_puzzle_is_refused() {
    let cases = [
        ("number: {start: 1, goal: 5, range: [-5, 5], commands: [n + 1], look: stones}", "look-misfit"),
        ("number: {start: 1, goal: 5, avoid: 3, commands: [n + 2], look: coins}", "look-misfit"),
        ("number: {start: 99, goal: 0, commands: [n - k], look: matches}", "look-misfit"),
        ("number: {start: 1, goal: 50, commands: [n + k], look: stones}", "look-misfit"),
        ("number: {start: {a: 1, b: 1}, goal: {a: 0}, commands: [n - 1], look: line}", "look-misfit"),
        ("number: {start: 1, goal: 50, commands: [n * 2, n + 1], look: pond}", "look-misfit"),
        ("number: {start: 1, goal: 5, commands: [n + 1], look: frog}", "unknown-word"),
        ("grid: {start: 1 ., goal: . 1, look: dominoes}", "look-misfit"),
        ("roads: {map: [A-B], start: A, goal: B, look: river}", "bad-map-look"),
        ("roads: {map: [A-B], start: A, goal: B, look: town.png}", "look-needs-picture"),
    ];
    for (yaml, code) in cases {
        assert_eq!(read(yaml).err().unwrap(), [code], "{yaml}");
    }
}

#[test]
fn the_things_that_are_picked_say_which_move_is_meant() {
    assert_eq!(picked(STONES, "p0-0 p0-3 hand"), "1:a:2");
    assert_eq!(picked(STONES, "p1-6 p0-0 p0-1 p1-0 hand"), "2:2");
    assert_eq!(picked(STONES, "p0-0 p0-1 p1-0 hand"), "Take from one heap, or the same number from each.");
    assert_eq!(picked(STONES, "hand"), "First pick the stones to take.");
    assert_eq!(picked(MATCHES, "p0-0 p0-1 p0-2"), "hand p0-0 p0-1 p0-2, or go: 3");
    assert_eq!(picked(MATCHES, "p0-0 p0-1 p0-2 p0-3"), "You can't take 4 matches.");
    assert_eq!([picked(MATCHES, "s1"), picked(PILES, "s3")], ["2", "2:b"]);
    let overshoot = "number: {start: 2, goal: n <= 0, commands: [n - 3], look: stones}";
    assert_eq!(picked(overshoot, "p0-0 p0-1 hand"), "1");
}

#[test]
fn a_hop_is_made_by_its_number_its_digit_or_a_drag() {
    assert_eq!(["", "c2", "c0 c1", "s1"].map(|codes| picked(POND, codes)), ["c1 c2", "2", "1", "2"]);
    assert_eq!(picked(POND, "c5"), "You can't get from 0 to 5 in one move.");
    assert_eq!(picked(RACE, "s2"), "1:3");
    assert_eq!(played(POND, "2 2 2 2 2"), "2 | 2 | 2 | 2 | That would go past 9.");
}

#[test]
fn a_long_line_slides_so_that_every_hop_is_on_it() {
    let puzzle = puzzle("number: {start: 0, goal: 100, commands: [n + 7, n - 3], look: line}");
    for position in super::walk(&*puzzle, 60) {
        let board = puzzle.board(&position);
        for ply in puzzle.moves(&position) {
            assert!(puzzle.word(&position, &ply).spots.iter().all(|&spot| board.name(spot).is_some()));
        }
    }
}

#[test]
fn dominoes_lie_as_they_were_laid() {
    let puzzle = two("grid: {start: . . / . ., moves: [. . -> x x]}");
    let first = puzzle.play(&puzzle.start(), "1-3").unwrap();
    let full = puzzle.board(&puzzle.play(&first.after, "lay a domino on cells 2 and 4").unwrap().after);
    let Board::Cells(cells) = full.trace([[0, 2], [1, 3]].into_iter().map(|it| it.map(Spot::Cell).into())) else {
        panic!()
    };
    assert_eq!((cells.look, cells.blocks), (Look::Dominoes, vec![vec![0, 2], vec![1, 3]]));
}

#[test]
fn a_piece_is_drawn_by_its_icon_its_label_or_its_name() {
    let puzzle = puzzle(
        "rules: {places: [left, right], pieces: [wolf, a, b, c, goat, d], labels: {a: Ребёнок}, icons: {b: 🐑, c: hen, goat: 🦄}}",
    );
    let Board::Places(board) = puzzle.board(&puzzle.start()) else { panic!() };
    let figures: Vec<_> = board.pieces().map(|piece| piece.figure).collect();
    assert_eq!(figures, [Some(Figure::Wolf), Some(Figure::Child), Some(Figure::Sheep), Some(Figure::Hen), None, None]);
    assert!(board.has_sides);
}

#[test]
fn a_picture_keeps_the_margins_of_its_map() {
    let puzzle = puzzle("roads: {map: [A-B], start: A, goal: B, look: town.png, picture: . . . . / . A . B / . . . .}");
    let Board::Network(network) = puzzle.board(&puzzle.start()) else { panic!() };
    let Ground::Picture(backdrop) = network.ground else { panic!() };
    assert_eq!((backdrop.size, backdrop.corner, network.towns[1].point), ((4, 3), (1, 1), (2, 0)));
}
