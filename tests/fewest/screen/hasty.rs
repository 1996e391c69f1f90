//! A student who taps twice, drags, and leaves things half typed.

use proptest::prelude::*;
use proptest::sample::select;
use rustix::process::Signal;

use super::pty::{ENTER, ESCAPE, LARGE, SUBMIT, Tty, command, eventually, result};
use crate::support::{Machine, seeded};

const BACK: &str = "\x1b[Z";
const STEPS: &str = "steps:
  - {id: sum, title: Sum, tries: 1, question: {answer: 75}}
  - {id: why, title: Why, question: {open: yes, explain: Platypus.}}
  - {id: odd, title: Odd, question: {choices: [2, 3, 5], all_of: [3, 5]}}
  - {id: pet, title: Pet, question: {choices: [cat, dog], answer: dog}}
  - {id: pour, title: Pour, jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}}
";

fn lesson(is_test: bool) -> Machine {
    let machine = Machine::new();
    machine.write("a.yaml", format!("test: {is_test}\n{STEPS}"));
    machine
}

fn hand_in(machine: &Machine) -> String {
    machine.run(&["hand-in", "a.yaml", "--student", "Ann", "--out", "Ann.json"]).exits(0);
    machine.read("Ann.json")
}

fn marks(machine: &Machine) -> Vec<String> {
    hand_in(machine);
    let graded = machine.run(&["grade", "a.yaml", "--from", "Ann.json", "--json"]).json();
    graded["students"][0]["steps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| step["result"].as_str().unwrap().into())
        .collect()
}

impl Tty {
    fn next(&mut self, step: usize) -> &mut Self {
        self.press("\t").shows(&format!("step {step} of")).pause()
    }
}

#[test]
fn drafts_outlive_next_and_a_kill_and_are_never_given() {
    let machine = lesson(false);
    let mut tty = Tty::start(&machine, LARGE, &["a.yaml"]);
    tty.press("7").next(2).press("One").shows("> One").press(ENTER).pause().press("Two").shows("Unfinished");
    tty.next(3).pause().press(ENTER).shows("[x] a) 2");
    eventually("the tick saved", || hand_in(&machine).contains(r#""draft":"2""#));
    tty.signal(Signal::KILL).ended();
    let mut tty = Tty::start(&machine, LARGE, &["a.yaml"]);
    tty.shows("[x] a) 2").press("w").shows("These answers are unfinished: Sum; Why; Odd.");
    tty.press(BACK).shows("> One Two").press(BACK).shows("> 7");
    assert!(!String::from_utf8_lossy(&tty.raw).contains("Platypus"));
    assert_eq!(marks(&machine), ["unsolved"; 5]);
    tty.pause().press("5\r").shows("Right: 75").next(2).press(SUBMIT).shows("Platypus.").quit();
    assert_eq!(result(&machine, &["a.yaml"], "why")["answer"], "One\nTwo");
}

#[test]
fn a_test_counts_what_is_on_the_screen_until_finish() {
    let machine = lesson(true);
    let mut tty = Tty::start(&machine, LARGE, &["a.yaml"]);
    tty.press("7 or 8").shows("can't be read").next(2).next(3).press("bc").next(4).press("b").shows("(●) b) dog");
    tty.press("z").shows("Not answered: Why; Pour. Can't be read: Sum.").pause().press(ENTER).hides("y yes");
    tty.press(&BACK.repeat(3)).shows("> 7 or 8").pause().press("75").shows("> 75").press(ESCAPE).hides("stop typing");
    tty.press("z").agree().shows("You have finished this test").press("p").shows("75").pause().press("8e8").quit();
    assert_eq!(marks(&machine), ["optimal", "unsolved", "optimal", "optimal", "unsolved"]);
}

#[test]
fn an_undo_in_a_tests_game_asks_first() {
    let machine = Machine::new();
    machine.write("a.yaml", "test: yes\nsteps: [{number: {start: 9, commands: [n - 1, n - 2]}, players: 2}]");
    let mut tty = Tty::start(&machine, LARGE, &["a.yaml"]);
    tty.press("11").shows("The computer's move").press("u").shows("counts for less").shows("► Esc no");
}

#[test]
fn a_double_click_or_a_double_key_does_nothing_on_the_new_screen() {
    let machine = lesson(false);
    let mut tty = Tty::start(&machine, LARGE, &["a.yaml", "--step", "pour"]);
    tty.shows("i can't be done").click("can't be done").click("can't be done").shows("► Esc no");
    tty.pause().press(ESCAPE).hides("y yes").press("i\ry").shows("► Esc no").pause().press(ENTER).hides("y yes");
    tty.press("p").shows("step 4 of").pause().click("next").click("next").shows("step 5 of").pause();
    tty.press("12").shows("1 pour ").quit();
    assert_eq!(result(&machine, &["a.yaml"], "pour")["wrong_answers"], 0);
}

#[test]
fn a_dragged_piece_follows_the_mouse_and_lands_only_where_it_can() {
    let machine = Machine::new();
    machine.write("a.yaml", "steps: [{text: Go, grid: {start: X Y ., goal: . X Y}}, {text: Go, tower: {discs: 2}}]");
    let mut tty = Tty::start(&machine, LARGE, &["a.yaml"]);
    let [x, y] = ["X", "Y"].map(|tile| tty.shows("0 moves").find_on_board(tile));
    let gap = (y.0, y.1 + (y.1 - x.1));
    tty.lift(y, (y.0, y.1 + 3)).until("the tile in hand", |tty| tty.find_on_board("Y").1 == y.1 + 3);
    tty.drop_at(x).until("the tile put back", |tty| tty.find_on_board("Y") == y).shows("0 moves");
    tty.lift(y, gap).drop_at(gap).shows("1 move").press("n").shows("step 2 of");
    let [top, bottom] = ["1 ", "2 "].map(|disc| tty.find_on_board(&format!(" {disc}")));
    let aside = (bottom.0, bottom.1 + 14);
    tty.lift(bottom, aside).shows("Only the top one").drop_at(aside).shows("0 moves");
    tty.lift(top, aside).drop_at(aside).shows("1 move");
}

#[test]
fn the_token_shuffle_opens_with_space_and_enter_on_show() {
    for (lang, keys) in [("en", ["Space choose", "Enter move"]), ("ru", ["Пробел", "Enter"])] {
        let machine = Machine::new();
        let mut tty = Tty::start(&machine, LARGE, &["--step", "three-and-three", "--lang", lang]);
        keys.iter().for_each(|key| _ = tty.shows(key));
    }
}

#[test]
fn a_mistyped_name_can_be_removed_and_a_long_title_leaves_room_for_the_name() {
    let machine = Machine::new();
    machine.write("a.yaml", format!("title: {}\n{STEPS}", "A very long title ".repeat(6)));
    Tty::start(&machine, LARGE, &["a.yaml"]).shows("· Ann").quit();
    let mut tty = Tty::spawn(command(&machine, &["a.yaml"]), LARGE);
    tty.shows("Delete removes that name").press("\x1b[3~").hides("Delete removes").quit();
    Tty::spawn(command(&machine, &["a.yaml"]), LARGE).shows("full name").press(ENTER).shows("A name needs");
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { max_shrink_iters: 0, ..seeded(4) })]

    /// Each burst is sent at once. The student never says yes, and never presses the key that gives an answer.
    #[test]
    fn a_hasty_student_loses_and_spends_nothing(
        is_test: bool,
        bursts in prop::collection::vec((select(vec!["7", "5", "75", "ab", "bc", "b", "ii", "ss", "zz", "\x7f"]), 0..6_u8), 12),
    ) {
        let machine = lesson(is_test);
        let mut tty = Tty::start(&machine, LARGE, &["a.yaml"]);
        let (mut step, mut seen) = (1, vec![None; 6]);
        // The answer's box without its pointer, which is not work.
        let answer = |tty: &Tty| {
            let rows = tty.text().replace('►', " ");
            Vec::from_iter(rows.lines().filter(|row| row.contains("│ > ") || row.contains(") ")).map(str::to_owned))
        };
        for (keys, then) in bursts {
            let (row, column) = (12, 50 + u16::from(then) * 4);
            tty.press(keys);
            if step == 5 {
                tty.click_at(row, column).click_at(row, column).lift((row, column), (row, 70)).drop_at((row, 70));
            }
            // A key that does nothing says no to any warning, and the list of keys shows that all before it is done.
            tty.pause().press("\x1b[15~\x1bOP").shows("Point and choose").press(ESCAPE).hides("Point and choose");
            seen[step] = Some(answer(&tty));
            if then == 0 {
                // Saving is in order, so once this visit is on the disk all the rest is.
                tty.press(if step == 5 { BACK } else { "\t" }).hides(&format!("step {step} of"));
                step = if step == 5 { 4 } else { step + 1 };
                let place = format!("step {step} of");
                eventually("the visit saved", || {
                    let last = "SELECT step FROM events ORDER BY at DESC";
                    let database = rusqlite::Connection::open(machine.home().join("progress.sqlite3")).unwrap();
                    database.query_row(last, [], |row| row.get::<_, String>(0)).is_ok_and(|id| id == ["sum", "why", "odd", "pet", "pour"][step - 1])
                });
                tty.signal(Signal::KILL).ended();
                tty = Tty::start(&machine, LARGE, &["a.yaml"]);
                tty.shows(&place);
            } else if step > 1 && (then == 1 || step == 5) {
                step -= 1;
                tty.press(BACK).shows(&format!("step {step} of")).pause();
            } else {
                step += 1;
                tty.next(step);
            }
            prop_assert!(step == 5 || seen[step].as_ref().is_none_or(|seen| *seen == answer(&tty)), "{}", tty.text());
        }
        tty.quit();
        let work = hand_in(&machine);
        for action in ["answer", "model", "solution", "impossible", "finish"] {
            prop_assert!(!work.contains(&format!(r#""do":"{action}""#)), "{}", work);
        }
        let shows = |step: usize, parts: &[&str]| {
            let rows: String = seen[step].iter().flatten().map(|row| row.split_whitespace().collect::<String>()).collect();
            is_test && parts.iter().all(|part| rows.contains(part))
        };
        let right = [shows(1, &[">75│"]), shows(3, &["[]a)", "[x]b)", "[x]c)"]), shows(4, &["(●)b)"])];
        let marks = marks(&machine);
        prop_assert_eq!([0, 2, 3].map(|step| marks[step] == "optimal"), right);
    }
}
