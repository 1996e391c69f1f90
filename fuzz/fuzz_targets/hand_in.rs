//! Any file must be graded or refused, and its reports written.
//!
//! `fuzz/run hand_in`

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fewest::any_hand_in(bytes));
