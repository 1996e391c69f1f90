//! What a question asks about a family.

use crate::base::diagnostic::Span;
use crate::lessons::answer::Column;
use crate::puzzles::any_puzzle::Side;
use crate::puzzles::puzzle::Cost;

pub(crate) const COLUMNS: [(&str, Column); 3] =
    [("optimal", Column::Optimal), ("ways", Column::Ways), ("winner", Column::Winner)];

pub(crate) struct About {
    /// The index of the family's step. None only in a lesson with errors.
    pub step: Option<usize>,
    pub ask: Ask,
    /// Of what is asked.
    pub(in crate::lessons) span: Span,
    pub(in crate::lessons) id: String,
    pub(in crate::lessons) id_span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ask {
    Table(Column),
    Formula(Column),
    Find(Which, Condition),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Which {
    Smallest(usize),
    Largest(usize),
    All,
    Count,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Condition {
    Possible,
    Impossible,
    Optimal(Cost),
    /// In exactly so many of the winner's moves, if a number is given.
    Wins(Side, Option<Cost>),
    AfterSlip,
}

impl Ask {
    pub fn counts_ways(self) -> bool {
        matches!(self, Self::Table(Column::Ways) | Self::Formula(Column::Ways))
    }

    /// Whether it finds a list of values. That of `all` may turn out to have just one.
    pub fn has_many_answers(self) -> bool {
        matches!(self, Self::Find(Which::Smallest(2..) | Which::Largest(2..) | Which::All, _))
    }

    /// In one spelling. Stored work depends on this: it must never change.
    pub fn spelt(self) -> String {
        let name = |column: Column| COLUMNS.iter().find(|known| known.1 == column).map_or("", |known| known.0);
        match self {
            Self::Table(column) => format!("table {}", name(column)),
            Self::Formula(column) => format!("formula {}", name(column)),
            Self::Find(which, condition) => format!("find {} where {}", which.spelt(), condition.spelt()),
        }
    }
}

impl Which {
    fn spelt(self) -> String {
        match self {
            Self::Smallest(count) => format!("{count} smallest"),
            Self::Largest(count) => format!("{count} largest"),
            Self::All => "all".to_owned(),
            Self::Count => "count".to_owned(),
        }
    }
}

impl Condition {
    pub(super) fn spelt(self) -> String {
        match self {
            Self::Possible => "possible".to_owned(),
            Self::Impossible => "impossible".to_owned(),
            Self::Optimal(cost) => format!("optimal = {cost}"),
            Self::Wins(side, None) => format!("{} wins", side.code()),
            Self::Wins(side, Some(moves)) => format!("{} wins in {moves}", side.code()),
            Self::AfterSlip => "second wins after a slip".to_owned(),
        }
    }
}
