//! A question's key, with the solver's numbers in it. Each is made once, however many students it marks.

use std::sync::Arc;

use super::model::{Course, Question, Template};
use crate::base::text::{Text, clean_line};
use crate::lessons::answer::Key;
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::Summary;

impl Course {
    /// None until the solver has every number in it. `summary` gives those of a step of the lesson, by its index.
    /// Only a question about a family can have an error, which is for its author.
    pub fn key(
        &self,
        lesson: usize,
        question: &Question,
        solutions: &Solutions,
        summary: &dyn Fn(usize) -> Option<Summary>,
    ) -> Option<Result<Arc<Key>, Text>> {
        let mut quoted = Vec::new();
        for number in question.answers.iter().chain(&question.choices).flat_map(Template::references) {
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
                None => Key::new(question.rule, &lines(&question.answers), &lines(&question.choices), lang),
            };
            Ok(Arc::new(key.foreseeing(foreseen().map(fill).collect())))
        };
        Some(question.keys.recall(&quoted, make))
    }
}
