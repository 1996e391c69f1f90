//! Any Markdown file must be a lesson whose texts can be shown, or have an error that can.
//!
//! `fuzz/run markdown`

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fewest::any_file("a.md", bytes));
