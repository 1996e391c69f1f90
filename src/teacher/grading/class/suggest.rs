//! Rows that a name which matches nobody may have been meant for. No mark depends on them.

use std::collections::HashMap;

use super::ClassList;
use crate::base::order::Order;
use crate::teacher::grading::names::words_in_order;

/// Words on either side in the alphabet that are tried, so that the time doesn't grow with the class.
const NEIGHBOURS: usize = 40;
const MOST_SUGGESTED: usize = 3;
const LEAST_LIKENESS: f64 = 0.75;

pub(in crate::teacher::grading) struct Suggester {
    /// Each word of each member's name, in order.
    words: Vec<(String, usize)>,
    /// The members who have no paper, in order.
    missing: Vec<usize>,
}

impl Suggester {
    pub fn new(class: &ClassList, missing: Vec<usize>) -> Self {
        let each = class.names().enumerate();
        let mut words: Vec<(String, usize)> =
            each.flat_map(|(member, name)| words_in_order(name).into_iter().map(move |word| (word, member))).collect();
        words.order();
        Self { words, missing }
    }

    /// The likeliest first. With nobody alike, those who are missing, if they are few.
    pub fn suggest(&self, name: &str) -> Vec<usize> {
        let mut scores: HashMap<usize, f64> = HashMap::new();
        for word in words_in_order(name) {
            let place = self.words.partition_point(|(known, _)| *known < word);
            for (known, member) in self.words.iter().skip(place.saturating_sub(NEIGHBOURS)).take(2 * NEIGHBOURS) {
                if let Some(likeness) = likeness(&word, known) {
                    *scores.entry(*member).or_default() += likeness;
                }
            }
        }
        if scores.is_empty() && self.missing.len() <= MOST_SUGGESTED {
            return self.missing.clone();
        }
        let score =
            |member: usize| scores[&member] + if self.missing.binary_search(&member).is_ok() { 0.5 } else { 0.0 };
        let mut members: Vec<usize> = scores.keys().copied().collect();
        members.order_by(|&one, &other| score(other).total_cmp(&score(one)).then(one.cmp(&other)));
        members.truncate(MOST_SUGGESTED);
        members
    }
}

/// A pet name often keeps only the first two letters, as Olly does of Oliver.
fn likeness(word: &str, known: &str) -> Option<f64> {
    let shared = word.chars().zip(known.chars()).take_while(|(one, other)| one == other).count();
    let likeness = strsim::jaro(word, known);
    (shared >= 2 || likeness >= LEAST_LIKENESS).then_some(likeness)
}
