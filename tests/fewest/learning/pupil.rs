//! A student at one machine, with one lesson, in line mode.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command};

use serde_json::Value;

use crate::support::{Machine, Ran};

pub const LESSON: &str = "lesson.yaml";

pub const JUGS: &str = "jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}";
pub const SEVEN_POURS: &str = "1-2; 2-3; 3-1; 2-3; 1-2; 2-3; 3-1";
pub const EIGHT_POURS: &str = "1-3; 3-2; 1-3; 3-2; 2-1; 3-2; 1-3; 3-2";
pub const IMPOSSIBLE_JUGS: &str = "jugs: {capacities: [10, 6, 4], goal: [5, 5, 0]}";

pub const TOKENS: &str = "tokens: {red: 2, blue: 2}";
pub const MACHINE: &str = "number: {start: 2, goal: 11, commands: [n - 1, n * 2], range: [0, 100]}";

pub const BRIDGE: &str = "rules: {places: [near, far], vehicle: torch, carry: 2, cost: max(minutes), \
    unit: [minute, minutes], pieces: {a: {minutes: 1}, b: {minutes: 2}, c: {minutes: 5}, d: {minutes: 10}}}";
pub const NINETEEN_MINUTES: &str = "near-far:a+b; far-near:a; near-far:a+c; far-near:a; near-far:a+d";
pub const SEVENTEEN_MINUTES: &str = "near-far:a+b; far-near:a; near-far:c+d; far-near:b; near-far:a+b";

pub struct Pupil {
    pub machine: Machine,
}

/// `script` with a line for each part between `; `.
pub fn lines(script: &str) -> String {
    script.replace("; ", "\n") + "\n"
}

impl Pupil {
    /// Each step is the inside of a YAML flow map.
    pub fn with(steps: &[&str]) -> Self {
        let pupil = Self { machine: Machine::new() };
        pupil.set_lesson(steps);
        pupil
    }

    pub fn set_lesson(&self, steps: &[&str]) {
        let steps: String = steps.iter().map(|step| format!("  - {{{step}}}\n")).collect();
        self.machine.write(LESSON, format!("title: Lesson\nsteps:\n{steps}"));
    }

    pub fn database(&self) -> PathBuf {
        self.machine.home().join("progress.sqlite3")
    }

    #[track_caller]
    pub fn sit_with(&self, options: &[&str], script: &str) -> Ran {
        self.machine.type_into(&[&[LESSON], options].concat(), &lines(script)).exits(0)
    }

    /// One sitting, and all that it printed.
    #[track_caller]
    pub fn sit(&self, script: &str) -> String {
        self.sit_with(&[], script).out
    }

    pub fn talk(&self) -> Talk {
        Talk::start(self.machine.command(&[LESSON]))
    }

    #[track_caller]
    pub fn progress(&self, options: &[&str]) -> Value {
        self.machine.run(&[&["progress", LESSON, "--json"], options].concat()).exits(0).json()
    }

    /// The first task's entry in `progress --json`.
    #[track_caller]
    pub fn entry(&self) -> Value {
        self.progress(&[])["steps"][0].take()
    }

    /// Each task's result with its cost, as in `solved 8, unsolved`.
    #[track_caller]
    pub fn results(&self) -> String {
        results(&self.progress(&[]))
    }
}

pub fn results(progress: &Value) -> String {
    let one = |step: &Value| {
        let result = step["result"].as_str().unwrap();
        step["used"].as_u64().map_or(result.to_owned(), |used| format!("{result} {used}"))
    };
    progress["steps"].as_array().unwrap().iter().map(one).collect::<Vec<_>>().join(", ")
}

/// A running sitting, whose replies are read one at a time.
pub struct Talk {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Talk {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        Self { out: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn send(&mut self, script: &str) {
        self.child.stdin.as_mut().unwrap().write_all(lines(script).as_bytes()).unwrap();
    }

    /// All that is printed up to the end of the reply to `script`, which must not end in a question.
    pub fn say(&mut self, script: &str) -> String {
        // This is refused and changes nothing, so its refusal marks the end.
        self.send(&format!("{script}; go ~~~"));
        let mut reply = String::new();
        loop {
            let mut line = String::new();
            assert!(self.out.read_line(&mut line).unwrap() > 0, "it ended after: {reply}");
            if line.contains("~~~") {
                return reply;
            }
            reply.push_str(&line);
        }
    }

    /// As `kill -9` does.
    pub fn kill(mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// Ends the input, and gives what was told on standard error.
    #[track_caller]
    pub fn finish(mut self) -> String {
        drop(self.child.stdin.take());
        std::io::copy(&mut self.out, &mut std::io::sink()).unwrap();
        let output = self.child.wait_with_output().unwrap();
        let told = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{told}");
        told
    }
}

/// The number of the latest move that `reply` tells of.
pub fn last_move(reply: &str) -> Option<usize> {
    let number = |line: &str| {
        let rest = line.strip_prefix("Move ").or(line.strip_prefix("Ход "))?;
        rest.split([' ', ':']).next()?.parse().ok()
    };
    reply.lines().filter_map(number).max()
}

#[track_caller]
pub fn says(out: &str, in_order: &[&str]) {
    let mut rest = out;
    for phrase in in_order {
        rest = rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in its turn in:\n{out}")).1;
    }
}

#[track_caller]
pub fn never_says(out: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(!out.contains(phrase), "{phrase:?} in:\n{out}");
    }
}
