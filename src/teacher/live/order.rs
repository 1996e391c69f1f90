//! The teacher's controls.

use serde::Deserialize;

use super::class::Class;
use super::seat::Hold;
use crate::base::text::{Text, t};
use crate::student::play::Summons;
use crate::student::progress::{LessonFinder, Student, Subject};

/// Each says how things should stand, so that pressing twice does no harm. Steps are named by their paths, and
/// lessons by their ids.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Order {
    Pause(bool),
    /// To no steps, it lets everybody go.
    Hold(Vec<String>),
    Bring(String),
    FinishTest {
        lesson: String,
        is_finished: bool,
    },
    Lock(bool),
    Rename {
        seat: usize,
        name: String,
    },
    Remove {
        seat: usize,
        is_removed: bool,
    },
    Admit {
        seat: usize,
        device: usize,
        is_admitted: bool,
    },
    Free {
        seat: usize,
        device: usize,
    },
    /// It frees the device too.
    SetAside {
        seat: usize,
        device: usize,
        is_set_aside: bool,
    },
    CountLate {
        seat: usize,
        is_counted: bool,
    },
}

impl Class {
    pub fn obey(&mut self, order: Order) -> Result<(), Text> {
        let course = self.answers.course.clone();
        let paths = || course.steps().map(|at| course.path(at));
        match order {
            Order::Pause(is_paused) => (self.controls.is_paused, self.resumed) = (is_paused, self.now),
            Order::Hold(steps) => self.controls.held_to = paths().filter(|path| steps.contains(path)).collect(),
            Order::Bring(step) => {
                let held = std::mem::take(&mut self.controls.held_to);
                let is_held = |path: &String| held.contains(path) || (!held.is_empty() && *path == step);
                self.controls.held_to = paths().filter(is_held).collect();
                self.summons = Some(Summons { number: self.version, step });
            }
            Order::FinishTest { lesson, is_finished } => self.finish_test(lesson, is_finished)?,
            Order::Lock(is_locked) => self.controls.is_locked = is_locked,
            Order::Rename { seat, .. }
            | Order::Remove { seat, .. }
            | Order::Admit { seat, .. }
            | Order::Free { seat, .. }
            | Order::SetAside { seat, .. }
            | Order::CountLate { seat, .. } => return self.change_seat(seat, order),
        }
        self.note_controls();
        Ok(())
    }

    fn finish_test(&mut self, id: String, is_finished: bool) -> Result<(), Text> {
        let course = self.answers.course.clone();
        let lesson = course.lessons.iter().position(|lesson| lesson.id == id && lesson.is_test());
        let lesson = lesson.ok_or_else(|| t!("live-out-of-date"))?;
        self.controls.finished_tests.retain(|known| *known != id);
        if is_finished {
            self.controls.finished_tests.push(id);
            return Ok(());
        }
        // What students do from now on builds on what they did meanwhile.
        let finder = LessonFinder::new(&course);
        for seat in 0..self.pupils.len() {
            if self.count_late(seat, |subject| finder.find(subject) == Some(lesson)) {
                self.note_work(seat);
            }
        }
        Ok(())
    }

    fn change_seat(&mut self, number: usize, order: Order) -> Result<(), Text> {
        let stale = || t!("live-out-of-date");
        let pupil = self.pupils.get_mut(number).ok_or_else(stale)?;
        let seat = &mut pupil.seat;
        match order {
            Order::Rename { name, .. } => {
                let name = Student::new(&name)?.name;
                seat.label = Some(match &self.roster {
                    Some(roster) => roster.label(roster.find(&name).ok_or_else(stale)?).to_owned(),
                    None => name,
                });
            }
            Order::Remove { is_removed, .. } => seat.is_removed = is_removed,
            Order::Admit { device, is_admitted, .. } => {
                let device = seat.devices.get_mut(device).ok_or_else(stale)?;
                if device.hold == Hold::Asks {
                    device.hold = if is_admitted { Hold::Holds } else { Hold::Denied };
                }
            }
            Order::Free { device, .. } | Order::SetAside { device, .. } => {
                let device = seat.devices.get_mut(device).ok_or_else(stale)?;
                if device.hold == Hold::Holds {
                    device.hold = Hold::Freed;
                }
                if let Order::SetAside { is_set_aside, .. } = order {
                    (device.is_set_aside, pupil.run) = (is_set_aside, self.version + 1);
                }
            }
            Order::CountLate { is_counted: true, .. } => _ = self.count_late(number, |_| true),
            Order::CountLate { .. } => seat.late_counted.clear(),
            Order::Pause(_) | Order::Hold(_) | Order::Bring(_) | Order::FinishTest { .. } | Order::Lock(_) => {}
        }
        self.note_work(number);
        Ok(())
    }

    /// Says whether there was any.
    fn count_late(&mut self, seat: usize, is_meant: impl Fn(&Subject) -> bool) -> bool {
        let seat = &mut self.pupils[seat].seat;
        let meant = seat.late_entries().filter(|entry| is_meant(&entry.event.subject));
        let late: Vec<(String, u32)> = meant.map(|entry| (entry.event.subject.lesson.clone(), entry.late)).collect();
        for (lesson, number) in &late {
            let last = seat.late_counted.entry(lesson.clone()).or_default();
            *last = (*last).max(*number);
        }
        !late.is_empty()
    }

    fn note_work(&mut self, seat: usize) {
        self.replay(seat);
        self.note_seat(seat);
        self.worked = self.version;
    }
}
