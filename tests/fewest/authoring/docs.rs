//! Runs every example in the pages for teachers.
//!
//! An example whose first line is `# NAME.yaml` is saved under that name, for the commands after it.
//! Any other is a lesson, or a step's keys, and must pass `check`. A `console` block must print just
//! what it shows, and each line of an `sh` block must succeed.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::{found, lesson};
use crate::support::{Machine, Ran, project};

pub fn examples(page: &str) -> Vec<(String, String)> {
    let (mut blocks, mut inside) = (Vec::new(), false);
    for event in Parser::new(page) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                blocks.push((language.to_string(), String::new()));
                inside = true;
            }
            Event::Text(text) if inside => blocks.last_mut().unwrap().1.push_str(&text),
            _ => inside = false,
        }
    }
    blocks
}

fn run(machine: &Machine, line: &str, lang: &str) -> Ran {
    let (command, target) = line.split_once(" > ").map_or((line, None), |(command, file)| (command, Some(file)));
    let words = command.strip_prefix("fewest ").unwrap().split(' ');
    let ran = machine.run(&words.chain(["--lang", lang]).collect::<Vec<_>>());
    if let Some(file) = target {
        machine.write(file, &ran.out);
    }
    ran
}

fn run_page(name: &str) {
    let (machine, lang) = (Machine::new(), if name.starts_with("docs/ru/") { "ru" } else { "en" });
    let examples = examples(&std::fs::read_to_string(project(name)).unwrap());
    assert!(!examples.is_empty(), "{name}");
    for (language, text) in examples {
        let file = text.lines().next().unwrap().strip_prefix("# ").filter(|file| file.ends_with(".yaml"));
        match (language.as_str(), file) {
            ("yaml", Some(file)) => machine.write(file, &text),
            ("yaml", None) if text.contains("steps:") => assert_eq!(found("a.yaml", &text), "", "{text}"),
            ("yaml", None) => assert_eq!(found("a.yaml", lesson(&[&text])), "", "{text}"),
            ("markdown", _) => assert_eq!(found("a.md", &text), "", "{text}"),
            ("sh", _) => text.lines().for_each(|line| _ = run(&machine, line, lang).exits(0)),
            ("console", _) => {
                let (command, expected) = text.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
                let out = run(&machine, command, lang).out.replace('\\', "/");
                assert_eq!(out.lines().map(str::trim_end).collect::<Vec<_>>(), expected.lines().collect::<Vec<_>>());
            }
            _ => panic!("{name} has an example that can't be run: {text}"),
        }
    }
}

#[test]
fn the_guide() {
    run_page("docs/teachers.md");
}

#[test]
fn the_guide_in_russian() {
    run_page("docs/ru/teachers.md");
}

#[test]
fn the_reference() {
    run_page("docs/format.md");
    for page in std::fs::read_dir(project("docs/format")).unwrap() {
        run_page(&format!("docs/format/{}", page.unwrap().file_name().display()));
    }
}
