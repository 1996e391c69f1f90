//! Any key and any answer must be marked, quickly, and a text must never be wrong for itself.
//!
//! `cargo +nightly fuzz run answer -- -dict=fuzz/answer.dict -timeout=2 -max_total_time=180`

#![no_main]
#![allow(dead_code, unused_imports, reason = "only a part of each included module is fuzzed")]

// The crate keeps these private, so they are included by path.
#[path = "../../src/answer/mod.rs"]
mod answer;
#[path = "../../src/text/fold.rs"]
mod fold;
#[path = "text.rs"]
mod text;

/// Stands in for TeX, which has a reader of its own.
mod markdown {
    pub(crate) fn inline(source: &str) -> String {
        source.to_owned()
    }
}

use answer::{Key, Labels, Marked, Rule};
use text::{Lang, Text, t};

// The first line is the student's, and the others are the author's.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let lines: Vec<String> = text.lines().take(5).map(|line| line.trim().to_owned()).collect();
    let [typed, authors @ ..] = &lines[..] else { return };
    let lang = if text.len() % 2 == 0 { Lang::En } else { Lang::Ru };
    let own = |rule| Key::new(rule, &lines[..1], &[], lang).mark(typed);
    assert_eq!(own(Rule::AnyOf), Marked::Right);
    assert_ne!(own(Rule::Formula), Marked::Wrong);

    let Some(first) = authors.get(..1) else { return };
    for rule in [Rule::AnyOf, Rule::Formula, Rule::AllOf] {
        let key = Key::new(rule, authors, &[], lang).foreseeing(first.to_vec());
        assert!(key.foreseen_as(typed).is_none() || !matches!(key.mark(typed), Marked::Unclear(_)));
        key.mark(typed);
    }
    let (key, labels) = (Key::new(Rule::AnyOf, first, authors, lang), Labels::new(authors, lang));
    for (index, choice) in authors.iter().enumerate() {
        assert_eq!(key.mark(choice) == Marked::Right, *choice == first[0]);
        assert_eq!(key.meant(&labels.of(index), &labels), Some(vec![index]));
    }
    let ticked = Key::new(Rule::AllOf, first, authors, lang).meant(typed, &labels);
    assert!(ticked.unwrap_or_default().iter().all(|&index| index < authors.len()));
});
