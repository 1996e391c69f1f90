//! A question, as plain data.

use crate::base::text::Text;
use crate::lessons::lesson::Form;

pub(crate) struct QuestionView {
    pub form: Form,
    /// Those that are put in order come as they stand now.
    pub choices: Vec<ChoiceView>,
    /// What stands beside each of them, where they are to be paired.
    pub labels: Vec<String>,
    /// The one that is pointed at is in the student's hand.
    pub is_carrying: bool,
    /// The fields of an answer that is a table.
    pub table: Option<RowsView>,
    /// The choice that Enter would take, or the row that is being typed in.
    pub pointer: Option<usize>,
    /// What the field holds, where there is one to write in.
    pub field: Option<String>,
    /// What is on the screen is the answer, so a chosen choice is ticked as one of a list is.
    pub is_in_test: bool,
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

pub(crate) struct RowsView {
    /// What each row holds.
    pub heading: Text,
    /// The rows' titles are the author's words, and not a family's values.
    pub is_labelled: bool,
    pub rows: Vec<RowView>,
    /// The row whose text is the question's `field`.
    pub current: usize,
}

pub(crate) struct RowView {
    /// "n = 3".
    pub title: Text,
    pub text: String,
    pub is_wrong: bool,
}

impl QuestionView {
    pub fn is_open(&self) -> bool {
        self.form == Form::Open
    }
}
