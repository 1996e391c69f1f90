//! Each student's own numbers.

use std::collections::BTreeSet;

use super::*;

const TIMES: &str =
    "id: times, deal: {a: 3..12, b: 3..12, if: a < b}, text: 'What is {{a}} × {{b}}?', question: {answer: '{{a * b}}'}";
const MEASURE: &str = "id: measure, deal: {a: 3..9, b: 3..9, t: 1..8, if: a < b and optimal = 6}, \
    jugs: {capacities: [a, b], tap: true, goal: t}";

/// Of the last question on the screen.
fn product(said: &str) -> String {
    let (a, b) = said.rsplit_once("What is ").unwrap().1.split_once('?').unwrap().0.split_once(" × ").unwrap();
    (a.parse::<u32>().unwrap() * b.parse::<u32>().unwrap()).to_string()
}

fn warnings(pupil: &Pupil, work: &str) -> Vec<String> {
    pupil.machine.write("in/login.json", work);
    let report = pupil.machine.run(&["grade", LESSON, "--from", "in", "--json"]).json();
    report["warnings"].as_array().unwrap().iter().map(|it| it["code"].as_str().unwrap().to_owned()).collect()
}

fn line_of(step: &Value) -> String {
    Vec::from_iter(step["moves"].as_array().unwrap().iter().map(|made| made.as_str().unwrap())).join("; ")
}

#[test]
fn check_says_whether_it_tried_every_deal() {
    let listing = Machine::new().run(&["check", &exercises("dealt")]).exits(0).out;
    says(&listing, &["45 deals, all tried", "all tried, each 6 moves", "a sample of", "each 8 moves", "no problems"]);
}

#[test]
fn a_deal_that_nothing_meets_or_that_breaks_is_an_error_with_its_values() {
    for (step, code, values) in [
        ("deal: {a: 1..3, if: a > 3}, text: Q, question: {answer: '{{a}}'}", "deal-never-met", ""),
        ("deal: {a: 0..2}, text: Q, question: {answer: '{{6 / a}}'}", "broken-deal", "a = 0"),
        (
            "deal: {a: 1..3}, text: Q, question: {choices: ['{{a * a}}', '{{a + a}}'], answer: '{{a * a}}'}",
            "broken-deal",
            "a = 2",
        ),
        ("deal: {a: 1..3}, number: {start: a, goal: 3, commands: [n + 1]}", "broken-deal", "a = 3"),
    ] {
        let (codes, told) = problems(&[step]);
        assert!(codes == [code] && told.contains(values), "{told}");
    }
}

#[test]
fn a_teachers_usual_slips_are_errors_and_are_never_misread() {
    for (step, code) in [
        ("deal: {a: 3..12}, text: Q, question: {answer: a * 2}", "deal-key-without-braces"),
        ("deal: {a: 3 to 12}, text: Q, question: {answer: '{{a}}'}", "misspelt-range"),
        ("deal: {a: [3-12]}, text: Q, question: {answer: '{{a}}'}", "misspelt-range"),
    ] {
        assert_eq!(problems(&[step]).0, [code]);
    }
    says(&problems(&["deal: {a: 1..9}, if: a > 4, text: Q, question: {answer: 1}"]).1, &["under `deal`"]);
}

#[test]
fn no_student_meets_a_broken_deal_that_the_sample_missed() {
    // It breaks for one value in 400, and the sample has 200.
    let step = |id: usize| {
        format!(
            "id: s{id}, deal: {{a: 1..99999}}, text: 'Take {{{{a}}}}.', question: {{answer: '{{{{1 div (a % 400)}}}}'}}"
        )
    };
    let pupil = (0..20)
        .map(|id| Pupil::with(&[&step(id)]))
        .find(|it| it.machine.run(&["check", LESSON]).code == Some(0))
        .unwrap();
    let name =
        |number: u16| String::from_iter([1, 10, 100].map(|place| char::from(b'a' + (number / place % 10) as u8)));
    pupil.machine.write("class.txt", String::from_iter((0..1000).map(|number| format!("Ann {}\n", name(number)))));
    let sheets = worksheet(&pupil.machine, &[LESSON, "--class", "class.txt"]);
    let dealt = Vec::from_iter(
        sheets.split("Take ").skip(1).map(|rest| rest.split('.').next().unwrap().parse::<u32>().unwrap()),
    );
    assert!(dealt.len() == 1000 && dealt.iter().all(|value| value % 400 != 0));
}

#[test]
fn another_deals_afresh_and_help_stays_with_its_deal() {
    let pupil = Pupil::with(&[MEASURE]);
    let first = line_of(&solved(&pupil.machine, &[LESSON, "--student", "login"])[0]);
    assert_eq!(marks(&pupil, &format!("hint; hint; hint; hint; {first}")), "assisted 0.25");
    let twin = Pupil::with(&[MEASURE]);
    let mut talk = twin.talk();
    let mut said = talk.say(&format!("{first}; another"));
    let mut second = Vec::new();
    while second.is_empty() || !said.contains("Solved in") {
        let hints = talk.say("hint; hint; hint; hint; hint");
        second.push(hints.rsplit_once("Play ").unwrap().1.split(" (").next().unwrap().to_owned());
        said = talk.say(second.last().unwrap());
    }
    talk.finish();
    assert_eq!(marks(&pupil, &format!("another; {}", second.join("; "))), "optimal 1");
    assert_eq!(graded(&pupil, &hand_in(&pupil), &[])["steps"][0]["deals_solved"], 2);
}

