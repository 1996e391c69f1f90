//! Each rung of the hints, and the warning before it.

use super::pupil::*;

const WARNS_OF_DISTANCE: &str = "The next hint says how far";
const WARNS_OF_PIECE: &str = "The next hint helps with your next move";

fn with_hints(puzzle: &str) -> Pupil {
    Pupil::with(&[&format!("{puzzle}, hints: [First thought., Second thought.]")])
}

#[test]
fn each_hint_gives_a_little_more() {
    let pupil = with_hints(JUGS);
    let mut talk = pupil.talk();
    talk.say("1-2");
    assert_eq!(talk.say("hint"), "Hint 1\nFirst thought.\n");
    says(&talk.say("hint"), &["Second thought.", WARNS_OF_DISTANCE]);
    says(&talk.say("hint"), &["the goal is 6 pours away", WARNS_OF_PIECE]);
    assert_eq!(talk.say("hint"), "Pour from jug 2.\n");
    assert_eq!(talk.say("hint"), "Play 2-3 (jug 2 into jug 3).\n");
    assert_eq!(talk.say("hint"), "Play 2-3 (jug 2 into jug 3).\n");
    assert_eq!(pupil.entry()["hints"], 5);
    says(&talk.say("2-3; hint"), &["Pour from jug 3."]);
    talk.finish();
}

#[test]
fn only_a_piece_or_a_move_costs_anything() {
    for (hints, result) in [(2, "optimal 7"), (3, "optimal 7"), (4, "assisted 7"), (5, "assisted 7")] {
        let pupil = with_hints(JUGS);
        pupil.sit(&("hint; ".repeat(hints) + SEVEN_POURS));
        assert_eq!(pupil.results(), result, "after {hints}");
        assert_eq!(pupil.entry()["hints"], hints);
    }
}

#[test]
fn the_distance_is_free_at_one_position_only() {
    let pupil = Pupil::with(&[JUGS]);
    pupil.sit(&format!("hint; {}", SEVEN_POURS.replace("; ", "; hint; ")));
    assert_eq!(pupil.results(), "assisted 7");
}

#[test]
fn the_authors_hints_go_on_in_the_next_sitting() {
    let pupil = with_hints(JUGS);
    pupil.sit("hint");
    says(&pupil.sit("hint"), &["Hint:\nFirst thought.", "Hint 2\nSecond thought."]);
}

#[test]
fn in_a_dead_end_the_hints_lead_back_to_where_it_began() {
    let pupil = Pupil::with(&["tokens: {red: 3, blue: 3, auto: no}"]);
    let mut talk = pupil.talk();
    talk.say("3-4; 2-3; 1-2");
    says(&talk.say("hint"), &["This is a dead end. It began 2 moves back.", WARNS_OF_PIECE]);
    assert_eq!(talk.say("hint"), "Go back to just before move 2. Move the blue token in cell 5.\n");
    assert_eq!(talk.say("hint"), "Go back to just before move 2. Play 5-3 (blue jumps from 5 to 3).\n");
    talk.finish();
}

#[test]
fn on_an_impossible_puzzle_the_solvers_one_hint_says_so() {
    let pupil = with_hints(IMPOSSIBLE_JUGS);
    says(&pupil.sit("hint; hint; hint; hint"), &[WARNS_OF_DISTANCE, "No moves lead", "No moves lead"]);
    assert_eq!(pupil.entry()["hints"], 3);
}

#[test]
fn the_authors_hints_are_free_on_an_impossible_puzzle() {
    let pupil = with_hints(IMPOSSIBLE_JUGS);
    pupil.sit("hint; hint; impossible");
    assert_eq!(pupil.results(), "optimal");
}

#[test]
fn nothing_free_tells_a_possible_puzzle_from_an_impossible_one() {
    for lang in ["en", "ru"] {
        let [possible, impossible] = [8, 9].map(|goal| {
            let pupil = with_hints(&format!("jugs: {{capacities: [6, 10], tap: yes, goal: {goal}}}"));
            let script = "help; hint; hint; fill 1; 1-2; review; retry; map; undo; redo; show; rules; menu";
            let ran = pupil.sit_with(&["--lang", lang], script);
            (ran.out + &ran.err).replace(&goal.to_string(), "8")
        });
        assert_eq!(possible, impossible);
    }
}

#[test]
fn a_review_does_not_say_that_the_start_was_lost() {
    let pupil = Pupil::with(&["tokens: {start: RR_BB, goal: BBRR_}"]);
    let out = pupil.sit("2-3; 1-2; review");
    assert!(pupil.entry()["optimal"].is_null());
    says(&out, &["No move is left", "Move 1: red slides"]);
    never_says(&out, &["Distance"]);
}

#[test]
fn the_cost_of_help_is_told_first_until_there_is_nothing_to_lose() {
    let pupil = Pupil::with(&[JUGS]);
    says(&pupil.sit(SEVEN_POURS), &["you lose the star", "costs the star", "Jug 1: 8 of 8"]);
    never_says(&pupil.sit("restart; hint; hint"), &["costs the star"]);
}

#[test]
fn russian_hints_have_the_right_plurals() {
    for (moves, distance) in
        [("", "7 переливаний."), ("1-2 2-3 3-1", "4 переливания."), ("1-2 2-3 3-1 2-3 1-2 2-3", "1 переливание.")]
    {
        says(&Pupil::with(&[JUGS]).sit_with(&["--lang", "ru"], &format!("{moves}; подсказка")).out, &[distance]);
    }
}
