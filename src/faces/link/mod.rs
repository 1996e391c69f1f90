//! A student's link to a live class: what to send next, and what each answer means. The page and the terminal share it.
//!
//! It has no clock and no network. Its face carries each [`Call`], and brings back the [`Answer`] or the lack of one.

mod protocol;

use std::collections::HashSet;

pub(crate) use protocol::{Answer, Call, Cursor, Outcome, Refusal, Seated, VERSION};
use sha2::{Digest, Sha256};

use crate::base::text::{Text, t};
use crate::lessons::lesson::Who;
use crate::student::play::{Classroom, Delivery, Directions};
use crate::student::progress::hand_in::HandIn;
use crate::student::progress::{Event, EventId, Student};

pub(crate) const MOST_EVENTS_IN_A_CALL: usize = 200;
/// Well within what the server takes, even once it is quoted in JSON.
const LONGEST_WORK: usize = 256 << 10;
/// After so many calls with no answer the teacher may have gone, and nobody must be left paused or held for ever.
pub(crate) const MISSES_UNTIL_FREE: u32 = 8;

/// Tells one version of a packed course from another.
pub(crate) fn edition(packed: &[u8]) -> String {
    Sha256::digest(packed)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A code is digits, so that any keyboard has it. People type it with spaces and dashes.
pub(crate) const CODE_LENGTH: usize = 8;

pub(crate) fn digits_of(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_digit).collect()
}

/// What a device needs in order to join.
#[derive(Clone)]
pub(crate) struct Ticket {
    pub code: String,
    pub token: String,
    /// Of the course that it has.
    pub edition: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    Asking,
    Waiting,
    Seated,
    Refused(Refusal),
}

pub(crate) struct Link {
    ticket: Ticket,
    pub id: u64,
    /// As the server has it, once it has answered.
    pub student: Student,
    pub standing: Standing,
    pub is_leaving: bool,
    place: Option<usize>,
    /// All that is known of the student's work, from here and from the server.
    events: Vec<Event>,
    received: HashSet<EventId>,
    cursor: Option<Cursor>,
    /// Why what the server has received is still not safe, or why it takes no more.
    trouble: Option<Text>,
    directions: Directions,
    obeyed: u64,
    is_outdated: bool,
    misses: u32,
    /// It has been offline, and hasn't sent all that it did meanwhile.
    is_catching_up: bool,
    /// The server answers, but has another class open.
    is_displaced: bool,
}

impl Link {
    pub fn new(ticket: Ticket, id: u64, student: Student) -> Self {
        Self {
            ticket,
            id,
            student,
            standing: Standing::Asking,
            is_leaving: false,
            place: None,
            events: Vec::new(),
            received: HashSet::new(),
            cursor: None,
            trouble: None,
            directions: Directions::default(),
            obeyed: 0,
            is_outdated: false,
            misses: 0,
            is_catching_up: false,
            is_displaced: false,
        }
    }

