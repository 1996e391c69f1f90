//! Any text must parse or be refused at a place inside it, and evaluate as wider arithmetic does.
//!
//! `fuzz/run expression`

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| fewest::any_expression(text));
