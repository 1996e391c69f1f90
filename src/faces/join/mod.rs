//! `fewest join`: a terminal's way to a live class. The full screen and line mode share it.

mod address;
mod client;

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

pub(crate) use address::Address;
pub(crate) use client::{Client, Unfetched};

use crate::base::text::{Text, t};
use crate::faces::link::{Link, Standing};
use crate::student::play::{Command, Delivery, Intent};
use crate::student::progress::Event;

pub(crate) const BETWEEN_CALLS: Duration = Duration::from_secs(1);

/// A student who has a seat, or has had one here before.
pub(crate) struct Joined {
    pub client: Client,
    pub link: Link,
}

/// Sends their work on a thread, so that no key waits for the network.
pub(crate) struct Connection {
    work: Sender<Vec<Event>>,
    thread: JoinHandle<Option<Text>>,
}

impl Joined {
    /// `tell` is given all that play should hear of the class.
    pub fn connect(self, tell: impl Fn(Intent) + Send + 'static) -> Connection {
        let (work, waiting) = channel();
        Connection { work, thread: std::thread::spawn(move || self.run(&waiting, &tell)) }
    }

    /// Gives what the student must be told as they leave.
    fn run(self, work: &Receiver<Vec<Event>>, tell: &dyn Fn(Intent)) -> Option<Text> {
        let Self { client, mut link } = self;
        let mut told = link.classroom();
        let mut tell_news = |link: &Link| {
            if std::mem::replace(&mut told, link.classroom()) != told {
                tell(Intent::Class(told.clone()));
            }
        };
        loop {
            match work.recv_timeout(if link.is_behind() { Duration::ZERO } else { BETWEEN_CALLS }) {
                Ok(events) => link.keep(&events.into_iter().chain(work.try_iter().flatten()).collect::<Vec<_>>()),
                Err(RecvTimeoutError::Disconnected) => link.is_leaving = true,
                Err(RecvTimeoutError::Timeout) => {}
            }
            tell_news(&link);
            let call = link.call();
            let fresh = link.hear(client.call(&call));
            if !fresh.is_empty() {
                tell(Intent::Merge(fresh));
            }
            match link.standing {
                _ if call.is_leaving || (link.is_leaving && link.has_unsent() && !link.is_behind()) => {
                    return (link.classroom().delivery != Delivery::Sent).then(|| t!("join-left-unsent"));
                }
                Standing::Refused(refusal) => {
                    tell(Intent::Do(Command::Quit));
                    return Some(refusal.reason());
                }
                _ => tell_news(&link),
            }
        }
    }
}

impl Connection {
    pub fn send(&self, events: &[Event]) {
        // The thread has ended only if the student is being sent away.
        _ = self.work.send(events.to_vec());
    }

    /// Sends what is left, if it can, and gives what the student must still be told.
    pub fn finish(self) -> Option<Text> {
        drop(self.work);
        self.thread.join().ok().flatten()
    }
}
