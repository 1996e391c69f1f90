//! The teacher's word on lessons and steps that have changed since they were given out.

use std::collections::BTreeSet;

use crate::base::text::{Text, fold, t};
use crate::lessons::lesson::{At, Course};

/// One for each of a round's settings, in their order.
pub(super) struct Same(Vec<Result<Setting, Text>>);

enum Setting {
    /// With each of its steps.
    Lesson(usize),
    /// It is to have the work that shows itself to be this step's.
    Step(At),
    /// `OLD=NEW`, or `OLD=` for a step that is gone.
    Pair(OldStep, Option<NewStep>),
}

/// A step as a hand-in names it.
#[derive(Clone, PartialEq)]
pub(super) struct OldStep {
    pub lesson: Option<usize>,
    pub id: String,
    pub variant: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct NewStep {
    pub at: At,
    /// From 1. None where it is not known, or not said.
    pub variant: Option<usize>,
}

impl Same {
    pub fn read(course: &Course, settings: &[String]) -> Self {
        Self(settings.iter().map(|text| Setting::read(course, text.trim())).collect())
    }

    /// Why some of the settings name no step or lesson.
    pub fn refusals(&self) -> impl Iterator<Item = Text> {
        self.0.iter().filter_map(|setting| setting.as_ref().err().cloned())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn settings(&self) -> impl DoubleEndedIterator<Item = (usize, &Setting)> {
        self.0.iter().enumerate().filter_map(|(place, setting)| Some((place, setting.as_ref().ok()?)))
    }

    pub fn lessons(&self) -> BTreeSet<usize> {
        self.settings()
            .filter_map(|(_, it)| if let Setting::Lesson(lesson) = it { Some(*lesson) } else { None })
            .collect()
    }

    /// The places of the settings that call this step the same, without saying which it was.
    pub fn covering(&self, at: At) -> Vec<usize> {
        let covers = |setting: &Setting| match *setting {
            Setting::Lesson(lesson) => lesson == at.lesson,
            Setting::Step(step) => step == at,
            Setting::Pair(..) => false,
        };
        self.settings().filter(|(_, setting)| covers(setting)).map(|(place, _)| place).collect()
    }

    /// The last pair that names this step: its place, and what the step has become.
    pub fn pair_for(&self, step: &OldStep) -> Option<(usize, Option<NewStep>)> {
        self.settings().rev().find_map(|(place, setting)| {
            let Setting::Pair(old, new) = setting else { return None };
            let names_it = old.lesson.is_none_or(|it| Some(it) == step.lesson)
                && old.variant.is_none_or(|it| Some(it) == step.variant)
                && fold(&old.id) == fold(&step.id);
            names_it.then_some((place, *new))
        })
    }

    /// The places of those that have moved no work: neither `used` for a step, nor for one of the `renamed` lessons.
    pub fn idle(&self, used: &BTreeSet<usize>, renamed: &BTreeSet<usize>) -> Vec<usize> {
        let has_renamed = |setting: &Setting| matches!(setting, Setting::Lesson(lesson) if renamed.contains(lesson));
        self.settings().filter(|(place, it)| !used.contains(place) && !has_renamed(it)).map(|it| it.0).collect()
    }
}

impl Setting {
    fn read(course: &Course, text: &str) -> Result<Self, Text> {
        let lesson_called = |id: &str| course.lessons.iter().position(|lesson| fold(&lesson.id) == fold(id));
        let Some((old, new)) = text.split_once('=').map(|(old, new)| (old.trim(), new.trim())) else {
            let step = || course.select(text).map_err(|problem| t!("same-no-step", problem = problem, name = text));
            return lesson_called(text).map_or_else(|| Ok(Self::Step(step()?[0])), |lesson| Ok(Self::Lesson(lesson)));
        };
        let unclear = || t!("same-unclear", text = text);
        let new = (!new.is_empty()).then(|| NewStep::read(course, new)).transpose()?;
        let (path, variant) = without_variant(old);
        let (lesson, id) = match path.split_once('/') {
            Some((lesson, id)) => (Some(lesson_called(lesson).ok_or_else(unclear)?), id),
            None => (new.map(|new| new.at.lesson), path),
        };
        if id.is_empty() || lesson.zip(new).is_some_and(|(lesson, new)| lesson != new.at.lesson) {
            return Err(unclear());
        }
        Ok(Self::Pair(OldStep { lesson, id: id.to_owned(), variant }, new))
    }
}

impl NewStep {
    fn read(course: &Course, name: &str) -> Result<Self, Text> {
        let (path, variant) = without_variant(name);
        match course.select(path)?[..] {
            [at] if course.step(at).is_task() => {
                let count = course.step(at).variant_count();
                let is_known = variant.is_none_or(|number| (1..=count).contains(&number));
                is_known
                    .then_some(Self { at, variant })
                    .ok_or_else(|| t!("same-no-variant", step = path, count = count))
            }
            _ => Err(t!("same-no-task", step = path)),
        }
    }

    /// As a setting spells it.
    pub fn name(self, course: &Course) -> String {
        with_variant(course.path(self.at), self.variant.filter(|_| course.step(self.at).variant_count() > 1))
    }
}

/// `sum:2` is the second variant of `sum`.
fn without_variant(name: &str) -> (&str, Option<usize>) {
    let split = name.rsplit_once(':').and_then(|(path, number)| Some((path, Some(number.parse().ok()?))));
    split.unwrap_or((name, None))
}

pub(super) fn with_variant(path: String, variant: Option<usize>) -> String {
    variant.map_or(path.clone(), |number| format!("{path}:{number}"))
}
