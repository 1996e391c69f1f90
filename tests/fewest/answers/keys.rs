//! `formula`, `all_of`, `if_wrong`, `tries`, `show` and model answers.

use super::*;

const TICKS: &str = "question: {choices: [2, 3, 4, 5], all_of: [3, 5], if_wrong: {4: Four is even.}}";
const TWO_TRIES: &str = "tries: 2, question: {answer: 713, explain: Count them.}";

#[test]
fn any_equal_formula_is_right() {
    let step = "question: {formula: n^2 + 2n}";
    assert_eq!(result(step, &["9^9^9^9", "k^2", "n(n + 2)"]), "optimal 0");
    assert_eq!(result(step, &["3n", "n + 2n", "(n+1)² − 1"]), "solved 1");
}

#[test]
fn all_of_takes_all_and_no_others() {
    assert_eq!(result("question: {all_of: [3, 5]}", &["3", "3, 5, 7", "5 3"]), "solved 2");
    for typed in ["b d", "d, b", "bd", "5 3", "3 and 5"] {
        assert_eq!(result(TICKS, &["b z", typed]), "optimal 0", "{typed}");
    }
    assert_eq!(result(TICKS, &["b", "b c d", "d c b"]), "unsolved 2");
}

#[test]
fn a_wrong_answer_gets_its_own_reply() {
    let typed = Student::with(&["question: {answer: 7, if_wrong: {0.5: Not half., 8: One too many.}}"]);
    let out = typed.types(&["1/2"]);
    has(&out, &["Not half."]);
    lacks(&out, &["One too many."]);
    has(&Student::with(&[TICKS]).types(&["b c"]), &["Four is even."]);
    let alike = Student::with(&["question: {choices: [CO, Co, C2], answer: C2, if_wrong: {CO: A gas., Co: A metal.}}"]);
    let out = alike.types(&["b"]);
    has(&out, &["A metal."]);
    lacks(&out, &["A gas."]);
}

#[test]
fn a_question_closes_when_its_tries_run_out_and_stays_closed() {
    let student = Student::with(&[TWO_TRIES]);
    lacks(&student.types(&["1", "1", "many"]), &["713", "Count them."]);
    has(&student.types(&["2"]), &["713", "Count them."]);
    student.types(&["713"]);
    assert_eq!(student.results(), ["unsolved 2"]);
    assert_eq!(result(TWO_TRIES, &["1", "713"]), "solved 1");
}

#[test]
fn the_model_answer_waits_for_the_students_own() {
    let student = Student::with(&["id: why, question: {open: yes, explain: Walls block.}"]);
    lacks(&student.types(&[""]), &["Walls block."]);
    has(&student.types(&["No idea"]), &["Walls block."]);
}

#[test]
fn a_page_shows_a_puzzles_board_after_some_moves() {
    let jugs = "id: jugs, jugs: {capacities: [19, 12, 7], goal: 1}";
    lacks(&Student::with(&["text: Look", jugs]).types(&[]), &["19"]);
    has(&Student::with(&["text: Look, show: jugs", jugs]).types(&[]), &["19"]);
    let after = Student::with(&["text: Look, show: jugs, after: 1-2 2-3 3-1", jugs]);
    has(&after.types(&[]), &["14"]);
    assert_eq!(after.results(), ["unsolved 0"]);
}
