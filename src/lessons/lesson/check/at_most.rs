//! A step's `at_most`, held against the best solution.

use crate::base::diagnostic::Problems;
use crate::base::text::t;
use crate::lessons::lesson::model::Lesson;
use crate::lessons::search::Solutions;

/// The puzzles have been solved by now.
pub(super) fn check(lesson: &Lesson, solutions: &Solutions, problems: &mut Problems) {
    for step in lesson.steps.iter().filter(|step| !step.is_dealt()) {
        let Some((limit, span)) = &step.at_most else { continue };
        let optima = step.variants().iter().filter_map(|variant| Some((solutions.summary(variant)?.optimal?, variant)));
        if let Some((optimal, variant)) = optima.max_by_key(|&(optimal, _)| optimal)
            && optimal > *limit
        {
            problems
                .error(span, t!("at-most-too-low", best = variant.puzzle.unit().amount(optimal), optimal = optimal));
        }
    }
}
