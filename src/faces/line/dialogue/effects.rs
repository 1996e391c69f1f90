//! Carrying out what the middle layer asks for, and noting what there is then to print.

use super::Dialogue;
use crate::faces::files::{self, Audience};
use crate::student::play::{Effect, Intent, Note, Search};

/// What an intent has changed.
#[derive(Default)]
pub(super) struct Change {
    pub arrived: bool,
    pub moved: bool,
    pub judged: bool,
    /// A move will play itself.
    pub goes_on: bool,
}

impl Dialogue {
    pub(super) fn act(&mut self, intent: Intent) -> Change {
        let effects = self.play.handle(intent, files::now());
        self.follow(effects)
    }

    pub(super) fn follow(&mut self, mut effects: Vec<Effect>) -> Change {
        let mut change = Change::default();
        loop {
            let mut next = None;
            for effect in effects {
                next = self.carry_out(effect, &mut change).or(next);
            }
            if next.is_none() && self.play.is_waiting() {
                next = self.search.take().map(|search| solve(&search));
            }
            let Some(intent) = next else { return change };
            effects = self.play.handle(intent, files::now());
        }
    }

    /// Gives what came of it, if anything does.
    fn carry_out(&mut self, effect: Effect, change: &mut Change) -> Option<Intent> {
        match effect {
            Effect::Save(events) => {
                self.class.iter().for_each(|(connection, _)| connection.send(&events));
                self.unsaved.extend(events);
            }
            Effect::Solve(search) if search.budget().is_none() => return Some(solve(&search)),
            Effect::Solve(search) => self.search = Some(search),
            Effect::HandIn => {
                let Audience::Student(progress, _) = &mut self.audience else { return None };
                let session = self.play.session();
                let written = progress.hand_in(&session.student, self.play.course(), session.events());
                return Some(Intent::Reply(written.map_or_else(Note::warning, Note::good)));
            }
            Effect::Tell(note) => self.out.notes(&[note]),
            Effect::WakeIn(_) => change.goes_on = true,
            Effect::Arrived => change.arrived = true,
            Effect::Moved(_) => change.moved = true,
            Effect::Judged => change.judged = true,
            Effect::Quit => self.has_quit = true,
            Effect::Beep | Effect::Ignored => {}
        }
        None
    }
}

fn solve(search: &Search) -> Intent {
    search.run();
    Intent::Solved
}
