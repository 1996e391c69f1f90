//! Questions, held against the reader that will mark them and the solver's numbers that they quote.

use std::sync::Arc;

use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{Lang, Text, clean_line, t};
use crate::lessons::answer::{BETWEEN_CHOICES, Correctness, Formula, Key, Rule};
use crate::lessons::lesson::model::{Course, Lesson, Question, Reference, Step, Template, Who};
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::Map;

/// A question is held against this many variants of the puzzles that it quotes.
const COMPARED_VARIANTS: usize = 100;

pub(super) fn check(course: &Course, index: usize, solutions: &Solutions, problems: &mut Problems) {
    let lesson = &course.lessons[index];
    for step in &lesson.steps {
        waves(step, lesson, solutions, problems);
        for question in step.questions().iter().filter(|question| !question.is_open() && !step.is_dealt()) {
            let editions = match &question.about {
                None => editions(question, lesson, solutions, course.language_of(index)),
                Some(about) => match course.key(index, question, solutions, &|_| None, "") {
                    Some(Ok(key)) => vec![Edition::about_family(question, key)],
                    Some(Err(message)) => problems.fail(&about.span, message).unwrap_or_default(),
                    None => Vec::new(),
                },
            };
            for find in [Edition::bad_formula, Edition::missing_choice, Edition::bad_reply] {
                if let Some((span, message)) = editions.iter().find_map(find) {
                    problems.error(&span, message);
                }
            }
            warn(&editions, problems);
        }
    }
}

fn waves(step: &Step, lesson: &Lesson, solutions: &Solutions, problems: &mut Problems) {
    let (Some(index), Some((id, span))) = (step.waves, &step.links.waves) else { return };
    let summaries = lesson.steps[index].variants().iter().filter_map(|variant| solutions.summary(variant));
    let positions = summaries.map(|summary| summary.positions).max().unwrap_or(0);
    if positions > Map::MOST_POSITIONS {
        problems.error(span, t!("waves-too-large", id = id, positions = positions, limit = Map::MOST_POSITIONS));
    }
}

/// A question with the numbers of one variant filled in.
struct Edition<'a> {
    question: &'a Question,
    answers: Vec<String>,
    choices: Vec<String>,
    foreseen: Vec<String>,
    key: Arc<Key>,
    lang: Lang,
}

type Finding = Option<(Span, Text)>;

/// None where the solver lacks a number, which has its own message.
fn editions<'a>(question: &'a Question, lesson: &Lesson, solutions: &Solutions, lang: Lang) -> Vec<Edition<'a>> {
    let foreseen = || question.if_wrong.iter().map(|wrong| &wrong.answer);
    let references =
        || question.answers.iter().chain(&question.choices).chain(foreseen()).flat_map(Template::references);
    let variants = references().map(|reference| lesson.steps[reference.step].variants().len()).max().unwrap_or(1);
    let mut editions = Vec::new();
    for who in (1..=variants.min(COMPARED_VARIANTS)).map(Who::Variant) {
        let value = |reference: &Reference| {
            reference.figure.of(solutions.summary(lesson.steps[reference.step].variant(&who)?)?)
        };
        if references().any(|reference| value(reference).is_none()) {
            return Vec::new();
        }
        let fill =
            |text: &Template| clean_line(text.fill(|reference| value(reference).unwrap_or(0).to_string()).trim());
        let answers: Vec<String> = question.answers.iter().map(fill).collect();
        let choices: Vec<String> = question.choices.iter().map(fill).collect();
        let key = Arc::new(match question.rule {
            Rule::Parts => {
                Key::of_parts(question.labels.iter().map(fill).zip(question.by_part(&answers)).collect(), lang)
            }
            rule => Key::new(rule, &answers, &choices, lang),
        });
        editions.push(Edition { question, answers, choices, foreseen: foreseen().map(fill).collect(), key, lang });
    }
    editions
}

