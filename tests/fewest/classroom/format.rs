//! A hand-in of format 1 must be read in the same way by every release.

use serde_json::json;

use super::*;

const FIXTURE: &str = include_str!("../../fixtures/hand-in-1.json");

#[test]
fn format_1_gives_the_results_that_it_always_has() {
    let ann = &grade(&teacher_with(&[("a.json", FIXTURE)]))["students"][0];
    let columns = ["id", "result", "used", "optimal", "hints", "solutions_watched", "wrong_answers", "answer"];
    let rows: Vec<Value> =
        ann["steps"].as_array().unwrap().iter().map(|step| json!(columns.map(|key| &step[key]))).collect();
    let expected = [
        json!(["four", "assisted", 3, 3, 4, 1, 0, null]),
        json!(["eight", "solved", 7, 7, 0, 0, 1, null]),
        json!(["odd", "assisted", null, null, 1, 0, 0, null]),
        json!(["own", "optimal", 2, 2, 0, 0, 0, null]),
        json!(["how-many", "solved", null, null, 0, 0, 1, "7"]),
        json!(["why", "submitted", null, null, 0, 0, 0, "Потому что \"короче\" нельзя."]),
    ];
    assert_eq!(rows, expected);
    assert_eq!(ann["not_counted"], json!([]));
}

#[test]
fn work_of_format_1_is_handed_in_as_it_was_read() {
    let home = teacher_with(&[("a.json", FIXTURE)]);
    home.run(&["import", "in/a.json", LESSON]).exits(0);
    // Visits are read, but are of no use to a teacher.
    let kept: String = FIXTURE.split_inclusive('\n').filter(|line| !line.contains(r#""do":"visit""#)).collect();
    assert_eq!(hand_in(&home, "Ann"), kept.replace(r#""format": 1"#, r#""format": 3"#));
}
