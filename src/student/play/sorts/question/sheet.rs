//! Answering: the half-written answer, and the choices that are ticked.

use super::table::Cells;
use crate::base::limits;
use crate::base::order::Order;
use crate::base::text::{clean, clean_line, fold, t};
use crate::lessons::lesson::{Form, Question};
use crate::puzzles::any_puzzle::DONE;
use crate::puzzles::attempt::Attempt;
use crate::student::play::{Awaited, ChoiceView, Command, Note, Play, QuestionView, latin};
use crate::student::progress::question::Given;

/// An answer as it stands on the screen. Every change to its words or ticks is saved as a draft.
#[derive(Default)]
pub(in crate::student::play) struct Sheet {
    pub draft: String,
    pub is_typing: bool,
    pub pointer: usize,
    ticked: Vec<usize>,
    /// Choices that are put in order, from the top row down.
    pub order: Vec<usize>,
    pub is_carrying: bool,
    /// The row that a pair's item was lifted from, while the arrow keys carry it.
    pub carried_from: Option<usize>,
    pub cells: Cells,
}

impl Sheet {
    pub fn is_on_ticked(&self) -> bool {
        self.ticked.contains(&self.pointer)
    }
}

impl Play {
    pub(in crate::student::play) fn question(&self) -> Option<&Question> {
        self.assignment().question(self.session.at())
    }

    pub(in crate::student::play) fn form(&self) -> Option<Form> {
        self.question().map(Question::form)
    }

    pub(in crate::student::play) fn has_field(&self) -> bool {
        matches!(self.form(), Some(Form::Typed | Form::Open))
    }

    /// In a test any answer will do, so that nothing that follows from this tells right from wrong.
    pub(in crate::student::play) fn is_answered(&self) -> bool {
        if self.session.is_in_test() && self.form().is_some() {
            return self.session.last_answer().is_some();
        }
        self.session.grade().is_done() || self.session.is_closed()
    }

    fn may_answer_again(&self) -> bool {
        self.form() == Some(Form::Open) || self.session.is_in_test()
    }

    /// Whether a line of words would be taken for an answer. An open question, or one in a test, can be answered again.
    pub fn awaits_answer(&self) -> bool {
        self.form().is_some() && (self.may_answer_again() || !self.is_answered()) && !self.session.is_locked()
    }

    /// Whether `text` is one of the question's answers or choices, or a thing to put on a board, and so not a command.
    pub fn could_be_answer(&self, text: &str) -> bool {
        let is_item = |attempt: &Attempt| {
            attempt.puzzle.filling().is_some() && fold(text) != DONE && attempt.clone().play(text).is_ok()
        };
        (self.awaits_answer() && self.session.could_be_answer(text)) || self.session.attempt().is_some_and(is_item)
    }

    /// The sheet as the student left it.
    pub(in crate::student::play) fn saved_sheet(&self) -> Sheet {
        let (draft, ticked) = (self.session.draft(), self.session.choices_in(self.session.draft()));
        Sheet {
            draft: draft.filter(|_| self.has_field()).unwrap_or_default().to_owned(),
            is_typing: self.has_field() && self.awaits_answer() && !self.is_answered(),
            pointer: ticked.first().copied().filter(|_| self.form() != Some(Form::Arranged)).unwrap_or(0),
            ticked,
            order: self.saved_order(),
            is_carrying: false,
            carried_from: None,
            cells: self.saved_cells(),
        }
    }

    pub(in crate::student::play) fn is_typing(&self) -> bool {
        self.is_on_step() && self.visit.sheet.is_typing
    }

    /// What the field holds, while letters go into it.
    pub fn open_field(&self) -> Option<String> {
        (self.is_typing() && self.asking.is_none() && self.has_field() && self.awaits_answer())
            .then(|| self.field_text())
    }

