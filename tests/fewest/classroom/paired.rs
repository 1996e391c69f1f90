//! Work on steps that have moved, been renamed or swapped their variants, as well as being reworded.

use serde_json::json;

use super::changed::{FILL, after, cells_after};
use super::school::*;
use super::workbook::edit;
use super::*;

/// Each step is its text and its key, and none has an id.
fn lesson(steps: &[(&str, &str)]) -> String {
    let step = |&(text, key): &(&str, &str)| match key {
        "" => format!("- {{text: {text}}}\n"),
        _ => format!("- {{text: {text}, question: {{answer: {key}}}}}\n"),
    };
    format!("title: T\nid: t\nsteps:\n{}", steps.iter().map(step).collect::<String>())
}

const SUMS: [(&str, &str); 2] = [("What is 3+4?", "7"), ("What is 4+4?", "8")];

fn changed(then: &str, students: &[(&str, &str)], now: &str) -> Machine {
    let teacher = after(QUIZ, then, students);
    teacher.write(QUIZ, now);
    teacher
}

fn told(teacher: &Machine, flags: &str) -> String {
    let ran = mark(teacher, format!("{FILL} {flags}").trim()).exits(0);
    unwrapped(&format!("{} {}", ran.out, ran.err))
}

#[test]
fn a_reworded_step_that_has_moved_holds_the_total_until_it_is_paired() {
    let now = lesson(&[("Read this first.", ""), SUMS[0], ("Work out 4+4.", "8")]);
    let teacher = changed(&lesson(&SUMS), &[("Ann", "7|next|8"), ("Bo", "7")], &now);
    assert_eq!(cells_after(&teacher, ""), ["old", "1"]);
    assert_has(&told(&teacher, ""), &[r#"t/2 seems to have become t/3 ("Work out 4+4.")"#, r#"add --same "t/2=t/3""#]);
    for idle in ["2", "2=2", "9=3"] {
        assert_eq!(cells_after(&teacher, &format!("--same {idle}")), ["old", "1"]);
        assert_has(&told(&teacher, &format!("--same {idle}")), &["changes nothing", "Not counted - Ann, t/2"]);
    }
    for same in ["t/2=t/3", "2=3", "3", "t"] {
        assert_eq!(cells_after(&teacher, &format!("--same {same}")), ["2", "1"], "{same}");
        let report = told(&teacher, &format!("--same {same}"));
        assert_has(&report, &[r#"was: "What is 4+4?" The answer: "8" It is marked as t/3 ("Work out 4+4.")."#]);
        assert_lacks(&report, &["changes nothing", "Not counted"]);
    }
    assert_eq!(cells_after(&teacher, "--same 2="), ["1", "1"]);
    for (bad, why) in
        [("2=1", "not a puzzle or a question"), ("2=3:4", "no such variant"), ("=3", "old name"), ("x", "x=NEW")]
    {
        assert_has(&mark(&teacher, &format!("--from in --same {bad}")).exits(2).err, &[why]);
    }
}

#[test]
fn an_open_question_with_a_new_id_can_be_marked_and_keeps_its_points() {
    let then = "id: t\nsteps: [{id: r, text: Why?, question: {open: yes}}]";
    let teacher = after(QUIZ, then, &[("Ann", "Because")]);
    mark(&teacher, "--from in --xlsx m.xlsx").exits(0);
    edit(&teacher, "m.xlsx", &[("Open answers", "D2", "0.5")]);
    teacher.write(QUIZ, then.replace("id: r", "id: why"));
    assert_eq!(cells_after(&teacher, ""), ["old", "old"]);
    assert_has(&told(&teacher, ""), &[r#"add --same "t/r=t/why""#]);
    assert_eq!(column(&marked_json(&teacher, "--from in --same r=why"), "waiting"), json!([1]));
    assert_eq!(cells_after(&teacher, "--same r=why --marked m.xlsx"), ["0.5", "old"]);
}

#[test]
fn swapped_steps_are_marked_as_what_they_were() {
    let now = lesson(&[("Work out 4+4.", "8"), ("Work out 3+4.", "7")]);
    let teacher = changed(&lesson(&SUMS), &[("Ann", "7|next|8"), ("Bo", "7")], &now);
    assert_has(&told(&teacher, ""), &[r#"--same "t/1=t/2""#, r#"--same "t/2=t/1""#]);
    assert_eq!(cells_after(&teacher, "--same 1 --same 2"), ["2", "1"]);
    assert_eq!(cells_after(&teacher, "--same 1"), ["old", "old"]);
}

#[test]
fn a_deleted_questions_answer_is_never_marked_against_the_next() {
    let teacher = changed(&lesson(&SUMS), &[("Ann", "8|next|8"), ("Bo", "8")], &lesson(&[("Work out 4+4.", "8")]));
    let report = told(&teacher, "");
    assert_has(&report, &[r#"--same "t/2=t/1""#, "what has become of t/1, so this work on it is not counted: Bo."]);
    assert_lacks(&report, &["--same t/1 ", "t/1=t/1"]);
    // Ann's work shows that the first step stood beside the one that is left.
    for same in ["1", "2=1"] {
        assert_eq!(cells_after(&teacher, &format!("--same {same}")), ["1", "0"]);
    }
}

#[test]
fn where_nothing_shows_which_step_it_was_only_a_pair_will_do() {
    let now = lesson(&[("Name the capital of Italy.", "Rome, Roma"), ("Name the capital of France.", "Paris")]);
    let teacher =
        changed(&lesson(&[("Its capital?", "Milan")]), &[("Ann", "Rome")], &now.replace("Rome, Roma", "Rome"));
    assert_has(&told(&teacher, ""), &[r#"could be: t/1 ("Name the capital of Italy."); t/2 ("#, r#"--same "t/1=…""#]);
    for (same, cell) in [("1", "old"), ("t", "old"), ("1=1", "1"), ("1=2", "0"), ("1=", "0")] {
        assert_eq!(cells_after(&teacher, &format!("--same {same}"))[0], cell, "{same}");
    }
}

#[test]
fn an_answer_is_marked_as_its_own_variant_or_not_at_all() {
    let varied = |id: &str, verb: &str, sums: &[u32]| {
        let variant = |n: &u32| format!("  - {{text: {verb} {n}+{n}, question: {{answer: {}}}}}\n", 2 * n);
        format!("id: t\nsteps:\n- id: {id}\n  variants:\n{}", sums.iter().map(variant).collect::<String>())
    };
    // Ann is dealt the first.
    let teacher = after(QUIZ, &varied("m", "What is", &[1, 2, 3]), &[("Ann", "2")]);
    assert_eq!(cells_after(&teacher, "")[0], "1");
    for (id, same) in [("m", "m"), ("mm", "m=mm")] {
        teacher.write(QUIZ, varied(id, "Work out", &[3, 2, 1]));
        assert_eq!(
            [cells_after(&teacher, "").remove(0), cells_after(&teacher, &format!("--same {same}")).remove(0)],
            ["old", "1"]
        );
        assert_has(&told(&teacher, &format!("--same {same}")), &[&format!(r#"marked as t/{id}:3 ("Work out 1+1")"#)]);
    }
    for left in [&[2, 3][..], &[2], &[4, 5, 6]] {
        teacher.write(QUIZ, varied("m", "What is", left));
        assert_has(&told(&teacher, "--same m"), &["changes nothing", "Nothing shows what has become of t/m:1"]);
        assert_eq!(cells_after(&teacher, "--same m")[0], "old");
        assert_eq!(cells_after(&teacher, "--same m:1=m:1")[0], "0");
    }
}

#[test]
fn a_change_that_is_taken_for_a_typo_is_shown() {
    let teacher =
        changed(&lesson(&[("Find the max.", "7")]), &[("Ann", "7"), ("Bo", "6")], &lesson(&[("Find the min.", "7")]));
    assert_eq!(cells_after(&teacher, ""), ["1", "0"]);
    assert_has(&told(&teacher, ""), &[r#"t/1 was "Find the max." and is now "Find the min."."#, "count: Ann; Bo."]);
    let reworded =
        json!([{"marked_as": "t/1", "was": null, "wording": "Find the max.", "wording_now": "Find the min."}]);
    assert_eq!(marked_json(&teacher, "--from in")["students"][0]["reworded"], reworded);
}
