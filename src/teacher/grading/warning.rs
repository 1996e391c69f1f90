//! What a teacher should look into before trusting the marks.

use std::collections::{BTreeMap, HashMap};

use super::names::Words;
use super::{DoubtKind, Gradebook, Paper};
use crate::base::text::{Text, t};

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
    Namesakes,
    OtherAccount,
    OtherVariant,
    WrongClock,
    UnreadFile,
}

impl Concern {
    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Copied => "copied",
            Self::SameName => "same-name",
            Self::SimilarNames => "similar-names",
            Self::Namesakes => "namesakes",
            Self::OtherAccount => "other-account",
            Self::OtherVariant => "other-variant",
            Self::WrongClock => "wrong-clock",
            Self::UnreadFile => "unread-file",
        }
    }

    /// A word or two, for a table.
    pub fn note(self) -> Text {
        t!("warning-note", code = self.code())
    }

    /// The doubts that spell it out, paper by paper.
    pub fn doubt(self) -> Option<DoubtKind> {
        match self {
            Self::Namesakes => Some(DoubtKind::Apart),
            Self::OtherAccount => Some(DoubtKind::OtherAccount),
            _ => None,
        }
    }
}

impl Gradebook {
    pub fn reason(&self, warning: &Warning) -> Text {
        let students = Text::and(warning.papers.iter().map(|&paper| &self.papers[paper].label));
        let first = &self.papers[warning.papers[0]];
        match warning.concern {
            Concern::Copied => t!("warning-copied", students = students),
            Concern::SameName => t!("warning-same-name", student = students, files = Text::join(&first.files, ", ")),
            Concern::SimilarNames => t!("warning-similar-names", students = students),
            Concern::Namesakes | Concern::OtherAccount => {
                let doubts = warning.papers.iter().flat_map(|&paper| self.doubts_on(paper));
                Text::join(
                    doubts.filter(|it| Some(it.kind) == warning.concern.doubt()).map(|it| it.message.clone()),
                    " ",
                )
            }
            Concern::OtherVariant => {
                let steps = Text::join(first.other_variants.iter().map(|&at| self.course.path(at)), ", ");
                t!("warning-other-variant", student = students, steps = steps)
            }
            Concern::UnreadFile => t!("warning-unread-file", student = students, files = first.unread.join(", ")),
            Concern::WrongClock => t!("warning-wrong-clock", student = students),
        }
    }

    pub fn doubts_on(&self, paper: usize) -> impl Iterator<Item = &super::Doubt> {
        let first = self.doubts().partition_point(|doubt| doubt.paper < paper);
        self.doubts()[first..].iter().take_while(move |doubt| doubt.paper == paper)
    }
}

/// `copies` are groups of `papers`.
pub(super) fn warnings(papers: &[Paper], copies: Vec<Vec<usize>>) -> Vec<Warning> {
    let mut found: Vec<Warning> =
        copies.into_iter().map(|papers| Warning { concern: Concern::Copied, papers }).collect();
    let mut alike: BTreeMap<Words, Vec<usize>> = BTreeMap::new();
    let mut apart: HashMap<Words, Vec<usize>> = HashMap::new();
    for (index, paper) in papers.iter().enumerate() {
        for (concern, applies) in [
            (Concern::SameName, paper.may_be_several),
            (Concern::OtherAccount, paper.origins.iter().any(|origin| origin.overruled.is_some())),
            (Concern::UnreadFile, !paper.unread.is_empty()),
            (Concern::OtherVariant, !paper.other_variants.is_empty()),
            (Concern::WrongClock, paper.times.is_some_and(|times| times.is_unknown)),
        ] {
            found.extend(applies.then(|| Warning { concern, papers: vec![index] }));
        }
        if paper.is_apart {
            apart.entry(Words::of(&paper.name)).or_default().push(index);
        } else if paper.member().is_none() && paper.origins.iter().all(|origin| origin.matched.is_none()) {
            alike.entry(Words::of(&paper.name)).or_default().push(index);
        }
    }
    found.extend(apart.into_values().map(|papers| Warning { concern: Concern::Namesakes, papers }));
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
