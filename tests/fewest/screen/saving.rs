//! The full screen and the disk.

use super::pty::{LARGE, Tty, result};
use crate::support::Machine;

const EIGHT_LITRES: [&str; 2] = ["--step", "eight-litres"];

#[test]
fn a_locked_database_holds_back_no_frame_and_its_work_comes_later() {
    let machine = Machine::new();
    Tty::start(&machine, LARGE, &EIGHT_LITRES).press("1223").shows("2 pours").quit();
    let holder = rusqlite::Connection::open(machine.home().join("progress.sqlite3")).unwrap();
    holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let mut tty = Tty::start(&machine, LARGE, &EIGHT_LITRES);
    tty.shows("still being opened").shows("0 pours");
    drop(holder);
    tty.shows("2 pours").hides("still being opened").press("3123122331").shows("Solved in 7").quit();
    assert_eq!(result(&machine, &[], "eight-litres")["result"], "optimal");
}

#[test]
fn a_hand_in_holds_what_another_window_has_saved() {
    let machine = Machine::new();
    let mut first = Tty::start(&machine, LARGE, &EIGHT_LITRES);
    Tty::start(&machine, LARGE, &EIGHT_LITRES).press("12233123122331").shows("Solved").quit();
    first.press("w").shows("Ann.json").quit();
    assert_eq!(machine.read("Ann.json").matches("\"do\":\"move\"").count(), 7);
}
