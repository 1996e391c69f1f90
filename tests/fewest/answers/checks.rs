//! What `check` says of the keys of questions and pages.

use super::*;

const JUGS: &str = "id: jugs, jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}";
const LARGE: &str = "id: large, number: {start: 1, goal: 101, commands: [n + 1], range: [1, 101]}";

/// A step, the code of its one problem, and the text where that is reported.
const SLIPS: [(&str, &str, &str); 25] = [
    ("question: {formula: n +}", "bad-formula", "n +"),
    ("question: {formula: 1/2n}", "bad-formula", "1/2n"),
    ("question: {formula: 9^9^9^n}", "bad-formula", "9^9"),
    ("question: {formula: sqrt(n)}", "bad-formula", "sqrt"),
    ("question: {formula: R - r}", "formula-letter-case", "R - r"),
    ("question: {formula: n, answer: 1}", "conflicting-keys", "answer"),
    ("question: {formula: n, choices: [n, 2n]}", "conflicting-keys", "choices"),
    ("question: {all_of: []}", "empty-value", "all_of"),
    ("question: {all_of: [3, 9], choices: [3, 5]}", "answer-not-a-choice", "9]"),
    ("question: {all_of: [x], choices: [x, y; z]}", "semicolon-in-choice", "y; z"),
    ("question: {answer: 25, choices: [2⁵, 7]}", "answer-not-a-choice", "25"),
    ("question: {answer: co, choices: [CO, Co]}", "answer-fits-several", "co,"),
    ("question: {answer: 1, choices: [1, 2, 2]}", "same-choice-twice", "2]"),
    ("question: {answer: 1, if_wrong: No}", "if-wrong-needs-map", "No"),
    ("question: {answer: 1, choices: [1, 2], if_wrong: {b: No}}", "reply-not-a-choice", "b: No"),
    ("question: {answer: 1, if_wrong: {1.0: No}}", "reply-to-right-answer", "1.0"),
    ("question: {answer: 1, if_wrong: {0.5: No, 1/2: No}}", "same-reply-twice", "1/2"),
    ("question: {answer: 1}, tries: 0", "out-of-range", "0"),
    ("text: Page, tries: 2", "idle-tries", "tries"),
    ("text: Page, show: jug", "unknown-step", "jug}"),
    ("id: page, text: Page, show: page", "link-without-puzzle", "page}"),
    ("text: Page, show: jugs, after: 1-2 1-2", "after-refused", "1-2 1-2"),
    ("text: Page, after: 1-2", "after-without-show", "after"),
    ("question: {answer: 1}, waves: jugs", "waves-needs-page", "jugs}"),
    ("text: Page, waves: large", "waves-too-large", "large}"),
];

#[test]
fn each_slip_is_reported_once_at_its_place_in_both_languages() {
    for (step, code, place) in SLIPS {
        let text = lesson(&[step, JUGS, LARGE]);
        let teacher = Student::with_lesson(&text);
        for lang in ["en", "ru"] {
            let report = teacher.0.run(&["check", LESSON, "--json", "--lang", lang]).json();
            let [problem] = &report["problems"].as_array().unwrap()[..] else { panic!("{step}: {report}") };
            assert_eq!((problem["code"].as_str(), problem["line"].as_u64()), (Some(code), Some(3)), "{step}");
            let column = problem["column"].as_u64().unwrap() as usize;
            let rest: String = text.lines().nth(2).unwrap().chars().skip(column - 1).collect();
            assert!(rest.starts_with(place), "{step}: {rest}");
            assert!(!problem["message"].as_str().unwrap().is_empty());
        }
    }
}

#[test]
fn sound_uses_have_no_problems() {
    let teacher = Student::with(&[
        JUGS,
        &LARGE.replace("101", "100"),
        "text: Page, waves: large",
        "text: Page, show: JUGS, after: [1-2, 2-3]",
        "question: {formula: 'n + {{jugs.optimal}}', if_wrong: {n: More.}}, tries: 3, show: jugs",
        "question: {all_of: 3 5, choices: 3 5 7, if_wrong: {7: No., '3, 7': No.}}",
        "question: {answer: CO, choices: [CO, Co], if_wrong: {Co: A metal.}}",
    ]);
    assert_eq!(teacher.0.run(&["check", LESSON, "--json"]).exits(0).json()["problems"], serde_json::json!([]));
}
