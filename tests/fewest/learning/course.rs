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

/// The course's lessons, without its sections' titles.
fn files(lang: &str) -> Vec<String> {
    let course = read(lang, "course.yaml");
    course["lessons"].as_sequence().unwrap().iter().filter_map(Value::as_str).map(str::to_owned).collect()
}

/// Every step that students see, in order, with its lesson's id.
fn steps(lang: &str) -> Vec<(String, Value)> {
    let of_lesson = |file: String| {
        let steps = read(lang, &file)["steps"].as_sequence().unwrap().clone();
        steps
            .into_iter()
            .filter(|step| step["hidden"].is_null())
            .map(move |step| (file.trim_end_matches(".yaml").to_owned(), step))
    };
    files(lang).into_iter().flat_map(of_lesson).collect()
}

fn puzzles(machine: &Machine, lang: &str) -> Vec<Json> {
    let solved = machine.run(&["solve", "--json", "--student", "login", "--lang", lang]).exits(0).json();
    solved["steps"].as_array().unwrap().clone()
}

fn right_answer(question: &Value) -> String {
    let values =
        |key: &str| question[key].as_mapping().into_iter().flat_map(|map| map.values()).map(|it| words(it).remove(0));
    let in_turn = Vec::from_iter(words(&question["order"]).into_iter().chain(values("match")).chain(values("parts")));
    if !in_turn.is_empty() {
        return in_turn.join(";");
    }
    let choices = words(&question["choices"]);
    let mut typed = words(&question["answer"]).into_iter().chain(words(&question["formula"]));
    match typed.find(|answer| choices.is_empty() || choices.contains(answer)) {
        Some(answer) => answer,
        None if question["all_of"].is_null() => "In my own words".to_owned(),
        None => words(&question["all_of"]).join(", "),
    }
}

/// What `check` prints as the answer to a question about a family.
fn solvers_answer(listing: &str, path: &str) -> String {
    let line = listing.lines().find(|line| line.split_whitespace().next() == Some(path)).expect(path);
    line.split_once(": ").expect(line).1.to_owned()
}

/// The moves that reach this `ending` on a first attempt, learnt from the hints on another computer.
fn follow_hints(path: &str, opening: &str, ending: &str) -> Vec<String> {
    let scout = Machine::new();
    let mut talk = Talk::start(scout.command(&["--lang", "en", "--step", path]));
    let mut reply = talk.say(opening);
    while !reply.contains(ending) {
        let typed = loop {
            if let Some((_, hint)) = talk.say("hint").split_once("Play ") {
                break hint.split(" (").next().unwrap().to_owned();
            }
        };
        reply = talk.say(&typed);
    }
    talk.finish();
    scout.run(&["hand-in", "--out", "work.json"]).exits(0);
    let hand_in: Json = serde_json::from_str(&scout.read("work.json")).unwrap();
    let own = hand_in["work"][0]["events"].as_array().unwrap().iter().filter(|event| event["do"] == "move");
    [opening].into_iter().chain(own.map(|event| event["move"].as_str().unwrap())).map(str::to_owned).collect()
}

/// Takes the course from its first page to its last, and gives the progress in each language.
fn finish(lang: &str) -> [Json; 2] {
    let machine = Machine::new();
    let puzzles = puzzles(&machine, lang);
    let listing = machine.run(&["check", &project(&format!("lessons/{lang}"))]).exits(0).out;
    let mut talk = Talk::start(machine.command(&["--lang", lang]));
    for (lesson, step) in steps(lang) {
        let (question, id) = (&step["question"], step["id"].as_str().unwrap());
        let path = format!("{lesson}/{id}");
        let is_it = |puzzle: &&Json| puzzle["lesson"] == lesson && puzzle["id"] == id && puzzle["for"].is_null();
        let puzzle = puzzles.iter().find(is_it);
        if let Some(side) = puzzle.and_then(|puzzle| puzzle["winner"].as_str()) {
            talk.send(&follow_hints(&path, side, "You win!").join("; "));
        } else if !question["about"].is_null() {
            talk.send(&solvers_answer(&listing, &path));
        } else if let Some(answers) = puzzle.and_then(|dealt| dealt["answers"].as_array()) {
            talk.send(&answers[0].as_str().unwrap().replace("; ", ";"));
        } else if step["fill"]["find"] == "all" {
            talk.send(&follow_hints(&path, "", "found them all").join("; "));
        } else if let Some(puzzle) = puzzle.filter(|puzzle| puzzle["positions"].is_null() && puzzle["solvable"] == true)
        {
            // Every other move in the search for a secret is the computer's.
            let own = puzzle["moves"].as_array().unwrap().iter().step_by(if step["secret"].is_null() { 1 } else { 2 });
            talk.send(&Vec::from_iter(own.map(|made| made.as_str().unwrap())).join("; "));
            if step["secret"].is_null() {
                talk.send("done");
            }
        } else if let Some(puzzle) = puzzle {
            let moves = puzzle["moves"].as_array().unwrap();
            let mut made = last_move(&talk.say(if moves.is_empty() { "impossible" } else { "" })).unwrap_or(0);
            while let Some(next) = moves.get(made) {
                let reply = talk.say(next.as_str().unwrap());
                made = last_move(&reply).filter(|&number| number > made).expect(&reply);
            }
        } else if right_answer(question).contains("{{") {
            talk.send(solvers_answer(&listing, &path).split(" (").next().unwrap());
        } else if !question.is_null() {
            talk.send(&right_answer(question));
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
            let settings = ["id", "expect", "feedback", "help", "tries", "show", "after", "waves", "for", "players"]
                .map(|key| words(&step[key]));
            let keys = ["formula", "all_of", "about", "table", "find", "where", "order", "shuffle"]
                .map(|key| words(&question[key]));
            let replies = question["if_wrong"].as_mapping().map_or(0, |replies| replies.len());
            format!("{lesson} {settings:?} {answers:?} {keys:?} {right:?} {replies} {}", words(&step["hints"]).len())
        };
        steps(lang).into_iter().map(one).collect::<Vec<_>>()
    };
    assert_eq!(outline("en"), outline("ru"));
    let machine = Machine::new();
    assert_eq!(puzzles(&machine, "en"), puzzles(&machine, "ru"));
}

