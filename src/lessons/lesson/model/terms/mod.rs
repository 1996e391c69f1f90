//! What `deal` says: each name's options, and the condition on them and on the solver's figures.

mod values;

pub(crate) use values::{DealtValue, DealtValues, Options};

use crate::base::text::{Text, fold, t};
use crate::puzzles::any_puzzle::{Side, Summary, digest};
use crate::puzzles::expression::{self, Expr, Names, Operator, Variable};

/// In an expression, these follow the deal's own names.
pub(crate) const FIGURES: [&str; 7] =
    ["optimal", "ways", "positions", "possible", "impossible", "first_wins", "second_wins"];

#[derive(Default)]
pub(crate) struct Terms {
    pub names: Vec<(String, Options)>,
    pub condition: Option<Expr>,
}

impl Terms {
    /// Gives `use_names` the words that an expression may have.
    fn with_names<T>(&self, use_names: impl FnOnce(&Names<'_>) -> T) -> T {
        let folded = Vec::from_iter(self.names.iter().map(|(name, _)| fold(name)));
        use_names(&Names { plain: folded.iter().map(String::as_str).chain(FIGURES).collect(), ..Names::default() })
    }

    pub fn parse(&self, text: &str) -> Result<Expr, Text> {
        let spaced = fold(text).replace("first wins", "first_wins").replace("second wins", "second_wins");
        let expr = self.with_names(|names| expression::parse(&spaced, names)).map_err(|error| error.message)?;
        let wordy = variables(&expr).into_iter().filter_map(|index| self.names.get(index)).find(|it| it.1.has_words());
        match wordy {
            Some((name, _)) if !matches!(expr, Expr::Variable(_)) => Err(t!("deal-word-in-sum", name = name)),
            _ => Ok(expr),
        }
    }

    /// Those of [`FIGURES`] that an expression has.
    pub fn figures_in(&self, expr: &Expr) -> Vec<&'static str> {
        variables(expr).into_iter().filter_map(|index| Some(FIGURES[index.checked_sub(self.names.len())?])).collect()
    }

    pub fn figures(&self) -> Vec<&'static str> {
        self.condition.iter().flat_map(|condition| self.figures_in(condition)).collect()
    }

    /// Whether it leaves impossible puzzles out without saying so.
    pub(in crate::lessons::lesson::model) fn wants_only_possible(&self) -> bool {
        !self.figures().iter().any(|figure| FIGURES[3..].contains(figure))
    }

    /// How many ways there are to give the names their values. None past what can be counted.
    pub fn count(&self) -> Option<u64> {
        self.names.iter().try_fold(1_u64, |count, (_, options)| count.checked_mul(options.count()))
    }

    pub fn nth(&self, mut index: u64) -> DealtValues {
        let value = |(name, options): &(String, Options)| {
            let own = index % options.count();
            index /= options.count();
            (name.clone(), options.nth(own))
        };
        DealtValues(self.names.iter().map(value).collect())
    }

    pub fn value(&self, expr: &Expr, values: &DealtValues, summary: Option<Summary>) -> Option<DealtValue> {
        let own = |index: usize| values.0.get(&self.names[index].0).cloned();
        let variable = |index: usize| match index.checked_sub(self.names.len()) {
            None => own(index),
            Some(figure) => figure_of(FIGURES[figure], summary?).map(DealtValue::Number),
        };
        if let Expr::Variable(Variable::Name(index)) = *expr {
            return variable(index);
        }
        let is_lacking = std::cell::Cell::new(false);
        let number = |name: Variable| {
            let found =
                if let Variable::Name(index) = name { variable(index).and_then(|it| it.number()) } else { None };
            is_lacking.set(is_lacking.get() || found.is_none());
            found.unwrap_or(0)
        };
        expr.eval(&number).ok().filter(|_| !is_lacking.get()).map(DealtValue::Number)
    }

    /// A comparison with a figure that the puzzle lacks is false.
    fn is_true(&self, expr: &Expr, values: &DealtValues, summary: Option<Summary>) -> bool {
        match expr {
            Expr::Binary(Operator::And, sides) => sides.iter().all(|side| self.is_true(side, values, summary)),
            Expr::Binary(Operator::Or, sides) => sides.iter().any(|side| self.is_true(side, values, summary)),
            _ => self.value(expr, values, summary).is_some_and(|value| value != DealtValue::Number(0)),
        }
    }

    /// As much of the condition as needs no solver.
    pub fn may_hold(&self, values: &DealtValues) -> bool {
        self.condition.as_ref().is_none_or(|condition| self.part_may_hold(condition, values))
    }

    fn part_may_hold(&self, expr: &Expr, values: &DealtValues) -> bool {
        match expr {
            Expr::Binary(Operator::And, sides) => sides.iter().all(|side| self.part_may_hold(side, values)),
            _ => !self.figures_in(expr).is_empty() || self.is_true(expr, values, None),
        }
    }

    /// Whether these are values that it deals.
    pub(in crate::lessons::lesson::model) fn allows(&self, values: &DealtValues, summary: Option<Summary>) -> bool {
        let is_impossible = summary.is_some_and(|it| it.optimal.is_none() && it.contest.is_none());
        self.has_options(values)
            && !(is_impossible && self.wants_only_possible())
            && self.condition.as_ref().is_none_or(|condition| self.is_true(condition, values, summary))
    }

    pub(in crate::lessons::lesson::model) fn has_options(&self, values: &DealtValues) -> bool {
        self.names.iter().all(|(name, options)| values.0.get(name).is_some_and(|value| options.contains(value)))
    }

    /// It tells a forged deal from one that was dealt before an edit. Stored work holds it, so it must never change.
    pub fn digest(&self) -> String {
        let names = Vec::from_iter(self.names.iter().map(|(name, options)| format!("{name}:{}", options.spelt())));
        let condition = self.with_names(|names| self.condition.as_ref().map(|it| it.canonical(names)));
        digest(&format!("{} if {}", names.join(" "), condition.unwrap_or_default()))
    }
}

fn variables(expr: &Expr) -> Vec<usize> {
    let mut found = Vec::new();
    expr.walk(&mut |part| {
        found.extend(if let Expr::Variable(Variable::Name(index)) = *part { Some(index) } else { None })
    });
    found
}

fn figure_of(figure: &str, summary: Summary) -> Option<i64> {
    match figure {
        "optimal" => summary.best(),
        "ways" => summary.ways?.exactly()?.try_into().ok(),
        "positions" => summary.has_positions().then(|| summary.positions.cast_signed()),
        "possible" => Some(summary.optimal.is_some().into()),
        "impossible" => Some(summary.optimal.is_none().into()),
        "first_wins" => Some((summary.winner() == Some(Side::First)).into()),
        _ => Some((summary.winner() == Some(Side::Second)).into()),
    }
}
