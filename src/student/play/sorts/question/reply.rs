//! What the student is told of their answer.

use crate::base::text::{Text, t};
use crate::lessons::lesson::Form;
use crate::lessons::markdown::inline;
use crate::student::play::{Manner, Note, Play, Tone};
use crate::student::progress::Grade;
use crate::student::progress::question::Reply;

impl Play {
    /// A choice is the author's Markdown. What the student typed is not: the stars of `2*n*n` must stay.
    fn quoted(&self, answer: &str) -> String {
        if self.has_field() { answer.to_owned() } else { inline(answer) }
    }

    pub(super) fn question_status(&self) -> Vec<Note> {
        let mut notes = Vec::from_iter(self.assignment().unwritten_question(self.session.at()).map(Note::plain));
        if let Some(draft) = self.record().draft(self.session.at()) {
            notes.push(Note::plain(match self.setup.manner {
                Manner::Pointing => t!("draft-unfinished"),
                Manner::Typing => t!("draft-shown", draft = draft),
            }));
        }
        match self.session.reply(self.lang()) {
            None => {}
            Some(Reply::Waiting) => notes.extend(self.how_to_answer().map(Note::plain)),
            Some(Reply::Wrong { answer, fault, advice, tries_left }) => {
                let again = tries_left.map_or(t!("answer-again"), |tries| t!("answer-tries-left", tries = tries));
                // A table's rows are still on show, each marked.
                let quoted = (fault.is_none() || !self.has_rows()).then(|| match self.form() {
                    Some(Form::Arranged) => t!("answer-not-yet"),
                    _ => t!("answer-wrong", answer = self.quoted(&answer)),
                });
                notes.push(Note::warning(Text::join(quoted.into_iter().chain(fault).chain([again]), " ")));
                notes.extend(advice.map(Note::Written));
            }
            Some(Reply::Right { answer, explain }) => {
                let is_on_show =
                    self.setup.manner == Manner::Pointing && self.question().is_some_and(|it| it.rule.is_in_turn());
                notes.push(Note::Said(
                    Tone::Win,
                    if is_on_show { t!("answer-all-right") } else { t!("answer-right", answer = self.quoted(&answer)) },
                ));
                if self.session.grade() == Grade::Optimal {
                    notes.extend(self.award(Grade::Optimal));
                }
                notes.extend(explain.map(Note::Written));
            }
            Some(Reply::Submitted { model }) => {
                notes.push(Note::good(self.saved(t!("answer-kept"))));
                if self.record().work(self.session.at()).question().is_some_and(|work| work.after_model().is_some()) {
                    notes.push(Note::plain(t!("answer-first-is-marked")));
                }
                if let Some(model) = model {
                    notes.extend([Note::plain(t!("answer-model")), Note::Written(model)]);
                }
            }
            Some(Reply::Kept { .. }) if self.session.is_locked() => {}
            Some(Reply::Kept { answer, doubt }) => {
                notes.push(Note::plain(self.saved(match self.setup.manner {
                    Manner::Pointing => t!("answer-stands"),
                    Manner::Typing if self.form() == Some(Form::Open) => t!("answer-kept"),
                    Manner::Typing => t!("answer-saved", answer = self.quoted(&answer)),
                })));
                notes.extend(doubt.map(|why| Note::warning(t!("answer-unreadable").then(why))));
            }
            Some(Reply::Closed { answer, advice, right, explain }) => {
                notes.push(Note::warning(t!("answer-wrong", answer = self.quoted(&answer))));
                notes.extend(advice.map(Note::Written));
                notes.push(Note::plain(t!("answer-closed", right = inline(&right))));
                notes.extend(explain.map(Note::Written));
            }
        }
        notes
    }
}
