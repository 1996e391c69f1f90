//! The lesson's schema for the forms and the editor's completions, with its words in the teacher's language.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::base::text::Lang;
use crate::lessons::lesson;

/// Keyed by the English, so that a description that changes is seen to need translating again.
fn russian() -> BTreeMap<String, String> {
    serde_json::from_str(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/schema.ru.json")))
        .expect("the built-in translations are JSON")
}

pub(super) fn schema(lang: Lang) -> Value {
    let mut schema = lesson::schema();
    if lang == Lang::Ru {
        let russian = russian();
        for description in phrases(&mut schema) {
            if let Some(translated) = russian.get(description) {
                description.clone_from(translated);
            }
        }
    }
    schema
}

fn phrases(part: &mut Value) -> Vec<&mut String> {
    match part {
        Value::Array(items) => items.iter_mut().flat_map(phrases).collect(),
        Value::Object(entries) => {
            let mut found = Vec::new();
            for (key, value) in entries {
                match (key.as_str(), value) {
                    ("title" | "description" | "keyTitle" | "valueTitle", Value::String(text)) => found.push(text),
                    ("keyTitles" | "valueTitles", Value::Array(pairs)) => {
                        let titles = pairs.iter_mut().filter_map(|pair| pair.get_mut(1));
                        found.extend(
                            titles.filter_map(|it| if let Value::String(text) = it { Some(text) } else { None }),
                        );
                    }
                    (_, value) => found.extend(phrases(value)),
                }
            }
            found
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_description_has_its_russian_and_none_is_left_over() {
        let english: BTreeSet<String> = phrases(&mut schema(Lang::En)).into_iter().map(|it| it.clone()).collect();
        let translated: BTreeSet<String> = russian().into_keys().collect();
        assert_eq!(english.symmetric_difference(&translated).collect::<Vec<_>>(), Vec::<&String>::new());
        assert_eq!(schema(Lang::Ru)["definitions"]["tower"]["description"], "Ханойская башня.");
    }
}
