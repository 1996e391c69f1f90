//! Tries values, cell by cell, and remembers what each remainder of the puzzle came to.

use rustc_hash::FxHashMap;

use super::compile::{Constraint, FAR, Model, Quantity};
use super::narrow::{Narrower, Node};
use super::problem::{Filling, Halt, MOST_CELLS, MOST_VALUES, Problem, Value, each};
use super::set::Set;
use crate::puzzles::solver::budget::Budget;

/// Looking at so many cells takes about as long as one of the graph solver's moves.
const WORK_PER_MOVE: u64 = 4;
const REVIEW_EVERY: u64 = 1 << 16;
/// About 100 MiB.
const MOST_REMEMBERED: usize = 1_800_000;
/// Remembering is given up for boards with so many cells open, once this many look-ups each have been in vain.
const PATIENCE: i64 = 2_000;
const CREDIT_FOR_A_HIT: i64 = 50;
/// A search that has taken a bad turn early begins again after so many boards, and then after ever more.
const FIRST_RESTART: u64 = 300;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Best,
    /// Up to so many fillings, with at least that score.
    Some {
        most: usize,
        score: Option<i64>,
    },
    Count,
}

#[derive(Default)]
pub(super) struct Found {
    /// For the best, each is better than the one before.
    pub fillings: Vec<Filling>,
    /// It stops at `u64::MAX`.
    pub count: u64,
}

enum Break {
    Enough,
    Restart,
    Halt(Halt),
}

struct Search<'a, const WORDS: usize> {
    narrower: Narrower<'a, WORDS>,
    aim: Aim,
    budget: &'a Budget,
    /// The score, unless it is of no account.
    score: Option<&'a Constraint>,
    fillings: Vec<Filling>,
    /// By a 128-bit digest of a remainder: its count, or else a score that it can't add.
    memory: FxHashMap<(u64, u64), i64>,
    /// For each number of open cells.
    credit: [i64; MOST_CELLS + 1],
    spare: Vec<Node<WORDS>>,
    boards: u64,
    restart_at: u64,
}

