//! Roads, read and played.

use std::collections::BTreeSet;

use crate::base::text::{Lang, Text};
use crate::puzzles::board::{Board, Network};
use crate::puzzles::kinds::tests::pointing::picked;
use crate::puzzles::kinds::tests::roads::{ARROWS, BRIDGES, PAVING, ROUTE, TOUR};
use crate::puzzles::kinds::tests::typing::all_read;
use crate::puzzles::kinds::tests::{puzzle, read};
use crate::puzzles::solver::Budget;

fn roads(keys: &str) -> String {
    format!("roads: {{{keys}}}")
}

fn network(yaml: &str) -> Network {
    let Board::Network(network) = puzzle(yaml).board(&puzzle(yaml).start()) else { unreachable!() };
    network
}

#[test]
fn routes_are_typed_in_many_ways() {
    for line in ["A-C C-D", "A-C-D", "a c d", "A, C, D", "ACD", "C; D", "from A to C, to D", "А → С → D", "A C; C D"]
    {
        all_read(ROUTE, &[(line, "A-C | C-D")]);
    }
    // B and C look like Russian prepositions.
    all_read(ROUTE, &[("A-B-D", "A-B | B-D"), ("A-C; C B D", "A-C | C-B | B-D"), ("из A в B", "A-B")]);
    all_read(PAVING, &[("C-A B-D", "A-C | B-D")]);
    all_read(TOUR, &[("1-2 2-3", "1-2 | 2-3"), ("1 2 3", "1-2 | 2-3"), ("4", "1-4")]);
    all_read(PAVING, &[("B-A B-C", "A-B | C-B"), ("pave E D", "D-E")]);
    all_read(ARROWS, &[("A-C-E; E-D", "A-C | C-E | E-D:2")]);
    all_read(BRIDGES, &[("north-island #2; north", "north-island:2 | island-north")]);
}

#[test]
fn refusals_give_their_reasons() {
    all_read(
        ROUTE,
        &[
            ("A-C D-E", "A-C | You are at C, not at D."),
            ("A-E", "There is no road between A and E."),
            ("A-C:2", "Between A and C there is only one road."),
            ("A-B-A", "A-B | You have been to A already."),
            ("A-Z", "There is no \"z\" on the map. Use one of these: A, B, C, D, E, F."),
        ],
    );
    all_read(ARROWS, &[("X", "X is closed."), ("B; A", "A-B | That road goes only from A to B.")]);
    all_read(TOUR, &[("1-2-1", "1-2 | Visit all the other places before you go back to 1.")]);
    all_read(PAVING, &[("A-B A-C B-C", "A-B | A-C | C and B are connected already.")]);
    all_read(
        BRIDGES,
        &[
            (
                "east-north; island",
                "east-north | More than one road goes there. Say which: north-island, north-island:2.",
            ),
            ("east-north north-east", "east-north | You have used that road already."),
        ],
    );
}

#[test]
fn the_start_and_one_of_two_roads_are_chosen_by_pointing() {
    assert_eq!(
        ["", "s2", "s2 s0", "s2 s1"].map(|spots| picked(BRIDGES, spots)),
        ["s0 s1 s2 s3", "s0 r3 r4", "north-east", "r3 r4"]
    );
    assert_eq!(["s2 s1 r4", "s2 r3"].map(|spots| picked(BRIDGES, spots)), ["north-island:2", "north-island"]);
    assert_eq!(picked(BRIDGES, "r3"), "First choose the place where you start.");
    assert_eq!(
        ["", "s2", "r1", "r9"].map(|spots| picked(ROUTE, spots)),
        ["s1 s2 s5", "A-C", "A-C", "That road doesn't begin at A."]
    );
    assert_eq!(["r0", "s1 s0"].map(|spots| picked(PAVING, spots)), ["A-B", "A-B"]);
}

#[test]
fn a_nudge_leaves_a_choice_where_there_are_three_ways() {
    let puzzle = puzzle(ROUTE);
    let nudge = |ply| puzzle.word(&puzzle.start(), ply).nudge.say(Lang::En);
    let nudges: Vec<String> = puzzle.moves(&puzzle.start()).iter().map(nudge).collect();
    assert_eq!(nudges, ["Go to B or C next.", "Go to C or F next.", "Go to B or F next."]);
}

