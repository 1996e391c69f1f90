//! `fewest preview` in line mode.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::{JUGS, lesson};
use crate::support::Machine;

/// Only so that a broken preview fails the test and doesn't hang it.
const PATIENCE: Duration = Duration::from_secs(60);

struct Preview {
    child: Child,
    lines: Receiver<String>,
}

impl Preview {
    fn start(machine: &Machine, path: &str) -> Self {
        let mut child = machine.command(&["preview", path, "--plain"]).spawn().unwrap();
        let (out, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || out.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    #[track_caller]
    fn shows(&self, words: &str) {
        let mut seen = String::new();
        while !seen.contains(words) {
            seen += &self.lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no {words:?} in {seen:?}"));
        }
    }

    fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    fn quit(mut self) {
        self.send("quit");
        assert!(self.child.wait().unwrap().success());
    }
}

#[test]
fn it_follows_saves_and_errors_on_the_same_step() {
    let machine = Machine::new();
    let puzzle = |text: &str| format!("id: eight\ntext: {text}\n{JUGS}");
    machine.write("a.yaml", lesson(&["text: Opening", &puzzle("First")]));
    let mut preview = Preview::start(&machine, "a.yaml");
    preview.shows("Opening");
    preview.send("next");
    preview.shows("16 positions");

    machine.write("a.yaml", lesson(&["text: Opening", "text: Inserted", &puzzle("Written")]));
    preview.shows("Written");

    machine.write("a.yaml", "title: a: b\n");
    preview.shows("a.yaml:1:9");
    preview.send("show");
    preview.shows("Written");

    machine.write("a.tmp", lesson(&["text: Opening", &puzzle("Renamed\nexpect: 6")]));
    std::fs::rename(machine.path("a.tmp"), machine.path("a.yaml")).unwrap();
    preview.shows("7 pours, not 6");
    preview.shows("Renamed");
    preview.send("1-2");
    preview.quit();
    assert!(!machine.home().exists());
}

#[test]
fn it_follows_pictures() {
    let machine = Machine::new();
    machine.write("a.md", "![A board](board.svg)\n");
    let preview = Preview::start(&machine, "a.md");
    preview.shows("There is no picture");
    machine.write("board.svg", "words");
    preview.shows("not a PNG");
    preview.quit();
}

#[test]
fn it_waits_for_a_broken_course_to_be_mended() {
    let machine = Machine::new();
    machine.write("c/course.yaml", "lessons: [a.md]\n");
    let preview = Preview::start(&machine, "c");
    preview.shows("There is no file `a.md`");
    machine.write("c/a.md", "Mended\n");
    preview.shows("Mended");
    preview.quit();
}
