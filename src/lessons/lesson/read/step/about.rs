//! Reads `about`: a question whose answer the solver finds in a family.

use std::collections::HashMap;

use crate::base::diagnostic::Problems;
use crate::base::limits;
use crate::base::text::{Text, advice, fold, t};
use crate::base::yaml::{Fields, Node};
use crate::lessons::answer::Column;
use crate::lessons::lesson::model::{About, Ask, COLUMNS, Condition, Family, Step, Which};
use crate::puzzles::any_puzzle::Side;

const MOST_ROWS: usize = 20;
/// Looking for the nearest id is slow, so it is done among this many steps.
const ADVISED: usize = 200;

impl About {
    pub(super) fn read(fields: &Fields<'_>, problems: &mut Problems) -> Option<Self> {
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
    pub(super) fn find(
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
            Ask::Table(Column::Optimal) | Ask::Formula(Column::Optimal) | Ask::Find(_, Condition::Optimal(_))
                if family.has_no_score() =>
            {
                t!("about-needs-score", id = &self.id)
            }
            Ask::Table(_) if count > MOST_ROWS => t!("table-too-long", count = count, limit = MOST_ROWS),
            Ask::Formula(_) if family.name.chars().count() > 1 => t!("formula-needs-letter", name = &family.name),
            _ => return None,
        })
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
}
