//! Finds the steps that `--step` names.

use super::course::Lesson;
use super::step::Step;
use super::{At, Course};
use crate::base::text::{Text, advice, fold, t};

/// By id, or else by position from 1.
fn find<'a>(wanted: &str, mut ids: impl ExactSizeIterator<Item = &'a str>) -> Option<usize> {
    let (count, folded) = (ids.len(), fold(wanted));
    let by_position =
        || folded.parse::<usize>().ok().filter(|number| (1..=count).contains(number)).map(|number| number - 1);
    ids.position(|id| fold(id) == folded).or_else(by_position)
}

impl Course {
    /// The id of the lesson that `wanted` names, where no less than a lesson will do.
    pub fn select_lesson(&self, wanted: &str) -> Result<String, Text> {
        let ids: Vec<&str> = self.lessons.iter().map(|lesson| lesson.id.as_str()).collect();
        if let Some(lesson) = find(wanted, ids.iter().copied()) {
            return Ok(ids[lesson].to_owned());
        }
        Err(match self.select(wanted) {
            Ok(steps) => t!("step-is-no-lesson", step = wanted, lesson = ids[steps[0].lesson]),
            Err(_) => t!("no-such-lesson", lesson = wanted, advice = advice(wanted, &ids)),
        })
    }
    /// The one step that `STEP` or `LESSON/STEP` names, or all the steps of a `LESSON`.
    pub fn select(&self, wanted: &str) -> Result<Vec<At>, Text> {
        self.select_among(wanted, Lesson::shown).map_err(|unknown| match self.select_any(wanted) {
            Ok(_) => t!("step-is-hidden", step = wanted),
            Err(_) => unknown,
        })
    }

    /// The same, with the hidden steps.
    pub fn select_any(&self, wanted: &str) -> Result<Vec<At>, Text> {
        self.select_among(wanted, |lesson| &lesson.steps)
    }

    fn select_among(&self, wanted: &str, steps_of: fn(&Lesson) -> &[Step]) -> Result<Vec<At>, Text> {
        let is_among = |at: &At| at.step < steps_of(&self.lessons[at.lesson]).len();
        let lesson_ids = || self.lessons.iter().map(|lesson| lesson.id.as_str());
        let step_ids = |lesson: usize| steps_of(&self.lessons[lesson]).iter().map(|step| step.id.as_str());
        let unknown = |name: &str, known: Vec<&str>| t!("no-such-step", step = wanted, advice = advice(name, &known));
        if let Some((lesson, step)) = wanted.split_once('/') {
            let lesson = find(lesson, lesson_ids()).ok_or_else(|| unknown(lesson, lesson_ids().collect()))?;
            let step = find(step, step_ids(lesson)).ok_or_else(|| unknown(step, step_ids(lesson).collect()))?;
            return Ok(vec![At { lesson, step }]);
        }
        let folded = fold(wanted);
        let mut found: Vec<At> =
            self.all_steps().filter(is_among).filter(|&at| fold(&self.step(at).id) == folded).collect();
        if found.is_empty() {
            if let Some(lesson) = lesson_ids().position(|id| fold(id) == folded) {
                return Ok(self.all_steps_of(lesson).into_iter().filter(is_among).collect());
            }
            found.extend(
                (0..self.lessons.len()).filter_map(|lesson| Some(At { lesson, step: find(wanted, step_ids(lesson))? })),
            );
        }
        match found.len() {
            0 => Err(unknown(wanted, lesson_ids().chain((0..self.lessons.len()).flat_map(step_ids)).collect())),
            1 => Ok(found),
            _ => Err(t!(
                "ambiguous-step",
                step = wanted,
                steps = Text::join(found.iter().take(5).map(|&at| self.path(at)), ", ")
            )),
        }
    }
}
