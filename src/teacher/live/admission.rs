//! Who gets a seat. It belongs to the device that took it, and another needs the teacher's word.

use sha2::{Digest, Sha256};

use super::class::Class;
use super::seat::{Device, Hold, Seat};
use crate::base::text::{Text, fold, t};
use crate::student::progress::Student;
use crate::student::progress::hand_in::HandIn;

pub(super) const MOST_SEATS: usize = 500;
/// With those that have been removed or given up.
const MOST_SEATS_EVER: usize = 2_000;
const MOST_DEVICES_OF_A_SEAT: usize = 40;

pub(crate) struct Applicant<'a> {
    pub student: &'a Student,
    pub token: &'a str,
    pub link: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Admission {
    Seated { seat: usize, device: usize },
    Waiting,
    Locked,
    Full,
    Denied,
    Freed,
    Removed,
    Unknown,
}

impl Applicant<'_> {
    /// A copy of the database then gives nobody a seat.
    fn digest(&self) -> String {
        Sha256::digest(self.token).iter().map(|byte| format!("{byte:02x}")).collect()
    }

    fn device_in(&self, seat: &Seat) -> Option<usize> {
        let digest = self.digest();
        seat.devices.iter().rposition(|device| device.token == digest)
    }
}

impl Class {
    /// For a device that has shown the code.
    pub fn take_seat(&mut self, applicant: &Applicant<'_>) -> Admission {
        let seat = match self.seat_for(applicant.student) {
            Ok(seat) => seat,
            Err(_) if self.controls.is_locked => return Admission::Locked,
            Err(_) if self.present().count() >= MOST_SEATS || self.pupils.len() >= MOST_SEATS_EVER => {
                return Admission::Full;
            }
            Err(new) => self.add_seat(*new),
        };
        let (own, since) = (&mut self.pupils[seat].seat, self.now);
        let known = applicant.device_in(own).filter(|&device| {
            let Device { hold, link, is_set_aside, .. } = own.devices[device];
            !is_set_aside || (hold == Hold::Freed && link == applicant.link)
        });
        if own.is_removed {
            return Admission::Removed;
        }
        if known.is_none() && own.devices.len() >= MOST_DEVICES_OF_A_SEAT {
            return Admission::Full;
        }
        let is_free = !own.is_held() && !self.controls.is_locked;
        let device = known.unwrap_or_else(|| {
            let (token, link) = (applicant.digest(), !applicant.link);
            own.devices.push(Device { token, link, hold: Hold::Freed, is_set_aside: false, since, called: since });
            own.devices.len() - 1
        });
        let Device { hold, link, .. } = &mut own.devices[device];
        let before = (*hold, std::mem::replace(link, applicant.link));
        let asks = *hold == Hold::Asks || (*hold != Hold::Holds && before.1 != applicant.link);
        if asks {
            *hold = if is_free { Hold::Holds } else { Hold::Asks };
        }
        if before != (*hold, *link) {
            own.acted = since;
            self.note_seat(seat);
        }
        self.admission(seat, device)
    }

    /// For a device that shows only its token.
    pub fn find_seat(&mut self, applicant: &Applicant<'_>) -> Admission {
        let seat = self.pupils.iter().position(|pupil| pupil.seat.name == applicant.student.name);
        match seat.and_then(|seat| Some((seat, applicant.device_in(&self.pupils[seat].seat)?))) {
            Some((seat, device)) => self.admission(seat, device),
            None => Admission::Unknown,
        }
    }

    /// A device that has done nothing gives the seat up, so that a slip of the finger takes nobody's.
    pub fn leave(&mut self, applicant: &Applicant<'_>) {
        let Ok(seat) = self.seat_for(applicant.student) else { return };
        let own = &mut self.pupils[seat].seat;
        let Some(device) = applicant.device_in(own) else { return };
        if own.work_of(device) == 0 || own.devices[device].hold == Hold::Asks {
            own.devices[device].hold = Hold::Freed;
        }
        own.devices[device].called = 0;
        self.note_seat(seat);
    }

    /// A hand-in that the teacher has been given, since its work couldn't get through. Says what came of it.
    pub fn take_file(&mut self, hand_in: HandIn) -> Result<Text, Text> {
        let HandIn { student, events, .. } = hand_in.for_course(&self.answers.course)?;
        let seat = self.seat_for(&student).unwrap_or_else(|new| self.add_seat(*new));
        let own = &mut self.pupils[seat].seat;
        let (name, was_late) = (own.shown_name().to_owned(), own.late().0);
        if own.is_removed {
            return Err(t!("live-file-of-removed", name = name));
        }
        let device = own.devices.iter().position(|it| it.hold == Hold::File && !it.is_set_aside).unwrap_or_else(|| {
            let (token, since) = (String::new(), self.now);
            own.devices.push(Device { token, link: 0, hold: Hold::File, is_set_aside: false, since, called: 0 });
            own.devices.len() - 1
        });
        let added = self.receive(seat, device, events);
        self.note_seat(seat);
        match added.ok_or_else(|| t!("live-file-too-long", name = &name))? {
            0 => Ok(t!("live-file-nothing-new", name = name)),
            _ if self.pupils[seat].seat.late().0 > was_late => Ok(t!("live-file-late", name = name)),
            _ => Ok(t!("live-file-taken", name = name)),
        }
    }

    fn admission(&mut self, seat: usize, device: usize) -> Admission {
        let own = &mut self.pupils[seat].seat;
        let was_here = own.devices[device].is_here(self.now);
        own.devices[device].called = self.now;
        let admission = match own.devices[device].hold {
            _ if own.is_removed => Admission::Removed,
            Hold::Holds => Admission::Seated { seat, device },
            Hold::Asks => Admission::Waiting,
            Hold::Denied => Admission::Denied,
            Hold::Freed | Hold::File => Admission::Freed,
        };
        if !was_here {
            self.look_at(seat);
        }
        admission
    }

    /// The seat that has this name, or else the one that it would get.
    fn seat_for(&self, student: &Student) -> Result<usize, Box<Seat>> {
        let find = |is_it: &dyn Fn(&Seat) -> bool| self.pupils.iter().position(|pupil| is_it(&pupil.seat));
        let named = |key: &str| find(&|seat| fold(&seat.name) == key);
        let Some((roster, place)) = self.roster.as_ref().and_then(|it| Some((it, it.find(&student.name)?))) else {
            let renamed = || find(&|seat| seat.label.as_deref().map(fold).as_ref() == Some(&student.key));
            let new = || Box::new(Seat { name: student.name.clone(), ..Seat::default() });
            return named(&student.key).or_else(renamed).ok_or_else(new);
        };
        let (label, short) = (roster.label(place), &roster.short_names[place]);
        find(&|seat| seat.label.as_deref() == Some(label)).ok_or_else(|| {
            // Before the list was edited, the short name may have been somebody else's.
            let names = [short.clone(), label.to_owned()].into_iter().chain((2..).map(|it| format!("{short} ({it})")));
            let name = names.into_iter().find(|name| named(&fold(name)).is_none()).unwrap_or_default();
            Box::new(Seat { name, label: Some(label.to_owned()), place: Some(place), ..Seat::default() })
        })
    }

    fn add_seat(&mut self, seat: Seat) -> usize {
        self.seat(seat);
        self.note_seat(self.pupils.len() - 1);
        self.pupils.len() - 1
    }
}
