//! Boards to fill in.

use super::*;

const SQUARE: &str = "fill: {grid: 2x2, values: 1..2, must: [{'rows, columns': different}]}";
const BAG: &str = "fill: {must: [sum(kg) <= 10], most: sum(worth), items: {tent: {kg: 7, worth: 42}, \
    lamp: {kg: 3, worth: 12}, radio: {kg: 4, worth: 40}, stove: {kg: 5, worth: 25}}}";
const PAIRS: &str = "fill: {slots: [a, b], values: [1, 3], must: [different], find: all}";
const NO_SQUARE: &str = "fill: {grid: 2x2, values: 1..4, must: [different, 'rows, columns: sum = 5']}";

#[test]
fn every_exercise_has_the_ways_and_the_best_score_that_its_comment_gives() {
    let (machine, file) = (Machine::new(), exercises("fill"));
    let (steps, text) = (solved(&machine, &[&file, "--ways"]), std::fs::read_to_string(&file).unwrap());
    let comments = Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix("  - id: ")?.split_once("  # ")));
    assert_eq!(comments.len(), 15);
    for (id, comment) in comments {
        let step = steps.iter().find(|step| step["id"] == id).unwrap();
        let mut figures = comment.split(' ').filter_map(|word| word.parse::<i64>().ok());
        assert_eq!([&step["ways"], &step["optimal"]].map(Value::as_i64), [figures.next(), figures.next()], "{id}");
        assert!(step["positions"].is_null() && step["optimal_solutions"].is_null(), "{id}");
    }
    says(&machine.type_into(&[&file, "--step", "how-many-words"], "48\n").exits(0).out, &["Right: 48"]);
}

#[test]
fn trying_costs_nothing_and_a_full_board_finishes_by_itself() {
    let pupil = Pupil::with(&[SQUARE]);
    says(&pupil.sit("1=1; 2=1"), &["1 comes twice. Look at row 1."]);
    assert_eq!(marks(&pupil, "2=2; 3=1; undo; 3=2; 4=1"), "optimal 1");
}

#[test]
fn a_worse_score_is_solved_and_can_be_bettered_but_a_wrong_done_costs_the_star() {
    let pupil = Pupil::with(&[BAG]);
    assert_eq!(marks(&pupil, "tent; lamp; done"), "solved 0.5");
    assert_eq!(marks(&pupil, "restart; radio; stove; done"), "optimal 1");
    assert_eq!(marks(&Pupil::with(&[BAG]), "tent; stove; done; tent; radio; done"), "solved 0.5");
}

#[test]
fn all_are_found_only_when_the_student_says_so() {
    assert_eq!(marks(&Pupil::with(&[PAIRS]), "a=1; b=3; a=3; b=1"), "unsolved 0");
    assert_eq!(marks(&Pupil::with(&[PAIRS]), "a=1; b=3; a=3; b=1; done"), "optimal 1");
    let hasty = Pupil::with(&[PAIRS]);
    never_says(&hasty.sit("a=1; b=3; done"), &["already"]);
    assert_eq!(marks(&hasty, "a=3; b=1; done"), "solved 0.5");
}

#[test]
fn impossible_is_right_only_where_it_is() {
    assert_eq!(
        marks(&Pupil::with(&[NO_SQUARE, SQUARE]), "impossible; next; impossible; 1=1 2=2 3=2 4=1"),
        "optimal 1, solved 0.5"
    );
}

#[test]
fn the_first_hint_is_free_and_a_reason_comes_before_the_value() {
    assert_eq!(marks(&Pupil::with(&[SQUARE]), "1=1; hint; 2=2; 3=2; 4=1"), "optimal 1");
    let pupil = Pupil::with(&[SQUARE]);
    let said = pupil.sit("1=1; 4=2; hint; hint; hint; 4=; hint; hint; hint; hint; hint");
    says(&said, &["can't be finished", "The trouble begins with row 2, column 2", "Think about", "Play 2=2"]);
    assert_eq!(marks(&pupil, "2=2; 3=2; 4=1"), "assisted 0.25");
}

#[test]
fn the_review_names_the_entry_that_spoilt_the_board() {
    says(&Pupil::with(&[SQUARE]).sit("1=1; 4=2; 4=1; 2=2; 3=2; review"), &["After this the board can't be finished."]);
}

#[test]
fn in_a_test_nothing_is_told_and_the_board_as_it_stands_is_the_answer() {
    let pupil = in_a_test(&[SQUARE, BAG]);
    never_says(&pupil.sit("1=1; 2=1; 2=2; 3=2; 4=1; next; tent; stove"), &["breaks a rule", "It all fits"]);
    assert_eq!(marks(&pupil, "tent; radio"), "optimal 1, optimal 1");
    assert_eq!(marks(&pupil, "back; 4=2"), "unsolved 0, optimal 1");
}

#[test]
fn a_mistake_in_a_condition_is_shown_at_its_place() {
    let (codes, told) = problems(&["fill: {slots: [a, b], values: 1..3, must: [a + c = 4]}"]);
    assert!(codes.len() == 1 && told.contains("`c`") && told.contains("\"column\": 53"), "{told}");
    assert_eq!(problems(&["fill: {slots: [a, b], values: 1..3, must: [a + 2 * b = 4]}"]).0, ["fill-needs-say"]);
    assert_eq!(problems(&["fill: {slots: [a], values: [3, 12]}"]).0, ["list-like-range"]);
}

#[test]
fn a_family_of_boards_answers_questions_and_a_hidden_step_is_never_met() {
    let queens = "id: queens, hidden: yes, for: {n: 2..6}, \
        fill: {grid: nxn, place: queen, must: ['rows, columns, slants: count <= 1', count = n]}";
    let pupil = Pupil::with(&[queens, "question: {about: queens, find: smallest, where: possible}"]);
    says(&pupil.sit("4"), &["step 1 of 1", "Right"]);
    assert_eq!(pupil.results(), "optimal");
}

#[test]
fn the_worksheet_has_the_board_and_only_its_key_has_the_best_score() {
    let machine = Pupil::with(&[BAG]).machine;
    let sheet = worksheet(&machine, &[LESSON]);
    says(&sheet, &["<svg", "radio", "Score:"]);
    never_says(&sheet, &["The best score is"]);
    says(&worksheet(&machine, &[LESSON, "--answers"]), &["The best score is 65."]);
}
