//! What a puzzle's events come to, and the result that they earn.

use std::collections::HashMap;
use std::sync::Arc;

use super::event::{Action, Gives};
use super::{Assignment, Grade, Optimum};
use crate::base::text::Text;
use crate::lessons::lesson::At;
use crate::puzzles::any_puzzle::{AnyPuzzle, Player, Solution};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::puzzle::Cost;

/// Each finish is added up and may be copied, so an edited file that finished one long line again and
/// again could take hours. Finishes stop counting after this many moves in all, which no play reaches.
const MOST_FINISHED_MOVES: usize = 1_000_000;
/// Only an edited file has a win that doesn't count, and only the solver can tell. So that one can't hide a real win,
/// this many are kept in each standing.
const KEPT_WINS: usize = 8;

/// What had already happened when the goal was reached, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Unaided,
    /// After a claim that it can't be done, or in a game for two after taking a move back.
    Corrected,
    Assisted,
}

impl Standing {
    fn grade(self, is_best: bool) -> Grade {
        match self {
            Self::Unaided if is_best => Grade::Optimal,
            Self::Unaided | Self::Corrected => Grade::Solved,
            Self::Assisted => Grade::Assisted,
        }
    }
}

/// Needs no solver, so that a puzzle can be played before its solution arrives.
pub(crate) struct PuzzleWork {
    /// The attempt that the latest event left.
    pub attempt: Attempt,
    /// The sitting that `attempt` belongs to, and whether an illegal move has spoilt it.
    pub(super) sitting: u64,
    spoilt: bool,
    /// The other sittings' attempts.
    parked: HashMap<u64, (Attempt, bool)>,
    /// The sitting whose attempt was at hand before the latest choice of who starts.
    displaced: u64,
    /// The cheapest finish in each standing, or the [`KEPT_WINS`] shortest wins; the best first.
    pub(super) finishes: Vec<(Standing, Attempt)>,
    finished_moves: usize,
    /// The standing at the first claim of impossibility.
    pub(super) first_claim: Option<Standing>,
    pub claims: u32,
    pub assisted: bool,
    /// The one free hint of the solver's has been taken.
    pub knows_distance: bool,
    /// The attempt that the last restart wiped, until it is brought back.
    pub(super) wiped: Option<Attempt>,
    pub(super) solutions_watched: u32,
    /// The first move that the rules refused, and why. Only an edited file has one.
    pub illegal: Option<(String, Text)>,
}

pub(crate) struct PuzzleOutcome<'a> {
    pub grade: Grade,
    /// The attempt that earned it, if a goal was reached.
    pub best: Option<&'a Attempt>,
    pub wrong_claims: u32,
}

impl PuzzleWork {
    pub(super) fn new(puzzle: Arc<dyn AnyPuzzle>) -> Self {
        Self {
            attempt: Attempt::new(puzzle),
            sitting: 0,
            spoilt: false,
            parked: HashMap::new(),
            displaced: 0,
            finishes: Vec::new(),
            finished_moves: 0,
            first_claim: None,
            claims: 0,
            assisted: false,
            knows_distance: false,
            wiped: None,
            solutions_watched: 0,
            illegal: None,
        }
    }

    /// Whether the result depends on the solver.
    pub fn has_work_to_judge(&self) -> bool {
        self.claims > 0 || !self.finishes.is_empty()
    }

