//! Work on a lesson that has changed since, and answers that the teacher has to read.

use serde_json::json;

use super::school::*;
use super::workbook::edit;
use super::*;

const TIMES: &str = "title: Week 1\nid: times\nsteps:\n\
    - {id: q, text: What is six tiems seven?, question: {answer: 43}}\n\
    - {id: r, text: What is two and two?, question: {answer: 4}}\n\
    - {id: why, text: How did you find it?, question: {open: yes, explain: By counting.}}\n";
pub const FILL: &str = "--from in --class class.txt --fill up.csv --column Mark";

/// A teacher with a lesson in `file`, on which each student has typed their lines, parted by `|`.
pub fn after(file: &str, lesson: &str, students: &[(&str, &str)]) -> Machine {
    let teacher = teacher(&[(".keep", "")], "Name,Mark\nAnn,old\nBo,old\n");
    teacher.write(file, lesson);
    for (student, lines) in students {
        go_on(&teacher, file, student, lines);
    }
    teacher
}

fn go_on(teacher: &Machine, file: &str, student: &str, lines: &str) {
    teacher.type_into(&[file, "--student", student, "--step", "1"], &lines.replace('|', "\n")).exits(0);
    teacher.run(&["hand-in", file, "--student", student, "--out", "in"]).exits(0);
}

pub fn cells_after(teacher: &Machine, flags: &str) -> Vec<String> {
    mark(teacher, format!("{FILL} {flags}").trim()).exits(0);
    csv_cells(&teacher.read("up.csv"))[1..].iter().map(|row| row[1].clone()).collect()
}

/// Changes Ann's events on one step.
fn rewrite(teacher: &Machine, step: &str, change: impl Fn(&mut Vec<Value>)) {
    let mut file: Value = serde_json::from_str(&teacher.read("in/Ann.json")).unwrap();
    let work = file["work"].as_array_mut().unwrap().iter_mut().find(|work| work["step"] == step).unwrap();
    change(work["events"].as_array_mut().unwrap());
    teacher.write("in/Ann.json", file.to_string());
}

#[test]
fn a_draft_holds_no_total_and_goes_with_its_step_when_that_is_called_the_same() {
    let teacher = after(QUIZ, TIMES, &[("Ann", "43|next|4|next|I began")]);
    rewrite(&teacher, "why", |events| {
        *events = vec![json!({"id": events[0]["id"], "at": events[0]["at"], "do": "draft", "draft": "I began"})];
    });
    teacher.write(QUIZ, TIMES.replace("How did you find it?", "Say what your method was."));
    assert_eq!(cells_after(&teacher, ""), ["2", "old"]);
    mark(&teacher, "--from in --same why --html report.html").exits(0);
    assert_has(&teacher.read("report.html"), &["I began"]);
}

fn mended() -> String {
    TIMES.replace("tiems", "times").replace("43", "42")
}

#[test]
fn work_on_a_changed_question_is_shown_and_holds_the_cell_until_it_is_called_the_same() {
    let teacher = after(QUIZ, TIMES, &[("Ann", "42|next|4"), ("Bo", "next|4")]);
    teacher.write(QUIZ, mended());
    let ran = mark(&teacher, &format!("{FILL} --html report.html")).exits(0);
    let last = "times/q has changed since it was done, so this work on it is not counted: Ann. If it is still the same task, add --same times/q";
    assert_eq!(ran.err.lines().last(), Some(last));
    assert_has(
        &teacher.read("report.html"),
        &["The question was: &quot;What is six tiems seven?&quot; The answer: &quot;42"],
    );
    assert_eq!(column(&marked_json(&teacher, "--from in"), "held"), json!([true, false]));
    assert_eq!(cells_after(&teacher, "--csv marks.csv"), ["old", "1"]);
    assert_has(&teacher.read("marks.csv"), &["optimal,unsolved,,3,,no\r\nBo,", "optimal,unsolved,1,3,,no\r\n"]);
    for same in ["q", "times/q", "times"] {
        assert_eq!(cells_after(&teacher, &format!("--same {same}")), ["2", "1"]);
    }
    assert_has(&mark(&teacher, "--from in --same nothing").exits(2).err, &["nothing"]);
}

