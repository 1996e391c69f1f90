//! Verdicts, the solution, the review and the map, and what `help: no` withholds.

use super::pupil::*;

#[test]
fn live_feedback_judges_each_move_for_free() {
    let pupil = Pupil::with(&[&format!("{JUGS}, feedback: live")]);
    says(&pupil.sit(&format!("1-3; undo; {SEVEN_POURS}")), &["Move 1. That adds 1 pour.", "Move 6. A best move."]);
    assert_eq!(pupil.results(), "optimal 7");
    let out = Pupil::with(&["tokens: {red: 3, blue: 3, auto: no}, feedback: live"]).sit("3-4; 2-3");
    says(&out, &["Move 1. A best move.", "Move 2. That is a dead end.", "red"]);
}

#[test]
fn live_feedback_judges_each_move_of_a_run() {
    let out = Pupil::with(&[&format!("{MACHINE}, feedback: live")]).sit("212");
    says(&out, &["Move 1. A best move.", "Move 2. A best move.", "Move 3. A best move."]);
}

#[test]
fn otherwise_moves_are_judged_only_at_the_end() {
    let pupil = Pupil::with(&[JUGS]);
    let out = pupil.sit("1-3; review; retry; map");
    never_says(&out, &["That adds", "best move"]);
    assert_eq!(out.matches("That opens once the puzzle is over.").count(), 3);
    let out = pupil.sit(&format!("restart; {EIGHT_POURS}"));
    says(&out, &["Solved in 8 pours!", "It can be done in 7 pours. Look again at move 1: jug 1 into jug 3."]);
}

#[test]
fn a_loss_names_the_move_that_lost() {
    let out = Pupil::with(&["tokens: {red: 3, blue: 3}"]).sit("3-4; 2-3");
    says(
        &out,
        &["Move 3 plays itself", "No move is left. It went wrong at move 2: red slides from 2 to 3.", "Type undo"],
    );
}

#[test]
fn the_solution_ends_the_attempt_and_completes_nothing() {
    let pupil = Pupil::with(&[JUGS]);
    let out = pupil.sit("1-3; solution; undo");
    let start = "Jug 1: 8 of 8.";
    says(
        &out,
        &[
            "A best solution: 7 pours",
            start,
            "Typed: 1-2",
            "Move 7",
            "Typed: 3-1",
            "Jug 1: 4 of 8.",
            "your turn",
            start,
        ],
    );
    says(&out, &["There is nothing to undo."]);
    assert_eq!(pupil.results(), "unsolved");
    assert_eq!(pupil.entry()["solutions_watched"], 1);
}

#[test]
fn an_impossible_puzzles_solution_is_the_reason() {
    let out = Pupil::with(&[IMPOSSIBLE_JUGS]).sit("solution");
    says(&out, &["There is no solution", "10 positions", "Type impossible to complete"]);
    never_says(&out, &["your turn"]);
}

#[test]
fn the_review_marks_each_move_and_shows_any_board() {
    let pupil = Pupil::with(&[JUGS]);
    let mut talk = pupil.talk();
    talk.say(EIGHT_POURS);
    says(
        &talk.say("review"),
        &[
            "Move 1: jug 1 into jug 3. That adds 1 pour. Better: jug 1 into jug 2.\nMove 2: jug 3 into jug 2. A best move.",
            "along your line: 7, 7, 6, 5, 4, 3, 2, 1, 0.",
            "best line: 7, 6, 5, 4, 3, 2, 1, 0.",
        ],
    );
    says(&talk.say("review 2"), &["Move 2: jug 3 into jug 2.", "Jug 1: 5 of 8. Jug 2: 3 of 5. Jug 3: 0 of 3."]);
    says(&talk.say("review 9"), &["from 1 to 8"]);
    talk.finish();
}

