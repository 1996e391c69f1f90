//! What the events of a task that is played by moves come to. A [`Judge`] has all that is particular to its sort.

use std::collections::HashMap;
use std::sync::Arc;

use super::TaskWork;
use crate::base::text::Text;
use crate::lessons::lesson::At;
use crate::puzzles::any_puzzle::{AnyPuzzle, Player, Ply, Position, Solution, Summary};
use crate::puzzles::attempt::Attempt;
use crate::student::progress::event::{Action, Event, Gives};
use crate::student::progress::{Assignment, Grade, Score};

/// Each finish is added up and may be copied, so an edited file that finished one long line again and
/// again could take hours. Finishes stop counting after this many moves in all, which no play reaches.
const MOST_FINISHED_MOVES: usize = 1_000_000;
pub(crate) trait Judge: Sync {
    fn outcome<'a>(&self, work: &'a PuzzleWork, assignment: &Assignment, at: At) -> PuzzleOutcome<'a>;

    /// How many of the cheapest finishes are kept in each standing.
    fn kept_finishes(&self) -> usize;

    /// Whether the attempt will earn less for a move that was taken back.
    fn pays_for_undo(&self, attempt: &Attempt) -> bool;

    /// Whether wrongly saying that it is finished lowers every later attempt too.
    fn remembers_refutals(&self) -> bool {
        false
    }
    /// A move of the computer's that it would never have made, and what is wrong with it.
    fn forgery(&self, _work: &PuzzleWork, _solution: &Solution) -> Option<(String, Text)> {
        None
    }
    /// Takes in an action that the sorts don't treat alike.
    fn apply(&self, work: &mut PuzzleWork, sitting: u64, action: &Action);

    /// What a line that is typed in `sitting` would do.
    fn read_line(&self, work: &PuzzleWork, sitting: u64, line: &str) -> Result<Typed, Text>;

    /// What a report compares a finish with.
    fn cost_to_beat(&self, optimal: i64) -> Option<i64> {
        Some(optimal)
    }

    /// The move at `index` in a few words, for a table.
    fn verdict_words(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text;

    /// The same in a sentence, for the student.
    fn verdict_sentence(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text;

    /// The same for an author, who has played every move.
    fn impartial_verdict(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text;

    /// How an author's line of moves ends.
    fn conclusion(&self, attempt: &Attempt, solution: &Solution) -> Text;

    /// A mistaken move, for the teacher.
    fn mistake(&self, puzzle: &dyn AnyPuzzle, solution: &Solution, before: &Position, ply: &Ply) -> Text;
    /// How an attempt stands, for a teacher who is watching.
    fn prospect(&self, attempt: &Attempt, solution: &Solution) -> Prospect;
}

pub(crate) struct Prospect {
    /// "3 pours to go".
    pub words: Text,
    /// It can't end well, though it could have.
    pub is_lost: bool,
    /// It has cost far more than a whole best solution.
    pub is_far: bool,
}

/// The legal moves of a typed line.
pub(crate) struct Typed {
    /// What must be logged before them.
    pub opening: Option<Action>,
    pub plies: Vec<Ply>,
}

/// What had already happened when the goal was reached, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::student::progress) enum Standing {
    Unaided,
    /// After a claim that it can't be done, or in a game for two after taking a move back.
    Corrected,
    Assisted,
}

impl Standing {
    pub(super) fn grade(self, is_best: bool) -> Grade {
        match self {
            Self::Unaided if is_best => Grade::Optimal,
            Self::Unaided | Self::Corrected => Grade::Solved,
            Self::Assisted => Grade::Assisted,
        }
    }
}

pub(crate) struct PuzzleWork {
    pub judge: &'static dyn Judge,
    /// The attempt that the latest event left.
    pub attempt: Attempt,
    /// The sitting that `attempt` belongs to, and whether an illegal move has spoilt it.
    pub(super) sitting: u64,
    spoilt: bool,
    /// The other sittings' attempts.
    pub(super) parked: HashMap<u64, (Attempt, bool)>,
    /// The sitting whose attempt was at hand before the latest choice of who starts.
    pub(super) displaced: u64,
    /// The cheapest finishes in each standing; the best first.
    pub(in crate::student::progress) finishes: Vec<(Standing, Attempt)>,
    finished_moves: usize,
    /// The standing at the first claim of impossibility.
    pub(super) first_claim: Option<Standing>,
    pub claims: u32,
    /// How often the student has wrongly said that it is finished.
    pub(super) refutals: u32,
    pub assisted: bool,
    /// The one free hint of the solver's has been taken.
    pub knows_distance: bool,
    /// The attempt that the last restart wiped, until it is brought back.
    pub wiped: Option<Attempt>,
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
    pub fn new(puzzle: Arc<dyn AnyPuzzle>, judge: &'static dyn Judge) -> Self {
        Self {
            judge,
            attempt: Attempt::new(puzzle),
            sitting: 0,
            spoilt: false,
            parked: HashMap::new(),
            displaced: 0,
            finishes: Vec::new(),
            finished_moves: 0,
            first_claim: None,
            claims: 0,
            refutals: 0,
            assisted: false,
            knows_distance: false,
            wiped: None,
            solutions_watched: 0,
            illegal: None,
        }
    }

    /// Whether the result depends on the solver.
    pub fn has_work_to_judge(&self) -> bool {
        self.claims > 0 || !self.finishes.is_empty() || self.standing_board().is_some()
    }

    /// In a test, a board that has been filled in at all is an answer as it stands.
    pub(super) fn standing_board(&self) -> Option<&Attempt> {
        Some(&self.attempt).filter(|attempt| attempt.never_ends && !attempt.line().is_empty())
    }

    /// The same, if it is right.
    pub(super) fn standing_answer(&self) -> Option<&Attempt> {
        self.standing_board()
            .filter(|it| !self.spoilt && it.puzzle.filling().is_some_and(|own| own.is_answer(it.position())))
    }

    /// The work on a board may begin as a test and go on as practice, which keeps its answer.
    fn note_whether_test(&mut self, is_test: bool) {
        if !is_test && self.standing_answer().is_some() {
            self.keep_finish();
        }
        self.attempt.never_ends = is_test && self.attempt.puzzle.filling().is_some();
    }

    pub fn outcome(&self, assignment: &Assignment, at: At) -> PuzzleOutcome<'_> {
        self.judge.outcome(self, assignment, at)
    }

    /// Whether `sitting` must log the moves that stand before it goes on from them.
    pub fn must_resume(&self, sitting: u64) -> bool {
        self.sitting != sitting && (self.attempt.has_begun() || self.parked.contains_key(&sitting))
    }

    pub(super) fn standing(&self) -> Standing {
        let has_misspoken = self.claims > 0 || (self.refutals > 0 && self.judge.remembers_refutals());
        match (self.assisted, has_misspoken || self.judge.pays_for_undo(&self.attempt)) {
            (true, _) => Standing::Assisted,
            (false, false) => Standing::Unaided,
            (false, true) => Standing::Corrected,
        }
    }

    pub fn take_in(&mut self, sitting: u64, action: &Action) {
        match action {
            Action::Move { text } => self.make(sitting, Player::Student, text),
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
            _ => self.judge.apply(self, sitting, action),
        }
    }

    /// Makes `attempt` that sitting's own.
    pub(super) fn take_up(&mut self, sitting: u64) {
        if self.sitting == sitting {
            return;
        }
        let (own, spoilt) =
            self.parked.remove(&sitting).unwrap_or_else(|| (Attempt::new(self.attempt.puzzle.clone()), false));
        let left = std::mem::replace(&mut self.attempt, own);
        self.attempt.never_ends = left.never_ends;
        if !left.line().is_empty() || left.first().is_some() || self.spoilt {
            self.parked.insert(self.sitting, (left, self.spoilt));
        }
        (self.sitting, self.spoilt) = (sitting, spoilt);
    }

    pub(super) fn restart(&mut self, sitting: u64) {
        self.take_up(sitting);
        self.attempt.restart();
        self.spoilt = false;
    }

    /// Makes moves that an earlier sitting has had the credit for.
    pub(super) fn play_again(&mut self, moves: &[String]) {
        for text in moves {
            self.play(self.attempt.turn(), text);
        }
    }

    pub(super) fn make(&mut self, sitting: u64, player: Player, text: &str) {
        self.take_up(sitting);
        if self.play(player, text) {
            self.refutals += u32::from(self.attempt.is_refuted());
            if self.attempt.is_solved() {
                self.keep_finish();
            }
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

    fn keep_finish(&mut self) {
        let (standing, attempt) = (self.standing(), &self.attempt);
        if self.finished_moves > MOST_FINISHED_MOVES {
            return;
        }
        let known_moves: usize = self.finishes.iter().map(|(_, best)| best.line().len()).sum();
        self.finished_moves += attempt.line().len() + known_moves;
        let (kept, used) = (self.judge.kept_finishes(), attempt.price());
        let place = self.finishes.partition_point(|(known, best)| (*known, best.price()) <= (standing, used));
        let past_kept = self.finishes.partition_point(|(known, _)| *known < standing) + kept;
        if place < past_kept {
            self.finishes.insert(place, (standing, attempt.clone()));
            if self.finishes.get(past_kept).is_some_and(|(known, _)| *known == standing) {
                self.finishes.remove(past_kept);
            }
        }
    }
}

impl TaskWork for PuzzleWork {
    fn apply(&mut self, event: &Event) {
        if event.is_work() {
            self.note_whether_test(event.subject.clues.test);
        }
        self.take_in(event.id.sitting, &event.action);
    }

    fn grade(&self, assignment: &Assignment, at: At) -> Grade {
        self.outcome(assignment, at).grade
    }

    fn score(&self, assignment: &Assignment, at: At) -> Score {
        let outcome = self.outcome(assignment, at);
        Score {
            used: outcome.best.and_then(Attempt::figure),
            is_finish: outcome.best.is_some(),
            optimal: assignment.summary(at).and_then(Summary::best),
            solutions_watched: self.solutions_watched,
            wrong_answers: outcome.wrong_claims,
            ..Score::of(outcome.grade)
        }
    }

    fn puzzle(&self) -> Option<&PuzzleWork> {
        Some(self)
    }
}
