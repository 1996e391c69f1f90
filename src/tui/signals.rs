//! Signals, Ctrl-Z, and the terminal closing.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::input::Input;
use crate::text::{Lang, t};

/// How long a signal waits for the work to be saved before the process ends regardless.
const GRACE: Duration = Duration::from_secs(3);

pub(super) fn listen(inputs: Sender<Input>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let hangups = inputs.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP => _ = inputs.send(Input::Suspend),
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
    thread::spawn(super::terminal::restore);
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
    // Started from a desktop icon there is no shell to type `fg` into, so Enter goes on.
    _ = writeln!(io::stderr(), "{}", t!("screen-paused").say(lang));
    let wake = "read line; kill -CONT $PPID";
    if let Ok(mut waker) = Command::new("/bin/sh").args(["-c", wake]).stderr(Stdio::null()).spawn() {
        _ = emulate_default_handler(SIGTSTP);
        _ = waker.kill();
        _ = waker.wait();
    }
}
