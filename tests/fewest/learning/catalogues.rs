//! The catalogues agree with each other and with the code.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::project;

/// The variables of each `key` and `key.attribute`.
type Catalogue = BTreeMap<String, BTreeSet<String>>;

fn files(folder: &str) -> Vec<String> {
    let entries = walkdir::WalkDir::new(project(folder)).into_iter().map(Result::unwrap);
    entries
        .filter(|entry| entry.file_type().is_file())
        .map(|file| std::fs::read_to_string(file.path()).unwrap())
        .collect()
}

fn name_at(text: &str) -> &str {
    text.split(|character: char| !character.is_ascii_alphanumeric() && !"-_".contains(character)).next().unwrap()
}

fn catalogue(lang: &str) -> Catalogue {
    let (mut catalogue, mut key, mut entry) = (Catalogue::new(), String::new(), String::new());
    for line in files(&format!("locales/{lang}")).join("\n").lines().filter(|line| !line.starts_with('#')) {
        let defined = |text: &str| text.strip_prefix(name_at(text)).is_some_and(|rest| rest.starts_with(" ="));
        let attribute = line.trim_start().strip_prefix('.').filter(|rest| defined(rest));
        if attribute.is_some() || (!name_at(line).is_empty() && defined(line)) {
            if attribute.is_none() {
                key = name_at(line).to_owned();
            }
            entry = attribute.map_or(key.clone(), |attribute| format!("{key}.{}", name_at(attribute)));
            assert!(catalogue.insert(entry.clone(), BTreeSet::new()).is_none(), "{lang} has {entry} twice");
        }
        for placed in line.split('{').skip(1).filter_map(|rest| rest.trim_start().strip_prefix('$')) {
            catalogue.get_mut(&entry).unwrap().insert(name_at(placed).to_owned());
        }
    }
    catalogue
}

/// Each `t!` in a folder's code: its key, and the text of its arguments.
pub fn calls(folder: &str) -> Vec<(String, String)> {
    let mut calls = Vec::new();
    for source in files(folder) {
        let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for (at, _) in code.match_indices("t!(") {
            let is_longer_name = code[..at].ends_with(|character: char| character.is_alphanumeric());
            let Some(call) = code[at + 3..].trim_start().strip_prefix('"').filter(|_| !is_longer_name) else {
                continue;
            };
            let mut depth = 1;
            let arguments = call.chars().take_while(|character| {
                depth += i32::from(*character == '(') - i32::from(*character == ')');
                depth > 0
            });
            calls.push((name_at(call).to_owned(), arguments.collect()));
        }
    }
    calls
}

fn key_of(entry: &str) -> &str {
    entry.split('.').next().unwrap()
}

#[test]
fn english_and_russian_have_the_same_keys_attributes_and_variables() {
    let [mut english, russian] = ["en", "ru"].map(catalogue);
    // English has no plural form for a few.
    english.get_mut("unit-own").unwrap().insert("few".to_owned());
    let entries: BTreeSet<&String> = english.keys().chain(russian.keys()).collect();
    let differing: Vec<_> = entries.into_iter().filter(|&entry| english.get(entry) != russian.get(entry)).collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn every_message_in_the_code_exists_and_is_given_its_variables() {
    let catalogue = catalogue("ru");
    let mut missing = Vec::new();
    for (key, arguments) in calls("src") {
        let variables = catalogue.iter().filter(|(entry, _)| key_of(entry) == key).flat_map(|(_, names)| names);
        let lacking = variables.filter(|name| !arguments.contains(&format!("{name} =")));
        missing.extend(lacking.map(|name| format!("{key}: ${name}")));
        missing.extend((!catalogue.contains_key(&key)).then_some(key));
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_key_is_used() {
    let used: BTreeSet<String> = calls("src").into_iter().map(|(key, _)| key).collect();
    // The help for commands and options is looked up by name at run time.
    let is_unused = |entry: &String| !used.contains(key_of(entry)) && !entry.starts_with("help-");
    let unused: Vec<String> = catalogue("en").into_keys().filter(is_unused).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
