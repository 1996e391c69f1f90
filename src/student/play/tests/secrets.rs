//! Asking about a secret by keys and taps, as a hasty child does.

use super::*;
use crate::puzzles::board::{Spot, Tool};

fn asked(face: &Face) -> Vec<String> {
    face.play.attempt().unwrap().texts().into_iter().step_by(2).collect()
}

#[test]
fn enter_asks_the_number_that_is_typed_whether_or_not_it_has_a_tile() {
    for range in ["1..20", "1..100", "-5..15"] {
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
