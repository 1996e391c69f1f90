//! The real binary on a terminal that the test can type into and look at.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::{BINARY, Machine};

pub const LARGE: (u16, u16) = (80, 24);
pub const SMALL: (u16, u16) = (50, 20);
pub const ENTER: &str = "\r";
pub const SUBMIT: &str = "\x04";
pub const ESCAPE: &str = "\x1b";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const PAGE_DOWN: &str = "\x1b[6~";

/// Only there so that a failing test ends.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Tty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    /// Every byte that the program has written.
    pub raw: Vec<u8>,
    writer: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_before: String,
}

fn size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

pub fn command(machine: &Machine, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(BINARY);
    command.args(args);
    command.cwd(machine.path(""));
    command.env_clear();
    machine.environment().into_iter().for_each(|(name, value)| command.env(name, value));
    command
}

impl Tty {
    pub fn spawn(command: CommandBuilder, window: (u16, u16)) -> Self {
        let pty = native_pty_system().openpty(size(window)).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(read @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..read].to_vec());
            }
        });
        let (writer, parser) =
            (pty.master.take_writer().unwrap(), vt100::Parser::new(cells(window.1), cells(window.0), 0));
        Self { master: pty.master, child, raw: Vec::new(), writer, output, parser, modes_before }
    }

    /// Plays as Ann, and waits for the first frame.
    pub fn start(machine: &Machine, window: (u16, u16), args: &[&str]) -> Self {
        let mut tty = Self::spawn(command(machine, &[args, &["--student", "Ann"]].concat()), window);
        tty.until("the first frame", |tty| tty.screen().alternate_screen() && !tty.text().trim().is_empty());
        tty
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    /// The words on the screen, with each panel's lines joined, so that wrapping doesn't matter.
    pub fn words(&self) -> String {
        let text = self.text();
        let halves = text.lines().map(|row| row.split_once("││").unwrap_or((row, "")));
        let (left, right): (Vec<&str>, Vec<&str>) = halves.unzip();
        [left, right].concat().join(" ").replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Long enough for the next key to be taken as meant for the screen on show.
    pub fn pause(&mut self) -> &mut Self {
        std::thread::sleep(Duration::from_millis(600));
        self
    }

    pub fn agree(&mut self) -> &mut Self {
        self.shows("y yes").pause().press("y")
    }

    /// Presses the mouse at `from`, and moves it to `to`; each is a row and a column.
    pub fn lift(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        self.press(&format!("\x1b[<0;{};{}M\x1b[<32;{};{}M", from.1 + 1, from.0 + 1, to.1 + 1, to.0 + 1))
    }

    pub fn drop_at(&mut self, (row, column): (u16, u16)) -> &mut Self {
        self.press(&format!("\x1b[<0;{};{}m", column + 1, row + 1))
    }

    /// Whether there is any more to read; false once the program has closed the terminal.
    fn read(&mut self, deadline: Instant, wanted: &str) -> bool {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(bytes) => {
                self.parser.process(&bytes);
                self.raw.extend(bytes);
                true
            }
            Err(RecvTimeoutError::Timeout) => panic!("never saw {wanted}:\n{}", self.text()),
            Err(RecvTimeoutError::Disconnected) => false,
        }
    }

    /// Waits for a whole frame of which `holds` is true.
    pub fn until(&mut self, wanted: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        let ends_frame = |tty: &Self| tty.raw.strip_suffix(b"\x07").unwrap_or(&tty.raw).ends_with(b"\x1b[?2026l");
        let is_whole = |tty: &Self| !tty.screen().alternate_screen() || ends_frame(tty);
        while !(holds(self) && is_whole(self)) {
            assert!(self.read(deadline, wanted), "it ended before {wanted}:\n{}", self.text());
        }
        self
    }

    pub fn shows(&mut self, words: &str) -> &mut Self {
        self.until(words, |tty| tty.words().contains(words))
    }

    pub fn hides(&mut self, words: &str) -> &mut Self {
        self.until(&format!("no more of {words}"), |tty| !tty.words().contains(words))
    }

    /// The row and column at which `text` last appears.
    pub fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let found =
            screen.lines().enumerate().filter_map(|(row, line)| Some((row, line[..line.rfind(text)?].chars().count())));
        let (row, column) = found.last().unwrap_or_else(|| panic!("no {text} in\n{screen}"));
        (row as u16, column as u16)
    }

    pub fn cell(&self, text: &str) -> &vt100::Cell {
        let (row, column) = self.find(text);
        self.screen().cell(row, column).unwrap()
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        let (row, column) = self.find(text);
        self.click_at(row, column)
    }

    /// As `find`, in the right-hand panel alone.
    pub fn find_on_board(&self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let on_board = |(row, line): (usize, &str)| {
            let at = line.find("││")? + line.split_once("││")?.1.find(text)? + "││".len();
            Some((row as u16, line[..at].chars().count() as u16))
        };
        screen.lines().enumerate().find_map(on_board).unwrap_or_else(|| panic!("no {text} in\n{screen}"))
    }

    pub fn click_at(&mut self, row: u16, column: u16) -> &mut Self {
        self.press(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1))
    }

    pub fn resize(&mut self, window: (u16, u16)) -> &mut Self {
        self.parser.screen_mut().set_size(cells(window.1), cells(window.0));
        self.master.resize(size(window)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn is_as_found(&self) -> bool {
        let screen = self.screen();
        let mouse_is_off = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
        let modes = format!("{:?}", self.master.get_termios());
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && mouse_is_off
            && modes == self.modes_before
    }

    pub fn ended(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline, "the end") {}
        self.child.wait().unwrap()
    }

    pub fn quit(&mut self) {
        assert!(self.press("\x03").ended().success(), "{}", self.text());
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            _ = self.child.wait();
        }
    }
}

/// Waits for something that the screen doesn't show.
pub fn eventually(wanted: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "never saw {wanted}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Ann's result for a step, as `progress --json` gives it.
pub fn result(machine: &Machine, path: &[&str], id: &str) -> serde_json::Value {
    let report = machine.run(&[&["progress", "--student", "Ann", "--json"], path].concat()).exits(0).json();
    report["steps"].as_array().unwrap().iter().find(|step| step["id"] == id).unwrap().clone()
}
