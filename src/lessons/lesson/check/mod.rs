//! The problems that reading a lesson doesn't show.

mod at_most;
mod claims;
mod deals;
mod identity;
mod listing;
mod outline;
mod puzzles;
mod questions;
mod texts;

pub(crate) use puzzles::unsolved;

use super::model::Loaded;
use crate::base::diagnostic::{Diagnostic, Problems};
use crate::base::order::Order;
use crate::base::text::natural_order;
use crate::lessons::search::Solutions;

/// The problems of reading come with those found here, file by file and in the order of their lines.
pub(crate) fn check(loaded: &Loaded, solutions: &Solutions) -> Vec<Diagnostic> {
    let mut found = loaded.problems.clone();
    for (index, lesson) in loaded.course.lessons.iter().enumerate() {
        let mut problems = Problems::new(lesson.source.clone());
        puzzles::check(lesson, solutions, &mut problems);
        at_most::check(lesson, solutions, &mut problems);
        questions::check(&loaded.course, index, solutions, &mut problems);
        identity::check(lesson, &mut problems);
        texts::check(lesson, &mut problems);
        found.extend(problems.finish());
    }
    found.order_by(|a, b| natural_order(&a.source.name, &b.source.name).then(a.span.start.cmp(&b.span.start)));
    found
}
