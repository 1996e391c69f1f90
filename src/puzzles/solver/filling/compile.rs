//! From conditions to constraints, each of a kind that can strike out values quickly.

use std::collections::BTreeMap;

use super::cover::{Group, covers};
use super::problem::{Halt, Problem, each};
use super::term::Term;
use crate::puzzles::expression::Operator;
use crate::puzzles::solver::budget::Budget;

/// Beyond any value of a term, and yet safe to add to.
pub(super) const FAR: i64 = 1 << 61;

pub(super) struct Model {
    pub constraints: Vec<Constraint>,
    /// Which of them is the score. Its `least` is the search's to raise.
    pub score: Option<usize>,
    /// For each cell, the constraints that speak of it.
    pub watchers: Vec<Vec<usize>>,
}

/// A quantity that must lie between two bounds.
pub(super) struct Constraint {
    pub cells: u128,
    pub quantity: Quantity,
    pub least: i64,
    pub most: i64,
}

pub(super) enum Quantity {
    /// The cells that have a piece, on a board of pieces. Each is worth `sign`.
    Count {
        sign: i64,
        covers: Vec<Vec<Group>>,
    },
    /// Each cell adds something that depends on its value alone.
    Total(Vec<Addend>),
    /// The different values in the cells. Each is worth `sign`.
    Kinds {
        sign: i64,
    },
    /// It has no bounds: the cells must differ.
    Different,
    Other {
        term: Term,
        size: u64,
        is_condition: bool,
    },
}

pub(super) struct Addend {
    pub cell: usize,
    /// For each value.
    pub worth: Vec<i64>,
    /// It only rises, or only falls, so its extremes are at a domain's ends.
    pub is_monotone: bool,
}

impl Model {
    pub fn of(problem: &Problem, budget: &Budget) -> Result<Self, Halt> {
        let size: usize = problem.conditions.iter().chain(&problem.score).map(Term::size).sum();
        let work = (size * problem.values.len()) as u64;
        budget.review(0, work > budget.moves_left())?;
        budget.spend(work);
        let mut constraints = Vec::new();
        problem.conditions.iter().for_each(|condition| add(problem, condition, &mut constraints));
        let score = problem.score.as_ref().map(|_| constraints.len());
        constraints.extend(problem.score.iter().map(|score| score_of(problem, score)));
        let is_limit = |it: &&Constraint| matches!(it.quantity, Quantity::Count { .. }) && it.room() < it.size();
        let limits: Vec<Group> = constraints.iter().filter(is_limit).map(|it| (it.cells, it.room().max(0))).collect();
        let mut watchers = vec![Vec::new(); problem.domains.len()];
        for (index, constraint) in constraints.iter_mut().enumerate() {
            each(constraint.cells).for_each(|cell| watchers[cell].push(index));
            // A cover can only show that too few fit, and for one piece that is plain enough.
            if let Quantity::Count { sign: 1, covers: own } = &mut constraint.quantity
                && (constraint.least > 1 || score == Some(index))
            {
                let others = limits.iter().filter(|&&(cells, _)| cells != constraint.cells);
                *own = covers(constraint.cells, &Vec::from_iter(others.copied()));
            }
        }
        Ok(Self { constraints, score, watchers })
    }
}

impl Constraint {
    fn size(&self) -> i64 {
        self.cells.count_ones().into()
    }

    /// The most pieces that a count allows.
    fn room(&self) -> i64 {
        if let Quantity::Count { sign: -1, .. } = self.quantity { -self.least } else { self.most }
    }
}

fn add(problem: &Problem, condition: &Term, constraints: &mut Vec<Constraint>) {
    let plain = |quantity| Constraint { cells: condition.cells(), quantity, least: -FAR, most: FAR };
    let constraint = match condition {
        Term::Binary(Operator::And, sides) => return sides.iter().for_each(|side| add(problem, side, constraints)),
        Term::Different(parts) if are_distinct_cells(parts) => Some(plain(Quantity::Different)),
        Term::Binary(Operator::NotEqual, sides) if are_distinct_cells(&sides[..]) => Some(plain(Quantity::Different)),
        Term::Binary(operator, sides) => comparison(problem, *operator, sides),
        _ => None,
    };
    let other =
        || plain(Quantity::Other { term: condition.clone(), size: condition.size() as u64, is_condition: true });
    constraints.push(constraint.unwrap_or_else(other));
}

fn are_distinct_cells(parts: &[Term]) -> bool {
    let cells = parts.iter().filter(|part| matches!(part, Term::Cell(_))).fold(0_u128, |all, it| all | it.cells());
    cells.count_ones() as usize == parts.len()
}

