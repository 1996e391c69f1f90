//! The token shuffle and the eight litres.

use vt100::Color;

use super::pty::{DOWN, ENTER, LARGE, LEFT, RIGHT, SMALL, Tty, result};
use crate::support::Machine;

/// The cell that each of the 15 best moves leaves from.
const BEST_SHUFFLE: [u16; 15] = [3, 5, 6, 4, 2, 1, 3, 5, 7, 6, 4, 2, 3, 5, 4];

fn pointed_cell(tty: &Tty) -> Option<u16> {
    let (row, column) = tty.text().contains('▲').then(|| tty.find("▲"))?;
    tty.screen().cell(row + 1, column)?.contents().parse().ok()
}

fn moves_made(tty: &Tty) -> usize {
    let words = tty.words();
    (0..=15).rfind(|count| words.contains(&format!(" {count} move{} ─", if *count == 1 { "" } else { "s" }))).unwrap()
}

/// Makes the real choices of a best line, and lets every other move play itself.
fn win_the_shuffle(tty: &mut Tty) {
    loop {
        tty.until("a choice or the win", |tty| {
            tty.words().contains("Which token moves?") || tty.words().contains("Solved")
        });
        let made = moves_made(tty);
        let Some(&cell) = BEST_SHUFFLE.get(made) else { return };
        if pointed_cell(tty) != Some(cell) {
            tty.press(" ").until("the pointer on the other token", |tty| pointed_cell(tty) == Some(cell));
        }
        tty.press(ENTER).until("the move", |tty| moves_made(tty) > made);
    }
}

#[test]
fn the_shuffle_is_won_in_bright_text_with_a_bell_for_each_forced_move() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "three-and-three"]);
    win_the_shuffle(&mut tty);
    tty.shows("Solved in 15 moves! No solution is better.");
    assert!(tty.cell("Solved").bold() && tty.cell("Solved").fgcolor() == Color::Idx(11));
    tty.quit();
    assert!(tty.raw.contains(&7));
    assert_eq!(result(&machine, &[], "three-and-three")["result"], "optimal");
}

#[test]
fn the_shuffle_is_won_in_a_small_window_and_quiet_rings_no_bell() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, SMALL, &["--step", "three-and-three", "--quiet"]);
    win_the_shuffle(&mut tty);
    tty.shows("Solved in 15 moves!").shows("Red goes only right, blue only left.").quit();
    assert!(!tty.raw.contains(&7));
}

#[test]
fn a_loss_is_plain_names_its_move_and_is_undone_to_the_last_choice() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "three-and-three"]);
    tty.press("o").shows("Sound is off.").press(ENTER).shows("1 move").press(ENTER);
    tty.shows("No move is left. It went wrong at move 2: red slides from 2 to 3.")
        .shows("u undo f fix r restart v review ? more keys");
    assert!(!tty.cell("No move").bold() && tty.cell("No move").fgcolor() == Color::Default);
    assert_eq!(moves_made(&tty), 3);
    tty.press("u").shows("Which token moves?");
    assert_eq!(moves_made(&tty), 1);
    tty.press("y").shows("No move is left.").press("r").shows("0 moves").quit();
    assert!(!tty.raw.contains(&7));
}

#[test]
fn tokens_are_moved_by_their_number_by_the_pointer_and_by_the_mouse() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "three-and-three"]);
    assert_ne!(tty.cell("►").bgcolor(), tty.cell("◄").bgcolor());
    assert_eq!(pointed_cell(&tty), Some(3));
    for (key, cell) in [(" ", 5), (RIGHT, 3), (LEFT, 5)] {
        tty.press(key).until("the pointer to move", |tty| pointed_cell(tty) == Some(cell));
    }
    let (row, column) = tty.find_on_board("►");
    tty.click_at(row, column).shows("That one can't move now.").click("▲").shows("1 move");
    tty.press("3").shows("2 moves");
}

#[test]
fn seven_pours_are_the_best_at_both_sizes() {
    for window in [LARGE, SMALL] {
        let machine = Machine::new();
        let mut tty = Tty::start(&machine, window, &["--step", "eight-litres"]);
        tty.press("12233123122331").shows("Solved in 7 pours! No solution is better.").quit();
        assert_eq!(result(&machine, &[], "eight-litres")["result"], "optimal");
    }
}

#[test]
fn eight_pours_learn_the_optimum_and_the_first_slip() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "eight-litres"]);
    assert!(!tty.words().contains("7 pours"));
    tty.press("1332133221321332")
        .shows("Solved in 8 pours! It can be done in 7 pours. Look again at move 1: jug 1 into jug 3.");
    tty.quit();
    let result = result(&machine, &[], "eight-litres");
    assert_eq!((result["result"].as_str(), result["used"].as_u64()), (Some("solved"), Some(8)));
}

#[test]
fn water_is_seen_to_move_and_an_illegal_pour_costs_nothing() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "eight-litres"]);
    tty.press("2").shows("Jug 2 is empty. Pour from which jug?").press("4").shows("Nothing here has the number 4.");
    tty.press("1").shows("Pour from jug 1 into which?").press("2").shows("1 pour ");
    tty.press("12").shows("Jug 2 is already full.").shows("1 pour ");
    assert!(String::from_utf8_lossy(&tty.raw).contains('→'), "the stream between the jugs");
}

#[test]
fn jugs_are_played_with_arrows_the_mouse_and_a_russian_keyboard() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "eight-litres", "--lang", "ru"]);
    tty.press(ENTER).press(RIGHT).press(ENTER).shows("5 из 8 0 из 5 3 из 3");
    tty.click("3 из 3").click("0 из 5").shows("2 переливания");
    tty.press("г").shows("1 переливание").press("Н").shows("2 переливания").press("U").shows("1 переливание");
    tty.press(DOWN).click("отмена").shows("0 переливаний");
    assert!(tty.press("й").ended().success());
}
