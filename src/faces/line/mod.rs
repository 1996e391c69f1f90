//! Line mode: the whole course as plain lines, for screen readers, pipes and the simplest terminals.

mod command;
mod dialogue;
mod input;
mod screens;
mod show;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

pub(crate) use input::{ask, ask_name};

use dialogue::Dialogue;

use crate::faces::files::Audience;
use crate::student::play::Setup;
use crate::student::progress::Session;

/// The lines of a paste come closer together than this, and no typed ones do.
const PASTE_GAP: Duration = Duration::from_millis(20);

/// Runs until `quit` or the end of input.
pub(crate) fn run(session: Session, setup: Setup, audience: Audience) -> io::Result<()> {
    let mut dialogue = Dialogue::begin(session, setup, audience);
    let talked = talk(&mut dialogue, &input::lines());
    dialogue.end().and(talked)
}

fn talk(dialogue: &mut Dialogue, lines: &Receiver<String>) -> io::Result<()> {
    let is_typed = io::stdin().is_terminal();
    while !dialogue.has_quit {
        dialogue.flush(is_typed)?;
        let Some(mut line) = next_line(dialogue, lines, is_typed)? else { break };
        if is_typed && dialogue.is_own_words(&line) {
            while let Ok(more) = lines.recv_timeout(PASTE_GAP) {
                line = format!("{line} {more}");
            }
        }
        dialogue.hear(line.trim());
    }
    Ok(())
}

/// Waits for a line. Meanwhile a preview's file is watched, and work that is held up is saved.
fn next_line(dialogue: &mut Dialogue, lines: &Receiver<String>, is_typed: bool) -> io::Result<Option<String>> {
    loop {
        let received = lines.recv_timeout(crate::faces::files::Watch::INTERVAL);
        if dialogue.look_around() {
            dialogue.flush(is_typed && received.is_err())?;
        }
        if dialogue.has_quit {
            return Ok(None);
        }
        if received != Err(RecvTimeoutError::Timeout) {
            return Ok(received.ok());
        }
    }
}
