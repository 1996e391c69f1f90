//! Work that could have earned points and is not counted, which leaves its student's total unknown.

use std::collections::BTreeMap;

use super::{Cause, Gradebook, NotCounted, Paper};
use crate::base::text::{Text, t};
use crate::lessons::lesson::Points;

/// All such work on one step or lesson.
pub(crate) struct Uncounted {
    pub message: Text,
    /// The step or lesson for [`super::Round::same`], if that would have it counted.
    pub same: Option<String>,
}

impl Gradebook {
    /// The tasks whose points this work leaves open: they carry some, and have been neither redone nor typed over.
    fn tasks_held_by<'a>(&'a self, paper: &'a Paper, work: &'a NotCounted) -> impl Iterator<Item = usize> + 'a {
        (0..self.tasks.len()).filter(move |&task| {
            let (at, mark) = (self.tasks[task], &paper.marks[task]);
            let is_about = match (&work.cause, work.at) {
                // These have been judged.
                (Cause::IllegalMove { .. } | Cause::AnswerCut, _) => false,
                (Cause::Unclear | Cause::OtherLesson(_), None) => self.course.lessons[at.lesson].id == work.lesson,
                (_, own) => own == Some(at),
            };
            let is_redone = mark.has_response && work.cause != Cause::Unjudged;
            is_about && !is_redone && mark.given.is_none() && self.course.worth(at) > Points::ZERO
        })
    }

    /// The tasks whose points are unknown.
    pub fn held_tasks(&self, paper: &Paper) -> Vec<usize> {
        paper.not_counted.iter().flat_map(|work| self.tasks_held_by(paper, work)).collect()
    }

    fn holds(&self, paper: &Paper, work: &NotCounted) -> bool {
        paper.given_total.is_none() && self.tasks_held_by(paper, work).next().is_some()
    }

    /// Whether the total is unknown, and so must go into no gradebook.
    pub fn is_held(&self, paper: &Paper) -> bool {
        paper.not_counted.iter().any(|work| self.holds(paper, work))
    }

    /// In the course's order.
    pub fn uncounted(&self) -> Vec<Uncounted> {
        let mut groups: BTreeMap<_, (&NotCounted, Vec<usize>)> = BTreeMap::new();
        for (index, paper) in self.papers.iter().enumerate() {
            for work in paper.not_counted.iter().filter(|work| self.holds(paper, work)) {
                let papers =
                    &mut groups.entry((work.at, work.path(), work.cause.code())).or_insert((work, Vec::new())).1;
                papers.extend((papers.last() != Some(&index)).then_some(index));
            }
        }
        let mut files = BTreeMap::new();
        for left_out in &self.left_out {
            *files.entry(left_out).or_insert(0_usize) += 1;
        }
        let of_files = files.into_iter().map(|(left_out, count)| {
            let lesson = &self.course.lessons[left_out.lesson].id;
            let message = t!("uncounted-files", count = count, title = &left_out.title, same = as_argument(lesson));
            Uncounted { message, same: Some(lesson.clone()) }
        });
        groups.into_values().map(|(work, papers)| self.group(work, &papers)).chain(of_files).collect()
    }

    fn group(&self, work: &NotCounted, papers: &[usize]) -> Uncounted {
        let (path, students) = (work.path(), self.some_labels(papers));
        let (message, is_curable) = match (&work.cause, work.at) {
            (Cause::OtherLesson(title), _) => (
                t!("uncounted-lesson", lesson = &path, students = students, title = title, same = as_argument(&path)),
                true,
            ),
            (Cause::ChangedRules | Cause::Unclear, Some(_)) => {
                (t!("uncounted-changed", step = &path, students = students, same = as_argument(&path)), true)
            }
            (Cause::Unjudged, _) => (t!("uncounted-unjudged", step = &path, students = students), false),
            _ => (t!("uncounted-unplaced", step = &path, students = students), false),
        };
        Uncounted { message, same: is_curable.then_some(path) }
    }

    /// The first few, and how many more there are.
    pub fn some_labels(&self, papers: &[usize]) -> Text {
        const NAMED: usize = 8;
        let more = (papers.len() > NAMED).then(|| t!("card-more", count = papers.len() - NAMED));
        Text::join(papers.iter().take(NAMED).map(|&paper| Text::from(&self.papers[paper].label)).chain(more), "; ")
    }
}

/// A word for a remedy's command. Students choose their own names, so one that a shell would act on gets the
/// quotation marks inside which nothing is.
pub(super) fn as_argument(word: &str) -> String {
    if word.chars().all(|sign| sign.is_alphanumeric() || "-_./".contains(sign)) {
        word.to_owned()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', "'\\''"))
    } else {
        format!("\"{word}\"")
    }
}
