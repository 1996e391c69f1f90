//! What a teacher should look into before trusting the marks. None of it changes them.

use std::collections::BTreeMap;

use super::names::Words;
use super::{Gradebook, Paper};
use crate::text::{Text, t};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Warning {
    pub concern: Concern,
    /// Among the gradebook's, in its order.
    pub papers: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Concern {
    Copied,
    SameName,
    SimilarNames,
}

impl Concern {
    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Copied => "copied",
            Self::SameName => "same-name",
            Self::SimilarNames => "similar-names",
        }
    }

    /// A word or two, for a table.
    pub fn note(self) -> Text {
        t!("warning-note", code = self.code())
    }
}

impl Gradebook {
    pub fn reason(&self, warning: &Warning) -> Text {
        let students = Text::and(warning.papers.iter().map(|&paper| &self.papers[paper].label));
        match warning.concern {
            Concern::Copied => t!("warning-copied", students = students),
            Concern::SameName => {
                let files = Text::join(&self.papers[warning.papers[0]].files, ", ");
                t!("warning-same-name", student = students, files = files)
            }
            Concern::SimilarNames => t!("warning-similar-names", students = students),
        }
    }
}

/// `copies` are groups of `papers`.
pub(super) fn warnings(papers: &[Paper], copies: Vec<Vec<usize>>) -> Vec<Warning> {
    let mut found: Vec<Warning> =
        copies.into_iter().map(|papers| Warning { concern: Concern::Copied, papers }).collect();
    let mut alike: BTreeMap<Words, Vec<usize>> = BTreeMap::new();
    for (index, paper) in papers.iter().enumerate() {
        if paper.may_be_several {
            found.push(Warning { concern: Concern::SameName, papers: vec![index] });
        }
        if paper.member().is_none() {
            alike.entry(Words::of(&paper.name)).or_default().push(index);
        }
    }
    for (words, group) in alike {
        // Namesakes that a platform has told apart are no slip.
        if !words.is_empty() && group.iter().any(|&index| papers[index].typed[0].key != papers[group[0]].typed[0].key) {
            found.push(Warning { concern: Concern::SimilarNames, papers: group });
        }
    }
    for warning in &mut found {
        warning.papers.sort_unstable();
    }
    found.sort();
    found
}
