//! What a teacher should look into before trusting the marks.

use std::collections::{BTreeMap, HashMap};

use super::names::Words;
use super::{Concern, Paper};
use crate::base::order::Order;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Warning {
    pub concern: Concern,
    /// Among the gradebook's, in its order.
    pub papers: Vec<usize>,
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
        warning.papers.order();
    }
    found.order();
    found
}
