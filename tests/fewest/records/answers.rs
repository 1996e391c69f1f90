//! A student's answers in line mode, which has no drafts and asks no yes-or-no questions.

use super::*;

fn test(steps: &[&str]) -> Machine {
    with_file("t.yaml", format!("test: yes\n{}", lesson(steps)))
}

fn graded(machine: &Machine) -> String {
    results(&grade("t.yaml", &machine.read("t.yaml"), &hand_in(machine, "t.yaml", "Ann"))["students"][0])
}

#[test]
fn finish_is_a_command_that_lists_what_is_unanswered_and_is_final() {
    let machine = test(&["question: {answer: 7}", "title: Pets, question: {answer: dog}", JUGS]);
    assert_has(&sit(&machine, "t.yaml", "Ann", "7; finish").out, "Pets: not answered");
    let later = sit(&machine, "t.yaml", "Ann", &format!("8; next; dog; next; {POURS}; finish"));
    assert_has(&later.out, "You have finished this test");
    assert_eq!(graded(&machine), "optimal=7 unsolved unsolved");
}

#[test]
fn finish_is_an_answer_like_any_other_outside_a_test() {
    let machine = with_file("a.yaml", lesson(&["question: {answer: start}"]));
    sit(&machine, "a.yaml", "Ann", "finish");
    assert_eq!(progress(&machine, "a.yaml", "Ann"), "unsolved=finish");
}

#[test]
fn a_line_that_cannot_be_read_stays_for_the_teacher_but_replaces_no_good_answer() {
    let machine = test(&["question: {answer: 7}", "question: {answer: 8}", "question: {answer: 2^5}"]);
    assert_has(&sit(&machine, "t.yaml", "Ann", "3 + 4; next; 8; about nine; next; 32").out, "can't be read");
    assert_eq!(graded(&machine), "submitted=3 + 4 optimal=8 submitted=32");
}

#[test]
fn the_open_answer_to_mark_is_the_one_from_before_the_model_answer() {
    let machine = with_file("t.yaml", lesson(&["id: why, question: {open: yes, explain: Walls.}"]));
    sit(&machine, "t.yaml", "Ann", "My own; Walls");
    assert_eq!(graded(&machine), "submitted=My own");
}

#[test]
fn a_game_in_a_test_tells_the_cost_of_undo_ahead_and_a_wrong_formula_is_quoted() {
    let machine = test(&["number: {start: 4, commands: [n - 1, n - 2]}, players: 2"]);
    assert_has(&sit(&machine, "t.yaml", "Ann", "first").out, "counts for less if you take a move back");
    let steps = ["question: {about: f, formula: optimal}", "id: f, for: {n: [1, 3]}, tower: {discs: n}"];
    assert_has(
        &sit(&with_file("a.yaml", lesson(&steps)), "a.yaml", "Ann", "2*n*n").out,
        "\"2*n*n\" isn't it. For n = 1",
    );
}
