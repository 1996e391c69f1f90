//! Students' saved work, for a sitting that must go on whatever the disk does.

#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use super::database::{Database, Saved};
use super::home::{Obstacle, ProgressFolder};
use crate::base::text::{Text, t};
use crate::student::play::Known;
use crate::student::progress::{Event, EventId, Student, merge};
use std::path::PathBuf;

/// Long enough for a whole class to take turns at the lock.
const PATIENCE: Duration = Duration::from_secs(30);
/// Too short for anyone to notice.
const MOMENT: Duration = Duration::from_millis(20);
/// For a student who has asked to hand in, and is watching.
const SHORT_WAIT: Duration = Duration::from_secs(2);

type Names = fn(&Database) -> super::database::Result<Vec<String>>;

pub(crate) struct ProgressStore {
    home: ProgressFolder,
    /// How long the questions before a first frame wait for the lock.
    opening_wait: Duration,
    /// Of each student who has worked in this run.
    sittings: Vec<Sitting>,
    late: Vec<Event>,
    failing: bool,
    told_of_lost_rows: bool,
    told_of_lost_file: bool,
}

struct Sitting {
    student: Student,
    /// The work from before, once it has been read. It mends a database that is damaged later.
    earlier: Option<Vec<Event>>,
    events: Vec<Event>,
    /// How many of `events` have been saved; none before the student's arrival has been.
    saved: Option<usize>,
    /// [`ProgressFolder::damages`] at the last reading or saving.
    damages: u32,
}

impl ProgressStore {
    /// `FEWEST_HOME`, or the platform's data folder. Nothing is created until there is work to save.
    pub fn locate() -> Self {
        Self::within(ProgressFolder::locate())
    }

    /// In a folder of its own, apart from the rest of this computer's progress.
    pub fn in_folder(folder: PathBuf) -> Self {
        Self::within(ProgressFolder::at(Some(folder)))
    }

    fn within(home: ProgressFolder) -> Self {
        let (sittings, late) = (Vec::new(), Vec::new());
        let (failing, told_of_lost_rows, told_of_lost_file) = Default::default();
        Self { home, opening_wait: MOMENT, sittings, late, failing, told_of_lost_rows, told_of_lost_file }
    }

    /// For a command or a script, which would rather wait than take the wrong student or no work.
    pub fn patient(self) -> Self {
        Self { opening_wait: PATIENCE, ..self }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.home.folder()
    }

    pub fn is_database(path: &Path) -> bool {
        ProgressFolder::locate().holds(path)
    }

