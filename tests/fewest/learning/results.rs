//! What an attempt at a puzzle earns.

use serde_json::json;

use super::pupil::*;

#[track_caller]
fn earns(step: &str, script: &str) -> String {
    let pupil = Pupil::with(&[step]);
    pupil.sit(script);
    pupil.results()
}

#[test]
fn an_entry_has_the_documented_fields() {
    let pupil = Pupil::with(&["text: A page", &format!("id: eight, {JUGS}")]);
    pupil.sit(&format!("next; hint; {EIGHT_POURS}"));
    let entry = json!({"lesson": "lesson", "id": "eight", "result": "solved", "used": 8, "optimal": 7,
        "hints": 1, "solutions_watched": 0, "wrong_answers": 0, "points": 0.5});
    assert_eq!(pupil.progress(&[]), json!({"student": "login", "steps": [entry]}));
    assert_eq!(pupil.progress(&["--lang", "ru"]), pupil.progress(&[]));
}

#[test]
fn a_finish_is_optimal_or_solved_by_its_cost() {
    assert_eq!(earns(JUGS, SEVEN_POURS), "optimal 7");
    assert_eq!(earns(JUGS, EIGHT_POURS), "solved 8");
    assert_eq!(earns(JUGS, "1-2; 2-3"), "unsolved");
}

#[test]
fn any_cheapest_line_counts() {
    assert_eq!(earns("tokens: {red: 1, blue: 1}", "1-2"), "optimal 3");
    assert_eq!(earns("tokens: {red: 1, blue: 1}", "3-2"), "optimal 3");
    assert_eq!(earns(BRIDGE, SEVENTEEN_MINUTES), "optimal 17");
    assert_eq!(earns(BRIDGE, "near-far:b+a; far-near:b; near-far:d+c; far-near:a; near-far:a+b"), "optimal 17");
}

#[test]
fn undone_refused_and_restarted_moves_cost_nothing() {
    assert_eq!(earns(JUGS, &format!("1-3; 3-2; undo; undo; {SEVEN_POURS}")), "optimal 7");
    assert_eq!(earns(JUGS, &format!("2-1; 1-1; 9-1; fill 1; what; {SEVEN_POURS}; 1-3")), "optimal 7");
    assert_eq!(earns(JUGS, &format!("1-3; 3-2; restart; {SEVEN_POURS}")), "optimal 7");
}

#[test]
fn the_best_attempt_is_kept() {
    let nine = format!("1-3; 3-1; {SEVEN_POURS}");
    assert_eq!(earns(JUGS, &format!("{nine}; restart; {EIGHT_POURS}; restart; {nine}")), "solved 8");
    assert_eq!(earns(JUGS, &format!("{EIGHT_POURS}; review; restart; {SEVEN_POURS}")), "optimal 7");
    assert_eq!(earns(JUGS, &format!("{SEVEN_POURS}; restart; {EIGHT_POURS}; undo")), "optimal 7");
}

#[test]
fn the_result_ranks_before_the_cost() {
    assert_eq!(earns(JUGS, &format!("{EIGHT_POURS}; solution; {SEVEN_POURS}")), "solved 8");
    assert_eq!(earns(JUGS, &format!("solution; {EIGHT_POURS}; restart; {SEVEN_POURS}")), "assisted 7");
}

#[test]
fn a_result_is_never_lowered() {
    let pupil = Pupil::with(&[JUGS]);
    pupil.sit(SEVEN_POURS);
    pupil.sit(&format!("map; solution; impossible; hint; hint; hint; {EIGHT_POURS}"));
    assert_eq!(pupil.results(), "optimal 7");
}

#[test]
fn help_in_an_earlier_attempt_or_sitting_still_counts() {
    for help in ["solution", "hint; hint", "2-3; 1-2; map"] {
        let pupil = Pupil::with(&[TOKENS]);
        pupil.sit(help);
        let out = pupil.sit("restart; 2-3; 4-2; 5-4; 3-5; 1-3; 2-1; 4-2; 3-4");
        says(&out, &["Solved in 8 moves!", "You had help"]);
        assert_eq!(pupil.results(), "assisted 8", "{help}");
    }
}

#[test]
fn a_right_claim_is_optimal_wherever_the_student_stands() {
    let pupil = Pupil::with(&[IMPOSSIBLE_JUGS]);
    let out = pupil.sit("1-2; impossible; impossible");
    says(&out, &["Right: it can't be done!", "10 positions", "divides by 2", "Type next"]);
    let entry = json!({"lesson": "lesson", "id": "1", "result": "optimal", "used": null, "optimal": null,
        "hints": 0, "solutions_watched": 0, "wrong_answers": 0, "points": 1});
    assert_eq!(pupil.entry(), entry);
    says(&pupil.sit(""), &["Right: it can't be done!"]);
}

#[test]
fn a_wrong_claim_leaves_solved_at_best() {
    let pupil = Pupil::with(&[JUGS]);
    says(
        &pupil.sit("impossible; impossible"),
        &["If you are wrong, you lose the star", "No: from the start it can be done"],
    );
    assert_eq!((pupil.results().as_str(), &pupil.entry()["wrong_answers"]), ("unsolved", &json!(2)));
    says(&pupil.sit(SEVEN_POURS), &["No solution is better", "You said that it can't be done"]);
    assert_eq!(pupil.results(), "solved 7");
}

#[test]
fn a_claim_is_about_the_start_and_not_a_dead_end() {
    let pupil = Pupil::with(&[TOKENS]);
    says(&pupil.sit("2-3; 1-2; impossible"), &["No move is left", "No: from the start it can be done"]);
    assert_eq!(pupil.results(), "unsolved");
}

#[test]
fn a_claim_after_being_told_is_assisted() {
    for help in ["hint", "solution"] {
        let pupil = Pupil::with(&[IMPOSSIBLE_JUGS]);
        pupil.sit(help);
        assert_eq!(pupil.results(), "unsolved");
        says(&pupil.sit("impossible"), &["Right: it can't be done!", "You had help"]);
        assert_eq!(pupil.results(), "assisted");
    }
    assert_eq!(earns(IMPOSSIBLE_JUGS, "impossible; map; solution; impossible"), "optimal");
}

#[test]
fn costs_are_spoken_in_the_unit() {
    let pupil = Pupil::with(&[BRIDGE]);
    let out = pupil.sit(&format!("hint; {NINETEEN_MINUTES}; review; map; solution"));
    says(
        &out,
        &[
            "the goal is 17 minutes away",
            "So far: 2 minutes",
            "Solved in 19 minutes!",
            "It can be done in 17 minutes. Look again at move 3",
            "That adds 2 minutes",
            "The goal is 17 minutes away",
            "A best solution: 17 minutes",
        ],
    );
    assert_eq!(pupil.results(), "solved 19");
    says(&pupil.machine.run(&["progress", LESSON]).exits(0).out, &["solved", "19 minutes, 1 hint, 1 solution watched"]);
}
