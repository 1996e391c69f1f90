//! Any text beside a puzzle must have its `{{…}}` filled in, or refused.
//!
//! `fuzz/run placeholders`

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| fewest::any_placeholders(text));
