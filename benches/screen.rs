//! How long a student waits: for the first frame, a move's frame, and the computer's reply. The real binary runs
//! on a pseudo-terminal at 80×24, and the clock stops at the mark that ends a frame.

use std::error::Error;
use std::io::{Read, Write};
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

type Outcome<T> = Result<T, Box<dyn Error>>;

const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
const BELL: &[u8] = b"\x07";
const STARTS: usize = 15;
const KEYS: usize = 200;
const IDLE: Duration = Duration::from_secs(3);
/// A game of a million positions.
const GAME: &str = "steps:
  - {id: heap, players: 2, number: {start: 1000000, commands: [n - 1, n - 2, n - 3], range: [0, 1000000]}}";

struct Running {
    _master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    screen: Box<dyn Read + Send>,
    keyboard: Box<dyn Write + Send>,
    terminal: vt100::Parser,
}

impl Running {
    /// Also gives the time to the first frame that shows `opening`.
    fn start(home: &Path, args: &[&str], opening: &str) -> Outcome<(Self, Duration)> {
        let pty = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })?;
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_fewest"));
        command.args(args.iter().chain(&["--student", "bench", "--lang", "en"]));
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        command.env("FEWEST_HOME", home);
        command.env("TERM", "xterm-256color");
        let (screen, keyboard) = (pty.master.try_clone_reader()?, pty.master.take_writer()?);
        let terminal = vt100::Parser::default();
        let began = Instant::now();
        let mut running =
            Self { child: pty.slave.spawn_command(command)?, _master: pty.master, screen, keyboard, terminal };
        let shown = running.frame_with(opening)?;
        Ok((running, shown - began))
    }

    /// Reads to the end of the first frame that shows `wanted`, and says when its last byte came.
    fn frame_with(&mut self, wanted: &str) -> Outcome<Instant> {
        let (mut seen, mut buffer) = (Vec::new(), [0; 1 << 16]);
        loop {
            let read = self.screen.read(&mut buffer)?;
            let came = Instant::now();
            if read == 0 {
                return Err("the program ended".into());
            }
            seen.extend_from_slice(&buffer[..read]);
            // The computer's move rings the bell after its frame.
            if seen.strip_suffix(BELL).unwrap_or(&seen).ends_with(END_OF_FRAME) {
                self.terminal.process(&std::mem::take(&mut seen));
                if self.terminal.screen().contents().contains(wanted) {
                    return Ok(came);
                }
            }
        }
    }

    /// Pours and undoes in turn, and times the key that completes each pour.
    fn key_times(&mut self) -> Outcome<Vec<Duration>> {
        let mut times = Vec::new();
        for _ in 0..KEYS {
            self.keyboard.write_all(b"1")?;
            self.frame_with("[1]")?;
            sleep(Duration::from_millis(5));
            let began = Instant::now();
            self.keyboard.write_all(b"2")?;
            times.push(self.frame_with("1 pour")? - began);
            self.keyboard.write_all(b"u")?;
            self.frame_with("0 pours")?;
        }
        Ok(times)
    }

    /// Plays a game, and times the Enter that cuts short the pause before each reply.
    fn reply_times(&mut self) -> Outcome<Vec<Duration>> {
        // The first reply waits for the solver.
        self.keyboard.write_all(b"2")?;
        self.frame_with("The computer's move")?;
        let mut times = Vec::new();
        for _ in 0..KEYS {
            self.keyboard.write_all(b"1")?;
            self.frame_with("the computer's turn")?;
            sleep(Duration::from_millis(5));
            let began = Instant::now();
            self.keyboard.write_all(b"\r")?;
            times.push(self.frame_with("The computer's move")? - began);
        }
        Ok(times)
    }

    /// The CPU time of all its threads, where Linux tells it.
    fn cpu(&self) -> Option<Duration> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.process_id()?)).ok()?;
        let nanoseconds = |thread: std::fs::DirEntry| -> Option<u64> {
            std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse().ok()
        };
        threads.flatten().map(nanoseconds).sum::<Option<u64>>().map(Duration::from_nanos)
    }

    fn quit(mut self) -> Outcome<()> {
        self.keyboard.write_all(b"q")?;
        _ = self.screen.read_to_end(&mut Vec::new());
        self.child.wait()?;
        Ok(())
    }
}

fn row(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    println!("| {what} | {:.1} ms | {:.1} ms |", at(50), at(95));
}

fn main() -> Outcome<()> {
    println!("| wait | median | 95th percentile |\n| --- | --- | --- |");
    let cases: [(&str, &[&str]); 2] =
        [("built-in course", &["--step", "eight-litres"]), ("five-jugs", &["tests/samples/large/five-jugs.yaml"])];
    let mut idle = None;
    for (name, args) in cases {
        let mut starts = Vec::new();
        for _ in 0..STARTS {
            let home = tempfile::tempdir()?;
            let (running, first_frame) = Running::start(home.path(), args, "0 pours")?;
            starts.push(first_frame);
            running.quit()?;
        }
        row(&format!("first frame, {name}"), starts);
        let home = tempfile::tempdir()?;
        let (mut running, _) = Running::start(home.path(), args, "0 pours")?;
        row(&format!("a move's key to its frame, {name}"), running.key_times()?);
        sleep(IDLE / 2);
        let before = running.cpu();
        sleep(IDLE);
        idle = idle.max(running.cpu().zip(before).map(|(after, before)| after - before));
        running.quit()?;
    }
    let home = tempfile::tempdir()?;
    let lesson = home.path().join("game.yaml");
    std::fs::write(&lesson, GAME)?;
    let (mut running, _) = Running::start(home.path(), &[&lesson.to_string_lossy()], "who should start")?;
    row("the computer's reply, in a game of a million positions", running.reply_times()?);
    running.quit()?;
    idle.iter().for_each(|cpu| println!("\nCPU used in {IDLE:?} of idling: {cpu:?}"));
    Ok(())
}
