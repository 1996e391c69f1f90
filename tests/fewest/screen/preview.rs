//! `fewest preview` on the full screen.

use super::pty::{ESCAPE, LARGE, Tty};
use crate::support::Machine;

fn lesson(before: &str, capacities: &str) -> String {
    format!("steps:\n{before}  - id: share\n    jugs:\n      {capacities}\n      goal: [4, 4, 0]\n")
}

#[test]
fn it_reloads_stays_on_its_step_shows_errors_in_place_and_records_nothing() {
    let machine = Machine::new();
    machine.write("draft.yaml", lesson("", "capacities: [8, 5, 3]"));
    let mut tty = Tty::start(&machine, LARGE, &["preview", "draft.yaml"]);
    tty.shows("7 pours at best, 1 best line, 16 positions").press("12").shows("1 pour ");

    machine.write("draft.yaml", lesson("  - text: A new first page\n", "capacities: [8, 5, 3]"));
    tty.shows("step 2 of 2").shows("1 pour ");

    machine.write("draft.yaml", lesson("", "capacitys: [8, 5, 3]"));
    tty.shows("draft.yaml:4:7").shows("Did you mean `capacities`?").press(ESCAPE).shows("1 pour ");

    machine.write("renamed", lesson("", "capacities: [8, 4, 3]"));
    std::fs::rename(machine.path("renamed"), machine.path("draft.yaml")).unwrap();
    tty.shows("1 pour at best").shows("0 of 4").quit();
    assert!(!machine.home().exists());
}

#[test]
fn a_file_that_is_broken_from_the_start_can_be_mended_in_view() {
    let machine = Machine::new();
    machine.write("draft.yaml", "title: One: two\n");
    let mut tty = Tty::start(&machine, LARGE, &["preview", "draft.yaml"]);
    tty.shows("needs quotes");
    machine.write("draft.yaml", lesson("", "capacities: [8, 5, 3]"));
    tty.shows("8 of 8").quit();
}
