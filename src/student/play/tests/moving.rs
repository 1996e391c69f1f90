//! Choosing, undoing, restarting, and the moves that play themselves.

use super::*;
use crate::puzzles::board::Spot;
use crate::student::play::moves::MOST_FORCED;

#[test]
fn a_digit_moves_the_token_that_it_names() {
    let mut face = Face::with(&[TOKENS]);
    assert_eq!(face.press("5").position(), "RRRB_BB");
    assert_eq!(face.press("1").position(), "RRRB_BB");
    has(&face.reply(), "can't move");
    has(&face.press("9").reply(), "Nothing here has the number 9.");
}

#[test]
fn two_digits_name_a_later_cell_and_enter_takes_the_shorter_number() {
    let row = "tokens: {start: R_RRRRRRRRR_, goal: __RRRRRRRRRR, auto: no}";
    assert_eq!(Face::with(&[row]).press("11").position(), "R_RRRRRRRR_R");
    assert_eq!(Face::with(&[row]).press("1\n").position(), "_RRRRRRRRRR_");
}

#[test]
fn an_empty_jug_is_not_picked_up() {
    let mut face = Face::with(&[JUGS]);
    has(&face.press("2").reply(), "Jug 2 is empty.");
    assert_eq!(face.puzzle().scene.chosen, []);
    assert_eq!(face.press("12").position(), "3 5 0");
}

#[test]
fn the_only_place_to_go_need_not_be_chosen() {
    let mut face = Face::with(&["rules: {places: [left, right], pieces: [cat, dog], vehicle: boat, carry: 2}"]);
    assert!(!face.main_offers().contains(&Command::Go));
    assert_eq!(face.press("\n").main_offers()[0], Command::Go);
    assert_eq!(face.press(" ").puzzle().moves, 1);
}

#[test]
fn a_drag_is_one_move() {
    let mut face = Face::with(&[JUGS]);
    assert_eq!(face.act(Intent::Drag { from: Spot::Slot(0), to: Some(Spot::Slot(2)) }).position(), "5 0 3");
    let mut face = Face::with(&[TOKENS]);
    assert_eq!(face.act(Intent::Drag { from: Spot::Cell(2), to: Some(Spot::Cell(3)) }).puzzle().moves, 1);
    assert_eq!(face.reply(), "");
}

#[test]
fn undo_brings_back_what_a_restart_wiped_even_in_a_later_sitting() {
    let mut face = Face::with(&[JUGS]);
    assert_eq!(face.press("1223rr").position(), "8 0 0");
    assert_eq!(face.reopened().press("u").position(), "3 2 3");
    assert_eq!(face.press("13uu").position(), "3 2 3");
    assert_eq!(face.press("uu").position(), "8 0 0");
    has(&face.press("u").reply(), "nothing to undo");
    face.press("1223");
    assert_eq!(face.reopened().press("ru").position(), "3 2 3");
}

#[test]
fn a_game_that_was_brought_back_can_earn_the_star() {
    let mut face = Face::with(&[JUGS]);
    face.press("1223ru3123122331");
    assert_eq!((face.grade(), face.reopened().grade()), (Grade::Optimal, Grade::Optimal));
    assert!(face.step().status.iter().any(|note| matches!(note, Note::Said(Tone::Star, _))));
}

#[test]
fn forced_moves_wait_for_the_face_and_come_to_an_end() {
    let gaps = "_".repeat(MOST_FORCED + 5);
    let mut face = Face::with(&[&format!("tokens: {{start: R{gaps}, goal: {gaps}R}}")]);
    assert_eq!(face.puzzle().moves, 0);
    assert_eq!(face.wait().puzzle().moves, MOST_FORCED);
    assert!(face.press("\n").wait().step().is_finished);
}

#[test]
fn nothing_plays_itself_behind_another_screen_or_a_warning() {
    for (away, back) in [("m", "~"), ("s", "~")] {
        let mut face = Face::with(&[TOKENS]);
        face.press("32").press(away).wait();
        assert_eq!(face.play.session().attempt().unwrap().line().len(), 2);
        assert_eq!(face.press(back).wait().puzzle().moves, 3);
    }
}

#[test]
fn at_a_dead_end_undo_comes_first_and_the_claim_is_not_put_forward() {
    let mut face = Face::with(&[TOKENS]);
    assert_eq!(face.main_offers(), [Command::Hint, Command::Impossible, Command::Next]);
    face.press("32").wait();
    assert_eq!(face.main_offers(), [Command::Undo, Command::Retry, Command::Restart, Command::Review]);
    assert!(face.play.view().offer(Command::Impossible).is_some());
    let mut told = Face::with(&["tokens: {red: 3, blue: 3, auto: no}, feedback: live"]);
    assert_eq!(told.press("32").main_offers(), [Command::Undo, Command::Restart]);
}

#[test]
fn a_dead_end_that_the_student_has_not_been_told_of_changes_no_offer() {
    let [good, lost] =
        ["35", "32"].map(|keys| Face::with(&["tokens: {red: 3, blue: 3, auto: no}"]).press(keys).main_offers());
    assert_eq!(good, lost);
}

#[test]
fn an_enter_meant_for_the_last_move_does_not_skip_the_win() {
    let mut face = Face::with(&[JUGS, "text: After"]);
    assert_eq!(face.press(SEVEN_POURS).hastily(Intent::Accept).play.session().at().step, 0);
    assert_eq!(face.press("\n").step().text, "After");
}

#[test]
fn work_from_another_window_is_gone_on_from() {
    let mut first = Face::with(&[JUGS]);
    let mut second = first.press("13").reopened();
    second.press("r");
    first.act(Intent::Merge(second.saved.clone()));
    assert_eq!(first.position(), "8 0 0");
    assert_eq!(first.press("12").position(), "3 5 0");
}

#[test]
fn a_finish_over_the_limit_earns_nothing_and_the_limit_is_told_first() {
    let mut face = Face::with(&[&format!("{JUGS}, at_most: 7")]);
    assert_eq!(face.puzzle().rules[0].say(Lang::En), "Do it in 7 pours at most.");
    has(&face.press(EIGHT_POURS).status(), "it took 8 pours");
    assert_eq!((face.grade(), face.main_offers()[0]), (Grade::Unsolved, Command::Undo));
    assert_eq!(face.press("r").press(SEVEN_POURS).grade(), Grade::Optimal);
    assert_eq!(Face::with(&[&format!("{JUGS}, at_most: 8")]).press(EIGHT_POURS).grade(), Grade::Solved);
}
