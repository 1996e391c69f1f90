//! Work that belongs to none of the student's steps now, as grading needs to know it.

use super::record::Place;
use super::{Record, Subject};
use crate::lessons::lesson::At;

pub(crate) struct SetAside<'a> {
    pub subject: &'a Subject,
    pub lesson: usize,
    /// The task that now has its step's id.
    pub named: Option<At>,
    /// Its step may still be there, but nothing shows which it is.
    pub is_unclear: bool,
}

impl Record {
    pub fn work_set_aside(&self, with_drafts: bool) -> impl Iterator<Item = SetAside<'_>> {
        self.set_aside.iter().chain(self.drafts_aside.iter().filter(move |_| with_drafts)).filter_map(|subject| {
            let place = self.places.get(subject)?;
            let (Place::Changed(lesson) | Place::Unclear(lesson)) = place else { return None };
            let named = self.nearest_step(place, subject).filter(|&at| self.assignment.step(at).is_task());
            Some(SetAside { subject, lesson, named, is_unclear: place == Place::Unclear(lesson) })
        })
    }
}
