//! How it looks, at each size.

use vt100::Color;

use super::pty::{LARGE, PAGE_DOWN, SMALL, Tty, command};
use crate::support::{Machine, project};

#[test]
fn the_classics_at_both_sizes() {
    for (name, window) in [("80x24", LARGE), ("50x20", SMALL)] {
        for step in ["three-and-three", "eight-litres"] {
            let machine = Machine::new();
            insta::assert_snapshot!(format!("{step}-{name}"), Tty::start(&machine, window, &["--step", step]).text());
        }
    }
}

#[test]
fn each_other_board() {
    for step in ["measure-four", "wolf-goat-cabbage", "four-discs", "tiles-third", "make-23"] {
        let machine = Machine::new();
        insta::assert_snapshot!(step, Tty::start(&machine, LARGE, &["--step", step]).text());
    }
}

#[test]
fn the_readme_shows_the_real_screen() {
    let machine = Machine::new();
    let mut tty = Tty::spawn(command(&machine, &["--step", "eight-litres", "--student", "student"]), LARGE);
    tty.shows("0 pours").press("12233").shows("Pour from jug 3 into which?");
    assert!(std::fs::read_to_string(project("README.md")).unwrap().contains(&tty.text()), "{}", tty.text());
}

#[test]
fn every_built_in_puzzle_fits_with_its_goal_in_sight() {
    for (lang, goal, end) in [("en", "│ Goal: ", "End of the course"), ("ru", "│ Цель: ", "Конец курса")]
    {
        let machine = Machine::new();
        let solved = machine.run(&["solve", "--json"]).exits(0).json();
        let mut tty = Tty::start(&machine, LARGE, &["--lang", lang, "--quiet"]);
        // The header, and the start of the title under it: a board's own title changes as it is solved.
        let top = |tty: &Tty| {
            tty.text().lines().zip([80, 30]).flat_map(|(row, kept)| row.chars().take(kept)).collect::<String>()
        };
        let mut goals = 0;
        while !tty.words().contains(end) {
            let (text, place) = (tty.text(), top(&tty));
            goals += usize::from(text.lines().any(|row| row.starts_with(goal)));
            let mut board = text.lines().filter_map(|row| Some(row.split_once("││")?.1));
            // Where roads have arrows, triangles say that there is more.
            let signs = if text.contains("─→") { ['«', '»', '▼', '▲'] } else { ['«', '»', '↓', '↑'] };
            assert!(!board.any(|row| row.contains(signs)), "a board has to scroll:\n{text}");
            // Among several fields, Tab goes from row to row.
            if text.contains("[        ") {
                tty.press("\x1b").hides("Esc");
            }
            tty.press("\t").until("the next step", |tty| top(tty) != place);
        }
        let steps = solved["steps"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|step| step["answers"].is_null())
            .map(|step| step["id"].as_str().unwrap());
        assert_eq!(goals, steps.collect::<std::collections::HashSet<_>>().len());
    }
}

#[test]
fn thirteen_discs_keep_the_pegs_and_the_disc_in_hand_in_sight_and_a_large_window_is_filled() {
    let machine = Machine::new();
    let discs: Vec<String> = (1..=13).rev().map(|size| format!("d{size}: {{size: {size}}}")).collect();
    machine.write("tall.yaml", format!("steps: [rules: {{stacks: [A, B, C], pieces: {{{}}}}}]", discs.join(", ")));
    let mut tty = Tty::start(&machine, LARGE, &["tall.yaml", "--max-positions", "10"]);
    tty.hides("solving").press("1").shows("[1 A]").shows("3 C");
    insta::assert_snapshot!("thirteen-discs", tty.text());
    insta::assert_snapshot!("eight-litres-140x40", Tty::start(&machine, (140, 40), &["--step", "eight-litres"]).text());
}

