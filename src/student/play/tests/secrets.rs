//! Asking about a secret by keys and taps, as a hasty child does.

use super::*;
use crate::puzzles::board::{Spot, Tool};

fn asked(face: &Face) -> Vec<String> {
    face.play.attempt().unwrap().texts().into_iter().step_by(2).collect()
}

#[test]
fn enter_asks_the_number_that_is_typed_whether_or_not_it_has_a_tile() {
    for range in ["1..20", "-80..20", "-5..15"] {
        let mut face = Face::with(&[&format!("secret: {{number: {range}}}")]);
        face.press("200\n").wait();
        assert!(asked(&face).is_empty() && !face.reply().is_empty(), "{range}");
        face.press("12\n").wait().press("4\n").wait();
        assert_eq!(asked(&face), ["12", "4"], "{range}");
    }
}

#[test]
fn a_question_that_is_begun_before_the_reply_keeps_its_first_digit() {
    let mut face = Face::with(&["secret: {number: 1..100}"]);
    face.press("50\n75\n");
    assert_eq!(asked(&face), ["50", "75"]);
}

#[test]
fn a_second_tap_on_a_tile_is_no_second_guess() {
    let mut face = Face::with(&["secret: {number: 1..7}"]);
    face.act(Intent::Choose(Spot::Value(3))).hastily(Intent::Choose(Spot::Value(3))).wait();
    assert_eq!(asked(&face), ["4"]);
}

#[test]
fn choosing_the_last_number_that_is_left_names_it() {
    for presses in 0..3 {
        let mut face = Face::with(&["secret: {number: 1..2, ask: greater}"]);
        face.act(Intent::Choose(Spot::Value(0))).wait();
        (0..presses).for_each(|_| _ = face.act(Intent::Choose(Spot::Tool(Tool::Name))));
        face.act(Intent::Choose(Spot::Value(0)));
        assert_eq!(face.grade(), Grade::Optimal, "{presses}");
    }
}

#[test]
fn the_pointer_stays_on_the_eraser() {
    let mut face = Face::with(&["secret: {number: 1..1000}"]);
    face.press("123").act(Intent::Point(Spot::Tool(Tool::Eraser))).press("\n\n5\n");
    assert_eq!(asked(&face), ["15"]);
}

#[test]
fn a_tile_that_is_crossed_out_costs_no_guess() {
    let mut face = Face::with(&["secret: {number: 1..7}"]);
    has(&face.press("5\n").wait().act(Intent::Choose(Spot::Value(6))).reply(), "7 is ruled out");
    has(&face.press("5\n").reply(), "5 is ruled out");
    assert_eq!(asked(face.press("2\n")), ["5", "2"]);
}

#[test]
fn a_number_that_is_ruled_out_costs_no_question_on_the_keypad() {
    for secret in ["{number: 1..100}", "{number: 1..100, ask: greater}"] {
        let mut face = Face::with(&[&format!("secret: {secret}")]);
        has(&face.press("60\n").wait().press("75\n").reply(), "75 is ruled out");
        assert_eq!(asked(face.press("30\n")), ["60", "30"], "{secret}");
    }
}

#[test]
fn the_review_numbers_the_questions_alone() {
    let mut face = Face::with(&["secret: {coins: 4, fake: lighter}"]);
    for line in ["1/2", "1?", "3/4", "=3", "=4"] {
        face.act(Intent::Line(line.into())).wait();
    }
    let Screen::Walk(walk) = face.act(Intent::Do(Command::Review)).play.view().screen else { panic!("no review") };
    assert_eq!(Vec::from_iter(walk.plies.iter().map(|ply| ply.number))[..5], [Some(1), None, None, Some(2), None]);
    has(&walk.plies[3].told.say(Lang::En), "Question 2: weigh 3 against 4.");
    assert_eq!([0, 2, 3].map(|number| walk.cursor_after(number)), [Ok(0), Ok(4), Err(2)]);
}
