//! What `check` tells an author of a sound step: the solver's numbers, and each question's key.

use crate::base::order::Order;
use crate::base::text::{Text, t};
use crate::lessons::answer::{Cell, Column};
use crate::lessons::lesson::Who;
use crate::lessons::lesson::model::{At, Course, Family, Question, Template};
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::Side;

/// Figures that one line quotes.
const QUOTED: usize = 20;

/// One line of the listing.
pub(crate) struct Listed {
    /// From 1, for one of the step's variants.
    pub number: Option<usize>,
    pub figures: Text,
}

impl Course {
    /// It solves nothing, so it comes after [`super::check`].
    pub fn listing(&self, at: At, solutions: &Solutions) -> Vec<Listed> {
        let (step, mut lines) = (self.step(at), Vec::new());
        if step.is_dealt() {
            return Vec::from_iter(self.listed_deals(at, solutions).map(|figures| Listed { number: None, figures }));
        }
        for variant in step.variants() {
            if let Some(summary) = solutions.summary(variant) {
                lines.push(Listed { number: variant.number(), figures: summary.describe(&variant.puzzle.unit()) });
            }
        }
        if let Some(figures) = step.family().and_then(|family| family.describe(solutions)) {
            lines.push(Listed { number: None, figures });
        }
        for question in step.questions() {
            if let Some(figures) = self.listed_key(at, question, solutions) {
                lines.push(Listed { number: question.number, figures });
            }
        }
        lines.order_by_key(|line| line.number);
        lines
    }

    pub(super) fn listed_key(&self, at: At, question: &Question, solutions: &Solutions) -> Option<Text> {
        if question.is_open() {
            return None;
        }
        let steps = &self.lessons[at.lesson].steps;
        let summary = |step: usize| solutions.summary(steps[step].variant(&Who::Variant(1))?);
        let key = self.key(at.lesson, question, solutions, &summary, "")?.ok()?;
        if question.about.is_some() {
            return Some(t!("listed-answer", answer = Text::join(key.shown_answers(), ", ")));
        }
        let mut quoted = question.answers.iter().flat_map(Template::references);
        let varies = quoted.any(|number| steps[number.step].variants().len() > 1 || steps[number.step].is_dealt());
        Some(if varies { t!("listed-for-first-variant", key = key.describe()) } else { key.describe() })
    }
}

impl Family {
    fn describe(&self, solutions: &Solutions) -> Option<Text> {
        let rows = solutions.rows(self.whole())?;
        let figures = if self.is_game() {
            let won = self.values().zip(rows.iter()).filter(|(_, summary)| summary.winner() == Some(Side::Second));
            match Vec::from_iter(won.map(|(value, _)| Text::from(value))) {
                values if values.is_empty() => t!("listed-first-always-wins"),
                values => t!("listed-second-wins", values = some_of(values)),
            }
        } else {
            let optima = self.table(Column::Optimal, &rows).ok()?.rows.into_iter().map(|(_, cell)| Cell::text(cell));
            t!("listed-optima", figures = some_of(optima.collect()))
        };
        let positions: u64 = rows.iter().map(|summary| summary.positions).sum();
        let (first, last) = self.values().into_inner();
        let (name, has_positions) = (&self.name, rows.iter().all(|summary| summary.has_positions()));
        Some(match has_positions {
            true => {
                t!("listed-family", name = name, first = first, last = last, figures = figures, positions = positions)
            }
            false => t!("listed-values", name = name, first = first, last = last, figures = figures),
        })
    }
}

fn some_of(mut figures: Vec<Text>) -> Text {
    if figures.len() > QUOTED {
        figures.splice(QUOTED.., ["…".into()]);
    }
    Text::join(figures, ", ")
}
