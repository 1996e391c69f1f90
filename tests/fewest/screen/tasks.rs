//! Boards to fill, secrets, orders and deals, by keys at 80×24.

use super::pty::{DOWN, ENTER, LARGE, RIGHT, Tty, result};
use crate::support::{Machine, project};

fn open(machine: &Machine, step: &str) -> Tty {
    Tty::start(machine, LARGE, &[&project("web/tests/lessons/tasks.yaml"), "--step", step])
}

#[track_caller]
fn earns_the_star(machine: &Machine, tty: &mut Tty, step: &str) {
    tty.shows("You earned a star").pause().quit();
    assert_eq!(result(machine, &[&project("web/tests/lessons/tasks.yaml")], step)["result"], "optimal");
}

#[test]
fn a_nine_by_nine_is_whole_on_the_screen_and_is_filled_by_keys() {
    let machine = Machine::new();
    let mut tty = open(&machine, "sudoku");
    let ends = ["│►·  ·  3 │ 4  5  6 │ 7  8  9 │", "│ 9  1  2 │ 3  4  5 │ 6  7  · │"];
    tty.until("the whole grid", |tty| ends.iter().all(|row| tty.text().contains(row)));
    tty.press("3").shows("3 comes twice").press("\x7f").hides("3 comes twice");
    tty.press("1")
        .press(RIGHT)
        .press("2")
        .press(DOWN)
        .press("5")
        .press(&DOWN.repeat(7))
        .press(&RIGHT.repeat(7))
        .press("8");
    earns_the_star(&machine, &mut tty, "sudoku");
}

#[test]
fn a_bag_is_packed_with_the_mouse() {
    let machine = Machine::new();
    let mut tty = open(&machine, "bag");
    tty.click("radio")
        .shows("4 of 10")
        .pause()
        .click("stove")
        .shows("9 of 10")
        .press("d")
        .shows("Is it ready?")
        .agree();
    earns_the_star(&machine, &mut tty, "bag");
}

#[test]
fn coins_are_weighed_and_one_is_named() {
    let machine = Machine::new();
    let mut tty = open(&machine, "coins");
    tty.press("1/2").press(ENTER).shows("the left pan sinks").pause().press("!2").press(ENTER);
    earns_the_star(&machine, &mut tty, "coins");
}

#[test]
fn an_item_is_lifted_carried_and_dropped() {
    let machine = Machine::new();
    let mut tty = open(&machine, "order");
    let words = tty.shows("4. ").words();
    let first = words.split_once("1. ").unwrap().1.split(' ').next().unwrap();
    tty.press(" ").press(DOWN).press(DOWN).press(" ").shows(&format!("3. {first}"));
}

#[test]
fn another_deals_afresh() {
    let machine = Machine::new();
    let mut tty = open(&machine, "times");
    let asked = |tty: &Tty| tty.words().split_once("What is ").unwrap().1.split_once('?').unwrap().0.to_owned();
    let first = asked(tty.shows("What is"));
    let product: u32 = first.split(" × ").map(|factor| factor.parse::<u32>().unwrap()).product();
    tty.press(&product.to_string())
        .press(ENTER)
        .shows("You have solved 1")
        .pause()
        .press("x")
        .shows("Here is another.");
    assert_ne!(asked(&tty), first);
}
