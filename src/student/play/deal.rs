//! Practice without end: a fresh deal of the step on show.

use super::Play;
use super::view::Note;
use crate::base::text::t;

impl Play {
    /// A test has only its first deal.
    pub(super) fn deals_afresh(&self) -> bool {
        self.session.step().is_dealt() && !self.session.is_in_test()
    }

    pub(super) fn deal_another(&mut self) {
        self.session.deal_another();
        self.arrive();
        self.visit.just_came = false;
        self.reply = vec![Note::plain(t!("dealt-afresh"))];
    }

    /// How the practice stands, or why there can be none.
    pub(super) fn deal_note(&self) -> Option<Note> {
        let at = self.session.at();
        if self.session.step().is_dealt() && self.assignment().deal(at).is_none() {
            return Some(Note::warning(t!("nothing-dealt")));
        }
        let count =
            self.record().deals_solved(at).filter(|&count| count > 0 && self.deals_afresh() && self.is_finished())?;
        Some(Note::plain(t!("deals-solved", count = count)))
    }
}
