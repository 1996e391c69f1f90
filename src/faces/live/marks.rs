//! The class's marks, by the workbench's own code.

use std::sync::Arc;

use super::material::Material;
use super::room::Room;
use crate::faces::files::now;
use crate::faces::workbench::mark::Marking;
use crate::faces::workbench::protocol::Fact;
use crate::teacher::grading::{OneThread, Round, Zone, grade};
use crate::teacher::live::ClassWork;

/// The work at one moment. It is graded away from the class's thread.
pub(super) struct Snapshot {
    material: Arc<Material>,
    work: ClassWork,
    facts: Vec<Fact>,
    worked: u64,
}

pub(super) struct Marks {
    pub marking: Marking,
    pub material: Arc<Material>,
    /// The class's, when it was graded.
    pub worked: u64,
    pub column: String,
}

impl Snapshot {
    pub fn of(room: &Room) -> Self {
        let (material, work) = (room.material.clone(), ClassWork::of(&room.class));
        Self { material, work, facts: room.marks(), worked: room.class.worked }
    }

    pub fn grade(self, zone: Zone) -> Marks {
        let Self { material, work, facts, worked } = self;
        let (answers, roster) = (&material.answers, material.roster.as_deref());
        let (class, matches) = (roster.map(|roster| roster.list.clone()), work.matches(roster));
        let round = Round { class, due: None, zone, now: now(), matches, same: Vec::new() };
        let files = work.into_files(&answers.course);
        let column = facts.iter().find(|fact| fact.0 == "column").map(|fact| fact.2.clone()).unwrap_or_default();
        let marking = Marking::recalled(&answers.course, &round, facts, |round| {
            grade(answers.course.clone(), answers.solutions.clone(), &files, round, &mut OneThread)
        });
        Marks { marking, material, worked, column }
    }
}
