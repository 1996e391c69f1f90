//! The fewest questions that always find a secret.
//!
//! It asks "are so many enough?", from the least that counting allows upwards, and remembers the bounds of each state of
//! knowledge that it meets. States that differ only by a symmetry are one, so the answer for any other position is
//! mostly known already, and is searched for when it is wanted.

use std::cmp::Reverse;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::budget::{Budget, Stop};

/// Which secrets still fit, in a riddle's own terms.
pub(crate) type Knowledge = Vec<u64>;
pub(crate) type Question = [u64; 2];
pub(crate) type Reply = u8;

/// Sorting out the replies to one question takes about as long as this many of the graph solver's moves.
const MOVES_PER_QUESTION: u64 = 40;

pub(crate) trait Riddle: Send + Sync {
    fn start(&self) -> Knowledge;
    /// Each truthful reply, and what is known after it. The student plays by this too.
    fn replies(&self, known: &[u64], question: Question) -> Vec<(Reply, Knowledge)>;
    fn secrets(&self, known: &[u64]) -> u64;
    /// No fewer questions can do, where `secrets` are left. It is 0 just when there is nothing more to ask.
    fn floor(&self, known: &[u64], secrets: u64) -> u32;
    /// A state that takes as many questions. States that are alike should give the same one.
    fn typical(&self, known: &[u64]) -> Knowledge;
    /// The first question that `works`. It may pass over those that are like an earlier one, and those after which
    /// `left - 1` more can't do.
    fn find_question(&self, known: &[u64], left: u32, works: &mut dyn FnMut(Question) -> bool) -> Option<Question>;
    /// What [`Self::find_question`] costs by itself, in the graph solver's moves.
    fn effort(&self, _known: &[u64]) -> u64 {
        0
    }
}

pub(crate) struct Strategist {
    riddle: Arc<dyn Riddle>,
    memory: Mutex<Memory>,
}

type Memory = FxHashMap<Knowledge, Bounds>;

#[derive(Clone, Copy)]
struct Bounds {
    least: u32,
    enough: u32,
    secrets: u64,
}

struct Search<'a> {
    riddle: &'a dyn Riddle,
    memory: MutexGuard<'a, Memory>,
    budget: Option<&'a Budget>,
    stop: Option<Stop<Infallible>>,
}

impl Strategist {
    /// With the fewest questions from the start.
    pub fn new(riddle: Arc<dyn Riddle>, budget: &Budget) -> Result<(Self, u32), Stop<Infallible>> {
        let strategist = Self { riddle, memory: Mutex::default() };
        let mut search = strategist.search(Some(budget));
        let (needed, stop) = (search.needed(&strategist.riddle.start()), search.stop.take());
        drop(search);
        stop.map_or(Ok((strategist, needed)), Err)
    }

    fn search<'a>(&'a self, budget: Option<&'a Budget>) -> Search<'a> {
        let memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        Search { riddle: &*self.riddle, memory, budget, stop: None }
    }

    /// It has no budget, since what is known later is only a part of the start, which has been solved.
    pub fn needed(&self, known: &[u64]) -> u32 {
        self.search(None).needed(known)
    }

    pub fn best_question(&self, known: &[u64]) -> Option<Question> {
        let mut search = self.search(None);
        let needed = Some(search.needed(known)).filter(|&needed| needed > 0)?;
        search.question(known, needed)
    }

    /// The reply that leaves the most questions to go, and among those the most secrets.
    pub fn hardest_reply(&self, known: &[u64], question: Question) -> Option<(Reply, u32)> {
        let mut replies = self.riddle.replies(known, question);
        replies.sort_by_cached_key(|(_, after)| Reverse(self.riddle.secrets(after)));
        let (mut search, mut hardest) = (self.search(None), None);
        for (reply, after) in replies {
            if hardest.is_none_or(|(_, needed)| !search.suffices(&after, needed)) {
                hardest = Some((reply, search.needed(&after)));
            }
        }
        hardest
    }
}

impl Search<'_> {
    fn needed(&mut self, known: &[u64]) -> u32 {
        let mut questions = 0;
        while !self.suffices(known, questions) && self.stop.is_none() {
            questions += 1;
        }
        questions
    }

    fn suffices(&mut self, known: &[u64], left: u32) -> bool {
        self.is_within(self.riddle.typical(known), left)
    }

    fn bounds(&mut self, typical: &Knowledge) -> Bounds {
        if let Some(&bounds) = self.memory.get(typical) {
            return bounds;
        }
        let secrets = self.riddle.secrets(typical);
        let least = self.riddle.floor(typical, secrets);
        let bounds = Bounds { least, enough: if least == 0 { 0 } else { u32::MAX }, secrets };
        self.memory.insert(typical.clone(), bounds);
        bounds
    }

    fn is_within(&mut self, typical: Knowledge, left: u32) -> bool {
        let bounds = self.bounds(&typical);
        if left < bounds.least || left >= bounds.enough {
            return left >= bounds.enough;
        }
        let is_enough = self.question(&typical, left).is_some() && self.stop.is_none();
        let bounds = if is_enough { Bounds { enough: left, ..bounds } } else { Bounds { least: left + 1, ..bounds } };
        self.memory.insert(typical, bounds);
        is_enough
    }

    /// One that leaves no more than `left - 1` to ask.
    fn question(&mut self, known: &[u64], left: u32) -> Option<Question> {
        let riddle = self.riddle;
        self.spend(riddle.effort(known));
        riddle.find_question(known, left, &mut |question| {
            self.spend(MOVES_PER_QUESTION + 2 * known.len() as u64);
            let mut outcomes = Vec::new();
            for (_, after) in riddle.replies(known, question) {
                let typical = riddle.typical(&after);
                let bounds = self.bounds(&typical);
                if after == known || bounds.least >= left {
                    return self.stop.is_some();
                }
                outcomes.push((bounds.secrets, typical));
            }
            // The largest is the likeliest to fail.
            outcomes.sort_unstable_by_key(|&(secrets, _)| Reverse(secrets));
            self.stop.is_some() || outcomes.into_iter().all(|(_, typical)| self.is_within(typical, left - 1))
        })
    }

    fn spend(&mut self, moves: u64) {
        if let Some(budget) = self.budget.filter(|_| self.stop.is_none()) {
            budget.spend(moves);
            // A code of ten pegs takes half as much again as another puzzle may, and is within the limits.
            self.stop = budget.review(self.memory.len() as u64, budget.tried() / 2 > budget.moves).err();
        }
    }
}
