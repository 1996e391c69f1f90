//! Any YAML file must be a lesson, or have an error that can be shown.
//!
//! `fuzz/run yaml`

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fewest::any_file("a.yaml", bytes));
