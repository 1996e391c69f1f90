//! A question's answers, and the result that they earn.

use super::{Action, Desk, Grade, Session};
use crate::answer::Labels;
use crate::lesson::{At, is_number, same_answer};
use crate::limits;
use crate::text::{Lang, Text, clean_line, fold, t};

/// An answer as a face hands it over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Given {
    /// The answer itself, or the labels or texts of choices.
    Typed(String),
    /// Choices, from 0.
    Chosen(Vec<usize>),
}

/// Where a question stands. `advice`, `explain` and `model` are Markdown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Waiting,
    Wrong { answer: String, advice: Option<String>, tries_left: Option<u32> },
    Right { answer: String, explain: Option<String> },
    Submitted { model: Option<String> },
    /// The tries have run out.
    Closed { answer: String, advice: Option<String>, right: String, explain: Option<String> },
}

#[derive(Default)]
pub(crate) struct QuestionWork {
    pub answers: Vec<String>,
}

pub(crate) struct QuestionOutcome<'a> {
    pub grade: Grade,
    pub wrong_answers: u32,
    /// The last one given.
    pub answer: Option<&'a str>,
}

impl QuestionWork {
    pub(super) fn apply(&mut self, action: &Action) {
        if let Action::Answer { answer } = action {
            self.answers.push(answer.clone());
        }
    }

    /// While the solver lacks a number in the key, an answer counts as nothing yet.
    pub fn outcome(&self, desk: &Desk, at: At) -> QuestionOutcome<'_> {
        let answer = self.answers.last().map(String::as_str);
        let Some(accepted) = answer.and_then(|_| desk.answers(at)) else {
            return QuestionOutcome { grade: Grade::Unsolved, wrong_answers: 0, answer };
        };
        if accepted.is_empty() {
            return QuestionOutcome { grade: Grade::Submitted, wrong_answers: 0, answer };
        }
        let is_right = |given: &&String| accepted.iter().any(|answer| same_answer(given, answer));
        let grade = match self.answers.iter().position(|given| is_right(&given)) {
            Some(0) => Grade::Optimal,
            Some(_) => Grade::Solved,
            None => Grade::Unsolved,
        };
        QuestionOutcome {
            grade,
            wrong_answers: self.answers.iter().filter(|given| !is_right(given)).count() as u32,
            answer,
        }
    }
}

impl Session {
    /// Takes an answer. One that is refused is not counted, and the student is asked again.
    pub fn give(&mut self, given: Given, lang: Lang) -> Result<(), Text> {
        let choices = self.desk().choice_texts(self.at());
        let chosen = match given {
            Given::Typed(typed) => match self.choice_named(&typed, lang) {
                Some(index) => vec![index],
                None => return self.answer(&typed),
            },
            Given::Chosen(chosen) => chosen,
        };
        let texts: Vec<&str> = chosen.iter().filter_map(|&index| Some(choices.get(index)?.as_str())).collect();
        self.answer(&texts.join("; "))
    }

    /// The choice that has this label or this text.
    pub fn choice_named(&self, typed: &str, lang: Lang) -> Option<usize> {
        let choices = self.desk().choice_texts(self.at());
        choices.iter().position(|choice| choice == typed).or_else(|| Labels::new(&choices, lang).find(typed))
    }

    /// The choices in the last answer.
    pub fn given_choices(&self) -> Vec<usize> {
        let (Some(key), Some(answer)) = (self.desk().key(self.at()), self.last_answer()) else { return Vec::new() };
        key.chosen(answer)
    }

    /// `None` unless the step is a question.
    pub fn reply(&self, _lang: Lang) -> Option<Reply> {
        let question = self.step().question()?;
        let explain = question.explain.as_ref().map(|explain| self.desk().fill(self.at(), explain));
        let Some(answer) = self.last_answer().map(str::to_owned) else { return Some(Reply::Waiting) };
        Some(match self.grade() {
            Grade::Submitted => Reply::Submitted { model: explain },
            Grade::Unsolved => Reply::Wrong { answer, advice: None, tries_left: None },
            _ => Reply::Right { answer, explain },
        })
    }

    pub fn last_answer(&self) -> Option<&str> {
        self.record.work(self.at()).question()?.answers.last().map(String::as_str)
    }

    /// Whether `text` is one of the question's answers or choices, and so not a command.
    pub fn could_be_answer(&self, text: &str) -> bool {
        let choices = self.desk().choices(self.at()).into_iter().map(|(_, choice)| choice);
        choices.chain(self.desk().answers(self.at()).into_iter().flatten()).any(|known| same_answer(&known, text))
    }

    /// `63 moves`, where a number is wanted. Right or wrong, it is asked for again and not counted.
    fn has_needless_unit(&self, typed: &str) -> bool {
        let number = typed.trim_end_matches(|letter: char| letter.is_alphabetic() || " .".contains(letter));
        let wants_number =
            self.desk().answers(self.at()).is_some_and(|answers| answers.iter().any(|answer| is_number(answer)));
        wants_number && number != typed && is_number(number)
    }

    /// Takes an answer or, failing that, a choice's letter.
    pub fn answer(&mut self, typed: &str) -> Result<(), Text> {
        let question = self.step().question().ok_or_else(|| t!("no-question-here"))?;
        let typed = clean_line(typed.trim());
        if self.grade().is_done() && !question.is_open() {
            return Err(t!("already-answered"));
        } else if typed.is_empty() || typed.chars().count() > limits::ANSWER_LENGTH {
            return Err(t!("bad-answer-length", limit = limits::ANSWER_LENGTH));
        } else if self.desk().answers(self.at()).is_none() {
            let mut needed = question
                .answers
                .iter()
                .flat_map(|answer| answer.references())
                .map(|number| At { step: number.step, ..self.at() });
            return Err(self.why_unsolved(needed.find(|&at| self.desk().summary(at).is_none()).unwrap_or(self.at())));
        }
        let choices = self.desk().choices(self.at());
        if choices.is_empty() && !self.could_be_answer(&typed) && self.has_needless_unit(&typed) {
            return Err(t!("just-the-number"));
        }
        let answer = if choices.is_empty() || self.could_be_answer(&typed) {
            typed
        } else {
            // Russian а, б and с can only mean a, b and c. But в could be b or c, so it is not guessed at.
            let letter = fold(typed.trim_end_matches([')', '.'])).replace('а', "a").replace('б', "b").replace('с', "c");
            let chosen = choices.iter().find(|(own, _)| letter == own.to_string());
            chosen.ok_or_else(|| t!("not-a-choice", last = choices[choices.len() - 1].0.to_string()))?.1.clone()
        };
        self.log(Action::Answer { answer });
        Ok(())
    }
}
