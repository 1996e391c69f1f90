//! Open answers, which only the teacher can give points to.

use super::{Gradebook, Paper};
use crate::course::Grade;
use crate::game::digest;
use crate::lesson::{At, Points};
use crate::text::{Text, t};

/// Keeps a spreadsheet from taking a key for a number.
pub(super) const KEY_PREFIX: &str = "answer-";

pub(crate) struct OpenAnswer<'a> {
    /// The same in every grading, for as long as that student's answer to that question is.
    pub key: String,
    pub at: At,
    pub student: &'a str,
    pub answer: &'a str,
    /// From merged files that could be a namesake's.
    pub others: &'a [Box<str>],
    pub out_of: Points,
    pub points: Option<Points>,
    /// Among the gradebook's papers, and among its tasks.
    pub place: (usize, usize),
}

impl Gradebook {
    /// By question, and then by student.
    pub fn open_answers(&self) -> Vec<OpenAnswer<'_>> {
        let mut found = Vec::new();
        for (task, &at) in self.tasks.iter().enumerate() {
            for (index, paper) in self.papers.iter().enumerate() {
                let mark = &paper.marks[task];
                if let (Grade::Submitted, Some(answer)) = (mark.score.grade, &mark.score.answer) {
                    found.push(OpenAnswer {
                        key: self.key(paper, at, answer),
                        at,
                        student: &paper.label,
                        answer,
                        others: &mark.other_answers,
                        out_of: self.course.worth(at),
                        points: mark.points,
                        place: (index, task),
                    });
                }
            }
        }
        found
    }

    /// It leaves out the class list's spelling, so that points outlive a change to the list. Saved workbooks
    /// depend on it: it must never change.
    fn key(&self, paper: &Paper, at: At, answer: &str) -> String {
        let account = paper.account.as_ref().map(|account| account.tag()).unwrap_or_default();
        let parts = [&self.course.path(at), &paper.typed[0].key, &account, answer];
        format!("{KEY_PREFIX}{}", digest(&parts.join("\n")))
    }

    /// How many open answers have no points yet.
    pub fn waiting(&self) -> usize {
        self.papers.iter().flat_map(|paper| &paper.marks).filter(|mark| mark.points.is_none()).count()
    }

    /// An empty text takes the points back.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "the command reads points from a workbook"))]
    pub fn give_points(&mut self, key: &str, typed: &str) -> Result<(), Text> {
        let answer = self.open_answers().into_iter().find(|answer| answer.key == key);
        let place = answer.ok_or_else(|| t!("points-for-no-answer"))?.place;
        self.give_points_at(place, typed)
    }

    pub(super) fn give_points_at(&mut self, (paper, task): (usize, usize), typed: &str) -> Result<(), Text> {
        let (typed, most) = (typed.trim(), self.course.worth(self.tasks[task]));
        let points = if typed.is_empty() {
            None
        } else {
            let points = Points::parse(typed).or_else(|| Points::from_f64(typed.parse().ok()?));
            let refusal = || t!("points-out-of-range", typed = typed.chars().take(40).collect::<String>(), most = most);
            Some(points.filter(|&points| points <= most).ok_or_else(refusal)?)
        };
        self.papers[paper].marks[task].points = points;
        Ok(())
    }
}
