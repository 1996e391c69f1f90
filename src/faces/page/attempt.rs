//! Which attempt a platform has opened. SCORM gives attempts no names, so the page keeps one in the suspend data.

use super::device::Device;
use super::scorm::{Attempt, Launch, attempt_in};
use super::storage::StudentStorage;
use crate::student::progress::{Action, Student, events_of};

pub(super) enum Opened {
    Known(Attempt),
    /// The platform's record is empty. Either it lost this one, or the student has been given another.
    EitherNewOr(Attempt),
}

pub(super) fn which(launch: &Launch, student: &Student, device: &mut Device) -> Opened {
    if let Some(attempt) = attempt_in(&launch.suspended) {
        return Opened::Known(attempt);
    }
    let (course, own_storage) =
        (device.any_assignment().course, |attempt| StudentStorage::on_platform(student, &launch.id, attempt, 0));
    let (last, was_saved) = own_storage(0).last_attempt(&device.storage, &course).unwrap_or((0, false));
    let (events, _) = own_storage(last).read(device.storage.entries());
    let has_work = events_of(&course, &events).any(|event| event.action != Action::Visit);
    if !has_work || launch.is_practice() {
        Opened::Known(new_attempt(device))
    } else if launch.entry == "resume" || !launch.suspended.trim().is_empty() {
        Opened::Known(last)
    } else if was_saved {
        Opened::Known(new_attempt(device))
    } else {
        Opened::EitherNewOr(last)
    }
}

pub(super) fn new_attempt(device: &mut Device) -> Attempt {
    (device.new_sitting() as Attempt).max(1)
}
