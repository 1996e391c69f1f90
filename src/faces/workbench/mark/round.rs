//! Which round of marking a lesson belongs to. A wrong guess would bring last week's due date and column, so in doubt
//! a lesson gets a fresh one.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::faces::workbench::chosen::Chosen;
use crate::faces::workbench::protocol::{Fact, FoundRound};
use crate::lessons::lesson::{At, Course, Who};
use crate::puzzles::any_puzzle::digest;

const KIND: &str = "lesson";

/// The browser stores it, as JSON.
#[derive(Serialize, Deserialize)]
struct Identity {
    /// None for a lesson that has only its file's name.
    id: Option<String>,
    title: String,
    file: String,
    /// A digest of each puzzle and question.
    tasks: BTreeSet<String>,
}

/// Of its words and its rules or key.
pub(super) fn task_digest(course: &Course, at: At, variant: usize) -> String {
    let who = Who::Variant(variant);
    let text = course.step(at).text_for(&who).fill(|number| number.figure.name().to_owned());
    digest(&format!("{text}\n{}", course.lessons[at.lesson].fingerprint(at.step, &who)))
}

impl Identity {
    /// A course is known by all its lessons together, since one more changes what its points are out of.
    fn of(course: &Course, is_folder: bool) -> Self {
        let lessons = &course.lessons;
        let is_course = lessons.len() > 1 || (is_folder && course.left_out.is_none());
        let has_id = is_course || lessons.iter().any(|lesson| lesson.has_own_id());
        Self {
            id: has_id.then(|| lessons.iter().map(|lesson| lesson.id.as_str()).collect::<Vec<_>>().join("\n")),
            title: lessons.iter().map(|lesson| lesson.title.as_str()).collect::<Vec<_>>().join("\n"),
            file: lessons.iter().map(|lesson| lesson.source.name.as_str()).collect::<Vec<_>>().join("\n"),
            tasks: course
                .steps()
                .filter(|&at| course.step(at).is_task())
                .map(|at| task_digest(course, at, 1))
                .collect(),
        }
    }

    fn round(&self) -> String {
        digest(&format!("{:?}", (&self.id, &self.title, &self.file)))
    }

    /// Whether it is the same lesson, with one of its names changed.
    fn was(&self, earlier: &Self) -> bool {
        let shared = self.tasks.intersection(&earlier.tasks).count();
        let is_mostly_same = 2 * shared > self.tasks.len().max(earlier.tasks.len());
        match (&self.id, &earlier.id) {
            (Some(own), Some(its)) if own != its => false,
            _ if self.file == earlier.file => is_mostly_same,
            (Some(_), Some(_)) => self.title == earlier.title && is_mostly_same,
            (None, None) => self.title == earlier.title && is_mostly_same && self.tasks == earlier.tasks,
            _ => false,
        }
    }
}

/// A round keeps the names that it began with, so that a new title and then a new file name make another lesson.
pub(in crate::faces::workbench) fn find_round(chosen: &Chosen<'_>, known: &[Fact]) -> FoundRound {
    let loaded = chosen.load();
    if loaded.has_errors() {
        return FoundRound::default();
    }
    let identity = Identity::of(&loaded.course, chosen.open.lesson.is_none());
    let (id, known) = (identity.round(), known.iter().filter(|fact| fact.0 == KIND));
    let is_earlier = |fact: &&Fact| serde_json::from_str(&fact.2).is_ok_and(|earlier| identity.was(&earlier));
    match known.clone().find(is_earlier) {
        Some(Fact(_, earlier, stored)) if known.clone().all(|fact| fact.1 != id) => {
            FoundRound { id: earlier.clone(), identity: stored.clone() }
        }
        _ => FoundRound { id, identity: serde_json::to_string(&identity).expect("it is plain data") },
    }
}
