//! The results of a round: the summary, and the part that is open under it.

use std::sync::Arc;

use super::{answers, doubts, summary};
use crate::base::text::Lang;
use crate::faces::workbench::mark::Marking;
use crate::faces::workbench::protocol::{Part, Results, ResultsOrder};
use crate::lessons::search::Solutions;
use crate::teacher::reports::write_class_page;

pub(crate) fn results(marking: &Marking, order: &ResultsOrder, solutions: &Arc<Solutions>, lang: Lang) -> Results {
    let body = match order.part {
        Part::Report => String::from_utf8_lossy(&marking.written(write_class_page, lang)).into_owned(),
        Part::Answers => answers::answers(marking, order.question, solutions, lang),
        Part::Doubts => doubts::doubts(marking, lang),
    };
    Results { summary: summary::summary(marking, order, lang), body }
}
