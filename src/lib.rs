//! fewest shows a lesson's text beside a playable puzzle, and checks the student against the true
//! optimal solution.
//!
//! The product is the `fewest` command and its file formats. This library exists to run it.

// The page's engine leaves out the commands, and with them the only callers of much below.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod base;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod faces;
mod html;
mod lessons;
mod puzzles;
mod student;
mod teacher;

#[cfg(fuzzing)]
pub use {
    faces::page::scorm::invariants::*, lessons::answer::invariants::*, lessons::lesson::invariants::*,
    puzzles::expression::invariants::*, teacher::invariants::*,
};

/// Runs the `fewest` command with this process's arguments.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
