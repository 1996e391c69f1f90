//! When each of a student's events happened. Their order is sure, but their clock may have been wrong.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::Round;
use super::paper::Times;
use crate::student::progress::Event;

/// 2015-01-01. A clock that says less has lost its battery.
const EARLIEST: i64 = 1_420_070_400_000;
/// The teacher's own clock may be a little behind.
const MARGIN: i64 = 24 * 60 * 60 * 1000;

impl Round {
    fn possible(&self) -> RangeInclusive<i64> {
        EARLIEST..=self.now.max(self.due.map_or(0, |due| due.0)).saturating_add(MARGIN)
    }

    /// For each event, its time of day if that can be true, and otherwise the next one that can.
    fn latest_moments(&self, events: &[Event]) -> Vec<Option<i64>> {
        let (possible, mut next) = (self.possible(), None);
        let bound = |event: &Event| {
            next = Some(event.time_of_day()).filter(|moment| possible.contains(moment)).or(next);
            next
        };
        let mut moments: Vec<Option<i64>> = events.iter().rev().map(bound).collect();
        moments.reverse();
        moments
    }

    /// Takes out what came after the due time. An event of no known time is late only if an earlier one was.
    /// None if there were no events.
    pub(super) fn cut_at_due(&self, events: &mut Vec<Event>) -> Option<Times> {
        let (moments, possible) = (self.latest_moments(events), self.possible());
        let (first, last) = (events.first()?.time_of_day(), events.last()?.time_of_day());
        let runs = events.chunk_by(|one, next| one.id.sitting == next.id.sitting);
        let mut times = Times {
            first: moments.iter().flatten().copied().min().unwrap_or(first),
            last: moments.iter().flatten().copied().max().unwrap_or(last),
            sittings: runs.map(|run| run[0].id.sitting).collect::<HashSet<_>>().len(),
            late: 0,
            is_unknown: false,
        };
        let Some(due) = self.due.map(|due| due.0) else { return Some(times) };
        let (mut moments, mut is_late) = (moments.into_iter(), false);
        events.retain(|event| {
            let is_before_due = moments.next().flatten().is_some_and(|moment| moment <= due);
            if possible.contains(&event.time_of_day()) || is_before_due {
                is_late = !is_before_due;
            } else {
                times.is_unknown |= !is_late && event.is_work() && due < self.now;
            }
            times.late += usize::from(is_late && event.is_work());
            !is_late
        });
        Some(times)
    }
}
