//! A course as one person gets it: their variants, and texts with their numbers filled in.

use std::sync::Arc;

use crate::answer::{BETWEEN_CHOICES, Key, Labels, Rule};
use crate::board::Board;
use crate::game::{Solution, Summary};
use crate::lesson::{At, Course, Question, Solutions, Step, Template, Variant, Who};
use crate::puzzle::Cost;
use crate::text::{Lang, clean_line};

#[derive(Clone)]
pub(crate) struct Desk {
    pub course: Arc<Course>,
    pub who: Who,
    pub solutions: Arc<Solutions>,
}

/// What is known of a puzzle's best solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Optimum {
    Unknown,
    Impossible,
    Cost(Cost),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub label: String,
    pub text: String,
}

impl Desk {
    pub fn new(course: Arc<Course>, who: Who, solutions: Arc<Solutions>) -> Self {
        Self { course, who, solutions }
    }

    /// This person's question, if the step is one for them.
    pub fn question(&self, at: At) -> Option<&Question> {
        self.step(at).question()
    }

    pub fn step(&self, at: At) -> &Step {
        self.course.step(at)
    }

    pub fn variant(&self, at: At) -> Option<&Variant> {
        self.step(at).variant(&self.who)
    }

    pub fn solution(&self, at: At) -> Option<Arc<Solution>> {
        self.solutions.get(self.variant(at)?)
    }

    pub fn summary(&self, at: At) -> Option<Summary> {
        self.solutions.summary(self.variant(at)?)
    }

    pub fn optimum(&self, at: At) -> Optimum {
        self.summary(at).map_or(Optimum::Unknown, |summary| summary.optimal.map_or(Optimum::Impossible, Optimum::Cost))
    }

    /// A number that the solver hasn't got shows as `…`, and one that doesn't exist as `—`.
    pub fn fill(&self, at: At, template: &Template) -> String {
        template.fill(|reference| match self.summary(At { step: reference.step, ..at }) {
            Some(summary) => reference.figure.of(summary).map_or("—".to_owned(), |number| number.to_string()),
            None => "…".to_owned(),
        })
    }

    /// The step's Markdown.
    pub fn text(&self, at: At) -> String {
        self.fill(at, self.variant(at).and_then(|variant| variant.text.as_ref()).unwrap_or(&self.step(at).text))
    }

    /// The puzzles whose numbers any text of this step quotes.
    pub fn numbers_needed(&self, at: At) -> Vec<At> {
        let references = self.step(at).templates().into_iter().flat_map(Template::references);
        let mut needed: Vec<At> = references.map(|reference| At { step: reference.step, ..at }).collect();
        needed.sort();
        needed.dedup();
        needed
    }

    /// The board that a page or a question shows.
    pub fn shown(&self, at: At) -> Option<Board> {
        let shown = self.step(at).show.as_ref()?;
        let game = &*self.variant(At { step: shown.step, ..at })?.game;
        shown.board(game).ok()
    }

    pub fn labelled_choices(&self, at: At, lang: Lang) -> Vec<Choice> {
        let texts = self.choice_texts(at);
        let labels = Labels::new(&texts, lang);
        texts.into_iter().enumerate().map(|(index, text)| Choice { label: labels.of(index), text }).collect()
    }

    pub(super) fn choice_texts(&self, at: At) -> Vec<String> {
        let choices = self.step(at).question().map_or(&[][..], |question| &question.choices);
        choices.iter().map(|choice| clean_line(self.fill(at, choice).trim())).collect()
    }

    /// What a question's answers are marked against, once the solver has every number in it.
    pub fn key(&self, at: At) -> Option<Key> {
        let question = self.step(at).question()?;
        if !self.has_numbers(at, &question.choices) {
            return None;
        }
        let answers: Vec<String> = self.answers(at)?.iter().map(|answer| clean_line(answer.trim())).collect();
        let foreseen = question.if_wrong.iter().map(|wrong| self.fill(at, &wrong.answer)).collect();
        let lang = self.course.language_of(at.lesson);
        Some(Key::new(question.rule, &answers, &self.choice_texts(at), lang).foreseeing(foreseen))
    }

    /// The right choices with their labels, or else the key's own texts.
    pub fn right_answers(&self, at: At, lang: Lang) -> Vec<String> {
        let choices = self.labelled_choices(at, lang);
        let right = self.key(at).map_or(Vec::new(), |key| key.right_choices());
        if right.is_empty() {
            return self.answers(at).unwrap_or_default().iter().map(|answer| clean_line(answer.trim())).collect();
        }
        right.into_iter().map(|index| format!("{}) {}", choices[index].label, choices[index].text)).collect()
    }

    /// One right answer, to show a student.
    pub fn right_answer(&self, at: At, lang: Lang) -> String {
        let mut shown = self.right_answers(at, lang);
        if self.step(at).question().is_some_and(|question| question.rule != Rule::AllOf) {
            shown.truncate(1);
        }
        shown.join(BETWEEN_CHOICES)
    }

    fn has_numbers(&self, at: At, templates: &[Template]) -> bool {
        let mut references = templates.iter().flat_map(Template::references);
        references.all(|reference| self.summary(At { step: reference.step, ..at }).is_some())
    }

    /// A question's accepted answers, once the solver has every number in them.
    pub fn answers(&self, at: At) -> Option<Vec<String>> {
        let answers = &self.step(at).question()?.answers;
        self.has_numbers(at, answers).then(|| answers.iter().map(|answer| self.fill(at, answer)).collect())
    }
}