/// What the solver's numbers bring about in only some variants is no slip of the author's.
fn warn(editions: &[Edition<'_>], problems: &mut Problems) {
    for find in [Edition::twin_choices, Edition::vague_answer, Edition::idle_reply] {
        let findings: Option<Vec<_>> = editions.iter().map(find).collect();
        if let Some((span, message)) = findings.and_then(|findings| findings.into_iter().next()) {
            problems.warn(&span, message);
        }
    }
}

impl<'a> Edition<'a> {
    /// It has only its replies to be checked.
    fn about_family(question: &'a Question, key: Arc<Key>) -> Self {
        let foreseen = question.if_wrong.iter().map(|wrong| wrong.answer.fill(|number| number.shown(None))).collect();
        Self { question, answers: Vec::new(), choices: Vec::new(), foreseen, key, lang: Lang::default() }
    }

    fn bad_formula(&self) -> Finding {
        if self.question.rule != Rule::Formula {
            return None;
        }
        let (text, span) = (self.answers.first()?, self.question.answers[0].span.clone());
        let formula = text.rsplit('=').next().unwrap_or(text);
        let has_both_cases =
            |small: &char| small.is_lowercase() && small.to_uppercase().any(|big| formula.contains(big));
        if let Some(letter) = formula.chars().find(has_both_cases) {
            return Some((span, t!("formula-letter-case", letter = letter.to_string())));
        }
        let why = Formula::read(text, None, self.lang).and_then(|formula| formula.equals(&formula)).err()?;
        Some((span, t!("bad-formula", formula = text, why = why.for_author())))
    }

    /// Under `answer`, one is enough: the others may be other ways to write it.
    fn missing_choice(&self) -> Finding {
        if self.choices.is_empty() {
            return None;
        }
        let is_missing = |answer: &String| self.key.named(answer).is_empty();
        let index = if self.question.rule == Rule::AllOf {
            if let Some(index) = self.choices.iter().position(|choice| choice.contains(BETWEEN_CHOICES)) {
                return Some((self.question.choices[index].span.clone(), t!("semicolon-in-choice")));
            }
            self.answers.iter().position(is_missing)?
        } else {
            self.answers.iter().all(is_missing).then_some(0)?
        };
        let message = t!("answer-not-a-choice", answer = &self.answers[index], choices = self.listed());
        Some((self.question.answers[index].span.clone(), message))
    }

    fn bad_reply(&self) -> Finding {
        if self.choices.is_empty() {
            return None;
        }
        let index = self.foreseen.iter().position(|answer| self.key.chosen(answer).is_empty())?;
        let message = t!("reply-not-a-choice", answer = &self.foreseen[index], choices = self.listed());
        Some((self.question.if_wrong[index].answer.span.clone(), message))
    }

    fn twin_choices(&self) -> Finding {
        if self.question.rule == Rule::Match {
            return None;
        }
        let index = (0..self.choices.len()).find(|&index| self.choices[..index].contains(&self.choices[index]))?;
        Some((self.question.choices[index].span.clone(), t!("same-choice-twice", choice = &self.choices[index])))
    }

    fn vague_answer(&self) -> Finding {
        let (index, fitting) = self
            .answers
            .iter()
            .map(|answer| self.key.named(answer))
            .enumerate()
            .find(|(_, fitting)| fitting.len() > 1)?;
        let choices = Text::join(fitting.into_iter().map(|choice| &self.choices[choice]), ", ");
        let message = t!("answer-fits-several", answer = &self.answers[index], choices = choices);
        Some((self.question.answers[index].span.clone(), message))
    }

    /// A reply that no student will ever see.
    fn idle_reply(&self) -> Finding {
        for (index, answer) in self.foreseen.iter().enumerate() {
            let span = self.question.if_wrong[index].answer.span.clone();
            if self.key.mark(answer) == Correctness::Right {
                return Some((span, t!("reply-to-right-answer", answer = answer)));
            }
            if let Some(earlier) = self.foreseen[..index].iter().find(|earlier| self.key.repeats(earlier, answer)) {
                return Some((span, t!("same-reply-twice", answer = answer, earlier = earlier)));
            }
        }
        None
    }

    fn listed(&self) -> Text {
        Text::join(&self.choices, ", ")
    }
}