#[test]
fn a_test_has_one_deal_and_an_answer_called_another_is_an_answer() {
    let pupil = in_a_test(&[TIMES]);
    assert_eq!(product(&pupil.sit("")), product(&pupil.sit("another; look")));
    assert_eq!(
        marks(&Pupil::with(&["deal: {a: 1..9}, text: '{{a}}', question: {answer: another}"]), "another"),
        "optimal 1"
    );
}

#[test]
fn values_that_the_step_never_deals_earn_nothing() {
    let pupil = Pupil::with(&[TIMES]);
    let right = product(&pupil.sit(""));
    assert_eq!(marks(&pupil, &right), "optimal 1");
    let mut work: Value = serde_json::from_str(&hand_in(&pupil)).unwrap();
    work["work"][0]["clues"]["deal"]["values"] = serde_json::json!({"a": 1, "b": right.parse::<u32>().unwrap()});
    pupil.machine.write("in/login.json", work.to_string());
    let report = pupil.machine.run(&["grade", LESSON, "--from", "in", "--json"]);
    assert_eq!(report.json()["students"][0]["steps"][0]["result"], "unsolved");
    says(&format!("{}{}", report.out, report.err), &["never deals these values"]);
}

#[test]
fn a_neighbours_deal_is_flagged() {
    let pupil = Pupil::with(&[TIMES]);
    pupil.sit(&product(&pupil.sit("")));
    let work = hand_in(&pupil);
    assert_eq!(warnings(&pupil, &work), [""; 0]);
    assert_eq!(warnings(&pupil, &work.replace("\"login\"", "\"Ann\"")), ["other-variant"]);
}

#[test]
fn after_an_edit_of_deal_allowed_values_still_count_and_others_wait_for_the_teacher() {
    let pupil = Pupil::with(&[TIMES]);
    pupil.sit(&product(&pupil.sit("")));
    let work = hand_in(&pupil);
    pupil.set_lesson(&[&TIMES.replace("3..12", "2..20")]);
    assert_eq!(graded(&pupil, &work, &[])["points"], 1);
    assert_eq!(warnings(&pupil, &work), [""; 0]);
    pupil.set_lesson(&[&TIMES.replace("3..12", "13..20")]);
    pupil.machine.run(&["grade", LESSON, "--from", "in", "--csv", "marks.csv"]);
    says(&pupil.machine.read("marks.csv"), &["login,0,0,unsolved,,1"]);
    assert_eq!(graded(&pupil, &work, &["--same", "times"])["points"], 1);
}

#[test]
fn a_class_of_30_gets_one_test_with_different_numbers_that_are_equally_hard() {
    let teacher = in_a_test(&[TIMES, MEASURE]).machine;
    let names = Vec::from_iter(('A'..='O').flat_map(|letter| ["nn", "va"].map(|rest| format!("{letter}{rest} Lee"))));
    teacher.write("class.txt", names.join("\n"));
    let sheets = worksheet(&teacher, &[LESSON, "--class", "class.txt"]);
    let questions = Vec::from_iter(sheets.split("What is ").skip(1).map(|rest| rest.split('?').next().unwrap()));
    assert_eq!((questions.len(), BTreeSet::from_iter(&questions).len()), (30, 30));
    let key = worksheet(&teacher, &[LESSON, "--class", "class.txt", "--answers"]);
    for (name, question) in names.iter().zip(questions) {
        let own = key.split("class=\"answers\"").skip(1).find(|sheet| sheet.contains(name)).unwrap();
        says(own, &[&format!("<b>{}</b>", product(&format!("What is {question}?"))), "<b>6 moves</b>"]);
    }
}

#[test]
fn a_dealt_name_in_single_braces_is_warned_of() {
    let step = |text: &str| format!("deal: {{t: 2..9}}, text: '{text}', question: {{answer: '{{{{t}}}}'}}");
    assert_eq!(problems(&[&step("Write {{t}}, or {t}.")]).0, ["deal-single-braces"]);
    assert!(problems(&[&step("Write {{t}}, not $2^{t}$.")]).0.is_empty());
}

#[test]
fn an_answer_that_depends_on_a_value_which_is_never_shown_is_warned_of() {
    let step = |text: &str, key: &str| {
        format!("deal: {{a: 2..9, b: 2..9}}, text: '{text}', question: {{answer: '{{{{{key}}}}}'}}")
    };
    for text in ["What is 3 + 4?", "What is {{a}} + 4?"] {
        assert_eq!(problems(&[&step(text, "a + b")]).0, ["deal-not-shown"], "{text}");
    }
    for (text, key) in [("What is {{a}} + 4?", "a + 4"), ("{{a}} times what is {{a * b}}?", "b")] {
        assert!(problems(&[&step(text, key)]).0.is_empty(), "{text}");
    }
}
