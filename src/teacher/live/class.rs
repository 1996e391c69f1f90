//! The class as it stands, and the work that comes in.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::follower::{Answers, Follower, Need};
use super::seat::{SEAT, Seat};
use crate::base::order::Order;
use crate::base::text::{Text, fold, natural_order};
use crate::lessons::lesson::At;
use crate::student::play::{Directions, Millis, Summons};
use crate::student::progress::{Event, LessonFinder};
use crate::student::storage::{Change, Fact, SeatEvent, Stored};
use crate::teacher::grading::{ClassList, Register};

const CONTROLS: &str = "controls";

/// What the teacher has ordered for everybody. It is stored as JSON, so no field is ever renamed.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Controls {
    pub is_paused: bool,
    /// Steps' paths, in the course's order.
    pub held_to: Vec<String>,
    /// Lessons' ids.
    pub finished_tests: Vec<String>,
    pub is_locked: bool,
}

/// A class list, ready for looking students up.
pub(crate) struct Roster {
    pub list: ClassList,
    pub(super) short_names: Vec<String>,
    register: Register,
}

/// A seat, and all that follows from it and from the time.
pub(crate) struct Pupil {
    pub seat: Seat,
    pub follower: Follower,
    pub is_here: bool,
    pub need: Option<Need>,
    /// The class's version when anything here last changed.
    pub changed: u64,
    /// Its devices compare all their work again when this changes.
    pub run: u64,
    pub(super) obeyed: u64,
    askers: usize,
}

pub(crate) struct Class {
    pub answers: Arc<Answers>,
    pub roster: Option<Arc<Roster>>,
    pub controls: Controls,
    pub pupils: Vec<Pupil>,
    /// It goes up with every change, and is never the same in two runs.
    pub version: u64,
    /// The version when the rows or the controls last changed, and when any marks last could have.
    pub rearranged: u64,
    pub worked: u64,
    pub now: Millis,
    /// It lapses with a restart.
    pub(super) summons: Option<Summons>,
    /// Nobody is idle for the time before this.
    pub(super) resumed: Millis,
    unsaved_seats: BTreeSet<usize>,
    unsaved: Vec<Change>,
}

impl Roster {
    pub fn new(list: ClassList) -> Self {
        Self { short_names: list.short_names(), register: Register::of(&list), list }
    }

    /// The place of the one member who has this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.register.only(&self.list, name)
    }

    pub fn label(&self, place: usize) -> &str {
        &self.list.members[place].label
    }
}

impl Class {
    pub fn open(
        answers: Arc<Answers>,
        roster: Option<Arc<Roster>>,
        stored: &Stored,
        now: Millis,
    ) -> Result<Self, Text> {
        let mut controls: Controls = stored.of_kind(CONTROLS).next().map(Fact::read).transpose()?.unwrap_or_default();
        // The lesson may have been edited since.
        controls.held_to.retain(|path| answers.course.steps().any(|at| answers.course.path(at) == *path));
        let version = now.unsigned_abs() * 1000;
        let (pupils, summons, unsaved_seats, unsaved) = Default::default();
        let (rearranged, worked, resumed) = (version, version, now);
        let mut class = Self {
            answers,
            roster,
            controls,
            pupils,
            version,
            rearranged,
            worked,
            now,
            summons,
            resumed,
            unsaved_seats,
            unsaved,
        };
        Seat::all_of(stored)?.into_iter().for_each(|seat| class.seat(seat));
        Ok(class)
    }

    /// The class list's members in its order, each with their seat if they have one; then the others by name.
    pub fn rows(&self) -> Vec<(&str, Option<usize>)> {
        let is_listed = |seat: &Seat| !seat.is_removed && !seat.is_vacant();
        let mut seats: Vec<usize> = (0..self.pupils.len()).filter(|&it| is_listed(&self.pupils[it].seat)).collect();
        let name = |seat: usize| self.pupils[seat].seat.shown_name();
        let mut rows = Vec::new();
        for label in self.roster.iter().flat_map(|roster| roster.list.labels()) {
            let is_theirs = |seat: &Seat| seat.label.as_deref() == Some(label);
            let before = rows.len();
            rows.extend(seats.extract_if(.., |seat| is_theirs(&self.pupils[*seat].seat)).map(|it| (label, Some(it))));
            if rows.len() == before && !self.pupils.iter().any(|it| it.seat.is_removed && is_theirs(&it.seat)) {
                rows.push((label, None));
            }
        }
        seats.order_by(|&one, &other| natural_order(&fold(name(one)), &fold(name(other))));
        rows.extend(seats.into_iter().map(|seat| (name(seat), Some(seat))));
        rows
    }

    /// Those who are in the class, by their seats' numbers.
    pub fn present(&self) -> impl Iterator<Item = (usize, &Pupil)> {
        self.pupils.iter().enumerate().filter(|(_, pupil)| !pupil.seat.is_removed && !pupil.seat.is_vacant())
    }

    /// The step that most of those who are here are on, or else most of all.
    pub fn busiest_step(&self) -> At {
        let mut counts = std::collections::BTreeMap::<At, (usize, usize)>::new();
        for (at, is_here) in self.present().filter_map(|(_, pupil)| Some((pupil.follower.at()?, pupil.is_here))) {
            let (here, all) = counts.entry(at).or_default();
            (*here, *all) = (*here + usize::from(is_here), *all + 1);
        }
        counts.into_iter().rev().max_by_key(|(_, count)| *count).map_or(At::default(), |(at, _)| at)
    }

    /// Notices who has gone away or fallen idle.
    pub fn tick(&mut self) {
        (0..self.pupils.len()).for_each(|seat| self.look_at(seat));
    }

