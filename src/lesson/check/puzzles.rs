//! The problems that only solving a lesson's puzzles can show.

use crate::diagnostic::{Diagnostic, Problems, Severity, Span};
use crate::game::{Fault, Obstacle, Summary};
use crate::lesson::template::Figure;
use crate::lesson::{Expected, Lesson, Question, Solutions, Step, Template, Variant};
use crate::limits;
use crate::solver::{Budget, Stop, Ways};
use crate::text::{Text, t};

/// The most moves that a message spells out.
const QUOTED_MOVES: usize = 64;
/// Once a file's refused searches have been through this many positions, it gets no more long ones.
const WASTED_POSITIONS: u64 = limits::OVERSIZED_PUZZLES * limits::POSITIONS;

/// Why a puzzle could not be solved, at its place in the lesson.
pub(crate) fn unsolved(lesson: &Lesson, variant: &Variant, stop: Stop<Fault>, max_positions: u64) -> Diagnostic {
    let budget = Budget::new(max_positions);
    let (message, span) = match stop {
        // The answer may have come from a twin in another file, so this copy is asked for its own place.
        Stop::Fault(twins) => match variant.game.solve(&budget) {
            Err(Stop::Fault(own)) => (own.message, own.span),
            _ => (twins.message, None),
        },
        Stop::TooManyMoves => (t!("too-many-moves", limit = budget.moves), None),
        Stop::TooManyPositions | Stop::Cancelled => (t!("too-many-positions", limit = max_positions), None),
    };
    Diagnostic {
        severity: Severity::Error,
        message,
        source: lesson.source.clone(),
        span: span.unwrap_or(variant.span.clone()),
    }
}

/// Solves every puzzle, and holds the author's claims and `{{…}}` against the answers.
pub(super) fn check(lesson: &Lesson, solutions: &Solutions, problems: &mut Problems) {
    let mut checker = Checker { lesson, solutions, problems, lacks: Vec::new(), wasted: 0, passed_over: Vec::new() };
    for step in &lesson.steps {
        checker.puzzles(step);
        checker.lacks.push(Lacks::of(step.variants().iter().filter_map(|variant| solutions.summary(variant))));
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
    fn solve(&mut self, variant: &Variant) -> Option<Summary> {
        let solutions = self.solutions;
        if !solutions.is_settled(variant) {
            if self.wasted >= WASTED_POSITIONS {
                solutions.try_briefly(variant);
            } else {
                self.wasted += match solutions.solve(variant) {
                    Err(Stop::TooManyPositions) => solutions.max_positions.min(limits::POSITIONS),
                    Err(Stop::TooManyMoves) => limits::POSITIONS,
                    _ => 0,
                };
            }
        }
        if let Some(stop) = solutions.failure(variant) {
            let problem = unsolved(self.lesson, variant, stop, solutions.max_positions);
            self.problems.error(&problem.span, problem.message);
        } else if !solutions.is_settled(variant) {
            self.passed_over.push(variant.span.clone());
        }
        solutions.summary(variant)
    }

    fn puzzles(&mut self, step: &Step) {
        let mut first: Option<(&Variant, Summary)> = None;
        for variant in step.variants() {
            let Some(summary) = self.solve(variant) else { continue };
            self.claims(step, variant, summary);
            let (model, expected) = *first.get_or_insert((variant, summary));
            if expected.optimal != summary.optimal {
                let count = |variant: &Variant, summary: Summary| {
                    summary.optimal.map_or(t!("cannot-be-done"), |n| variant.game.unit().amount(n))
                };
                let (this, other) = (count(variant, summary), count(model, expected));
                self.problems.warn(
                    &variant.span,
                    t!("uneven-variants", this = this, other = other, number = model.number.unwrap_or(1)),
                );
            }
        }
    }

    fn claims(&mut self, step: &Step, variant: &Variant, summary: Summary) {
        let which = variant.number.map_or(Text::from(""), |number| t!("in-variant", number = number).then("".into()));
        let why = || variant.game.why_impossible().unwrap_or(t!("why-all-positions", positions = summary.positions));
        match (summary.optimal, &step.expect) {
            (Some(0), _) => self.problems.error(&variant.span, t!("start-is-goal")),
            (None, Some((Expected::Impossible, _))) => {
                if let Some(span) = &step.live {
                    self.problems.warn(span, t!("live-gives-away"));
                }
            }
            (None, _) => {
                let (why, advice) = match variant.game.obstacle() {
                    Some(Obstacle { cause, remedy }) => (cause, remedy),
                    None => (why(), t!("change-or-expect")),
                };
                self.problems.error(&variant.span, t!("no-solution", why = why, advice = advice));
                if let Some(span) = &step.live {
                    self.problems.warn(span, t!("live-gives-away"));
                }
            }
            (Some(optimal), Some((expected, span))) if *expected != Expected::Cost(optimal) => {
                let (best, line) = (variant.game.unit().amount(optimal), self.proof(variant));
                let expected = match *expected {
                    Expected::Impossible => Text::from("impossible"),
                    Expected::Cost(cost) => Text::from(cost),
                };
                self.problems.error(
                    span,
                    t!("wrong-expect", which = which, best = best, expected = expected, line = line, optimal = optimal),
                );
            }
            (Some(_), _) => {}
        }
    }

    fn proof(&self, variant: &Variant) -> Text {
        let solution = if self.problems.is_full() { None } else { self.solutions.solve(variant).ok() };
        let Some(solution) = solution else { return Text::from("") };
        let mut moves: Vec<String> =
            solution.best_line(&*variant.game).take(QUOTED_MOVES + 1).map(|ply| ply.text).collect();
        if let Some(last) = moves.get_mut(QUOTED_MOVES) {
            *last = "…".to_owned();
        }
        Text::join(moves, " ")
    }

    fn texts(&mut self, index: usize, step: &Step) {
        let solutions = self.solutions;
        // A variant with its own text never shows the step's.
        let sharing = step.variants().iter().filter(|variant| variant.text.is_none());
        self.values(&step.text, index, Lacks::of(sharing.filter_map(|variant| solutions.summary(variant))));
        let question = step.question().into_iter().flat_map(Question::templates);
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
    count_of_best: bool,
    end_of_ways: bool,
    count_of_ways: bool,
}

impl Lacks {
    fn of(summaries: impl IntoIterator<Item = Summary>) -> Self {
        let mut lacks = Self::default();
        for summary in summaries {
            lacks.optimum |= summary.optimal.is_none();
            lacks.count_of_best |= summary.has_countless_lines();
            lacks.end_of_ways |= summary.ways == Some(Ways::Endless);
            lacks.count_of_ways |= summary.ways == Some(Ways::TooMany);
        }
        lacks
    }
}