    /// While the solver has no answer, a finish counts as `solved`, and a claim or a win as nothing yet.
    pub fn outcome(&self, assignment: &Assignment, at: At) -> PuzzleOutcome<'_> {
        if self.attempt.puzzle.is_for_two() {
            return self.outcome_of_game(assignment.solution(at).as_deref());
        }
        let optimum = if self.has_work_to_judge() { assignment.optimum(at) } else { Optimum::Unknown };
        if optimum == Optimum::Impossible {
            let grade = self.first_claim.map_or(Grade::Unsolved, |standing| standing.grade(true));
            return PuzzleOutcome { grade, best: None, wrong_claims: 0 };
        }
        let limit = assignment.step(at).at_most().unwrap_or(Cost::MAX);
        let graded = self.finishes.iter().map(|(standing, attempt)| match attempt.used() {
            used if used > limit => (Grade::Unsolved, attempt),
            used => (standing.grade(optimum == Optimum::Cost(used)), attempt),
        });
        let best = graded.min_by_key(|(grade, attempt)| (*grade, attempt.used()));
        PuzzleOutcome {
            grade: best.map_or(Grade::Unsolved, |(grade, _)| grade),
            best: best.map(|(_, attempt)| attempt),
            wrong_claims: if optimum == Optimum::Unknown { 0 } else { self.claims },
        }
    }

    /// A win counts only if the student had it in hand all along, whatever the computer is said to have played.
    pub fn outcome_of_game(&self, solution: Option<&Solution>) -> PuzzleOutcome<'_> {
        let best = solution.and_then(|solution| self.finishes.iter().find(|(_, win)| win.has_kept_the_win(solution)));
        PuzzleOutcome {
            grade: best.map_or(Grade::Unsolved, |(standing, _)| standing.grade(true)),
            best: best.map(|(_, win)| win),
            wrong_claims: 0,
        }
    }

    /// Whether `sitting` must log the moves that stand before it goes on from them.
    pub(super) fn must_resume(&self, sitting: u64) -> bool {
        self.sitting != sitting && (self.attempt.has_begun() || self.parked.contains_key(&sitting))
    }

    fn standing(&self) -> Standing {
        let is_corrected = if self.attempt.puzzle.is_for_two() { self.attempt.is_mended } else { self.claims > 0 };
        match (self.assisted, is_corrected) {
            (true, _) => Standing::Assisted,
            (false, false) => Standing::Unaided,
            (false, true) => Standing::Corrected,
        }
    }

    pub(super) fn apply(&mut self, sitting: u64, action: &Action) {
        match action {
            Action::Move { text } => self.make(sitting, Player::Student, text),
            Action::Reply { text } if self.attempt.puzzle.is_for_two() => self.make(sitting, Player::Computer, text),
            Action::Start { first } if self.attempt.puzzle.is_for_two() => {
                self.displaced = self.sitting;
                self.restart(sitting);
                self.attempt.begin(*first);
            }
            Action::Undo { moves } => {
                self.take_up(sitting);
                self.attempt.take_back(*moves);
            }
            Action::Restart => {
                self.take_up(sitting);
                if self.attempt.moves_since_choice().is_some() && !self.spoilt {
                    let fresh = self.attempt.up_to(0);
                    self.wiped = Some(std::mem::replace(&mut self.attempt, fresh));
                }
                self.restart(sitting);
            }
            Action::Resume { moves } => self.resume(sitting, moves),
            Action::Hint { gives } => {
                self.knows_distance |= *gives == Gives::Distance;
                self.assisted |= matches!(gives, Gives::Impossibility | Gives::Winner | Gives::Piece | Gives::Move);
            }
            Action::Solution => {
                self.solutions_watched += 1;
                (self.assisted, self.wiped) = (true, None);
                self.restart(sitting);
            }
            Action::Map => self.assisted = true,
            Action::Impossible if !self.attempt.puzzle.is_for_two() => {
                self.first_claim = self.first_claim.or(Some(self.standing()));
                self.claims += 1;
            }
            _ => {}
        }
    }

    /// Makes `attempt` that sitting's own.
    fn take_up(&mut self, sitting: u64) {
        if self.sitting == sitting {
            return;
        }
        let (own, spoilt) =
            self.parked.remove(&sitting).unwrap_or_else(|| (Attempt::new(self.attempt.puzzle.clone()), false));
        let left = std::mem::replace(&mut self.attempt, own);
        if !left.line().is_empty() || left.first().is_some() || self.spoilt {
            self.parked.insert(self.sitting, (left, self.spoilt));
        }
        (self.sitting, self.spoilt) = (sitting, spoilt);
    }

    fn restart(&mut self, sitting: u64) {
        self.take_up(sitting);
        self.attempt.restart();
        self.spoilt = false;
    }

    fn resume(&mut self, sitting: u64, moves: &[String]) {
        let has_them = |attempt: &Attempt| attempt.line().iter().map(|ply| &ply.text).eq(moves);
        if self.attempt.puzzle.is_for_two() {
            self.take_up(sitting);
            let first = self.attempt.first().unwrap_or(Player::Student);
            let is_same = |attempt: &Attempt| attempt.first() == Some(first) && has_them(attempt);
            // A game is no cleaner for having been put down and taken up again.
            let wiped = self.wiped.take_if(|wiped| is_same(wiped));
            let earlier = [self.parked.get(&self.displaced).map(|(attempt, _)| attempt), Some(&self.attempt)];
            let is_mended = match wiped {
                Some(wiped) => wiped.is_mended,
                None => earlier.into_iter().flatten().any(|attempt| attempt.is_mended && is_same(attempt)),
            };
            self.restart(sitting);
            self.attempt.begin(first);
            self.attempt.is_mended = is_mended;
        } else if has_them(&self.attempt) {
            // Going on from the attempt at hand keeps what there is to redo. That is handed over, since a
            // copy for each of an edited file's sittings could fill the memory.
            let left = self.attempt.up_to(moves.len());
            let same = std::mem::replace(&mut self.attempt, left);
            self.restart(sitting);
            self.attempt = same;
            return;
        } else {
            self.wiped.take_if(|wiped| has_them(wiped));
            self.restart(sitting);
        }
        for text in moves {
            self.play(self.attempt.turn(), text);
        }
    }

    fn make(&mut self, sitting: u64, player: Player, text: &str) {
        self.take_up(sitting);
        if self.play(player, text) {
            self.note_finish();
        }
    }

    /// After an illegal move nothing counts until the attempt starts again.
    fn play(&mut self, player: Player, text: &str) -> bool {
        if !self.spoilt
            && let Err(reason) = self.attempt.play_as(player, text)
        {
            self.spoilt = true;
            self.illegal.get_or_insert((text.to_owned(), reason));
        }
        !self.spoilt
    }

    fn note_finish(&mut self) {
        let (standing, attempt) = (self.standing(), &self.attempt);
        if !attempt.is_solved() || self.finished_moves > MOST_FINISHED_MOVES {
            return;
        }
        let known_moves: usize = self.finishes.iter().map(|(_, best)| best.line().len()).sum();
        self.finished_moves += attempt.line().len() + known_moves;
        let (kept, used) = (if attempt.puzzle.is_for_two() { KEPT_WINS } else { 1 }, attempt.used());
        let place = self.finishes.partition_point(|(known, best)| (*known, best.used()) <= (standing, used));
        let past_kept = self.finishes.partition_point(|(known, _)| *known < standing) + kept;
        if place < past_kept {
            self.finishes.insert(place, (standing, attempt.clone()));
            if self.finishes.get(past_kept).is_some_and(|(known, _)| *known == standing) {
                self.finishes.remove(past_kept);
            }
        }
    }
}
