//! Any file must be a class list, or be refused.
//!
//! `fuzz/run class_list`

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fewest::any_class_list(bytes));
