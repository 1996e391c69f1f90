//! Questions: their results, and telling an answer from a letter or a command.

use serde_json::json;

use super::pupil::*;

const SEVEN: &str = "text: How many, question: {answer: 7, explain: Count them.}, hints: [Fewer than eight.]";
const CHOICE: &str = "text: Who, question: {choices: [wolf, goat, cabbage], answer: goat}";
const OPEN: &str = "id: why, text: Why, question: {open: yes}, hints: [Think of walls.]";

/// The result, the count of wrong answers and the last answer.
#[track_caller]
fn outcome(step: &str, script: &str) -> String {
    let pupil = Pupil::with(&[step, "text: The end"]);
    pupil.sit(script);
    let entry = pupil.entry();
    format!("{} {} {}", entry["result"], entry["wrong_answers"], entry["answer"]).replace('"', "")
}

#[test]
fn a_question_is_judged_by_the_try_that_was_right() {
    assert_eq!(outcome(SEVEN, "7"), "optimal 0 7");
    assert_eq!(outcome(SEVEN, "hint; 7"), "optimal 0 7");
    assert_eq!(outcome(SEVEN, "6; 8; 7"), "solved 2 7");
    assert_eq!(outcome(SEVEN, "6; 8"), "unsolved 2 8");
    assert_eq!(outcome(SEVEN, "; next"), "unsolved 0 null");
    assert_eq!(outcome(SEVEN, "7; 8"), "optimal 0 7");
}

#[test]
fn the_explanation_waits_for_the_right_answer() {
    let pupil = Pupil::with(&[SEVEN]);
    never_says(&pupil.sit("6"), &["Count them."]);
    says(&pupil.sit("7; hint"), &["Right: 7", "Count them.", "Type next", "no hint is needed"]);
    assert_eq!(pupil.entry()["hints"], 0);
}

#[test]
fn numbers_are_numbers_and_words_ignore_case_and_spaces() {
    for typed in ["7.0", "7,0", "  7 "] {
        assert_eq!(outcome(SEVEN, typed), format!("optimal 0 {}", typed.trim()));
    }
    assert_eq!(outcome(SEVEN, "70"), "unsolved 1 70");
    assert_eq!(outcome("text: Q, question: {answer: 1000}", "1,000"), "optimal 0 1,000");
    assert_eq!(outcome("text: Q, question: {answer: [two jugs, both]}", "TWO   Jugs"), "optimal 0 TWO   Jugs");
}

#[test]
fn an_answer_may_be_the_solvers_number() {
    let pupil = Pupil::with(&["text: Q, question: {answer: '{{jugs.optimal}}'}", &format!("id: jugs, {JUGS}")]);
    pupil.sit("7");
    assert_eq!(pupil.results(), "optimal, unsolved");
}

#[test]
fn a_choice_is_given_as_itself_or_by_its_letter() {
    says(&Pupil::with(&[CHOICE]).sit(""), &["a) wolf\nb) goat\nc) cabbage\n", "or the letter"]);
    for typed in ["goat", "b", "B)", "б"] {
        assert_eq!(outcome(CHOICE, typed), "optimal 0 goat", "{typed}");
    }
    assert_eq!(outcome(CHOICE, "a"), "unsolved 1 wolf");
}

#[test]
fn a_russian_letter_is_taken_only_where_it_has_one_meaning() {
    assert_eq!(outcome(CHOICE, "С"), "unsolved 1 cabbage");
    assert_eq!(outcome(CHOICE, "В"), "unsolved 0 null");
}

#[test]
fn an_answer_comes_before_a_letter() {
    assert_eq!(outcome("text: Q, question: {choices: [b, c, a], answer: a}", "a"), "optimal 0 a");
}

#[test]
fn what_is_not_a_choice_costs_nothing() {
    assert_eq!(outcome(CHOICE, "d; sheep; 2; b"), "optimal 0 goat");
    assert_eq!(outcome(SEVEN, &format!("{}; 7", "9".repeat(100_000))), "optimal 0 7");
}

#[test]
fn a_command_is_never_taken_for_a_wrong_answer() {
    assert_eq!(outcome(SEVEN, "hint; help; back; next; back; quit; 7"), "unsolved 0 null");
    let others = "undo; redo; restart; solution; review; impossible; rules; menu";
    assert_eq!(outcome(SEVEN, others), "unsolved 0 null");
    assert_eq!(outcome("text: Q, question: {answer: goat}", others), "unsolved 0 null");
    assert_eq!(outcome("text: Q, question: {answer: impossible}", "Impossible"), "optimal 0 Impossible");
}

#[test]
fn a_command_among_the_answers_or_choices_is_an_answer_until_it_is_answered() {
    assert_eq!(
        outcome("text: Q, question: {choices: [back, quit, forth], answer: forth}", "quit; back; c"),
        "solved 2 forth"
    );
    says(
        &Pupil::with(&["text: Q, question: {answer: next}", "text: The end"]).sit("next; next"),
        &["Right", "The end"],
    );
}

#[test]
fn an_open_answer_is_submitted_and_can_be_replaced() {
    assert_eq!(outcome(OPEN, "Because of walls"), "submitted 0 Because of walls");
    assert_eq!(outcome(OPEN, "No idea; hint; next time, walls"), "submitted 0 next time, walls");
    let pupil = Pupil::with(&[OPEN]);
    pupil.sit("Walls");
    says(&pupil.sit("hint"), &["Your answer: Walls", "replace it", "Think of walls."]);
}

#[test]
fn the_menu_after_a_last_question_is_not_taken_for_an_answer() {
    let pupil = Pupil::with(&["text: The start", OPEN]);
    says(&pupil.sit("next; Walls; next; hand-in; go 1"), &["That was the last step", "Give that file", "The start"]);
    assert_eq!(pupil.entry()["answer"], json!("Walls"));
}

#[test]
fn a_slip_for_a_command_replaces_no_answer() {
    assert_eq!(outcome(OPEN, "Because of walls; nxt; дльше"), "submitted 0 Because of walls");
}
