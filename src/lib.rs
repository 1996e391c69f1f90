//! fewest shows a lesson's text beside a playable puzzle, and checks the student against the true
//! optimal solution.
//!
//! The product is the `fewest` command and its file formats. This library exists to run it.

mod answer;
mod attempt;
mod board;
mod cli;
mod course;
mod diagnostic;
mod expr;
mod game;
mod html;
mod kinds;
mod lesson;
mod limits;
mod line;
mod markdown;
mod play;
mod puzzle;
mod report;
mod solver;
mod store;
mod text;
mod tui;
mod yaml;

/// Runs the `fewest` command with this process's arguments.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
