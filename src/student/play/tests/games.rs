//! A game against the computer.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::puzzles::any_puzzle::Player;
use crate::student::progress::Action;

const NINE: &str = "number: {start: 0, goal: 9, range: [0, 9], commands: [n + 1, n + 2]}, players: 2";

impl Face {
    fn number(&self) -> u32 {
        self.position().parse().unwrap()
    }

    /// Goes on with [`TEN`] by its winning numbers.
    fn win_ten(&mut self) -> &mut Self {
        while self.wait().number() < 10 {
            let key = if self.number().is_multiple_of(3) { "1" } else { "2" };
            self.press(key);
        }
        self
    }

    fn attempt(&self) -> &Attempt {
        self.play.session().attempt().unwrap()
    }
}

#[test]
fn nothing_moves_until_the_student_says_who_starts_and_nothing_suggests_a_side() {
    let [first, second] = [TEN, NINE].map(|puzzle| {
        let mut face = Face::with(&[puzzle]);
        face.press("\n");
        assert!(face.attempt().must_choose() && face.puzzle().scene.offered.is_empty());
        (face.reply(), face.status(), face.main_offers(), face.press("h").warning())
    });
    assert_eq!(first, second);
    assert_eq!(first.2, [Command::First, Command::Second, Command::Together, Command::Hint, Command::Next]);
}

#[test]
fn the_computers_move_is_seen_to_happen_and_a_clean_win_earns_the_star() {
    let mut face = Face::with(&[TEN]);
    assert_eq!(face.press("11").number(), 1);
    assert_eq!(face.press("1").number(), 1, "a key moved for the computer");
    assert!(face.wait().number() > 1);
    has(&face.status(), "The computer's move");
    has(&face.win_ten().status(), "You win! You earned a star!");
    assert_eq!(face.reopened().grade(), Grade::Optimal);
}

#[test]
fn undo_takes_back_both_moves_and_the_star_until_a_fresh_attempt() {
    let mut face = Face::with(&[TEN]);
    assert_eq!(face.press("12").wait().number(), 4);
    assert_eq!(face.press("u").number(), 0);
    has(&face.win_ten().status(), "You took a move back");
    assert_eq!(face.grade(), Grade::Solved);
    assert_eq!(face.press("r1").win_ten().grade(), Grade::Optimal);
}

#[test]
fn a_move_taken_back_is_remembered_through_a_restart_and_a_new_sitting() {
    let mut face = Face::with(&[TEN]);
    face.press("12").wait().press("u1").wait();
    assert_eq!(face.reopened().win_ten().grade(), Grade::Solved);
    assert_eq!(face.press("ru").win_ten().grade(), Grade::Solved);
}

#[test]
fn a_game_left_on_the_computers_turn_goes_on_in_the_next_sitting() {
    let mut face = Face::with(&[TEN]);
    assert_eq!(face.press("11").reopened().win_ten().grade(), Grade::Optimal);
}

#[test]
fn undo_with_no_move_of_ones_own_goes_back_to_the_choice() {
    let mut face = Face::with(&[TEN]);
    assert_eq!(face.press("2").wait().number(), 1);
    assert!(face.press("u").attempt().must_choose());
    assert_eq!(face.press("1").win_ten().grade(), Grade::Optimal);
}

#[test]
fn hints_go_from_whether_the_win_stands_to_the_move() {
    let mut face = Face::with(&[TEN]);
    assert_eq!(face.press("1hy").reply(), "You can still win.");
    assert_eq!(face.win_ten().grade(), Grade::Optimal);

    let mut face = Face::with(&[TEN]);
    face.press("12").wait().press("1").wait();
    assert_eq!(face.press("hy").reply(), "The win was lost 2 moves ago, at move 1.");
    has(&face.press("hy").reply(), "Go back to just before move 1.");
    has(&face.press("uuhh").reply(), "The best move: ");
    assert_eq!(face.win_ten().grade(), Grade::Assisted);
}

#[test]
fn a_hint_that_tells_who_should_start_is_help() {
    for keys in ["hy", "2hy"] {
        let mut face = Face::with(&[TEN]);
        has(&face.press(keys).reply(), "To win, start yourself.");
        assert_eq!(face.press("r1").win_ten().grade(), Grade::Assisted);
    }
}

#[test]
fn the_review_marks_where_the_win_went_and_what_would_have_kept_it() {
    let mut face = Face::with(&[TEN]);
    face.press("11").wait();
    let slip = if face.number() == 2 { "1" } else { "2" };
    face.press(slip).wait().press("1").wait();
    has(&face.status(), "The computer wins");
    assert_eq!(face.play.view().enter, Some(Command::Restart));
    let Screen::Walk(walk) = face.press("v").play.view().screen else { panic!("no review") };
    let remarks: Vec<_> = walk.plies.iter().map(|ply| ply.remark).collect();
    let (own, computers) = ([Remark::KeepsWin, Remark::LosesWin].map(Some), Some(Remark::Computers));
    assert_eq!(remarks[..5], [own[0], computers, own[1], computers, None]);
    assert_eq!(walk.cursor, 2);
    has(&said(&walk.comment), "That gives the win away. This move keeps it: ");
    assert_eq!(face.press("f").win_ten().grade(), Grade::Solved);
}

