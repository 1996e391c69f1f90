//! The JSON Schema of a YAML lesson, with each kind's own part put in.

use serde_json::{Value, json};

use crate::kinds;

pub(crate) fn schema() -> Value {
    let parse = |text: &str| serde_json::from_str::<Value>(text).expect("the built-in schemas are JSON");
    let mut schema = parse(include_str!("../../assets/lesson.schema.json"));
    let definitions = &mut schema["definitions"];
    for kind in kinds::KINDS {
        let own = parse(kind.schema);
        for (name, definition) in own.as_object().into_iter().flatten() {
            definitions[name] = definition.clone();
        }
        let property = json!({"description": own[kind.key]["description"], "allOf": [{"$ref": format!("#/definitions/{}", kind.key)}]});
        for part in ["step", "variant"] {
            definitions[part]["properties"][kind.key] = property.clone();
        }
    }
    let puzzles: Vec<&str> = kinds::keys().collect();
    allow_just_one(&mut definitions["step"], &[&puzzles[..], &["variants", "question"]].concat());
    allow_just_one(&mut definitions["variant"], &puzzles);
    definitions["variant"]["anyOf"] = required(&[&puzzles[..], &["<<"]].concat());
    schema
}

fn allow_just_one(part: &mut Value, keys: &[&str]) {
    for later in 1..keys.len() {
        part["dependencies"][keys[later - 1]]["not"] = json!({"anyOf": required(&keys[later..])});
    }
}

fn required(keys: &[&str]) -> Value {
    keys.iter().map(|key| json!({"required": [key]})).collect()
}
