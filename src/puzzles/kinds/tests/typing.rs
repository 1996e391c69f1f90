//! Typed moves.

use super::*;

/// The standard texts of the moves on a line, and then the reason if one is refused.
pub(in crate::puzzles::kinds) fn played(yaml: &str, line: &str) -> String {
    let puzzle = puzzle(yaml);
    let (mut position, mut texts) = (puzzle.start(), Vec::new());
    for text in puzzle.split(line) {
        match puzzle.play(&position, &text) {
            Ok(ply) => {
                texts.push(ply.text);
                position = ply.after;
            }
            Err(reason) => {
                texts.push(reason.say(Lang::En));
                break;
            }
        }
    }
    texts.join(" | ")
}

#[track_caller]
pub(in crate::puzzles::kinds) fn all_read(yaml: &str, cases: &[(&str, &str)]) {
    for (line, moves) in cases {
        assert_eq!(played(yaml, line), *moves, "{line}");
    }
}

#[test]
fn whatever_a_kind_says_of_a_move_is_read_as_that_move() {
    for yaml in samples() {
        let puzzle = puzzle(&yaml);
        for position in walk(&*puzzle, 8) {
            for ply in puzzle.moves(&position) {
                let wording = puzzle.word(&position, &ply);
                let said = [Lang::En, Lang::Ru].map(|lang| [wording.written.say(lang), wording.phrase.say(lang)]);
                for text in said.iter().flatten().chain([&ply.text]) {
                    assert_eq!(puzzle.split(text), [text.as_str()], "{yaml}");
                    assert_eq!(puzzle.play(&position, text).map(|ply| ply.text), Ok(ply.text.clone()), "{text}");
                }
            }
        }
    }
}

#[test]
fn the_example_is_a_legal_first_move_and_comes_with_a_refusal() {
    for (yaml, lang) in samples().iter().flat_map(|yaml| [(yaml, Lang::En), (yaml, Lang::Ru)]) {
        let (puzzle, start) = (puzzle(yaml), puzzle(yaml).start());
        let (help, moves) = (puzzle.how_to_type().say(lang), puzzle.moves(&start));
        let wording = puzzle.word(&start, &moves[moves.len() / 2]);
        let example = wording.brief.say(lang);
        let shows_a_plus = |ply| {
            let brief = puzzle.word(&start, ply).brief.say(lang);
            brief.contains('+') && help.contains(&format!(" {brief}."))
        };
        let is_middle = help.contains(&format!(" {example}.")) || help.contains(&wording.written.say(lang));
        assert!(is_middle || moves.iter().any(shows_a_plus), "{help}");
        assert!(lang == Lang::En || !help.contains("fill"), "{help}");
    }
    assert_eq!(played(TOKENS, "hop"), "That isn't a move. Write a move as two cell numbers, from and to, such as 5-4.");
}

#[test]
fn jugs_take_words() {
    all_read(
        TAP,
        &[
            ("fill jug 2", "fill-2"),
            ("Наполни 1, вылей кувшин 1", "fill-1 | empty-1"),
            ("fill 2; jug 2 into jug 1", "fill-2 | 2-1"),
            ("fill 2, into 1 from 2", "fill-2 | 2-1"),
            ("fill 2, fill 1 from 2", "fill-2 | 2-1"),
            ("fill 1 fill 2 empty 1", "fill-1 | fill-2 | empty-1"),
            ("jug 2 into jug 1", "Jug 2 is empty."),
        ],
    );
}

#[test]
fn a_line_may_hold_several_moves() {
    for line in ["1-2 2-3", "1-2,2-3", "1 2, 2 3", "1 2; 2 3;", "1 2 2 3", "1 -> 2  2 -> 3"] {
        assert_eq!(played(JUGS, line), "1-2 | 2-3", "{line}");
    }
    all_read(JUGS, &[("1 2", "1-2"), ("1, 2", "1-2"), ("1-2 2-9", "1-2 | There is no jug 9: they run from 1 to 3.")]);
    assert!(played(JUGS, "1 2 3").starts_with("That isn't a move."));
    all_read(TOKENS, &[("3 4 5 3", "3-4 | 5-3"), ("3", "3-4"), ("3; 5", "3-4 | 5-3")]);
    all_read(MACHINE, &[("2 21", "2 | 2 | 1"), ("double, n-1; command 2", "2 | 1 | 2")]);
    all_read(
        TILES,
        &[
            ("tile 2, tile 1", "5-8 | 2-5"),
            ("tile 2 tile 1 tile 3", "5-8 | 2-5 | 3-2"),
            ("5 8", "5-8"),
            ("tile 2 up", "Cell 2 is taken."),
            ("tile 9", "There is no tile 9."),
        ],
    );
    all_read(&tower(3, 3), &[("A-C A-B", "A-C | A-B"), ("a c, 1 2", "A-C | A-B")]);
}

#[test]
fn passengers_are_enough_where_the_way_is_forced() {
    let there_and_back = "left-right:child+child | right-left:child";
    for line in ["child+child child", "child + child, child", "child and child; child", "1-2:child,child 2-1:child"] {
        assert_eq!(played(FAMILY, line), there_and_back, "{line}");
    }
    all_read(
        RIVER,
        &[
            ("farmer, goat", "left-right:farmer+goat"),
            ("left,right,farmer,goat", "left-right:farmer+goat"),
            ("farmer goat wolf", "Too many: only 2 can go at a time."),
            ("farmer+gaot", "There is no \"gaot\" here. There are: farmer, wolf, goat, cabbage."),
        ],
    );
    assert!(played(ISLAND, "fox; fox").starts_with("home-inn:fox | Say where they go, too."));
}

#[test]
fn letters_that_look_alike_are_one_unless_the_puzzle_has_both() {
    all_read(&tower(3, 3), &[("А-С", "A-C"), ("а-в", "A-B")]);
    all_read(RUSSIAN, &[("B-C:кoзa", "В-С:коза")]);
    all_read("rules: {stacks: [A, C, С], pieces: [x]}", &[("A-C", "A-C"), ("A-С", "A-С")]);
    all_read(KNIGHTS, &[("В from 7 to 2", "7-2")]);
}

#[test]
fn phrases_name_slides_and_jumps() {
    let puzzle = puzzle(TOKENS);
    let first = puzzle.play(&puzzle.start(), "3-4").unwrap();
    let second = puzzle.play(&first.after, "5-3").unwrap();
    assert_eq!(puzzle.word(&puzzle.start(), &first).phrase.say(Lang::En), "red slides from 3 to 4");
    assert_eq!(puzzle.word(&first.after, &second).phrase.say(Lang::Ru), "синяя прыгает с 5 на 3");
}
