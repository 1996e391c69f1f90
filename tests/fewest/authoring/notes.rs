//! `for_teacher`, and the other keys that can stand at the wrong level of a lesson.

use std::io::{Cursor, read_to_string};

use super::{assert_problems, report, shown};
use crate::export::course_in;
use crate::support::Machine;

const NOTES: &str = "for_teacher:\n  idea: The **platypus** <i onclick=x>\n  ask: Why the echidna?\n";

#[test]
fn the_answers_have_the_notes_and_nothing_that_a_student_gets_has() {
    for (file, text) in [
        ("a.yaml", format!("id: a\n{NOTES}steps: [{{text: Hello, question: {{answer: 1}}}}]\n")),
        ("a.yaml", format!("id: a\ntest: yes\nsteps: [{{text: Hello, question: {{answer: 1}}}}]\n{NOTES}")),
        ("a.md", format!("---\nid: a\n{NOTES}---\nHello\n```step\nquestion: {{answer: 1}}\n```\n")),
    ] {
        let machine = Machine::new();
        machine.write(file, &text);
        for (command, out) in [("export", "page.html"), ("export", "package.zip"), ("worksheet", "sheet.html")] {
            machine.run(&[command, file, "--out", out]).exits(0);
        }
        let mut package =
            zip::ZipArchive::new(Cursor::new(std::fs::read(machine.path("package.zip")).unwrap())).unwrap();
        let packed = read_to_string(package.by_name("index.html").unwrap()).unwrap();
        let pages = [machine.read("page.html"), packed].map(|page| course_in(&page));
        for seen in pages.into_iter().chain([machine.read("sheet.html"), shown(file, &text)]) {
            assert!(seen.contains("Hello") && !seen.contains("platypus") && !seen.contains("echidna"), "{seen}");
        }
        machine.run(&["worksheet", file, "--answers", "--out", "key.html"]).exits(0);
        let key = machine.read("key.html");
        let (sheet, answers) = key.split_once("<article class=\"answers\">").unwrap();
        assert!(
            answers.contains("<strong>platypus</strong>") && answers.contains("<dt>Ask the room</dt>"),
            "{answers}"
        );
        assert!(!sheet.contains("platypus") && !answers.contains("<i onclick"));
    }
}

#[test]
fn every_built_in_lesson_has_all_five_notes_and_its_page_has_none() {
    let machine = Machine::new();
    for (lang, headings) in [
        ("en", ["The idea", "Age", "Time", "The usual slip", "Ask the room"]),
        ("ru", ["Идея", "Возраст", "Время", "Частая ошибка", "Вопрос классу"]),
    ] {
        machine.run(&["worksheet", "--answers", "--lang", lang, "--out", "key.html"]).exits(0);
        let key = machine.read("key.html");
        let lessons = key.matches("<header>").count();
        assert!(lessons >= 17);
        assert_eq!(headings.map(|heading| key.matches(&format!("<dt>{heading}</dt>")).count()), [lessons; 5]);
    }
    machine.run(&["export", "--out", "course.html"]).exits(0);
    let course = course_in(&machine.read("course.html"));
    assert!(course.contains("title: Nim") && !course.contains("for_teacher") && !course.contains("\n  slip:"));
}

#[test]
fn a_key_at_the_wrong_level_is_told_where_it_belongs() {
    let machine = Machine::new();
    for (file, text, advice) in [
        ("a.yaml", "points: 10\nsteps: [text: A]", "the sum of its steps"),
        ("a.md", "---\npoints: 10\n---\nA", "the sum of its steps"),
        ("a.yaml", "help: no\nsteps: [text: A]", "Move `help` into each step"),
        ("a.yaml", "steps: [{text: A, test: yes}]", "top of the file"),
        ("a.yaml", "steps: [{text: A, for_teacher: B}]", "top of the file"),
        ("a.yaml", "steps: [{marks: 2, question: {answer: 1}}]", "`points: 2`"),
    ] {
        machine.write(file, text);
        let problems = report(&machine, file, "en");
        assert!(problems.len() == 1 && problems[0]["message"].as_str().unwrap().contains(advice), "{problems:?}");
    }
}

#[test]
fn notes_that_a_slip_would_show_to_students_are_an_error() {
    let markdown = [
        (format!("# A\n\n{NOTES}\nHello\n"), "lesson-key-in-text 3:1"),
        ("---\nfor teacher: A\n---\nHello\n".to_owned(), "unknown-key 2:1"),
        ("---\nid: a\nfor-teacher: A\n---\nHello\n".to_owned(), "unknown-key 3:1"),
    ];
    assert_problems("a.md", markdown);
    assert_problems("a.yaml", [("for_teacher: {ideas: A}\nsteps: [text: B]".to_owned(), "unknown-key 1:15")]);
}
