//! A progress bar on standard error, for a run that turns out to be long.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use unicode_width::UnicodeWidthStr;

const PATIENCE: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(100);
const LENGTH: usize = 30;

pub(super) struct Meter {
    label: String,
    done: usize,
    total: usize,
    /// Never, where nobody is watching.
    next_frame: Option<Instant>,
    /// The width of what is on show.
    shown: usize,
}

impl Meter {
    pub fn new(label: String, total: usize) -> Self {
        let next_frame = io::stderr().is_terminal().then(|| Instant::now() + PATIENCE);
        Self { label, done: 0, total: total.max(1), next_frame, shown: 0 }
    }

    pub fn advance(&mut self, work: usize) {
        self.done = self.total.min(self.done + work);
        if self.next_frame.is_some_and(|due| Instant::now() >= due) {
            let bar = "#".repeat(LENGTH * self.done / self.total);
            let line = format!("{} [{bar:LENGTH$}] {:>3}%", self.label, 100 * self.done / self.total);
            _ = write!(io::stderr(), "\r{line}");
            (self.shown, self.next_frame) = (line.width(), Some(Instant::now() + FRAME));
        }
    }
}

impl Drop for Meter {
    /// With spaces, which even the simplest terminal understands.
    fn drop(&mut self) {
        if self.shown > 0 {
            _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.shown));
        }
    }
}
