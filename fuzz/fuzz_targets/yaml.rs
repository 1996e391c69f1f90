//! Any YAML file must be a lesson, or have an error that can be shown.
//!
//! `cargo +nightly fuzz run yaml -- -dict=fuzz/lesson.dict -timeout=10 -max_total_time=180`

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fewest::any_file("a.yaml", bytes));
