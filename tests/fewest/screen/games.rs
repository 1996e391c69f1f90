//! A game and a family on the full screen.

use super::pty::{LARGE, Tty, result};
use crate::support::Machine;

fn lesson(step: &str) -> Machine {
    let machine = Machine::new();
    machine.write("own.yaml", format!("steps: [{{id: own, {step}}}]"));
    machine
}

#[test]
fn a_game_is_lost_reviewed_and_then_won() {
    let machine = lesson("number: {start: 4, commands: [n - 1, n - 2]}, players: 2");
    let mut tty = Tty::start(&machine, LARGE, &["own.yaml"]);
    tty.shows("who should start").click("I start").hides("who should start").press("2").shows("The computer wins");
    tty.press("v").shows("× lost it").shows("That gives the win away").press("v").shows("The computer wins");
    // The computer leaves one stone or two, and a take that is too large is refused.
    tty.press("r")
        .hides("The computer's move")
        .press("11")
        .shows("The computer's move")
        .press("21")
        .shows("You win!")
        .quit();
    assert_eq!(result(&machine, &["own.yaml"], "own")["result"], "optimal");
}

#[test]
fn a_familys_table_fills_as_its_values_are_played() {
    let machine = lesson("for: {g: [1, 30]}, number: {start: 0, goal: g, commands: [n + 1]}");
    let mut tty = Tty::start(&machine, LARGE, &["own.yaml"]);
    tty.shows("[1]").press("1").shows("1★").press("+11").shows("[2]").shows("1★ 2★");
    tty.press("l").shows("g = 2 ★ 2 moves").press("30\r").shows("[30]").click("29").shows("[29]").quit();
}
