//! Signals, Ctrl-Z, and the terminal closing.

use std::io;
use std::process::Command;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::input::{self, Input};
use crate::base::text::{Lang, t};

/// How long a signal waits for the work to be saved before the process ends regardless.
const GRACE: Duration = Duration::from_secs(3);

pub(super) fn listen(inputs: Sender<Input>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let hangups = inputs.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP => input::ask_to_suspend(),
                _ => end(&inputs, signal),
            }
        }
    });
    // Not every process is sent SIGHUP, and crossterm spins for ever on a closed terminal.
    thread::spawn(move || {
        let mut watched = [PollFd::from_borrowed_fd(rustix::stdio::stdin(), PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            end(&hangups, SIGHUP);
        }
    });
    Ok(())
}

fn end(inputs: &Sender<Input>, signal: i32) {
    _ = inputs.send(Input::Quit(Some(signal)));
    thread::sleep(GRACE);
    // On a thread, since the terminal may be what the main one is stuck on.
    thread::spawn(super::takeover::restore);
    thread::sleep(GRACE / 10);
    die_of(signal);
}

/// Ends the process as the signal would have, so that its parent can tell why.
pub(super) fn die_of(signal: i32) {
    _ = emulate_default_handler(signal);
}

/// Stops until told to go on. The terminal must have been given back.
pub(super) fn suspend(lang: Lang) {
    if process::getsid(None) != Ok(process::getpgrp()) {
        // The whole job, as Ctrl-Z would stop it: a shell waits for a wrapping script too.
        _ = process::kill_current_process_group(Signal::STOP);
        return;
    }
    // Started from a desktop icon there is no shell to type `fg` into, so a small one waits for Enter.
    // It wakes this process however it ends, since a stopped process can't act on Ctrl-C.
    let script = r#"trap 'kill -CONT $PPID' EXIT; trap exit HUP INT QUIT TERM
        kill -STOP $PPID; printf '%s\n' "$0"; read line"#;
    if let Ok(mut continued) = Signals::new([SIGCONT])
        && let Ok(mut waker) = Command::new("/bin/sh").args(["-c", script, &t!("screen-paused").say(lang)]).spawn()
    {
        continued.forever().next();
        _ = waker.kill();
        _ = waker.wait();
    }
}
