//! The teacher edits a lesson after the work is in.

use super::*;
use crate::support::sample;

/// The results of work in the newest format and in format 1. The student's own machine must agree.
#[track_caller]
fn after_edit(before: &str, script: &str, after: &str) -> [String; 2] {
    let student = with_file("quiz.yaml", before);
    sit(&student, "quiz.yaml", "Ann", script);
    let work = hand_in(&student, "quiz.yaml", "Ann");
    let graded =
        [work.clone(), in_format_1(&work)].map(|work| results(&grade("quiz.yaml", after, &work)["students"][0]));
    student.write("quiz.yaml", after);
    assert_eq!(progress(&student, "quiz.yaml", "Ann"), graded[0].split(" !").next().unwrap());
    graded
}

#[track_caller]
fn edited(before: &[&str], script: &str, after: &[&str]) -> [String; 2] {
    after_edit(&lesson(before), script, &lesson(after))
}

fn files(name: &str) -> [String; 2] {
    ["before", "after"].map(|when| std::fs::read_to_string(sample(&format!("edited/{name}-{when}.yaml"))).unwrap())
}

const TWO: &str = "text: Is 2 even, question: {answer: yes, choices: [yes, no]}";
const FOUR: &str = "text: Is 4 even, question: {answer: yes, choices: [yes, no]}";
const PAGE: &str = "text: Welcome";

#[test]
fn a_corrected_key_marks_the_answers_afresh_under_their_own_questions() {
    let [before, after] = files("key");
    assert_eq!(after_edit(&before, "yes; next; no", &after), ["unsolved=yes unsolved=no"; 2]);
    assert_eq!(after_edit(&before, "no; next; yes", &after), ["optimal=no optimal=yes"; 2]);
}

#[test]
fn a_corrected_key_is_followed_by_its_text_where_there_is_no_id() {
    let [now, then] = edited(&["text: Q, question: {answer: 7}"], "8", &[PAGE, "text: Q, question: {answer: 8}"]);
    assert_eq!([now, then], ["optimal=8", "unsolved !changed-rules"]);
}

#[test]
fn a_widened_key_keeps_the_answers() {
    for id in ["id: pet, ", ""] {
        let before = format!("{id}text: Who, question: {{answer: goat}}");
        let after = format!("{id}text: Who, question: {{answer: [goat, nanny]}}");
        assert_eq!(edited(&[&before], "nanny", &[&after]), ["optimal=nanny"; 2], "{id}");
    }
}

#[test]
fn a_key_may_become_a_formula() {
    let after = "id: f, text: Q, question: {formula: 2n}";
    assert_eq!(edited(&["id: f, text: Q, question: {answer: n^2}"], "n + n", &[after]), ["optimal=n + n"; 2]);
}

#[test]
fn another_question_with_the_same_answer_earns_nothing() {
    let [old, new] = [format!("id: two, {TWO}"), format!("id: four, {FOUR}")];
    assert_eq!(edited(&[&old], "yes", &[&new]), ["unsolved !changed-rules"; 2]);
    assert_eq!(edited(&[TWO], "yes", &[&new])[0], "unsolved !changed-rules");
}

#[test]
fn a_new_text_and_a_new_answer_set_the_work_aside() {
    let [now, then] =
        edited(&["id: q, text: 3 + 4, question: {answer: 7}"], "7", &["id: q, text: 3 + 5, question: {answer: 8}"]);
    assert_eq!([now, then], ["unsolved !changed-rules", "unsolved=7"]);
}

#[test]
fn a_mended_typo_keeps_the_answer_if_the_key_is_the_same() {
    for id in ["id: q, ", ""] {
        let asking = |text: &str, key: u8| format!("{id}text: {text}, question: {{answer: {key}}}");
        let before = asking("What is six tiems 7", 42);
        let after = |text, key| edited(&[&before], "42", &[PAGE, &asking(text, key)])[0].clone();
        assert_eq!(after("What is six times 7", 42), "optimal=42");
        for (text, key) in [("What is six times 7", 43), ("What is six tiems 8", 42), ("What is six lots of 7", 42)] {
            assert_eq!(after(text, key), "unsolved !changed-rules", "{id}{text}");
        }
    }
}

#[test]
fn a_reworded_question_opens_blank_but_work_with_no_wording_keeps_its_result() {
    let [before, after] = [TWO, &TWO.replace("Is 2", "Is two")].map(|step| lesson(&[&format!("id: q, {step}")]));
    assert_eq!(after_edit(&before, "yes", &after), ["unsolved !changed-rules", "optimal=yes"]);
    let old = in_format_2(&work("quiz.yaml", &before, "yes"));
    assert_eq!(results(&grade("quiz.yaml", &after, &old)["students"][0]), "optimal=yes");
    let [before, after] =
        ["Why odd", "Why not a square"].map(|text| format!("id: q, text: {text}, question: {{open: yes}}"));
    assert_eq!(edited(&[&before], "Because", &[&after])[0], "unsolved !changed-rules");
}

#[test]
fn a_copy_of_last_weeks_file_opens_blank_but_a_new_title_or_name_alone_does_not() {
    let week = |title: &str| format!("id: homework\ntitle: {title}\n{}", lesson(&[JUGS]));
    let machine = with_file("week-1.yaml", week("Week 1"));
    sit(&machine, "week-1.yaml", "Ann", POURS);
    for (file, title, result) in [
        ("week-2.yaml", "Week 2", "unsolved"),
        ("week-2.yaml", "Week 1", "optimal"),
        ("week-1.yaml", "Jugs", "optimal"),
    ] {
        machine.write(file, week(title));
        assert_eq!(progress(&machine, file, "Ann"), result, "{file} {title}");
    }
}

