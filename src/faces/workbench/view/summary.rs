//! Above the results: their parts, whether all of the work counts, and what there is to download.

use maud::html;

use super::{Translator, doubts, icon};
use crate::base::text::{Lang, Text, t};
use crate::faces::workbench::mark::Marking;
use crate::faces::workbench::protocol::{Part, ResultsOrder};

pub(crate) fn summary(marking: &Marking, order: &ResultsOrder, lang: Lang) -> String {
    let (voice, book, doubts) = (Translator(lang), &marking.book, doubts::count(marking));
    let part = |name: &str, part: Part, label: Text| {
        let is_shown = part == order.part;
        html! { button .tab data-do="part" data-what=(name) aria-current=[is_shown.then_some("true")] { (voice.say(label)) } }
    };
    let download = |class: &str, what: &str, label: Text| {
        html! {
            button class=(class) data-do="download" data-what=(what) {
                @if class != "link" { (icon::draw(icon::DOWN)) }
                (voice.say(label))
            }
        }
    };
    let summary = html! {
        div #downloads .buttons {
            (download("primary", "workbook", t!("workbench-get-workbook")))
            (download("plain", "returns", t!("workbench-get-returns")))
            (download("link", "html", "HTML".into()))
            (download("link", "csv", "CSV".into()))
            (download("link", "json", "JSON".into()))
        }
        @if let Some(class) = book.class().filter(|class| class.fillable().is_ok()) {
            div #fill .buttons {
                (download("plain", "gradebook", t!("workbench-get-gradebook")))
                label for="column" { (voice.say(t!("workbench-column"))) }
                input #column list="columns" autocomplete="off" value=(order.column) placeholder=(marking.usual_column());
                datalist #columns { @for title in class.columns() { option value=(title) {} } }
            }
        }
        div #parts .parts {
            (part("report", Part::Report, t!("workbench-report")))
            (part("answers", Part::Answers, t!("workbench-open-answers", waiting = book.waiting())))
            (part("doubts", Part::Doubts, t!("workbench-doubts", count = doubts)))
        }
        @if doubts > 0 && order.part != Part::Doubts {
            p #unsettled .note.warning {
                span { (voice.say(doubts::headline(marking))) }
                button .link data-do="part" data-what="doubts" { (voice.say(t!("workbench-see-doubts"))) }
            }
        }
    };
    summary.into_string()
}
