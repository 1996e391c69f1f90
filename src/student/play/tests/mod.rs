//! The middle layer, driven in the process.

mod drafts;
mod dragging;
mod families;
mod games;
mod haste;
mod help;
mod in_a_class;
mod in_a_test;
mod looking_back;
mod marks;
mod moving;
mod names;
mod questions;
mod random;
mod secrets;
mod solving;
mod two_people;

use std::sync::Arc;

use super::*;
use crate::base::limits;
use crate::lessons::lesson::{Bundle, Who};
use crate::lessons::search::Solutions;
use crate::student::progress::{Assignment, Event, Grade, Student};

const JUGS: &str = "jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}";
const SEVEN_POURS: &str = "12233123122331";
const EIGHT_POURS: &str = "1332133221321332";
const IMPOSSIBLE_JUGS: &str = "jugs: {capacities: [10, 6, 4], goal: [5, 5, 0]}";
/// Whoever makes 1, 4 or 7 wins.
const TEN: &str = "number: {start: 0, goal: 10, range: [0, 10], commands: [n + 1, n + 2]}, players: 2";
const TOKENS: &str = "tokens: {red: 3, blue: 3}";

/// A face that carries out every effect at once, but for those that a test holds back.
struct Face {
    play: Play,
    now: Millis,
    saved: Vec<Event>,
    /// Long searches that have been asked for and not run.
    searches: Vec<Search>,
    is_due_to_wake: bool,
    max_positions: u64,
    sitting: u64,
}

/// Each step is the inside of a YAML flow map.
fn lesson(id: &str, steps: &[&str]) -> Vec<u8> {
    format!("{{id: {id}, steps: [{{{}}}]}}", steps.join("}, {")).into_bytes()
}

fn course(bundle: &Bundle) -> Arc<Course> {
    let loaded = bundle.load();
    assert!(!loaded.has_errors(), "{:?}", loaded.problems);
    Arc::new(loaded.course)
}

impl Face {
    fn with(steps: &[&str]) -> Self {
        Self::within(limits::POSITIONS, steps)
    }

    fn within(max_positions: u64, steps: &[&str]) -> Self {
        Self::open(course(&Bundle::of_lesson("a.yaml", lesson("a", steps))), Vec::new(), max_positions, 1)
    }

    fn open(course: Arc<Course>, saved: Vec<Event>, max_positions: u64, sitting: u64) -> Self {
        let assignment = Assignment::new(course, Who::Variant(1), Arc::new(Solutions::new(max_positions)));
        let session = Session::new(Student::new("Ann").unwrap(), assignment, saved.clone(), None, sitting, 0);
        let (play, effects) = Play::start(session, Setup::default(), 0);
        let mut face =
            Self { play, now: 0, saved, searches: Vec::new(), is_due_to_wake: false, max_positions, sitting };
        face.follow(effects);
        face
    }

    /// Another run of the program, with nothing solved yet.
    fn reopened(&self) -> Self {
        Self::open(self.play.course().clone(), self.saved.clone(), self.max_positions, self.sitting + 1)
    }

    fn follow(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Save(events) => self.saved.extend(events),
                Effect::Solve(search) if search.budget().is_some() => self.searches.push(search),
                Effect::Solve(search) => {
                    search.run();
                    self.hastily(Intent::Solved);
                }
                Effect::WakeIn(_) => self.is_due_to_wake = true,
                _ => {}
            }
        }
    }

    fn hastily(&mut self, intent: Intent) -> &mut Self {
        let effects = self.play.handle(intent, self.now);
        self.follow(effects);
        self
    }

    fn act(&mut self, intent: Intent) -> &mut Self {
        self.now += 1_000;
        self.hastily(intent)
    }

    /// A line break is Enter, `~` is Esc, and `^` is the key that gives an answer.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.act(match key {
                '\n' => Intent::Accept,
                '~' => Intent::Cancel,
                '^' => Intent::Do(Command::Answer),
                key => Intent::Key(key),
            });
        }
        self
    }

    fn wait(&mut self) -> &mut Self {
        while std::mem::take(&mut self.is_due_to_wake) {
            self.act(Intent::Wake);
        }
        self
    }

    fn solve(&mut self) -> &mut Self {
        while let Some(search) = self.searches.pop() {
            search.run();
            self.act(Intent::Solved);
        }
        self
    }

    fn step(&self) -> StepView {
        let Screen::Step(step) = self.play.view().screen else { panic!("not on the step") };
        step
    }

    fn puzzle(&self) -> PuzzleView {
        let TaskView::Puzzle(puzzle) = self.step().task else { panic!("not a puzzle") };
        *puzzle
    }

    fn position(&self) -> String {
        self.puzzle().scene.board.brief()
    }

    fn reply(&self) -> String {
        said(&self.play.view().reply)
    }

    fn status(&self) -> String {
        said(&self.step().status)
    }

    fn warning(&self) -> Option<String> {
        self.play.view().confirm.map(|asked| asked.question.say(Lang::En))
    }

    fn main_offers(&self) -> Vec<Command> {
        self.play.view().offers.iter().filter(|offer| offer.is_main).map(|offer| offer.command).collect()
    }

    fn grade(&self) -> Grade {
        self.play.session().grade()
    }
}

fn said(notes: &[Note]) -> String {
    let one = |note: &Note| match note {
        Note::Said(_, text) => text.say(Lang::En),
        Note::Written(markdown) => markdown.clone(),
    };
    notes.iter().map(one).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn has(said: &str, part: &str) {
    assert!(said.contains(part), "no {part:?} in {said:?}");
}
