//! The author's expressions, worked out ahead into tables where there are few enough groups.

use super::group::{Counting, Group};
use super::setup::{Setup, When};
use super::{Refusal, Site};
use crate::base::limits;
use crate::base::order::Order;
use crate::puzzles::expression::{Total, Undefined, Variable};
use crate::puzzles::kinds::formula::Formula;
use crate::puzzles::kinds::packed::inline;
use crate::puzzles::puzzle::Cost;

/// The most work that tables may add to loading one puzzle.
const TABLE_STEPS: u64 = 1 << 18;

type Allowed = Result<(), Refusal>;

enum Table<T> {
    /// The author wrote no such expression.
    Unused,
    ByGroup(Vec<T>),
    TooLarge,
}

pub(super) struct Conditions {
    carrying: Table<Allowed>,
    together: Table<Allowed>,
    cost: Table<Result<Cost, Refusal>>,
    stacking: Stacking,
    /// What the expressions without tables add to a move.
    pub effort: u64,
}

/// For each kind moved, and each kind that it lands on.
pub(super) struct Stacking {
    verdicts: Vec<Allowed>,
    /// The same in brief: a bit for each kind that it may land on.
    bearers: [u32; limits::PIECES],
}

/// The pieces that an expression is about: each kind's count, and for `stacking` the two by name.
struct Scope<'a, C> {
    setup: &'a Setup,
    count: C,
    pair: [u8; 2],
}

impl<C: Fn(u8) -> u32> Scope<'_, C> {
    /// Numbers are bounded when read, so no total can overflow.
    fn value(&self, variable: Variable) -> i64 {
        let kinds = &self.setup.pieces.kinds;
        let present = || {
            (0..).zip(kinds).map(|(index, kind)| (kind, i64::from((self.count)(index)))).filter(|&(_, count)| count > 0)
        };
        match variable {
            Variable::Name(name) if name < kinds.len() => (self.count)(name as u8).into(),
            Variable::Name(_) => present().map(|(_, count)| count).sum(),
            Variable::Field(owner, field) => self.setup.pieces.kind(self.pair[owner]).numbers[field].unwrap_or(0),
            Variable::Total(total, field) => {
                let numbers = present().map(|(kind, count)| (kind.numbers[field].unwrap_or(0), count));
                match total {
                    Total::Sum => numbers.map(|(number, count)| number * count).sum(),
                    Total::Max => numbers.map(|(number, _)| number).max().unwrap_or(0),
                    Total::Min => numbers.map(|(number, _)| number).min().unwrap_or(0),
                }
            }
        }
    }

    fn eval(&self, formula: &Formula, site: Site) -> Result<i64, Refusal> {
        formula.expr.eval(&|variable| self.value(variable)).map_err(|undefined| match undefined {
            Undefined::Inexact => Refusal::Forbidden(site),
            Undefined::Overflow => Refusal::Overflow(site),
        })
    }

    fn allows(&self, when: When) -> Allowed {
        for (index, never) in (0..).zip(&self.setup.never).filter(|(_, never)| never.when == when) {
            if self.eval(&never.formula, Site::Never(index))? != 0 {
                return Err(Refusal::Forbidden(Site::Never(index)));
            }
        }
        Ok(())
    }
}

fn scope<'a>(setup: &'a Setup, counting: &'a Counting, group: Group) -> Scope<'a, impl Fn(u8) -> u32> {
    Scope { setup, count: move |kind| counting.count(group, kind), pair: [0; 2] }
}

fn allows(setup: &Setup, counting: &Counting, when: When, group: Group) -> Allowed {
    if group == 0 { Ok(()) } else { scope(setup, counting, group).allows(when) }
}

fn cost(setup: &Setup, counting: &Counting, load: Group) -> Result<Cost, Refusal> {
    let Some(formula) = &setup.cost else { return Ok(1) };
    let cost = scope(setup, counting, load).eval(formula, Site::Cost)?;
    if (1..=limits::MOVE_COST).contains(&cost) { Ok(cost.unsigned_abs()) } else { Err(Refusal::BadCost) }
}

