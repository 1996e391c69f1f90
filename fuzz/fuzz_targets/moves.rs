//! Any puzzle, pictures and all, must refuse what is typed at it or make a legal move.
//!
//! `cargo +nightly fuzz run moves -- -dict=fuzz/lesson.dict -timeout=10 -max_total_time=180`

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| fewest::any_moves(text));
