//! From the solver's numbers for a family to the key of a question about it.

use super::{Ask, Condition, Family, Which};
use crate::base::limits;
use crate::base::text::{Lang, Text, t};
use crate::lessons::answer::{Cell, Column, Key, Rule, Table};
use crate::puzzles::any_puzzle::{Side, Summary, Unit};
use crate::puzzles::solver::Ways;

impl Family {
    /// `rows` are the numbers for each value. The error is for the author.
    pub fn key(&self, ask: Ask, rows: &[Summary], lang: Lang) -> Result<Key, Text> {
        match ask {
            Ask::Table(column) => Ok(Key::of_table(self.table(column, rows)?, lang)),
            Ask::Formula(column) => {
                let table = self.table(column, rows)?;
                match table.rows.iter().find(|(_, cell)| matches!(cell, Cell::Impossible | Cell::Possible)) {
                    Some(&(value, _)) => Err(t!("no-figure", value = self.title(value), why = "impossible")),
                    None => Ok(Key::fitting(table, lang)),
                }
            }
            Ask::Find(which, condition) => {
                let found = self.find(which, condition, rows)?;
                let answers: Vec<String> = found.iter().map(i64::to_string).collect();
                Ok(Key::new(if ask.has_many_answers() { Rule::AllOf } else { Rule::AnyOf }, &answers, &[], lang))
            }
        }
    }

    /// The question, for a step whose author has written no text.
    pub fn question(&self, ask: Ask) -> Text {
        let ((first, last), name) = (self.values().into_inner(), &self.name);
        let asked = match ask {
            Ask::Table(_) => t!("ask-table", name = name),
            Ask::Formula(column) => t!("ask-formula", figure = self.heading(column)),
            Ask::Find(which, condition) => {
                let (which, count) = match which {
                    Which::Smallest(count) => ("smallest", count),
                    Which::Largest(count) => ("largest", count),
                    Which::All => ("all", 0),
                    Which::Count => ("count", 0),
                };
                t!("ask-find", which = which, count = count, name = name, condition = condition.told(self))
            }
        };
        t!("ask-range", name = name, first = first, last = last).then(asked)
    }

    /// Whether its boards are only to be filled in, and so have no `optimal`.
    pub fn has_no_score(&self) -> bool {
        self.first().puzzle.filling().is_some_and(|filling| !filling.has_score())
    }

    /// What a table's rows hold.
    pub fn heading(&self, column: Column) -> Text {
        match column {
            Column::Optimal if self.is_game() => t!("column-winners-moves"),
            Column::Optimal if self.has_no_score() => t!("column-can-be-done"),
            Column::Optimal if matches!(self.first().puzzle.unit(), Unit::Moves) => t!("column-fewest-moves"),
            Column::Optimal => t!("column-best"),
            Column::Ways => t!("column-ways"),
            Column::Winner => t!("column-winner"),
        }
    }

    pub fn table(&self, column: Column, rows: &[Summary]) -> Result<Table, Text> {
        let mut cells = Vec::new();
        for (value, summary) in self.values().zip(rows) {
            let lacking = |why: &str| Err(t!("no-figure", value = self.title(value), why = why));
            let cell = match (column, summary.winner(), summary.ways) {
                (_, None, _) if summary.contest.is_some() => return lacking("draw"),
                (Column::Optimal, ..) => match summary.best() {
                    None if summary.optimal.is_some() => Cell::Possible,
                    best => best.map_or(Cell::Impossible, |best| Cell::Number(best.into())),
                },
                (Column::Winner, Some(Side::First), _) => Cell::First,
                (Column::Winner, ..) => Cell::Second,
                (Column::Ways, _, Some(Ways::Exactly(ways))) => Cell::Number(ways.into()),
                (Column::Ways, _, Some(Ways::Endless)) => return lacking("endless"),
                (Column::Ways, _, None) => return lacking("secret"),
                (Column::Ways, ..) => return lacking("countless"),
            };
            cells.push((value, cell));
        }
        Ok(Table { name: self.name.clone(), column, rows: cells })
    }

    fn find(&self, which: Which, condition: Condition, rows: &[Summary]) -> Result<Vec<i64>, Text> {
        let fitting = self.values().zip(rows).filter(|(_, summary)| condition.holds(**summary));
        let all: Vec<i64> = fitting.map(|(value, _)| value).collect();
        let (name, spelt) = (&self.name, condition.spelt());
        match which {
            _ if all.is_empty() => Err(t!("nothing-to-find", name = name, condition = spelt)),
            Which::Smallest(wanted) | Which::Largest(wanted) if wanted > all.len() => {
                Err(t!("too-few-to-find", wanted = wanted, condition = spelt, values = Text::join(all, ", ")))
            }
            Which::All if all.len() > limits::ANSWERS => {
                Err(t!("too-many-to-find", count = all.len(), limit = limits::ANSWERS))
            }
            Which::Smallest(wanted) => Ok(all[..wanted].to_vec()),
            Which::Largest(wanted) => Ok(all[all.len() - wanted..].to_vec()),
            Which::All => Ok(all),
            Which::Count => Ok(vec![all.len() as i64]),
        }
    }
}

impl Condition {
    fn told(self, family: &Family) -> Text {
        let amount = |cost| family.first().puzzle.unit().amount(cost);
        match self {
            Self::Possible => t!("where-possible"),
            Self::Impossible => t!("where-impossible"),
            Self::Optimal(cost) if family.is_game() => t!("where-winner-needs", moves = amount(cost)),
            Self::Optimal(cost) => t!("where-optimal", best = amount(cost)),
            Self::Wins(side, None) => t!("where-wins", side = side.code()),
            Self::Wins(side, Some(moves)) => t!("where-wins-in", side = side.code(), moves = amount(moves)),
            Self::AfterSlip => t!("where-slip"),
        }
    }

    fn holds(self, summary: Summary) -> bool {
        match self {
            Self::Possible => summary.optimal.is_some(),
            Self::Impossible => summary.optimal.is_none(),
            Self::Optimal(cost) => summary.best() == Some(cost.cast_signed()),
            Self::Wins(side, moves) => summary.winner() == Some(side) && (moves.is_none() || moves == summary.optimal),
            Self::AfterSlip => summary.contest.is_some_and(|contest| contest.has_slip),
        }
    }
}
