//! Strikes out the values that the constraints forbid, until none forbids any more.

use std::collections::VecDeque;

use super::compile::{Addend, Constraint, Model, Quantity};
use super::cover::Group;
use super::problem::{Problem, each};
use super::set::Set;
use super::term::{Interval, Term};

/// What trying each value of each open cell on a term may cost, unless only one cell is open.
const MOST_TRIALS: u64 = 3_000;

/// A board in the middle of a search.
#[derive(Clone)]
pub(super) struct Node<const WORDS: usize> {
    pub domains: Vec<Set<WORDS>>,
    /// The cells that have more than one value left.
    pub open: u128,
    /// Of the rest, those that don't have the first value. On a board of pieces they have a piece.
    pub placed: u128,
    /// A bit for each constraint that may still be broken.
    pub live: Vec<u64>,
}

/// Some cell has no value left.
pub(super) struct Failure;

/// True once the constraint holds however the rest is filled.
type Narrowed = Result<bool, Failure>;

pub(super) struct Narrower<'a, const WORDS: usize> {
    pub problem: &'a Problem,
    pub model: &'a Model,
    /// The least score that is wanted.
    pub wanted: i64,
    /// Cells looked at.
    pub work: u64,
    /// For each cell, how often its constraints have failed.
    pub failures: Vec<u64>,
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
}

impl<const WORDS: usize> Node<WORDS> {
    pub fn is_live(&self, constraint: usize) -> bool {
        self.live[constraint / 64] >> (constraint % 64) & 1 == 1
    }

    pub fn settle(&mut self, constraint: usize) {
        self.live[constraint / 64] &= !(1 << (constraint % 64));
    }

    pub fn pieces_in(&self, cells: u128) -> i64 {
        (self.placed & cells).count_ones().into()
    }

    fn open_in(&self, cells: u128) -> i64 {
        (self.open & cells).count_ones().into()
    }

    /// The values of those of `cells` that have one.
    pub fn used_in(&self, cells: u128) -> Set<WORDS> {
        each(cells & !self.open).fold(Set::EMPTY, |used, cell| used | self.domains[cell])
    }

    /// Without allocating, as the derived `clone_from` would.
    pub fn copy(&mut self, other: &Self) {
        self.domains.copy_from_slice(&other.domains);
        self.live.copy_from_slice(&other.live);
        (self.open, self.placed) = (other.open, other.placed);
    }
}

impl<'a, const WORDS: usize> Narrower<'a, WORDS> {
    /// With every constraint waiting to be looked at.
    pub fn new(problem: &'a Problem, model: &'a Model, wanted: i64) -> Self {
        let (count, failures) = (model.constraints.len(), vec![1; problem.domains.len()]);
        Self { problem, model, wanted, work: 0, failures, waiting: (0..count).collect(), is_waiting: vec![true; count] }
    }

    pub fn wake(&mut self, node: &Node<WORDS>, constraint: usize) {
        if node.is_live(constraint) && !std::mem::replace(&mut self.is_waiting[constraint], true) {
            self.waiting.push_back(constraint);
        }
    }

    /// `domain` is part of the cell's.
    #[inline]
    pub fn restrict(&mut self, node: &mut Node<WORDS>, cell: usize, domain: Set<WORDS>) -> Result<(), Failure> {
        if domain == node.domains[cell] {
            return Ok(());
        }
        if domain.is_empty() {
            return Err(Failure);
        }
        node.domains[cell] = domain;
        if domain.is_single() {
            node.open &= !(1 << cell);
            node.placed |= u128::from(domain.0[0] != 1) << cell;
        }
        self.work += self.model.watchers[cell].len() as u64;
        self.model.watchers[cell].iter().for_each(|&constraint| self.wake(node, constraint));
        Ok(())
    }

