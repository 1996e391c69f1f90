//! Moves that are made by pointing.

use super::*;

pub(in crate::puzzles::kinds) fn picked(yaml: &str, codes: &str) -> String {
    let (puzzle, chosen) = (puzzle(yaml), codes.split_whitespace().map(|code| Spot::parse(code).unwrap()));
    match puzzle.pick(&puzzle.start(), &chosen.collect::<Vec<_>>()) {
        Pick::Move(text) => text,
        Pick::Refused(reason) => reason.say(Lang::En),
        Pick::More { spots, ready, .. } => {
            let spots: Vec<String> = spots.into_iter().map(Spot::code).collect();
            format!("{}{}", spots.join(" "), ready.map_or(String::new(), |text| format!(", or go: {text}")))
        }
    }
}

#[test]
fn a_moves_spots_make_that_move() {
    for yaml in samples() {
        let puzzle = puzzle(&yaml);
        for position in walk(&*puzzle, 8) {
            for ply in puzzle.moves(&position) {
                let spots = puzzle.word(&position, &ply).spots;
                let made = (1..=spots.len()).find_map(|count| match puzzle.pick(&position, &spots[..count]) {
                    Pick::Move(text) => Some(text),
                    _ => None,
                });
                assert_eq!(made, Some(ply.text), "{yaml}");
            }
        }
    }
}

#[test]
fn any_spots_whatever_are_answered() {
    let codes = "c0 c2 c3 c64 c258 s0 s1 s2 s9 s256 r0 r3 r256 tap vehicle p0-0 p0-1 p1-0 p0-99 p256-0";
    let spots: Vec<Spot> = codes.split(' ').map(|code| Spot::parse(code).unwrap()).collect();
    assert_eq!(spots.iter().map(|spot| spot.code()).collect::<Vec<_>>().join(" "), codes);
    assert_eq!(["", "é", "c", "p1", "c-1", "s99999999999999999999"].map(Spot::parse), [None; 6]);
    for yaml in samples() {
        let (puzzle, board) = (puzzle(&yaml), puzzle(&yaml).board(&puzzle(&yaml).start()));
        for (first, second) in spots.iter().flat_map(|&first| spots.iter().map(move |&second| (first, second))) {
            for chosen in [&[first][..], &[first, second], &[first, second, Spot::Slot(1)]] {
                let is_refused = matches!(puzzle.pick(&puzzle.start(), chosen), Pick::Refused(_));
                assert!(is_refused || chosen.iter().all(|&spot| board.name(spot).is_some()), "{yaml} {chosen:?}");
            }
        }
    }
}

#[test]
fn what_is_empty_is_not_picked_up() {
    assert_eq!(picked(JUGS, "s1"), "Jug 2 is empty.");
    assert_eq!(picked(&tower(3, 3), "s1"), "There is nothing at B.");
    assert_eq!(picked(TOKENS, "c3"), "Cell 4 is empty: there is nothing to move.");
}

#[test]
fn the_only_destination_need_not_be_chosen() {
    assert_eq!(picked(RIVER, "p0-0"), "p0-1 p0-2 p0-3 vehicle s1 p0-0, or go: left-right:farmer");
    assert_eq!(picked(RIVER, "p0-0 p0-2"), "vehicle s1 p0-0 p0-2, or go: left-right:farmer+goat");
    assert_eq!(picked(RIVER, "p0-0 p0-2 vehicle"), "left-right:farmer+goat");
    assert_eq!(picked(RIVER, "p0-0 p0-1 p0-2"), "Too many: only 2 can go at a time.");
    assert_eq!(picked(ISLAND, "p0-0"), "home-inn:fox");
    assert_eq!(picked("jugs: {capacities: [5, 3], goal: 2}", "s0"), "s1, or go: 1-2");
    assert_eq!(picked(JUGS, "s0"), "s1 s2");
}

#[test]
fn a_digit_does_what_the_board_shows() {
    let keyed = |yaml: &str, key: &str| {
        let keyed = puzzle(yaml).board(&puzzle(yaml).start()).keyed();
        keyed.iter().filter(|keyed| keyed.name == key).map(|keyed| keyed.spot.code()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!([keyed(TOKENS, "3"), keyed(TILES, "4"), keyed(KNIGHTS, "7")], ["c2", "c0", "c6"]);
    assert_eq!([keyed(FAMILY, "2"), keyed(ISLAND, "2"), keyed(ISLAND, "4")], ["p0-3 p0-4 p0-5", "s1", "p0-0"]);
}