impl Stacking {
    pub fn new(setup: &Setup) -> Self {
        let kinds = setup.pieces.kinds.len() as u8;
        let pair = |piece: u8, below: u8| {
            let count = |kind: u8| u32::from(kind == piece) + u32::from(kind == below);
            Scope { setup, count, pair: [piece, below] }.allows(When::Stacking)
        };
        let row = |piece: u8| {
            (0..limits::PIECES as u8).map(move |below| if below < kinds { pair(piece, below) } else { Ok(()) })
        };
        let verdicts: Vec<Allowed> = (0..kinds).flat_map(row).collect();
        let bits = |row: &[Allowed]| row.iter().rev().fold(0, |bits, verdict| bits << 1 | u32::from(verdict.is_ok()));
        Self { bearers: inline(verdicts.chunks(limits::PIECES).map(bits)), verdicts }
    }

    #[inline(always)]
    pub fn allows(&self, piece: u8, below: u8) -> Allowed {
        if self.bearers[usize::from(piece) % limits::PIECES] >> below & 1 == 1 {
            return Ok(());
        }
        self.verdicts[usize::from(piece) * limits::PIECES + usize::from(below)]
    }

    /// The kinds from the top down, if every stack must always be in that one order.
    pub fn only_order(&self, setup: &Setup) -> Option<Vec<u8>> {
        let mut order: Vec<u8> = (0..setup.pieces.kinds.len() as u8).collect();
        let supports = |piece: u8| {
            (0..order.len() as u8).filter(|&below| below != piece && self.allows(piece, below).is_ok()).count()
        };
        let supports: Vec<usize> = order.iter().map(|&piece| supports(piece)).collect();
        order.order_by_key(|&piece| std::cmp::Reverse(supports[usize::from(piece)]));
        let rank = |kind: u8| order.iter().position(|&known| known == kind);
        let never_inverted = order
            .iter()
            .enumerate()
            .all(|(at, &piece)| order[..at].iter().all(|&below| self.allows(piece, below).is_err()));
        let mut written = setup.start.iter().chain(setup.goals.iter().flat_map(|goal| &goal.places).flatten());
        let written_in_order = written.all(|stack| stack.is_sorted_by_key(|&kind| std::cmp::Reverse(rank(kind))));
        (never_inverted && written_in_order).then_some(order)
    }
}

impl<T> Table<T> {
    fn new(steps: u64, counting: &Counting, effort: &mut u64, entry: impl Fn(Group) -> T) -> Self {
        if steps == 0 {
            Self::Unused
        } else if steps << counting.bits <= TABLE_STEPS {
            Self::ByGroup((0..1 << counting.bits).map(entry).collect())
        } else {
            *effort += steps.div_ceil(2);
            Self::TooLarge
        }
    }
}

impl<T: Copy> Table<T> {
    #[inline(always)]
    fn get(&self, group: Group, unused: T, work_out: impl FnOnce() -> T) -> T {
        match self {
            Self::Unused => unused,
            Self::ByGroup(entries) => entries[group as usize],
            Self::TooLarge => work_out(),
        }
    }
}

impl Conditions {
    pub fn new(setup: &Setup, counting: &Counting, stacking: Stacking) -> Self {
        let kinds = setup.pieces.kinds.len();
        let mut effort = 0;
        let mut table = |when: When| {
            let steps =
                setup.never.iter().filter(|never| never.when == when).map(|never| never.formula.steps(kinds)).sum();
            Table::new(steps, counting, &mut effort, |group| allows(setup, counting, when, group))
        };
        let (carrying, together) = (table(When::Carrying), table(When::Together));
        let steps = setup.cost.as_ref().map_or(0, |cost| cost.steps(kinds));
        let cost = Table::new(steps, counting, &mut effort, |load| cost(setup, counting, load));
        Self { carrying, together, cost, stacking, effort }
    }

    #[inline(always)]
    pub fn stacking(&self, piece: u8, below: u8) -> Allowed {
        self.stacking.allows(piece, below)
    }

    #[inline(always)]
    pub fn carrying(&self, setup: &Setup, counting: &Counting, load: Group) -> Allowed {
        self.carrying.get(load, Ok(()), || allows(setup, counting, When::Carrying, load))
    }

    #[inline(always)]
    pub fn has_together(&self) -> bool {
        !matches!(self.together, Table::Unused)
    }

    #[inline(always)]
    pub fn together(&self, setup: &Setup, counting: &Counting, group: Group) -> Allowed {
        self.together.get(group, Ok(()), || allows(setup, counting, When::Together, group))
    }

    #[inline(always)]
    pub fn cost(&self, setup: &Setup, counting: &Counting, load: Group) -> Result<Cost, Refusal> {
        self.cost.get(load, Ok(1), || cost(setup, counting, load))
    }
}
