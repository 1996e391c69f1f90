//! However a lesson is mangled, loading and checking it end in diagnostics that can be shown.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::folder::Bundle;
use super::{Solutions, check};
use crate::text::{Lang, is_unsafe};

const LESSONS: [(&str, &str); 6] = [
    ("a.yaml", include_str!("../../tests/samples/clean/own-rules.yaml")),
    ("a.yaml", include_str!("../../tests/samples/clean/homework.yaml")),
    ("a.yaml", include_str!("../../tests/samples/clean/tokens.yaml")),
    ("a.yaml", include_str!("../kinds/number/starter.ru.yaml")),
    ("a.yaml", include_str!("../kinds/rules/starter.ru.yaml")),
    ("a.md", include_str!("../../tests/samples/clean/jugs-as-text.md")),
];

#[rustfmt::skip]
const SCRAPS: [&str; 82] = [
    "[", "]", "{", "}", "{{", "}}", "{{optimal}}", "\"", "'", "\\", ":", ": ", ",", ";", "-", "- ", "? ", "#", " #", "|", "|2",
    ">", "&a ", "*a", "<<: ", "!", "!<", "!x ", "%", "\n", "\n\n", "\r", "\t", " ", "    ", "\n---\n", "\n...\n", "\n```\n",
    "\n```step\n", "\n## ", "\n##я", "`", "\u{a0}", "\u{feff}", "\u{1b}", "\"\\e\"", "\u{202e}", "&#27;", "– ", "я", "🐐", "0",
    "99999999999999999999", "/", "[]", "{}",
    "<!--", "-->", "%%", "\n[//]: # (", "$", "$$", "\\(", "\\)", "\\frac", "2*3", "**", "[^1]", "\n[^1]: ", "\n[h]: x\n", "![", "](a.png)",
    "<br>", "<sup>", "</sup>", "<details>", "<summary>", "</summary>", "</details>", "{#a}", "null", "&я ",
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

fn assert_explained(file: &str, bytes: Vec<u8>) {
    let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
    let loaded = Bundle::of_lesson(file, bytes).load();
    assert!(loaded.has_errors() || loaded.course.steps().next().is_some(), "neither a lesson nor an error");
    for problem in check(&loaded, &Solutions::new(2_000)) {
        assert!(problem.place().0 <= lines, "{problem:?}");
        for lang in [Lang::En, Lang::Ru] {
            assert!(problem.message.remedy(lang).is_some(), "{problem:?}");
            assert!(!problem.render(lang, 60).contains(is_unsafe), "{problem:?}");
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 2_000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn mangled_lessons(lesson in 0..LESSONS.len(), slips in prop::collection::vec((any::<Index>(), slip()), 1..5)) {
        let (file, text) = LESSONS[lesson];
        let mut bytes = text.as_bytes().to_vec();
        slips.iter().for_each(|(place, slip)| mangle(&mut bytes, place, slip));
        assert_explained(file, bytes);
    }

    #[test]
    fn heaps_of_signs(lead in select(&["", "steps:\n- text: a", "title: "][..]), scraps in prop::collection::vec(select(&SCRAPS[..]), 0..16)) {
        for file in ["a.yaml", "a.md"] {
            assert_explained(file, format!("{lead}{}", scraps.concat()).into_bytes());
        }
    }
}