    /// Adds the events that are new, and says how many they were. None if the seat has no room for them.
    pub fn receive(&mut self, seat: usize, device: usize, mut events: Vec<Event>) -> Option<usize> {
        let (course, pupil) = (&self.answers.course, &mut self.pupils[seat]);
        if events.is_empty() {
            return Some(0);
        }
        let set_aside = pupil.seat.sittings_set_aside();
        events.retain(|event| !pupil.seat.log.has(event.id) && !set_aside.contains(&event.id.sitting));
        if !pupil.seat.log.has_room_for(&events) {
            return None;
        }
        let finder = (!self.controls.finished_tests.is_empty()).then(|| LessonFinder::new(course));
        let (count, mut is_followed) = (events.len(), true);
        let mut last_late = finder.as_ref().and_then(|_| pupil.seat.log.since(0).map(|it| it.late).max()).unwrap_or(0);
        for event in events {
            let lesson = finder.as_ref().and_then(|finder| finder.find(&event.subject));
            let is_finished = lesson.is_some_and(|it| self.controls.finished_tests.contains(&course.lessons[it].id));
            let is_late = is_finished && event.is_work();
            last_late += u32::from(is_late);
            is_followed = is_followed && (is_late || pupil.follower.follow(&self.answers, &event));
            let entry = SeatEvent { seat, device, late: if is_late { last_late } else { 0 }, event };
            self.unsaved.extend(pupil.seat.log.add(entry.clone()).map(|replaced| Change::Drop(seat, replaced)));
            self.unsaved.push(Change::Add(entry));
        }
        if count > 0 {
            pupil.seat.acted = self.now;
            if !is_followed {
                self.replay(seat);
            }
            self.look_at(seat);
            self.touch(seat);
            self.worked = self.version;
        }
        Some(count)
    }

    /// The seat's own events that came after `serial`, late ones too, and the serial number that it has reached.
    pub fn work_since(&self, seat: usize, serial: u64) -> (Vec<Event>, u64) {
        let seat = &self.pupils[seat].seat;
        let own = seat.log.since(serial).filter(|entry| seat.is_own(entry));
        (own.map(|entry| entry.event.clone()).collect(), seat.log.serial())
    }

    /// `obeyed` is the last summons that one of the seat's devices has heard. A reload must not bring them back again.
    pub fn directions(&mut self, seat: usize, obeyed: u64) -> Directions {
        let pupil = &mut self.pupils[seat];
        pupil.obeyed = pupil.obeyed.max(obeyed);
        Directions {
            is_paused: self.controls.is_paused,
            held_to: self.controls.held_to.clone(),
            summons: self.summons.clone().filter(|summons| summons.number > pupil.obeyed),
            finished_tests: self.controls.finished_tests.clone(),
            set_aside: pupil.seat.sittings_set_aside(),
            name: pupil.seat.label.clone().filter(|_| pupil.seat.place.is_none()),
        }
    }

    /// Something of the server's own, to be saved along with the class.
    pub fn keep(&mut self, fact: Fact) {
        self.unsaved.push(Change::Put(fact));
    }

    /// Gives `write` all that isn't saved, if there is any. What it fails to write waits for the next time.
    pub fn save(&mut self, write: impl FnOnce(&[Change], &[Change]) -> Result<(), Text>) -> Result<(), Text> {
        let fact = |&seat: &usize| Change::Put(Fact::json(SEAT, &seat.to_string(), &self.pupils[seat].seat));
        let seats: Vec<Change> = self.unsaved_seats.iter().map(fact).collect();
        if !seats.is_empty() || !self.unsaved.is_empty() {
            write(&seats, &self.unsaved)?;
        }
        (self.unsaved_seats, self.unsaved) = Default::default();
        Ok(())
    }

    /// For a change that every view should show.
    pub fn rearrange(&mut self) {
        self.version += 1;
        self.rearranged = self.version;
    }

    pub(super) fn seat(&mut self, seat: Seat) {
        let follower = Follower::replay(&self.answers, &seat.who(), &seat.counted());
        let (changed, run) = (self.version, self.version);
        self.pupils.push(Pupil { seat, follower, is_here: false, need: None, changed, run, obeyed: 0, askers: 0 });
    }

    pub(super) fn replay(&mut self, seat: usize) {
        let Pupil { seat, follower, .. } = &mut self.pupils[seat];
        *follower = Follower::replay(&self.answers, &seat.who(), &seat.counted());
    }

    pub(super) fn note_seat(&mut self, seat: usize) {
        self.unsaved_seats.insert(seat);
        self.look_at(seat);
        self.rearrange();
    }

    pub(super) fn note_controls(&mut self) {
        self.keep(Fact::json(CONTROLS, "", &self.controls));
        self.tick();
        self.rearrange();
    }

    pub(super) fn look_at(&mut self, seat: usize) {
        let (pupil, now) = (&mut self.pupils[seat], self.now);
        let quiet = if self.controls.is_paused { 0 } else { now - pupil.seat.acted.max(self.resumed) };
        let is_here = pupil.seat.is_here(now);
        let is_finished = |at: At| self.controls.finished_tests.contains(&self.answers.course.lessons[at.lesson].id);
        let is_at_work = is_here && !pupil.follower.at().is_some_and(is_finished);
        let need = is_at_work.then(|| pupil.follower.need(&self.answers, quiet)).flatten();
        let askers = pupil.seat.askers(now).count();
        if (is_here, need, askers) != (pupil.is_here, pupil.need, pupil.askers) {
            (pupil.is_here, pupil.need, pupil.askers) = (is_here, need, askers);
            self.touch(seat);
        }
    }

    fn touch(&mut self, seat: usize) {
        self.version += 1;
        self.pupils[seat].changed = self.version;
    }
}
