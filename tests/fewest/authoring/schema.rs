//! `fewest schema`.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{changed, kinds, lesson, report};
use crate::support::{Machine, project, sample};

fn schema() -> Value {
    Machine::new().run(&["schema"]).exits(0).json()
}

fn faults(validator: &jsonschema::Validator, yaml: &str) -> Vec<String> {
    validator.iter_errors(&serde_yaml::from_str(yaml).unwrap()).map(|error| error.to_string()).collect()
}

#[test]
fn it_accepts_the_built_in_lessons_the_samples_and_the_starters() {
    let (machine, validator) = (Machine::new(), jsonschema::validator_for(&schema()).unwrap());
    for (lang, kind) in kinds().iter().flat_map(|kind| [("en", kind.as_str()), ("ru", kind)]) {
        machine.run(&["new", &format!("{lang}-{kind}.yaml"), "--kind", kind, "--lang", lang]).exits(0);
    }
    let folders = [
        project("lessons/en").into(),
        project("lessons/ru").into(),
        sample("clean").into(),
        sample("large").into(),
        machine.path(""),
    ];
    let files = folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let lessons: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|end| end == "yaml") && !file.ends_with("course.yaml"))
        .collect();
    assert!(lessons.len() >= 42);
    for file in lessons {
        assert_eq!(faults(&validator, &std::fs::read_to_string(&file).unwrap()), [""; 0], "{}", file.display());
    }
}

#[test]
fn it_accepts_lenient_forms_and_rejects_mistakes() {
    let validator = jsonschema::validator_for(&schema()).unwrap();
    for (from, to, is_sound) in [
        ("[8, 5, 3]", "8, 5, 3", true),
        ("[4, 4, 0]", "['4', any, 0]", true),
        ("expect: 7", "expect: '7'\n    help: Off\n    feedback: End", true),
        ("      - Which", "      Which", true),
        ("capacities: [8, 5, 3]", "<<: {capacities: [8, 5, 3]}", true),
        ("title", "titel", false),
        ("hints", "hint", false),
        ("goal:", "tpa: yes\n      goal:", false),
        ("      goal: [4, 4, 0]\n", "", false),
        ("expect: 7", "expect: seven", false),
        ("expect: 7", "tokens: {red: 1, blue: 1}", false),
    ] {
        assert_eq!(faults(&validator, &changed("jugs.yaml", from, to)).is_empty(), is_sound, "{to}");
    }
}

/// The program lists its keys when it meets one that is like none of them.
#[test]
fn it_describes_just_the_keys_that_the_program_reads() {
    let (machine, schema) = (Machine::new(), schema());
    let kinds = kinds();
    let inner =
        kinds.iter().filter(|&kind| kind != "variants").map(|kind| (kind.as_str(), format!("{kind}: {{qqqqq: 1}}")));
    let others =
        [("step", "qqqqq: 1"), ("variant", "variants: [qqqqq: 1]"), ("never", "rules: {pieces: a, never: [qqqqq: 1]}")];
    let parts = inner.chain(others.map(|(name, step)| (name, step.to_owned())));
    let parts = parts.map(|(name, step)| (&schema["definitions"][name], lesson(&[&step])));
    for (part, text) in parts.chain([(&schema, "qqqqq: 1".to_owned())]) {
        machine.write("a.yaml", &text);
        let problems = report(&machine, "a.yaml", "en");
        let listed =
            problems.iter().find_map(|problem| problem["message"].as_str()?.split_once("are: ")?.1.split('.').next());
        let mut keys = part["properties"].as_object().unwrap().clone();
        keys.remove("<<");
        assert_eq!(keys.keys().map(String::as_str).collect::<BTreeSet<_>>(), listed.unwrap().split(", ").collect());
        assert!(keys.values().all(|key| key["description"].is_string()), "{text}");
        // A form would otherwise call the field by its key.
        assert!(keys.values().all(|key| key["title"].is_string() || key["x-form"]["widget"] == "none"), "{text}");
        assert_eq!(part["additionalProperties"], false);
    }
}
