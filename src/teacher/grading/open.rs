//! Answers that only the teacher can give points to: open ones, and a test's that could not be read.

use super::Gradebook;
use super::keys::{Keyed, texts};
use super::typed_points::read_points;
use crate::base::order::Order;
use crate::base::text::{Text, clean, t};
use crate::lessons::lesson::{At, Points};

pub(crate) struct OpenAnswer<'a> {
    /// The same in every grading, for as long as that student's answer to that question is.
    pub key: String,
    pub at: At,
    pub student: &'a str,
    /// The one that the points are for.
    pub answer: &'a str,
    /// It was written and never given, so it waits for nobody, and earns only what the teacher chooses to give.
    pub is_draft: bool,
    /// What it became after the model answer was shown, or what it had been before.
    pub later: Option<&'a str>,
    pub earlier: Option<&'a str>,
    /// A change to it that was never given.
    pub draft: Option<&'a str>,
    /// From merged files that could be a namesake's.
    pub others: &'a [Box<str>],
    /// The key, where it is a test's answer that could not be read.
    pub expected: Option<&'a str>,
    pub out_of: Points,
    pub points: Option<Points>,
    pub comment: &'a str,
    /// Among the gradebook's papers, and among its tasks.
    pub place: (usize, usize),
}

impl OpenAnswer<'_> {
    /// All that goes with the answer and is the student's own, in sentences.
    pub fn own_remarks(&self) -> Vec<Text> {
        let remarks = [
            self.is_draft.then(|| t!("report-is-draft")),
            self.earlier.map(|answer| t!("report-first-words", answer = answer)),
            self.later.map(|answer| t!("report-later-words", answer = answer)),
            self.draft.map(|answer| t!("report-draft", answer = answer)),
        ];
        remarks.into_iter().flatten().collect()
    }

    /// The same, with what only the teacher should see.
    pub fn remarks(&self) -> Vec<Text> {
        let others = self.others.iter().map(|other| t!("report-other-answer", answer = &**other));
        let expected = self.expected.map(|key| t!("report-unreadable", key = key));
        self.own_remarks().into_iter().chain(others).chain(expected).collect()
    }
}

impl Gradebook {
    /// By question, and then by student.
    pub fn open_answers(&self) -> Vec<OpenAnswer<'_>> {
        let mut places: Vec<(usize, usize)> = self.keys.own.keys().copied().collect();
        places.order_by_key(|&(paper, task)| (task, paper));
        places.into_iter().filter_map(|place| self.open_answer(place)).collect()
    }

    /// By paper and task.
    pub fn open_answer(&self, place: (usize, usize)) -> Option<OpenAnswer<'_>> {
        let (paper, at) = (&self.papers[place.0], self.tasks[place.1]);
        let mark = &paper.marks[place.1];
        let (reading, (mut answer, mut other)) = (mark.reading.as_ref()?, texts(mark)?);
        let (key, others_key) = self.keys.own.get(&place)?;
        if reading.is_other_marked {
            answer = other.replace(answer)?;
        }
        let is_later = mark.score.after_model.is_some() != reading.is_other_marked;
        Some(OpenAnswer {
            key: others_key.as_ref().filter(|_| reading.is_other_marked).unwrap_or(key).clone(),
            at,
            student: &paper.label,
            answer,
            is_draft: mark.score.answer.is_none(),
            later: other.filter(|_| is_later),
            earlier: other.filter(|_| !is_later),
            draft: mark.score.draft.as_deref().filter(|_| mark.score.answer.is_some()),
            others: &reading.others,
            expected: reading.expected.as_deref(),
            out_of: self.course.worth(at),
            points: mark.given,
            comment: &reading.comment,
            place,
        })
    }

    /// How many answers have no points yet.
    pub fn waiting(&self) -> usize {
        self.papers.iter().flat_map(|paper| &paper.marks).filter(|mark| mark.points().is_none()).count()
    }

    /// The answer that has this key, or had it in an earlier grading.
    pub fn place_of(&self, key: &str) -> Option<(usize, usize)> {
        Some(self.keys.answers.get(key)?.place)
    }

    fn keyed(&self, key: &str) -> Result<Keyed, Text> {
        self.keys.answers.get(key).copied().ok_or_else(|| t!("points-for-no-answer"))
    }

    /// An empty text takes the points back, and so does one that is refused.
    pub fn give_points(&mut self, key: &str, typed: &str) -> Result<(), Text> {
        let keyed = self.keyed(key)?;
        let most = self.course.worth(self.tasks[keyed.place.1]);
        let points = (!typed.trim().is_empty()).then(|| read_points(typed, most)).transpose();
        self.set_points(keyed, points.clone().unwrap_or_default());
        points.map(drop)
    }

    pub(super) fn set_points(&mut self, Keyed { place: (paper, task), is_other }: Keyed, points: Option<Points>) {
        let mark = &mut self.papers[paper].marks[task];
        mark.given = points;
        if let Some(reading) = &mut mark.reading {
            reading.is_other_marked = is_other;
        }
    }

    pub fn give_comment(&mut self, key: &str, comment: &str) -> Result<(), Text> {
        let (paper, task) = self.keyed(key)?.place;
        if let Some(reading) = &mut self.papers[paper].marks[task].reading {
            reading.comment = clean(comment.replace("\r\n", "\n").trim());
        }
        Ok(())
    }
}
