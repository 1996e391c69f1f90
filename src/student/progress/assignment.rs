//! A course as one person gets it: their variants, and texts with their numbers filled in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::base::text::{Lang, Text, clean_line, fold};
use crate::lessons::answer::{BETWEEN_CHOICES, Correctness, Key, Labels, Rule, Unclear, fields};
use crate::lessons::lesson::{At, Course, Deal, Family, LAST_ROUND, Question, Step, Template, Variant, Who};
use crate::lessons::markdown::inline;
use crate::lessons::search::{Searchable, Solutions};
use crate::puzzles::any_puzzle::{Solution, Summary};
use crate::puzzles::board::Board;
use crate::puzzles::puzzle::Cost;

#[derive(Clone)]
pub(crate) struct Assignment {
    pub course: Arc<Course>,
    pub who: Who,
    pub solutions: Arc<Solutions>,
    /// The value that is chosen in a family, or the round of a dealt step, where one has been.
    pub(super) values: BTreeMap<At, i64>,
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

impl Assignment {
    pub fn new(course: Arc<Course>, who: Who, solutions: Arc<Solutions>) -> Self {
        Self { course, who, solutions, values: BTreeMap::new() }
    }

    /// This person's question, if the step is one for them.
    pub fn question(&self, at: At) -> Option<&Question> {
        self.step(at).question().and_then(|_| match self.deal(at) {
            Some(deal) => deal.question.as_ref(),
            None => self.step(at).question_for(&self.who),
        })
    }

    /// The deal on show, if the step has `deal`.
    pub fn deal(&self, at: At) -> Option<&Deal> {
        self.step(at).deal_for(&self.who, self.round(at))
    }

    pub fn round(&self, at: At) -> i64 {
        self.values.get(&at).copied().unwrap_or(0)
    }

    /// A family's value, or a dealt step's round.
    pub(super) fn chosen(&self, at: At) -> Option<i64> {
        if self.step(at).is_dealt() { Some(self.round(at)) } else { self.value(at) }
    }

    /// The puzzle whose numbers a text at `at` gets from `step`. Of another step's deals, that is the first.
    fn quoted(&self, at: At, step: usize) -> Option<&Variant> {
        let other = At { step, ..at };
        if step != at.step && self.step(other).is_dealt() {
            self.step(other).variant(&self.who)
        } else {
            self.variant(other)
        }
    }

    fn quoted_summary(&self, at: At, step: usize) -> Option<Summary> {
        self.solutions.summary(self.quoted(at, step)?)
    }

    /// What this student's order of choices follows from. A page and a worksheet may spell one name differently.
    fn seed(&self, at: At) -> String {
        let student =
            self.who.place().map_or_else(|| fold(self.who.name().unwrap_or_default()), |place| place.to_string());
        format!("{student} {} {}", fold(&self.step(at).id), self.round(at))
    }

    pub fn step(&self, at: At) -> &Step {
        self.course.step(at)
    }

    /// This person's puzzle; in a family, the chosen value's.
    pub fn variant(&self, at: At) -> Option<&Variant> {
        match self.step(at).family() {
            Some(family) => {
                Some(self.values.get(&at).and_then(|&value| family.member(value)).unwrap_or(family.first()))
            }
            None if self.step(at).is_dealt() => {
                self.step(at).variants().first().and_then(|_| self.deal(at)?.variant.as_ref())
            }
            None => self.step(at).variant(&self.who),
        }
    }

    /// In a family, the value that is chosen, or else the first.
    pub fn value(&self, at: At) -> Option<i64> {
        self.step(at).family().and_then(|_| self.variant(at)?.value())
    }

    /// The same assignment, unless the step has such a value.
    pub fn with_value(&self, at: At, value: i64) -> Self {
        let mut assignment = self.clone();
        assignment.choose(at, value);
        assignment
    }

    pub(super) fn choose(&mut self, at: At, value: i64) -> bool {
        let step = self.course.lessons.get(at.lesson).and_then(|lesson| lesson.steps.get(at.step));
        let is_round = |step: &Step| {
            step.is_dealt() && (0..=if self.course.is_test(at) { 0 } else { LAST_ROUND }).contains(&value)
        };
        let is_known =
            step.is_some_and(|step| is_round(step) || step.family().is_some_and(|it| it.values().contains(&value)));
        if is_known {
            self.values.insert(at, value);
        }
        is_known
    }

    /// The family that this person's question is about.
    pub fn asked_family(&self, at: At) -> Option<&Family> {
        self.step(At { step: self.question(at)?.family()?, ..at }).family()
    }

