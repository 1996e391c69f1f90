//! Taking a student's answer or draft, and the reply to it.

use std::sync::Arc;

use super::sorts::QuestionOutcome;
use super::{Action, Grade, QuestionWork, Session};
use crate::base::limits;
use crate::base::text::{Lang, Text, clean, clean_line, t};
use crate::lessons::answer::{BETWEEN_CHOICES, Correctness, Key, Labels, Unclear};
use crate::lessons::lesson::{Form, Template, unsolved};

/// An answer as a face hands it over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Given {
    /// The answer itself, or the labels or texts of choices.
    Typed(String),
    /// Choices, from 0.
    Chosen(Vec<usize>),
}

/// Where a question stands. `advice`, `explain` and `model` are Markdown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    Waiting,
    Wrong {
        answer: String,
        /// Where a table or a formula goes wrong.
        fault: Option<Text>,
        advice: Option<String>,
        tries_left: Option<u32>,
    },
    Right {
        answer: String,
        explain: Option<String>,
    },
    Submitted {
        model: Option<String>,
    },
    /// In a test: it is saved, and may be changed.
    Kept {
        answer: String,
        /// Why it can't be read as the sort of answer that is wanted.
        doubt: Option<Text>,
    },
    /// The tries have run out.
    Closed {
        answer: String,
        advice: Option<String>,
        right: String,
        explain: Option<String>,
    },
}

impl Session {
    fn question_work(&self) -> Option<&QuestionWork> {
        self.record.work(self.at()).question()
    }