#[test]
fn the_cell_is_filled_once_the_step_is_redone_or_typed_over() {
    let teacher = after(QUIZ, TIMES, &[("Ann", "42|next|4"), ("Bo", "42|next|4")]);
    teacher.write(QUIZ, mended());
    go_on(&teacher, QUIZ, "Ann", "42");
    assert_eq!(cells_after(&teacher, "--xlsx m.xlsx"), ["2", "old"]);
    assert_eq!(cells_after(&teacher, "--marked m.xlsx"), ["2", "old"]);
    edit(&teacher, "m.xlsx", &[("Marks", "G4", "0")]);
    for _ in 0..2 {
        assert_eq!(cells_after(&teacher, "--marked m.xlsx --xlsx m.xlsx"), ["2", "1"]);
    }
}

#[test]
fn a_removed_or_worthless_step_holds_up_nothing() {
    let teacher = after(QUIZ, TIMES, &[("Ann", "42|next|4"), ("Cy", "42|next|4|next|So.")]);
    let removed: String = TIMES.split_inclusive('\n').filter(|line| !line.contains("id: q")).collect();
    for lesson in [removed, mended().replace("id: q,", "id: q, points: 0,")] {
        teacher.write(QUIZ, lesson);
        assert_eq!(cells_after(&teacher, ""), ["1", "old"]);
        assert_lacks(&mark(&teacher, FILL).err, &["--same"]);
    }
}