    /// What a question about a family asks, if no text of the author's does.
    pub fn unwritten_question(&self, at: At) -> Option<Text> {
        let (ask, family) = (self.question(at)?.about.as_ref()?.ask, self.asked_family(at)?);
        self.step(at).text_for(&self.who).is_empty().then(|| family.question(ask))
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

    pub fn fill(&self, at: At, template: &Template) -> String {
        let dealt = self.deal(at).map(|deal| self.step(at).dealt_text(template, deal));
        dealt.as_ref().unwrap_or(template).fill(|reference| reference.shown(self.quoted_summary(at, reference.step)))
    }

    /// The step's Markdown.
    pub fn text(&self, at: At) -> String {
        self.fill(at, self.deal(at).map_or_else(|| self.step(at).text_for(&self.who), |deal| &deal.text))
    }

    /// The puzzles whose numbers any text of this step quotes, and the whole family that it asks about.
    pub fn searches_quoted(&self, at: At) -> Vec<&dyn Searchable> {
        self.searches_for(at, self.step(at).templates())
    }

    /// The puzzles whose numbers these texts of a step quote, and the whole family that it asks about.
    pub(super) fn searches_for<'a>(
        &self,
        at: At,
        texts: impl IntoIterator<Item = &'a Template>,
    ) -> Vec<&dyn Searchable> {
        let quoted: BTreeSet<usize> = texts.into_iter().flat_map(Template::references).map(|it| it.step).collect();
        let puzzles = quoted.into_iter().filter_map(|step| self.quoted(at, step));
        puzzles.map(|variant| variant as _).chain(self.asked_family(at).map(|family| family.whole() as _)).collect()
    }

    /// The board that a page or a question shows.
    pub fn shown(&self, at: At) -> Option<Board> {
        let shown = self.step(at).show.as_ref()?;
        let puzzle = &*self.quoted(at, shown.step)?.puzzle;
        shown.board(puzzle).ok()
    }

    pub fn labelled_choices(&self, at: At, lang: Lang) -> Vec<Choice> {
        let texts = self.choice_texts(at);
        let labels = Labels::new(&texts, lang);
        texts.into_iter().enumerate().map(|(index, text)| Choice { label: labels.of(index), text }).collect()
    }

    pub(super) fn choice_texts(&self, at: At) -> Vec<String> {
        let texts =
            |question| self.course.choices(at.lesson, question, &|step| self.quoted_summary(at, step), &self.seed(at));
        self.question(at).map(texts).unwrap_or_default()
    }

    /// The left items of `match`, or the fields of `parts`, as Markdown.
    pub fn labels(&self, at: At) -> Vec<String> {
        self.question(at)
            .iter()
            .flat_map(|it| &it.labels)
            .map(|label| clean_line(self.fill(at, label).trim()))
            .collect()
    }

    /// What a question's answers are marked against, once the solver has every number in it.
    pub fn key(&self, at: At) -> Option<Arc<Key>> {
        self.key_or_fault(at)?.ok()
    }

    /// A key that knows the question's choices, and not which are right.
    pub(super) fn choices_alone(&self, at: At) -> Key {
        let rule = self.question(at).map(|question| question.rule).unwrap_or_default();
        Key::new(rule, &[], &self.choice_texts(at), self.course.language_of(at.lesson))
    }

    /// Why a typed answer in a test can't be read. It follows from the sort of answer that is wanted, and tells no more.
    pub fn doubt(&self, at: At, answer: &str) -> Option<Text> {
        let (question, lang) = (self.question(at)?, self.course.language_of(at.lesson));
        if question.rule == Rule::Parts {
            let texts = match fields(answer, question.labels.len()) {
                Ok(texts) => texts,
                Err(why) => return Some(why.text()),
            };
            let parts = self.labels(at).into_iter().zip(question.wanted_by_part(lang)).zip(texts);
            let mut given = parts.filter(|(_, text)| !text.is_empty());
            return given.find_map(|((label, wanted), text)| {
                Some(Unclear::InPart(inline(&label), Box::new(wanted.doubt(text, lang)?)).text())
            });
        }
        if question.about.is_none() {
            return question.wanted(lang).doubt(answer, lang).map(|why| why.text());
        }
        match self.key(at)?.mark(answer) {
            Correctness::Unclear(why) if why != Unclear::OtherForm => Some(why.text()),
            _ => None,
        }
    }

    /// A question about a family may turn out to have no answer.
    pub fn key_or_fault(&self, at: At) -> Option<Result<Arc<Key>, Text>> {
        self.course.key(
            at.lesson,
            self.question(at)?,
            &self.solutions,
            &|step| self.quoted_summary(at, step),
            &self.seed(at),
        )
    }

    /// The right choices with their labels, or else the key's own texts.
    pub fn right_answers(&self, at: At, lang: Lang) -> Vec<String> {
        let Some(key) = self.key(at) else { return Vec::new() };
        let (choices, right) = (self.labelled_choices(at, lang), key.right_choices());
        if right.is_empty() || key.rule().is_in_turn() {
            return key.shown_answers().iter().map(|answer| answer.say(lang)).collect();
        }
        right.into_iter().map(|index| format!("{}) {}", choices[index].label, choices[index].text)).collect()
    }

    /// One right answer, to show a student.
    pub fn right_answer(&self, at: At, lang: Lang) -> String {
        let mut shown = self.right_answers(at, lang);
        if self.key(at).is_some_and(|key| key.rule() != Rule::AllOf) {
            shown.truncate(1);
        }
        shown.join(BETWEEN_CHOICES)
    }

    /// A question's accepted answers, once the solver has every number in them.
    pub fn answers(&self, at: At) -> Option<Vec<Text>> {
        Some(self.key(at)?.shown_answers())
    }
}
