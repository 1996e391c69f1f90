//! From files to checked lessons, or to diagnostics.

mod builtin;
mod check;
mod decode;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod disk;
mod folder;
mod from_markdown;
mod from_yaml;
mod links;
mod marking;
mod misplaced;
mod outline;
mod pictures;
#[cfg(test)]
mod properties;
mod question;
mod schema;
mod select;
mod solutions;
pub(crate) mod starter;
mod step;
mod template;
mod variant;

use std::sync::Arc;

pub(crate) use builtin::builtin;
pub(crate) use check::{check, unsolved};
pub(crate) use folder::{Bundle, default_id, is_manifest};
pub(crate) use marking::{Marks, Points, Share};
pub(crate) use pictures::Pictures;
pub(crate) use question::{Form, Question};
pub(crate) use schema::schema;
pub(crate) use solutions::Solutions;
pub(crate) use template::Template;
pub(crate) use variant::Who;

use crate::diagnostic::{Diagnostic, Source, Span};
use crate::game::Game;
use crate::puzzle::Cost;
use crate::text::{Lang, Text, t};

/// The newest lesson format that this release reads.
pub(crate) const FORMAT: i64 = 1;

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
    marking: marking::Marking,
}

pub(crate) struct Lesson {
    pub id: String,
    pub title: String,
    pub steps: Vec<Step>,
    pub source: Arc<Source>,
    pub pictures: Pictures,
    marking: marking::Marking,
    id_span: Span,
}

#[derive(Default)]
pub(crate) struct Step {
    pub id: String,
    pub title: Option<String>,
    pub text: Template,
    pub hints: Vec<Template>,
    pub task: Task,
    /// Whether the solver's hints, verdicts, review and solution are withheld.
    pub no_help: bool,
    /// After this many wrong answers the question closes.
    pub tries: Option<u32>,
    /// The board that a page or a question shows.
    pub show: Option<links::Shown>,
    /// The index of the puzzle step whose search the student grows on this page.
    pub waves: Option<usize>,
    links: links::Written,
    points: Option<Points>,
    /// Where `feedback: live` stands, if it does.
    live: Option<Span>,
    /// The most that a finish may cost.
    at_most: Option<(Cost, Span)>,
    expect: Option<(Expected, Span)>,
    /// Where the author gave the id, if they did.
    id_span: Option<Span>,
    span: Span,
    /// Its task had errors, so nothing that depends on it is reported.
    broken: bool,
}

/// What the author says of the best solution.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Expected {
    Impossible,
    Cost(Cost),
}

#[derive(Default)]
pub(crate) enum Task {
    #[default]
    Page,
    /// One puzzle, or with `variants` a choice of them.
    Puzzle(Vec<Variant>),
    Question(Question),
}

#[derive(Clone)]
pub(crate) struct Variant {
    pub game: Arc<dyn Game>,
    pub fingerprint: String,
    /// From 1, for one of a step's `variants`.
    pub number: Option<usize>,
    /// In place of the step's.
    pub text: Option<Template>,
    span: Span,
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
            pictures: Pictures::default(),
            marking: marking::Marking::default(),
            id_span: 0..0,
        };
        Self { lessons: vec![lesson], ..Self::default() }
    }

    pub fn step(&self, at: At) -> &Step {
        &self.lessons[at.lesson].steps[at.step]
    }

    /// Every step, in order.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = At> + '_ {
        (0..self.lessons.len()).flat_map(|lesson| self.steps_of(lesson))
    }

    pub fn steps_of(&self, lesson: usize) -> impl DoubleEndedIterator<Item = At> + use<> {
        (0..self.lessons[lesson].steps.len()).map(move |step| At { lesson, step })
    }

    /// The language that decides what `1,000` means. It is never the reader's, so that everyone gets the same mark.
    pub fn language_of(&self, lesson: usize) -> Lang {
        self.lang.unwrap_or_else(|| self.lessons[lesson].likely_language())
    }

    /// `LESSON/STEP`.
    pub fn path(&self, at: At) -> String {
        format!("{}/{}", self.lessons[at.lesson].id, self.step(at).id)
    }
}

impl Lesson {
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

impl Step {
    /// Empty unless the step is a puzzle.
    pub fn variants(&self) -> &[Variant] {
        if let Task::Puzzle(variants) = &self.task { variants } else { &[] }
    }

    pub fn question(&self) -> Option<&Question> {
        if let Task::Question(question) = &self.task { Some(question) } else { None }
    }

    /// Whether it has a result: a puzzle or a question.
    pub fn is_task(&self) -> bool {
        !matches!(self.task, Task::Page)
    }

    pub fn at_most(&self) -> Option<Cost> {
        self.at_most.as_ref().map(|&(limit, _)| limit)
    }

    /// The rules of one of its puzzles, with the step's own limit.
    pub fn rules_of(&self, game: &dyn Game) -> Vec<Text> {
        let limit = self.at_most().map(|limit| t!("rule-at-most", limit = game.unit().amount(limit)));
        limit.into_iter().chain(game.rules()).collect()
    }

    pub fn is_live(&self) -> bool {
        self.live.is_some()
    }

    /// Whether its id is the author's own, and not just its position.
    pub fn has_own_id(&self) -> bool {
        self.id_span.is_some()
    }

    /// Its title, or failing that its id.
    pub fn name(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.id)
    }

    /// All its texts.
    pub fn templates(&self) -> Vec<&Template> {
        let mut templates: Vec<&Template> = std::iter::once(&self.text).chain(&self.hints).collect();
        match &self.task {
            Task::Page => {}
            Task::Puzzle(variants) => templates.extend(variants.iter().filter_map(|variant| variant.text.as_ref())),
            Task::Question(question) => templates.extend(question.templates()),
        }
        templates
    }

    /// Those of its texts that are shown as blocks of Markdown.
    fn prose_mut(&mut self) -> Vec<&mut Template> {
        let mut templates: Vec<&mut Template> = std::iter::once(&mut self.text).chain(&mut self.hints).collect();
        match &mut self.task {
            Task::Page => {}
            Task::Puzzle(variants) => templates.extend(variants.iter_mut().filter_map(|variant| variant.text.as_mut())),
            Task::Question(question) => templates.extend(question.prose_mut()),
        }
        templates
    }

    fn templates_mut(&mut self) -> Vec<&mut Template> {
        let mut templates: Vec<&mut Template> = std::iter::once(&mut self.text).chain(&mut self.hints).collect();
        match &mut self.task {
            Task::Page => {}
            Task::Puzzle(variants) => templates.extend(variants.iter_mut().filter_map(|variant| variant.text.as_mut())),
            Task::Question(question) => templates.extend(question.templates_mut()),
        }
        templates
    }
}
