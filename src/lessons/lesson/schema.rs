//! The JSON Schema of a YAML lesson, with each kind's own part put in.

use serde_json::{Value, json};

use crate::puzzles::kinds;

pub(crate) fn schema() -> Value {
    let parse = |text: &str| serde_json::from_str::<Value>(text).expect("the built-in schemas are JSON");
    let mut schema = parse(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lesson.schema.json")));
    let definitions = &mut schema["definitions"];
    for kind in kinds::KINDS {
        let own = parse(kind.schema);
        for (name, definition) in own.as_object().into_iter().flatten() {
            definitions[name] = definition.clone();
            allow_family_names(&mut definitions[name]);
        }
        let (title, description) = (&own[kind.key]["title"], &own[kind.key]["description"]);
        let property = json!({"title": title, "description": description, "x-form": {"task": "puzzle"}, "allOf": [{"$ref": format!("#/definitions/{}", kind.key)}]});
        for part in ["step", "variant"] {
            definitions[part]["properties"][kind.key] = property.clone();
        }
    }
    let puzzles: Vec<&str> = kinds::keys().collect();
    allow_just_one(&mut definitions["step"], &[&puzzles[..], &["variants", "question"]].concat());
    allow_just_one(&mut definitions["variant"], &[&puzzles[..], &["question"]].concat());
    definitions["variant"]["anyOf"] = required(&[&puzzles[..], &["question", "<<"]].concat());
    // Only a game may go without a goal.
    let has_goal = json!({"anyOf": required(&["goal", "goals", "<<"])});
    definitions["step"]["if"] = json!({"anyOf": required(&["players", "<<"])});
    definitions["step"]["else"] = json!({"properties": {"number": has_goal, "grid": has_goal}});
    schema
}

/// Wherever a kind takes a number, it takes an expression in a family's name.
fn allow_family_names(part: &mut Value) {
    let is_number = part["type"].as_array().is_some_and(|types| types.contains(&json!("integer")));
    if let (true, Some(digits)) = (is_number, part["pattern"].as_str()) {
        part["pattern"] = format!("{digits}|[A-Za-zА-Яа-я]").into();
    }
    match part {
        Value::Object(parts) => parts.values_mut().for_each(allow_family_names),
        Value::Array(parts) => parts.iter_mut().for_each(allow_family_names),
        _ => {}
    }
}

fn allow_just_one(part: &mut Value, keys: &[&str]) {
    for later in 1..keys.len() {
        part["dependencies"][keys[later - 1]]["not"] = json!({"anyOf": required(&keys[later..])});
    }
}

fn required(keys: &[&str]) -> Value {
    keys.iter().map(|key| json!({"required": [key]})).collect()
}
