//! Students play and hand in, and the teacher grades.

use serde_json::json;

use super::*;

#[test]
fn three_students_hand_in_one_cheats_and_one_file_is_junk() {
    let school = computer();
    play(&school, "Ann", "four", &format!("{BEST_FOUR} next {BEST_EIGHT} next impossible next next 7 next Because."));
    play(&school, "Пётр", "four", &format!("solution {BEST_FOUR} next hint {LONG_EIGHT} next next next 8 7"));
    play(&school, "Cy", "four", &format!("{BEST_FOUR} next {BEST_EIGHT}"));
    std::fs::create_dir(school.path("in")).unwrap();
    for student in ["Ann", "Пётр", "Cy"] {
        school.run(&["hand-in", LESSON, "--student", student, "--out", "in"]).exits(0);
    }
    let tampered = school.read("in/Cy.json").replacen(r#""move":"3-1""#, r#""move":"3-3""#, 1);
    let teacher = teacher_with(&[
        ("Ann.json", &school.read("in/Ann.json")),
        ("Пётр_123/submission/work.json", &school.read("in/Пётр.json")),
        ("Cy.json", &tampered),
        ("notes.txt", "Remember the milk"),
    ]);

    let graded = grade(&teacher);
    assert_eq!(each(&graded["students"], "name"), ["Ann", "Cy", "Пётр"]);
    let [ann, cy, petr] = [0, 1, 2].map(|index| &graded["students"][index]);
    assert_eq!(each(&ann["steps"], "result"), ["optimal", "optimal", "optimal", "unsolved", "optimal", "submitted"]);
    assert_eq!(each(&petr["steps"], "result"), ["assisted", "solved", "unsolved", "unsolved", "solved", "unsolved"]);
    assert_eq!(ann["steps"], progress(&school, "Ann")["steps"]);
    assert_eq!(petr["steps"], progress(&school, "Пётр")["steps"]);
    assert_eq!(petr["files"], json!(["Пётр_123/submission/work.json"]));
    assert_eq!(each(&cy["steps"], "result")[..2], ["optimal", "unsolved"]);
    assert_eq!((each(&cy["not_counted"], "id"), each(&cy["not_counted"], "move")), (vec!["eight"], vec!["3-3"]));
    assert_eq!(graded["rejected"], json!([{"file": "notes.txt", "reason": "It is not a fewest hand-in."}]));

    let table = teacher.run(&["grade", LESSON, "--from", "in", "--csv", "marks.csv"]).exits(0);
    let rows = [
        "Student  1  2   3  4  5  6  Done  Best",
        "Ann      ★  ★   ★  ·  ★  ✎  5     4",
        "Cy       ★  ·!  ·  ·  ·  ·  1     1",
        "Пётр     +  ✓   ·  ·  ✓  ·  3     0",
    ];
    assert_has(&table.out, &[&rows.join("\n"), "To teach again\n- Eight litres: 2 of 3 had trouble.", "notes.txt"]);
    assert_has(&table.out, &["Cy, homework/eight: An illegal move (3-3)"]);
    assert_has(
        &teacher.read("marks.csv"),
        &["\r\nПётр,3,0,assisted,solved,unsolved,unsolved,solved,unsolved,1.25,6,,no\r\n"],
    );
    assert_has(&class_page(&teacher), &["An illegal move (3-3)", "<q>Because.</q>", "adds 1 pour", "notes.txt"]);
    assert!(!teacher.home().exists(), "grading keeps no progress");
}

#[test]
fn line_mode_hands_in_too() {
    let school = computer();
    play(&school, "../Ann", "four", &format!("{BEST_FOUR} hand-in"));
    let graded = grade(&teacher_with(&[("a.json", &school.read("___Ann.json"))]));
    assert_eq!(step(&graded["students"][0], "four")["result"], "optimal");
}

#[test]
fn a_students_files_are_merged_in_any_order() {
    let (first, second) = (work_of("Пётр Ильин", "four", BEST_FOUR), work_of("петр  ИЛЬИН", "eight", LONG_EIGHT));
    let graded = grade(&teacher_with(&[("a.json", &first), ("b.json", &second), ("c/copy.json", &first)]));
    assert_eq!(graded, grade(&teacher_with(&[("a.json", &second), ("b.json", &first), ("c/copy.json", &second)])));
    assert_eq!(each(&graded["students"], "name"), ["Пётр Ильин"]);
    assert_eq!(graded["students"][0]["files"], json!(["a.json", "b.json", "c/copy.json"]));
    assert_eq!(each(&graded["students"][0]["steps"], "result")[..2], ["optimal", "solved"]);
}

#[test]
fn a_hand_in_never_replaces_a_classmates_file_or_a_lesson() {
    let (school, anns) = (computer(), work_of("Ann", "four", BEST_FOUR));
    school.write("work.json", &anns);
    for out in ["work.json", LESSON] {
        school.run(&["hand-in", LESSON, "--student", "Bo", "--out", out]).exits(1);
    }
    assert_eq!((school.read("work.json"), school.read(LESSON)), (anns, HOMEWORK.to_owned()));
}

#[test]
fn handing_in_again_keeps_work_from_another_machine() {
    let school = teacher_with(&[("Ann.json", &work_of("Ann", "four", BEST_FOUR))]);
    play(&school, "Ann", "eight", BEST_EIGHT);
    school.run(&["hand-in", LESSON, "--student", "Ann", "--out", "in"]).exits(0);
    assert_eq!(each(&grade(&school)["students"][0]["steps"], "result")[..2], ["optimal", "optimal"]);
}
