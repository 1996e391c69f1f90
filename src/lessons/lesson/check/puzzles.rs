//! The problems that only solving a lesson's puzzles can show.

use super::{claims, deals};
use crate::base::diagnostic::{Diagnostic, Problems, Severity, Span};
use crate::base::limits;
use crate::base::text::t;
use crate::lessons::lesson::model::{At, Course, Family, Figure, Lesson, Question, Step, Template, Variant};
use crate::lessons::search::{Searchable, Solutions};
use crate::puzzles::any_puzzle::{Fault, Summary};
use crate::puzzles::solver::{Stop, Ways};

/// Once a file's refused searches have been through this many positions, it gets no more long ones.
const WASTED_POSITIONS: u64 = limits::OVERSIZED_PUZZLES * limits::POSITIONS;

/// Why a puzzle could not be solved, at its place in the lesson.
pub(crate) fn unsolved(lesson: &Lesson, subject: &dyn Searchable, stop: Stop<Fault>, max_positions: u64) -> Diagnostic {
    let (message, span) = subject.explain(stop, max_positions);
    Diagnostic { severity: Severity::Error, message, source: lesson.source.clone(), span }
}

impl Course {
    /// The error for each puzzle of `steps` whose answer depends on a default `range` or `k`. Nothing may be handed
    /// out or marked while there is one. It solves only the puzzles that leave such a key out.
    pub fn deciding_defaults(&self, steps: impl IntoIterator<Item = At>, solutions: &Solutions) -> Vec<Diagnostic> {
        let has_defaults = |variant: &&Variant| !variant.puzzle.default_bounds().is_empty();
        let mut problems = Vec::new();
        // A key may come from a hidden step.
        let steps = Vec::from_iter(steps);
        let hidden =
            self.all_steps().filter(|&at| self.step(at).is_hidden && steps.iter().any(|it| it.lesson == at.lesson));
        for at in Vec::from_iter(hidden).into_iter().chain(steps) {
            let step = self.step(at);
            if step.is_dealt() {
                continue;
            }
            let family = step.family().filter(|family| has_defaults(&family.first()));
            let puzzles = step.variants().iter().filter(has_defaults).map(|variant| variant as &dyn Searchable);
            for subject in puzzles.chain(family.map(|family| family.whole() as _)) {
                if let Err(stop @ Stop::Fault(Fault { is_of_default: true, .. })) = solutions.solve(subject) {
                    problems.push(unsolved(&self.lessons[at.lesson], subject, stop, solutions.max_positions));
                }
            }
        }
        problems
    }
}

/// Solves every puzzle, and holds the author's claims and `{{…}}` against the answers.
pub(super) fn check(lesson: &Lesson, solutions: &Solutions, problems: &mut Problems) {
    let mut checker = Checker { lesson, solutions, problems, lacks: Vec::new(), wasted: 0, passed_over: Vec::new() };
    for step in &lesson.steps {
        let lacks = match step.family() {
            Some(family) => checker.family(step, family),
            None if step.is_dealt() => Lacks::of(deals::check(step, solutions, checker.problems)),
            None => checker.puzzles(step),
        };
        checker.lacks.push(lacks);
    }
    if let Some(first) = checker.passed_over.first() {
        let (count, limit) = (checker.passed_over.len(), limits::OVERSIZED_PUZZLES);
        checker.problems.error(first, t!("too-many-oversized", count = count, limit = limit));
    }
    for (index, step) in lesson.steps.iter().enumerate() {
        checker.texts(index, step);
    }
}

struct Checker<'a> {
    lesson: &'a Lesson,
    solutions: &'a Solutions,
    problems: &'a mut Problems,
    /// For each step.
    lacks: Vec<Lacks>,
    /// See [`WASTED_POSITIONS`].
    wasted: u64,
    passed_over: Vec<Span>,
}

