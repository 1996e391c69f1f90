//! Questions about a family, and questions as variants.

use super::{LESSON, Student, has, lacks, lesson};

const FROGS: &str = "id: f, for: {n: [1, 5]}, tokens: {red: n, blue: n}";
const MATCHES: &str = "id: f, for: {S: [1, 6]}, number: {start: S, commands: [n - 1, n - 2]}, players: 2";

fn question(ask: &str) -> String {
    format!("id: q, text: Well, question: {{about: f, {ask}}}")
}

fn asked(family: &str, ask: &str) -> Student {
    Student::with(&[&question(ask), family])
}

#[test]
fn a_table_is_told_which_rows_are_wrong() {
    let student = asked(FROGS, "table: optimal");
    let out = student.types(&["3 8 15", "3 8 x 24 35", "3 8 16 24 36", "3, 8, 16, 24, 36", "3; 8; 15; 24; 35"]);
    has(
        &out,
        &["from 1 to 5, in order", "has 5 rows", "For n = 3, type a number", "wrong: n = 3 and 5.", "tried that"],
    );
    assert_eq!(student.results(), ["solved 1"]);
}

#[test]
fn winners_are_named_in_either_language_or_by_number() {
    for answer in ["first first second first first second", "1 1 2 1 1 2", "Первый, п, второй, 1, 1, 2"] {
        let student = asked(MATCHES, "table: winner");
        student.types(&[answer]);
        assert_eq!(student.results(), ["optimal 0"], "{answer}");
    }
}

#[test]
fn a_formula_is_shown_the_first_value_where_it_fails() {
    let student = asked(FROGS, "formula: optimal");
    let out = student.types(&["m + 1", "5n - 2", "3/(2 - n)", "9^9^9^9", "(n + 1)² − 1"]);
    has(&out, &["only letter in this formula is n", "For n = 3 your formula gives 13", "work for n = 2", "too big"]);
    assert_eq!(student.results(), ["solved 2"]);
}

#[test]
fn found_values_come_in_any_order() {
    let student = asked(MATCHES, "find: all, where: second wins");
    student.types(&["3", "3 6 5", "6,3"]);
    assert_eq!(student.results(), ["solved 2"]);
}

#[test]
fn a_formula_outlives_an_edit_of_the_range_and_not_one_of_the_rules() {
    let student = asked(FROGS, "formula: optimal");
    student.types(&["n(n + 2)", "next", "1-2"]);
    student.0.write("in/.keep", "");
    student.0.run(&["hand-in", LESSON, "--out", "in/work.json"]).exits(0);
    for (from, to, result, set_aside) in [("[1, 5]", "[2, 6]", "optimal", 0), ("blue: n", "blue: 2", "unsolved", 1)] {
        student.0.write(LESSON, lesson(&[&question("formula: optimal"), &FROGS.replace(from, to)]));
        let graded = student.0.run(&["grade", LESSON, "--from", "in", "--json"]).exits(0);
        assert_eq!(graded.json()["students"][0]["steps"][0]["result"], result);
        assert_eq!(graded.out.matches("changed-rules").count(), set_aside, "{}", graded.out);
    }
}

#[test]
fn each_student_answers_their_own_variant_be_it_a_question_or_a_puzzle() {
    let variants = "{text: Ask1, question: {answer: 1}}, {tower: {discs: 1}}, {text: Ask3, question: {answer: 3}}, \
        {text: Ask4, question: {answer: 4}}, {text: Ask5, question: {answer: 5, choices: [5, 6]}}";
    let teacher = Student::with(&[&format!("id: share, variants: [{variants}]")]).0;
    teacher.write("in/.keep", "");
    for (name, sees, typed) in [("ann", "Ask4", "4"), ("bob", "peg", "A-C"), ("di", "Ask5", "a")] {
        let out = teacher.type_into(&[LESSON, "--student", name], &format!("{typed}\n")).exits(0).out;
        has(&out, &[sees]);
        lacks(&out, &["Ask1"]);
        teacher.run(&["hand-in", LESSON, "--student", name, "--out", &format!("in/{name}.json")]).exits(0);
    }
    teacher.write("in/copy.json", teacher.read("in/di.json").replace("\"di\"", "\"eve\""));
    let graded = teacher.run(&["grade", LESSON, "--from", "in", "--json"]).exits(0);
    let results = [0, 1, 2, 3].map(|student| graded.json()["students"][student]["steps"][0]["result"].clone());
    assert_eq!(results, ["optimal"; 4]);
    has(&graded.out, &["other-variant"]);
}

#[test]
fn a_question_with_no_text_asks_itself() {
    let student = Student::with(&["question: {about: f, find: 2 smallest, where: first wins in 2}", MATCHES]);
    has(&student.types(&[]), &["Find the 2 smallest values of S for which the first player can always win"]);
    has(&student.types_in("ru", &[]), &["Найди наименьшие S", "ровно 2 хода"]);
    lacks(&asked(MATCHES, "find: all, where: first wins").types(&[]), &["Find every"]);
}