#[test]
fn the_review_lists_a_machines_moves_as_its_buttons_name_them() {
    let mut face = Face::with(&[
        "number: {start: 0, goal: 3, range: [0, 3], commands: {add one: n + 1, add two: n + 2}}, players: 2",
    ]);
    face.press("11").wait();
    let Screen::Walk(walk) = face.press("v").play.view().screen else { panic!("no review") };
    let forms: Vec<_> =
        walk.plies.iter().map(|ply| [&ply.written, &ply.listed, &ply.brief].map(|form| form.say(Lang::En))).collect();
    assert_eq!(forms, [["1", "add one", "add one"], ["2", "add two", "add two"]]);
}

#[test]
fn the_review_blames_no_move_when_the_side_was_wrong() {
    let mut face = Face::with(&[TEN]);
    face.press("2");
    while !face.wait().attempt().is_over() {
        face.press("1");
    }
    let Screen::Walk(walk) = face.press("v").play.view().screen else { panic!("no review") };
    has(&said(&walk.comment), "when you chose who starts");
    assert!(walk.plies.iter().all(|ply| !ply.remark.is_some_and(Remark::is_mistake)));
}

#[test]
fn a_losing_computer_varies_its_play_between_attempts_but_not_after_an_undo() {
    let mut face = Face::with(&[TEN]);
    let mut replies = std::collections::BTreeSet::new();
    for _ in 0..6 {
        let reply = face.press("11").wait().number();
        assert_eq!(face.press("u1").wait().number(), reply);
        replies.insert(reply);
        face.press("r");
    }
    assert_eq!(replies.len(), 2);
}

#[test]
fn the_computer_waits_for_a_long_search_and_then_moves() {
    let mut face =
        Face::with(&["number: {start: 0, goal: 90001, range: [0, 90001], commands: [n + 1, n + 2]}, players: 2"]);
    assert_eq!(face.press("2").wait().number(), 0);
    assert!(face.play.is_waiting());
    assert_eq!(face.solve().wait().number(), 1);
}

fn small_game() -> impl Strategy<Value = String> {
    let rules = prop_oneof![
        (1..6_u32, 0..6_u32, 0..4_u32)
            .prop_map(|(a, b, c)| format!("number: {{start: {{a: {a}, b: {b}, c: {c}}}, commands: {{take: n - k}}}}")),
        (4..25_u32, 2..5_u32)
            .prop_map(|(start, more)| format!("number: {{start: {start}, commands: [n - 1, n - {more}]}}")),
        (2..8_usize).prop_map(|cells| format!("grid: {{start: {}, moves: [. . -> x x]}}", vec!["."; cells].join(" "))),
    ];
    (rules, prop::sample::select(&["wins", "loses"][..]))
        .prop_map(|(rules, ending)| format!("{rules}, players: 2, last_move: {ending}"))
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Config::default() })]

    /// The student reads only the hints' own words.
    #[test]
    fn following_the_hints_wins(puzzle in small_game()) {
        let mut face = Face::with(&[&puzzle]);
        face.play.setup.manner = Manner::Typing;
        let side = if face.press("h").reply().contains("start yourself") { Command::First } else { Command::Second };
        face.act(Intent::Do(side));
        while !face.wait().attempt().is_over() {
            let hint = face.press("hhh").reply();
            let typed = hint.strip_prefix("Play ").and_then(|rest| rest.split(" (").next()).expect(&hint);
            face.act(Intent::Line(typed.to_owned()));
        }
        prop_assert_eq!(face.attempt().winner(), Some(Player::Student));
        prop_assert_eq!(face.grade(), Grade::Assisted);
    }

    #[test]
    fn the_computer_wins_whenever_it_is_given_the_chance(puzzle in small_game(), starts: bool, picks: [usize; 30]) {
        let mut face = Face::with(&[&puzzle]);
        face.press(if starts { "1" } else { "2" });
        for pick in picks {
            let attempt = face.wait().attempt();
            let moves = attempt.puzzle.moves(attempt.position());
            let Some(ply) = pick.checked_rem(moves.len()).map(|index| &moves[index]) else { break };
            face.act(Intent::Line(ply.text.clone()));
        }
        let solution = face.play.solution().ok().unwrap();
        prop_assert!(face.attempt().is_over());
        prop_assert_eq!(face.attempt().is_solved(), face.attempt().has_kept_the_win(&solution));
        let replies = face.saved.iter().filter(|event| matches!(event.action, Action::Reply { .. })).count();
        prop_assert_eq!(replies, (face.attempt().line().len() + usize::from(!starts)) / 2);
    }
}
