//! Any text beside a puzzle must have its `{{…}}` filled in, or refused.
//!
//! `cargo +nightly fuzz run placeholders -- -dict=fuzz/lesson.dict -timeout=10 -max_total_time=180`

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| fewest::any_placeholders(text));
