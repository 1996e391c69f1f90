//! A result belongs to the lesson's id and the rules, whatever else the teacher changes.

use super::pupil::*;

#[test]
fn results_survive_edits_to_wording() {
    let crossing = |wording: &str, say: &str| {
        format!(
            "rules: {{places: [left, right], pieces: [farmer, goat], carry: 2, {wording}, \
             never: [{{carrying: not farmer, say: {say}}}]}}"
        )
    };
    let pupil =
        Pupil::with(&[&crossing("unit: trips, labels: {goat: nanny}", "Row"), "text: Q, question: {answer: 7}"]);
    pupil.sit("left-right:farmer+nanny; next; 7");
    let reworded = crossing("unit: рейсы, labels: {goat: коза, left: левый}", "Греби");
    pupil.set_lesson(&[
        &format!("id: river, title: New, text: New, hints: [New], feedback: live, {reworded}"),
        "title: New, text: Q, question: {answer: 7, explain: So}",
    ]);
    assert_eq!(pupil.results(), "optimal 1, optimal");
}

#[test]
fn results_and_the_place_follow_reordered_steps() {
    let pupil = Pupil::with(&[JUGS, MACHINE, TOKENS]);
    pupil.sit(&format!("{EIGHT_POURS}; next; 21221"));
    pupil.set_lesson(&["text: A new page", TOKENS, MACHINE, JUGS]);
    assert_eq!(pupil.results(), "unsolved, optimal 5, solved 8");
    says(&pupil.sit(""), &["step 3 of 4"]);
}

#[test]
fn results_follow_the_lessons_id_to_another_folder() {
    let pupil = Pupil::with(&[JUGS]);
    pupil.sit(SEVEN_POURS);
    let copies = [
        ("moved/lesson (1).yml", "", "optimal 7"),
        ("moved/another.yaml", "id: lesson\n", "optimal 7"),
        ("moved/another.yaml", "", "unsolved"),
    ];
    for (file, id, result) in copies {
        pupil.machine.write(file, id.to_owned() + &pupil.machine.read(LESSON));
        assert_eq!(results(&pupil.machine.run(&["progress", file, "--json"]).exits(0).json()), result);
    }
}

#[test]
fn work_is_set_aside_when_the_rules_change_and_returns_with_them() {
    let original = [&format!("id: pour, {JUGS}"), "id: ask, text: Q, question: {answer: 7}"];
    let pupil = Pupil::with(&original);
    pupil.sit(&format!("{SEVEN_POURS}; next; 7"));
    pupil.set_lesson(&["id: pour, jugs: {capacities: [8, 5, 3], goal: 5}", "id: ask, text: R, question: {answer: 8}"]);
    assert_eq!(pupil.results(), "unsolved, unsolved");
    says(&pupil.machine.run(&["progress", LESSON]).exits(0).out, &["Work on 2 steps is set aside"]);
    pupil.sit("back; 1-2");
    assert_eq!(pupil.results(), "optimal 1, unsolved");
    pupil.set_lesson(&original);
    assert_eq!(pupil.results(), "optimal 7, optimal");
}

#[test]
fn ids_tell_equal_puzzles_apart() {
    let [first, second] = ["first", "second"].map(|id| format!("id: {id}, {JUGS}"));
    let pupil = Pupil::with(&[&first, &second]);
    pupil.sit(&format!("next; {SEVEN_POURS}"));
    assert_eq!(pupil.results(), "unsolved, optimal 7");
    pupil.set_lesson(&[&second, &first]);
    assert_eq!(pupil.results(), "optimal 7, unsolved");
    pupil.set_lesson(&[&first]);
    assert_eq!(pupil.results(), "unsolved");
}

#[test]
fn a_new_twin_gets_none_of_the_old_ones_work() {
    let [old, new] = ["old", "new"].map(|id| format!("id: {id}, {JUGS}"));
    let pupil = Pupil::with(&[&old]);
    pupil.sit(SEVEN_POURS);
    pupil.set_lesson(&[&new, &old]);
    assert_eq!(pupil.results(), "unsolved, optimal 7");
}

#[test]
fn twins_without_ids_keep_their_work_when_given_some() {
    let pupil = Pupil::with(&[JUGS, JUGS]);
    pupil.sit(&format!("{EIGHT_POURS}; next; {SEVEN_POURS}"));
    pupil.set_lesson(&[&format!("id: first, {JUGS}"), &format!("id: second, {JUGS}")]);
    assert_eq!(pupil.results(), "solved 8, optimal 7");
}
