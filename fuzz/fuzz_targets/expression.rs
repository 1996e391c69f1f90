//! Any text must parse or be refused at a place inside it, and evaluate as wider arithmetic does.
//!
//! `cargo +nightly fuzz run expression -- -dict=fuzz/expression.dict -max_total_time=180`

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| fewest::any_expression(text));