    /// In a table, the row that is being typed in.
    pub(in crate::student::play) fn field_text(&self) -> String {
        self.rows()
            .map_or_else(|| self.visit.sheet.draft.clone(), |mut table| table.rows.swap_remove(table.current).text)
    }

    /// In a test, a number can be typed straight over the saved answer. Letters are commands until the field is opened.
    pub(in crate::student::play) fn types_over(&self, key: char) -> bool {
        self.session.is_in_test() && self.has_field() && self.awaits_answer() && (key.is_ascii_digit() || key == '-')
    }

    /// An open answer is too much work for one key to replace.
    pub(in crate::student::play) fn type_over(&mut self, key: char) {
        let kept = if self.form() == Some(Form::Open) { self.field_text() } else { String::new() };
        self.type_in(&format!("{kept}{key}"));
    }

    fn choice_count(&self) -> usize {
        self.question().map_or(0, |question| question.choices.len())
    }

    pub(in crate::student::play) fn is_choosing(&self) -> bool {
        self.choice_count() > 0 && self.awaits_answer()
    }

    pub(in crate::student::play) fn type_in(&mut self, text: &str) {
        if !self.has_field() || !self.awaits_answer() {
            return;
        }
        if self.has_rows() {
            return self.type_in_table(text);
        }
        let text = if self.form() == Some(Form::Open) { clean(&text.replace('\t', " ")) } else { clean_line(text) };
        let kept: String = text.chars().take(limits::ANSWER_LENGTH).collect();
        if kept.len() < text.len() {
            self.reply = vec![Note::warning(t!("answer-cut", limit = limits::ANSWER_LENGTH))];
        }
        self.session.keep_draft(&kept);
        (self.visit.sheet.draft, self.visit.sheet.is_typing) = (kept, true);
    }

    pub(in crate::student::play) fn edit(&mut self) {
        let may_answer_again = self.may_answer_again();
        let sheet = &mut self.visit.sheet;
        if sheet.draft.is_empty() && may_answer_again {
            sheet.draft = self.session.last_answer().unwrap_or_default().to_owned();
        }
        sheet.is_typing = true;
    }

    /// The choice that a key names. The commands that are always at hand keep their letters.
    pub(in crate::student::play) fn choice_of_key(&self, key: char) -> Option<usize> {
        let kept = [Command::Hint, Command::Next, Command::Back, Command::Menu, Command::Quit];
        if !self.is_choosing() || Command::of_key(key).is_some_and(|command| kept.contains(&command)) {
            return None;
        }
        [key, latin(key)].into_iter().find_map(|key| self.session.choice_named(&key.to_string(), self.lang()))
    }

    /// A key only points at a choice, so that a slip of the finger spends no try. It does tick one, and in a test, where
    /// an answer can be changed, it chooses.
    pub(in crate::student::play) fn point_at_choice(&mut self, index: usize) {
        if self.is_arranging() {
            return self.tap_row(self.visit.sheet.order.iter().position(|&choice| choice == index).unwrap_or(0));
        }
        let is_ticking = self.form() == Some(Form::AllOf);
        let sheet = &mut self.visit.sheet;
        sheet.pointer = index;
        if is_ticking && sheet.ticked.contains(&index) {
            sheet.ticked.retain(|&ticked| ticked != index);
        } else if is_ticking {
            sheet.ticked.push(index);
            sheet.ticked.order();
        } else if self.session.is_in_test() {
            sheet.ticked = vec![index];
        } else {
            return;
        }
        self.session.keep_ticks(&sheet.ticked);
    }

    pub(in crate::student::play) fn turn_choices(&mut self, by: isize) {
        let count = self.rows().map_or(self.choice_count(), |table| table.rows.len()) as isize;
        self.visit.sheet.pointer = (self.visit.sheet.pointer as isize + by).rem_euclid(count) as usize;
    }

