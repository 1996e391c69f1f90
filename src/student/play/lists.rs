//! The menu, and the cards that a lesson and the course end on.

use super::{Entry, ListView, Note, Tone};
use crate::base::text::{Text, t};
use crate::lessons::lesson::At;
use crate::student::progress::{Grade, Record, Session};

/// The unfinished entries that a card names.
const NAMED: usize = 3;

pub(super) struct List {
    pub kind: Listing,
    /// On a card it is on nothing at first, so that Enter goes on.
    pub pointer: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listing {
    Menu,
    LessonCard(usize),
    CourseCard,
}

impl List {
    pub fn card(kind: Listing) -> Self {
        Self { kind, pointer: None }
    }

    /// Whether nothing comes after it.
    pub fn ends_course(&self, record: &Record) -> bool {
        self.kind == Listing::CourseCard || (self.kind != Listing::Menu && record.assignment.course.lessons.len() == 1)
    }

    /// The step that each entry opens.
    pub fn targets(&self, session: &Session) -> Vec<At> {
        match self.kind {
            Listing::LessonCard(lesson) => session.record.tasks_of(lesson).collect(),
            _ => (0..session.assignment().course.lessons.len()).map(|lesson| session.entry_of(lesson)).collect(),
        }
    }

    pub fn jump(&mut self, by: isize, entries: usize) {
        let Some(last) = entries.checked_sub(1) else { return };
        self.pointer = Some(match self.pointer {
            Some(pointer) => pointer.saturating_add_signed(by).min(last),
            None if by < 0 => last,
            None => 0,
        });
    }

    /// A card has `about_finish` among its news.
    pub fn view(&self, record: &Record, about_finish: Vec<Note>) -> ListView {
        let course = &record.assignment.course;
        let task = |at: At| {
            let (title, grade, is_left) = (record.title(at), record.shown(at), record.is_left(at));
            let summary = match (grade.is_done(), is_left) {
                _ if record.draft(at).is_some() => t!("card-unfinished"),
                (false, false) => t!("card-closed"),
                (false, true) if record.is_locked(at.lesson) => t!("card-unanswered"),
                _ => grade.for_student(),
            };
            let is_left = is_left && !record.is_locked(at.lesson);
            Entry {
                section: None,
                title,
                grades: vec![grade],
                summary: with_points(summary, record.shown_points(at)),
                is_left,
            }
        };
        let lesson = |index: usize| Entry {
            section: course.lessons[index].section.clone(),
            title: (&course.lessons[index].title).into(),
            grades: record.shown_in(index),
            summary: with_points(record.tally(index), record.shown_total(index)),
            is_left: !record.is_locked(index) && course.steps_of(index).any(|at| record.is_left(at)),
        };
        let lessons = || (0..course.lessons.len()).map(lesson).collect();
        let (title, entries): (Text, Vec<Entry>) = match self.kind {
            Listing::Menu => ((&course.title).into(), lessons()),
            Listing::CourseCard => (t!("card-course", title = &course.title), lessons()),
            Listing::LessonCard(index) => {
                (t!("card-lesson", title = &course.lessons[index].title), record.tasks_of(index).map(task).collect())
            }
        };
        let is_card = self.kind != Listing::Menu;
        let mut notes = if is_card { news(&entries) } else { Vec::new() };
        if matches!(self.kind, Listing::LessonCard(index) if course.lessons[index].is_test()) {
            notes.retain(|note| !matches!(note, Note::Said(Tone::Win, _)));
        }
        let has_last_word = is_card && !about_finish.is_empty();
        if is_card {
            notes.extend(about_finish);
        }
        let standing = match self.kind {
            Listing::Menu => Vec::new(),
            Listing::LessonCard(index) => record.shown_standing(index..index + 1, course.marks_of(index)),
            Listing::CourseCard => record.shown_standing(0..course.lessons.len(), course.marks()),
        };
        if !standing.is_empty() {
            notes.push(Note::plain(Text::join(standing, " ")));
        }
        if self.ends_course(record) && !has_last_word {
            notes.push(Note::plain(t!("end-of-course")));
        }
        ListView { is_card, title, notes, entries, pointer: self.pointer }
    }
}

fn with_points(summary: Text, points: Option<Text>) -> Text {
    Text::join(std::iter::once(summary).chain(points), "; ")
}

fn news(entries: &[Entry]) -> Vec<Note> {
    let grades = || entries.iter().flat_map(|entry| &entry.grades);
    let (tasks, done) = (grades().count(), grades().filter(|grade| grade.is_done()).count());
    let stars = grades().filter(|&&grade| grade == Grade::Optimal).count();
    let mut notes = Vec::new();
    if tasks > done {
        notes.push(Note::plain(t!("card-some", done = done, tasks = tasks)));
    } else if tasks > 0 {
        notes.push(Note::Said(Tone::Win, t!("card-all")));
    }
    if stars > 0 {
        notes.push(Note::Said(Tone::Star, t!("card-stars", stars = stars)));
    }
    let open: Vec<&Entry> = entries.iter().filter(|entry| entry.is_left).collect();
    if !open.is_empty() {
        let more = (open.len() > NAMED).then(|| t!("card-more", count = open.len() - NAMED));
        let named = open.iter().take(NAMED).map(|entry| entry.title.clone()).chain(more);
        notes.push(Note::plain(t!("card-open", titles = Text::join(named, "; "))));
    }
    notes
}
