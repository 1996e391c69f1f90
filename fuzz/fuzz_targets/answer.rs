//! Any key and any answer must be marked, quickly, and a text must never be wrong for itself.
//!
//! `fuzz/run answer`

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| fewest::any_answer(text));