#[test]
fn a_student_keeps_the_variant_that_they_did_when_variants_are_reordered_or_added() {
    let step = |keys: &[u8]| {
        let variants = keys.iter().map(|key| format!("{{text: Say {key}, question: {{answer: {key}}}}}"));
        format!("id: v, variants: [{}]", Vec::from_iter(variants).join(", "))
    };
    let machine = with_file("quiz.yaml", lesson(&[&step(&[1, 2, 3])]));
    sit(&machine, "quiz.yaml", "Ann", "1; 2; 3");
    let before = progress(&machine, "quiz.yaml", "Ann");
    assert!(!before.starts_with("unsolved"));
    for keys in [&[2, 3, 1][..], &[3, 1, 2], &[7, 8, 9, 3, 2, 1]] {
        machine.write("quiz.yaml", lesson(&[&step(keys)]));
        assert_eq!(progress(&machine, "quiz.yaml", "Ann"), before, "{keys:?}");
    }
}

#[test]
fn ids_that_are_numbered_again_do_not_take_the_work_with_them() {
    let before = [format!("id: q1, {TWO}"), format!("id: q2, {FOUR}")];
    let after = [format!("id: q1, {FOUR}"), format!("id: q2, {TWO}")];
    let [now, _] = edited(&[&before[0], &before[1]], "yes; next; no", &[&after[0], &after[1]]);
    assert_eq!(now, "unsolved=no optimal=yes");
}

#[test]
fn twins_keep_their_stars_when_a_page_is_put_before_them() {
    let [before, after] = files("twins");
    assert_eq!(after_edit(&before, "yes; next; yes", &after), ["optimal=yes optimal=yes"; 2]);
}

#[test]
fn twins_follow_their_text_and_without_it_are_flagged() {
    let [now, then] = edited(&[TWO, FOUR], "yes; next; no", &[PAGE, FOUR, TWO]);
    assert_eq!([now, then], ["unsolved=no optimal=yes", "unsolved unsolved !changed-rules !changed-rules"]);
}

#[test]
fn a_twin_is_not_taken_by_position_once_an_earlier_step_has_moved() {
    let [now, then] = edited(&[JUGS, TWO, FOUR], &format!("{POURS}; next; next; yes"), &[PAGE, JUGS, TWO, FOUR]);
    assert_eq!([now, then], ["optimal unsolved optimal=yes", "optimal unsolved unsolved !changed-rules"]);
}

#[test]
fn steps_that_change_places_elsewhere_leave_twins_alone() {
    let script = format!("{POURS}; next; 21221; next; yes; next; no");
    let results = edited(&[JUGS, MACHINE, TWO, FOUR], &script, &[MACHINE, JUGS, TWO, FOUR]);
    assert_eq!(results, ["optimal optimal optimal=yes unsolved=no"; 2]);
}

#[test]
fn equal_puzzles_follow_their_text_or_else_keep_their_order() {
    let [first, second] = ["First", "Second"].map(|text| format!("text: {text}, {JUGS}"));
    assert_eq!(edited(&[&first, &second], POURS, &[&second, &first])[0], "unsolved optimal");
    assert_eq!(edited(&[JUGS, JUGS], &format!("next; {POURS}"), &[PAGE, JUGS, JUGS])[0], "unsolved optimal");
}

#[test]
fn a_removed_question_gives_nothing_to_one_that_the_student_also_answered() {
    let before = [TWO, &FOUR.replace("answer: yes", "answer: no")];
    assert_eq!(edited(&before, "yes; next; no", &[FOUR])[0], "unsolved=no !changed-rules");
}

#[test]
fn an_answer_about_a_puzzle_is_set_aside_when_the_puzzle_changes() {
    let (before, question) = (format!("id: p, {JUGS}"), "id: q, text: How many, question: {answer: '{{p.optimal}}'}");
    let results = edited(&[&before, question], &format!("{POURS}; next; 3"), &[&format!("id: p, {MACHINE}"), question]);
    assert_eq!(results, ["unsolved unsolved !changed-rules !changed-rules"; 2]);
}

#[test]
fn a_puzzle_that_became_a_question_is_flagged() {
    let results = edited(&[&format!("id: q, {JUGS}")], POURS, &["id: q, question: {answer: 3}"]);
    assert_eq!(results, ["unsolved !changed-rules"; 2]);
}

#[test]
fn the_built_in_questions_are_followed_from_one_language_to_the_other() {
    let machine = Machine::new();
    let steps =
        |lang: &str| machine.run(&["progress", "--student", "Ann", "--json", "--lang", lang]).json()["steps"].take();
    let all = steps("en");
    let mut questions = all.as_array().unwrap().iter().filter(|step| step.get("answer").is_some());
    let script: String = questions
        .by_ref()
        .map(|step| format!("go {}/{}\n1\nback\n", step["lesson"].as_str().unwrap(), step["id"].as_str().unwrap()))
        .collect();
    machine.type_into(&["--student", "Ann", "--lang", "en"], &script).exits(0);
    let answers = |lang| steps(lang).as_array().unwrap().iter().map(|it| it["answer"].clone()).collect::<Vec<_>>();
    assert!(answers("en").iter().any(Value::is_string));
    assert_eq!(answers("ru"), answers("en"));
}
