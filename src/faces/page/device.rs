//! What lasts as long as the page is open, whoever is playing.

use std::cell::OnceCell;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::class::LiveClass;
use super::markup::COVERS;
use super::protocol::Admission;
use super::protocol::{PageEffects, Start};
use super::scorm::Launch;
use super::searches::Searches;
use super::storage::Storage;
use crate::base::text::{Lang, Text, t};
use crate::faces::export::PageData;
use crate::faces::link::{Link, Ticket, edition};
use crate::lessons::lesson::{Bundle, Course, Origin, Who};
use crate::student::play::Millis;
use crate::student::progress::{Assignment, Student};

/// The course in one language. It is read when it is first wanted.
struct Edition {
    bundle: Bundle,
    course: OnceCell<Arc<Course>>,
    sample: OnceCell<Option<Arc<Course>>>,
}

impl From<Bundle> for Edition {
    fn from(bundle: Bundle) -> Self {
        Self { bundle, course: OnceCell::new(), sample: OnceCell::new() }
    }
}

pub(super) struct Device {
    editions: Vec<Edition>,
    next_sitting: u64,
    origin: Origin,
    /// The class list's names, in its order.
    pub class: Vec<Student>,
    /// For whoever hasn't chosen one.
    pub usual_lang: Lang,
    pub lang: Lang,
    pub now: Millis,
    pub is_narrow: bool,
    pub is_sandboxed: bool,
    pub saves: bool,
    pub commits: bool,
    pub launch: Option<Launch>,
    pub live: Option<LiveClass>,
    pub storage: Storage,
    pub searches: Searches,
    pub effects: PageEffects,
}

impl Device {
    pub fn new(start: Start) -> Option<Self> {
        let packed = STANDARD.decode(start.course.trim()).ok()?;
        let page_data = PageData::unpack(&packed)?;
        let ticket = start.class.map(|Admission { code, token }| Ticket { code, token, edition: edition(&packed) });
        let (mut storage, saves) = (Storage::default(), start.stored.is_some());
        storage.extend(start.stored.unwrap_or_default());
        let browsers = start.languages.iter().find_map(|tag| Lang::parse(tag));
        let lang = page_data.lang.or(browsers).unwrap_or_default();
        Some(Self {
            origin: page_data.origin,
            class: page_data.class.iter().filter_map(|name| Student::new(name).ok()).collect(),
            usual_lang: lang,
            lang,
            editions: page_data.editions.into_iter().map(Edition::from).collect(),
            next_sitting: u64::from_str_radix(&start.sitting, 16).ok()?,
            now: start.now,
            is_narrow: start.is_narrow,
            is_sandboxed: start.is_sandboxed,
            saves,
            commits: true,
            launch: start.platform,
            live: ticket.map(LiveClass::new),
            storage,
            searches: Searches::new(page_data.max_positions),
            effects: PageEffects::default(),
        })
    }

    pub fn new_sitting(&mut self) -> u64 {
        self.next_sitting = self.next_sitting.wrapping_add(1);
        self.next_sitting
    }

    /// Where there are several editions, each is named for its language.
    fn edition(&self) -> usize {
        self.editions.iter().position(|edition| edition.bundle.name == self.lang.code()).unwrap_or(0)
    }

    fn assignment_of(&self, edition: usize, who: &Who) -> Assignment {
        let Edition { bundle, course, .. } = &self.editions[edition];
        let course = course.get_or_init(|| Arc::new(bundle.load().course.with_origin(self.origin))).clone();
        Assignment::new(course, who.clone(), self.searches.solutions.clone())
    }

    pub fn assignment(&self, who: &Who) -> Assignment {
        self.assignment_of(self.edition(), who)
    }

    /// A platform gives the whole name, which the list may have only the start of.
    pub fn who(&self, student: &Student) -> Who {
        let fits = |listed: &Student| match self.launch {
            Some(_) => student.key.starts_with(listed.key.trim_end_matches('.')),
            None => listed.key == student.key,
        };
        let listed = self.class.iter().enumerate().filter(|(_, listed)| fits(listed));
        match listed.max_by_key(|(_, listed)| listed.key.len()) {
            Some((place, _)) => Who::in_class(&student.name, place),
            None => Who::Student(student.name.clone()),
        }
    }

    /// That of whoever is at the page, in a live class.
    pub fn link(&mut self) -> Option<&mut Link> {
        self.live.as_mut()?.link()
    }

    pub fn is_practice(&self) -> bool {
        self.launch.as_ref().is_some_and(Launch::is_practice)
    }

    pub fn any_assignment(&self) -> Assignment {
        self.assignment(&Who::Variant(1))
    }

    /// Enough of the course for the greeting, which then need not wait for the rest.
    pub fn sample(&self) -> Assignment {
        let Edition { bundle, sample, .. } = &self.editions[self.edition()];
        match sample.get_or_init(|| Some(Arc::new(bundle.load_sample(COVERS)?.course))) {
            Some(course) => Assignment::new(course.clone(), Who::Variant(1), self.searches.solutions.clone()),
            None => self.any_assignment(),
        }
    }

    /// In every language, this one first.
    pub fn assignments(&self, who: &Who) -> Vec<Assignment> {
        let others = (0..self.editions.len()).filter(|&edition| edition != self.edition());
        std::iter::once(self.edition()).chain(others).map(|edition| self.assignment_of(edition, who)).collect()
    }

    /// A platform keeps the work, so there the browser's storage is missed only if the platform fails too.
    pub fn warnings(&self) -> Vec<Text> {
        match (&self.launch, self.saves, self.commits) {
            _ if self.is_practice() => vec![t!("page-practice")],
            // The teacher's computer keeps the work, and play tells of any that hasn't got there.
            _ if self.live.is_some() => Vec::new(),
            (Some(_), true, false) => vec![t!("page-platform-fails")],
            (Some(_), false, false) | (None, false, _) => vec![t!("page-no-storage")],
            _ => Vec::new(),
        }
    }

    pub fn take_effects(&mut self) -> PageEffects {
        let calls = self.live.as_mut().and_then(LiveClass::take_calls);
        PageEffects { store: self.storage.take_unwritten(), calls, ..std::mem::take(&mut self.effects) }
    }
}
