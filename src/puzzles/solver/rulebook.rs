//! The few loops that are compiled for each kind of puzzle. They take records and give records, a batch at a time.

use std::any::Any;

use super::budget::Stop;
use super::records::Records;
use crate::puzzles::puzzle::{Cost, Packing, Puzzle};

/// Moves are tried this many at a time, so that the cache misses of their look-ups overlap.
const BATCH: u64 = 256;
/// No kind's record is wider.
const MOST_WORDS: usize = 10;

/// A [`Puzzle::Refusal`] that is a mistake in the lesson.
pub(super) type Fault = Box<dyn Any>;

pub(super) fn own_stop<P: Puzzle>(stop: Stop<Fault>) -> Stop<P::Refusal> {
    stop.map_fault(|fault| *fault.downcast().expect("a fault comes from the puzzle that is searched"))
}

/// What is the same for every position of a puzzle; see [`Puzzle`].
pub(super) struct Traits {
    pub start: Records,
    /// Only if one pass from there can measure everything.
    pub reversible_goal: Option<Records>,
    pub packing: Packing,
    pub effort: u64,
    pub is_uniform: bool,
    pub retraces: bool,
    pub state_bytes: usize,
}

/// The legal moves from some positions.
pub(super) struct Moves {
    pub targets: Records,
    pub costs: Vec<Cost>,
    /// For each position, where its moves end.
    pub ends: Vec<usize>,
    pub tries: u64,
    /// No position is taken after one that has a fault.
    pub fault: Option<Fault>,
    /// Whether any refusal so far was [`Puzzle::is_by_default`].
    pub is_cramped: bool,
}

impl Moves {
    pub fn new(width: usize) -> Self {
        let targets = Records::new(width);
        Self { targets, costs: Vec::new(), ends: Vec::new(), tries: 0, fault: None, is_cramped: false }
    }
}

/// Each method that has `waiting` takes a batch of records from its front.
pub(super) trait Rulebook: Send + Sync {
    fn traits(&self) -> Traits;

    /// Appends those of `records` that are goals.
    fn find_goals(&self, records: &[u64], goals: &mut Records);

    /// Appends the positions that moves lead to, and returns how many it tried. If `known` has a bit for each key, it
    /// leaves out those that are set, and sets the others.
    fn expand(&self, waiting: &mut &[u64], known: &mut [u64], found: &mut Records) -> Result<u64, Fault>;

    /// Replaces `moves`. There are none where the search stops, which in a game is at any goal.
    fn list_moves(&self, waiting: &mut &[u64], is_game: bool, moves: &mut Moves);

    /// Appends the positions from which a move leads here, and returns how many were proposed. If `open` has a bit for
    /// each key, it takes only those that are set. Where moves differ in cost it appends the `costs`, and otherwise it
    /// clears those bits, since the first way found is the best.
    fn retrace(&self, waiting: &mut &[u64], open: &mut [u64], found: &mut Records, costs: &mut Vec<Cost>) -> u64;
}

#[inline(always)]
fn push<P: Puzzle>(puzzle: &P, key: u64, state: &P::State, records: &mut Records) {
    records.words.extend_from_slice(&record(puzzle, key, state)[..1 + P::WORDS]);
}

#[inline(always)]
fn record<P: Puzzle>(puzzle: &P, key: u64, state: &P::State) -> [u64; MOST_WORDS] {
    let mut record = [0; MOST_WORDS];
    record[0] = key;
    puzzle.store(state, &mut record[1..=P::WORDS]);
    record
}

/// Looks a position up without allocating.
pub(super) fn with_record<P: Puzzle, T>(puzzle: &P, state: &P::State, look_up: impl FnOnce(&[u64]) -> T) -> T {
    look_up(&record(puzzle, puzzle.key(state), state)[..1 + P::WORDS])
}

#[inline(always)]
fn take<P: Puzzle>(puzzle: &P, waiting: &mut &[u64]) -> Option<P::State> {
    let record = waiting.split_off(..1 + P::WORDS)?;
    Some(puzzle.restore(record[0], &record[1..]))
}

