//! The results of grading: what there is to download, and the open answers to one question.

use std::sync::Arc;

use maud::{Markup, html};

use super::{Voice, icon};
use crate::course::Desk;
use crate::grading::{Gradebook, OpenAnswer};
use crate::html::prose::prose;
use crate::lesson::{Solutions, Who};
use crate::text::{Lang, Text, clean, t};

pub(crate) fn summary(book: &Gradebook, is_report: bool, lang: Lang) -> String {
    let voice = Voice(lang);
    let part = |name: &str, is_shown: bool, label: Text| {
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
        div .buttons {
            div .parts {
                (part("report", is_report, t!("workbench-report")))
                (part("answers", !is_report, t!("workbench-open-answers", waiting = book.waiting())))
            }
            (download("primary", "workbook", t!("workbench-get-workbook")))
            (download("link", "html", "HTML".into()))
            (download("link", "csv", "CSV".into()))
            (download("link", "json", "JSON".into()))
        }
        @if let Some(class) = book.class().filter(|class| class.fillable().is_ok()) {
            div #fill .buttons {
                label for="column" { (voice.say(t!("workbench-column"))) }
                input #column data-own list="columns" autocomplete="off" value=(book.course.title);
                datalist #columns { @for title in class.columns() { option value=(title) {} } }
                (download("plain", "gradebook", t!("workbench-get-gradebook")))
            }
        }
    };
    summary.into_string()
}

/// `index` counts the questions that have open answers.
pub(crate) fn answers(book: &Gradebook, index: usize, solutions: &Arc<Solutions>, lang: Lang) -> String {
    let (voice, course, all) = (Voice(lang), &book.course, book.open_answers());
    let questions: Vec<&[OpenAnswer]> = all.chunk_by(|one, next| one.at == next.at).collect();
    let Some(last) = questions.len().checked_sub(1) else {
        return html! { p { (voice.say(t!("workbench-no-open-answers"))) } }.into_string();
    };
    let index = index.min(last);
    let at = questions[index][0].at;
    let desk = Desk::new(course.clone(), Who::Variant(1), solutions.clone());
    let title = |answers: &[OpenAnswer]| {
        let marked = answers.iter().filter(|answer| answer.points.is_some()).count();
        let name = course.step(answers[0].at).name();
        voice.say(t!("workbench-question", name = name, marked = marked, count = answers.len()))
    };
    let page = html! {
        div {
            label .field .inline {
                (voice.say(t!("workbench-question-number", number = index + 1, count = questions.len())))
                select #question {
                    @for (other, answers) in questions.iter().enumerate() {
                        option value=(other) selected[other == index] { (title(answers)) }
                    }
                }
            }
            div .prose { (prose(&desk.text(at), &course.lessons[at.lesson])) }
            ul .answers { @for answer in questions[index] { (row(answer, voice)) } }
            div .buttons {
                @if index < last {
                    button #next-question .primary data-do="question" data-what=(index + 1) { (voice.say(t!("workbench-next-question"))) }
                } @else {
                    button #next-question .primary data-do="part" data-what="report" { (voice.say(t!("workbench-to-report"))) }
                }
            }
        }
    };
    page.into_string()
}

/// The field is the script's own, so that points which are being typed outlast the page's renewal.
fn row(answer: &OpenAnswer, voice: Voice) -> Markup {
    let (key, texts) = (&answer.key, std::iter::once(answer.answer).chain(answer.others.iter().map(AsRef::as_ref)));
    let points = answer.points.map(|points| voice.say(points.into()));
    html! {
        li .answer id={ "row-" (key) } {
            div {
                strong { (voice.say(answer.student.into())) }
                @for text in texts { blockquote { (clean(text)) } }
            }
            label {
                span .unseen { (voice.say(t!("workbench-points-for", student = answer.student))) }
                input id=(key) data-own value=[points] inputmode="decimal" autocomplete="off" aria-describedby={ "trouble-" (key) };
                " " (voice.say(t!("workbench-out-of", most = answer.out_of)))
            }
            p id={ "trouble-" (key) } data-own role="alert" {}
        }
    }
}