#[test]
fn the_largest_boards_stay_playable_at_both_sizes() {
    let machine = Machine::new();
    let discs: Vec<String> = (1..=32).rev().map(|size| format!("disc{size}: {{size: {size}}}")).collect();
    let tiles: Vec<String> = (0..8).map(|row| (0..8).map(|column| format!("日本{row}{column} ")).collect()).collect();
    let tiles = format!("{tiles:?}").replace("日本77", ".");
    let steps = [
        "tokens: {red: 32, blue: 31}".to_owned(),
        "jugs: {capacities: [10000, 9, 8, 7, 6, 5, 4, 3, 2], tap: yes, goal: 1}".to_owned(),
        format!("rules: {{stacks: [A, B, C, D, E, F, G, H, I], pieces: {{{}}}}}", discs.join(", ")),
        format!("rules: {{places: [a, b, c, d, e, f, g, h, i], vehicle: boat, pieces: {{{}}}}}", discs.join(", ")),
        format!("grid: {{start: {tiles}, goal: {}}}", format!("{:?}", ["? ? ? ? ? ? ? ?"; 8]).replacen('?', ".", 1)),
    ];
    machine.write("huge.yaml", format!("steps: [{{{}}}]", steps.join("}, {")));
    for window in [LARGE, SMALL] {
        for (step, keys) in [("1", "\r"), ("2", "01"), ("3", "19"), ("4", "\r9"), ("5", "\r")] {
            let mut tty = Tty::start(&machine, window, &["huge.yaml", "--step", step, "--max-positions", "10"]);
            tty.press("r").shows("0 moves").press(keys).shows("1 move").quit();
        }
    }
}

#[test]
fn a_smaller_window_asks_for_room_and_takes_no_moves() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, (49, 20), &["--step", "eight-litres"]);
    tty.shows("Make it at least 50×20");
    let written = tty.raw.len();
    tty.press("1").until("the key's frame", |tty| tty.raw.len() > written);
    tty.resize(LARGE).shows("Pour from which jug?").resize((80, 19)).shows("too small").resize((1, 1)).quit();
}

#[test]
fn long_text_scrolls_with_a_sign_and_escape_codes_stay_text() {
    let machine = Machine::new();
    let lines: Vec<String> = (1..=40).map(|number| format!("- item {number}")).collect();
    machine.write("long.md", format!("# Title &#27;]0;x&#7;\n\n&#27;[2J **bold**\n\n{}\n\nThe end.", lines.join("\n")));
    let mut tty = Tty::start(&machine, LARGE, &["long.md"]);
    tty.shows("bold").shows("↓ more");
    assert!(String::from_utf8_lossy(&tty.raw).contains("\u{fffd}[2J"));
    assert!(tty.cell("bold").bold() && !tty.raw.contains(&7));
    tty.press(PAGE_DOWN).shows("item 30").press(&"\x1b[<65;5;5M".repeat(10)).shows("The end.").hides("↓ more");
}

#[test]
fn no_color_keeps_bold_and_reverse() {
    let machine = Machine::new();
    let mut plain = command(&machine, &["--step", "eight-litres", "--student", "Ann"]);
    plain.env("NO_COLOR", "1");
    let mut tty = Tty::spawn(plain, LARGE);
    assert!(tty.shows("0 pours").press("1").shows("[1]").cell("[1]").inverse());
    assert!(tty.press("2233123122331").shows("Solved").cell("Solved").bold());
    let cells = (0..LARGE.1).flat_map(|row| (0..LARGE.0).map(move |column| (row, column)));
    assert!(
        cells
            .filter_map(|(row, column)| tty.screen().cell(row, column))
            .all(|cell| cell.fgcolor() == Color::Default && cell.bgcolor() == Color::Default)
    );
}

#[test]
fn the_goal_stays_in_sight_when_the_rules_are_too_many() {
    let machine = Machine::new();
    let never: Vec<String> = (1..=20).map(|rule| format!("{{carrying: pieces > 9, say: Rule {rule}.}}")).collect();
    machine.write(
        "many.yaml",
        format!("steps: [{{rules: {{places: [here, there], pieces: [cat], never: [{}]}}}}]", never.join(", ")),
    );
    for window in [LARGE, SMALL] {
        let mut tty = Tty::start(&machine, window, &["many.yaml"]);
        tty.shows("Goal: get everyone to").shows("t text").press("t").press(PAGE_DOWN).shows("Rule 20.").quit();
    }
}