    /// Takes work that was done or stored here.
    pub fn keep(&mut self, events: &[Event]) {
        self.take_new(events.to_vec());
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// None until the server has said where the student is in the class list.
    pub fn who(&self) -> Option<Who> {
        let name = &self.student.name;
        self.cursor?;
        Some(self.place.map_or_else(|| Who::Student(name.clone()), |place| Who::in_class(name, place)))
    }

    pub fn is_offline(&self) -> bool {
        self.misses > 0
    }

    pub fn has_unsent(&self) -> bool {
        self.unsent().next().is_some()
    }

    /// Whether the next call has something new to say, and so shouldn't wait.
    pub fn is_behind(&self) -> bool {
        self.standing == Standing::Seated && !self.is_offline() && self.trouble.is_none() && self.has_unsent()
    }

    pub fn call(&self) -> Call {
        let is_seated = self.standing == Standing::Seated;
        Call {
            version: VERSION,
            token: self.ticket.token.clone(),
            link: self.id,
            name: self.student.name.clone(),
            code: self.ticket.code.clone(),
            is_seated,
            work: self.batch().filter(|_| is_seated),
            cursor: self.cursor,
            obeyed: self.obeyed,
            is_leaving: self.is_leaving && !(is_seated && self.has_unsent()),
        }
    }

    /// Gives the events that are new here.
    pub fn hear(&mut self, outcome: Option<Outcome>) -> Vec<Event> {
        let misses = std::mem::take(&mut self.misses);
        self.is_displaced = matches!(outcome, Some(Outcome::Refused(Refusal::Unknown)));
        match outcome {
            Some(Outcome::Seated(seated)) => {
                let fresh = self.sit(*seated);
                self.is_catching_up = (self.is_catching_up || misses > 0) && self.has_unsent();
                return fresh;
            }
            Some(Outcome::Waiting) => self.standing = Standing::Waiting,
            None | Some(Outcome::Refused(Refusal::Unknown | Refusal::SlowDown)) => self.misses = misses + 1,
            Some(Outcome::Refused(refusal)) => self.standing = Standing::Refused(refusal),
        }
        Vec::new()
    }

    /// How things stand, for [`crate::student::play::Intent::Class`].
    pub fn classroom(&self) -> Classroom {
        let mut directions = self.directions.clone();
        if self.misses >= MISSES_UNTIL_FREE {
            (directions.is_paused, directions.held_to) = (false, Vec::new());
        }
        let delivery = match &self.trouble {
            Some(trouble) => Delivery::Stuck(trouble.clone()),
            None if self.is_displaced => Delivery::Stuck(t!("class-displaced")),
            None if !self.has_unsent() => Delivery::Sent,
            None if self.standing == Standing::Waiting => Delivery::Stuck(self.status()),
            None if self.is_offline() || self.is_catching_up => Delivery::Stuck(t!("class-offline")),
            None => Delivery::Sending,
        };
        Classroom { directions, delivery, is_outdated: self.is_outdated }
    }

    /// What to tell a student who has no seat.
    pub fn status(&self) -> Text {
        match self.standing {
            Standing::Refused(refusal) => refusal.reason(),
            _ if self.is_offline() => t!("class-unreachable"),
            Standing::Waiting => t!("class-waiting", name = &self.student.name),
            Standing::Asking | Standing::Seated => t!("class-joining"),
        }
    }

    fn sit(&mut self, seated: Seated) -> Vec<Event> {
        if self.cursor.replace(seated.cursor).is_none_or(|known| known.run != seated.cursor.run) {
            self.received.clear();
        }
        (self.standing, self.place) = (Standing::Seated, seated.place);
        self.student = Student::new(&seated.name).unwrap_or_else(|_| self.student.clone());
        self.trouble = match (seated.is_safe, seated.is_full) {
            (false, _) => Some(t!("class-disk-full")),
            (_, true) => Some(t!("class-too-much")),
            _ => None,
        };
        self.is_outdated = seated.edition != self.ticket.edition;
        self.directions = seated.directions;
        self.obeyed = self.directions.summons.as_ref().map_or(self.obeyed, |summons| summons.number);
        let theirs = seated.work.and_then(|work| HandIn::parse(work.as_bytes()).ok());
        let theirs = theirs.map_or(Vec::new(), |hand_in| hand_in.events);
        let ours = seated.received.into_iter().map(|(sitting, number)| EventId { sitting, number });
        self.received.extend(ours.chain(theirs.iter().map(|event| event.id)));
        self.take_new(theirs)
    }

    fn take_new(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        if !events.is_empty() {
            let known: HashSet<EventId> = self.events.iter().map(|event| event.id).collect();
            events.retain(|event| !known.contains(&event.id));
            events.iter().for_each(|event| event.clone().append_to(&mut self.events));
        }
        events
    }

    fn unsent(&self) -> impl Iterator<Item = &Event> {
        let is_own = |event: &&Event| !self.directions.set_aside.contains(&event.id.sitting);
        self.events.iter().filter(|event| !self.received.contains(&event.id)).filter(is_own)
    }

    /// The earliest of the unsent events, as many as fit in a call.
    fn batch(&self) -> Option<String> {
        let events = self.unsent().take(MOST_EVENTS_IN_A_CALL).cloned().collect();
        let mut work = HandIn { student: self.student.clone(), lessons: Vec::new(), events };
        while !work.events.is_empty() {
            let text = work.to_json();
            if text.len() <= LONGEST_WORK || work.events.len() == 1 {
                return Some(text);
            }
            work.events.truncate(work.events.len() / 2);
        }
        None
    }
}

impl Refusal {
    pub fn reason(self) -> Text {
        match self {
            Self::WrongCode | Self::Unknown => t!("class-wrong-code"),
            Self::SlowDown => t!("class-slow-down"),
            Self::Locked => t!("class-locked"),
            Self::Full => t!("class-full"),
            Self::Denied => t!("class-denied"),
            Self::Freed => t!("class-freed"),
            Self::Removed => t!("class-removed"),
            Self::OtherVersion => t!("class-other-version"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_student_is_told_for_as_long_as_another_class_is_open() {
        let ticket = Ticket { code: "1".into(), token: "t".into(), edition: "e".into() };
        let mut link = Link::new(ticket, 1, Student::new("Ann").unwrap());
        link.hear(Some(Outcome::Refused(Refusal::Unknown)));
        assert!(link.classroom().delivery == Delivery::Stuck(t!("class-displaced")));
        link.hear(None);
        assert!(link.classroom().delivery == Delivery::Sent);
    }
}
