//! The search, held against trying every filling.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use super::{Completion, Problem, Solved, Term, Value, extends};
use crate::base::limits;
use crate::puzzles::expression::Operator::{self, *};
use crate::puzzles::solver::{Budget, Ways};

const COMPARISONS: [Operator; 6] = [Equal, NotEqual, Less, AtMost, Greater, AtLeast];
const OTHERS: [Operator; 10] = [Add, Subtract, Multiply, Divide, Remainder, Quotient, Min, Max, And, Or];

fn group(cells: usize) -> impl Strategy<Value = Vec<Term>> {
    subsequence(Vec::from_iter((0..cells).map(Term::Cell)), 2..=cells)
}

fn quantity(cells: usize) -> impl Strategy<Value = Term> {
    let weighed = |(group, weights): (Vec<Term>, Vec<i64>)| {
        Term::Sum(group.into_iter().zip(weights).map(|(it, by)| Term::binary(Multiply, it, Term::Number(by))).collect())
    };
    let leaf = prop_oneof![
        4 => group(cells).prop_map(Term::Sum),
        2 => (group(cells), prop::collection::vec(-3..5_i64, cells)).prop_map(weighed),
        1 => group(cells).prop_map(Term::Kinds),
        1 => group(cells).prop_map(|group| Term::Product(group[..2].to_vec())),
        2 => (0..cells).prop_map(Term::Cell),
        1 => (-1..4_i64).prop_map(Term::Number),
    ];
    leaf.prop_recursive(2, 5, 2, |inner| {
        let operator = select([&OTHERS[..], &COMPARISONS].concat());
        prop_oneof![
            4 => (operator, inner.clone(), inner.clone()).prop_map(|(it, left, right)| Term::binary(it, left, right)),
            1 => inner.clone().prop_map(|it| Term::binary(Power, it, Term::Number(2))),
            1 => inner.clone().prop_map(|it| Term::Abs(Box::new(it))),
            1 => inner.clone().prop_map(|it| Term::Negate(Box::new(it))),
            1 => inner.prop_map(|it| Term::Not(Box::new(it))),
        ]
    })
}

fn condition(cells: usize) -> impl Strategy<Value = Term> {
    let compared = |(operator, left, right)| Term::binary(operator, left, Term::Number(right));
    prop_oneof![
        2 => (select(&COMPARISONS[..]), quantity(cells), 0..6_i64).prop_map(compared),
        2 => (select(&[AtMost, AtLeast][..]), group(cells).prop_map(Term::Sum), 1..4_i64).prop_map(compared),
        2 => (0..cells, 0..cells).prop_map(|(one, other)| {
            Term::binary(AtMost, Term::Sum(vec![Term::Cell(one), Term::Cell(other)]), Term::Number(1))
        }),
        1 => group(cells).prop_map(|group| Term::Different(group[..group.len().min(3)].to_vec())),
        1 => quantity(cells),
    ]
}

/// Pieces on many cells, a few values on fewer, and more values than one word has bits.
fn problem() -> impl Strategy<Value = (Vec<i64>, usize, Vec<Term>, Option<Term>)> {
    select(vec![(0..2_i64, 10_usize), (0..2, 8), (-1..3, 5), (0..3, 6), (0..70, 2)]).prop_flat_map(|(values, cells)| {
        let (conditions, score) = (prop::collection::vec(condition(cells), 1..6), prop::option::of(quantity(cells)));
        (Just(Vec::from_iter(values)), Just(cells), conditions, score)
    })
}

fn every_filling(problem: &Problem) -> Vec<Vec<Value>> {
    let longer = |all: Vec<Vec<Value>>, domain: &Vec<Value>| {
        all.iter().flat_map(|start| domain.iter().map(|&value| [start, &[value][..]].concat())).collect()
    };
    problem.domains.iter().fold(vec![Vec::new()], longer).into_iter().filter(|it| problem.is_right(it)).collect()
}

#[test]
fn the_search_agrees_with_trying_every_filling() {
    let config = Config { cases: 400, rng_seed: RngSeed::Fixed(25), failure_persistence: None, ..Config::default() };
    let possible = std::cell::Cell::new(0);
    proptest!(config, |((values, cells, conditions, score) in problem(), entered in 0..1024_usize)| {
        let domains = vec![Vec::from_iter(0..values.len() as Value); cells];
        let score = score.filter(|score| score.interval(&|_| (values[0], values[values.len() - 1])).is_sure);
        let problem = Arc::new(Problem { values, domains, conditions, score });
        let (all, budget) = (every_filling(&problem), Budget::new(limits::POSITIONS));
        let solved = Solved::new(problem.clone(), &budget).unwrap();
        possible.set(possible.get() + usize::from(!all.is_empty()));
        prop_assert_eq!(solved.best.is_some(), !all.is_empty());
        prop_assert_eq!(solved.count(&budget).unwrap(), Ways::Exactly(all.len() as u64));
        let best = all.iter().filter_map(|filling| problem.score_of(filling)).max();
        prop_assert_eq!(solved.best_score(), best);
        let mut listed = Vec::from_iter(solved.list(usize::MAX, &budget).unwrap().iter().map(|it| it.to_vec()));
        listed.sort();
        prop_assert_eq!(&listed, &all);

        let entry = |cell: usize| (entered >> cell & 3 == 1).then_some((entered / 7 + cell) as Value % 2);
        let entries = Vec::from_iter((0..cells).map(entry));
        let is_wanted = |filling: &[Value]| extends(filling, &entries) && problem.score_of(filling) == best;
        match solved.complete(&entries) {
            Completion::Found(filling) => prop_assert!(problem.is_right(&filling) && is_wanted(&filling)),
            other => prop_assert!(other == Completion::Impossible && !all.iter().any(|it| is_wanted(it))),
        }
    });
    assert!((120..360).contains(&possible.get()), "{} of the samples can be done", possible.get());
}
