//! The built-in course, in both languages.

use serde_json::Value as Json;
use serde_yaml::Value;

use super::pupil::*;
use crate::support::{Machine, project};

fn read(lang: &str, file: &str) -> Value {
    serde_yaml::from_str(&std::fs::read_to_string(project(&format!("lessons/{lang}/{file}"))).unwrap()).unwrap()
}

/// One value or a list of them, as text.
fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::Sequence(items) => items.iter().flat_map(words).collect(),
        Value::String(text) => vec![text.clone()],
        other => vec![serde_yaml::to_string(other).unwrap().trim().to_owned()],
    }
}

/// Every step in order, with its lesson's id.
fn steps(lang: &str) -> Vec<(String, Value)> {
    let of_lesson = |file: String| {
        let steps = read(lang, &file)["steps"].as_sequence().unwrap().clone();
        steps.into_iter().map(move |step| (file.trim_end_matches(".yaml").to_owned(), step))
    };
    words(&read(lang, "course.yaml")["lessons"]).into_iter().flat_map(of_lesson).collect()
}

fn puzzles(machine: &Machine, lang: &str) -> Vec<Json> {
    machine.run(&["solve", "--json", "--lang", lang]).exits(0).json()["steps"].as_array().unwrap().clone()
}

/// Takes the course from its first page to its last, and gives the progress in each language.
fn finish(lang: &str) -> [Json; 2] {
    let machine = Machine::new();
    let puzzles = puzzles(&machine, lang);
    let mut talk = Talk::start(machine.command(&["--lang", lang]));
    for (lesson, step) in steps(lang) {
        let (question, id) = (&step["question"], step["id"].as_str().unwrap());
        if let Some(puzzle) = puzzles.iter().find(|puzzle| puzzle["lesson"] == lesson && puzzle["id"] == id) {
            let moves = puzzle["moves"].as_array().unwrap();
            let mut made = last_move(&talk.say(if moves.is_empty() { "impossible" } else { "" })).unwrap_or(0);
            while let Some(next) = moves.get(made) {
                let reply = talk.say(next.as_str().unwrap());
                made = last_move(&reply).filter(|&number| number > made).expect(&reply);
            }
        } else if !question.is_null() {
            let choices = words(&question["choices"]);
            let answer = words(&question["answer"]).into_iter().find(|it| choices.is_empty() || choices.contains(it));
            talk.send(&answer.unwrap_or("In my own words".to_owned()));
        }
        talk.send("next");
    }
    assert_eq!(talk.finish(), "");
    ["en", "ru"].map(|lang| machine.run(&["progress", "--json", "--lang", lang]).exits(0).json())
}

#[track_caller]
fn is_finished_in_both([english, russian]: [Json; 2]) {
    for step in english["steps"].as_array().unwrap() {
        let is_open = step["answer"] == "In my own words";
        assert_eq!(step["result"], if is_open { "submitted" } else { "optimal" }, "{step}");
    }
    assert_eq!(english, russian);
}

#[test]
fn it_can_be_finished_in_english_and_the_progress_carries_over() {
    is_finished_in_both(finish("en"));
}

#[test]
fn it_can_be_finished_in_russian_and_the_progress_carries_over() {
    is_finished_in_both(finish("ru"));
}

#[test]
fn both_languages_have_the_same_steps_puzzles_and_answers() {
    let outline = |lang: &str| {
        let one = |(lesson, step): (String, Value)| {
            let question = &step["question"];
            let (answers, choices) = (words(&question["answer"]), words(&question["choices"]));
            let right: Vec<bool> = choices.iter().map(|choice| answers.contains(choice)).collect();
            let settings = ["id", "expect", "feedback", "help"].map(|key| words(&step[key]));
            format!("{lesson} {settings:?} {answers:?} {right:?} {} hints", words(&step["hints"]).len())
        };
        steps(lang).into_iter().map(one).collect::<Vec<_>>()
    };
    assert_eq!(outline("en"), outline("ru"));
    let machine = Machine::new();
    assert_eq!(puzzles(&machine, "en"), puzzles(&machine, "ru"));
}

#[test]
fn there_are_ten_lessons_with_at_least_25_puzzles_and_a_hint_for_every_task() {
    assert_eq!(words(&read("en", "course.yaml")["lessons"]).len(), 10);
    assert!(puzzles(&Machine::new(), "en").len() >= 25);
    for (lesson, step) in steps("en") {
        let is_task = !step["question"].is_null() || !step["expect"].is_null();
        assert_eq!(is_task, !step["hints"].is_null(), "{lesson}/{:?}", step["id"]);
    }
}
