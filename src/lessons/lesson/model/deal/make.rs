//! From some values to a deal, or to what is wrong with it.

use std::sync::Arc;

use super::super::family::bind::Binding;
use super::super::terms::{DealtValue, DealtValues};
use super::shuffle::Shuffle;
use super::{Blank, Deal, Dealer, Known, shuffle};
use crate::base::diagnostic::{Diagnostic, Problems};
use crate::base::text::{Text, t};
use crate::lessons::lesson::Variant;
use crate::lessons::lesson::model::{Role, Written};
use crate::puzzles::any_puzzle::{Solution, Summary};
use crate::puzzles::expression::Expr;
use crate::puzzles::solver::{Budget, Stop};

/// A student waits while a deal is solved, and several may be tried.
const MOST_POSITIONS: u64 = 1_000_000;
/// What trying any puzzle counts as, in positions.
const LEAST_COST: u64 = 5_000;

#[derive(Clone)]
pub(super) struct Tried {
    /// Its place among the dealer's deals, or why it breaks.
    pub made: Result<usize, Text>,
    /// The condition holds, or can't be told to fail.
    pub is_wanted: bool,
    pub cost: u64,
}

impl Written {
    /// The puzzle with these values in it.
    pub fn read_dealt(&self, values: &DealtValues, problems: &mut Problems) -> Option<Variant> {
        let numbers = values.0.iter().filter_map(|(name, value)| Some((name.as_str(), value.number()?)));
        let mut node = Binding::new(numbers).puzzle(self.kind, &self.node);
        if let Some(DealtValue::Word(picture)) = values.0.get(shuffle::START) {
            shuffle::set_start(&mut node, picture);
        }
        let role = Role::Dealt(Arc::new(values.clone()));
        self.read_as(&node, problems).map(|variant| Variant { role, ..variant })
    }
}

impl Dealer {
    /// `summary` is the puzzle's, where it is known without a search.
    pub(super) fn try_values(
        &self,
        step: &Blank<'_>,
        known: &mut Known,
        values: &DealtValues,
        summary: Option<Summary>,
    ) -> Tried {
        if let Some(tried) = known.tried.get(values) {
            return tried.clone();
        }
        if !self.has_form(values) {
            return Tried { made: Err(t!("deal-unknown-values")), is_wanted: false, cost: 0 };
        }
        let tried = match self.written.is_some().then(|| self.solved(values, summary)).transpose() {
            Err((why, cost)) => Tried { made: Err(why), is_wanted: true, cost },
            Ok(solved) => {
                let (variant, summary) =
                    solved.map(|(variant, summary)| (Variant { twin: known.twin(values), ..variant }, summary)).unzip();
                let cost = summary.map_or(0, |summary| LEAST_COST + summary.positions);
                Tried {
                    made: self.make(step, values, variant, summary),
                    is_wanted: self.terms.allows(values, summary),
                    cost,
                }
            }
        };
        known.tried.insert(values.clone(), tried.clone());
        tried
    }

    /// Whether there is a value for each name, and nothing else.
    fn has_form(&self, values: &DealtValues) -> bool {
        let is_shuffle =
            |shuffle: &Shuffle| values.0.get(shuffle::START).is_some_and(|start| shuffle.gives(&start.to_string()));
        values.0.len() == self.terms.names.len() + usize::from(self.shuffle.is_some())
            && self.terms.names.iter().all(|(name, _)| values.0.contains_key(name))
            && self.shuffle.as_ref().is_none_or(is_shuffle)
    }

    pub(super) fn read(&self, values: &DealtValues) -> Result<Variant, Text> {
        let mut problems = Problems::new(self.source.clone());
        let read = self.written.as_ref().and_then(|written| written.read_dealt(values, &mut problems));
        read.ok_or_else(|| problems.finish().into_iter().find(Diagnostic::is_error).map_or("".into(), |it| it.message))
    }

    pub(super) fn solve(&self, variant: &Variant) -> Result<Solution, Text> {
        let asks_ways = self.terms.figures().contains(&"ways");
        let puzzle = if asks_ways { variant.puzzle.counting_ways() } else { variant.puzzle.clone() };
        puzzle.solve(&Budget::new(MOST_POSITIONS)).map_err(|stop| match stop {
            Stop::Fault(fault) => fault.message,
            _ => t!("deal-too-large", limit = MOST_POSITIONS),
        })
    }

    /// A failure comes with what it has cost.
    fn solved(&self, values: &DealtValues, summary: Option<Summary>) -> Result<(Variant, Summary), (Text, u64)> {
        let variant = self.read(values).map_err(|why| (why, LEAST_COST))?;
        let summary = summary.map_or_else(|| self.solve(&variant).map(|solution| solution.summary), Ok);
        Ok((
            if self.counts_ways { variant.counting_ways() } else { variant },
            summary.map_err(|why| (why, 2 * MOST_POSITIONS))?,
        ))
    }

    fn make(
        &self,
        step: &Blank<'_>,
        values: &DealtValues,
        variant: Option<Variant>,
        summary: Option<Summary>,
    ) -> Result<usize, Text> {
        let value = |expr: &Expr| self.terms.value(expr, values, summary);
        let text = step.text.dealt(&value)?;
        step.hints.iter().try_for_each(|hint| hint.dealt(&value).map(drop))?;
        let question = step.question.map(|question| question.dealt(&value, text.clone())).transpose()?;
        let fault = match (summary, &question) {
            (Some(summary), _) => puzzle_fault(step, summary),
            (_, Some(question)) => question.fault(),
            _ => None,
        };
        fault.map_or(Ok(()), Err)?;
        let serial = self.deals.len();
        self.deals.push(Box::new(Deal { values: Arc::new(values.clone()), variant, question, text, summary, serial }));
        Ok(serial)
    }
}

fn puzzle_fault(step: &Blank<'_>, summary: Summary) -> Option<Text> {
    match (summary.contest, summary.optimal.zip(step.at_most)) {
        (Some(contest), _) if contest.is_over => Some(t!("game-over-at-start")),
        (Some(contest), _) => contest.winner.is_none().then(|| t!("drawn-game")),
        _ if summary.starts_at_goal() => Some(t!("start-is-goal")),
        (_, Some((optimal, limit))) if optimal > limit => Some(t!("deal-over-limit", optimal = optimal, limit = limit)),
        _ => None,
    }
}
