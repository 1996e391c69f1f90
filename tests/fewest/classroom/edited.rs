//! Only legal moves on the student's own puzzle earn anything, whatever is done to the file.

use serde_json::json;

use super::*;

/// Ann's hand-in on the step `eight`, with these actions in place of her own, each in that sitting.
fn forged(actions: impl IntoIterator<Item = (usize, Value)>) -> String {
    let mut file: Value = serde_json::from_str(&work_of("Ann", "eight", "1-2")).unwrap();
    let stamp = |(number, (sitting, mut action)): (usize, (usize, Value))| {
        (action["id"], action["at"]) = (json!(format!("{sitting:x}.{number}")), json!(number));
        action
    };
    file["work"][0]["events"] = actions.into_iter().enumerate().map(stamp).collect();
    file.to_string()
}

fn moves(line: &str) -> impl Iterator<Item = (usize, Value)> {
    line.split_whitespace().map(|text| (1, json!({"do": "move", "move": text})))
}

fn graded(file: &str) -> Value {
    grade(&teacher_with(&[("a.json", file)]))["students"][0].clone()
}

#[test]
fn an_illegal_move_spoils_its_attempt_and_no_other() {
    let spoilt = || moves("1-1").chain(moves(BEST_EIGHT));
    let ann = graded(&forged(spoilt()));
    assert_eq!(step(&ann, "eight")["result"], "unsolved");
    assert_eq!(each(&ann["not_counted"], "code"), ["illegal-move"]);

    let ann = graded(&forged(spoilt().chain([(1, json!({"do": "restart"}))]).chain(moves(LONG_EIGHT))));
    assert_eq!(step(&ann, "eight")["used"], 8);
    assert_eq!(each(&ann["not_counted"], "code"), ["illegal-move"]);
}

#[test]
fn resuming_cannot_skip_moves() {
    let ann = graded(&forged([(1, json!({"do": "resume", "moves": ["2-3"]}))].into_iter().chain(moves("3-1"))));
    assert_eq!(step(&ann, "eight")["result"], "unsolved");
    assert_eq!(each(&ann["not_counted"], "move"), ["2-3"]);
}

#[test]
fn another_students_variant_is_a_warning_and_the_marks_stand() {
    let teacher = computer();
    let variant = |name: &str| {
        teacher.run(&["solve", LESSON, "--step", "own", "--student", name, "--json"]).json()["steps"][0]["variant"]
            .clone()
    };
    let other = ["Bo", "Cy", "Di", "Ed", "Flo"].into_iter().find(|name| variant(name) != variant("Ann")).unwrap();
    let anns = work_of("Ann", "own", "22");
    teacher.write("in/a.json", &anns);
    teacher.write("in/b.json", anns.replace("Ann", other));
    let graded = grade(&teacher);
    for student in graded["students"].as_array().unwrap() {
        assert_eq!((&step(student, "own")["result"], &student["not_counted"]), (&json!("optimal"), &json!([])));
    }
    assert_eq!(super::school::warnings(&graded)[1..], [format!(r#"other-variant ["{other}"]"#)]);
    assert_has(&teacher.run(&["grade", LESSON, "--from", "in"]).out, &["another student's variant"]);
    assert_has(&class_page(&teacher), &["another student's variant"]);
}

#[test]
fn changed_rules_earn_nothing_but_changed_words_do_no_harm() {
    let work = work_of("Ann", "four", &format!("{BEST_FOUR} next {BEST_EIGHT} next impossible"));
    let teacher = teacher_with(&[("a.json", &work)]);
    let changed = HOMEWORK.replace("Four litres", "Share it").replace("[4, 4, 0]", "[6, 2, 0]");
    teacher.write(LESSON, changed.replace("id: odd", "id: new").replace("goal: 3", "goal: 5"));
    let ann = &grade(&teacher)["students"][0];
    assert_eq!(each(&ann["steps"], "result")[..3], ["optimal", "unsolved", "unsolved"]);
    assert_eq!(each(&ann["not_counted"], "id"), ["eight", "odd"]);
    assert_eq!(each(&ann["not_counted"], "code"), ["changed-rules"; 2]);
    assert_has(&teacher.run(&["grade", LESSON, "--from", "in"]).out, &["Ann, homework/eight: The step has changed"]);
    assert_has(
        &teacher.run(&["grade", LESSON, "--from", "in"]).err,
        &["homework/odd seems to have become homework/new"],
    );
    let gone = teacher.run(&["grade", LESSON, "--from", "in", "--same", "odd="]).exits(0);
    assert_has(&gone.out, &["Ann, homework/odd: The lesson no longer has this step"]);
}

#[test]
fn extreme_numbers_and_texts_are_harmless() {
    let long = "\x1b[2J".repeat(50_000);
    let undo = (1, json!({"do": "undo", "moves": u64::MAX}));
    let work = forged([undo].into_iter().chain(moves(BEST_EIGHT)).chain([(2, json!({"do": "move", "move": long}))]));
    let answer = work_of("Ann", "why", "Because").replace(r#""Because""#, &json!(long).to_string());
    let teacher = teacher_with(&[("a.json", &work), ("b.json", &answer)]);
    let ann = &grade(&teacher)["students"][0];
    assert_eq!(step(ann, "eight")["result"], "optimal");
    assert_eq!(step(ann, "why")["answer"].as_str().unwrap().chars().count(), 4_000);
    let (table, page) = (teacher.run(&["grade", LESSON, "--from", "in"]).out, class_page(&teacher));
    assert!(table.len() < 2_000 && page.len() < 30_000, "{} and {}", table.len(), page.len());
    assert_lacks(&(table + &page), &["\x1b"]);
}

/// Replayed naively, this copies the long line once for each of its finishes and sittings.
#[test]
fn a_long_line_finished_and_resumed_again_and_again_is_graded() {
    const TIMES: usize = 10_000;
    let circle = "1-2 2-1 ".repeat(2 * TIMES);
    let shorten = |_| [(1, json!({"do": "undo", "moves": 9}))].into_iter().chain(moves(BEST_EIGHT));
    let resume = |sitting| (sitting, json!({"do": "resume", "moves": ["1-2"]}));
    let actions = moves(&circle)
        .chain(moves(BEST_EIGHT))
        .chain((0..TIMES / 2).flat_map(shorten))
        .chain([(1, json!({"do": "undo", "moves": 3 * TIMES + 6}))])
        .chain((2..TIMES).map(resume));
    assert_eq!(step(&graded(&forged(actions)), "eight")["result"], "solved");
}

#[test]
fn one_student_has_only_so_many_events() {
    let half = |sitting| forged([(sitting, json!({"do": "resume", "moves": vec![""; 300_000]}))]);
    let graded = grade(&teacher_with(&[("a.json", &half(1)), ("b.json", &half(2))]));
    assert_eq!(graded["students"][0]["files"], json!(["a.json"]));
    assert_has(each(&graded["rejected"], "reason")[0], &["the limit for one student is 500000"]);
}
