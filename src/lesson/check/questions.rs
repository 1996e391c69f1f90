//! Questions, held against the solver's numbers that they quote.

use crate::diagnostic::Problems;
use crate::lesson::template::Reference;
use crate::lesson::{Lesson, Question, Solutions, Step, Template, Who, same_answer};
use crate::text::{Text, t};

/// A question's choices are held against this many variants of the puzzles that it quotes.
const COMPARED_VARIANTS: usize = 100;

pub(super) fn check(lesson: &Lesson, solutions: &Solutions, problems: &mut Problems) {
    for question in lesson.steps.iter().filter_map(Step::question) {
        choices(question, lesson, solutions, problems);
    }
}

/// Some accepted answer is among the choices; the others may be other ways to write it.
fn choices(question: &Question, lesson: &Lesson, solutions: &Solutions, problems: &mut Problems) {
    let references = || question.answers.iter().chain(&question.choices).flat_map(Template::references);
    let variants = references().map(|reference| lesson.steps[reference.step].variants().len()).max().unwrap_or(1);
    for who in (1..=variants.min(COMPARED_VARIANTS)).map(Who::Variant).filter(|_| !question.choices.is_empty()) {
        let value = |reference: &Reference| {
            reference.figure.of(solutions.summary(lesson.steps[reference.step].variant(&who)?)?)
        };
        if references().any(|reference| value(reference).is_none()) {
            return;
        }
        let fill = |text: &Template| text.fill(|reference| value(reference).unwrap_or(0).to_string());
        let (answers, choices): (Vec<String>, Vec<String>) =
            (question.answers.iter().map(fill).collect(), question.choices.iter().map(fill).collect());
        if !answers.iter().any(|answer| choices.iter().any(|choice| same_answer(answer, choice))) {
            let message = t!("answer-not-a-choice", answer = &answers[0], choices = Text::join(choices, ", "));
            return problems.error(&question.answers[0].span, message);
        }
    }
}