#[test]
fn the_walk_so_far_and_the_roads_from_here_are_said() {
    let puzzle = puzzle(ROUTE);
    let ply = puzzle.play(&puzzle.start(), "A-B").unwrap();
    let board = puzzle.board(&ply.after).trace([puzzle.word(&puzzle.start(), &ply).spots].into_iter());
    assert_eq!(
        Text::join(board.describe(), " ").say(Lang::En),
        "Your walk so far: A, B. You are at B. Roads from here: A (length 3, visited), C (length 3), D (length 4)."
    );
    assert_eq!(board.brief(), "B (A)");
    assert_eq!(board.overview()[4].say(Lang::En), "Roads from E: D (length 2), F (length 1).");
}

#[test]
fn only_the_rules_are_in_the_fingerprint() {
    let print = |keys: &str| puzzle(&roads(keys)).fingerprint();
    let plain = print("map: [A-B 3, B->C], start: A, goal: C");
    assert_eq!(
        plain,
        print("map: 'c <- b 1; B – A 3', start: a, goals: [C], unit: km, labels: {A: home}, picture: C B A")
    );
    assert_eq!(plain, print("map: {A-B: 3, B->C: 1}, start: A, goal: C"));
    let others = [
        "A-B 3, B-C], goal: C",
        "A-B 2, B->C], goal: C",
        "A-B 3, B->C], goal: B",
        "A-B 3, B->C], goal: C, revisit: no",
    ];
    assert!(others.iter().all(|rest| print(&format!("start: A, map: [{rest}")) != plain));
    assert_eq!(plain, "a46ddef671884ae9");
}

#[test]
fn mistakes_are_named() {
    for (keys, code) in [
        ("map: [A-A], join: yes", "bad-road"),
        ("map: [A B 3], join: yes", "bad-road"),
        ("map: [A-B-C], join: yes", "bad-road"),
        ("map: [A-B 3 km], join: yes", "bad-road"),
        ("map: [A-B 0], join: yes", "bad-road-length"),
        ("map: [A-B -3], join: yes", "bad-road-length"),
        ("map: [Old Mill-B], join: yes", "bad-place-name"),
        ("map: [], join: yes", "wrong-road-count"),
        ("map: [a_b-c, a__b-c], join: yes", "places-typed-alike"),
        ("map: [A->B], join: yes", "one-way-in-join"),
        ("map: [A-B], join: yes, start: A", "key-of-no-use"),
        ("map: [A-B], visit: places, revisit: yes", "key-of-no-use"),
        ("map: [A-B], visit: roads, return: yes, goal: B", "key-of-no-use"),
        ("map: [A-B], start: A, goal: B, return: yes", "return-needs-visit"),
        ("map: [A-B], goal: B", "missing-key"),
        ("map: [A-B], start: A, goal: C", "unknown-name"),
        ("map: [A-B], start: A, goal: B, avoid: B", "avoided-place-needed"),
        ("map: [A-B], visit: roads, avoid: B", "every-road-avoided"),
        ("map: [A-B], join: yes, picture: A B A", "place-drawn-twice"),
        ("map: [A-B], join: yes, picture: A .", "place-not-drawn"),
    ] {
        assert_eq!(read(&roads(keys)).err(), Some(vec![code]), "{keys}");
    }
}

