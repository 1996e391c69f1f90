//! The names under which a teacher's points are saved. Workbooks and browsers hold them, so how they are made must
//! never change. They leave out the class list's spelling, so that points outlive a change to the list.

use std::collections::HashMap;

use super::{Paper, StepScore};
use crate::lessons::lesson::{At, Course};
use crate::puzzles::any_puzzle::digest;

/// Keeps a spreadsheet from taking a key for a number.
pub(super) const ANSWER_PREFIX: &str = "answer-";

/// Of every paper that has only the teacher's points.
pub(super) const NO_FILE: &str = "no-file";

#[derive(Default)]
pub(super) struct Keys {
    /// Each answer's own key, by paper and task; and that of the answer on the other side of the model answer.
    pub own: HashMap<(usize, usize), (String, Option<String>)>,
    /// With those that an answer or a paper had before its files were merged.
    pub answers: HashMap<String, Keyed>,
    pub papers: HashMap<String, usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Keyed {
    /// Among the papers, and among the tasks.
    pub place: (usize, usize),
    /// It is the answer on the other side of the model answer.
    pub is_other: bool,
}

/// The typed name and what a platform's file name says: first the paper's own, and then each file's.
fn identities(paper: &Paper) -> Vec<String> {
    let tag = paper.origins.iter().find_map(|origin| origin.tag.as_deref());
    let each = paper.origins.iter().map(|origin| (&origin.student.key, origin.tag.as_deref()));
    let mut all: Vec<String> = Vec::new();
    for identity in
        [(&paper.typed[0].key, tag)].into_iter().chain(each).map(|(name, tag)| format!("{name}\n{}", tag.unwrap_or("")))
    {
        all.extend((!all.contains(&identity)).then_some(identity));
    }
    all
}

/// What tells a paper from another with its identity.
fn with_sitting(identity: &str, paper: &Paper) -> String {
    format!("{identity}\n{:x}\n{}", paper.first_sitting, paper.files[0])
}

/// The answer to mark, and the one on the other side of the model answer.
pub(super) fn texts(mark: &StepScore) -> Option<(&str, Option<&str>)> {
    let other = mark.score.after_model.as_deref().or(mark.reading.as_ref()?.before_model.as_deref());
    Some((mark.score.answer.as_deref().or(mark.score.draft.as_deref())?, other))
}

/// Gives each holder the first of its keys that no other has. Any later one that no other has leads to it too.
fn share_out<T: Copy>(holders: Vec<(T, Vec<String>)>, mut take: impl FnMut(T, String, bool)) {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for key in holders.iter().flat_map(|(_, keys)| keys) {
        *counts.entry(key).or_default() += 1;
    }
    for (holder, keys) in &holders {
        for (index, key) in keys.iter().filter(|key| counts[key.as_str()] == 1).enumerate() {
            take(*holder, key.clone(), index == 0);
        }
    }
}

pub(super) fn give_keys(all: &mut [Paper], course: &Course, tasks: &[At]) -> Keys {
    let (mut papers, mut answers, mut keys) = (Vec::new(), Vec::new(), Keys::default());
    for (index, paper) in all.iter().enumerate().filter(|(_, paper)| paper.is_handed_in()) {
        let mut identities = identities(paper);
        // The last can be no other paper's, even where two files have one name.
        identities
            .extend([with_sitting(&identities[0], paper), format!("{}\n{}", with_sitting("", paper), paper.label)]);
        papers.push((index, identities.iter().map(|it| format!("paper-{}", digest(it))).collect()));
        for (task, mark) in paper.marks.iter().enumerate() {
            let (Some((answer, other)), Some(reading)) = (texts(mark), &mark.reading) else { continue };
            let path = course.path(tasks[task]);
            // What was asked keeps last week's points from this week's copy. Older work doesn't record it.
            let paths = [&path].into_iter().chain(reading.path_then.as_ref().filter(|then| **then != path));
            let asked = paths.filter_map(|path| Some(format!("{path}\n{}", reading.asked.as_ref()?)));
            let steps: Vec<String> = asked.chain([path.clone()]).collect();
            for (text, is_other) in [(answer, false)].into_iter().chain(other.map(|text| (text, true))) {
                let key = |step: &String, who: &String| {
                    format!("{ANSWER_PREFIX}{}", digest(&format!("{step}\n{who}\n{text}")))
                };
                let all = steps.iter().flat_map(|step| identities.iter().map(move |who| key(step, who)));
                answers.push((Keyed { place: (index, task), is_other }, all.collect()));
            }
        }
    }
    share_out(papers, |paper, key, is_own| {
        if is_own {
            all[paper].key.clone_from(&key);
        }
        keys.papers.insert(key, paper);
    });
    share_out(answers, |keyed, key, is_own| {
        let own = keys.own.entry(keyed.place).or_default();
        match (is_own, keyed.is_other) {
            (true, false) => own.0.clone_from(&key),
            (true, true) => own.1 = Some(key.clone()),
            (false, _) => {}
        }
        keys.answers.insert(key, keyed);
    });
    keys
}
