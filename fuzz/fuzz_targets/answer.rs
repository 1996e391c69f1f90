//! Any key and any answer must be marked, quickly, and a text must never be wrong for itself.
//!
//! `cargo +nightly fuzz run answer -- -dict=fuzz/answer.dict -timeout=2 -max_total_time=180`

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| fewest::any_answer(text));
