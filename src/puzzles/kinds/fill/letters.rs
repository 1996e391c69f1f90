//! A sum in letters, such as `SEND + MORE = MONEY`.

use super::frame::{Cell, Form, Frame};
use crate::base::diagnostic::Problems;
use crate::base::text::{Text, fold, t};
use crate::base::yaml::Node;
use crate::puzzles::board::{Digit, SumRow};
use crate::puzzles::expression::Operator;
use crate::puzzles::kinds::names::Named;
use crate::puzzles::solver::filling::Term;

const LONGEST_WORD: usize = 12;
const MOST_WORDS: usize = 12;

pub(super) fn read(node: &Node, problems: &mut Problems) -> Option<Frame> {
    let text = node.word(problems)?.replace(['−', '–', '—'], "-").replace(['*', '·', '⋅'], "×").replace(" x ", " × ");
    let has_operator = |side: &str| side.contains(['+', '-', '×']);
    let (work, result) = match text.split_once('=') {
        Some((left, right)) if has_operator(left) && !has_operator(right) => (left, right),
        Some((left, right)) if has_operator(right) && !has_operator(left) => (right, left),
        _ => return problems.fail(&node.span, t!("fill-bad-sum")),
    };
    let operators = [None].into_iter().chain(work.matches(['+', '-', '×']).map(|sign| sign.parse().ok()));
    let (mut cells, mut rows) = (Vec::<Cell>::new(), Vec::new());
    for (operator, word) in operators.zip(work.split(['+', '-', '×'])).chain([(Some('='), result)]) {
        let word = word.trim();
        if word.is_empty() || !word.chars().all(|sign| sign.is_alphabetic() || sign.is_ascii_digit()) {
            return problems.fail(&node.span, t!("fill-bad-sum"));
        }
        if word.chars().count() > LONGEST_WORD || rows.len() == MOST_WORDS {
            return problems.fail(&node.span, t!("fill-sum-too-long", words = MOST_WORDS, letters = LONGEST_WORD));
        }
        let digit = |sign: char| {
            if let Some(digit) = sign.to_digit(10) {
                return Digit::Known(digit as u8);
            }
            // Ё is a letter of its own in a sum, though names fold it to Е.
            let key = if matches!(sign, 'ё' | 'Ё') { "ё".to_owned() } else { fold(&sign.to_string()) };
            let known = cells.iter().position(|cell| cell.named.as_ref().is_some_and(|named| named.key == key));
            Digit::Cell(known.unwrap_or_else(|| {
                let named = Named { key, ..Named::unchecked(&sign.to_string()) };
                cells.push(Cell::new(Some(named), cells.len() + 1, &node.span));
                cells.len() - 1
            }))
        };
        rows.push(SumRow { operator, digits: word.chars().map(digit).collect() });
    }
    Frame::new(cells, Form::Sum(rows), node, problems)
}

/// A rule in words, with its conditions and what a student is told of each.
type Rule = (Text, Vec<(Term, Option<Text>)>);

/// The three rules of every such sum.
pub(super) fn rules(rows: &[SumRow], letters: usize) -> [Rule; 3] {
    let first_letters = rows.iter().filter(|row| row.digits.len() > 1).filter_map(|row| match row.digits[0] {
        Digit::Cell(cell) => Some((Term::binary(Operator::NotEqual, Term::Cell(cell), Term::Number(0)), None)),
        Digit::Known(_) => None,
    });
    let longest = rows.iter().map(|row| row.digits.len()).max().unwrap_or(0);
    // The last few columns must come out right by themselves, which shows a slip long before all is filled in.
    let ending = |columns: usize| {
        let remainder =
            Term::binary(Operator::Remainder, difference(rows, columns), Term::Number(10_i64.pow(columns as u32)));
        (Term::binary(Operator::Equal, remainder, Term::Number(0)), Some(t!("fill-columns-wrong", count = columns)))
    };
    let whole = Term::binary(Operator::Equal, difference(rows, longest), Term::Number(0));
    [
        (t!("fill-rule-letters"), vec![(Term::Different((0..letters).map(Term::Cell).collect()), None)]),
        (t!("fill-rule-no-zero"), first_letters.collect()),
        (t!("fill-rule-sum"), (1..longest).map(ending).chain([(whole, Some(t!("fill-sum-wrong")))]).collect()),
    ]
}

/// The working less the result, in so many columns from the right.
fn difference(rows: &[SumRow], columns: usize) -> Term {
    let mut addends: Vec<Term> = Vec::new();
    for row in rows {
        let worth = |(place, digit): (u32, &Digit)| match *digit {
            Digit::Known(digit) => Term::Number(i64::from(digit) * 10_i64.pow(place)),
            Digit::Cell(cell) => Term::binary(Operator::Multiply, Term::Cell(cell), Term::Number(10_i64.pow(place))),
        };
        let number = Term::Sum((0..).zip(row.digits.iter().rev().take(columns)).map(worth).collect());
        let addend = match (row.operator, addends.pop_if(|_| row.operator == Some('×'))) {
            (_, Some(factor)) => Term::binary(Operator::Multiply, factor, number),
            (Some('-' | '='), _) => Term::Negate(Box::new(number)),
            _ => number,
        };
        addends.push(addend);
    }
    Term::Sum(addends)
}