#[test]
fn there_are_at_least_25_puzzles_and_a_hint_for_every_task() {
    assert!(puzzles(&Machine::new(), "en").len() >= 25);
    for (lesson, step) in steps("en") {
        let is_task = ["question", "expect", "fill"].iter().any(|key| !step[key].is_null());
        // A family and a deal have many puzzles, and the solver's hints suit each.
        let has_many = !step["for"].is_null() || !step["deal"].is_null();
        assert!(is_task != step["hints"].is_null() || has_many, "{lesson}/{:?}", step["id"]);
    }
}

#[test]
fn every_question_explains_itself_and_replies_to_wrong_answers() {
    for (lesson, step) in steps("en").into_iter().chain(steps("ru")) {
        let (question, id) = (&step["question"], &step["id"]);
        assert_eq!(question.is_null(), question["explain"].is_null(), "{lesson}/{id:?}");
        // The program itself replies to a wrong answer about a family, or in several parts.
        if question.is_null() || ["open", "about", "order", "match", "parts"].iter().any(|key| !question[key].is_null())
        {
            continue;
        }
        let replied: Vec<String> = question["if_wrong"].as_mapping().expect(&lesson).keys().flat_map(words).collect();
        let right = [words(&question["answer"]), words(&question["all_of"])].concat();
        for choice in words(&question["choices"]) {
            // Under `all_of`, one right choice alone is a wrong answer, and may have a reply.
            let is_part = right.contains(&choice) && !question["all_of"].is_null();
            assert!(is_part || right.contains(&choice) != replied.contains(&choice), "{lesson}/{id:?}: {choice}");
        }
    }
}

/// Small numbers are everywhere, so only answers of two digits or more are looked for.
#[test]
fn no_typed_answer_stands_on_a_later_page_of_its_lesson() {
    for lang in ["en", "ru"] {
        let steps = steps(lang);
        for (index, (lesson, step)) in steps.iter().enumerate() {
            let question = &step["question"];
            let Some(answer) = question["answer"].as_u64().filter(|&it| it > 9 && question["choices"].is_null()) else {
                continue;
            };
            for (_, later) in steps[index + 1..].iter().filter(|(other, _)| other == lesson) {
                let text = [words(&later["text"]), words(&later["hints"])].concat().join(" ");
                let is_there = text.split(|sign: char| !sign.is_ascii_digit()).any(|it| it == answer.to_string());
                assert!(!is_there, "{lang}/{lesson}: {answer} is in {:?}", later["id"]);
            }
        }
    }
}

#[test]
fn every_lesson_has_a_practice_step_after_its_other_puzzles_and_stands_in_a_section() {
    for file in files("en") {
        let lesson = read("en", &file);
        let last_two = lesson["steps"].as_sequence().unwrap().iter().rev().take(2);
        assert!(last_two.into_iter().any(|step| !step["deal"].is_null()), "{file}");
    }
    assert!(["en", "ru"].iter().all(|lang| read(lang, "course.yaml")["lessons"][0]["section"].is_string()));
}

/// A script may name a step by its id alone.
#[test]
fn no_two_steps_share_an_id() {
    let mut lessons = std::collections::HashMap::new();
    for (lesson, step) in steps("en") {
        let id = step["id"].as_str().unwrap().to_owned();
        assert_eq!(lessons.insert(id.clone(), lesson.clone()), None, "{lesson}/{id}");
    }
}

#[test]
fn each_lesson_has_its_files_name_for_its_id() {
    for lang in ["en", "ru"] {
        for file in files(lang) {
            assert_eq!(read(lang, &file)["id"].as_str(), file.strip_suffix(".yaml"));
        }
    }
}

#[test]
fn a_number_with_a_comma_gets_one_mark_in_both_languages() {
    let machine = Machine::new();
    machine.type_into(&["--lang", "en", "--step", "hundred-each"], "10,200").exits(0);
    let [english, russian] =
        ["en", "ru"].map(|lang| machine.run(&["progress", "--json", "--lang", lang]).exits(0).json());
    assert_eq!(english, russian);
    assert!(english["steps"].as_array().unwrap().iter().any(|step| step["result"] == "optimal"));
}