#[test]
fn simple_causes_are_told() {
    for (keys, cause) in [
        ("map: [A-B, C->B], start: A, goal: C", "No roads lead from A to C."),
        ("map: [A-B, B-C], start: A, goal: C, avoid: B", "No open roads lead from A to C."),
        ("map: [A-B, B-C, B-D], start: A, goal: C, through: D, revisit: no", "The only neighbour of D is B"),
        ("map: [A-B, C-D], join: yes", "No roads lead from A to C."),
        ("map: [A-B, B-C], visit: roads, start: B", "must start at one of them"),
        ("map: [A-B, B-C], visit: roads, return: yes", "But A and C have an odd number."),
        ("map: [A-B, A-B], visit: roads, start: A, goal: B", "must finish where it started"),
        ("map: [A->B, A->B], visit: roads", "At A the arrows"),
        ("map: [A-B, A-C, A-D], visit: places", "B, C and D have only one neighbour"),
        ("map: [A-B, B-C, C-A, C-D, D-E, E-C], visit: places, return: yes", "Without C the map falls into 2 parts"),
        ("map: [A-X, A-Y, A-Z, B-X, B-Y, B-Z], visit: places, return: yes", "2 black and 3 white"),
    ] {
        let said = puzzle(&roads(keys)).why_impossible().map(|why| why.say(Lang::En)).unwrap_or_default();
        assert!(said.contains(cause), "{keys}: {said}");
    }
}

/// A sample of the maps on five places, under every task.
#[test]
fn no_cause_is_found_where_there_is_a_solution() {
    let pairs = ["AB", "AC", "AD", "AE", "BC", "BD", "BE", "CD", "CE", "DE"];
    let tasks = [
        "join: yes",
        "start: A, goals: [C, D], through: B, revisit: no",
        "start: A, goal: B, through: C, avoid: D",
        "visit: roads",
        "visit: roads, start: A, goals: [A, B]",
        "visit: roads, goal: C, avoid: D",
        "visit: roads, return: yes",
        "visit: places",
        "visit: places, start: B, goal: C",
        "visit: places, return: yes",
    ];
    let (mut solvable, mut explained) = (0, 0);
    for choice in (1..4_u32.pow(10)).step_by(3_571) {
        let road = |(index, pair): (u32, &str)| {
            let joint = [None, Some("-"), None, Some(if choice % 3 == 0 { "->" } else { "-" })]
                [(choice >> (2 * index) & 3) as usize]?;
            Some(format!("{}{joint}{}", &pair[..1], &pair[1..]))
        };
        let map: Vec<String> = (0..).zip(pairs).filter_map(road).collect();
        for puzzle in tasks.iter().filter_map(|task| read(&roads(&format!("map: [{}], {task}", map.join(", ")))).ok()) {
            let is_solvable = puzzle.solve(&Budget::new(100_000)).ok().unwrap().summary.optimal.is_some();
            assert!(!is_solvable || puzzle.why_impossible().is_none(), "{map:?} {:?}", puzzle.why_impossible());
            solvable += usize::from(is_solvable);
            explained += usize::from(puzzle.why_impossible().is_some());
        }
    }
    assert!(solvable > 300 && explained > 300, "{solvable} {explained}");
}

#[test]
fn a_map_that_need_not_cross_itself_is_laid_out_so() {
    let name = |cell: usize| format!("p{}", cell * 7 % 12);
    let across = (0..12).filter(|cell| cell % 4 < 3).map(|cell| (cell, cell + 1));
    let lattice: Vec<String> =
        across.chain((0..8).map(|cell| (cell, cell + 4))).map(|(a, b)| format!("{}-{}", name(a), name(b))).collect();
    for yaml in [ROUTE, ARROWS, PAVING, &roads(&format!("map: [{}], join: yes", lattice.join(", ")))] {
        let Network { towns, links, .. } = network(yaml);
        assert_eq!(towns.iter().map(|town| town.point).collect::<BTreeSet<_>>().len(), towns.len());
        let point = |town: usize| (towns[town].point.0 as i32, towns[town].point.1 as i32);
        let side = |[a, b, c]: [usize; 3]| {
            let [a, b, c] = [a, b, c].map(point);
            ((b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)).signum()
        };
        for (one, other) in links.iter().flat_map(|one| links.iter().map(move |other| (one, other))) {
            let parts = |a, b, c, d| side([a, b, c]) * side([a, b, d]) < 0;
            assert!(
                !parts(one.from, one.to, other.from, other.to) || !parts(other.from, other.to, one.from, one.to),
                "{yaml}"
            );
        }
    }
}
