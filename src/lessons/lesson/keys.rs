//! A question's key, with the solver's numbers in it. Each is made once, however many students it marks.

use std::sync::Arc;

use super::model::{Course, Question, Template};
use crate::base::order::Order;
use crate::base::text::{Text, clean_line};
use crate::lessons::answer::{Key, Rule};
use crate::lessons::markdown;
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::{Summary, digest};

impl Course {
    /// A question's choices, in the order that the student with this `seed` gets them. The order follows from their
    /// texts and not from the file, where it may be the answer.
    pub fn choices(
        &self,
        lesson: usize,
        question: &Question,
        summary: &dyn Fn(usize) -> Option<Summary>,
        seed: &str,
    ) -> Vec<String> {
        let mut choices = Vec::from_iter(&question.choices);
        if question.is_shuffled {
            choices.order_by_key(|choice| digest(&format!("{seed}\n{}", choice.identity())));
            // A test's page doesn't know the right order, so there it may come up.
            let is_given_away = question.rule.is_in_turn()
                && choices.iter().map(|it| it.identity()).eq(question.answers.iter().map(Template::identity));
            choices.rotate_left(usize::from(is_given_away && !self.lessons[lesson].is_test()));
        }
        choices
            .into_iter()
            .map(|choice| clean_line(choice.fill(|number| number.shown(summary(number.step))).trim()))
            .collect()
    }
    /// None until the solver has every number in it. `summary` gives those of a step of the lesson, by its index.
    /// Only a question about a family can have an error, which is for its author. `seed` is as in [`Self::choices`].
    pub fn key(
        &self,
        lesson: usize,
        question: &Question,
        solutions: &Solutions,
        summary: &dyn Fn(usize) -> Option<Summary>,
        seed: &str,
    ) -> Option<Result<Arc<Key>, Text>> {
        let mut quoted = Vec::from_iter(question.is_shuffled.then(|| seed.to_owned()));
        for number in
            question.answers.iter().chain(&question.choices).chain(&question.labels).flat_map(Template::references)
        {
            quoted.push(number.shown(Some(summary(number.step)?)));
        }
        let foreseen = || question.if_wrong.iter().map(|wrong| &wrong.answer);
        quoted.extend(foreseen().flat_map(Template::references).map(|number| number.shown(summary(number.step))));
        let asked = match &question.about {
            Some(about) => {
                let family = self.lessons[lesson].steps[about.step?].family()?;
                Some((about.ask, family, solutions.rows(family.whole())?))
            }
            None => None,
        };
        let make = || {
            let fill = |text: &Template| text.fill(|number| number.shown(summary(number.step)));
            let lines = |texts: &[Template]| Vec::from_iter(texts.iter().map(|text| clean_line(fill(text).trim())));
            let lang = self.language_of(lesson);
            let key = match asked {
                Some((ask, family, rows)) => family.key(ask, &rows, lang)?,
                None if question.rule == Rule::Parts => {
                    let labels = lines(&question.labels).into_iter().map(|label| markdown::inline(&label));
                    Key::of_parts(labels.zip(question.by_part(&lines(&question.answers))).collect(), lang)
                }
                None => Key::new(
                    question.rule,
                    &lines(&question.answers),
                    &self.choices(lesson, question, summary, seed),
                    lang,
                ),
            };
            Ok(Arc::new(key.foreseeing(foreseen().map(fill).collect())))
        };
        Some(question.keys.recall(&quoted, make))
    }
}
