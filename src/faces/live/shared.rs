//! What all of the server's requests have in common.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::classes::Classes;
use super::gate::Gate;
use super::marks::Marks;
use super::room::{Room, RoomHandle};
use super::site::Site;
use crate::base::text::{Lang, Text, t};
use crate::faces::export::Runtime;
use crate::teacher::grading::Zone;

/// What `web/run build` makes.
pub(crate) struct Parts {
    pub student: Runtime<'static>,
    /// The teacher's.
    pub script: &'static str,
    pub style: &'static str,
}

pub(super) struct Shared {
    pub room: RoomHandle,
    pub site: Site,
    pub secret: String,
    pub parts: Parts,
    pub classes: Classes,
    pub zone: Zone,
    /// As `--lang`.
    pub lang: Option<Lang>,
    pub gate: Mutex<Gate>,
    pub marks: Mutex<Option<Marks>>,
}

impl Shared {
    pub fn gate(&self) -> MutexGuard<'_, Gate> {
        self.gate.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It waits, so the network's thread must not call it.
    pub fn in_room<T: Send + 'static>(&self, job: impl FnOnce(&mut Room) -> T + Send + 'static) -> Result<T, Text> {
        self.room.ask(job).blocking_recv().map(|(done, _)| done).map_err(|_| t!("live-failed"))
    }
}
