//! Being at a step: coming to it, and what it shows.

use super::drag::Lifted;
use super::map::Explorer;
use super::selection::Selection;
use super::sorts::Sheet;
use super::{Manner, Millis, Mode, Note, Play, StepView};
use crate::base::text::Text;
use crate::lessons::lesson::At;
use crate::puzzles::any_puzzle::{Handled, Layout};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::{Scene, Spot};
use crate::student::progress::event::Gives;

/// More positions than any board has room to show.
const TRAIL: usize = 20;

/// What is forgotten when the student leaves a step.
#[derive(Default)]
pub(super) struct Visit {
    pub selection: Selection,
    /// On a board with keys of its own, in place of a selection.
    pub layout: Layout,
    pub lifted: Option<Lifted>,
    /// The solver's last hint in this position, and the spots that it named.
    pub hinted: Option<Gives>,
    pub advised: Vec<Spot>,
    /// The position has changed since the student came, or last said that it can't be done.
    pub played_on: bool,
    /// Moves that have played themselves since the student's own.
    pub forced_run: usize,
    pub sheet: Sheet,
    pub waves: Option<Explorer>,
    /// The student has pressed nothing but Enter since the step before.
    pub just_came: bool,
    /// When the position or the screen last changed.
    pub changed: Millis,
}

/// An attempt's board after some of its moves.
pub(crate) fn scene_after(attempt: &Attempt, moves: usize) -> Scene {
    let board = |moves: usize| attempt.puzzle.board(attempt.position_after(moves));
    let trail = (moves.saturating_sub(TRAIL)..=moves).map(|moves| board(moves).brief()).collect();
    Scene { trail, ..board(moves).trace((0..moves).map(|index| attempt.word(index).spots)).into() }
}

impl Play {
    pub(super) fn go(&mut self, at: At) {
        self.session.go(at);
        self.notices.clear();
        self.arrive();
    }

    pub(super) fn arrive(&mut self) {
        let (assignment, at) = (self.assignment(), self.session.at());
        let searched = assignment.step(at).waves.and_then(|step| assignment.variant(At { step, ..at }));
        let waves = searched.and_then(|variant| Explorer::growing(variant.puzzle.clone()));
        self.visit = Visit { sheet: self.saved_sheet(), waves, just_came: true, ..Visit::default() };
        self.asking = None;
        self.show(Mode::Step);
    }

    /// A lesson by its number, or whatever `--step` takes.
    pub(super) fn find(&self, place: &str) -> Result<At, Text> {
        let lessons = self.course().lessons.len();
        match place.parse::<usize>() {
            Ok(number) if lessons > 1 && (1..=lessons).contains(&number) => Ok(self.session.entry_of(number - 1)),
            _ => self.course().select(place).map(|steps| steps[0]),
        }
    }

    pub fn has_place(&self, place: &str) -> bool {
        self.find(place).is_ok()
    }

    pub(super) fn step_view(&self) -> StepView {
        let (assignment, at, step) = (self.assignment(), self.session.at(), self.session.step());
        let behaviour = self.behaviour();
        let hints = step.hints.iter().take(self.session.record.work(at).author_hints);
        let (grade, mut status) = (self.session.grade(), behaviour.status(self));
        if self.setup.manner == Manner::Typing && self.is_finished() {
            status.extend(self.tell_finding());
        }
        status.extend(self.deal_note());
        if self.session.is_locked() {
            status.push(Note::plain(self.why_locked()));
        }
        StepView {
            title: step.title.clone(),
            text: assignment.text(at),
            hints: hints.map(|hint| assignment.fill(at, hint)).collect(),
            shown: assignment.shown(at),
            task: behaviour.view(self),
            table: self.own_table(),
            points: self.record().shown_points(at),
            earned: (step.is_task() && grade.is_done()).then_some(grade),
            is_finished: self.is_finished(),
            status,
            figures: if self.is_preview() { behaviour.figures(self) } else { None },
        }
    }

    /// The board as the student has it, with what they have chosen.
    pub(super) fn scene(&self, attempt: &Attempt) -> Scene {
        let mut scene = scene_after(attempt, attempt.line().len());
        let selection = &self.visit.selection;
        if self.takes_choices() && !self.is_finished() {
            if let Some(Handled { board, offered, chosen, .. }) = self.under_hand() {
                scene = Scene { pointer: self.hand_pointer(&offered), board, offered, chosen, ..scene };
            } else {
                scene.offered = selection.offered(attempt);
                scene.pointer = selection.pointer(attempt);
                scene.chosen.clone_from(&selection.chosen);
            }
            scene.advised.clone_from(&self.visit.advised);
            if let Some(Lifted { from, places }) = &self.visit.lifted {
                (scene.lifted, scene.offered) = (Some(*from), places.clone());
                scene.chosen.retain(|spot| matches!(spot, Spot::Piece { .. }));
            }
        }
        Scene { board: self.style(attempt).shown_board(self, scene.board), ..scene }
    }
}
