//! Changing the position, and the moves that play themselves.

use super::selection::Selection;
use super::{Effect, Millis, Mode, Note, Play};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Ply;
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::{Scene, Spot};
use crate::student::progress::Session;

/// Long enough to see what has happened: before a forced move, and before an Enter counts again.
pub(super) const PAUSE: Millis = 750;
/// After this many forced moves the student makes the next, so that a loop of them ends.
pub(super) const MOST_FORCED: usize = 50;

impl Play {
    /// Whether the board is the student's to point at.
    pub(super) fn takes_choices(&self) -> bool {
        let is_open = |attempt: &Attempt| {
            !attempt.must_choose() && (!attempt.is_over() || !self.is_finished() && attempt.puzzle.filling().is_some())
        };
        self.session.attempt().is_some_and(is_open) && !self.is_computers_turn() && !self.session.is_locked()
    }

    pub(super) fn choose(&mut self, spot: Spot) -> Result<(), Text> {
        if self.asks_who_starts() {
            return Err(t!("choose-who-starts"));
        }
        let (Some(attempt), true) = (self.session.attempt(), self.takes_choices()) else { return Ok(()) };
        let before = self.scene(attempt);
        match self.visit.selection.choose(attempt, before.board.tapped(spot))? {
            Some(text) => self.make_from(before, &text),
            None => Ok(()),
        }
    }

    /// Makes the moves on a line, all or none.
    pub(super) fn make(&mut self, line: &str) -> Result<(), Text> {
        self.make_from(self.scene(self.attempt()?), line)
    }

    fn make_from(&mut self, before: Scene, line: &str) -> Result<(), Text> {
        self.visit.selection = Selection::default();
        let count = self.session.play(line)?;
        self.tell_moves(count);
        self.visit.forced_run = 0;
        self.moved((count == 1).then_some(before));
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Text> {
        if self.has_begun_move() {
            (self.visit.selection, self.visit.layout) = (Selection::default(), self.settled_layout());
            return Ok(());
        }
        if self.attempt()?.moves_since_choice().is_some() {
            self.change(Session::undo)?;
            self.tell(t!("undone"));
        } else if self.attempt()?.first().is_some() {
            // All that the student has done is to choose who starts.
            self.change(Session::restart)?;
            self.tell(t!("choose-again"));
        } else {
            self.change(Session::bring_back)?;
            self.reply = vec![Note::plain(t!("brought-back"))];
        }
        self.tell_cost();
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Text> {
        self.change(Session::redo)?;
        self.tell_moves(1);
        Ok(())
    }

    pub(super) fn restart(&mut self) -> Result<(), Text> {
        self.change(Session::restart)?;
        let said =
            if self.session.can_bring_back() { t!("restarted").then(t!("restart-undo")) } else { t!("restarted") };
        self.reply = vec![Note::plain(said)];
        Ok(())
    }

    pub(super) fn retry(&mut self, moves: usize) -> Result<(), Text> {
        self.change(|session| session.take_back(moves))?;
        if !self.is_on_step() {
            self.show(Mode::Step);
        }
        self.tell_cost();
        self.reply = vec![Note::plain(t!("retried"))];
        Ok(())
    }

    fn change(&mut self, act: impl FnOnce(&mut Session) -> Result<(), Text>) -> Result<(), Text> {
        let (before, had) = (self.scene(self.attempt()?), self.attempt()?.line().len());
        act(&mut self.session)?;
        self.visit.forced_run = 0;
        self.moved((had.abs_diff(self.attempt()?.line().len()) == 1).then_some(before));
        Ok(())
    }

    /// Follows every change of the position.
    pub(super) fn moved(&mut self, before: Option<Scene>) {
        self.visit.layout = self.settled_layout();
        let visit = &mut self.visit;
        (visit.selection, visit.hinted, visit.advised) = (Selection::default(), None, Vec::new());
        visit.lifted = None;
        (visit.played_on, visit.changed) = (true, self.now);
        self.effects.push(Effect::Moved(before.map(Box::new)));
        self.wait_for_forced_move();
    }

    fn is_held(&self) -> bool {
        let is_elsewhere = !self.is_on_step() || self.asking.is_some() || self.is_paused();
        is_elsewhere || self.is_proved() || self.session.is_locked() || self.session.is_friendly()
    }

    pub(super) fn forced_move(&self) -> Option<Ply> {
        if self.is_held() || self.visit.forced_run >= MOST_FORCED {
            return None;
        }
        let attempt = self.session.attempt()?;
        attempt.puzzle.forced(attempt.position())
    }

    /// Whether a forced move, or the computer's, is ready to be made.
    pub(super) fn moves_by_itself(&self) -> bool {
        self.forced_move().is_some() || (!self.is_held() && self.is_computers_turn() && self.solution().is_ok())
    }

    pub(super) fn wait_for_forced_move(&mut self) {
        if self.moves_by_itself() {
            self.effects.push(Effect::WakeIn(PAUSE));
        }
    }

    pub(super) fn play_forced(&mut self) {
        if self.is_computers_turn() && !self.is_held() {
            return self.play_reply();
        }
        let (Some(ply), Some(attempt)) = (self.forced_move(), self.session.attempt()) else { return };
        let (before, wording) = (self.scene(attempt), attempt.puzzle.word(attempt.position(), &ply));
        let number = attempt.line().len() + 1;
        self.session.make(ply);
        self.tell(t!("move-forced", number = number, typed = wording.written, phrase = wording.phrase));
        self.visit.forced_run += 1;
        if !self.setup.quiet {
            self.effects.push(Effect::Beep);
        }
        self.moved(Some(before));
    }

    /// Tells the last `count` moves. Of a run, all but the last get their live verdict here.
    pub(super) fn tell_moves(&mut self, count: usize) {
        let Some(attempt) = self.session.attempt() else { return };
        let moves = attempt.line().len();
        let mut used = attempt.cost_of(moves - count);
        let mut notes = Vec::new();
        for index in moves - count..moves {
            used += attempt.line()[index].cost;
            let number = index + 1;
            let said = self.style(attempt).told(attempt, index);
            notes.push(Note::plain(match self.style(attempt).so_far(attempt, number, used) {
                Some(cost) => said.then(cost),
                None => said,
            }));
            if number < moves {
                notes.extend(self.live_verdict(index));
            }
        }
        self.effects.extend(notes.into_iter().map(Effect::Tell));
    }

    /// So that a board in mid-puzzle isn't taken for the start.
    fn tell_cost(&mut self) {
        if let Some(attempt) = self.session.attempt().filter(|attempt| !attempt.line().is_empty()) {
            let used = self.style(attempt).used(attempt, attempt.line().len());
            self.tell(t!("so-far", used = used));
        }
    }
}
