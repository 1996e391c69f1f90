//! The open answers to one question, with their points and comments.

use std::sync::Arc;

use maud::{Markup, html};

use super::Translator;
use crate::base::text::{Lang, Text, clean, t};
use crate::faces::workbench::mark::Marking;
use crate::faces::workbench::mark::entries::Entry;
use crate::faces::workbench::protocol::Field;
use crate::html::prose::prose;
use crate::lessons::search::Solutions;
use crate::student::progress::Assignment;
use crate::teacher::grading::OpenAnswer;

/// `index` counts the questions that have open answers.
pub(crate) fn answers(marking: &Marking, index: usize, solutions: &Arc<Solutions>, lang: Lang) -> String {
    let (voice, course, all) = (Translator(lang), &marking.book.course, marking.book.open_answers());
    let questions: Vec<&[OpenAnswer]> = all.chunk_by(|one, next| one.at == next.at).collect();
    let Some(last) = questions.len().checked_sub(1) else {
        return html! { p { (voice.say(t!("workbench-no-open-answers"))) } }.into_string();
    };
    let index = index.min(last);
    let at = questions[index][0].at;
    let set_for = |answer: &OpenAnswer| {
        let who = marking.book.papers[answer.place.0].marks[answer.place.1].who();
        Assignment::new(course.clone(), who, solutions.clone())
    };
    let model_for = |answer: &OpenAnswer| {
        let assignment = set_for(answer);
        Some(assignment.fill(at, assignment.question(at)?.explain.as_ref()?))
    };
    let texts: Vec<String> = questions[index].iter().map(|answer| set_for(answer).text(at)).collect();
    let model = questions[index].iter().map(model_for).reduce(|one, next| one.filter(|it| Some(it) == next.as_ref()));
    // Where variants ask different things, each answer stands under its own question.
    let is_shared = texts.iter().all(|text| *text == texts[0]);
    let question = |text: &str| html! { div .prose { (prose(text, &course.lessons[at.lesson])) } };
    let title = |answers: &[OpenAnswer]| {
        let marked = answers.iter().filter(|answer| answer.points.is_some()).count();
        // A draft waits for nobody.
        let count = answers.iter().filter(|answer| answer.points.is_some() || !answer.is_draft).count();
        let name = course.step(answers[0].at).name();
        voice.say(t!("workbench-question", name = name, marked = marked, count = count))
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
            @if is_shared { (question(&texts[0])) }
            @if let Some(model) = model.flatten() {
                details #model { summary { (voice.say(t!("workbench-model-answer"))) } (question(&model)) }
            }
            ul .answers {
                @for (answer, text) in questions[index].iter().zip(&texts) {
                    (row(answer, (!is_shared).then(|| question(text)), marking, voice))
                }
            }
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

fn row(answer: &OpenAnswer, question: Option<Markup>, marking: &Marking, voice: Translator) -> Markup {
    let id = format!("{}-{}", answer.place.0, answer.place.1);
    let [points, comment] = [Field::Points, Field::Comment].map(|field| marking.entries.get(field, answer));
    let aside = |label: Text, text: &str| html! { blockquote .aside { small { (voice.say(label)) } (clean(text)) } };
    html! {
        li .answer id={ "row-" (id) } {
            div {
                strong { (voice.say(answer.student.into())) }
                @if answer.is_draft { " " span .tag { (voice.say(t!("workbench-draft"))) } }
                @if let Some(question) = question { (question) }
                blockquote { (clean(answer.answer)) }
                @if let Some(later) = answer.later { (aside(t!("workbench-later-answer"), later)) }
                @if let Some(earlier) = answer.earlier { (aside(t!("workbench-earlier-answer"), earlier)) }
                @if let Some(draft) = answer.draft { (aside(t!("workbench-later-draft"), draft)) }
                @if let Some(key) = answer.expected { (aside(t!("workbench-expected"), key)) }
                @for other in answer.others { (aside(t!("workbench-other-answer"), other)) }
            }
            label {
                span .unseen { (voice.say(t!("workbench-points-for", student = answer.student))) }
                input id={ "points-" (id) } data-field="points" data-subject=(points.key) value=(points.typed) inputmode="decimal" autocomplete="off"
                    aria-invalid=(points.trouble.is_some() || points.is_disputed()) aria-describedby={ "trouble-" (id) };
                " " (voice.say(t!("workbench-out-of", most = answer.out_of)))
            }
            // HTML drops a line break that comes straight after this tag.
            textarea id={ "comment-" (id) } data-field="comment" data-subject=(comment.key) rows="1"
                placeholder=(voice.say(t!("workbench-comment")))
                aria-label=(voice.say(t!("workbench-comment-for", student = answer.student))) { "\n" (comment.typed) }
            div id={ "trouble-" (id) } role="alert" {
                @if let Some(trouble) = &points.trouble {
                    p .refused { (trouble.say_in_full(voice.0)) " " (voice.say(t!("workbench-still-waiting"))) }
                }
                (disagreement(Field::Points, points, voice))
                (disagreement(Field::Comment, comment, voice))
            }
        }
    }
}

fn settle(class: &str, which: &str, label: Text, voice: Translator) -> Markup {
    html! { button class=(class) data-settles=(which) { (voice.say(label)) } }
}

fn disagreement(field: Field, entry: &Entry, voice: Translator) -> Markup {
    let Some(other) = entry.other() else { return html! {} };
    let which = |side: &str| format!("{side} {} {}", field.name(), entry.key);
    html! {
        p .disagreement .note.warning[entry.is_disputed()] {
            span {
                @if entry.is_disputed() {
                    (voice.say(t!("workbench-disputed", written = other, typed = &entry.typed)))
                } @else {
                    (voice.say(t!("workbench-overruled", written = other)))
                }
            }
            (settle("link", &which("workbook"), t!("workbench-take-written"), voice))
            @if entry.is_disputed() { (settle("link", &which("typed"), t!("workbench-keep-typed"), voice)) }
        }
    }
}

/// A row for each entry that waits for the teacher's choice, and one for all of them.
pub(super) fn disputes(marking: &Marking, voice: Translator) -> Markup {
    html! {
        @for answer in marking.book.open_answers() {
            @for field in [Field::Points, Field::Comment] {
                @let entry = marking.entries.get(field, &answer);
                @if entry.is_disputed() {
                    li {
                        p { b { (voice.say(answer.student.into())) } ", " (marking.book.course.step(answer.at).name()) }
                        (disagreement(field, entry, voice))
                    }
                }
            }
        }
        @if marking.entries.disputes() > 1 {
            li {
                (settle("plain", "workbook", t!("workbench-take-all-written"), voice))
                (settle("plain", "typed", t!("workbench-keep-all-typed"), voice))
            }
        }
    }
}
