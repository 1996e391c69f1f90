//! The page in a live class: the link of whoever is at it, and those of students who have left work to send.

use crate::faces::link::{Answer, Link, Standing, Ticket};
use crate::student::progress::{Event, Student};

pub(super) struct LiveClass {
    ticket: Ticket,
    links: Vec<Link>,
    /// What the shell was last told to send.
    calls: Vec<String>,
}

impl LiveClass {
    pub fn new(ticket: Ticket) -> Self {
        Self { ticket, links: Vec::new(), calls: Vec::new() }
    }

    pub fn join(&mut self, student: Student, id: u64) {
        // The browser's storage has all that the old link had to send.
        self.links.retain(|link| link.student.key != student.key);
        self.links.push(Link::new(self.ticket.clone(), id, student));
    }

    pub fn leave(&mut self) {
        self.links.retain(|link| !matches!(link.standing, Standing::Refused(_)));
        self.links.iter_mut().for_each(|link| link.is_leaving = true);
    }

    /// That of whoever is at the page.
    pub fn link(&mut self) -> Option<&mut Link> {
        self.links.last_mut().filter(|link| !link.is_leaving)
    }

    /// Takes an answer, or the lack of one. Gives the new work of whoever is at the page.
    pub fn hear(&mut self, text: &str) -> Vec<Event> {
        let Ok(Answer { link: id, outcome }) = serde_json::from_str(text) else {
            return self.link().map_or(Vec::new(), |link| link.hear(None));
        };
        let Some(index) = self.links.iter().position(|link| link.id == id) else { return Vec::new() };
        let link = &mut self.links[index];
        let (has_said_goodbye, fresh) = (link.call().is_leaving, link.hear(Some(outcome)));
        if !link.is_leaving {
            return fresh;
        }
        if has_said_goodbye || matches!(link.standing, Standing::Refused(_)) {
            self.links.remove(index);
        }
        Vec::new()
    }

    /// What the shell should send from now on, if that has changed.
    pub fn take_calls(&mut self) -> Option<Vec<String>> {
        let as_json = |link: &Link| serde_json::to_string(&link.call()).expect("it is plain data");
        let calls: Vec<String> = self.links.iter().map(as_json).collect();
        (std::mem::replace(&mut self.calls, calls.clone()) != calls).then_some(calls)
    }
}