impl Checker<'_> {
    /// The solver's numbers, unless there is a problem to report in their place.
    fn solve(&mut self, subject: &dyn Searchable, place: &Span) -> Option<Summary> {
        let solutions = self.solutions;
        if !solutions.is_settled(subject) {
            if self.wasted >= WASTED_POSITIONS {
                solutions.try_briefly(subject);
            } else {
                self.wasted += match solutions.solve(subject) {
                    Err(Stop::TooManyPositions) => solutions.max_positions.min(limits::POSITIONS),
                    Err(Stop::TooManyMoves) => limits::POSITIONS,
                    _ => 0,
                };
            }
        }
        if let Some(stop) = solutions.failure(subject) {
            let problem = unsolved(self.lesson, subject, stop, solutions.max_positions);
            self.problems.error(&problem.span, problem.message);
        } else if !solutions.is_settled(subject) {
            self.passed_over.push(place.clone());
        }
        solutions.summary(subject)
    }

    fn family(&mut self, step: &Step, family: &Family) -> Lacks {
        let rows = self
            .solve(family.whole(), &family.first().span)
            .and_then(|_| self.solutions.rows(family.whole()))
            .unwrap_or_default();
        claims::of_family(step, family, &rows, self.solutions, self.problems);
        Lacks::of(rows.iter().copied())
    }

    fn puzzles(&mut self, step: &Step) -> Lacks {
        let mut first: Option<(&Variant, Summary)> = None;
        for variant in step.variants() {
            let Some(summary) = self.solve(variant, &variant.span) else { continue };
            claims::of_puzzle(step, variant, summary, self.solutions, self.problems);
            let (model, expected) = *first.get_or_insert((variant, summary));
            // Who wins a game may well differ, so that students can't copy the choice.
            if (expected.optimal, expected.best()) != (summary.optimal, summary.best()) && summary.contest.is_none() {
                let count = |variant: &Variant, summary: Summary| {
                    let unscored =
                        if summary.optimal.is_some() { t!("figures-can-be-filled") } else { t!("cannot-be-done") };
                    summary.best().map_or(unscored, |best| variant.puzzle.unit().amount(best))
                };
                let (this, other) = (count(variant, summary), count(model, expected));
                self.problems.warn(
                    &variant.span,
                    t!("uneven-variants", this = this, other = other, number = model.number().unwrap_or(1)),
                );
            }
        }
        Lacks::of(step.variants().iter().filter_map(|variant| self.solutions.summary(variant)))
    }

    fn texts(&mut self, index: usize, step: &Step) {
        let solutions = self.solutions;
        // A variant with its own text never shows the step's.
        let sharing = step.variants().iter().filter(|variant| variant.text.is_none());
        let lacks = Lacks::of(sharing.filter_map(|variant| solutions.summary(variant)));
        self.values(
            &step.text,
            index,
            if step.family().is_some() || step.is_dealt() { self.lacks[index] } else { lacks },
        );
        let question = step.questions().iter().flat_map(Question::templates);
        for template in step.hints.iter().chain(question) {
            self.values(template, index, self.lacks[index]);
        }
        for variant in step.variants() {
            if let Some(template) = &variant.text {
                self.values(template, index, Lacks::of(self.solutions.summary(variant)));
            }
        }
    }

    /// Every `{{…}}` has a value.
    fn values(&mut self, template: &Template, own_step: usize, own: Lacks) {
        for reference in template.references() {
            let lacks = if reference.step == own_step { own } else { self.lacks[reference.step] };
            let id = &self.lesson.steps[reference.step].id;
            let message = match reference.figure {
                Figure::Optimal if lacks.score => t!("placeholder-without-score", id = id),
                Figure::OptimalSolutions | Figure::Positions if lacks.positions => {
                    t!("placeholder-without-positions", id = id, figure = reference.figure.name())
                }
                Figure::Ways if lacks.ways => t!("placeholder-without-ways", id = id),
                Figure::Optimal if lacks.optimum => t!("placeholder-without-value", id = id),
                Figure::OptimalSolutions if lacks.count_of_best => {
                    t!("placeholder-too-large", id = id, limit = u64::MAX)
                }
                Figure::Ways if lacks.end_of_ways => t!("ways-endless", id = id),
                Figure::Ways if lacks.count_of_ways => t!("ways-too-many", id = id, limit = u64::MAX),
                _ => continue,
            };
            self.problems.error(&reference.span, message);
        }
    }
}

/// What at least one of some puzzles has no number for.
#[derive(Clone, Copy, Default)]
struct Lacks {
    optimum: bool,
    score: bool,
    positions: bool,
    ways: bool,
    count_of_best: bool,
    end_of_ways: bool,
    count_of_ways: bool,
}

impl Lacks {
    fn of(summaries: impl IntoIterator<Item = Summary>) -> Self {
        let mut lacks = Self::default();
        for summary in summaries {
            lacks.optimum |= summary.optimal.is_none();
            lacks.score |= summary.optimal.is_some() && summary.best().is_none();
            lacks.positions |= !summary.has_positions();
            lacks.ways |= summary.secrets.is_some();
            lacks.count_of_best |= summary.has_countless_lines();
            lacks.end_of_ways |= summary.ways == Some(Ways::Endless);
            lacks.count_of_ways |= summary.ways == Some(Ways::TooMany);
        }
        lacks
    }
}
