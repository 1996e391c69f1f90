//! `deal`: a puzzle or a question with each student's own numbers.
//!
//! A deal is made when it is first wanted, and then kept. Nothing here depends on the machine or on who was dealt to
//! before, so that the page, the worksheet and the grader agree.

mod draw;
mod make;
mod shuffle;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use elsa::sync::FrozenVec;

use super::question::Question;
use super::template::Template;
use super::terms::{DealtValues, Terms};
use super::variant::Variant;
use super::written::Written;
use crate::base::diagnostic::{Source, Span};
use crate::puzzles::any_puzzle::Summary;
use crate::puzzles::puzzle::Cost;

pub(crate) use draw::Survey;
pub(crate) use shuffle::Shuffle;

/// A student's deals are counted from 0, which is the first.
pub(crate) const LAST_ROUND: i64 = 100_000;

pub(crate) struct Dealer {
    pub terms: Terms,
    pub digest: String,
    pub(in crate::lessons) span: Span,
    /// None for a question.
    written: Option<Written>,
    shuffle: Option<Shuffle>,
    source: Arc<Source>,
    pub(in crate::lessons) counts_ways: bool,
    deals: FrozenVec<Box<Deal>>,
    known: Mutex<Known>,
}

/// A step as it is written, with no values in it.
pub(super) struct Blank<'a> {
    /// None where the author gave it none.
    pub id: Option<&'a str>,
    pub text: &'a Template,
    pub hints: &'a [Template],
    pub question: Option<&'a Question>,
    pub at_most: Option<Cost>,
}

/// A step with its values put in.
pub(crate) struct Deal {
    pub values: Arc<DealtValues>,
    pub variant: Option<Variant>,
    pub question: Option<Question>,
    pub text: Template,
    pub summary: Option<Summary>,
    /// Tells it from the step's other deals.
    pub(in crate::lessons) serial: usize,
}

#[derive(Default)]
struct Known {
    tried: HashMap<DealtValues, make::Tried>,
    /// By seed.
    sequences: HashMap<String, draw::Sequence>,
    mazes: HashMap<DealtValues, Option<shuffle::Maze>>,
}

impl Dealer {
    pub(in crate::lessons) fn new(
        terms: Terms,
        written: Option<Written>,
        shuffle: Option<Shuffle>,
        span: Span,
        source: Arc<Source>,
    ) -> Self {
        let (digest, deals, known) = (terms.digest(), FrozenVec::new(), Mutex::default());
        Self { terms, digest, span, written, shuffle, source, counts_ways: false, deals, known }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The deal with these values, whatever `deal` says of them.
    pub(super) fn made(&self, step: &Blank<'_>, values: &DealtValues) -> Option<&Deal> {
        self.deals.get(self.try_values(step, &mut self.known(), values, None).made.ok()?)
    }

    /// Whether `deal` gives these values, be the step sound with them or not.
    pub(super) fn gives(&self, step: &Blank<'_>, values: &DealtValues) -> bool {
        self.terms.has_options(values)
            && self.terms.may_hold(values)
            && self.try_values(step, &mut self.known(), values, None).is_wanted
    }
}
