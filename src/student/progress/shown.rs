//! Results as the student may see them. A test shows only what has been handed over, and never how good it is.

use super::{Grade, Record, Score};
use crate::base::text::{Text, t};
use crate::lessons::lesson::{At, Points, Scale};

impl Record {
    pub fn shown(&self, at: At) -> Grade {
        match self.assignment.course.is_test(at) {
            true if self.has_response(at) => Grade::Submitted,
            true => Grade::Unsolved,
            false => self.grade(at),
        }
    }

    pub fn shown_score(&self, at: At) -> Score {
        let score = self.score(at);
        if self.assignment.course.is_test(at) {
            Score {
                grade: self.shown(at),
                optimal: None,
                wrong_answers: 0,
                for_parts: Points::ZERO,
                deals_solved: None,
                // Whether a board has a score would tell whether it is right.
                used: score.used.filter(|_| self.work(at).puzzle().is_none_or(|work| !work.attempt.never_ends)),
                is_finish: false,
                ..score
            }
        } else {
            score
        }
    }

    /// One for each of a lesson's tasks.
    pub fn shown_in(&self, lesson: usize) -> Vec<Grade> {
        self.tasks_of(lesson).map(|at| self.shown(at)).collect()
    }

    pub fn tasks_of(&self, lesson: usize) -> impl Iterator<Item = At> {
        self.assignment.course.steps_of(lesson).filter(|&at| self.assignment.step(at).is_task())
    }

    fn shows_points(&self, lesson: usize) -> bool {
        let course = &self.assignment.course;
        course.has_points(lesson) && !course.lessons[lesson].is_test()
    }

    /// What a task is worth, or once it has a result what that has earned.
    pub fn shown_points(&self, at: At) -> Option<Text> {
        if !self.shows_points(at.lesson) || !self.assignment.step(at).is_task() {
            return None;
        }
        let worth = self.assignment.course.worth(at);
        Some(match self.points(at) {
            Some(points) if !self.is_left(at) || points > Points::ZERO => earned(points, worth),
            _ => worth.counted(),
        })
    }

    /// All that a lesson has earned so far.
    pub fn shown_total(&self, lesson: usize) -> Option<Text> {
        let out_of = self.assignment.course.lessons[lesson].out_of();
        (self.shows_points(lesson) && out_of > Points::ZERO).then(|| earned(self.lesson_points(lesson), out_of))
    }

    /// The points of some lessons together, and the mark that they come to. Work that waits for the teacher has no
    /// points yet, so a mark would be too low.
    pub fn shown_standing(&self, lessons: std::ops::Range<usize>, marks: Option<&Scale>) -> Vec<Text> {
        let course = &self.assignment.course;
        let out_of: Points = lessons.clone().map(|lesson| course.lessons[lesson].out_of()).sum();
        if out_of == Points::ZERO || !lessons.clone().all(|lesson| self.shows_points(lesson)) {
            return Vec::new();
        }
        let points: Points = lessons.clone().map(|lesson| self.lesson_points(lesson)).sum();
        let mut said = vec![t!("points-total", points = points, out_of = out_of)];
        if lessons.flat_map(|lesson| self.tasks_of(lesson)).any(|at| self.points(at).is_none()) {
            said.push(t!("points-waiting"));
        } else if let Some(mark) = marks.and_then(|marks| marks.for_share(points, out_of)) {
            said.push(t!("points-mark", mark = mark));
        }
        said
    }
}

fn earned(points: Points, out_of: Points) -> Text {
    t!("points-earned", points = points, out_of = out_of)
}
