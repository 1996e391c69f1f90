//! A question's choices, or its field.

use maud::{Markup, html};

use super::Page;
use crate::html::prose;
use crate::lesson::Form;
use crate::limits;
use crate::play::{ChoiceView, QuestionView, RowsView};
use crate::text::t;

impl Page<'_> {
    pub(super) fn question(&self, question: &QuestionView) -> Markup {
        let title = self.say(if question.form == Form::AllOf { t!("page-tick-all") } else { t!("page-your-answer") });
        html! {
            div .question {
                @if !question.choices.is_empty() {
                    p #choose .asks { (title) }
                    div .choices role="group" aria-labelledby="choose" {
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

    fn cells(&self, question: &QuestionView, table: &RowsView) -> Markup {
        let is_open = question.field.is_some();
        html! {
            p #fill .asks { (self.say(table.heading.clone())) }
            div .cells role="group" aria-labelledby="fill" {
                @for (index, row) in table.rows.iter().enumerate() {
                    @let is_first = is_open && index == 0;
                    label {
                        (self.say(row.title.clone()))
                        input .cell id=[is_first.then_some("field")] type="text" value=(row.text) readonly[!is_open]
                            aria-invalid=[row.is_wrong.then_some("true")] data-typing[question.is_typing]
                            data-enter=[is_open.then_some("answer")]
                            autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="next";
                        @if row.is_wrong { span .fault { (self.say(t!("row-is-wrong"))) } }
                    }
                }
            }
        }
    }

    fn choice(&self, question: &QuestionView, index: usize, choice: &ChoiceView) -> Markup {
        let is_box = question.form == Form::AllOf;
        html! {
            button .choice.pointed[question.pointer == Some(index)].is-right[choice.is_right] type="button"
                role=[is_box.then_some("checkbox")] aria-checked=[is_box.then_some(choice.is_ticked)]
                data-do="item" data-what=(index)
            {
                span .letter { (choice.label) }
                span .words lang=[self.course_lang()] { (prose::inline(&choice.text, self.lesson())) }
                @if is_box { span .box aria-hidden="true" { @if choice.is_ticked { "✓" } } }
                @if choice.is_right { span .verdict { (self.say(t!("page-right"))) } }
            }
        }
    }
}

fn field(question: &QuestionView, typed: &str) -> Markup {
    html! {
        @if question.form == Form::Open {
            textarea #field rows="4" maxlength=(limits::ANSWER_LENGTH) data-typing[question.is_typing]
                data-enter="answer" { (typed) }
        } @else {
            input #field type="text" value=(typed) maxlength=(limits::ANSWER_LENGTH) data-typing[question.is_typing]
                data-enter="answer" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send";
        }
    }
}
