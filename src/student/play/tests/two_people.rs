//! A game between two people at one device.

use super::{Face, TEN, has, said};
use crate::student::play::{Command, Intent, Remark, Screen};
use crate::student::progress::{Action, Grade};

fn play<'a>(face: &'a mut Face, moves: &str) -> &'a mut Face {
    for command in moves.chars() {
        face.act(Intent::Line(command.to_string())).wait();
    }
    face
}

#[test]
fn two_people_take_turns_and_nothing_of_it_is_kept() {
    let mut face = Face::with(&[TEN]);
    has(&play(face.press("3"), "2").status(), "Player 2 to move");
    assert_eq!(play(&mut face, "21").press("u").position(), "4");
    has(&play(&mut face, "1212").status(), "Player 2 wins");
    assert_eq!(face.main_offers(), [Command::Review, Command::Restart, Command::Next]);
    assert!(face.saved.iter().all(|event| event.action == Action::Visit));
    assert_eq!(face.grade(), Grade::Unsolved);
    assert!(face.press("r").puzzle().asks_who_starts);
}

#[test]
fn the_review_judges_both_sides_and_gives_no_more_help() {
    let mut face = Face::with(&[TEN]);
    // 2 gives the win away, and so does 3; from 4 the first player keeps it.
    play(face.press("3"), "2111212").press("v");
    let view = face.play.view();
    let Screen::Walk(walk) = &view.screen else { panic!("no review") };
    let remarks: Vec<_> = walk.plies.iter().map(|ply| ply.remark).collect();
    assert_eq!(remarks[..4], [Some(Remark::LosesWin), Some(Remark::LosesWin), Some(Remark::KeepsWin), None]);
    has(&said(&walk.comment), "Move 1, player 1");
    assert!([Command::Better, Command::Retry, Command::Map].iter().all(|&command| view.offer(command).is_none()));
}
