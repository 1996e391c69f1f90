//! `--step LESSON` on `export` and `grade`.

use super::{assert_has, assert_lacks, each};
use crate::export::course_in;
use crate::support::Machine;

fn term() -> Machine {
    let machine = Machine::new();
    machine.write("term/course.yaml", "title: Term\nmarks: {pass: 50%, fail: 0%}\n");
    machine.write("term/1.yaml", "id: one\ntitle: First\nsteps: [{id: a, text: Ant?, question: {answer: 1}}]\n");
    machine.write("term/2.yaml", "id: two\nsteps: [{id: b, text: Bee?, points: 9, question: {answer: 2}}]\n");
    machine
}

/// `path` is the course or one of its lessons.
fn hand_in(machine: &Machine, path: &str, student: &str, step: &str, answer: &str) {
    machine.type_into(&[path, "--student", student, "--step", step], answer).exits(0);
    std::fs::create_dir_all(machine.path("in")).unwrap();
    machine.run(&["hand-in", path, "--student", student, "--out", &format!("in/{student}.json")]).exits(0);
}

#[test]
fn a_page_of_one_lesson_holds_nothing_of_the_others_even_if_they_are_unfinished() {
    let machine = term();
    machine.write("term/3.yaml", "steps: [Cat\n");
    machine.run(&["export", "term", "--out", "all.html"]).exits(1);
    for lesson in ["ONE", "1"] {
        machine.run(&["export", "term", "--step", lesson, "--out", "one.html"]).exits(0);
        let page = machine.read("one.html");
        assert_has(&page, &["<title>First</title>"]);
        assert_has(&course_in(&page), &["Ant?", "pass"]);
        assert_lacks(&course_in(&page), &["Bee", "Cat", "two"]);
    }
    assert_has(&machine.run(&["export", "term", "--step", "cat", "--out", "cat.html"]).exits(1).err, &["3.yaml"]);
}

#[test]
fn a_built_in_lesson_goes_out_in_both_its_languages() {
    let machine = Machine::new();
    machine.run(&["export", "--step", "nim", "--lang", "ru", "--out", "nim.html"]).exits(0);
    let page = machine.read("nim.html");
    assert_has(&page, &["<title>Ним</title>"]);
    assert_has(&course_in(&page), &["title: Nim", "title: Ним", "BuiltIn"]);
    assert_lacks(&course_in(&page), &["towers"]);
}

#[test]
fn one_lesson_is_graded_out_of_its_own_points() {
    let machine = term();
    hand_in(&machine, "term", "Ann", "a", "1\n");
    hand_in(&machine, "term/1.yaml", "Bob", "a", "1\n");
    hand_in(&machine, "term", "Cy", "b", "2\n");
    hand_in(&machine, "term/2.yaml", "Di", "b", "2\n");
    let ran = machine.run(&["grade", "term", "--step", "one", "--from", "in", "--json"]).exits(0);
    let report = ran.json();
    assert_eq!(each(&report["students"], "name"), ["Ann", "Bob", "Cy"]);
    assert_eq!(each(&report["students"], "mark"), ["pass", "pass", "fail"]);
    assert_eq!(each(&report["students"][0]["steps"], "id"), ["a"]);
    assert_eq!(each(&report["rejected"], "file"), ["Di.json"]);
    assert_lacks(&ran.err, &["--same"]);

    // Cy's work on the other lesson is after this date too, but it is not this lesson's.
    let late = machine.run(&["grade", "term", "--step", "one", "--from", "in", "--due", "2001-01-01", "--json"]).json();
    assert_eq!(late["late"], serde_json::json!(["Ann", "Bob"]));
}

#[test]
fn a_teacher_who_forgets_it_when_grading_is_reminded() {
    for (path, is_reminded) in [("term/1.yaml", true), ("term", false)] {
        let machine = term();
        hand_in(&machine, path, "Ann", "a", "1\n");
        assert_eq!(machine.run(&["grade", "term", "--from", "in"]).exits(0).err.contains("--step one"), is_reminded);
    }
}

#[test]
fn what_is_no_lesson_is_refused_with_the_way_out() {
    let machine = term();
    for command in [&["export", "term", "--out", "a.html"][..], &["grade", "term", "--from", "term"]] {
        for (step, advice) in [("b", "Name its lesson, `two`"), ("one/a", "`one`"), ("twoo", "Did you mean `two`?")] {
            assert_has(&machine.run(&[command, &["--step", step]].concat()).exits(2).err, &[advice]);
        }
    }
}
