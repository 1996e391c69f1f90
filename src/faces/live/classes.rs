//! The classes that this computer has served, and which of them a lesson and a class list belong to.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::material::Material;
use crate::base::order::Order;
use crate::base::text::{Lang, Text, fold, t};
use crate::faces::link::CODE_LENGTH;
use crate::student::play::Millis;
use crate::student::storage::{ClassStore, Fact};
use crate::teacher::grading::Zone;
use crate::teacher::live::SEAT;

const KIND: &str = "about";

/// It is stored as JSON, so no field is ever renamed.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct About {
    pub code: String,
    pub secret: String,
    pub port: u16,
    pub title: String,
    /// The name of the lesson's file or folder.
    stem: String,
    lessons: Vec<String>,
    /// The class list's file, or nothing.
    pub list: String,
    names: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct Earlier {
    pub folder: PathBuf,
    pub(super) about: About,
    used: Millis,
    pub students: usize,
}

/// The folder that has a folder for each class.
#[derive(Clone)]
pub(crate) struct Classes(pub Option<PathBuf>);

/// In hexadecimal.
pub(crate) fn new_secret() -> Result<String, Text> {
    Ok(format!("{:016x}{:016x}", chance()?, chance()?))
}

fn chance() -> Result<u64, Text> {
    getrandom::u64().map_err(|error| t!("live-no-chance", reason = error.to_string()))
}

impl About {
    /// With a new code and secret.
    pub fn new(material: &Material) -> Result<Self, Text> {
        let least = 10_u64.pow(CODE_LENGTH as u32 - 1);
        let (course, roster) = (&material.answers.course, material.roster.iter());
        Ok(Self {
            code: (least + chance()? % (9 * least)).to_string(),
            secret: new_secret()?,
            port: 0,
            title: course.title.clone(),
            stem: material.stem.clone(),
            lessons: course.lesson_ids().iter().map(|id| fold(id)).collect(),
            list: material.recipe.list.as_ref().map(|list| list.name.clone()).unwrap_or_default(),
            names: roster.flat_map(|roster| roster.list.labels()).map(fold).collect(),
        })
    }

    pub fn fact(&self) -> Fact {
        Fact::json(KIND, "", self)
    }

    fn shares_a_lesson(&self, other: &Self) -> bool {
        self.lessons.iter().any(|id| other.lessons.contains(id))
    }

    /// A copy of last week's file keeps its id, so that alone is not enough.
    fn has_course_of(&self, other: &Self) -> bool {
        (self.shares_a_lesson(other) && self.stem == other.stem)
            || (&self.lessons, &self.title) == (&other.lessons, &other.title)
    }

    /// A list may gain or lose a student, and two classes' files may both be called `class.csv`.
    fn has_students_of(&self, other: &Self) -> bool {
        let known: HashSet<&String> = self.names.iter().collect();
        let shared = other.names.iter().filter(|name| known.contains(name)).count();
        2 * shared > self.names.len().max(other.names.len()) || (self.names.is_empty() && other.names.is_empty())
    }
}

impl Earlier {
    pub(super) fn read(folder: &Path) -> Result<Option<Self>, Text> {
        if !ClassStore::is_in(folder) {
            return Ok(None);
        }
        let Some(about) = ClassStore::read_facts(folder, KIND)?.first().map(Fact::read).transpose()? else {
            return Ok(None);
        };
        let used = ClassStore::modified(folder).and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let (used, students) =
            (used.map_or(0, |it| it.as_millis() as Millis), ClassStore::read_facts(folder, SEAT)?.len());
        Ok(Some(Self { folder: folder.to_owned(), about, used, students }))
    }

    /// Refuses to mix another lesson's or another class's work with this one's.
    pub(super) fn admit(&self, new: &About) -> Result<(), Text> {
        let (folder, old) = (self.folder.display().to_string(), &self.about);
        match self.students {
            0 => Ok(()),
            _ if !old.shares_a_lesson(new) => Err(t!("live-other-lesson", folder = folder, title = &old.title)),
            _ if !old.names.is_empty() && !old.has_students_of(new) => {
                Err(t!("live-other-class", folder = folder, list = &old.list))
            }
            _ => Ok(()),
        }
    }

    pub fn describe(&self, zone: &Zone, lang: Lang) -> Text {
        let name = Text::join([&self.about.title, &self.about.list].into_iter().filter(|it| !it.is_empty()), ", ");
        t!("live-earlier", name = name, count = self.students, when = zone.say(self.used, lang))
    }
}

impl Classes {
    /// The latest first. One that can't be read is passed over, and is left as it is.
    pub fn all(&self) -> Vec<Earlier> {
        let folders = self.0.iter().flat_map(|home| home.read_dir()).flatten().flatten();
        let mut all: Vec<Earlier> = folders.filter_map(|entry| Earlier::read(&entry.path()).ok()?).collect();
        all.order_by_key(|earlier| std::cmp::Reverse(earlier.used));
        all
    }

    /// Those of this lesson that have the same students, or like it have no list.
    pub fn like(&self, material: &Material) -> Result<Vec<Earlier>, Text> {
        let (new, mut all) = (About::new(material)?, self.all());
        all.retain(|earlier| earlier.about.has_course_of(&new) && earlier.about.has_students_of(&new));
        Ok(all)
    }

    /// The class that the list shows this to be, or else a new one. A class that nobody joined is as good as new.
    pub fn folder_for(&self, material: &Material) -> Result<PathBuf, Text> {
        let is_it = |earlier: &Earlier| material.roster.is_some() || earlier.students == 0;
        if let Some(earlier) = self.like(material)?.into_iter().find(is_it) {
            return Ok(earlier.folder);
        }
        let home = self.0.as_ref().ok_or_else(|| t!("progress-no-folder"))?;
        let stem: String = material.stem.chars().filter(|it| it.is_alphanumeric() || *it == '-').take(40).collect();
        Ok(home.join(format!("{stem}-{:08x}", chance()? as u32)))
    }
}
