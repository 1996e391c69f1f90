//! Questions in a lesson that is a test.

use super::{LESSON, Student, has, lacks, lesson};

fn in_test(step: &str) -> Student {
    Student::with_lesson(&format!("test: yes\n{}", lesson(&[step])))
}

#[test]
fn nothing_tells_a_right_answer_from_a_wrong_one() {
    for (question, right, wrong) in [
        ("answer: 71, if_wrong: {17: Secret}", "71", "17"),
        ("answer: 71, choices: [17, 71]", "71", "17"),
        ("answer: 2^5", "32", "33"),
    ] {
        let step = format!("id: q, tries: 1, hints: [Secret], question: {{{question}, explain: Secret}}");
        let seen = |answer: &str| {
            let out = in_test(&step).types(&[answer, answer, "hint", "look", "next", "menu"]);
            out.replace(&format!(": {answer}"), ": _")
        };
        assert_eq!(seen(right), seen(wrong));
        has(&seen(right), &["is saved"]);
        lacks(&seen(right), &["Secret"]);
    }
}

#[test]
fn the_last_answer_counts() {
    for (answers, result) in [(["1", "7"], "optimal"), (["7", "1"], "unsolved"), (["7", "seven"], "optimal")] {
        let student = in_test("id: q, question: {answer: 7}");
        student.types(&answers);
        student.0.write("in/.keep", "");
        student.0.run(&["hand-in", LESSON, "--out", "in/work.json"]).exits(0);
        let graded = student.0.run(&["grade", LESSON, "--from", "in", "--json"]).exits(0).json();
        assert_eq!(graded["students"][0]["steps"][0]["result"], result, "{answers:?}");
    }
}
