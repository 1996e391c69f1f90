//! `fewest workbench`, as far as it can be seen without a browser. `web/tests` has the rest.

use std::collections::BTreeMap;

use crate::support::{Machine, project};

#[test]
fn the_page_is_at_most_5_mb_and_the_same_each_time() {
    let machine = Machine::new();
    for out in ["workbench.html", "AGAIN.HTM"] {
        machine.run(&["workbench", "--out", out]).exits(0);
    }
    let page = machine.read("workbench.html");
    assert!(page.len() <= 5_000_000, "{} bytes", page.len());
    assert!(page == machine.read("AGAIN.HTM"));
    assert!(page.contains("default-src 'none'"));
}

#[test]
fn only_a_web_page_is_written() {
    let machine = Machine::new();
    machine.write("words.yaml", "steps: [{text: Words}]");
    assert!(machine.run(&["workbench", "--out", "words.yaml"]).exits(2).err.contains(".html"));
    assert_eq!(machine.read("words.yaml"), "steps: [{text: Words}]");
    assert!(machine.run(&["workbench"]).exits(2).err.contains("--out"));
}

/// The code that no page is built from.
const NOT_IN_A_PAGE: [&str; 8] = [
    "cli",
    "faces/terminal",
    "faces/line",
    "faces/join",
    "faces/live",
    "faces/files",
    "student/storage",
    "lessons/lesson/disk.rs",
];
const COMMAND_LINE: [&str; 12] = [
    "`fewest",
    "command line",
    "командной строк",
    "командную строк",
    "Update fewest",
    "Обновите fewest",
    "FEWEST_",
    "`check`",
    "`grade`",
    "`solve`",
    "`export`",
    "`new`",
];

/// Each file in a folder of the project, by its path there.
fn sources(folder: &str) -> Vec<(String, String)> {
    let root = project(folder);
    let files = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
    let name = |path: &std::path::Path| path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
    files.map(|file| (name(file.path()), std::fs::read_to_string(file.path()).unwrap())).collect()
}

/// The text and the remedy of each key.
fn messages(catalogue: &str) -> BTreeMap<String, (String, String)> {
    let mut entries: Vec<String> = Vec::new();
    for line in catalogue.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match entries.last_mut() {
            Some(entry) if line.starts_with([' ', '}']) => *entry += line,
            _ => entries.push(line.to_owned()),
        }
    }
    let parts = |entry: &String| {
        let (key, rest) = entry.split_once(" =").unwrap();
        let (text, remedy) = rest.split_once(".remedy =").unwrap_or((rest, ""));
        (key.to_owned(), (text.trim().to_owned(), remedy.to_owned()))
    };
    entries.iter().map(parts).collect()
}

fn speaks_of_the_command_line(text: &str) -> bool {
    let is_flag = |rest: &str| rest.starts_with(|letter: char| letter.is_ascii_lowercase());
    text.split("--").skip(1).any(is_flag) || COMMAND_LINE.iter().any(|words| text.contains(words))
}

#[test]
fn no_message_that_the_workbench_can_show_speaks_of_the_command_line() {
    let in_a_page = |(path, _): &(String, String)| !NOT_IN_A_PAGE.iter().any(|start| path.starts_with(start));
    let code: String = sources("src").into_iter().filter(in_a_page).map(|(_, code)| code).collect();
    let mut reworded_keys = Vec::new();
    for lang in ["en", "ru"] {
        let all: Vec<String> = sources(&format!("locales/{lang}")).into_iter().map(|(_, text)| text).collect();
        let mut shown = messages(&all.join("\n"));
        shown.retain(|key, _| code.contains(&format!("\"{key}\"")));
        assert!(shown.len() > 1000, "{} messages", shown.len());
        let reworded = messages(&std::fs::read_to_string(project(&format!("locales/workbench/{lang}.ftl"))).unwrap());
        reworded_keys.push(reworded.keys().cloned().collect::<Vec<_>>());
        for (key, (text, remedy)) in reworded {
            let usual = shown.get_mut(&key).unwrap_or_else(|| panic!("{key} is reworded, and never shown"));
            let whole = format!("{}{}", usual.0, usual.1);
            for variable in format!("{text}{remedy}").split('$').skip(1).filter_map(|rest| rest.split(' ').next()) {
                assert!(whole.contains(&format!("${variable} ")), "{key} is given no {variable}");
            }
            *usual = (if text.is_empty() { usual.0.clone() } else { text }, remedy);
        }
        shown.retain(|_, (text, remedy)| speaks_of_the_command_line(text) || speaks_of_the_command_line(remedy));
        assert!(shown.is_empty(), "Reword these in locales/workbench/{lang}.ftl: {shown:#?}");
    }
    assert_eq!(reworded_keys[0], reworded_keys[1]);
}

#[test]
fn its_styles_do_without_has_which_firefox_113_lacks() {
    for (name, style) in sources("web/style/workbench") {
        assert!(!style.contains(":has("), "{name}");
    }
}
