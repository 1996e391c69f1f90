//! Putting items in order, or beside their labels: one is lifted, carried and dropped.

use super::sheet::Sheet;
use crate::base::text::{Text, t};
use crate::lessons::lesson::Form;
use crate::lessons::markdown::inline;
use crate::student::play::{Manner, Play};

impl Play {
    pub(in crate::student::play) fn is_arranging(&self) -> bool {
        self.is_choosing() && self.form() == Some(Form::Arranged)
    }

    /// The choices from the top row down: as they were left, or else as they were dealt.
    pub(super) fn saved_order(&self) -> Vec<usize> {
        let count = self.question().filter(|it| it.form() == Form::Arranged).map_or(0, |it| it.choices.len());
        let saved = self.session.choices_in(self.session.draft().or(self.session.last_answer()));
        if (0..count).all(|choice| saved.contains(&choice)) && count > 0 { saved } else { (0..count).collect() }
    }

    /// Lifts the item in this row, or drops the one in hand there.
    pub(super) fn tap_row(&mut self, row: usize) {
        if self.visit.sheet.is_carrying {
            self.shift_item(self.visit.sheet.pointer, row);
        } else {
            (self.visit.sheet.pointer, self.visit.sheet.is_carrying) = (row, true);
            self.tell_row(t!("item-lifted"));
        }
    }

    pub(in crate::student::play) fn carry_item(&mut self, by: isize) {
        let Sheet { pointer, order, .. } = &self.visit.sheet;
        let to = pointer.saturating_add_signed(by).min(order.len().saturating_sub(1));
        if self.has_labels() {
            // To swap at every row on the way would undo the pairs that are made.
            let from = *self.visit.sheet.carried_from.get_or_insert(self.visit.sheet.pointer);
            self.visit.sheet.order.swap(from, self.visit.sheet.pointer);
            self.shift_item(from, to);
            self.visit.sheet.carried_from = Some(from);
        } else {
            self.shift_item(self.visit.sheet.pointer, to);
        }
        self.visit.sheet.is_carrying = true;
    }

    /// In an order the others close up. Beside labels, two change places.
    pub(in crate::student::play) fn shift_item(&mut self, from: usize, to: usize) {
        let (swaps, count) = (self.has_labels(), self.visit.sheet.order.len());
        if !self.is_arranging() || from >= count || to >= count {
            return;
        }
        let sheet = &mut self.visit.sheet;
        if swaps {
            sheet.order.swap(from, to);
        } else {
            let item = sheet.order.remove(from);
            sheet.order.insert(to, item);
        }
        (sheet.pointer, sheet.is_carrying, sheet.carried_from) = (to, false, None);
        self.session.keep_ticks(&self.visit.sheet.order);
        self.tell_row(t!("item-moved"));
    }

    /// In a test the order on the screen is the answer, even if the student has found nothing to move.
    pub(in crate::student::play) fn keep_arrangement(&mut self) {
        if self.is_on_step()
            && self.is_arranging()
            && self.session.is_in_test()
            && self.setup.manner == Manner::Pointing
        {
            self.session.keep_ticks(&self.visit.sheet.order);
        }
    }

    fn has_labels(&self) -> bool {
        self.question().is_some_and(|question| !question.labels.is_empty())
    }

    fn tell_row(&mut self, what: Text) {
        let (at, row) = (self.session.at(), self.visit.sheet.pointer);
        let item =
            inline(&self.assignment().labelled_choices(at, self.lang()).swap_remove(self.visit.sheet.order[row]).text);
        let place = self.assignment().labels(at).get(row).map_or(Text::from(row + 1), |label| inline(label).into());
        self.tell(what.then(t!("item-at", item = item, place = place)));
    }
}