    pub fn narrow(&mut self, node: &mut Node<WORDS>) -> Result<(), Failure> {
        while let Some(index) = self.waiting.pop_front() {
            self.is_waiting[index] = false;
            if !node.is_live(index) {
                continue;
            }
            let (constraint, is_score) = (&self.model.constraints[index], self.model.score == Some(index));
            match self.apply(node, constraint, if is_score { self.wanted } else { constraint.least }) {
                Ok(true) if !is_score => node.settle(index),
                Ok(_) => {}
                Err(Failure) => {
                    if self.problem.values.len() > 2 {
                        each(constraint.cells).for_each(|cell| self.failures[cell] += 1);
                    }
                    self.waiting.drain(..).for_each(|index| self.is_waiting[index] = false);
                    return Err(Failure);
                }
            }
        }
        Ok(())
    }

    fn apply(&mut self, node: &mut Node<WORDS>, constraint: &Constraint, least: i64) -> Narrowed {
        let (cells, most) = (constraint.cells, constraint.most);
        let signed = |sign: i64| if sign > 0 { (least, most) } else { (-most, -least) };
        self.work += 2;
        match &constraint.quantity {
            Quantity::Count { sign, covers } => self.count(node, cells, signed(*sign), covers),
            Quantity::Total(addends) => self.total(node, addends, (least, most)),
            Quantity::Kinds { sign } => self.kinds(node, cells, signed(*sign)),
            Quantity::Different => self.different(node, cells),
            Quantity::Other { term, size, is_condition } => {
                self.other(node, cells, (term, *size), (!is_condition).then_some(least))
            }
        }
    }

    fn fill(&mut self, node: &mut Node<WORDS>, cells: u128, value: usize) -> Result<(), Failure> {
        each(cells & node.open).try_for_each(|cell| self.restrict(node, cell, Set::only(value)))
    }

    fn count(&mut self, node: &mut Node<WORDS>, cells: u128, bounds: (i64, i64), covers: &[Vec<Group>]) -> Narrowed {
        let ((least, most), placed, open) = (bounds, node.pieces_in(cells), node.open_in(cells));
        if placed > most || placed + open < least {
            return Err(Failure);
        }
        if placed == most || placed + open == least {
            return self.fill(node, cells, usize::from(placed != most)).map(|()| true);
        }
        for cover in covers {
            self.work += cover.len() as u64;
            let may_have = node.open | node.placed;
            let size = |group: u128| i64::from((may_have & group).count_ones());
            let fitting: i64 = cover.iter().map(|&(group, room)| room.min(size(group))).sum();
            if fitting < least {
                return Err(Failure);
            }
            for &(group, _) in cover.iter().filter(|&&(group, room)| fitting == least && size(group) <= room) {
                self.fill(node, group, 1)?;
            }
        }
        Ok(placed >= least && placed + open <= most)
    }

    fn total(&mut self, node: &mut Node<WORDS>, addends: &[Addend], (least, most): (i64, i64)) -> Narrowed {
        let extremes = |addend: &Addend, domain: Set<WORDS>| {
            let (first, last) = (addend.worth[domain.first()], addend.worth[domain.last()]);
            let inner = if addend.is_monotone { Set::EMPTY } else { domain };
            let widen =
                |(low, high): (i64, i64), value: usize| (low.min(addend.worth[value]), high.max(addend.worth[value]));
            inner.iter().fold((first.min(last), first.max(last)), widen)
        };
        let (mut lowest, mut highest) = (0, 0);
        for addend in addends {
            let (low, high) = extremes(addend, node.domains[addend.cell]);
            (lowest, highest) = (lowest + low, highest + high);
            self.work += if addend.is_monotone { 2 } else { node.domains[addend.cell].len() } as u64;
        }
        if lowest > most || highest < least {
            return Err(Failure);
        }
        let (above, below) = (most - lowest, highest - least);
        for addend in addends {
            let domain = node.domains[addend.cell];
            let (low, high) = extremes(addend, domain);
            if high - low > above.min(below) {
                self.work += domain.len() as u64;
                let fits = |value: usize| addend.worth[value] - low <= above && high - addend.worth[value] <= below;
                self.restrict(node, addend.cell, domain.filter(fits))?;
            }
        }
        Ok(lowest >= least && highest <= most)
    }

