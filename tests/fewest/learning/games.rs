//! Games, families and tests in line mode.

use super::pupil::*;

/// Whoever is left 3 or 6 loses.
const STONES: &str = "number: {start: 4, commands: [n - 1, n - 2]}, players: 2";

/// Takes one stone, and then all that the computer leaves.
const WIN: &str = "1; 2; 1";

#[test]
fn a_game_is_won_and_a_move_means_that_the_student_starts() {
    let pupil = Pupil::with(&[STONES]);
    let out = pupil.sit(WIN);
    says(
        &out,
        &["Who starts? Type first", "Move 1: ", "The heap has 3 stones.", "Move 2, the computer's: ", "You win!"],
    );
    never_says(&out, &["impossible"]);
    assert_eq!(pupil.results(), "optimal 2");
}

#[test]
fn the_computer_starts_when_told_to_and_its_win_is_reviewed() {
    let pupil = Pupil::with(&[STONES]);
    let out = pupil.sit("второй; first; 1 1; 1; review; restart; first; 2; review");
    let wrong_side =
        ["The computer starts.", "The heap has 3 stones.", "has begun", "one move at a time", "The computer wins"];
    says(
        &out,
        &[&wrong_side[..], &["who starts", "You start.", "That gives the win away. This move keeps it"]].concat(),
    );
    assert_eq!(pupil.results(), "unsolved");
}

#[test]
fn the_words_of_games_and_families_are_plain_answers_elsewhere() {
    let pupil = Pupil::with(&["question: {answer: second}", "id: why, question: {open: yes}"]);
    says(&pupil.sit("first; second; next; value 3; table"), &["\"first\" isn't it", "Right: second"]);
    assert_eq!(pupil.progress(&[])["steps"][1]["answer"], "table");
}

#[test]
fn a_family_is_explored_value_by_value() {
    let pupil = Pupil::with(&["id: towers, for: {n: [1, 4]}, tower: {discs: n}"]);
    let out = pupil.sit("A-C; value 9; значение 2; A-B A-C B-C; table");
    let results = ["Your table:\nn = 1: 1 move, and no solution is better\nn = 2: 3 moves"];
    says(
        &out,
        &[&["Now n = 1.", "In your table: n = 1", "n runs from 1 to 4.", "Now n = 2.", "Goal:"][..], &results].concat(),
    );
    assert_eq!(pupil.progress(&[])["steps"], serde_json::json!([]));
}
