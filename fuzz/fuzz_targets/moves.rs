//! Any puzzle, pictures and all, must refuse what is typed at it or make a legal move.
//!
//! `fuzz/run moves`

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| fewest::any_moves(text));
