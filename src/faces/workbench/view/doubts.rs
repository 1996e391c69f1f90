//! What grading would not guess, each with the one control that settles it.

use maud::{Markup, html};

use super::{Translator, answers};
use crate::base::text::{Lang, Text, t};
use crate::faces::workbench::mark::Marking;
use crate::faces::workbench::mark::decisions::{
    MATCH, OwnerDoubt, PAIR, SAME, as_it_stands, pair_value, student_digest,
};
use crate::faces::workbench::protocol::Fact;
use crate::lessons::lesson::Course;
use crate::teacher::grading::{ClassList, Uncounted};

fn open_owners(marking: &Marking) -> usize {
    marking.owners.iter().filter(|doubt| doubt.chosen.is_none()).count()
}

pub(super) fn count(marking: &Marking) -> usize {
    let book = &marking.book;
    let in_workbook = marking.entries.disputes() + marking.workbook_notices.len();
    open_owners(marking) + book.uncounted().len() + book.rejected.len() + in_workbook
}

/// A short sentence for each sort that there is.
pub(super) fn headline(marking: &Marking) -> Text {
    let (book, disputes, owners) = (&marking.book, marking.entries.disputes(), open_owners(marking));
    let sentences = [
        (book.uncounted().len(), t!("workbench-some-uncounted")),
        (book.rejected.len(), t!("workbench-some-rejected", count = book.rejected.len())),
        (owners, t!("workbench-some-owners", count = owners)),
        (disputes, t!("workbench-disputes", count = disputes)),
        (marking.workbook_notices.len(), t!("workbench-some-unused")),
    ];
    Text::join(sentences.into_iter().filter(|(count, _)| *count > 0).map(|(_, sentence)| sentence), " ")
}

pub(crate) fn doubts(marking: &Marking, lang: Lang) -> String {
    let (voice, book) = (Translator(lang), &marking.book);
    let section = |title: Text, rows: Markup| {
        html! { @if !rows.0.is_empty() { section { h3 { (voice.say(title)) } ul .doubts { (rows) } } } }
    };
    let labels: Vec<&str> = book.class().into_iter().flat_map(ClassList::labels).collect();
    let page = html! {
        div {
            @if count(marking) == 0 { p .note.good { (voice.say(t!("workbench-no-doubts"))) } }
            (section(t!("report-not-counted"), html! {
                @for work in book.uncounted() { (uncounted(&work, &book.course, voice)) }
            }))
            (section(t!("workbench-counted-as-same"), html! {
                @for (setting, Fact(kind, subject, _)) in book.round.same.iter().zip(&marking.called_same) {
                    li {
                        p { (voice.say(in_words(setting))) }
                        button .link data-decides=(kind) data-subject=(subject) value="" { (voice.say(t!("workbench-undo"))) }
                    }
                }
                @for notice in &book.idle_settings { li { p { (voice.say(notice.clone())) } } }
            }))
            (section(t!("workbench-whose"), html! { @for doubt in &marking.owners { (owner(doubt, &labels, voice)) } }))
            (section(t!("workbench-marked"), html! {
                (answers::disputes(marking, voice))
                @for notice in &marking.workbook_notices { li { p { (notice.say_in_full(lang)) } } }
            }))
            (section(t!("report-rejected"), html! {
                @for (file, reason) in &book.rejected { li { p { b { (voice.say(file.into())) } ": " (reason.say_in_full(lang)) } } }
            }))
        }
    };
    page.into_string()
}

fn in_words(setting: &str) -> Text {
    match setting.split_once('=') {
        Some((old, "")) => t!("workbench-is-gone", old = old),
        Some((old, new)) => t!("workbench-is-now", old = old, new = new),
        None => setting.into(),
    }
}

/// With what was asked then and what is asked now, for the teacher to judge whether it is still the same.
fn uncounted(work: &Uncounted, course: &Course, voice: Translator) -> Markup {
    html! {
        li {
            div {
                p { (voice.say(work.message.clone())) }
                @if let Some(then) = &work.asked { small { (voice.say(t!("not-counted-asked", wording = then))) } }
                @if let Some(now) = &work.asked_now { small { (voice.say(t!("workbench-asked-now", wording = now))) } }
            }
            @if let Some(setting) = &work.same {
                button .plain data-decides=(SAME) data-subject=(setting) value=(as_it_stands(course, setting)) {
                    (voice.say(t!("workbench-same")))
                }
            }
            @if let Some(old) = &work.old {
                select data-decides=(PAIR) data-subject=(old) aria-label=(voice.say(t!("workbench-choose-step"))) {
                    option value="" selected { (voice.say(t!("workbench-choose-step"))) }
                    @for (new, words) in &work.choices { option value=(pair_value(course, new)) { (voice.say(words.clone())) } }
                    option value=(pair_value(course, "")) { (voice.say(t!("workbench-no-step"))) }
                }
            }
        }
    }
}

fn owner(doubt: &OwnerDoubt, labels: &[&str], voice: Translator) -> Markup {
    let id = format!("owner-{}", doubt.subject);
    let option = |label: &str, shown: Text| {
        html! { option value=(student_digest(label)) selected[doubt.chosen.as_deref() == Some(label)] { (voice.say(shown)) } }
    };
    let others: Vec<&str> =
        labels.iter().copied().filter(|label| !doubt.suggested.iter().any(|it| it == label)).collect();
    html! {
        li .settled[doubt.chosen.is_some()] {
            label for=(id) { (voice.say(doubt.message.clone())) }
            select id=(id) data-decides=(MATCH) data-subject=(doubt.subject) {
                option value="" selected[doubt.chosen.is_none()] { (voice.say(t!("workbench-choose-student"))) }
                @for label in &doubt.suggested { (option(label, label.into())) }
                @if !others.is_empty() {
                    optgroup label=(voice.say(t!("workbench-rest-of-class"))) { @for label in others { (option(label, label.into())) } }
                }
                (option("", if labels.is_empty() { t!("workbench-someone-else") } else { t!("workbench-nobody") }))
            }
        }
    }
}
