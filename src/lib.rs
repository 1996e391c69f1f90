//! fewest shows a lesson's text beside a playable puzzle, and checks the student against the true
//! optimal solution.
//!
//! The product is the `fewest` command and its file formats. This library exists to run it.

// The page's engine leaves out the commands, and with them the only callers of much below.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod answer;
mod attempt;
mod board;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod course;
mod diagnostic;
mod export;
mod expr;
mod game;
mod grading;
mod html;
mod kinds;
mod lesson;
mod limits;
#[cfg(not(target_family = "wasm"))]
mod line;
mod markdown;
mod play;
mod puzzle;
mod report;
mod solver;
#[cfg(not(target_family = "wasm"))]
mod store;
mod text;
#[cfg(not(target_family = "wasm"))]
mod tui;
// Only the page calls it, but it is compiled and tested everywhere.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod web;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod workbench;
mod yaml;

#[cfg(fuzzing)]
pub use lesson::invariants::{any_file, any_moves, any_placeholders};

/// Runs the `fewest` command with this process's arguments.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
