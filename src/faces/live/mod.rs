//! `fewest serve`: a live class's server, and the teacher's page that it draws.
//!
//! One thread has the network, and one has the class and its database. Marking and opening a lesson run beside both.

mod bytes;
mod calls;
mod classes;
mod gate;
mod listen;
mod marks;
mod material;
mod protocol;
mod recipe;
mod room;
mod routes;
mod shared;
mod site;
mod teacher;
#[cfg(test)]
mod tests;
mod view;

use std::net::SocketAddr;
use std::path::Path;
use std::sync::{Arc, Mutex};

pub(crate) use bytes::Base64;
pub(crate) use classes::{Classes, Earlier, new_secret};
pub(crate) use material::Material;
pub(crate) use recipe::{ListFile, Recipe};
pub(crate) use room::stored_marks;
pub(crate) use shared::Parts;
pub(crate) use site::{PublicUrl, qr_code};

use crate::base::text::{Lang, Text, io_reason, t};
use crate::student::progress::Grade;
use crate::teacher::grading::Zone;
use crate::teacher::live::{Need, Order};
use gate::Gate;
use room::Room;
use shared::Shared;
use site::Site;

pub(crate) struct Settings {
    pub listen: Option<SocketAddr>,
    pub public_url: Option<PublicUrl>,
    pub has_remote_teacher: bool,
    pub classes: Classes,
    pub zone: Zone,
    /// As `--lang`.
    pub lang: Option<Lang>,
}

/// It serves until the process ends. All that it has acknowledged is on the disk, so there is nothing to close.
pub(crate) struct Server(Arc<Shared>);

/// The class at a glance, for a terminal.
#[derive(Clone, PartialEq)]
pub(crate) struct Overview {
    pub title: String,
    /// The likeliest first, each without the code.
    pub addresses: Vec<String>,
    pub code: String,
    pub folder: String,
    pub rows: Vec<Glance>,
    pub is_paused: bool,
    /// Devices that wait for the teacher's word.
    pub askers: usize,
    pub trouble: Option<Text>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Glance {
    pub name: String,
    pub is_here: bool,
    pub need: Option<Need>,
    /// Of the lesson that they are in. None before they join.
    pub grades: Option<Vec<Grade>>,
}

impl Overview {
    pub fn students_url(&self) -> String {
        format!("{}/{}", self.addresses[0], self.code)
    }

    pub fn spaced_code(&self) -> String {
        view::spaced(&self.code)
    }
}

impl Server {
    pub fn start(folder: &Path, material: Material, parts: Parts, settings: Settings) -> Result<Self, Text> {
        let Settings { listen, public_url, has_remote_teacher, classes, zone, lang } = settings;
        let latest = classes.like(&material)?.into_iter().next();
        let mut room = Room::open(folder, Arc::new(material))?;
        // After a crash the teacher may want the last class back. Their page and their students' then find it.
        let known = latest.filter(|_| room.about.port == 0).map_or(room.about.clone(), |earlier| earlier.about);
        let (site, listener) = Site::bind(listen, known.port, public_url, has_remote_teacher)?;
        let (address, secret) = (site.bound, known.secret);
        room.settle(&secret, address.port());
        let (room, gate, marks) = (room.run(), Mutex::new(Gate::new()), Mutex::default());
        let shared = Arc::new(Shared { room, site, secret, parts, classes, zone, lang, gate, marks });
        let failed = |error| t!("live-cannot-listen", address = address.to_string(), reason = io_reason(&error));
        listen::listen(listener, shared.clone()).map_err(failed)?;
        Ok(Self(shared))
    }

    pub fn teachers_url(&self) -> String {
        format!("{}/teacher?key={}", self.0.site.teachers_address(), self.0.secret)
    }

    pub fn order(&self, order: Order) -> Result<(), Text> {
        self.0.in_room(|room| room.class.obey(order))?
    }

    pub fn overview(&self) -> Result<Overview, Text> {
        let addresses = self.0.site.addresses();
        self.0.in_room(|room| {
            let class = &room.class;
            let glance = |(name, seat): (&str, Option<usize>)| {
                let pupil = seat.map(|seat| &class.pupils[seat]);
                Glance {
                    name: name.to_owned(),
                    is_here: pupil.is_some_and(|pupil| pupil.is_here),
                    need: pupil.and_then(|pupil| pupil.need),
                    // This screen may be on the projector, so a test's results stay hidden.
                    grades: pupil.map(|it| it.follower.record.shown_in(it.follower.at().unwrap_or_default().lesson)),
                }
            };
            Overview {
                title: room.about.title.clone(),
                addresses,
                code: room.about.code.clone(),
                folder: room.store.folder.display().to_string(),
                rows: class.rows().into_iter().map(glance).collect(),
                is_paused: class.controls.is_paused,
                askers: class.pupils.iter().flat_map(|pupil| pupil.seat.askers(class.now)).count(),
                trouble: room.trouble.clone(),
            }
        })
    }
}