    fn question_outcome(&self) -> Option<QuestionOutcome<'_>> {
        Some(self.question_work()?.outcome(self.assignment(), self.at()))
    }

    pub fn is_in_test(&self) -> bool {
        self.assignment().course.is_test(self.at())
    }

    pub fn last_answer(&self) -> Option<&str> {
        let work = self.question_work()?;
        work.after_model().or_else(|| work.outcome(self.assignment(), self.at()).answer)
    }

    /// What was last typed or ticked here: in a test the answer, and elsewhere what has yet to be given.
    pub fn draft(&self) -> Option<&str> {
        if self.is_in_test() { self.last_answer() } else { self.record.draft(self.at()) }
    }

    /// Saves what is typed or ticked so far.
    pub fn keep_draft(&mut self, draft: &str) {
        let Some(question) = self.assignment().question(self.at()) else { return };
        let kept = self.draft().or(self.last_answer().filter(|_| question.is_open()));
        if kept.unwrap_or_default() != draft.trim() {
            self.log(Action::Draft { draft: draft.to_owned() });
        }
    }

    /// As [`Self::keep_draft`], for choices from 0.
    pub fn keep_ticks(&mut self, ticked: &[usize]) {
        let choices = self.assignment().choice_texts(self.at());
        let texts: Vec<&str> = ticked.iter().filter_map(|&index| Some(choices.get(index)?.as_str())).collect();
        self.keep_draft(&texts.join(BETWEEN_CHOICES));
    }

    /// Whether the question's tries have run out.
    pub fn is_closed(&self) -> bool {
        self.question_outcome().is_some_and(|outcome| outcome.is_closed)
    }

    /// Takes an answer. One that is refused is not counted, and the student is asked again.
    pub fn give(&mut self, given: Given, lang: Lang) -> Result<(), Text> {
        let question = self.assignment().question(self.at()).ok_or_else(|| t!("no-question-here"))?;
        let (form, has_model) = (question.form(), question.is_open() && question.explain.is_some());
        let answer = match (form, given) {
            (Form::Open, Given::Typed(typed)) => within_limit(clean(typed.trim()))?,
            (_, given) if self.is_in_test() => self.for_test(form, given, lang)?,
            (_, given) => self.understood(form, given, lang)?,
        };
        let may_be_changed = form == Form::Open || self.is_in_test();
        if !may_be_changed || self.last_answer() != Some(&answer) {
            self.log(Action::Answer { answer });
        } else {
            self.keep_draft(&answer);
        }
        if has_model && !self.is_in_test() && !self.question_work().is_some_and(QuestionWork::has_seen_model) {
            self.log(Action::Model);
        }
        Ok(())
    }

    /// Stores a typed answer while the solver lacks a number in the key. If it turns out unclear, it counts as nothing.
    pub fn give_unmarked(&mut self, typed: &str) -> Result<(), Text> {
        let answer = on_one_line(typed)?;
        if self.last_answer() != Some(&answer) {
            self.log(Action::Answer { answer });
        }
        Ok(())
    }

    /// The answer as it is stored, if it can be marked and is a new one.
    fn understood(&self, form: Form, given: Given, lang: Lang) -> Result<String, Text> {
        if self.grade().is_done() {
            return Err(t!("already-answered"));
        }
        if self.is_closed() {
            return Err(t!("no-tries-left"));
        }
        let key = self.key()?;
        let answer = self.as_stored(&key, form, given, lang)?;
        let mut earlier = self.question_work().into_iter().flat_map(|work| &work.answers);
        match key.mark(&answer) {
            Correctness::Unclear(why) => Err(why.text()),
            Correctness::Wrong
                if earlier.any(|old| key.repeats(old, &answer) && key.mark(old) == Correctness::Wrong) =>
            {
                Err(t!("answer-repeated"))
            }
            Correctness::Wrong | Correctness::Right => Ok(answer),
        }
    }

    /// The answer as it is stored. A line that can't be read may be a slip for a command, so it replaces none that can.
    fn for_test(&self, form: Form, given: Given, lang: Lang) -> Result<String, Text> {
        let answer = self.as_stored(&self.assignment().choices_alone(self.at()), form, given, lang)?;
        let doubt = |answer: &str| self.assignment().doubt(self.at(), answer);
        match doubt(&answer) {
            Some(why) if self.last_answer().is_some_and(|last| doubt(last).is_none()) => Err(why),
            _ => Ok(answer),
        }
    }

    fn as_stored(&self, key: &Key, form: Form, given: Given, lang: Lang) -> Result<String, Text> {
        match (form, given) {
            (Form::Typed | Form::Open, Given::Typed(typed)) => on_one_line(&typed),
            (Form::Typed | Form::Open, Given::Chosen(_)) => Err(t!("answer-missing")),
            (Form::Arranged, given) => self.arranged_texts(key, given, lang),
            (Form::OneOf | Form::AllOf, given) => self.chosen_texts(key, form, given, lang),
        }
    }

    /// The question's key, or why there is none.
    fn key(&self) -> Result<Arc<Key>, Text> {
        let (assignment, at) = (self.assignment(), self.at());
        if let Some(key) = assignment.key_or_fault(at) {
            return key.map_err(|reason| t!("cannot-judge", reason = reason));
        }
        for variant in assignment.searches_quoted(at) {
            if let Some(stop) = assignment.solutions.failure(variant) {
                let problem =
                    unsolved(&assignment.course.lessons[at.lesson], variant, stop, assignment.solutions.max_positions);
                return Err(t!("cannot-judge", reason = problem.message));
            }
        }
        Err(t!("still-solving"))
    }

    fn arranged_texts(&self, key: &Key, given: Given, lang: Lang) -> Result<String, Text> {
        let choices = self.assignment().choice_texts(self.at());
        let order = match given {
            Given::Chosen(order) => Some(order),
            Given::Typed(typed) => key.meant(&on_one_line(&typed)?, &Labels::new(&choices, lang)),
        };
        let texts =
            order.and_then(|order| order.iter().map(|&index| choices.get(index).cloned()).collect::<Option<Vec<_>>>());
        on_one_line(&texts.ok_or_else(|| Unclear::ItemCount(choices.len()).text())?.join(BETWEEN_CHOICES))
    }

    fn chosen_texts(&self, key: &Key, form: Form, given: Given, lang: Lang) -> Result<String, Text> {
        let choices = self.assignment().choice_texts(self.at());
        let labels = Labels::new(&choices, lang);
        let (first, last) = (labels.of(0), labels.of(choices.len().saturating_sub(1)));
        let not_a_choice = || match form {
            Form::AllOf => t!("not-choices", first = &first, last = &last),
            _ => t!("not-a-choice", first = &first, last = &last),
        };
        let chosen = match given {
            Given::Chosen(chosen) => chosen,
            Given::Typed(typed) => {
                let typed = on_one_line(&typed)?;
                match key.meant(&typed, &labels) {
                    Some(chosen) => chosen,
                    None if key.named(&typed).len() > 1 => return Err(Unclear::SeveralChoices.text()),
                    None if labels.is_in_doubt(&typed) => return Err(t!("answer-label-in-doubt", typed = typed)),
                    None => return Err(not_a_choice()),
                }
            }
        };
        let texts: Vec<&str> =
            (0..choices.len()).filter(|index| chosen.contains(index)).map(|index| &*choices[index]).collect();
        match texts.len() {
            _ if chosen.iter().any(|&index| index >= choices.len()) => Err(not_a_choice()),
            0 if form == Form::AllOf => Err(t!("answer-tick-some")),
            0 => Err(not_a_choice()),
            2.. if form != Form::AllOf => Err(not_a_choice()),
            _ => on_one_line(&texts.join(BETWEEN_CHOICES)),
        }
    }

    /// The choice that has this label or this text.
    pub fn choice_named(&self, typed: &str, lang: Lang) -> Option<usize> {
        let labels = Labels::new(&self.assignment().choice_texts(self.at()), lang);
        self.assignment().choices_alone(self.at()).one_meant(typed, &labels)
    }

    /// The choices in a stored answer or draft.
    pub fn choices_in(&self, answer: Option<&str>) -> Vec<usize> {
        answer.map_or(Vec::new(), |answer| self.assignment().choices_alone(self.at()).chosen(answer))
    }

    /// Whether `text` is one of the question's answers or choices, and so not a command. In a test this is how a word
    /// such as `next` can be an answer at all, and the student has the lesson's own file.
    pub fn could_be_answer(&self, text: &str) -> bool {
        text.chars().count() <= limits::ANSWER_LENGTH
            && self.assignment().key(self.at()).is_some_and(|key| key.knows(text))
    }

    /// `None` unless the step is a question.
    pub fn reply(&self, lang: Lang) -> Option<Reply> {
        let (assignment, at) = (self.assignment(), self.at());
        let (question, outcome) = (assignment.question(at)?, self.question_outcome()?);
        if self.is_in_test() {
            let kept = |answer: &str| Reply::Kept { answer: answer.to_owned(), doubt: assignment.doubt(at, answer) };
            return Some(outcome.answer.map_or(Reply::Waiting, kept));
        }
        let fill = |text: &Template| assignment.fill(at, text);
        let explain = question.explain.as_ref().map(fill);
        match (outcome.grade, outcome.answer, outcome.last_wrong) {
            (Grade::Submitted, ..) => Some(Reply::Submitted { model: explain }),
            (Grade::Unsolved, _, Some(wrong)) => {
                let key = assignment.key(at)?;
                let advice = key.foreseen_as(wrong).map(|index| fill(&question.if_wrong[index].reply));
                let answer = wrong.to_owned();
                Some(if outcome.is_closed {
                    Reply::Closed { answer, advice, right: assignment.right_answer(at, lang), explain }
                } else {
                    let tries_left = self.step().tries.map(|tries| tries - outcome.wrong_answers);
                    Reply::Wrong { fault: key.fault_in(wrong), answer, advice, tries_left }
                })
            }
            (Grade::Unsolved, ..) | (_, None, _) => Some(Reply::Waiting),
            (_, Some(answer), _) => Some(Reply::Right { answer: answer.to_owned(), explain }),
        }
    }
}

fn on_one_line(typed: &str) -> Result<String, Text> {
    within_limit(clean_line(typed.trim()))
}

fn within_limit(answer: String) -> Result<String, Text> {
    match answer.chars().count() {
        0 => Err(t!("answer-missing")),
        length if length > limits::ANSWER_LENGTH => {
            Err(t!("answer-too-long", length = length, limit = limits::ANSWER_LENGTH))
        }
        _ => Ok(answer),
    }
}