#[test]
fn last_weeks_work_and_points_stay_with_last_week_unless_it_is_the_same_lesson() {
    let teacher = after("week-1.yaml", TIMES, &[("Ann", "next|4|next|I guessed")]);
    teacher.run(&["grade", "week-1.yaml", "--from", "in", "--xlsx", "m.xlsx"]).exits(0);
    edit(&teacher, "m.xlsx", &[("Open answers", "D2", "1")]);
    teacher.write(QUIZ, TIMES.replace("Week 1", "Week 2"));
    let refused = mark(&teacher, "--from in --json").exits(1);
    assert_eq!(refused.json()["students"], json!([]));
    assert_has(&refused.err, &[r#"1 file is work on "Week 1""#, "add --same times"]);
    assert_eq!(cells_after(&teacher, "--same times --marked m.xlsx"), ["2", "old"]);

    std::fs::remove_file(teacher.path("in/Ann.json")).unwrap();
    go_on(&teacher, QUIZ, "Ann", "next|next|I guessed");
    let graded = marked_json(&teacher, "--from in --marked m.xlsx");
    assert_eq!((column(&graded, "points"), column(&graded, "waiting")), (json!([0]), json!([1])));
}

#[test]
fn a_renamed_lesson_of_a_course_holds_the_cell_too() {
    let teacher = after("course/a.yaml", TIMES, &[]);
    teacher.write("course/z.yaml", "id: other\nsteps: [{id: s, text: One?, question: {answer: 1}}]");
    teacher.type_into(&["course", "--student", "Ann", "--step", "times/r"], "4").exits(0);
    teacher.type_into(&["course", "--student", "Ann", "--step", "other/s"], "1").exits(0);
    teacher.run(&["hand-in", "course", "--student", "Ann", "--out", "in"]).exits(0);
    std::fs::remove_file(teacher.path("course/a.yaml")).unwrap();
    teacher.write("course/b.yaml", TIMES.replace("Week 1", "Sums"));
    let grade =
        |flags: &str| teacher.run(&format!("grade course {FILL}{flags}").split(' ').collect::<Vec<_>>()).exits(0);
    assert_has(&grade("").err, &[r#"Work on "Week 1" is not counted as work on times: Ann."#, "--same times"]);
    assert_has(&teacher.read("up.csv"), &["Ann,old"]);
    grade(" --same times");
    assert_has(&teacher.read("up.csv"), &["Ann,2"]);
}

#[test]
fn the_answer_from_before_the_model_is_marked_and_keeps_its_points() {
    let teacher = after(QUIZ, TIMES, &[("Ann", "next|next|No idea")]);
    mark(&teacher, "--from in --xlsx m.xlsx").exits(0);
    edit(&teacher, "m.xlsx", &[("Open answers", "D2", "0.25")]);
    go_on(&teacher, QUIZ, "Ann", "next|next|By counting up");
    let graded = marked_json(&teacher, "--from in --marked m.xlsx --xlsx m.xlsx --html report.html");
    let why = step(&graded["students"][0], "why");
    assert_eq!(json!([why["answer"], why["after_model"], why["points"]]), json!(["No idea", "By counting up", 0.25]));
    assert_has(
        &teacher.read("report.html"),
        &["<q>No idea</q>", "After seeing the model answer: &quot;By counting up"],
    );
    assert_has(&lines(&bytes(&teacher, "m.xlsx"), "Open answers")[1], &["'No idea\n[After seeing", "up\"]'|0.25|"]);
}

#[test]
fn in_work_that_doesnt_record_the_model_points_stay_with_their_answer_too() {
    let teacher = after(QUIZ, TIMES, &[("Ann", "next|next|No idea")]);
    rewrite(&teacher, "why", |events| events.retain(|event| event["do"] == "answer"));
    mark(&teacher, "--from in --xlsx m.xlsx").exits(0);
    edit(&teacher, "m.xlsx", &[("Open answers", "D2", "0.25")]);
    rewrite(&teacher, "why", |events| {
        let at = events[0]["at"].as_i64().unwrap() + 5;
        events.push(json!({"id": "1.1", "at": at, "do": "answer", "answer": "By counting up"}));
    });
    let shown = |flags: &str| {
        let why = step(&marked_json(&teacher, flags)["students"][0], "why").clone();
        json!([why["before_model"], why["answer"], why["after_model"], why["points"]])
    };
    assert_eq!(shown("--from in"), json!(["No idea", "By counting up", null, null]));
    for _ in 0..2 {
        assert_eq!(shown("--from in --marked m.xlsx --xlsx m.xlsx"), json!([null, "No idea", "By counting up", 0.25]));
    }
}

#[test]
fn a_draft_is_shown_as_one_and_waits_for_nobody() {
    let teacher = after(QUIZ, TIMES, &[("Ann", "next|next|x")]);
    rewrite(&teacher, "why", |events| {
        *events = vec![json!({"id": events[0]["id"], "at": events[0]["at"], "do": "draft", "draft": "Half of\nit"})];
    });
    let ann = &marked_json(&teacher, "--from in --xlsx m.xlsx --html report.html")["students"][0];
    let why = step(ann, "why");
    let shown = json!([why["result"], why["answer"], why["draft"], why["points"], ann["waiting"]]);
    assert_eq!(shown, json!(["unsolved", null, "Half of\nit", 0, 0]));
    assert_has(&teacher.read("report.html"), &["<q>Half of\nit</q><small>A draft"]);
    assert_has(&lines(&bytes(&teacher, "m.xlsx"), "Open answers")[1], &["Half of\nit\n[A draft"]);
}

#[test]
fn a_tests_answer_that_cannot_be_read_is_marked_like_an_open_one() {
    let teacher = teacher(&[("a.json", &sat("Ann", "next|4").replace(r#""answer":"4""#, r#""answer":"2+2""#))], "");
    assert_eq!(column(&marked_json(&teacher, "--from in --xlsx m.xlsx"), "waiting"), json!([1]));
    assert_has(
        &lines(&bytes(&teacher, "m.xlsx"), "Open answers")[1],
        &["'2+2\n[It could not be marked by the key, which is: 4]'"],
    );
    edit(&teacher, "m.xlsx", &[("Open answers", "D2", "1")]);
    assert_eq!(column(&marked_json(&teacher, "--from in --marked m.xlsx --returns back"), "points"), json!([1]));
    assert_lacks(&teacher.read("back/Ann.html"), &["which is: 4"]);
}

#[test]
fn a_clock_that_was_once_ahead_makes_no_later_work_late() {
    // Far enough ahead never to come true.
    const AHEAD: i64 = MORNING + 100 * 365 * 24 * HOUR;
    let teacher = after(QUIZ, TIMES, &[("Ann", "43|next|4")]);
    let stamp = |step: &str, at: i64, clock: Option<i64>| {
        rewrite(&teacher, step, |events| (events[0]["at"], events[0]["clock"]) = (json!(at), json!(clock)));
    };
    let graded = || {
        let graded = marked_json(&teacher, "--from in --due 2026-03-01");
        json!([graded["students"][0]["points"], graded["late"], warnings(&graded)])
    };
    stamp("q", AHEAD, None);
    stamp("r", AHEAD + 1, Some(MORNING));
    assert_eq!(graded(), json!([2, [], []]));
    assert_eq!(marked_json(&teacher, "--from in")["students"][0]["last_work"], "2026-03-01T10:00:00Z");
    stamp("r", AHEAD + 1, None);
    assert_eq!(graded(), json!([2, [], [r#"wrong-clock ["Ann"]"#]]));
    stamp("q", MORNING + 48 * HOUR, None);
    assert_eq!(graded(), json!([0, ["Ann"], []]));
    let unknown =
        teacher.command(&["grade", QUIZ, "--from", "in", "--due", "2026-03-01"]).env("TZ", "Europe/Lodnon").output();
    assert_has(&String::from_utf8_lossy(&unknown.unwrap().stderr), &["Europe/Lodnon"]);
}
