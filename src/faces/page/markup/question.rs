//! A question's choices, or its field.

use maud::{Markup, html};

use super::{Page, icons};
use crate::base::limits;
use crate::base::text::t;
use crate::html::prose;
use crate::lessons::lesson::Form;
use crate::student::play::{ChoiceView, QuestionView, RowsView};

impl Page<'_> {
    pub(super) fn question(&self, question: &QuestionView) -> Markup {
        let title = self.say(if question.form == Form::AllOf { t!("page-tick-all") } else { t!("page-your-answer") });
        html! {
            div .question {
                @if question.form == Form::Arranged {
                    (self.arranged(question))
                } @else if !question.choices.is_empty() {
                    p #choose .asks { (title) }
                    @let is_radio = question.is_in_test && question.form == Form::OneOf;
                    div .choices role=(if is_radio { "radiogroup" } else { "group" }) aria-labelledby="choose" {
                        @for (index, choice) in question.choices.iter().enumerate() { (self.choice(question, index, choice)) }
                    }
                } @else if let Some(table) = &question.table {
                    (self.cells(question, table))
                } @else if let Some(typed) = &question.field {
                    label .asks for="field" { (title) }
                    (field(question, typed))
                } @else if let Some(words) = &question.own_words {
                    p .asks { (title) }
                    blockquote .own-words { (words) }
                }
            }
        }
    }

    fn arranged(&self, question: &QuestionView) -> Markup {
        let (has_labels, is_open) = (!question.labels.is_empty(), question.pointer.is_some());
        let how = match (question.is_carrying, has_labels) {
            _ if !is_open => t!("page-your-answer"),
            (true, _) => t!("page-arrange-drop"),
            (_, true) => t!("page-arrange-pairs"),
            _ => t!("page-arrange-order"),
        };
        html! {
            p #choose .asks { (self.say(how)) }
            ol .arranged .paired[has_labels] aria-labelledby="choose" lang=[self.course_lang()] {
                @for (row, choice) in question.choices.iter().enumerate() {
                    @let is_pointed = question.pointer == Some(row);
                    li {
                        span .place id={ "place-" (row) } {
                            @match question.labels.get(row) { Some(label) => (prose::inline(label, self.lesson())), None => (row + 1) }
                        }
                        button .choice .pointed[is_pointed] .is-right[choice.is_right] type="button" data-do="item" data-what=(row)
                            data-movable[is_open] aria-pressed=(is_pointed && question.is_carrying) aria-describedby={ "place-" (row) } {
                            span .words { (prose::inline(&choice.text, self.lesson())) }
                            @if is_open { span .grip aria-hidden="true" { (icons::icon(icons::GRIP)) } }
                        }
                    }
                }
            }
        }
    }

    fn cells(&self, question: &QuestionView, table: &RowsView) -> Markup {
        let is_open = question.field.is_some();
        html! {
            p #fill .asks { (self.say(table.heading.clone())) }
            div .cells .labelled[table.is_labelled] role="group" aria-labelledby="fill" {
                @for (index, row) in table.rows.iter().enumerate() {
                    @let is_first = is_open && index == 0;
                    label {
                        (self.say(row.title.clone()))
                        input .cell id=[is_first.then_some("field")] type="text" value=(row.text) readonly[!is_open]
                            aria-invalid=[row.is_wrong.then_some("true")] data-typing[question.is_typing]
                            autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="next";
                        @if row.is_wrong { span .fault { (self.say(t!("row-is-wrong"))) } }
                    }
                }
            }
        }
    }

    fn choice(&self, question: &QuestionView, index: usize, choice: &ChoiceView) -> Markup {
        let role = match question.form {
            Form::AllOf => Some("checkbox"),
            _ => question.is_in_test.then_some("radio"),
        };
        html! {
            button .choice.pointed[question.pointer == Some(index)].is-right[choice.is_right] type="button"
                role=[role] aria-checked=[role.map(|_| choice.is_ticked)]
                data-do="item" data-what=(index)
            {
                span .letter { (choice.label) }
                span .words lang=[self.course_lang()] { (prose::inline(&choice.text, self.lesson())) }
                @if role.is_some() { span .box aria-hidden="true" { @if choice.is_ticked { "✓" } } }
                @if choice.is_right { span .verdict { (self.say(t!("page-right"))) } }
            }
        }
    }
}

fn field(question: &QuestionView, typed: &str) -> Markup {
    html! {
        @if question.form == Form::Open {
            // HTML drops a line break that comes first.
            textarea #field rows="4" maxlength=(limits::ANSWER_LENGTH) data-typing[question.is_typing] { "\n" (typed) }
        } @else {
            input #field type="text" value=(typed) maxlength=(limits::ANSWER_LENGTH) data-typing[question.is_typing]
                autocomplete="off" autocapitalize="off" spellcheck="false"
                enterkeyhint=(if question.is_in_test { "next" } else { "send" });
        }
    }
}
