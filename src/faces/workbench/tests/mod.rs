//! The teacher's engine, asked as the page asks it. `web/tests` holds its files against the commands'.

mod choosing;
mod marking;
mod protocol;
mod rounds;
mod sorting;
mod teacher;

use serde_json::{Value, json};

use super::Workbench;
use super::protocol::Reply;
use crate::base::text::Lang;
use crate::faces::export::{PageData, zip_of};
use crate::lessons::lesson::{Bundle, starter};

const LESSON: &[u8] = b"title: A\nsteps:\n- text: Pour\n  jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}\n";

fn workbench() -> Workbench {
    let page_data = PageData {
        editions: [Lang::En, Lang::Ru].map(Bundle::builtin).into(),
        max_positions: 10_000,
        ..PageData::default()
    };
    Workbench::start(&page_data.pack_quickly(), |_| 0).unwrap()
}

fn ask(workbench: &mut Workbench, ask: Value, bytes: &[u8]) -> Result<Value, String> {
    let request = serde_json::from_value(json!({"languages": ["en"], "ask": ask})).unwrap();
    match workbench.handle(request, bytes.to_vec()) {
        Reply::Answer(answer) => Ok(json!(answer).as_object().unwrap().values().next().unwrap().clone()),
        Reply::Refusal(reason) => Err(reason),
    }
}

/// Makes these files the course, and returns their listing.
fn open(workbench: &mut Workbench, files: &[(&str, &[u8])]) -> Result<Value, String> {
    for (path, bytes) in files {
        ask(workbench, json!({"put": path}), bytes)?;
    }
    let listing = ask(workbench, json!({"open": {"folder": null}}), &[])?;
    ask(workbench, json!({"arrange": listing}), &[])?;
    Ok(listing)
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    zip_of(files.iter().map(|&(path, bytes)| (path.to_owned(), bytes)))
}

#[test]
fn a_puzzle_has_its_optimum_and_a_mistake_its_place() {
    let mut workbench = workbench();
    let broken = [LESSON, "- {text: 🙂, hintz: [a]}\n".as_bytes()].concat();
    open(&mut workbench, &[("a.yaml", &broken)]).unwrap();
    assert_eq!(ask(&mut workbench, json!("read"), &[]).unwrap()["pageData"], Value::Null);
    let checked = ask(&mut workbench, json!("check"), &[]).unwrap();
    let (note, problem) = (&checked["notes"][0], &checked["findings"]["problems"][0]);
    assert_eq!((&note["line"], &note["moves"]), (&json!(4), &json!("1-2 2-3 3-1 2-3 1-2 2-3 3-1")));
    assert_eq!((&problem["from"], &problem["to"]), (&json!([5, 13]), &json!([5, 18])));
}

#[test]
fn every_card_of_the_gallery_opens_as_a_lesson_that_plays() {
    let mut workbench = workbench();
    let gallery = ask(&mut workbench, json!("gallery"), &[]).unwrap();
    let lessons = Bundle::builtin(Lang::En).load().course.lessons;
    let files = lessons.iter().map(|lesson| (lesson.source.name.as_str(), json!({"lesson": lesson.source.name})));
    let starters = starter::choices().map(|kind| (kind, json!({"starter": {"kind": kind, "extension": "md"}})));
    for (name, choice) in files.chain(starters) {
        assert!(gallery.as_str().unwrap().contains(&format!("data-what=\"{name}\"")), "{name}");
        let listing = ask(&mut workbench, json!({"begin": {"choice": choice, "chance": 1}}), &[]).unwrap();
        ask(&mut workbench, json!({"arrange": listing}), &[]).unwrap();
        assert!(ask(&mut workbench, json!("read"), &[]).unwrap()["pageData"].is_string(), "{name}");
    }
}

#[test]
fn every_step_on_offer_has_a_picture_and_passes_check_in_both_syntaxes() {
    for lang in [Lang::En, Lang::Ru] {
        let offer = super::new_steps::offer(lang);
        assert_eq!(offer.html.matches("aria-hidden=\"true\"><svg").count(), offer.texts.len());
        for key in crate::puzzles::kinds::keys().chain(["answer", "choices", "all_of", "formula", "open", "variants"]) {
            assert!(offer.texts.iter().any(|(yaml, _)| yaml.contains(&format!(" {key}:"))), "{key}");
        }
        for (file, text) in offer.texts.into_iter().flat_map(|(yaml, markdown)| [("a.yaml", yaml), ("a.md", markdown)])
        {
            let loaded = Bundle::of_lesson(file, text.clone().into()).load();
            assert_eq!(crate::lessons::lesson::check(&loaded, &workbench().solutions).len(), 0, "{text}");
        }
    }
}