    pub(in crate::student::play) fn take_choice(&mut self, index: usize) {
        if self.awaits_answer() && self.rows().is_some_and(|table| index < table.rows.len()) {
            (self.visit.sheet.pointer, self.visit.sheet.is_typing) = (index, true);
        } else if self.is_arranging() && index < self.choice_count() {
            self.tap_row(index);
        } else if self.is_choosing() && index < self.choice_count() {
            self.point_at_choice(index);
            if self.form() == Some(Form::OneOf) && !self.session.is_in_test() {
                self.submit();
            }
        }
    }

    /// Gives what the sheet holds.
    pub(in crate::student::play) fn submit(&mut self) {
        let sheet = &self.visit.sheet;
        match self.form() {
            Some(Form::OneOf) => self.answer(Given::Chosen(vec![sheet.pointer])),
            Some(Form::Arranged) => self.answer(Given::Chosen(sheet.order.clone())),
            Some(Form::AllOf) if sheet.ticked.is_empty() => self.reply = vec![Note::warning(t!("tick-some"))],
            Some(Form::AllOf) => self.answer(Given::Chosen(sheet.ticked.clone())),
            _ if self.has_rows() => self.submit_table(),
            _ if sheet.draft.trim().is_empty() => {}
            _ => self.answer(Given::Typed(sheet.draft.clone())),
        }
    }

    pub(in crate::student::play) fn answer(&mut self, given: Given) {
        if self.lacking_numbers(self.session.at()).next().is_some() && self.form() != Some(Form::Open) {
            self.reply = vec![Note::plain(t!("still-solving"))];
            self.awaited = Some(Awaited::Answer(given));
            return;
        }
        match self.session.give(given, self.lang()) {
            Ok(()) => {
                let Sheet { draft, is_typing, .. } = self.saved_sheet();
                (self.visit.sheet.draft, self.visit.sheet.is_typing) = (draft, is_typing);
                (self.visit.sheet.order, self.visit.sheet.is_carrying) = (self.saved_order(), false);
                self.settle_table();
                self.judged();
            }
            Err(reason) => self.reply = vec![Note::warning(reason)],
        }
    }

    pub(in crate::student::play) fn question_view(&self, form: Form) -> QuestionView {
        let (sheet, is_answered) = (&self.visit.sheet, self.is_answered());
        let is_ticking = (form == Form::AllOf || self.session.is_in_test()) && self.is_choosing();
        let given = if is_answered && !is_ticking {
            self.session.choices_in(self.session.last_answer())
        } else {
            sheet.ticked.clone()
        };
        let is_right = self.session.grade().is_done() && !self.session.is_in_test();
        let choices = self.assignment().labelled_choices(self.session.at(), self.lang()).into_iter().enumerate();
        let choices = choices.map(|(index, choice)| {
            let is_ticked = given.contains(&index);
            ChoiceView { label: choice.label, text: choice.text, is_ticked, is_right: is_ticked && is_right }
        });
        let mut choices = Vec::from_iter(choices);
        if form == Form::Arranged {
            let mut rows = Vec::from_iter(choices.into_iter().enumerate());
            rows.order_by_key(|(index, _)| sheet.order.iter().position(|choice| choice == index));
            choices = rows.into_iter().map(|(_, choice)| ChoiceView { is_ticked: false, is_right, ..choice }).collect();
        }
        let own_words = if self.has_field() && self.may_answer_again() { self.session.last_answer() } else { None };
        let is_open = sheet.is_typing || !is_answered || self.session.draft().is_some();
        QuestionView {
            form,
            choices,
            labels: if form == Form::Arranged { self.assignment().labels(self.session.at()) } else { Vec::new() },
            is_carrying: sheet.is_carrying,
            pointer: (self.is_choosing() || self.is_filling_table()).then_some(sheet.pointer),
            field: (self.has_field() && self.awaits_answer() && is_open).then(|| self.field_text()),
            is_in_test: self.session.is_in_test(),
            is_typing: sheet.is_typing,
            own_words: own_words.map(str::to_owned),
            table: self.rows(),
        }
    }
}
