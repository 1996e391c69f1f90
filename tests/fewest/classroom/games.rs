//! Games for two, families, and variants that are questions, as the teacher sees them.

use serde_json::json;

use super::school::column;
use super::*;

/// Whoever starts wins, by leaving 3.
const HEAP: &str = "steps: [{id: heap, players: 2, number: {start: 4, commands: [n - 1, n - 2]}}]";

/// A teacher with the work of each student on `lesson`. Their lines are parted by `|`.
fn class(lesson: &str, students: &[(&str, &str)]) -> Machine {
    let school = Machine::new();
    school.write(LESSON, lesson);
    for (name, lines) in students {
        school.type_into(&[LESSON, "--student", name], &lines.replace('|', "\n")).exits(0);
        school.write(&format!("in/{name}.json"), hand_in(&school, name));
    }
    school
}

#[test]
fn the_report_draws_the_commonest_losing_move_and_names_the_wrong_side() {
    let students = [("Ann", "1|2|1"), ("Bo", "2"), ("Cy", "2|undo|1|2|1"), ("Di", "second")];
    let teacher = class(HEAP, &students);
    assert_eq!(column(&grade(&teacher), "points"), json!([1, 0, 0.5, 0]));
    let page = class_page(&teacher);
    let cards: Vec<&str> = page.split("<figure>").skip(1).map(|card| card.split("</figure>").next().unwrap()).collect();
    assert_eq!(cards.len(), 2);
    assert_has(cards[0], &["2 students", "take 2 stones", "gives the win away", "<svg", "Better: 1", "Bo, Cy"]);
    assert_has(cards[1], &["1 student", "choosing to go second", "Di"]);
    assert_eq!(page.matches("<mark").count(), 1, "only Bo's move is a mistake, and none of the computer's");
}

#[test]
fn a_family_earns_nothing_and_a_question_about_it_is_marked() {
    let lesson = "steps:
      - {id: towers, for: {n: [1, 4]}, tower: {discs: n}}
      - {id: rule, question: {about: towers, formula: optimal}}";
    let graded = grade(&class(lesson, &[("Ann", "1-3|next|2^n - 1"), ("Bo", "1-3|next|2n - 1")]));
    assert_eq!(each(&graded["students"][0]["steps"], "id"), ["rule"]);
    assert_eq!((column(&graded, "points"), column(&graded, "out_of")), (json!([1, 0]), json!([1, 1])));
    assert_eq!(column(&graded, "not_counted"), json!([[], []]));
}

#[test]
fn each_student_is_marked_on_their_own_variant_of_a_question() {
    let lesson =
        "steps: [{id: sum, variants: [{text: 2 + 2, question: {answer: 4}}, {text: 2 + 3, question: {answer: 5}}]}]";
    let names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
    let teacher = class(lesson, &names.map(|name| (name, "4")));
    let is_first = |name: &str| teacher.run(&[LESSON, "--student", name]).out.contains("2 + 2");
    let expected = names.map(|name| u8::from(is_first(name)));
    assert!(expected.contains(&0) && expected.contains(&1));
    assert_eq!(column(&grade(&teacher), "points"), json!(expected));
    assert_has(&class_page(&teacher), &["2): the answer &quot;4&quot;"]);
}
