//! A step: a page to read, a puzzle, a question, a choice of those, or a family.

use super::deal::Dealer;
use super::{Family, Points, Question, Shown, Template, Variant};
use crate::base::diagnostic::Span;
use crate::base::text::{Text, t};
use crate::lessons::search::Searchable;
use crate::puzzles::any_puzzle::{AnyPuzzle, Side};
use crate::puzzles::board::Backdrop;
use crate::puzzles::puzzle::Cost;

#[derive(Default)]
pub(crate) struct Step {
    pub id: String,
    /// `LESSON/STEP`.
    pub path: String,
    pub title: Option<String>,
    pub text: Template,
    pub hints: Vec<Template>,
    /// With `deal`, this only shows the task's form, and its texts have no values yet.
    pub task: Task,
    pub dealer: Option<Dealer>,
    /// Students never see it, and other steps quote its numbers.
    pub is_hidden: bool,
    /// Its place in the file, from 0. Hidden steps are kept after all the others.
    pub place: usize,
    /// Whether a table or `all_of` earns a share of its points, if the step or its lesson says.
    pub is_partial: Option<bool>,
    /// Whether the solver's hints, verdicts, review and solution are withheld.
    pub no_help: bool,
    /// After this many wrong answers the question closes.
    pub tries: Option<u32>,
    /// The board that a page or a question shows.
    pub show: Option<Shown>,
    /// The index of the puzzle step whose search the student grows on this page.
    pub waves: Option<usize>,
    pub(in crate::lessons) links: Links,
    pub(in crate::lessons) points: Option<Points>,
    /// It is a family that some question is about.
    pub(in crate::lessons) is_asked_about: bool,
    /// Where `feedback: live` stands, if it does.
    pub(in crate::lessons) live: Option<Span>,
    /// The most that a finish may cost.
    pub(in crate::lessons) at_most: Option<(Cost, Span)>,
    pub(in crate::lessons) expect: Option<(Expected, Span)>,
    /// Where the author gave the id, if they did.
    pub(in crate::lessons) id_span: Option<Span>,
    pub(in crate::lessons) span: Span,
    /// Its task had errors, so nothing that depends on it is reported.
    pub(in crate::lessons) broken: bool,
    /// So that the names in its texts bring no more errors if it is broken.
    pub(in crate::lessons) has_deal_key: bool,
}

/// `show`, `after` and `waves` as the author wrote them, until the lesson's steps are all known.
#[derive(Default)]
pub(crate) struct Links {
    pub show: Option<(String, Span)>,
    pub after: Option<(Vec<String>, Span)>,
    pub waves: Option<(String, Span)>,
}

/// What the author says of the best solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Expected {
    Impossible,
    /// Or a board's best score.
    Cost(i64),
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
        matches!(self.task, Task::Set { .. }) && !self.is_hidden
    }

    pub fn is_page(&self) -> bool {
        matches!(self.task, Task::Page)
    }

    /// What must be solved before anyone's work can be marked: its puzzles, or a family that a question is about.
    /// Deals are solved as they come.
    pub fn searches(&self) -> Vec<&dyn Searchable> {
        let whole = self.family().filter(|_| self.is_asked_about).map(|family| family.whole() as _);
        self.variants().iter().filter(|_| !self.is_dealt()).map(|variant| variant as _).chain(whole).collect()
    }

    pub fn at_most(&self) -> Option<Cost> {
        self.at_most.as_ref().map(|&(limit, _)| limit)
    }

    /// The rules of one of its puzzles, with the step's own limit.
    pub fn rules_of(&self, puzzle: &dyn AnyPuzzle) -> Vec<Text> {
        let limit = self.at_most().map(|limit| t!("rule-at-most", limit = puzzle.unit().amount(limit)));
        limit.into_iter().chain(puzzle.rules()).collect()
    }

    /// The picture under each of its maps that has one, and where that map is written.
    pub(in crate::lessons) fn backdrops(&self) -> impl Iterator<Item = (&Backdrop, &Span)> {
        let family = self.family().filter(|family| family.first().puzzle.backdrop().is_some());
        let puzzles = self.variants().iter().chain(family.into_iter().flat_map(Family::members));
        puzzles.filter_map(|variant| Some((variant.puzzle.backdrop()?, &variant.span)))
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
    pub(in crate::lessons) fn prose_mut(&mut self) -> Vec<&mut Template> {
        self.texts_mut(Question::prose_mut)
    }

    pub(in crate::lessons) fn templates_mut(&mut self) -> Vec<&mut Template> {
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
