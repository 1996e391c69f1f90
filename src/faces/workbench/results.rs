//! What can be asked of a round once it is graded. A live class's page asks the same.

use std::sync::Arc;

use super::mark::Marking;
use super::protocol::{Answer, Ask};
use super::view;
use crate::base::text::{Lang, Text, t};
use crate::lessons::search::Solutions;

impl Marking {
    /// With the file that comes of it, whose name `stem` begins.
    pub fn answer(
        &mut self,
        ask: Ask,
        stem: &str,
        solutions: &Arc<Solutions>,
        lang: Lang,
    ) -> Result<(Answer, Vec<u8>), Text> {
        let Self { book, entries, .. } = self;
        let answer = match ask {
            Ask::Recall(facts) => Answer::Recall(entries.recall(book, facts)),
            Ask::Type { field, key, text } => Answer::Type(entries.type_in(book, field, key, text)),
            Ask::Settle { takes_workbook, only } => Answer::Settle(entries.settle(book, takes_workbook, only.as_ref())),
            Ask::Results(order) => Answer::Results(view::results(self, &order, solutions, lang)),
            Ask::Download { what, column } => {
                return self.download(what, &column, stem, lang).map(|(made, file)| (Answer::Download(made), file));
            }
            _ => return Err(t!("workbench-not-graded")),
        };
        Ok((answer, Vec::new()))
    }
}
