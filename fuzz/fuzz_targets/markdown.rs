//! Any Markdown file must be a lesson whose texts can be shown, or have an error that can.
//!
//! `cargo +nightly fuzz run markdown -- -dict=fuzz/lesson.dict -timeout=10 -max_total_time=180`

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fewest::any_file("a.md", bytes));
