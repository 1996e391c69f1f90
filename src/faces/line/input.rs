//! Reading typed lines.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{Receiver, sync_channel};

use crate::base::text::Lang;
use crate::student::play::{Greeting, Known, Manner};
use crate::student::progress::Student;

/// Longer than any answer that is kept, so that a line cut here is still refused as too long.
const LONGEST_LINE: u64 = 1 << 16;

fn read_line() -> Option<String> {
    let mut stdin = io::stdin().lock();
    let mut bytes = Vec::new();
    (&mut stdin).take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok().filter(|&read| read > 0)?;
    if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
}

/// Lines until the end of input, read on a thread so that a preview can watch its file meanwhile.
pub(super) fn lines() -> Receiver<String> {
    let (sender, receiver) = sync_channel(0);
    std::thread::spawn(move || std::iter::from_fn(read_line).try_for_each(|line| sender.send(line)));
    receiver
}

/// Asks on standard error, since a question is no result. Gives nothing at the end of input.
pub(crate) fn ask(question: &str) -> Option<String> {
    _ = write!(io::stderr(), "{question} ");
    read_line()
}

/// Asks until it is clear who is there. Gives nothing at the end of input.
pub(crate) fn ask_name(known: Vec<Known>, lang: Lang) -> Option<Student> {
    let mut greeting = Greeting::new(known, Vec::new(), Manner::Typing);
    loop {
        let advice = greeting.advice();
        let question = if greeting.is_doubtful() { advice } else { greeting.question().then(advice) };
        if let Some(student) = greeting.submit(&ask(&question.say(lang))?) {
            return Some(student);
        }
    }
}
