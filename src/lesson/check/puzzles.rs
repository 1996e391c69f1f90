//! The problems that only solving a lesson's puzzles can show.

use std::collections::HashSet;

use crate::diagnostic::{Diagnostic, Problems, Severity};
use crate::game::{Fault, Obstacle, Summary};
use crate::lesson::template::Figure;
use crate::lesson::{Expected, Lesson, Question, Solutions, Step, Template, Variant};
use crate::solver::{Budget, Stop};
use crate::text::{Text, t};

/// The most moves that a message spells out.
const QUOTED_MOVES: usize = 64;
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
    let mut checker = Checker { lesson, solutions, problems, impossible: HashSet::new(), countless: HashSet::new() };
    for (index, step) in lesson.steps.iter().enumerate() {
        checker.puzzles(index, step);
    }
    for (index, step) in lesson.steps.iter().enumerate() {
        checker.texts(index, step);
    }
}

struct Checker<'a> {
    lesson: &'a Lesson,
    solutions: &'a Solutions,
    problems: &'a mut Problems,
    /// The steps with a variant that can't be done.
    impossible: HashSet<usize>,
    /// Those with a variant whose best lines are too many to count.
    countless: HashSet<usize>,
}

impl Checker<'_> {
    fn puzzles(&mut self, index: usize, step: &Step) {
        let mut first: Option<(&Variant, Summary)> = None;
        for variant in step.variants() {
            let Some(summary) =
                self.solutions.summary(variant).or_else(|| Some(self.solutions.solve(variant).ok()?.summary))
            else {
                let stop = self.solutions.failure(variant).unwrap_or(Stop::Cancelled);
                let problem = unsolved(self.lesson, variant, stop, self.solutions.max_positions);
                self.problems.error(&problem.span, problem.message);
                continue;
            };
            self.impossible.extend(summary.optimal.is_none().then_some(index));
            self.countless.extend(summary.has_countless_lines().then_some(index));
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
        let is_impossible =
            |variant: &Variant| solutions.summary(variant).is_some_and(|summary| summary.optimal.is_none());
        // A variant with its own text never shows the step's.
        self.values(
            &step.text,
            index,
            step.variants().iter().any(|variant| variant.text.is_none() && is_impossible(variant)),
        );
        let question = step.question().into_iter().flat_map(Question::templates);
        for template in step.hints.iter().chain(question) {
            self.values(template, index, self.impossible.contains(&index));
        }
        for variant in step.variants() {
            if let Some(template) = &variant.text {
                self.values(template, index, is_impossible(variant));
            }
        }
    }

    /// Every `{{…}}` has a value, which an impossible puzzle's optimum lacks, and a count past its ceiling.
    fn values(&mut self, template: &Template, own_step: usize, own_is_impossible: bool) {
        for reference in template.references().filter(|reference| reference.figure == Figure::OptimalSolutions) {
            if self.countless.contains(&reference.step) {
                let id = &self.lesson.steps[reference.step].id;
                self.problems.error(&reference.span, t!("placeholder-too-large", id = id, limit = u64::MAX));
            }
        }
        for reference in template.references().filter(|reference| reference.figure == Figure::Optimal) {
            let lacks =
                if reference.step == own_step { own_is_impossible } else { self.impossible.contains(&reference.step) };
            if lacks {
                let id = &self.lesson.steps[reference.step].id;
                self.problems.error(&reference.span, t!("placeholder-without-value", id = id));
            }
        }
    }
}