#[test]
fn retry_plays_on_from_just_before_the_first_mistake() {
    let pupil = Pupil::with(&[BRIDGE]);
    let out = pupil.sit(&format!("{NINETEEN_MINUTES}; retry; near-far:c+d; far-near:b; near-far:a+b; retry"));
    says(&out, &["So far: 3 minutes.\nBack to just before", "Solved in 17 minutes!", "There is no mistake"]);
    assert_eq!(pupil.results(), "optimal 17");
}

#[test]
fn the_map_has_all_sixteen_positions_with_the_students_path() {
    let pupil = Pupil::with(&[JUGS]);
    let mut talk = pupil.talk();
    says(&talk.say(EIGHT_POURS), &["Type map", "you can't earn the star"]);
    let map = talk.say("map");
    says(&map, &["16 positions", "Wave 0:\n1. 8 0 0. The goal is 7 pours away. You began here.", "Wave 2:"]);
    says(
        &map,
        &[
            "0 5 3. The goal is 7 pours away. Reached from 2 and 3.",
            "4 4 0. This is the goal. You came here with move 8.",
        ],
    );
    assert_eq!((map.matches("Reached from").count(), map.matches(". You ").count()), (15, 9));
    says(&talk.say("map 2"), &["Jug 1: 3 of 8. Jug 2: 5 of 5.", "From here: jug 1 into jug 3"]);
    says(&talk.say("map 17; wave; wave"), &["from 1 to 16", "Wave 0 is the start", "Wave 1 has 2 new positions"]);
    talk.finish();
}

#[test]
fn a_better_line_is_printed_from_the_mistake_on() {
    let pupil = Pupil::with(&[BRIDGE]);
    let out = pupil.sit(&format!("{NINETEEN_MINUTES}; review; better 3; retry"));
    says(
        &out,
        &["Type better", "can't earn the star", "A better way: 17 minutes", "Move 3", "Move 5", "Back to just before"],
    );
    assert_eq!(pupil.entry()["hints"], 1);
}

#[test]
fn a_map_that_is_too_large_is_not_offered_and_costs_nothing() {
    let pupil = Pupil::with(&[MACHINE]);
    let out = pupil.sit("1221221; map; restart; 21221");
    says(&out, &["Solved in 7 moves!", "too large for a map"]);
    never_says(&out, &["Type map"]);
    assert_eq!(pupil.results(), "optimal 5");
}

#[test]
fn without_help_only_the_authors_hints_and_the_bare_result_are_given() {
    let pupil = Pupil::with(&[&format!("{JUGS}, help: no, hints: [A thought.]")]);
    let asking = "hint; hint; hint; solution; review; review 1; retry; map";
    let out = pupil.sit(&format!("{asking}; {EIGHT_POURS}; {asking}"));
    says(&out, &["A thought.", "on your own", "Solved in 8 pours!\nBut there is a better solution.", "Type restart"]);
    never_says(
        &out,
        &["7 pours", "adds", "Look again", "away", "Pour from", "positions", "Type review", "costs the star"],
    );
    says(&pupil.sit(&format!("restart; {SEVEN_POURS}")), &["No solution is better."]);
    assert_eq!(pupil.results(), "optimal 7");
    assert_eq!((&pupil.entry()["hints"], &pupil.entry()["solutions_watched"]), (&1.into(), &0.into()));
}

#[test]
fn without_help_a_loss_and_an_impossibility_get_no_reason() {
    let out = Pupil::with(&[&format!("{TOKENS}, help: no")]).sit("2-3; 1-2; hint; review; retry");
    says(&out, &["No move is left.\n"]);
    never_says(&out, &["went wrong", "dead end", "together", "first slip"]);
    let out = Pupil::with(&[&format!("{IMPOSSIBLE_JUGS}, help: no")]).sit("hint; solution; impossible; map");
    says(&out, &["Right: it can't be done!"]);
    never_says(&out, &["No moves lead", "no solution", "positions", "multiple"]);
}
