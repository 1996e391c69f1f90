//! Any text must be a due date, or be refused.
//!
//! `fuzz/run date`

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| fewest::any_date(text));
