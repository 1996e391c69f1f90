//! A question's choices, or its field.

use maud::{Markup, html};

use super::Page;
use crate::html::prose;
use crate::lesson::Form;
use crate::limits;
use crate::play::{ChoiceView, QuestionView};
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
