//! The open class and its database, on a thread of their own. All that is asked meanwhile is saved in one go, and
//! only then answered.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use tokio::sync::{oneshot, watch};

use super::classes::{About, Earlier};
use super::material::Material;
use crate::base::paths::true_name;
use crate::base::text::Text;
use crate::faces::files::now;
use crate::faces::workbench::protocol::Fact as MarkFact;
use crate::student::storage::{ClassStore, Fact, Stored};
use crate::teacher::live::Class;

const TICK: Duration = Duration::from_secs(1);
/// So that a steady stream of calls can't put off saving.
const LONGEST_BATCH: Duration = Duration::from_millis(50);
/// The kind of fact that holds one of the workbench's: points, a comment or a decision.
const MARK: &str = "mark";

pub(super) struct Room {
    pub class: Class,
    pub about: About,
    pub material: Arc<Material>,
    pub store: ClassStore,
    /// Why nothing can be saved just now. All is kept in memory meanwhile.
    pub trouble: Option<Text>,
    marks: BTreeMap<(String, String), String>,
}

/// What the network's thread needs to know without asking.
#[derive(Clone)]
pub(super) struct Front {
    pub version: u64,
    pub code: String,
    pub material: Arc<Material>,
}

/// Gives what to do once it is known whether all is saved.
type Job = Box<dyn FnOnce(&mut Room) -> Box<dyn FnOnce(bool)> + Send>;

#[derive(Clone)]
pub(super) struct RoomHandle {
    jobs: Sender<Job>,
    pub front: watch::Receiver<Front>,
}

/// The teacher's points, comments and decisions.
pub(crate) fn stored_marks(stored: &Stored) -> Result<Vec<MarkFact>, Text> {
    stored.of_kind(MARK).map(Fact::read).collect()
}

impl Room {
    /// An earlier class keeps its code, its secret and its port.
    pub fn open(folder: &Path, material: Arc<Material>) -> Result<Self, Text> {
        let mut about = About::new(&material)?;
        let store = ClassStore::open(folder)?;
        if let Some(earlier) = Earlier::read(folder)? {
            earlier.admit(&about)?;
            (about.code, about.secret, about.port) = (earlier.about.code, earlier.about.secret, earlier.about.port);
        }
        let stored = ClassStore::read(folder)?;
        let class = Class::open(material.answers.clone(), material.roster.clone(), &stored, now())?;
        let marks = stored_marks(&stored)?.into_iter().map(|MarkFact(kind, subject, value)| ((kind, subject), value));
        Ok(Self { class, about, material, store, trouble: None, marks: marks.collect() })
    }

    /// Stores what the class is served from, and how it is reached.
    pub fn settle(&mut self, secret: &str, port: u16) {
        (self.about.secret, self.about.port) = (secret.to_owned(), port);
        self.class.keep(self.about.fact());
        self.class.keep(self.material.recipe.fact());
        self.save();
    }

    /// Opens another class in this one's place, or this one with another lesson or list. If it can't, nothing changes.
    pub fn switch(&mut self, folder: &Path, material: Arc<Material>) -> Result<(), Text> {
        self.save();
        if let Some(trouble) = &self.trouble {
            return Err(trouble.clone());
        }
        let (secret, port) = (self.about.secret.clone(), self.about.port);
        if true_name(folder) == true_name(&self.store.folder) {
            let mut about = About::new(&material)?;
            Earlier::read(folder)?.map_or(Ok(()), |earlier| earlier.admit(&about))?;
            let stored = ClassStore::read(folder)?;
            self.class = Class::open(material.answers.clone(), material.roster.clone(), &stored, now())?;
            about.code = self.about.code.clone();
            (self.about, self.material) = (about, material);
        } else {
            *self = Self::open(folder, material)?;
        }
        self.settle(&secret, port);
        Ok(())
    }

    pub fn marks(&self) -> Vec<MarkFact> {
        let fact = |((kind, subject), value): (&(String, String), &String)| {
            MarkFact(kind.clone(), subject.clone(), value.clone())
        };
        self.marks.iter().map(fact).collect()
    }

    pub fn keep_mark(&mut self, fact: MarkFact) {
        self.class.keep(Fact::json(MARK, &format!("{} {}", fact.0, fact.1), &fact));
        self.marks.insert((fact.0, fact.1), fact.2);
    }

    pub fn run(self) -> RoomHandle {
        let ((jobs, waiting), (publish, front)) = (channel(), watch::channel(self.front()));
        std::thread::spawn(move || self.serve(&waiting, &publish));
        RoomHandle { jobs, front }
    }

    fn front(&self) -> Front {
        Front { version: self.class.version, code: self.about.code.clone(), material: self.material.clone() }
    }

    fn serve(mut self, jobs: &Receiver<Job>, publish: &watch::Sender<Front>) {
        let (mut ticked, mut published) = (Instant::now(), self.class.version);
        loop {
            let first = match jobs.recv_timeout(TICK.saturating_sub(ticked.elapsed())) {
                Err(RecvTimeoutError::Disconnected) => return,
                received => received.ok(),
            };
            let (began, mut replies) = (Instant::now(), Vec::new());
            self.class.now = now();
            for job in first.into_iter().chain(jobs.try_iter()) {
                replies.push(job(&mut self));
                if began.elapsed() > LONGEST_BATCH {
                    break;
                }
            }
            let is_tick = ticked.elapsed() >= TICK;
            if is_tick {
                ticked = Instant::now();
                self.class.tick();
            }
            // What a full disk has refused only grows, so it isn't tried at every call.
            if is_tick || self.trouble.is_none() {
                self.save();
            }
            if std::mem::replace(&mut published, self.class.version) != self.class.version {
                publish.send_replace(self.front());
            }
            replies.into_iter().for_each(|reply| reply(self.trouble.is_none()));
        }
    }

    fn save(&mut self) {
        let trouble = self.class.save(|seats, rest| self.store.save(seats.iter().chain(rest))).err();
        if std::mem::replace(&mut self.trouble, trouble) != self.trouble {
            self.class.rearrange();
        }
    }
}

impl RoomHandle {
    /// What `job` gives, and whether all is then on the disk. It fails only if the room's thread has.
    pub fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Room) -> T + Send + 'static,
    ) -> oneshot::Receiver<(T, bool)> {
        let (reply, answer) = oneshot::channel();
        _ = self.jobs.send(Box::new(move |room| {
            let done = job(room);
            Box::new(move |is_saved| _ = reply.send((done, is_saved)))
        }));
        answer
    }
}
