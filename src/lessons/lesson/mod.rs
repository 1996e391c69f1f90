//! From files to checked lessons, or to diagnostics.

mod builtin;
mod check;
mod decode;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod disk;
mod family;
mod folder;
mod from_markdown;
mod from_yaml;
#[cfg(any(test, fuzzing))]
pub(crate) mod invariants;
mod keys;
mod links;
mod listing;
mod marking;
mod misplaced;
mod near_misses;
mod outline;
mod pictures;
#[cfg(test)]
mod properties;
mod question;
mod schema;
mod select;
pub(crate) mod starter;
mod step;
mod task;
mod template;
mod variant;

use std::sync::Arc;

pub(crate) use builtin::builtin;
pub(crate) use check::{check, unsolved};
pub(crate) use family::{Ask, Family};
pub(crate) use folder::{Bundle, Keys, default_id, is_manifest};
pub(crate) use marking::{Points, Scale, Share};
pub(crate) use pictures::Pictures;
pub(crate) use question::{Form, Question};
pub(crate) use schema::schema;
pub(crate) use template::Template;
pub(crate) use variant::{KEYLESS, Origin, Who};

use crate::base::diagnostic::{Diagnostic, Source, Span};
use crate::base::text::{Lang, Text, t};
use crate::lessons::search::{Found, SearchKey, Searchable, own_fault};
use crate::puzzles::any_puzzle::{AnyPuzzle, Fault, Side};
use crate::puzzles::puzzle::Cost;
use crate::puzzles::solver::{Budget, Stop};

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
    known_digests: variant::KnownDigests,
    origin: Origin,
    id_span: Span,
}

#[derive(Default)]
pub(crate) struct Step {
    pub id: String,
    /// `LESSON/STEP`.
    pub path: String,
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
    /// It is a family that some question is about.
    is_asked_about: bool,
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
    Winner(Side),
}

#[derive(Default)]
pub(crate) enum Task {
    #[default]
    Page,
    /// One puzzle or one question, or with `variants` a choice of them.
    Set {
        puzzles: Vec<Variant>,
        questions: Vec<Question>,
    },
    Family(Family),
}

/// One puzzle, as a step sets it.
#[derive(Clone)]
pub(crate) struct Variant {
    pub puzzle: Arc<dyn AnyPuzzle>,
    pub fingerprint: String,
    pub role: Role,
    /// In place of the step's.
    pub text: Option<Template>,
    span: Span,
}

/// Which of its step's puzzles it is.
#[derive(Clone)]
pub(crate) enum Role {
    Only,
    /// One of the step's `variants`, from 1.
    Numbered(usize),
    /// The one that a family has where `name` is `value`.
    Member {
        name: Arc<str>,
        value: i64,
    },
}

impl Variant {
    pub fn number(&self) -> Option<usize> {
        if let Role::Numbered(number) = self.role { Some(number) } else { None }
    }

    pub fn value(&self) -> Option<i64> {
        if let Role::Member { value, .. } = self.role { Some(value) } else { None }
    }
}

impl Searchable for Variant {
    fn search_key(&self) -> SearchKey {
        SearchKey::new(&self.fingerprint, &*self.puzzle)
    }

    fn search(&self, budget: &Budget) -> Result<Found, Stop<Fault>> {
        Ok(Found { solution: self.puzzle.solve(budget)?, rows: Vec::new() })
    }

    fn explain(&self, stop: Stop<Fault>, limit: u64) -> (Text, Span) {
        let (message, span) = match stop {
            Stop::Fault(fault) => own_fault(self, fault, limit),
            Stop::TooManyMoves => (t!("too-many-moves", limit = Budget::new(limit).shared().moves), None),
            Stop::TooManyPositions | Stop::Cancelled => (t!("too-many-positions", limit = limit), None),
        };
        let message = match &self.role {
            Role::Member { name, value } => with_value(name, *value, message),
            Role::Only | Role::Numbered(_) => message,
        };
        (message, span.unwrap_or(self.span.clone()))
    }

    fn to_shared(&self) -> Arc<dyn Searchable> {
        Arc::new(self.clone())
    }
}

/// A problem that only some of a family's values have.
fn with_value(name: &str, value: i64, why: Text) -> Text {
    t!("broken-value", name = name, value = value, why = Text::InFull(Box::new(why)))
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
            known_digests: Default::default(),
            origin: Origin::Author,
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
    /// The puzzles that are marked, and so none of a family's.
    pub fn variants(&self) -> &[Variant] {
        if let Task::Set { puzzles, .. } = &self.task { puzzles } else { &[] }
    }

    /// Its one question, or those among its variants.
    pub fn questions(&self) -> &[Question] {
        if let Task::Set { questions, .. } = &self.task { questions } else { &[] }
    }

    /// The first of its questions. A student's own is [`Self::question_for`].
    pub fn question(&self) -> Option<&Question> {
        self.questions().first()
    }

    pub fn family(&self) -> Option<&Family> {
        if let Task::Family(family) = &self.task { Some(family) } else { None }
    }

    /// Whether it has a result: a puzzle or a question.
    pub fn is_task(&self) -> bool {
        matches!(self.task, Task::Set { .. })
    }

    pub fn is_page(&self) -> bool {
        matches!(self.task, Task::Page)
    }

    /// What must be solved before anyone's work can be marked: its puzzles, or a family that a question is about.
    pub fn searches(&self) -> Vec<&dyn Searchable> {
        let whole = self.family().filter(|_| self.is_asked_about).map(|family| family.whole() as _);
        self.variants().iter().map(|variant| variant as _).chain(whole).collect()
    }

    pub fn at_most(&self) -> Option<Cost> {
        self.at_most.as_ref().map(|&(limit, _)| limit)
    }

    /// The rules of one of its puzzles, with the step's own limit.
    pub fn rules_of(&self, puzzle: &dyn AnyPuzzle) -> Vec<Text> {
        let limit = self.at_most().map(|limit| t!("rule-at-most", limit = puzzle.unit().amount(limit)));
        limit.into_iter().chain(puzzle.rules()).collect()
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
        templates.extend(self.variants().iter().filter_map(|variant| variant.text.as_ref()));
        templates.extend(self.questions().iter().flat_map(Question::templates));
        templates
    }

    /// Those of its texts that are shown as blocks of Markdown.
    fn prose_mut(&mut self) -> Vec<&mut Template> {
        self.texts_mut(Question::prose_mut)
    }

    fn templates_mut(&mut self) -> Vec<&mut Template> {
        self.texts_mut(Question::templates_mut)
    }

    fn texts_mut(&mut self, of_question: fn(&mut Question) -> Vec<&mut Template>) -> Vec<&mut Template> {
        let mut templates: Vec<&mut Template> = std::iter::once(&mut self.text).chain(&mut self.hints).collect();
        if let Task::Set { puzzles, questions } = &mut self.task {
            templates.extend(puzzles.iter_mut().filter_map(|variant| variant.text.as_mut()));
            templates.extend(questions.iter_mut().flat_map(of_question));
        }
        templates
    }
}