impl<P: Puzzle> Rulebook for P {
    fn traits(&self) -> Traits {
        const { assert!(P::WORDS < MOST_WORDS) };
        let only = |state: P::State| with_record(self, &state, Records::of);
        let is_uniform = self.is_uniform();
        Traits {
            start: only(self.start()),
            reversible_goal: if is_uniform && !self.ends_at_goal() { self.reversible_goal().map(only) } else { None },
            packing: self.packing(),
            effort: self.effort(),
            is_uniform,
            retraces: P::RETRACES,
            state_bytes: size_of::<P::State>(),
        }
    }

    fn find_goals(&self, mut records: &[u64], goals: &mut Records) {
        while let Some(state) = take(self, &mut records) {
            if self.is_goal(&state) {
                push(self, self.key(&state), &state, goals);
            }
        }
    }

    fn expand(&self, waiting: &mut &[u64], known: &mut [u64], found: &mut Records) -> Result<u64, Fault> {
        let (mut tries, mut fault) = (0, None);
        while tries < BATCH
            && let Some(state) = take(self, waiting)
        {
            if self.is_end(&state) {
                continue;
            }
            self.candidates(
                &state,
                #[inline(always)]
                |mv| {
                    tries += 1;
                    match self.apply(&state, mv) {
                        Ok((after, _)) => {
                            let key = self.key(&after);
                            match known.get_mut((key / 64) as usize) {
                                Some(word) if *word >> (key % 64) & 1 == 1 => return,
                                Some(word) => *word |= 1 << (key % 64),
                                None => {}
                            }
                            push(self, key, &after, found);
                        }
                        Err(refusal) if self.is_fault(refusal) => fault = Some(refusal),
                        Err(_) => {}
                    }
                },
            );
        }
        fault.map_or(Ok(tries), |refusal| Err(Box::new(refusal)))
    }

    fn list_moves(&self, waiting: &mut &[u64], is_game: bool, moves: &mut Moves) {
        let (mut tries, mut fault, stops_at_goal) = (0, None, is_game || self.ends_at_goal());
        moves.targets.clear();
        moves.costs.clear();
        moves.ends.clear();
        while tries < BATCH
            && fault.is_none()
            && let Some(state) = take(self, waiting)
        {
            if !(stops_at_goal && self.is_goal(&state)) {
                self.candidates(&state, |mv| {
                    tries += 1;
                    match self.apply(&state, mv) {
                        Ok((after, cost)) => {
                            push(self, self.key(&after), &after, &mut moves.targets);
                            moves.costs.push(cost);
                        }
                        Err(refusal) if self.is_fault(refusal) => fault = Some(refusal),
                        Err(refusal) => moves.is_cramped |= self.is_by_default(refusal),
                    }
                });
            }
            moves.ends.push(moves.costs.len());
        }
        (moves.tries, moves.fault) = (tries, fault.map(|refusal| Box::new(refusal) as Fault));
    }

    fn retrace(&self, waiting: &mut &[u64], open: &mut [u64], found: &mut Records, costs: &mut Vec<Cost>) -> u64 {
        let (mut proposals, is_uniform) = (0, self.is_uniform());
        while P::RETRACES
            && proposals < BATCH
            && let Some(state) = take(self, waiting)
        {
            self.sources(
                &state,
                #[inline(always)]
                |source, mv| {
                    proposals += 1;
                    let key = self.key(&source);
                    let word = open.get_mut((key / 64) as usize);
                    if word.as_ref().is_none_or(|word| **word >> (key % 64) & 1 == 1)
                        && let Ok((after, cost)) = self.apply(&source, mv)
                        && after == state
                    {
                        push(self, key, &source, found);
                        match word {
                            _ if !is_uniform => costs.push(cost),
                            Some(word) => *word ^= 1 << (key % 64),
                            None => {}
                        }
                    }
                },
            );
        }
        proposals
    }
}
