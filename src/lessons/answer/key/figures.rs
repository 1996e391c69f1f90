//! Keys that come from a family's figures, and what they can tell of a wrong answer.

use super::{Key, Rule};
use crate::base::text::{Lang, Text, t};
use crate::lessons::answer::Table;

/// Figures that stand in for a formula that isn't known.
const QUOTED: usize = 8;

impl Key {
    /// The answer is every row's figure, in order.
    pub fn of_table(table: Table, lang: Lang) -> Self {
        Self { table: Some(table), ..Self::new(Rule::AnyOf, &[], &[], lang) }
    }

    /// The answer is any formula that gives every row's figure.
    pub fn fitting(table: Table, lang: Lang) -> Self {
        Self { table: Some(table), ..Self::new(Rule::Formula, &[], &[], lang) }
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// Each cell of an answer that is a table, and whether it is right.
    pub fn cells(&self, answer: &str) -> Option<Vec<(String, bool)>> {
        match self.rule {
            Rule::Formula | Rule::Order => None,
            Rule::Match | Rule::Parts => self.in_turn(answer).ok(),
            Rule::AnyOf | Rule::AllOf => self.table.as_ref()?.read(answer, self.lang).ok(),
        }
    }

    /// Where a wrong table or formula goes wrong. It never gives a right figure away.
    pub fn fault_in(&self, answer: &str) -> Option<Text> {
        let Some(table) = &self.table else { return self.fault_in_parts(answer) };
        if self.rule == Rule::Formula {
            let misfit = table.misfit(answer, self.lang).ok()??;
            let value = table.title(misfit.value);
            return Some(match misfit.gives {
                Some(gives) => t!("formula-fails", value = value, gives = gives),
                None => t!("formula-fails-at", value = value),
            });
        }
        let rows = table.rows.iter().zip(self.cells(answer)?);
        let wrong: Vec<i64> = rows.filter(|(_, (_, is_right))| !is_right).map(|(row, _)| row.0).collect();
        Some(t!("rows-wrong", count = wrong.len(), name = &table.name, values = Text::and(wrong)))
    }

    /// The key's own texts. A table is one answer, and so is a formula that fits it.
    pub fn shown_answers(&self) -> Vec<Text> {
        if self.rule.is_in_turn() {
            return vec![self.whole_answer()];
        }
        let Some(table) = &self.table else { return self.answers.iter().map(|(text, _)| text.into()).collect() };
        let figures = |count: usize| Text::join(table.rows.iter().take(count).map(|(_, cell)| cell.text()), ", ");
        if self.rule != Rule::Formula {
            return vec![figures(table.rows.len())];
        }
        let more = if table.rows.len() > QUOTED { ", …" } else { "" };
        let described = || t!("any-formula-for", figures = Text::join([figures(QUOTED), more.into()], ""));
        vec![table.formula().map_or_else(described, Text::from)]
    }
}
