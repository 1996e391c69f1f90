//! However a lesson is mangled, loading and checking it end in diagnostics that can be shown.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::invariants::{any_file, any_moves, any_placeholders};

const LESSONS: [(&str, &str); 6] = [
    ("a.yaml", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/clean/own-rules.yaml"))),
    ("a.yaml", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/clean/homework.yaml"))),
    ("a.yaml", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/clean/tokens.yaml"))),
    ("a.yaml", include_str!("../../puzzles/kinds/number/starter.ru.yaml")),
    ("a.yaml", include_str!("../../puzzles/kinds/rules/starter.ru.yaml")),
    ("a.md", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/clean/jugs-as-text.md"))),
];

#[rustfmt::skip]
const SCRAPS: [&str; 90] = [
    "[", "]", "{", "}", "{{", "}}", "{{optimal}}", "\"", "'", "\\", ":", ": ", ",", ";", "-", "- ", "? ", "#", " #", "|", "|2",
    ">", "&a ", "*a", "<<: ", "!", "!<", "!x ", "%", "\n", "\n\n", "\r", "\t", " ", "    ", "\n---\n", "\n...\n", "\n```\n",
    "\n```step\n", "\n## ", "\n##я", "`", "\u{a0}", "\u{feff}", "\u{1b}", "\"\\e\"", "\u{202e}", "&#27;", "– ", "я", "🐐", "0",
    "99999999999999999999", "/", "[]", "{}",
    "<!--", "-->", "%%", "\n[//]: # (", "$", "$$", "\\(", "\\)", "\\frac", "2*3", "**", "[^1]", "\n[^1]: ", "\n[h]: x\n", "![", "](a.png)",
    "<br>", "<sup>", "</sup>", "<details>", "<summary>", "</summary>", "</details>", "{#a}", "null", "&я ",
    "\ntest: да\n", "\ncredit:{a: 5%\n", "\n::: ответ\n", "[(X)]", "](я б.png)", "£", "007", "\n+++\n",
];

#[derive(Clone, Debug)]
enum Slip {
    Insert(&'static str),
    BeginLine(&'static str),
    Delete(usize),
    RepeatLine,
    Byte(u8),
    CutOff,
}

fn slip() -> impl Strategy<Value = Slip> {
    prop_oneof![
        8 => select(&SCRAPS[..]).prop_map(Slip::Insert),
        3 => select(&SCRAPS[..]).prop_map(Slip::BeginLine),
        5 => (1..12_usize).prop_map(Slip::Delete),
        2 => Just(Slip::RepeatLine),
        1 => any::<u8>().prop_map(Slip::Byte),
        1 => Just(Slip::CutOff),
    ]
}

fn mangle(bytes: &mut Vec<u8>, place: &Index, slip: &Slip) {
    let at = place.index(bytes.len() + 1);
    let line = bytes[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |before| before + 1);
    let (range, new) = match *slip {
        Slip::Insert(scrap) => (at..at, scrap.as_bytes().to_vec()),
        Slip::BeginLine(scrap) => (line..line, scrap.as_bytes().to_vec()),
        Slip::Delete(length) => (at..bytes.len().min(at + length), Vec::new()),
        Slip::RepeatLine => (line..line, [&bytes[line..at], b"\n"].concat()),
        Slip::Byte(byte) => (at..at, vec![byte]),
        Slip::CutOff => (at..bytes.len(), Vec::new()),
    };
    bytes.splice(range, new);
}

/// Each with some moves, as [`any_moves`] takes them.
const PLAYED: [&str; 5] = [
    "grid: {start: o o . / o o o, moves: [o o . -> . . o, o . -> . o], goal: {o: 1}}\n1-3 6-4\n2 1",
    "grid: {start: 4 1 3 / . 2 5, goal: 1 2 3 / 4 5 .}\ntile 4 down; 2-1",
    "roads: {map: [A-B 3, A-B, B-C], start: A, goal: C, picture: [A B, . C]}\nA-B:2 A\nB",
    "number: {start: {a: 4, b: 8}, k: [1, 3], goal: a + b = 0, commands: {take: n - k}}\n1:a:3, take b 2",
    "rules: {places: [left, right], pieces: [man, goat], carry: 2}\nleft-right:man\ngoat",
];

proptest! {
    #![proptest_config(Config { cases: 2_000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn mangled_lessons(lesson in 0..LESSONS.len(), slips in prop::collection::vec((any::<Index>(), slip()), 1..5)) {
        let (file, text) = LESSONS[lesson];
        let mut bytes = text.as_bytes().to_vec();
        slips.iter().for_each(|(place, slip)| mangle(&mut bytes, place, slip));
        any_file(file, &bytes);
    }

    #[test]
    fn mangled_moves(played in select(&PLAYED[..]), slips in prop::collection::vec((any::<Index>(), slip()), 0..3)) {
        let mut bytes = played.as_bytes().to_vec();
        slips.iter().for_each(|(place, slip)| mangle(&mut bytes, place, slip));
        any_moves(&String::from_utf8_lossy(&bytes));
    }

    #[test]
    fn heaps_of_signs(lead in select(&["", "steps:\n- text: a", "title: "][..]), scraps in prop::collection::vec(select(&SCRAPS[..]), 0..16)) {
        for file in ["a.yaml", "a.md"] {
            any_file(file, format!("{lead}{}", scraps.concat()).as_bytes());
        }
        any_placeholders(&scraps.concat());
    }
}
