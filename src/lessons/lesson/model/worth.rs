//! What each step, lesson and course is worth, and whose `credit` and `marks` hold for it.

use super::{At, Course, Credit, Lesson, Points, Scale, Share, Step};

impl Step {
    /// Nothing, unless it has a result.
    pub fn worth(&self) -> Points {
        if self.is_task() { self.points.unwrap_or(Points::ONE) } else { Points::ZERO }
    }

    /// A test overrules the step's own keys, so that one line turns any lesson into one.
    pub(in crate::lessons) fn withhold_help(&mut self) {
        (self.no_help, self.live, self.tries) = (true, None, None);
        self.hints.clear();
    }
}

impl Lesson {
    pub fn is_test(&self) -> bool {
        self.marking.is_test
    }

    pub fn out_of(&self) -> Points {
        self.steps.iter().map(Step::worth).sum()
    }
}

impl Course {
    pub fn worth(&self, at: At) -> Points {
        self.step(at).worth()
    }

    pub fn out_of(&self) -> Points {
        self.lessons.iter().map(Lesson::out_of).sum()
    }

    pub fn is_test(&self, at: At) -> bool {
        self.lessons[at.lesson].is_test()
    }

    /// Whether the author speaks of points, credit or marks for this lesson. If not, a student sees none.
    pub fn has_points(&self, lesson: usize) -> bool {
        let own = &self.lessons[lesson];
        self.marking.speaks_of_points()
            || own.marking.speaks_of_points()
            || own.steps.iter().any(|step| step.points.is_some())
    }

    /// Each share is the lesson's, or else the course's, or else the usual one. A share that is left to its default
    /// gives way to those that are written, so that a worse result never earns more by default.
    pub fn credit(&self, lesson: usize) -> Credit {
        let usual = [100, 50, 25].map(Share::percent);
        let [optimal, solved, assisted] =
            overlaid(overlaid(usual, self.marking.credit), self.lessons[lesson].marking.credit);
        Credit { optimal, solved, assisted }
    }

    /// The lesson's own, or else the course's.
    pub fn marks_of(&self, lesson: usize) -> Option<&Scale> {
        self.lessons[lesson].marking.marks.as_ref().or(self.marking.marks.as_ref())
    }

    /// For the course as a whole: those of `course.yaml`, or else what all its lessons with tasks agree on.
    pub fn marks(&self) -> Option<&Scale> {
        if self.marking.marks.is_some() {
            return self.marking.marks.as_ref();
        }
        let marked = self.lessons.iter().filter(|lesson| lesson.steps.iter().any(Step::is_task));
        let mut scales = marked.map(|lesson| lesson.marking.marks.as_ref());
        let first = scales.next()??;
        scales.all(|other| other == Some(first)).then_some(first)
    }
}

/// Both go from the best result to the worst.
fn overlaid(defaults: [Share; 3], written: [Option<Share>; 3]) -> [Share; 3] {
    std::array::from_fn(|index| {
        let raised = written[index + 1..].iter().flatten().fold(defaults[index], |share, &below| share.max(below));
        written[index].unwrap_or(written[..index].iter().flatten().fold(raised, |share, &above| share.min(above)))
    })
}