fn comparison(problem: &Problem, operator: Operator, [left, right]: &[Term; 2]) -> Option<Constraint> {
    let (least, most) = match operator {
        Operator::Equal => (0, 0),
        Operator::Less => (-FAR, -1),
        Operator::AtMost => (-FAR, 0),
        Operator::Greater => (1, FAR),
        Operator::AtLeast => (0, FAR),
        _ => return None,
    };
    let (quantity, cells, offset) = match (left, right) {
        (Term::Kinds(parts), Term::Number(number)) if are_distinct_cells(parts) => {
            (Quantity::Kinds { sign: 1 }, left.cells(), -number)
        }
        _ => total(problem, &[(left, 1), (right, -1)], true)?,
    };
    Some(Constraint { cells, quantity, least: least.checked_sub(offset)?, most: most.checked_sub(offset)? })
}

fn score_of(problem: &Problem, score: &Term) -> Constraint {
    let (inner, sign) = if let Term::Negate(inner) = score { (&**inner, -1) } else { (score, 1) };
    let quantity = match (inner, total(problem, &[(score, 1)], false)) {
        (Term::Kinds(parts), _) if are_distinct_cells(parts) => Quantity::Kinds { sign },
        (_, Some((quantity, _, 0))) => quantity,
        _ => Quantity::Other { term: score.clone(), size: score.size() as u64, is_condition: false },
    };
    Constraint { cells: score.cells(), quantity, least: -FAR, most: FAR }
}

/// The sum of some terms, each times its factor, as a quantity with its cells and a number to add. Unless it
/// `may_have_offset`, that number goes into the first cell's worth.
fn total(problem: &Problem, terms: &[(&Term, i64)], may_have_offset: bool) -> Option<(Quantity, u128, i64)> {
    let (mut worths, mut offset) = (BTreeMap::new(), 0);
    for &(term, factor) in terms {
        gather(problem, term, factor, &mut worths, &mut offset)?;
    }
    if !may_have_offset {
        let moved = std::mem::take(&mut offset);
        worths.first_entry()?.get_mut().iter_mut().for_each(|worth| *worth += moved);
    }
    let reach = |worth: &Vec<i64>| worth.iter().map(|it| i128::from(*it).abs()).max().unwrap_or(0);
    if worths.values().map(reach).sum::<i128>() + i128::from(offset).abs() >= i128::from(FAR) {
        return None;
    }
    let cells = worths.keys().fold(0, |all, cell| all | 1 << cell);
    let counts = |sign: &i64| problem.values == [0, 1] && worths.values().all(|worth| *worth == [0, *sign]);
    if let Some(sign) = [1, -1].into_iter().find(counts) {
        return Some((Quantity::Count { sign, covers: Vec::new() }, cells, offset));
    }
    let addend = |(cell, worth): (usize, Vec<i64>)| {
        let own = || problem.domains[cell].iter().map(|&value| worth[usize::from(value)]);
        Addend { cell, is_monotone: own().is_sorted() || own().rev().is_sorted(), worth }
    };
    Some((Quantity::Total(worths.into_iter().map(addend).collect()), cells, offset))
}

/// Fails unless the term is a sum of parts that each speak of one cell, and always have a value.
fn gather(
    problem: &Problem,
    term: &Term,
    factor: i64,
    worths: &mut BTreeMap<usize, Vec<i64>>,
    offset: &mut i64,
) -> Option<()> {
    let (cells, constant) = (term.cells(), |term: &Term| (term.cells() == 0).then(|| term.value(&|_| 0))?);
    if cells == 0 {
        *offset = offset.checked_add(constant(term)?.checked_mul(factor)?)?;
        return Some(());
    }
    if cells.is_power_of_two() {
        let cell = cells.trailing_zeros() as usize;
        let worth = worths.entry(cell).or_insert_with(|| vec![0; problem.values.len()]);
        for value in problem.domains[cell].iter().map(|&value| usize::from(value)) {
            worth[value] = worth[value].checked_add(term.value(&|_| problem.values[value])?.checked_mul(factor)?)?;
        }
        return Some(());
    }
    let mut part = |part: &Term, by: i64| gather(problem, part, factor.checked_mul(by)?, worths, offset);
    match term {
        Term::Negate(inner) => part(inner, -1),
        Term::Sum(_) | Term::Binary(Operator::Add, _) => term.parts().iter().try_for_each(|it| part(it, 1)),
        Term::Binary(Operator::Subtract, sides) => part(&sides[0], 1).and_then(|()| part(&sides[1], -1)),
        Term::Binary(Operator::Multiply, sides) => match constant(&sides[0]) {
            Some(by) => part(&sides[1], by),
            None => part(&sides[0], constant(&sides[1])?),
        },
        _ => None,
    }
}
