//! Which round a lesson belongs to, and which files belong to it.

use serde_json::{Value, json};

use super::teacher::{Teacher, hand_in};
use super::{ask, open, workbench, zip};

const STEPS: &str = "steps:
- {id: a, text: One?, question: {answer: 1}}
- {id: b, text: Two?, question: {answer: 2}}
- {id: c, text: Three?, question: {answer: 3}}
";

fn lesson(head: &str) -> String {
    format!("{head}\n{STEPS}")
}

fn round(files: &[(&str, &str)], known: &[Value]) -> Value {
    let mut workbench = workbench();
    open(&mut workbench, &files.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>()).unwrap();
    let found = ask(&mut workbench, json!({"round": known}), &[]).unwrap();
    json!(["lesson", found["id"], found["identity"]])
}

fn is_one_round(before: &[(&str, &str)], after: &[(&str, &str)]) -> bool {
    let first = round(before, &[]);
    round(after, std::slice::from_ref(&first))[1] == first[1]
}

#[test]
fn a_round_stays_with_its_lesson_and_goes_to_no_other() {
    let week_1 = lesson("id: hw\ntitle: Week 1");
    let other_steps = week_1.replace('?', " more?");
    for (file, text, is_same) in [
        ("w1.yaml", week_1.clone(), true),
        ("w1.yaml", other_steps.clone(), true),
        ("w1 (1).yaml", week_1.clone(), true),
        ("w1.yaml", week_1.replace("Week 1", "Week one").replace("One?", "Won?"), true),
        ("w2.yaml", week_1.replace("Week 1", "Week 2"), false),
        ("w1.yaml", other_steps.replace("Week 1", "Week 2"), false),
        ("w2.yaml", other_steps, false),
        ("w1.yaml", week_1.replace("hw", "other"), false),
    ] {
        assert_eq!(is_one_round(&[("w1.yaml", &week_1)], &[(file, &text)]), is_same, "{file}: {text}");
    }
}

#[test]
fn without_an_id_a_renamed_file_keeps_its_round_only_with_all_its_steps() {
    let plain = lesson("title: Sums");
    assert!(is_one_round(&[("a.yaml", &plain)], &[("a (1).yaml", &plain)]));
    assert!(is_one_round(&[("a.yaml", &plain)], &[("a.yaml", &format!("id: sums\n{plain}"))]));
    assert!(!is_one_round(&[("a.yaml", &plain)], &[("b.yaml", &plain.replace("One?", "Four?"))]));
}

#[test]
fn a_new_title_and_then_a_new_file_name_make_another_lesson() {
    let first = round(&[("w1.yaml", &lesson("id: hw\ntitle: Week 1"))], &[]);
    let week_2 = lesson("id: hw\ntitle: Week 2");
    let retitled = round(&[("w1.yaml", &week_2)], std::slice::from_ref(&first));
    assert_eq!(retitled, first);
    assert_ne!(round(&[("w2.yaml", &week_2)], &[retitled])[1], first[1]);
}

#[test]
fn a_course_that_gains_a_lesson_begins_a_fresh_round() {
    let [one, two, three] = ["id: a", "id: b", "id: c"].map(lesson);
    let term = [("1.yaml", &*one), ("2.yaml", &*two), ("3.yaml", &*three)];
    assert!(is_one_round(&term[..2], &term[..2]));
    assert!(!is_one_round(&term[..2], &term));
}

#[test]
fn a_stored_round_of_format_2_is_found_by_its_lesson_even_under_a_new_title() {
    let stored: Value = serde_json::from_str(include_str!(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/workbench-draft-2.json"
    )))
    .unwrap();
    let fact = stored["facts"].as_array().unwrap().iter().find(|fact| fact[0][0] == "rounds").unwrap();
    let known = json!([fact[0][1], fact[0][2], fact[1]]);
    let text = stored["drafts"][0]["files"][0][1]["text"].as_str().unwrap();
    for text in [text, &text.replace("Kept", "Held")] {
        assert_eq!(round(&[("kept.yaml", text)], std::slice::from_ref(&known)), known);
    }
}

#[test]
fn a_lesson_with_an_error_has_no_round() {
    assert_eq!(round(&[("a.yaml", "steps: [{question: {}}]")], &[])[1], "");
}

#[test]
fn a_lesson_claims_only_the_files_with_work_for_it() {
    let [week_1, week_2] = ["id: hw\ntitle: Week 1", "id: hw\ntitle: Week 2"].map(lesson);
    let [old, new] = [("w1.yaml", &*week_1), ("w2.yaml", &*week_2)];
    let zipped = zip(&[("cy.json", &hand_in(new, "Cy", 3, &["1"]))]);
    let files = vec![
        ("ann.json", hand_in(old, "Ann", 1, &["1"])),
        ("bo.json", hand_in(new, "Bo", 2, &["1"])),
        ("more.zip", zipped),
    ];
    let mut teacher = Teacher::new(new, files);
    teacher.lay_out();
    assert_eq!(teacher.ask(json!("claim")), json!(["bo.json", "more.zip"]));
    teacher.files.drain(..2);
    assert_eq!(teacher.grade()["claimed"], json!(["more.zip"]));
}
