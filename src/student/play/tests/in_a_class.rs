//! The teacher's directions, which every face obeys through play.

use super::{Face, JUGS, TEN, has};
use crate::base::text::t;
use crate::student::play::{Classroom, Command, Delivery, Directions, Intent, Screen, Summons};

const QUESTION: &str = "id: why, text: Why?, question: {open: yes}";

fn direct(face: &mut Face, directions: Directions) -> &mut Face {
    face.act(Intent::Class(Classroom { directions, ..Classroom::default() }))
}

fn paused() -> Directions {
    Directions { is_paused: true, ..Directions::default() }
}

fn step_of(face: &Face) -> usize {
    face.play.session().at().step + 1
}

#[test]
fn a_pause_stops_the_student_and_the_computer_and_loses_nothing() {
    let mut face = Face::with(&[TEN, QUESTION]);
    direct(face.press("2"), paused()).wait().press("1un");
    assert!(matches!(face.play.view().screen, Screen::Paused));
    assert_eq!(face.main_offers(), []);
    direct(&mut face, Directions::default());
    assert_eq!(face.position(), "0");
    assert_eq!(face.wait().position(), "1");

    face.press("n").act(Intent::Type("Because".into()));
    direct(&mut face, paused()).act(Intent::Type("Because x".into()));
    assert_eq!(direct(&mut face, Directions::default()).play.open_field().as_deref(), Some("Because"));
}

#[test]
fn a_class_is_held_to_its_steps_by_every_way_about() {
    let mut face = Face::with(&["text: a", JUGS, "text: b", "text: c", "text: d"]);
    direct(&mut face, Directions { held_to: vec!["a/2".into(), "a/4".into()], ..Directions::default() });
    assert_eq!(step_of(&face), 2);
    has(&face.press("p").reply(), "stay here");
    assert_eq!(step_of(face.press("nn")), 4);
    has(&face.act(Intent::Open("a/5".into())).reply(), "stay here");
    assert_eq!(step_of(face.press("m1\n")), 4);
    assert_eq!(step_of(direct(&mut face, Directions::default()).press("~n")), 5);
}

#[test]
fn a_summons_is_obeyed_once_and_typing_on_does_nothing_there() {
    let mut face = Face::with(&[QUESTION, JUGS]);
    let summons =
        |number| Directions { summons: Some(Summons { number, step: "a/2".into() }), ..Directions::default() };
    direct(face.act(Intent::Type("I thin".into())), summons(1)).hastily(Intent::Key('p'));
    assert_eq!(step_of(&face), 2);
    direct(face.press("p"), Directions { name: Some("Ann Lee".into()), ..summons(1) });
    assert_eq!((step_of(&face), face.play.view().header.student.unwrap()), (1, "Ann Lee".into()));
    assert_eq!(face.play.session().draft(), Some("I thin"));
    assert_eq!(step_of(direct(&mut face, summons(2))), 2);
}

#[test]
fn work_that_is_set_aside_leaves_the_board() {
    let mut face = Face::with(&[JUGS]).press("12").reopened();
    assert_eq!(face.position(), "3 5 0");
    assert_eq!(direct(&mut face, Directions { set_aside: vec![1], ..Directions::default() }).position(), "8 0 0");
}

#[test]
fn hand_in_is_offered_only_while_work_is_stuck() {
    let mut face = Face::with(&[JUGS]);
    direct(&mut face, Directions::default()).press("m");
    assert!(!face.main_offers().contains(&Command::HandIn));
    face.press("~")
        .act(Intent::Class(Classroom { delivery: Delivery::Stuck(t!("class-offline")), ..Classroom::default() }));
    assert!(face.main_offers().contains(&Command::HandIn));
    assert_eq!(face.play.view().notices, [t!("class-offline")]);
}
