//! Rules, goals and refusals in a child's words, or in the author's.

use super::number::{MACHINE, MATCHES, PILES, POND, STONES};
use super::typing::{all_read, played};
use super::{RIVER, TOKENS, puzzle, read, two};
use crate::base::text::{Lang, Text};
use crate::puzzles::any_puzzle::AnyPuzzle;

fn told(puzzle: &dyn AnyPuzzle, lang: Lang) -> String {
    Text::join(puzzle.rules().into_iter().chain([puzzle.goal()]), " ").say(lang)
}

#[test]
fn a_games_rules_name_its_things_and_how_it_is_won() {
    let cases = [
        (
            "number: {start: {a: 3, b: 5}, commands: {take: n - k}, k: [1, 5]}",
            "You may take as many stones as you like from one heap. Take turns. The one to take the last stone wins. \
             be the one to take the last stone",
        ),
        (
            "number: {start: 0, goal: 21, range: [0, 21], commands: [n + 1, n + 2]}",
            "You may add 1 or 2. You can't go past 21. Take turns. The one to make 21 wins. be the one to make 21",
        ),
        (
            "number: {start: 0, goal: 21, range: [0, 21], commands: [n + 2, n + 3]}",
            "You may add 2 or 3. You can't go past 21. Take turns. The one to make 21 wins. A player who has no move \
             before that loses. be the one to make 21",
        ),
        (
            "number: {start: 9, goal: n > 20, commands: [n + 1, n * 2]}",
            "You may add 1 stone. Or you may double the heap. Take turns. The one to bring the heap to 21 stones or \
             more wins. be the one to bring the heap to 21 stones or more",
        ),
        (
            "number: {start: 9, commands: [n - 2, n - 3]}",
            "You may take 2 or 3 stones. Take turns. Whoever can't move loses. make the last move",
        ),
        (
            "grid: {start: . . . ., moves: [. . -> x x]}",
            "Lay a domino on two empty cells side by side. Take turns. Whoever can't move loses. make the last move",
        ),
    ];
    for (yaml, words) in cases {
        assert_eq!(told(&*two(yaml), Lang::En), words);
    }
}

#[test]
fn puzzles_are_told_without_algebra_or_codes() {
    assert_eq!(told(&*puzzle(MATCHES), Lang::Ru), "Можно взять 1, 2 или 3 спички. забрать все спички");
    assert_eq!(
        told(&*puzzle(MACHINE), Lang::En),
        "Command 1: take away 1. Command 2: double. Stay between 0 and 1000. turn 2 into 23"
    );
    assert_eq!(
        told(&*puzzle(POND), Lang::En),
        "Command 1, step: hop 1 forward. Command 2, jump: hop 2 forward. You can't go past 9. get the frog to stone 9"
    );
    assert_eq!(puzzle(PILES).goal().say(Lang::En), "bring the heaps to 330 coins or more in all");
    assert_eq!(puzzle(TOKENS).goal().say(Lang::En), "blue on the left, red on the right");
    let banks = RIVER.replace("carry", "labels: {right: right bank}, carry");
    assert_eq!(puzzle(&banks).goal().say(Lang::En), "get everyone across to the right bank");
}

#[test]
fn a_move_is_said_and_refused_in_the_same_nouns() {
    let (stones, start) = (puzzle(STONES), puzzle(STONES).start());
    let phrase = stones.word(&start, &stones.play(&start, "1:a:1").unwrap()).phrase;
    assert_eq!(
        [Lang::En, Lang::Ru].map(|lang| phrase.say(lang)),
        ["take 1 stone from heap A", "взять 1 камень из кучки A"]
    );
    all_read(
        STONES,
        &[
            ("take 2 from b", "1:b:2"),
            ("взять 3 камня из каждой кучки", "2:3"),
            ("1:a:2 1:a:5", "1:a:2 | Heap A has only 3 stones."),
            ("1:a:5 2:1", "1:a:5 | Heap A is empty."),
        ],
    );
}

#[test]
fn the_author_may_word_any_command_rule_or_goal() {
    let command = "number: {start: 9, goal: 20, range: [0, 20], commands: [{n: n * 2, if: n < 8, say: Double a small one.}, say: n + 1]}";
    assert_eq!(
        told(&*puzzle(command), Lang::En),
        "Double a small one. Command 2, say: add 1. Stay between 0 and 20. turn 9 into 20"
    );
    assert_eq!(played(command, "1"), "You can't do that now. Double a small one.");
    let picture = "grid: {start: a b, goal: b a, moves: [{move: a b -> b a, say: Dance.}]}";
    assert_eq!(puzzle(picture).rules(), [Text::from("Dance.")]);
    assert_eq!(
        told(&*puzzle("tower: {discs: 2, say: [One., Two.]}"), Lang::En),
        format!("One. Two. {}", puzzle("tower: {discs: 2}").goal().say(Lang::En))
    );
    let game = two("number: {start: 5, commands: [n - 1], say: {rules: Eat a sweet., goal: eat the last one}}");
    assert_eq!(told(&*game.counting_ways(), Lang::En), "Eat a sweet. Take turns. eat the last one");
    assert_eq!(read("tower: {discs: 2, say: {rules: A., gaol: b}}").err().unwrap(), ["unknown-key"]);
    assert_eq!(read("tower: {discs: 2, say: {Mind: the gap}}").err().unwrap(), ["unquoted-colon"]);
    assert_eq!(
        read("number: {start: 1, goal: 2, commands: {add: n + 1, say: Add one.}}").err().unwrap(),
        ["setting-as-label"]
    );
}
