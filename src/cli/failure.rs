//! How a command can fail, and the exit code for each way.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Lang, Text, io_reason, t};

pub(super) type Done = Result<(), Failure>;

pub(super) enum Failure {
    /// Exit 1, with what the command has printed already.
    Reported,
    /// Exit 1: a problem in a file or in the moves.
    Problem(Text),
    /// Exit 2.
    Usage(Text),
    /// Standard output or the terminal has failed.
    Output(io::Error),
}

impl From<Text> for Failure {
    fn from(problem: Text) -> Self {
        Self::Problem(problem)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn report(self, lang: Lang) -> ExitCode {
        let (message, code) = match self {
            Self::Reported => return ExitCode::FAILURE,
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => (t!("cannot-print", reason = io_reason(&error)), 1),
            Self::Problem(message) => (message, 1),
            Self::Usage(message) => (message, 2),
        };
        tell(&format!("{}: {}", t!("severity-error").say(lang), message.say_in_full(lang)));
        ExitCode::from(code)
    }
}

/// A message on standard error. If that is closed there is nobody to tell.
pub(super) fn tell(message: &str) {
    _ = writeln!(io::stderr(), "{message}");
}

pub(super) fn tell_problems(problems: &[Diagnostic], lang: Lang) {
    for problem in problems {
        tell(&format!("{}\n", problem.render(lang, Diagnostic::WIDE)));
    }
}
