//! Playing in a live class: what the teacher directs, and whether the work has reached them.

use super::classroom::{Classroom, Delivery};
use super::haste::Change;
use super::intent::{Effect, Intent};
use super::view::Note;
use super::{Manner, Mode, Play};
use crate::base::text::{Text, t};
use crate::lessons::lesson::At;

impl Play {
    pub(super) fn obey_teacher(&mut self, class: Classroom) {
        let before = self.setup.class.replace(class.clone()).unwrap_or_default();
        self.tell_delivery(&before.delivery, &class.delivery);
        let (before, now) = (before.directions, class.directions);
        if before == now {
            return;
        }
        let (was_typing, was_locked, epoch) = (self.is_typing(), self.session.is_locked(), self.epoch);
        self.keep_awaited_answer();
        let has_lost_work = self.session.forget(&now.set_aside);
        let course = self.course().clone();
        let is_finished = |lesson: &usize| now.finished_tests.contains(&course.lessons[*lesson].id);
        self.session.close((0..course.lessons.len()).filter(is_finished));

        let summons = now.summons.as_ref().filter(|&summons| Some(summons) != before.summons.as_ref());
        let summoned = summons.and_then(|summons| course.steps().find(|&at| course.path(at) == summons.step));
        let held = || course.steps().find(|&at| self.is_open(at)).filter(|_| !self.is_open(self.session.at()));
        if let Some(at) = summoned.or_else(held) {
            self.go(at);
            self.reply = vec![Note::plain(t!("class-brought"))];
        } else if has_lost_work || was_locked != self.session.is_locked() {
            self.arrive();
        } else if before.is_paused != now.is_paused {
            self.asking = None;
            self.reply.clear();
            self.show(Mode::Step);
        }
        if now.is_paused && !before.is_paused {
            self.tell(t!("class-paused"));
        }
        if self.epoch != epoch {
            // The student had no warning, so keys that were meant for the last screen may still be coming.
            self.change =
                (self.setup.manner == Manner::Pointing).then(|| Change::new(&Intent::Accept, was_typing, self.now));
        }
    }

    fn tell_delivery(&mut self, before: &Delivery, now: &Delivery) {
        match (before, now) {
            (_, Delivery::Stuck(why)) if before != now => {
                self.effects.push(Effect::Tell(Note::warning(Text::InFull(Box::new(why.clone())))));
            }
            (Delivery::Stuck(_), Delivery::Sent) => self.tell(t!("class-caught-up")),
            _ => {}
        }
    }

    pub(super) fn delivery(&self) -> Option<&Delivery> {
        Some(&self.setup.class.as_ref()?.delivery)
    }

    /// In a class a file is needed only while work can't get through.
    pub(super) fn needs_hand_in(&self) -> bool {
        matches!(self.delivery(), None | Some(Delivery::Stuck(_)))
    }

    /// What the student should know for as long as it lasts.
    pub(super) fn class_notices(&self) -> impl Iterator<Item = Text> {
        let stuck = if let Some(Delivery::Stuck(why)) = self.delivery() { Some(why.clone()) } else { None };
        let is_outdated = self.setup.class.as_ref().is_some_and(|class| class.is_outdated);
        stuck.into_iter().chain(is_outdated.then(|| t!("class-lesson-changed")))
    }

    /// As the teacher has corrected it.
    pub(super) fn shown_name(&self) -> String {
        let given = self.setup.class.as_ref().and_then(|class| class.directions.name.as_ref());
        given.unwrap_or(&self.session.student.name).clone()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.setup.class.as_ref().is_some_and(|class| class.directions.is_paused)
    }

    pub(super) fn why_locked(&self) -> Text {
        let is_teachers_doing = self.record().is_closed_by_teacher(self.session.at().lesson);
        if is_teachers_doing { t!("class-test-finished") } else { t!("test-is-finished") }
    }

    fn held_to(&self) -> &[String] {
        self.setup.class.as_ref().map_or(&[], |class| &class.directions.held_to)
    }

    fn is_open(&self, at: At) -> bool {
        self.held_to().is_empty() || self.held_to().contains(&self.course().path(at))
    }

    pub(super) fn next_open_step(&self) -> Option<At> {
        self.course().steps().find(|&at| at > self.session.at() && self.is_open(at))
    }

    pub(super) fn previous_open_step(&self) -> Option<At> {
        self.course().steps().rfind(|&at| at < self.session.at() && self.is_open(at))
    }

    /// A class that is held to a lesson's last step may still see its card, where a test is finished.
    pub(super) fn may_go_on(&self) -> Result<(), Text> {
        let here = self.session.at();
        let has_card = self.course().steps_of(here.lesson).next_back() == Some(here)
            && self.record().tasks_of(here.lesson).next().is_some()
            && !matches!(self.mode, Mode::List(_));
        let is_free = self.held_to().is_empty() || self.next_open_step().is_some() || has_card;
        if is_free { Ok(()) } else { Err(t!("class-held")) }
    }

    /// Goes to a step that the student has asked for, or in another lesson to the first that is open.
    pub(super) fn visit_step(&mut self, at: At) -> Result<(), Text> {
        let others = self.course().steps_of(at.lesson).filter(|_| at.lesson != self.session.at().lesson);
        let open = std::iter::once(at).chain(others).find(|&at| self.is_open(at));
        self.go(open.ok_or_else(|| t!("class-held"))?);
        Ok(())
    }
}
