//! Saying that a test, or a platform's course, is done.

use super::lists::{List, Listing};
use super::{Mode, Note, Play};
use crate::base::text::{Text, t};
use crate::lessons::lesson::At;

impl Play {
    pub(super) fn has_finish(&self) -> bool {
        self.session.is_in_test() || self.setup.keeps_score
    }

    pub(super) fn may_finish(&self) -> Result<(), Text> {
        match self.session.is_in_test() {
            _ if self.setup.is_practice => Err(t!("practice-only")),
            true if self.session.is_locked() => Err(self.why_locked()),
            false if self.record().is_complete_but_for_tests() => Err(t!("course-is-finished")),
            _ => Ok(()),
        }
    }

    /// All that the student should know before they say yes.
    pub(super) fn finish_warning(&self) -> Text {
        let last = if self.session.is_in_test() { t!("warn-finish-test") } else { t!("warn-finish-course") };
        Text::join(self.loose_ends().into_iter().chain([last]), " ")
    }

    /// What Finish would leave undone.
    fn loose_ends(&self) -> Vec<Text> {
        let (record, lesson) = (self.record(), self.session.at().lesson);
        if !self.session.is_in_test() {
            let left = self.course().steps().filter(|&at| !self.course().is_test(at) && record.is_left(at));
            let left: Vec<At> = left.collect();
            let left = (!left.is_empty()).then(|| t!("finish-left", steps = record.titles(&left)));
            return left.into_iter().chain(record.unfinished()).collect();
        }
        let left: Vec<At> = record.tasks_of(lesson).filter(|&at| record.is_left(at)).collect();
        let left = (!left.is_empty()).then(|| t!("finish-unanswered", steps = record.titles(&left)));
        left.into_iter().chain(self.unreadable_answers()).collect()
    }

    /// Those of this lesson, if it is a test that can still be changed.
    pub(super) fn unreadable_answers(&self) -> Option<Text> {
        let record = self.record();
        let is_unreadable = |&at: &At| {
            let answer = record.work(at).question().and_then(|work| work.answers.last());
            answer.is_some_and(|answer| record.assignment.doubt(at, answer).is_some())
        };
        let steps: Vec<At> = record.tasks_of(self.session.at().lesson).filter(is_unreadable).collect();
        (self.session.is_in_test() && !self.session.is_locked() && !steps.is_empty())
            .then(|| t!("finish-unreadable", steps = record.titles(&steps)))
    }

    pub(super) fn finish_lesson(&mut self) {
        self.session.finish();
        self.visit.sheet = self.saved_sheet();
        self.visit.selection = Default::default();
        let lesson = self.session.at().lesson;
        let card = if self.session.is_in_test() { Listing::LessonCard(lesson) } else { Listing::CourseCard };
        self.show(Mode::List(List::card(card)));
    }

    /// How things stand with Finish, for a card.
    pub(super) fn finish_notes(&self) -> Vec<Note> {
        let is_test = self.session.is_in_test();
        let told = match (self.has_finish(), self.may_finish()) {
            (false, _) => return Vec::new(),
            _ if self.setup.is_practice => return Vec::new(),
            (_, Err(finished)) if self.setup.keeps_score || self.is_preview() || !self.needs_hand_in() => {
                return vec![Note::good(finished)];
            }
            (_, Err(finished)) => return vec![Note::good(finished.then(t!("finish-then-hand-in")))],
            _ if !is_test && !self.is_at_end() => return Vec::new(),
            _ if !is_test => t!("finish-course-advice"),
            _ if self.setup.keeps_score => t!("finish-on-platform"),
            _ if self.setup.manner == super::Manner::Typing => t!("finish-by-word"),
            _ => t!("finish-test-advice"),
        };
        self.unreadable_answers().map(Note::warning).into_iter().chain([Note::plain(told)]).collect()
    }

    /// Whether Finish is the thing to do on the card on show.
    pub(super) fn should_finish(&self) -> bool {
        let is_card = matches!(&self.mode, Mode::List(list) if list.kind != Listing::Menu);
        is_card && self.has_finish() && self.may_finish().is_ok() && (self.session.is_in_test() || self.is_at_end())
    }

    fn is_at_end(&self) -> bool {
        let is_left = |at: At| !self.course().is_test(at) && self.record().is_left(at);
        self.session.next_step().is_none() || !self.course().steps().any(is_left)
    }

    /// Says that some work is saved, unless nothing is.
    pub(super) fn saved(&self, said: Text) -> Text {
        if self.setup.is_practice { t!("practice-only") } else { said }
    }
}
