//! Answers a student's device.

use super::room::Room;
use crate::faces::link::{Call, Cursor, Outcome, Refusal, Seated};
use crate::student::progress::hand_in::HandIn;
use crate::student::progress::{Event, Student};
use crate::teacher::live::{Admission, Applicant};

/// A call whose name and work could be read.
pub(super) struct Caller {
    pub call: Call,
    pub student: Student,
    pub events: Vec<Event>,
}

impl Room {
    /// `has_code` says that the caller has just shown the right one. The server has yet to say whether all is safe.
    pub fn answer(&mut self, Caller { call, student, events }: &Caller, has_code: bool) -> Outcome {
        let (class, applicant) = (&mut self.class, Applicant { student, token: &call.token, link: call.link });
        if call.is_leaving && !call.is_seated {
            class.leave(&applicant);
            return Outcome::Refused(Refusal::Freed);
        }
        let (seat, device) = match if has_code { class.take_seat(&applicant) } else { class.find_seat(&applicant) } {
            Admission::Seated { seat, device } => (seat, device),
            Admission::Waiting => return Outcome::Waiting,
            Admission::Locked => return Outcome::Refused(Refusal::Locked),
            Admission::Full => return Outcome::Refused(Refusal::Full),
            Admission::Denied => return Outcome::Refused(Refusal::Denied),
            Admission::Freed => return Outcome::Refused(Refusal::Freed),
            Admission::Removed => return Outcome::Refused(Refusal::Removed),
            Admission::Unknown => return Outcome::Refused(Refusal::Unknown),
        };
        let run = class.pupils[seat].run;
        let (theirs, _) = class.work_since(seat, call.cursor.filter(|it| it.run == run).map_or(0, |it| it.serial));
        let is_full = class.receive(seat, device, events.clone()).is_none();
        let (_, serial) = class.work_since(seat, u64::MAX);
        let directions = class.directions(seat, call.obeyed);
        if call.is_leaving {
            class.leave(&applicant);
        }
        let seat = &class.pupils[seat].seat;
        let work =
            (!theirs.is_empty()).then(|| HandIn { student: seat.student(), lessons: Vec::new(), events: theirs });
        Outcome::Seated(Box::new(Seated {
            name: seat.name.clone(),
            place: seat.place,
            cursor: Cursor { run, serial },
            work: work.map(|work| work.to_json()),
            received: events.iter().filter(|_| !is_full).map(|event| (event.id.sitting, event.id.number)).collect(),
            is_safe: false,
            is_full,
            directions,
            edition: self.material.course.tag.clone(),
        }))
    }
}
