//! One puzzle, as a step sets it.

use std::sync::Arc;

use super::Template;
use crate::base::diagnostic::Span;
use crate::base::text::{Text, t};
use crate::lessons::lesson::model::terms::DealtValues;
use crate::lessons::search::{Found, SearchKey, Searchable, own_fault};
use crate::puzzles::any_puzzle::{AnyPuzzle, Fault, Twin};
use crate::puzzles::solver::{Budget, Stop};

#[derive(Clone)]
pub(crate) struct Variant {
    pub puzzle: Arc<dyn AnyPuzzle>,
    pub fingerprint: String,
    pub role: Role,
    /// In place of the step's.
    pub text: Option<Template>,
    pub(in crate::lessons) span: Span,
    /// For a shuffled start, another shuffle that is already solved.
    pub(in crate::lessons) twin: Option<Arc<Twin>>,
}

/// Which of its step's puzzles it is.
#[derive(Clone)]
pub(crate) enum Role {
    Only,
    /// One of the step's `variants`, from 1.
    Numbered(usize),
    /// The one that a family has where `name` is `value`.
    Member {
        name: Arc<str>,
        value: i64,
    },
    Dealt(Arc<DealtValues>),
}

impl Variant {
    pub fn number(&self) -> Option<usize> {
        if let Role::Numbered(number) = self.role { Some(number) } else { None }
    }

    pub fn value(&self) -> Option<i64> {
        if let Role::Member { value, .. } = self.role { Some(value) } else { None }
    }

    pub fn dealt(&self) -> Option<&DealtValues> {
        if let Role::Dealt(values) = &self.role { Some(values) } else { None }
    }

    /// The same puzzle, whose search also counts its ways.
    pub fn counting_ways(&self) -> Self {
        Self { puzzle: self.puzzle.counting_ways(), ..self.clone() }
    }
}

impl Searchable for Variant {
    fn search_key(&self) -> SearchKey {
        SearchKey::new(&self.fingerprint, &*self.puzzle)
    }

    fn search(&self, budget: &Budget) -> Result<Found, Stop<Fault>> {
        let lent = self.twin.as_ref().and_then(|twin| twin.solution_for(&self.puzzle));
        Ok(Found { solution: lent.map_or_else(|| self.puzzle.solve(budget), Ok)?, rows: Vec::new() })
    }

    fn explain(&self, stop: Stop<Fault>, limit: u64) -> (Text, Span) {
        let (message, span) = match stop {
            Stop::Fault(fault) => own_fault(self, fault, limit),
            _ if self.puzzle.filling().is_some() => {
                (t!("too-many-fillings", limit = Budget::new(limit).shared().moves), None)
            }
            Stop::TooManyMoves => (t!("too-many-moves", limit = Budget::new(limit).shared().moves), None),
            Stop::TooManyPositions | Stop::Cancelled => (t!("too-many-positions", limit = limit), None),
        };
        let message = match &self.role {
            Role::Member { name, value } => with_value(name, *value, message),
            Role::Dealt(values) => values.blame(message),
            Role::Only | Role::Numbered(_) => message,
        };
        (message, span.unwrap_or(self.span.clone()))
    }

    fn to_shared(&self) -> Arc<dyn Searchable> {
        Arc::new(self.clone())
    }
}

/// A problem that only some of a family's values have.
pub(crate) fn with_value(name: &str, value: i64, why: Text) -> Text {
    t!("broken-value", name = name, value = value, why = Text::InFull(Box::new(why)))
}
