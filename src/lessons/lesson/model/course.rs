//! A course and its lessons.

use std::sync::Arc;

use super::{KnownDigests, Marking, Notes, Origin, Pictures, Step};
use crate::base::diagnostic::{Diagnostic, Source, Span};
use crate::base::order::Order;
use crate::base::text::Lang;

/// All that could be read. With any error among `problems`, the course is only fit for `check`.
pub(crate) struct Loaded {
    pub course: Course,
    pub problems: Vec<Diagnostic>,
}

#[derive(Default)]
pub(crate) struct Course {
    pub title: String,
    pub lang: Option<Lang>,
    pub lessons: Vec<Lesson>,
    /// If it is only a part of its folder: the ids of the lessons that are left out.
    pub left_out: Option<Vec<String>>,
    pub(in crate::lessons) marking: Marking,
}

pub(crate) struct Lesson {
    pub id: String,
    pub title: String,
    /// The hidden ones come last.
    pub steps: Vec<Step>,
    /// The heading that stands before it in the menu.
    pub section: Option<String>,
    pub source: Arc<Source>,
    pub pictures: Pictures,
    pub notes: Notes,
    pub(in crate::lessons) marking: Marking,
    pub(in crate::lessons) known_digests: KnownDigests,
    pub(in crate::lessons) origin: Origin,
    pub(in crate::lessons) id_span: Span,
}

/// A step's place in its course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct At {
    pub lesson: usize,
    pub step: usize,
}

impl Loaded {
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Diagnostic::is_error)
    }
}

impl Course {
    /// One empty page, to stand in while a previewed file can't be read.
    pub fn blank(title: &str) -> Self {
        let (id, title) = (title.to_owned(), title.to_owned());
        let lesson = Lesson {
            source: Source::new(&id, String::new()),
            id,
            title,
            steps: vec![Step::default()],
            section: None,
            pictures: Pictures::default(),
            notes: Notes::new(),
            marking: Marking::default(),
            known_digests: Default::default(),
            origin: Origin::Author,
            id_span: 0..0,
        };
        Self { lessons: vec![lesson], ..Self::default() }
    }

    pub fn step(&self, at: At) -> &Step {
        &self.lessons[at.lesson].steps[at.step]
    }

    pub fn lesson_ids(&self) -> Vec<String> {
        self.lessons.iter().map(|lesson| lesson.id.clone()).collect()
    }

    /// Every step that students see, in order.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = At> + '_ {
        (0..self.lessons.len()).flat_map(|lesson| self.steps_of(lesson))
    }

    pub fn steps_of(&self, lesson: usize) -> impl DoubleEndedIterator<Item = At> + use<> {
        (0..self.lessons[lesson].shown().len()).map(move |step| At { lesson, step })
    }

    /// With the hidden steps, in the order of the files.
    pub fn all_steps(&self) -> impl Iterator<Item = At> + '_ {
        (0..self.lessons.len()).flat_map(|lesson| self.all_steps_of(lesson))
    }

    pub fn all_steps_of(&self, lesson: usize) -> Vec<At> {
        let mut steps = Vec::from_iter((0..self.lessons[lesson].steps.len()).map(|step| At { lesson, step }));
        steps.order_by_key(|&at| self.step(at).place);
        steps
    }

    /// The step itself, or for a hidden one the next that students see.
    pub fn nearest_shown(&self, at: At) -> At {
        let next = self.steps_of(at.lesson).find(|&shown| self.step(shown).place >= self.step(at).place);
        next.or_else(|| self.steps_of(at.lesson).next_back()).unwrap_or(at)
    }

    /// The language that decides what `1,000` means. It is never the reader's, so that everyone gets the same mark.
    pub fn language_of(&self, lesson: usize) -> Lang {
        self.lang.unwrap_or_else(|| self.lessons[lesson].likely_language())
    }

    /// `LESSON/STEP`.
    pub fn path(&self, at: At) -> String {
        format!("{}/{}", self.lessons[at.lesson].id, self.step(at).id)
    }

    pub fn with_origin(mut self, origin: Origin) -> Self {
        for lesson in &mut self.lessons {
            lesson.origin = origin;
        }
        self
    }
}

impl Lesson {
    /// The steps that students see.
    pub fn shown(&self) -> &[Step] {
        &self.steps[..self.steps.partition_point(|step| !step.is_hidden)]
    }
    /// Russian if that is what its title or its first text is mostly written in.
    fn likely_language(&self) -> Lang {
        let first = self.steps.iter().map(|step| &step.text).find(|text| !text.is_empty());
        let text = first.map_or(String::new(), |text| text.fill(|_| String::new()));
        let is_russian = |text: &str| {
            let letters = || text.chars().take(1_000).filter(|letter| letter.is_alphabetic());
            2 * letters().filter(|letter| ('Ё'..='ё').contains(letter)).count() > letters().count()
        };
        if is_russian(&self.title) || is_russian(&text) { Lang::Ru } else { Lang::En }
    }
}
