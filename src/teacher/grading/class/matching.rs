//! Finds a student in the class list.

use std::collections::HashMap;

use super::ClassList;
use crate::base::order::Order;
use crate::teacher::grading::account::Account;
use crate::teacher::grading::names::{Words, words_in_order};

/// A word that so many names have tells nothing, and to try each of them for every student would take minutes.
const MOST_SHARING: usize = 1_000;

/// A class list, indexed. Members are known by their place in it.
pub(crate) struct Register {
    /// With the word in brackets, which may be what they are called.
    words: Vec<Words>,
    by_account: HashMap<Account, Vec<usize>>,
    by_words: HashMap<Words, Vec<usize>>,
    by_short_name: HashMap<Words, usize>,
    by_word: HashMap<String, Vec<usize>>,
    /// Canvas runs the surname and the given name together.
    by_run: HashMap<String, Vec<usize>>,
    pub is_canvas: bool,
    /// Its rows have numbers, and no names.
    pub is_anonymous: bool,
}

impl Register {
    pub fn of(class: &ClassList) -> Self {
        let (words, by_account, by_words, by_word, by_run) = Default::default();
        let each = class.abbreviations().into_iter().enumerate();
        let by_short_name =
            each.flat_map(|(place, own)| own.into_iter().map(move |it| (Words::of(&it), place))).collect();
        let (is_canvas, is_anonymous) = (class.is_canvas(), class.is_anonymous());
        let mut register =
            Self { words, by_account, by_words, by_short_name, by_word, by_run, is_canvas, is_anonymous };
        for (place, member) in class.members.iter().enumerate() {
            if let Some(account) = &member.account {
                register.by_account.entry(account.clone()).or_default().push(place);
            }
            let mut words = Words::of(&member.name);
            register.by_words.entry(words.clone()).or_default().push(place);
            if Words::of(&member.note).len() == 1 {
                words = Words::of(&format!("{} {}", member.name, member.note));
                register.by_words.entry(words.clone()).or_default().push(place);
            }
            register.words.push(words);
            let mut in_order = words_in_order(&member.name);
            for _ in 0..in_order.len() {
                register.by_word.entry(in_order[0].clone()).or_default().push(place);
                let run = register.by_run.entry(in_order.concat()).or_default();
                run.extend((run.last() != Some(&place)).then_some(place));
                in_order.rotate_left(1);
            }
        }
        register
    }

    pub(in crate::teacher::grading) fn with_account(&self, account: &Account) -> Option<usize> {
        if let [only] = self.by_account.get(account)?[..] { Some(only) } else { None }
    }

    /// Those with just these words, or this short name.
    pub fn exactly(&self, name: &str) -> &[usize] {
        let words = Words::of(name);
        let short = || self.by_short_name.get(&words).map(std::slice::from_ref);
        let run = || self.by_run.get(&words_in_order(name).concat()).map(Vec::as_slice);
        self.by_words.get(&words).map(Vec::as_slice).or_else(short).or_else(run).unwrap_or(&[])
    }

    /// The one member who has this label, or just this name.
    pub fn only(&self, class: &ClassList, name: &str) -> Option<usize> {
        let by_name = || if let [only] = self.exactly(name) { Some(*only) } else { None };
        class.labels().position(|label| label == name).or_else(by_name)
    }

    /// Whether a name is this member's, or could be.
    pub fn fits(&self, member: usize, name: &str) -> bool {
        self.exactly(name).contains(&member) || self.words[member].could_be(&Words::of(name))
    }

    /// Those whose name this is exactly, or failing that all whose name it could be.
    pub fn named(&self, name: &str) -> Vec<usize> {
        if let exact @ [_, ..] = self.exactly(name) {
            return exact.to_vec();
        }
        let words = Words::of(name);
        let sharing = words.iter().filter_map(|word| self.by_word.get(word)).filter(|all| all.len() <= MOST_SHARING);
        let mut found: Vec<usize> = sharing.flatten().copied().collect();
        found.retain(|&member| self.words[member].could_be(&words));
        found.order();
        found.dedup();
        found
    }
}
