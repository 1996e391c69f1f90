//! One student's seat, the devices that have asked for it, and which of its work counts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::log::Log;
use crate::base::order::Order;
use crate::base::text::{Text, fold, t};
use crate::lessons::lesson::Who;
use crate::student::play::Millis;
use crate::student::progress::{Action, Event, Student, merge};
use crate::student::storage::{SeatEvent, Stored};

/// The kind of fact that holds a seat, under its number.
pub(crate) const SEAT: &str = "seat";
/// A device calls every second.
const AWAY_AFTER: Millis = 6_000;

/// It is stored as JSON, so no field is ever renamed.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Seat {
    /// What its devices know the student by. Their variants may depend on it, so it never changes.
    pub name: String,
    /// Their row of the class list, or the name that the teacher has given them.
    pub label: Option<String>,
    /// In the class list, when they joined.
    pub place: Option<usize>,
    pub is_removed: bool,
    pub devices: Vec<Device>,
    /// For each lesson, the number of the last late event that the teacher has let count.
    pub(super) late_counted: BTreeMap<String, u32>,
    #[serde(skip)]
    pub(super) log: Log,
    /// When work last came.
    #[serde(skip)]
    pub(super) acted: Millis,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Device {
    /// A digest of its token. A file that the teacher has taken has none.
    pub(super) token: String,
    /// The link by which it last asked. A refusal holds for that one, and a new one may ask again.
    pub(super) link: u64,
    pub hold: Hold,
    /// Its work is kept, and doesn't count.
    pub is_set_aside: bool,
    pub since: Millis,
    #[serde(skip)]
    pub(super) called: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Hold {
    Holds,
    Asks,
    Denied,
    Freed,
    File,
}

impl Device {
    pub fn is_here(&self, now: Millis) -> bool {
        now - self.called < AWAY_AFTER
    }
}

impl Seat {
    /// Each in its place, with its work.
    pub(super) fn all_of(stored: &Stored) -> Result<Vec<Self>, Text> {
        let mut facts: Vec<_> = stored.of_kind(SEAT).map(|fact| (fact.key.parse::<usize>().ok(), fact)).collect();
        facts.order_by_key(|(number, _)| *number);
        let mut seats: Vec<Self> = facts.iter().map(|(_, fact)| fact.read()).collect::<Result<_, _>>()?;
        for entry in &stored.events {
            let seat = seats.get_mut(entry.seat).filter(|seat| entry.device < seat.devices.len());
            seat.ok_or_else(|| t!("progress-damaged"))?.log.add(entry.clone());
        }
        Ok(seats)
    }

    pub fn shown_name(&self) -> &str {
        self.label.as_ref().unwrap_or(&self.name)
    }

    pub fn student(&self) -> Student {
        Student { name: self.name.clone(), key: fold(&self.name) }
    }

    pub(super) fn who(&self) -> Who {
        self.place.map_or_else(|| Who::Student(self.name.clone()), |place| Who::in_class(&self.name, place))
    }

    pub fn is_held(&self) -> bool {
        self.devices.iter().any(|device| device.hold == Hold::Holds)
    }

    pub fn is_here(&self, now: Millis) -> bool {
        self.devices.iter().any(|device| device.hold == Hold::Holds && device.is_here(now))
    }

    /// Whether it has been given up with nothing done, as after a slip in a name.
    pub fn is_vacant(&self) -> bool {
        !self.is_held() && !self.log.since(0).any(|entry| entry.event.action != Action::Visit)
    }

    /// The devices that are waiting for the teacher now.
    pub fn askers(&self, now: Millis) -> impl Iterator<Item = usize> {
        let devices = self.devices.iter().enumerate();
        devices.filter(move |(_, device)| device.hold == Hold::Asks && device.is_here(now)).map(|(index, _)| index)
    }

    /// How many things a device has done here.
    pub fn work_of(&self, device: usize) -> usize {
        self.log.since(0).filter(|entry| entry.device == device && entry.event.action != Action::Visit).count()
    }

    pub(super) fn is_own(&self, entry: &SeatEvent) -> bool {
        !self.devices[entry.device].is_set_aside
    }

    pub(super) fn is_in_time(&self, entry: &SeatEvent) -> bool {
        entry.late == 0 || self.late_counted.get(&entry.event.subject.lesson).is_some_and(|&last| entry.late <= last)
    }

    /// The events that count, in the order of replay.
    pub(super) fn counted(&self) -> Vec<Event> {
        let counted = self.log.since(0).filter(|entry| self.is_own(entry) && self.is_in_time(entry));
        merge(counted.map(|entry| entry.event.clone()).collect())
    }

    pub(super) fn late_entries(&self) -> impl Iterator<Item = &SeatEvent> {
        self.log.since(0).filter(|entry| entry.late > 0 && self.is_own(entry))
    }

    /// How many late events wait for the teacher's word, and how many have had it.
    pub fn late(&self) -> (usize, usize) {
        let counted = self.late_entries().filter(|entry| self.is_in_time(entry)).count();
        (self.late_entries().count() - counted, counted)
    }

    pub(super) fn sittings_set_aside(&self) -> Vec<u64> {
        let mut sittings = Vec::new();
        if self.devices.iter().any(|device| device.is_set_aside) {
            sittings.extend(self.log.since(0).filter(|entry| !self.is_own(entry)).map(|entry| entry.event.id.sitting));
            sittings.order();
            sittings.dedup();
        }
        sittings
    }
}