    /// What the student should be told, once each.
    pub fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.home.notices)
    }

    /// Everyone who has been at this computer, the last first, and then those who have worked at the folder's others.
    /// A locked database gives nobody, and only one from a newer release is an error.
    pub fn students(&mut self) -> Result<Vec<Known>, Text> {
        let (here, mut workers) = (self.names(Database::students)?, self.names(Database::students_with_work)?);
        workers.extend(self.names_elsewhere(Database::students_with_work)?);
        let (with_work, mut seen) = (HashSet::<_>::from_iter(workers.iter().map(|it| it.key.clone())), HashSet::new());
        let everyone = here.into_iter().chain(workers).filter(|student| seen.insert(student.key.clone()));
        Ok(everyone.map(|student| Known { has_work: with_work.contains(&student.key), student }).collect())
    }

    /// As the first of [`Self::students`], but never one whose work was only imported.
    pub fn last_student(&mut self) -> Result<Option<Student>, Text> {
        let here = self.names(Database::last_student)?.pop();
        // A computer that has been renamed finds its own work among the others'.
        let elsewhere = self.names_elsewhere(Database::last_student)?;
        Ok(here.or_else(|| <[Student; 1]>::try_from(elsewhere).ok().map(|[only]| only)))
    }

    fn names(&mut self, query: Names) -> Result<Vec<Student>, Text> {
        match self.home.read(self.opening_wait, query) {
            Ok(names) => Ok(names.iter().filter_map(|name| Student::new(name).ok()).collect()),
            Err(Obstacle::Newer(refusal)) => Err(refusal),
            Err(_) => Ok(Vec::new()),
        }
    }

    fn names_elsewhere(&self, query: Names) -> Result<Vec<Student>, Text> {
        let names = self.home.read_others(query)?.into_iter().flatten().flatten();
        Ok(names.filter_map(|name| Student::new(&name).ok()).collect())
    }

    /// Forgets a name that has no work.
    pub fn remove_name(&mut self, student: &Student) -> Result<(), Text> {
        Ok(self.home.write(SHORT_WAIT, |database| database.remove_name(student))?)
    }

    /// The student as first spelt here, and all their events in the order of replay.
    pub fn load(&mut self, student: &Student) -> Result<(Student, Vec<Event>), Text> {
        Ok(self.read(student, PATIENCE)?)
    }

    /// As [`Self::load`], for a student who must be able to play at once. What can't be read now
    /// comes through [`Self::take_late`].
    pub fn begin(&mut self, student: &Student) -> (Student, Vec<Event>) {
        let read = self.read(student, self.opening_wait);
        let index = self.sitting_of(student);
        let sitting = &mut self.sittings[index];
        sitting.earlier = read.as_ref().ok().map(|(_, events)| events.clone());
        let in_memory = sitting.events.clone();
        self.late.clear();
        match read {
            Ok((student, events)) => return (student, merge([events, in_memory].concat())),
            Err(Obstacle::Locked(_)) => self.home.notices.push(t!("progress-opening")),
            Err(obstacle) => self.fail(obstacle.into()),
        }
        (student.clone(), in_memory)
    }

    /// The work that [`Self::begin`] couldn't read, once a later save has got through.
    pub fn take_late(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.late)
    }

    /// Saves a sitting's next events, waiting for the lock. Any that can't be saved now are tried
    /// again with the next, and a call with none saves those that are left.
    pub fn save(&mut self, student: &Student, events: Vec<Event>) {
        if let Err(obstacle) = self.save_within(student, events, PATIENCE) {
            self.fail(obstacle.into());
        }
    }

    /// As [`Self::save`], but gives up at a lock. The sitting must end with a call of `save`.
    pub fn save_if_free(&mut self, student: &Student, events: Vec<Event>) {
        match self.save_within(student, events, self.opening_wait) {
            Ok(()) | Err(Obstacle::Locked(_)) => {}
            Err(obstacle) => self.fail(obstacle.into()),
        }
    }

    /// Adds the events that aren't here yet, and says how many those were.
    pub fn import(&mut self, student: &Student, events: &[Event]) -> Result<usize, Text> {
        let saved = self.gather(student, PATIENCE)?;
        let known: HashSet<EventId> = saved.events.iter().map(|event| event.id).collect();
        let new: Vec<Event> = events.iter().filter(|event| !known.contains(&event.id)).cloned().collect();
        let is_forgotten = |id: EventId| saved.resets.get(&id).filter(|&turn| turn % 2 == 1);
        let back = Vec::from_iter(new.iter().filter_map(|event| Some((event.id, is_forgotten(event.id)? + 1))));
        self.home.write(PATIENCE, |database| {
            database.add(student, false, &new)?;
            database.note_resets(student, &back)
        })?;
        Ok(new.len())
    }

    pub fn forget(&mut self, student: &Student, events: &[EventId]) -> Result<(), Text> {
        if events.is_empty() {
            return Ok(());
        }
        self.home.write(PATIENCE, |database| database.remove(student, events))?;
        let (left, wanted) = (self.gather(student, PATIENCE)?, HashSet::<_>::from_iter(events));
        let elsewhere = left.events.iter().map(|event| event.id).filter(|id| wanted.contains(id));
        let turns = Vec::from_iter(elsewhere.map(|id| (id, left.resets.get(&id).unwrap_or(&0) + 1)));
        Ok(self.home.write(PATIENCE, |database| database.note_resets(student, &turns))?)
    }

    /// All that is saved, unless it can't be read just now.
    pub fn saved_work(&mut self, student: &Student) -> Option<Vec<Event>> {
        self.read(student, SHORT_WAIT).ok().map(|(_, events)| events)
    }

    fn read(&mut self, student: &Student, wait: Duration) -> Result<(Student, Vec<Event>), Obstacle> {
        let Saved { name, events, unreadable, .. } = self.gather(student, wait)?;
        if unreadable > 0 && !std::mem::replace(&mut self.told_of_lost_rows, true) {
            self.home.notices.push(t!("progress-rows-lost", count = unreadable));
        }
        Ok((name.and_then(|name| Student::new(&name).ok()).unwrap_or_else(|| student.clone()), merge(events)))
    }

    /// What all the folder's databases have of a student's, less what has been reset.
    fn gather(&mut self, student: &Student, wait: Duration) -> Result<Saved, Obstacle> {
        let mut all = self.home.read(wait, |database| database.saved(student))?;
        for other in self.home.read_others(|database| database.saved(student))? {
            let Some(Saved { name, events, unreadable, resets }) = other else {
                if !std::mem::replace(&mut self.told_of_lost_file, true) {
                    self.home.notices.push(t!("progress-other-unreadable"));
                }
                continue;
            };
            all.name = all.name.or(name);
            all.events.extend(events);
            all.unreadable += unreadable;
            for (id, turn) in resets {
                all.resets.entry(id).and_modify(|known| *known = turn.max(*known)).or_insert(turn);
            }
        }
        all.events.retain(|event| all.resets.get(&event.id).is_none_or(|turn| turn % 2 == 0));
        Ok(all)
    }

    fn sitting_of(&mut self, student: &Student) -> usize {
        if let Some(index) = self.sittings.iter().position(|sitting| sitting.student.key == student.key) {
            return index;
        }
        let (student, damages) = (student.clone(), self.home.damages());
        self.sittings.push(Sitting { student, earlier: Some(Vec::new()), events: Vec::new(), saved: None, damages });
        self.sittings.len() - 1
    }

    fn save_within(&mut self, student: &Student, events: Vec<Event>, wait: Duration) -> Result<(), Obstacle> {
        let own = self.sitting_of(student);
        self.sittings[own].events.extend(events);
        for (index, sitting) in self.sittings.iter_mut().enumerate() {
            let is_due = index == own || !sitting.events.is_empty();
            if is_due && sitting.saved != Some(sitting.events.len()) {
                sitting.save(&mut self.home, index == own, wait)?;
            }
        }
        if self.sittings[own].earlier.is_none() {
            let (_, mut earlier) = self.read(student, wait)?;
            let sitting = &mut self.sittings[own];
            earlier.retain(|event| sitting.events.binary_search(event).is_err());
            self.late.clone_from(&earlier);
            sitting.earlier = Some(earlier);
        }
        if std::mem::take(&mut self.failing) {
            self.home.notices.push(t!("progress-saved-again"));
        }
        Ok(())
    }

    fn fail(&mut self, reason: Text) {
        if !std::mem::replace(&mut self.failing, true) {
            self.home.notices.push(reason.then(t!("progress-not-saved")));
        }
    }
}

impl Sitting {
    fn save(&mut self, home: &mut ProgressFolder, present: bool, wait: Duration) -> Result<(), Obstacle> {
        let saved = self.saved.unwrap_or(0);
        home.write(wait, |database| {
            // After a reset, later moves would make no sense without the earlier.
            let intact = self.events[..saved].last().map_or(Ok(true), |last| database.has(&self.student, last.id))?;
            database.add(&self.student, present, &self.events[if intact { saved } else { 0 }..])
        })?;
        // Whoever found the damage, the new database may lack what only this memory still has.
        let damages = home.damages();
        if damages != self.damages {
            let all = [self.earlier.as_deref().unwrap_or_default(), &self.events].concat();
            home.write(wait, |database| database.add(&self.student, present, &all))?;
        }
        (self.saved, self.damages) = (Some(self.events.len()), damages);
        Ok(())
    }
}
