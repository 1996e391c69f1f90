//! A question on paper.

use maud::{Markup, html};

use super::Printable;
use crate::base::text::t;
use crate::html::prose::{inline, prose};
use crate::lessons::answer::Rule;
use crate::lessons::lesson::{At, Form, Question};
use crate::student::progress::Assignment;
use crate::teacher::worksheets::{LINES_FOR_OWN_WORDS, Sheet, ruled};

pub(super) struct OnPaper<'a>(pub &'a Question);

impl Printable for OnPaper<'_> {
    fn task(&self, sheet: &Sheet<'_>, assignment: &Assignment, at: At) -> Markup {
        let Self(question) = self;
        if let (Some(column), Some(family)) = (question.column(), assignment.asked_family(at)) {
            return sheet.table(family, &[(family.heading(column), Vec::new())]);
        }
        let (lesson, labels) = (&sheet.of.course.lessons[at.lesson], assignment.labels(at));
        let (form, is_long) = (question.form(), question.rule != Rule::AnyOf || question.about.is_some());
        html! {
            @match form {
                Form::Open => (ruled(LINES_FOR_OWN_WORDS)),
                Form::Typed if !labels.is_empty() => @for label in &labels { p .result { (inline(label, lesson)) " " span .blank {} } },
                Form::Arranged => {
                    p .aside { (sheet.say(if labels.is_empty() { t!("worksheet-order") } else { t!("worksheet-match") })) }
                    .pairs {
                        @if !labels.is_empty() { ul .choices { @for label in &labels { li { span .blank .short {} (inline(label, lesson)) } } } }
                        ul .choices {
                            @for choice in assignment.labelled_choices(at, sheet.of.lang) {
                                li {
                                    @if labels.is_empty() { span .blank .short {} } @else { (choice.label) ") " }
                                    (inline(&choice.text, lesson))
                                }
                            }
                        }
                    }
                }
                Form::Typed => p.result { (sheet.say(t!("worksheet-answer"))) " " span.blank.wide[is_long] {} },
                Form::OneOf | Form::AllOf => {
                    @if form == Form::AllOf { p.aside { (sheet.say(t!("worksheet-tick-all"))) } }
                    ul.choices {
                        @for choice in assignment.labelled_choices(at, sheet.of.lang) {
                            li { span.tick.round[form == Form::OneOf] {} (choice.label) ") " (inline(&choice.text, &sheet.of.course.lessons[at.lesson])) }
                        }
                    }
                }
            }
        }
    }

    fn key(&self, sheet: &Sheet<'_>, assignment: &Assignment, at: At) -> Markup {
        let Self(question) = self;
        let rule = assignment.key(at).map_or(question.rule, |key| key.rule());
        let is_described =
            assignment.key(at).is_some_and(|key| key.table().is_some_and(|table| table.formula().is_none()));
        html! {
            @if let (Some(column), Some(family)) = (question.column(), assignment.asked_family(at)) {
                (sheet.filled(family, &[column]))
            } @else if let Some(Err(why)) = assignment.key_or_fault(at) {
                p { (sheet.say(why)) }
            } @else if rule == Rule::Match {
                @let (lesson, choices) = (&sheet.of.course.lessons[at.lesson], assignment.labelled_choices(at, sheet.of.lang));
                @let right = assignment.key(at).map(|key| key.chosen(&assignment.right_answer(at, sheet.of.lang))).unwrap_or_default();
                @for (label, choice) in assignment.labels(at).iter().zip(right) {
                    p { (inline(label, lesson)) ": " b { (choices[choice].label) ") " (inline(&choices[choice].text, lesson)) } }
                }
            } @else if !question.is_open() {
                p {
                    b {
                        @for (index, answer) in assignment.right_answers(at, sheet.of.lang).iter().enumerate() {
                            @if index > 0 { "; " }
                            (inline(answer, &sheet.of.course.lessons[at.lesson]))
                        }
                    }
                    @if rule == Rule::Formula && !is_described { " " (sheet.say(t!("worksheet-or-equal"))) }
                    @if rule == Rule::AllOf && question.choices.is_empty() { " " (sheet.say(t!("worksheet-any-order"))) }
                }
            } @else if question.explain.is_some() {
                p.aside { (sheet.say(t!("worksheet-model"))) }
            } @else {
                p { (sheet.say(t!("worksheet-open"))) }
            }
            @if let Some(explain) = &question.explain { (prose(&assignment.fill(at, explain), &sheet.of.course.lessons[at.lesson])) }
        }
    }
}
