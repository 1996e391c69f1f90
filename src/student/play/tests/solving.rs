//! Searches are asked for by effects, and their answers may come late or never.

use super::*;

/// Too large to solve between two frames.
const LARGE: &str = "number: {start: 0, goal: 3, commands: [n + 1, n - 1], range: [-5000, 3]}";
const LARGE_AND_IMPOSSIBLE: &str = "number: {start: 0, goal: 3, commands: [n + 2], range: [0, 9000]}";

#[test]
fn looking_and_playing_solve_nothing() {
    let mut face = Face::with(&[LARGE]);
    has(&face.press("111").status(), "Solved in 3 moves! The computer is still working");
    assert_eq!((face.grade(), face.searches.len(), face.puzzle().solving), (Grade::Solved, 1, Some(0)));
    assert_eq!((face.solve().grade(), face.puzzle().solving), (Grade::Optimal, None));
}

#[test]
fn a_large_puzzle_rightly_called_impossible_reopens_as_finished() {
    let mut face = Face::with(&[LARGE_AND_IMPOSSIBLE]);
    assert!(face.solve().press("iy").step().is_finished);
    let mut later = face.reopened();
    assert!(later.solve().step().is_finished);
    has(&later.status(), "Right: it can't be done!");
    assert!(!later.press("1").step().is_finished);
}

#[test]
fn a_refused_search_stops_showing_as_under_way_and_is_not_asked_for_again() {
    let mut face = Face::within(3_000, &[LARGE]);
    assert_eq!((face.solve().puzzle().solving, face.play.is_solving()), (None, false));
    has(&face.press("h").reply(), "can't check this puzzle");
    assert!(face.searches.is_empty() && !face.play.is_waiting());
}

#[test]
fn what_was_asked_too_early_is_done_when_the_answer_comes_unless_the_student_has_moved_on() {
    let mut face = Face::with(&[LARGE]);
    assert!(face.press("h").play.is_waiting());
    assert!(face.solve().warning().is_some());
    assert_eq!(Face::with(&[LARGE]).press("h1").solve().warning(), None);

    let mut face = Face::with(&["question: {answer: '{{big.optimal}}'}", &format!("id: big, {LARGE}")]);
    assert_eq!(face.act(Intent::Line("3".into())).grade(), Grade::Unsolved);
    assert_eq!(face.solve().grade(), Grade::Optimal);
}

#[test]
fn leaving_a_step_calls_its_search_off() {
    let mut face = Face::with(&[LARGE, "text: After"]);
    face.press("n").solve();
    assert_eq!(face.play.record().assignment.summary(At::default()), None);
    assert!(face.press("p").solve().play.record().assignment.summary(At::default()).is_some());
}

#[test]
fn an_answer_given_before_the_solver_is_ready_is_not_lost_by_going_on() {
    let long = "id: long, number: {start: 0, goal: 3000, commands: [n + 1], range: [0, 3000]}";
    let mut face = Face::with(&["question: {answer: '{{long.optimal}}'}", long]);
    has(&face.act(Intent::Line("3000".into())).reply(), "still working");
    face.act(Intent::Do(Command::Next)).solve();
    assert_eq!(face.play.record().grade(At::default()), Grade::Optimal);
}
