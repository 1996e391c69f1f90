//! One seat's events, in the order in which they arrived.

use std::collections::HashSet;
use std::sync::Arc;

use crate::student::progress::hand_in::count_within_limit;
use crate::student::progress::{Event, EventId, Subject};
use crate::student::storage::SeatEvent;

/// A long text counts as several events. The whole built-in course takes under 2,000.
pub(super) const MOST_EVENTS: usize = 50_000;

#[derive(Default)]
pub(super) struct Log {
    /// Each with a serial number, by which a device asks for what it hasn't heard.
    entries: Vec<(u64, SeatEvent)>,
    ids: HashSet<EventId>,
    /// So that a subject is in memory once.
    subjects: HashSet<Arc<Subject>>,
    weight: usize,
}

/// Each row on the disk has its subject, too.
fn weight(event: &Event) -> usize {
    const BYTES_PER_EVENT: usize = 1024;
    let subject = serde_json::to_string(&event.subject.clues).map_or(0, |clues| clues.len());
    count_within_limit(subject / BYTES_PER_EVENT, [event]).unwrap_or(MOST_EVENTS + 1)
}

impl Log {
    pub fn has(&self, id: EventId) -> bool {
        self.ids.contains(&id)
    }

    pub fn has_room_for(&self, events: &[Event]) -> bool {
        let mut total = self.weight;
        events.iter().all(|event| {
            total += weight(event);
            total <= MOST_EVENTS
        })
    }

    pub fn serial(&self) -> u64 {
        self.entries.last().map_or(0, |(serial, _)| *serial)
    }

    pub fn since(&self, serial: u64) -> impl Iterator<Item = &SeatEvent> {
        self.entries[self.entries.partition_point(|(known, _)| *known <= serial)..].iter().map(|(_, entry)| entry)
    }

    /// Gives the draft that it replaces, if it replaces one.
    pub fn add(&mut self, mut new: SeatEvent) -> Option<EventId> {
        let serial = self.serial() + 1;
        // A late draft must leave the one that was in time.
        let is_replaced = |(_, last): &mut (u64, SeatEvent)| {
            new.event.supersedes(&last.event) && (last.late == 0) == (new.late == 0) && last.device == new.device
        };
        let replaced = self.entries.pop_if(is_replaced).map(|(_, last)| last.event);
        if let Some(old) = &replaced {
            self.ids.remove(&old.id);
            self.weight -= weight(old);
        }
        new.event.subject = self.subjects.get(&new.event.subject).cloned().unwrap_or(new.event.subject);
        self.subjects.insert(new.event.subject.clone());
        self.ids.insert(new.event.id);
        self.weight += weight(&new.event);
        self.entries.push((serial, new));
        replaced.map(|old| old.id)
    }
}
