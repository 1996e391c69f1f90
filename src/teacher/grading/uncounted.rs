//! Work that could have earned points and is not counted, which leaves its student's total unknown.

use std::collections::BTreeMap;

use super::argument::as_argument;
use super::same::{NewStep, with_variant};
use super::successors::Successors;
use super::{Cause, Gradebook, NotCounted, Paper};
use crate::base::order::Order;
use crate::base::text::{Text, fold, t};
use crate::lessons::lesson::{At, Points, Who};

/// All such work on one step or lesson.
pub(crate) struct Uncounted {
    /// Only its remedy speaks of the command.
    pub message: Text,
    /// The setting for [`super::Round::same`] that has it counted, where the work shows what it was done on.
    pub same: Option<String>,
    /// The question as it was, and as it is in the step that `same` gives it to.
    pub asked: Option<String>,
    pub asked_now: Option<String>,
    /// For the teacher to pair it: its step's old name, and the name and the words of each that it could have become.
    pub old: Option<String>,
    pub choices: Vec<(String, Text)>,
}

impl Uncounted {
    fn plain(message: Text, same: Option<String>) -> Self {
        Self { message, same, asked: None, asked_now: None, old: None, choices: Vec::new() }
    }
}

impl Gradebook {
    /// The tasks whose points this work leaves open: they carry some, and have been neither redone nor typed over.
    fn tasks_held_by<'a>(&'a self, paper: &'a Paper, work: &'a NotCounted) -> impl Iterator<Item = usize> + 'a {
        (0..self.tasks.len()).filter(move |&task| {
            let (at, mark) = (self.tasks[task], &paper.marks[task]);
            let is_about = match (&work.cause, &work.successors) {
                // These have been judged.
                (Cause::IllegalMove { .. } | Cause::ForgedDeal(_) | Cause::AnswerCut, _) => false,
                (Cause::OtherLesson(_), _) => self.course.lessons[at.lesson].id == work.lesson,
                (_, Some(Successors { likely: None, possible, .. })) => {
                    // Other work that points to the step holds it, and is asked about first.
                    let is_claimed = |other| shown_step(other).is_some_and(|step| step.at == at);
                    possible.contains(&at) && !paper.not_counted.iter().any(is_claimed)
                }
                _ => work.at == Some(at),
            };
            let is_redone = match work.cause {
                Cause::Unjudged => false,
                Cause::Unfit => mark.score.grade.is_done(),
                _ => mark.has_response,
            };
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

    /// Whether the total still lacks the points of an open answer, which keeps it out of a gradebook too.
    pub fn awaits_points(&self, paper: &Paper) -> bool {
        let mut marks = self.tasks.iter().zip(&paper.marks);
        paper.given_total.is_none()
            && marks.any(|(&at, mark)| mark.points().is_none() && self.course.worth(at) > Points::ZERO)
    }

    /// In the course's order.
    pub fn uncounted(&self) -> Vec<Uncounted> {
        let mut groups: BTreeMap<_, (&NotCounted, Vec<usize>)> = BTreeMap::new();
        for (index, paper) in self.papers.iter().enumerate() {
            for work in paper.not_counted.iter().filter(|work| self.holds(paper, work)) {
                // What the teacher has to pair is shown one wording at a time.
                let open = work.successors.as_ref().filter(|_| shown_step(work).is_none());
                let key = (work.at, work.path(), work.cause.code(), open.map(|it| (it.old.variant, &work.wording)));
                let papers = &mut groups.entry(key).or_insert((work, Vec::new())).1;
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
            Uncounted::plain(message, Some(lesson.clone()))
        });
        groups.into_values().map(|(work, papers)| self.group(work, self.some_labels(&papers))).chain(of_files).collect()
    }

    fn group(&self, work: &NotCounted, students: Text) -> Uncounted {
        let path = work.path();
        let (message, same) = match (&work.cause, &work.successors) {
            (_, Some(successors)) => return self.changed(work, successors, students),
            (Cause::OtherLesson(title), _) => (
                t!("uncounted-lesson", lesson = &path, students = students, title = title, same = as_argument(&path)),
                Some(path),
            ),
            (Cause::Unjudged, _) => (t!("uncounted-unjudged", step = &path, students = students), None),
            _ => (t!("uncounted-unplaced", step = &path, students = students), None),
        };
        Uncounted::plain(message, same)
    }

    fn changed(&self, work: &NotCounted, successors: &Successors, students: Text) -> Uncounted {
        const LISTED: usize = 6;
        let (path, asked, choices) = (work.path(), work.wording.clone(), self.choices(successors));
        let was = Text::join(asked.iter().map(|it| t!("not-counted-asked", wording = it)), "");
        let Some(new) = shown_step(work) else {
            let old = with_variant(path, successors.old.variant);
            let (pair, gone) = (as_argument(&format!("{old}=…")), as_argument(&format!("{old}=")));
            let listed = choices.iter().map(|it| it.1.clone()).take(LISTED);
            let steps = Text::join(listed.chain((choices.len() > LISTED).then(|| "…".into())), "; ");
            let message = match choices.len() {
                0 => t!("uncounted-replaced", step = &old, students = students, gone = gone),
                _ => t!(
                    "uncounted-unpaired",
                    step = &old,
                    students = students,
                    was = was,
                    steps = steps,
                    pair = pair,
                    gone = gone
                ),
            };
            return Uncounted { asked, old: Some(old), choices, ..Uncounted::plain(message, None) };
        };
        let now = self.course.path(new.at);
        let has_moved = fold(&now) != fold(&path);
        // A pair would also take the work on any other step that has had that name.
        let mut all = self.papers.iter().flat_map(|paper| &paper.not_counted);
        let is_pair = has_moved && all.all(|it| it.path() != path || shown_step(it).is_some_and(|it| it.at == new.at));
        let same = if is_pair { format!("{path}={now}") } else { now };
        let (flag, gone) = (as_argument(&same), as_argument(&format!("{path}=")));
        let message = if has_moved {
            t!(
                "uncounted-moved",
                step = &path,
                students = students,
                was = was,
                now = self.describe(new),
                same = flag,
                gone = gone
            )
        } else {
            t!("uncounted-changed", step = &path, students = students, same = flag)
        };
        Uncounted { message, same: Some(same), asked, asked_now: self.wording(new), old: Some(path), choices }
    }

    /// Those of the likely step first.
    fn choices(&self, successors: &Successors) -> Vec<(String, Text)> {
        let mut steps = successors.possible.clone();
        steps.order_by_key(|&at| successors.likely.is_none_or(|likely| likely.at != at));
        let variants =
            |at: At| (1..=self.course.step(at).variant_count()).map(move |it| NewStep { at, variant: Some(it) });
        steps.into_iter().flat_map(variants).map(|new| (new.name(&self.course), self.describe(new))).collect()
    }

    fn wording(&self, NewStep { at, variant }: NewStep) -> Option<String> {
        self.course.lessons[at.lesson].digests(&Who::Variant(variant?))[at.step].wording.clone()
    }

    fn describe(&self, step: NewStep) -> Text {
        const LONGEST: usize = 120;
        let words = self.wording(step).unwrap_or_else(|| self.course.step(step.at).name().to_owned());
        let cut = words.char_indices().nth(LONGEST).map(|(end, _)| format!("{}…", &words[..end]));
        t!("step-and-wording", step = step.name(&self.course), wording = cut.unwrap_or(words))
    }

    /// The first few, and how many more there are.
    pub fn some_labels(&self, papers: &[usize]) -> Text {
        const NAMED: usize = 8;
        let more = (papers.len() > NAMED).then(|| t!("card-more", count = papers.len() - NAMED));
        Text::join(papers.iter().take(NAMED).map(|&paper| Text::from(&self.papers[paper].label)).chain(more), "; ")
    }
}

/// The step and the variant that the work shows itself to have been done on.
fn shown_step(work: &NotCounted) -> Option<NewStep> {
    work.successors.as_ref()?.likely.filter(|likely| likely.variant.is_some())
}