pub(super) fn search(
    problem: &Problem,
    model: &Model,
    domains: &[Vec<Value>],
    aim: Aim,
    budget: &Budget,
) -> Result<Found, Halt> {
    match problem.values.len() {
        ..=64 => Search::<1>::new(problem, model, aim, budget).run(domains),
        _ => Search::<{ MOST_VALUES / 64 }>::new(problem, model, aim, budget).run(domains),
    }
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    fn new(problem: &'a Problem, model: &'a Model, aim: Aim, budget: &'a Budget) -> Self {
        let wanted = match aim {
            Aim::Best => Some(-FAR),
            Aim::Some { score, .. } => score,
            Aim::Count => None,
        };
        Self {
            narrower: Narrower::new(problem, model, wanted.unwrap_or(0)),
            aim,
            budget,
            score: wanted.and(model.score).map(|score| &model.constraints[score]),
            fillings: Vec::new(),
            memory: FxHashMap::default(),
            credit: [PATIENCE; MOST_CELLS + 1],
            spare: Vec::new(),
            boards: 0,
            restart_at: u64::MAX,
        }
    }

    fn run(mut self, domains: &[Vec<Value>]) -> Result<Found, Halt> {
        let Some(root) = self.root(domains) else { return Ok(Found::default()) };
        // Pieces are placed in the order of their cells, whatever has failed, so to begin again would change nothing.
        let mut stint = (self.narrower.problem.values.len() > 2 && self.aim != Aim::Count).then_some(FIRST_RESTART);
        loop {
            self.restart_at = stint.map_or(u64::MAX, |stint| self.boards + stint);
            let count = match self.explore(&mut root.clone()) {
                Ok(count) => count,
                Err(Break::Enough) => 0,
                Err(Break::Halt(halt)) => return Err(halt),
                Err(Break::Restart) => {
                    stint = stint.map(|stint| stint * 2);
                    continue;
                }
            };
            self.budget.spend(self.moves_made());
            return Ok(Found { fillings: self.fillings, count });
        }
    }

    fn root(&mut self, domains: &[Vec<Value>]) -> Option<Node<WORDS>> {
        let model = self.narrower.model;
        let domains: Vec<Set<WORDS>> =
            domains.iter().map(|it| it.iter().map(|&it| usize::from(it)).collect()).collect();
        if domains.contains(&Set::EMPTY) {
            return None;
        }
        let cells = |wanted: fn(Set<WORDS>) -> bool| {
            (0..).zip(&domains).map(|(cell, &it)| u128::from(wanted(it)) << cell).sum()
        };
        let (open, placed) = (cells(|it| !it.is_single()), cells(|it| it.is_single() && it.first() > 0));
        let mut live = vec![0; model.constraints.len().div_ceil(64)];
        (0..model.constraints.len()).for_each(|index| live[index / 64] |= 1 << (index % 64));
        let mut root = Node { domains, open, placed, live };
        model.score.filter(|_| self.score.is_none()).into_iter().for_each(|score| root.settle(score));
        self.narrower.narrow(&mut root).is_ok().then_some(root)
    }

    /// The board has been narrowed. Gives the number of fillings that were met.
    fn explore(&mut self, node: &mut Node<WORDS>) -> Result<u64, Break> {
        self.review()?;
        if self.aim == Aim::Count && node.live.iter().all(|&word| word == 0) {
            return Ok(each(node.open).fold(1, |ways, cell| ways.saturating_mul(node.domains[cell].len() as u64)));
        }
        let level = node.open.count_ones() as usize;
        let remainder = (level > 1 && self.credit[level] > 0).then(|| self.remainder(node));
        if let Some((digest, scored)) = remainder {
            self.credit[level] -= 1;
            let known = self.memory.get(&digest);
            if let Some(&known) =
                known.filter(|&&known| self.aim == Aim::Count || self.narrower.wanted - scored >= known)
            {
                self.credit[level] += CREDIT_FOR_A_HIT;
                return Ok(if self.aim == Aim::Count { known.cast_unsigned() } else { 0 });
            }
        }
        let count = self.branch(node)?;
        if let Some((digest, scored)) = remainder.filter(|_| self.memory.len() < MOST_REMEMBERED) {
            match self.aim {
                Aim::Count => self.memory.insert(digest, count.cast_signed()),
                Aim::Some { .. } if count > 0 => None,
                _ => self.memory.insert(digest, self.narrower.wanted - scored),
            };
        }
        Ok(count)
    }

    fn branch(&mut self, node: &mut Node<WORDS>) -> Result<u64, Break> {
        if node.open == 0 {
            return self.take(node);
        }
        let cell = self.next_cell(node);
        let (mut count, mut trial) = (0_u64, self.spare.pop().unwrap_or_else(|| node.clone()));
        loop {
            let (value, is_last) = (Set::only(self.next_value(node, cell)), node.domains[cell].is_single());
            trial.copy(node);
            self.narrower.work += (node.domains.len() * WORDS / 8) as u64;
            if self.narrow(&mut trial, cell, value) {
                count = count.saturating_add(self.explore(&mut trial)?);
            }
            if is_last || !self.narrow(node, cell, node.domains[cell] - value) {
                self.spare.push(trial);
                return Ok(count);
            }
        }
    }

    fn narrow(&mut self, node: &mut Node<WORDS>, cell: usize, domain: Set<WORDS>) -> bool {
        // A better score may be wanted by now.
        self.narrower.model.score.into_iter().for_each(|score| self.narrower.wake(node, score));
        self.narrower.restrict(node, cell, domain).and_then(|()| self.narrower.narrow(node)).is_ok()
    }

    /// Only the student's own rule decides that a filling is right, and what it scores.
    fn take(&mut self, node: &Node<WORDS>) -> Result<u64, Break> {
        let problem = self.narrower.problem;
        let filling: Filling = node.domains.iter().map(|domain| domain.first() as Value).collect();
        let score = self.score.and_then(|_| problem.score_of(&filling));
        self.narrower.work += problem.conditions.iter().map(|it| it.size() as u64).sum::<u64>();
        if !problem.is_right(&filling) || score.is_some_and(|score| score < self.narrower.wanted) {
            return Ok(0);
        }
        match self.aim {
            Aim::Best => (self.fillings, self.narrower.wanted) = (vec![filling], score.unwrap_or(0) + 1),
            Aim::Some { most, .. } => {
                self.fillings.push(filling);
                self.restart_at = u64::MAX;
                if self.fillings.len() >= most {
                    return Err(Break::Enough);
                }
            }
            Aim::Count => {}
        }
        Ok(1)
    }

    /// The one with the fewest values for the trouble that it has caused. A count goes by the board alone, so that
    /// remainders that are alike are met again.
    fn next_cell(&mut self, node: &Node<WORDS>) -> usize {
        let first = node.open.trailing_zeros() as usize;
        if self.narrower.problem.values.len() <= 2 {
            return first;
        }
        self.narrower.work += u64::from(node.open.count_ones());
        let trouble = |cell: usize| if self.aim == Aim::Count { 1 } else { self.narrower.failures[cell] };
        let size = |cell: usize| node.domains[cell].len() as u64;
        each(node.open)
            .fold(first, |best, it| if size(it) * trouble(best) < size(best) * trouble(it) { it } else { best })
    }

    /// The one that scores most, or else a piece, or else the least.
    fn next_value(&self, node: &Node<WORDS>, cell: usize) -> usize {
        let domain = node.domains[cell];
        let scoring = match self.score.map(|score| (score.cells, &score.quantity)) {
            Some((_, Quantity::Count { sign: -1, .. })) => Some(domain.first()),
            Some((_, Quantity::Total(addends))) => {
                let addend = addends.iter().find(|addend| addend.cell == cell);
                addend.and_then(|addend| domain.iter().max_by_key(|&value| addend.worth[value]))
            }
            _ => None,
        };
        scoring.unwrap_or(if self.narrower.problem.values.len() == 2 { domain.last() } else { domain.first() })
    }

    /// A digest of all that bears on how the open cells can be filled, and what the others have scored.
    fn remainder(&mut self, node: &Node<WORDS>) -> ((u64, u64), i64) {
        let (model, mut digest, mut scored) = (self.narrower.model, Digest::default(), 0);
        digest.add_all(&[node.open as u64, (node.open >> 64) as u64]);
        if self.narrower.problem.values.len() > 2 {
            each(node.open).for_each(|cell| digest.add_all(&node.domains[cell].0));
        }
        digest.add_all(&node.live);
        let live =
            node.live.iter().enumerate().flat_map(|(word, &bits)| each(bits.into()).map(move |it| word * 64 + it));
        for index in live {
            let Constraint { cells, quantity, .. } = &model.constraints[index];
            let so_far = match quantity {
                Quantity::Count { sign, .. } => sign * node.pieces_in(*cells),
                Quantity::Total(addends) => {
                    let filled = addends.iter().filter(|addend| node.open >> addend.cell & 1 == 0);
                    self.narrower.work += addends.len() as u64;
                    filled.map(|addend| addend.worth[node.domains[addend.cell].first()]).sum()
                }
                // The open cells' domains show all that the filled ones have taken.
                Quantity::Different => continue,
                Quantity::Kinds { .. } => {
                    digest.add_all(&node.used_in(*cells).0);
                    continue;
                }
                Quantity::Other { .. } => {
                    each(cells & !node.open).for_each(|cell| digest.add(node.domains[cell].first() as u64));
                    continue;
                }
            };
            if model.score == Some(index) { scored = so_far } else { digest.add(so_far.cast_unsigned()) }
        }
        self.narrower.work += 2 * digest.words + 40;
        (digest.halves, scored)
    }

    fn moves_made(&mut self) -> u64 {
        std::mem::take(&mut self.narrower.work) * WORDS.min(3) as u64 / WORK_PER_MOVE
    }

    fn review(&mut self) -> Result<(), Break> {
        self.boards += 1;
        self.narrower.work += 8;
        if self.narrower.work >= REVIEW_EVERY {
            let moves = self.moves_made();
            self.budget.spend(moves);
            self.budget.report(self.boards);
            self.budget.go_on().map_err(Break::Halt)?;
            if self.budget.tried() > self.budget.moves {
                return Err(Break::Halt(Halt::TooManyMoves));
            }
        }
        if self.boards > self.restart_at { Err(Break::Restart) } else { Ok(()) }
    }
}

/// Two unrelated 64-bit hashes. Among two million remainders, the chance that two share both is below 10⁻²⁵.
#[derive(Default)]
struct Digest {
    halves: (u64, u64),
    words: u64,
}

impl Digest {
    fn add(&mut self, word: u64) {
        let mix = |state: u64, odd: u64| {
            let mixed = (state ^ word).wrapping_add(odd).wrapping_mul(odd);
            let mixed = (mixed ^ mixed >> 32).wrapping_mul(odd);
            mixed ^ mixed >> 29
        };
        self.halves = (mix(self.halves.0, 0x9e37_79b9_7f4a_7c15), mix(self.halves.1, 0xd6e8_feb8_6659_fd93));
        self.words += 1;
    }

    fn add_all(&mut self, words: &[u64]) {
        words.iter().for_each(|&word| self.add(word));
    }
}
