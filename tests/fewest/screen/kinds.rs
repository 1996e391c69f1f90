//! A crossing, a bridge, a tower, a grid, a machine and a tap.

use super::pty::{ENTER, LARGE, RIGHT, Tty};
use crate::support::{Machine, sample};

fn own_rules(machine: &Machine, step: &str) -> Tty {
    Tty::start(machine, LARGE, &[&sample("clean/own-rules.yaml"), "--step", step])
}

/// Clicks the pieces and then the place.
fn carry(tty: &mut Tty, pieces: &[&str], to: &str, then: &str) {
    for (aboard, piece) in (1..).zip(pieces) {
        let (row, column) = tty.find_on_board(piece);
        tty.click_at(row, column).until("it to get in", |tty| tty.text().matches('[').count() == aboard);
    }
    let (row, column) = tty.find_on_board(to);
    // Another screen ends the animation.
    tty.click_at(row, column).shows(then).press("?").shows("Restart the puzzle").press("x").shows(then);
}

#[test]
fn a_crossing_is_played_with_the_mouse_and_refuses_with_the_teachers_sentence() {
    let machine = Machine::new();
    let mut tty = own_rules(&machine, "farmer");
    tty.press("14 ");
    tty.until("the refusal", |tty| tty.words().matches("The wolf would eat the goat.").count() == 2).shows("0 moves");
    let line: [&[&str]; 7] = [
        &["farmer", "goat"],
        &["farmer"],
        &["farmer", "wolf"],
        &["farmer", "goat"],
        &["farmer", "cabbage"],
        &["farmer"],
        &["farmer", "goat"],
    ];
    for (index, pieces) in line.into_iter().enumerate() {
        carry(&mut tty, pieces, ["right", "left"][index % 2], &format!(" {} move", index + 1));
    }
    tty.shows("Solved in 7 moves! No solution is better.");
}

#[test]
fn the_bridge_speaks_in_minutes() {
    let machine = Machine::new();
    let mut tty = own_rules(&machine, "bridge");
    let line: [(&[&str], u32); 5] = [
        (&["runner", "elder"], 10),
        (&["runner"], 11),
        (&["runner", "porter"], 16),
        (&["runner"], 17),
        (&["runner", "walker"], 19),
    ];
    for (index, (pieces, minutes)) in line.into_iter().enumerate() {
        carry(&mut tty, pieces, ["far", "near"][index % 2], &format!(" {minutes} minutes"));
    }
    tty.shows("Solved in 19 minutes! It can be done in 17 minutes.")
        .press("v")
        .shows("That adds 2 minutes")
        .shows("runner+elder");
}

#[test]
fn a_tower_is_played_by_number_and_by_letter() {
    let machine = Machine::new();
    let mut tty = own_rules(&machine, "tower");
    let width = |disc: &str| {
        tty.text().lines().find_map(|row| {
            Some(row.split_once('(')?.1.split_once(')')?.0).filter(|text| text.contains(disc)).map(str::len)
        })
    };
    assert!(width("small") < width("medium") && width("medium") < width("large"));
    tty.press("1313")
        .until("the refusal", |tty| tty.words().matches("A disc may not lie on a smaller one.").count() == 2);
    tty.press("abcbACbabcac").shows("Solved in 7 moves! No solution is better.");
}

#[test]
fn a_grid_shows_its_walls_and_goal_and_is_played_by_label_and_arrows() {
    let machine = Machine::new();
    machine.write("tiles.yaml", "steps:\n  - grid:\n      start: ['1 2 #', '3 . .']\n      goal: ['. 1 #', '3 ? 2']\n");
    let mut tty = Tty::start(&machine, LARGE, &["tiles.yaml"]);
    tty.shows("▒▒▒▒▒▒▒").shows("Goal").press("1").shows("That one can't move now.");
    tty.press("2").shows("1 move").press("2").shows("Where should it go?").press(RIGHT).press(ENTER).shows("2 moves");
    tty.press(ENTER).shows("Solved in 3 moves! No solution is better.");
}

#[test]
fn a_machine_shows_its_buttons_and_the_numbers_so_far() {
    let machine = Machine::new();
    machine.write(
        "machine.yaml",
        "steps:\n  - number: {start: 2, goal: 11, commands: {less: n - 1, double: n * 2}, range: [0, 12]}\n",
    );
    let mut tty = Tty::start(&machine, LARGE, &["machine.yaml"]);
    tty.press("222").shows("That would make 16").press("u").shows("1 move").press(ENTER).shows("2 → 4 → 3");
    tty.click("2  double").press("21").shows("2 → 4 → 3 → 6 → 12 → 11").shows("Solved in 5 moves!");
}

#[test]
fn the_tap_is_key_zero() {
    let machine = Machine::new();
    Tty::start(&machine, LARGE, &["--step", "measure-four"])
        .press("022110210221")
        .shows("Solved in 6 moves! No solution is better.");
}
