//! `about`: a question whose answer the solver finds in a family.

use std::collections::HashMap;

use super::Family;
use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::text::{Text, advice, fold, t};
use crate::base::yaml::{Fields, Node};
use crate::lessons::answer::Column;
use crate::lessons::lesson::Step;
use crate::puzzles::any_puzzle::Side;
use crate::puzzles::puzzle::Cost;

const MOST_ROWS: usize = 20;
/// Looking for the nearest id is slow, so it is done among this many steps.
const ADVISED: usize = 200;
const COLUMNS: [(&str, Column); 3] = [("optimal", Column::Optimal), ("ways", Column::Ways), ("winner", Column::Winner)];

pub(crate) struct About {
    /// The index of the family's step. None only in a lesson with errors.
    pub step: Option<usize>,
    pub ask: Ask,
    /// Of what is asked.
    pub(in crate::lessons::lesson) span: Span,
    id: String,
    id_span: Span,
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

impl About {
    pub(in crate::lessons::lesson) fn read(fields: &Fields<'_>, problems: &mut Problems) -> Option<Self> {
        let named = fields.require("about", "about: frogs", problems);
        for key in ["answer", "all_of", "choices", "open"] {
            fields.one_of(&["about", key], problems);
        }
        let Some((key, entry)) = fields.one_of(&["table", "formula", "find"], problems) else {
            let is_excused =
                ["table", "formula", "find", "answer", "all_of", "open"].iter().any(|key| fields.mentions(key));
            return if is_excused { None } else { problems.fail(&named?.span, t!("about-needs-task")) };
        };
        if key != "find" {
            fields.one_of(&[key, "where"], problems);
        }
        let (ask, span) = match key {
            "table" => (Ask::Table(entry.node.keyword(&COLUMNS, problems)?), &entry.node.span),
            "formula" => (Ask::Formula(entry.node.keyword(&COLUMNS[..2], problems)?), &entry.node.span),
            _ => {
                let which = Which::read(&entry.node, problems);
                let node = fields.require("where", "where: second wins", problems)?;
                let condition = Condition::read(node, problems)?;
                (Ask::Find(which?, condition), &node.span)
            }
        };
        let (id, id_span) = (named?.word(problems)?.to_owned(), named?.span.clone());
        Some(Self { step: None, ask, span: span.clone(), id, id_span })
    }

    /// The step that it names, if that is a family which has such an answer.
    pub(in crate::lessons::lesson) fn find(
        &self,
        steps: &[Step],
        by_id: &HashMap<String, usize>,
        problems: &mut Problems,
    ) -> Option<usize> {
        let Some(&index) = by_id.get(&fold(&self.id)) else {
            let families = steps.iter().take(ADVISED).filter(|step| step.family().is_some());
            let known: Vec<&str> = families.map(|step| step.id.as_str()).collect();
            return problems.fail(&self.id_span, t!("unknown-step", id = &self.id, advice = advice(&self.id, &known)));
        };
        match steps[index].family().map(|family| self.misfit(family)) {
            None if steps[index].broken => None,
            None => problems.fail(&self.id_span, t!("about-needs-family", id = &self.id)),
            Some(Some(message)) => problems.fail(&self.span, message),
            Some(None) => Some(index),
        }
    }

    fn misfit(&self, family: &Family) -> Option<Text> {
        let count = family.values().count();
        Some(match self.ask {
            Ask::Table(Column::Winner) | Ask::Find(_, Condition::Wins(..) | Condition::AfterSlip)
                if !family.is_game() =>
            {
                t!("about-needs-game", id = &self.id)
            }
            Ask::Table(Column::Ways)
            | Ask::Formula(Column::Ways)
            | Ask::Find(_, Condition::Possible | Condition::Impossible)
                if family.is_game() =>
            {
                t!("about-needs-puzzle", id = &self.id)
            }
            Ask::Table(_) if count > MOST_ROWS => t!("table-too-long", count = count, limit = MOST_ROWS),
            Ask::Formula(_) if family.name.chars().count() > 1 => t!("formula-needs-letter", name = &family.name),
            _ => return None,
        })
    }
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
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let text = fold(node.word(problems)?);
        let count = |digits: &str| digits.parse().ok().filter(|count| (1..=limits::ANSWERS).contains(count));
        let which = match text.split(' ').collect::<Vec<_>>()[..] {
            ["smallest"] => Some(Self::Smallest(1)),
            ["largest"] => Some(Self::Largest(1)),
            ["all"] => Some(Self::All),
            ["count"] => Some(Self::Count),
            [digits, "smallest"] => count(digits).map(Self::Smallest),
            [digits, "largest"] => count(digits).map(Self::Largest),
            _ => None,
        };
        which.or_else(|| problems.fail(&node.span, t!("bad-find", value = text, limit = limits::ANSWERS)))
    }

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
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let text = fold(node.word(problems)?);
        let spaced = text.replace("==", "=").replace('=', " = ");
        let side = |word: &str| [Side::First, Side::Second].into_iter().find(|side| side.code() == word);
        let condition = match spaced.split_whitespace().collect::<Vec<_>>()[..] {
            ["possible"] => Some(Self::Possible),
            ["impossible"] => Some(Self::Impossible),
            ["optimal", "=", digits] => digits.parse().ok().map(Self::Optimal),
            ["second", "wins", "after", "a", "slip"] => Some(Self::AfterSlip),
            [who, "wins"] => side(who).map(|side| Self::Wins(side, None)),
            [who, "wins", "in", digits] | [who, "wins", "in", digits, "move" | "moves"] => {
                side(who).zip(digits.parse().ok()).map(|(side, moves)| Self::Wins(side, Some(moves)))
            }
            _ => None,
        };
        condition.or_else(|| problems.fail(&node.span, t!("bad-where", value = text)))
    }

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