    fn kinds(&mut self, node: &mut Node<WORDS>, cells: u128, (least, most): (i64, i64)) -> Narrowed {
        self.work += 2 * u64::from(cells.count_ones());
        let (used, all) = (node.used_in(cells), each(cells).fold(Set::EMPTY, |all, cell| all | node.domains[cell]));
        let (lowest, highest) = (used.len() as i64, (all.len() as i64).min(used.len() as i64 + node.open_in(cells)));
        if lowest > most || highest < least {
            return Err(Failure);
        }
        for cell in each(cells & node.open).filter(|_| lowest == most) {
            self.restrict(node, cell, node.domains[cell] & used)?;
        }
        Ok(lowest >= least && highest <= most)
    }

    fn different(&mut self, node: &mut Node<WORDS>, cells: u128) -> Narrowed {
        self.work += 2 * u64::from(cells.count_ones());
        let (open, used) = (cells & node.open, node.used_in(cells));
        if used.len() < (cells & !open).count_ones() as usize {
            return Err(Failure);
        }
        let (mut once, mut twice) = (Set::EMPTY, Set::EMPTY);
        for cell in each(open) {
            let domain = node.domains[cell] - used;
            self.restrict(node, cell, domain)?;
            (once, twice) = (once | domain, twice | (once & domain));
        }
        let wanted = open.count_ones() as usize;
        if once.len() < wanted {
            return Err(Failure);
        }
        // Every value must be used, so one that has a single place goes there.
        if once.len() == wanted && once != twice {
            for cell in each(open) {
                let own = node.domains[cell] - twice;
                match own.len() {
                    0 => {}
                    1 => self.restrict(node, cell, own)?,
                    _ => return Err(Failure),
                }
            }
        }
        Ok(wanted <= 1)
    }

    /// A score must be at `least` so much, and a condition must hold.
    fn other(
        &mut self,
        node: &mut Node<WORDS>,
        cells: u128,
        (term, size): (&Term, u64),
        least: Option<i64>,
    ) -> Narrowed {
        let (values, open) = (&self.problem.values, cells & node.open);
        let passes = |value: i64| least.map_or(value != 0, |least| value >= least);
        let may_pass = |interval: Interval| least.map_or(!interval.is_false(), |least| interval.most >= least);
        self.work += 3 * size;
        if open.count_ones() <= 1 {
            let with = |node: &Node<WORDS>, value: usize| {
                let of_cell =
                    |cell: usize| values[if open >> cell & 1 == 1 { value } else { node.domains[cell].first() }];
                term.value(&of_cell).is_some_and(passes)
            };
            let Some(cell) = each(open).next() else { return with(node, 0).then_some(true).ok_or(Failure) };
            self.work += 2 * size * node.domains[cell].len() as u64;
            return self.restrict(node, cell, node.domains[cell].filter(|value| with(node, value))).map(|()| true);
        }
        let ends = |domain: Set<WORDS>| (values[domain.first()], values[domain.last()]);
        let whole = term.interval(&|cell| ends(node.domains[cell]));
        if !may_pass(whole) {
            return Err(Failure);
        }
        let trials = size * each(open).map(|cell| node.domains[cell].len() as u64).sum::<u64>();
        if trials <= MOST_TRIALS && (least.is_some() || !whole.is_true()) {
            self.work += 3 * trials;
            for tried in each(open) {
                let fits = |value: usize| {
                    let domain = |cell: usize| if cell == tried { Set::only(value) } else { node.domains[cell] };
                    may_pass(term.interval(&|cell| ends(domain(cell))))
                };
                self.restrict(node, tried, node.domains[tried].filter(fits))?;
            }
        }
        Ok(whole.is_true())
    }
}
