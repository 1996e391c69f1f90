//! A question, as plain data.

use crate::lesson::Form;

pub(crate) struct QuestionView {
    pub form: Form,
    pub choices: Vec<ChoiceView>,
    /// The choice that Enter would take.
    pub pointer: Option<usize>,
    /// What the field holds, where there is one to write in.
    pub field: Option<String>,
    /// Letters go into the field, and are not commands.
    pub is_typing: bool,
    /// The student's own words, as they were last saved.
    pub own_words: Option<String>,
}

pub(crate) struct ChoiceView {
    pub label: String,
    pub text: String,
    pub is_ticked: bool,
    /// Part of the answer that was found right.
    pub is_right: bool,
}

impl QuestionView {
    pub fn is_open(&self) -> bool {
        self.form == Form::Open
    }
}
