//! Taking the terminal and giving it back.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::Signal;

use super::pty::{ENTER, LARGE, Tty, command, eventually, result};
use crate::support::{BINARY, Machine, sample};

#[test]
fn quitting_and_ctrl_c_leave_the_terminal_as_it_was() {
    for key in ["q", "\x03"] {
        let machine = Machine::new();
        let mut tty = Tty::start(&machine, LARGE, &[]);
        assert!(!tty.is_as_found());
        assert!(tty.press(key).ended().success() && tty.is_as_found());
    }
}

#[test]
fn sigterm_saves_restores_and_ends_by_the_signal() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "eight-litres"]);
    let status = tty.press("12233123122331").shows("Solved").signal(Signal::TERM).ended();
    assert!(status.signal().is_some() && tty.is_as_found(), "{status}");
    assert_eq!(result(&machine, &[], "eight-litres")["result"], "optimal");
}

#[test]
fn ctrl_z_returns_to_the_shell_and_fg_returns_to_the_game() {
    let machine = Machine::new();
    let mut shell = CommandBuilder::new("/bin/sh");
    shell.arg("-i");
    machine.environment().into_iter().for_each(|(name, value)| shell.env(name, value));
    shell.env("PS1", "prompt> ");
    let mut tty = Tty::spawn(shell, LARGE);
    tty.shows("prompt>").press(&format!("'{BINARY}' --student Ann --step eight-litres\r")).shows("0 pours");
    tty.press("12").shows("1 pour ").press("\x1a").shows("Stopped");
    assert!(!tty.screen().alternate_screen() && !tty.screen().hide_cursor());
    tty.press("fg\r").shows("1 pour ").press("23").shows("2 pours").press("q");
    tty.until("the prompt", |tty| tty.text().matches("prompt>").count() == 3);
    assert!(tty.press("exit\r").ended().success() && tty.is_as_found());
}

/// The message of an earlier pause stays on the plain screen, so they are counted.
fn is_paused(tty: &Tty, times: usize) -> bool {
    String::from_utf8_lossy(&tty.raw).matches("fewest is paused").count() == times
}

#[test]
fn ctrl_z_or_sigtstp_with_no_shell_pauses_until_enter() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "eight-litres"]);
    // Many times, since a reader that went on reading would take only an Enter that came soon enough.
    for pause in 1..=40 {
        if pause % 2 == 0 {
            tty.signal(Signal::TSTP);
        } else {
            tty.press("\x1a");
        }
        assert!(tty.until("the pause", |tty| is_paused(tty, pause)).is_as_found());
        tty.press(ENTER).shows("0 pours");
    }
    tty.press("12").shows("1 pour ").quit();
}

#[test]
fn ctrl_c_while_paused_with_no_shell_saves_and_ends() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "eight-litres"]);
    tty.press("12233123122331").shows("Solved").press("\x1a").shows("fewest is paused");
    let status = tty.press("\x03").ended();
    assert!(status.signal().is_some() && tty.is_as_found(), "{status}");
    assert_eq!(result(&machine, &[], "eight-litres")["result"], "optimal");
}

#[test]
fn the_process_ends_when_its_terminal_closes_even_with_no_sighup() {
    for controlling in [true, false] {
        let (machine, pty) = (Machine::new(), native_pty_system().openpty(PtySize::default()).unwrap());
        let mut play = command(&machine, &["--student", "Ann"]);
        play.set_controlling_tty(controlling);
        let mut child = pty.slave.spawn_command(play).unwrap();
        pty.master.try_clone_reader().unwrap().read_exact(&mut [0]).unwrap();
        drop(pty);
        eventually("the process to end", || child.try_wait().unwrap().is_some());
    }
}

#[test]
fn a_bad_lesson_is_reported_before_the_screen_opens() {
    let machine = Machine::new();
    let mut tty = Tty::spawn(command(&machine, &[&sample("mistakes/too-much-water.yaml")]), (200, 24));
    assert_eq!(tty.ended().exit_code(), 1);
    assert!(tty.words().contains("too-much-water.yaml:8:20") && !tty.raw.contains(&0x1b));
}

#[test]
fn a_dumb_terminal_gets_line_mode_and_is_asked_for_a_name() {
    let machine = Machine::new();
    let mut dumb = command(&machine, &["--step", "eight-litres"]);
    dumb.env("TERM", "dumb");
    let mut tty = Tty::spawn(dumb, LARGE);
    tty.shows("What is your full name?").press("Ann\r").shows("Jug 1: 8 of 8.").press("1 2\r").shows("Jug 1: 3 of 8.");
    assert!(tty.press("quit\r").ended().success() && !tty.raw.contains(&0x1b));
}

#[test]
fn no_key_is_held_back_in_a_long_burst() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "eight-litres"]);
    // Mouse movements, which draw nothing, and then a pour.
    tty.press(&("\x1b[<35;5;5M".repeat(300) + "12")).shows("1 pour ").quit();
}
