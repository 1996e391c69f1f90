//! Any of a platform's suspend data must open, and be written back with the same results.
//!
//! `fuzz/run suspend_data`

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fewest::any_suspend_data(bytes));