#[test]
fn the_gallery_has_each_built_in_lessons_notes() {
    let gallery = ask(&mut workbench(), json!("gallery"), &[]).unwrap();
    let count = |part: &str| gallery.as_str().unwrap().matches(part).count();
    assert_eq!(count("<dt>The usual slip</dt>"), count("data-do=\"lesson\""));
}

#[test]
fn no_starter_and_no_keys_description_speaks_of_a_command() {
    for lang in [Lang::En, Lang::Ru] {
        let starters = starter::choices().map(|kind| starter::starter(kind, starter::Syntax::Yaml, kind, 0, lang));
        for text in starters.chain([super::schema::schema(lang).to_string()]) {
            let commands = ["check", "find", "solve", "grade", "export", "new", "preview", "--"];
            assert_eq!(commands.iter().find(|command| text.contains(&format!("fewest {command}"))), None);
        }
    }
}

#[test]
fn two_lessons_from_one_starter_have_different_ids() {
    let mut workbench = workbench();
    let [one, other] = [1, 2].map(|chance| {
        let order = json!({"choice": {"starter": {"extension": "yaml"}}, "chance": chance});
        let listing = ask(&mut workbench, json!({"begin": order}), &[]).unwrap();
        ask(&mut workbench, json!({"arrange": listing}), &[]).unwrap();
        workbench.course.load().course.lessons[0].id.clone()
    });
    assert_ne!(one, other);
}

#[test]
fn a_remedy_that_names_a_flag_is_reworded_only_in_the_workbench() {
    let large = b"steps:\n- tower: {discs: 12}\n";
    let mut workbench = workbench();
    open(&mut workbench, &[("a.yaml", large)]).unwrap();
    let findings = ask(&mut workbench, json!("check"), &[]).unwrap()["findings"].to_string();
    assert!(findings.contains("Make it smaller.") && !findings.contains("--"), "{findings}");
    let problems = crate::lessons::lesson::check(&workbench.course.load(), &workbench.solutions);
    assert!(problems.iter().any(|problem| problem.message.say_in_full(Lang::En).contains("--max-positions")));
}

#[test]
fn what_is_saved_opens_as_it_was() {
    let [lesson, picture] = [("a.yaml", LESSON), ("b.png", b"\x89PNG")];
    for files in [&[lesson][..], &[lesson, picture], &[lesson, ("c.md", b"# C"), picture]] {
        let mut workbench = workbench();
        open(&mut workbench, files).unwrap();
        let before = workbench.course.clone();
        let name = ask(&mut workbench, json!("save"), &[]).unwrap()["name"].take();
        let saved = workbench.take_output();
        open(&mut workbench, &[(name.as_str().unwrap(), &saved)]).unwrap();
        assert_eq!(workbench.course, before);
    }
}

#[test]
fn a_zip_gives_only_its_course() {
    let junk = ["__MACOSX/term/._a.yaml", "term/.git/b.md", "../outside.yaml", "/root.yaml", "term/README.md"];
    let files: Vec<(&str, &[u8])> = junk.into_iter().chain(["term\\a.yaml"]).map(|path| (path, LESSON)).collect();
    let listing = open(&mut workbench(), &[("x.zip", &zip(&files))]);
    assert_eq!(listing, Ok(json!({"name": "term", "lesson": null, "paths": ["a.yaml"]})));
}

#[test]
fn what_is_no_course_is_refused_with_the_reason() {
    let names: Vec<String> = (0..=2_000).map(|number| format!("{number}.png")).collect();
    let crowd: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &[][..])).collect();
    for (name, bytes, reason) in [
        ("a.zip", b"PK".to_vec(), "damaged"),
        ("a.zip", zip(&[("a.png", b"")]), "no lesson"),
        ("a.zip", zip(&crowd), "too much"),
        ("a.yaml", b"title: \xc1".to_vec(), "a.yaml is not saved as UTF-8"),
        ("a.docx", zip(&[("word/document.xml", b"")]), "not plain text"),
    ] {
        let refusal = open(&mut workbench(), &[(name, &bytes)]).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn what_check_refuses_is_not_exported() {
    let mut workbench = workbench();
    open(&mut workbench, &[("a.yaml", &[LESSON, b"  expect: 3\n"].concat())]).unwrap();
    let order = json!({"export": {"isPackage": false, "lang": "", "script": "", "style": "", "words": ""}});
    assert!(ask(&mut workbench, order, &[]).unwrap_err().contains("a.yaml, on line 5"));
    assert!(workbench.take_output().is_empty());
}
