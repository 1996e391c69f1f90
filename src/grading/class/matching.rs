//! Finds a student in the class list.

use std::collections::HashMap;

use super::ClassList;
use crate::grading::inbox::Account;
use crate::grading::names::{Words, words_in_order};

/// A class list, indexed. Members are known by their place in it.
pub(in crate::grading) struct Register {
    words: Vec<Words>,
    by_account: HashMap<Account, Vec<usize>>,
    by_words: HashMap<Words, Vec<usize>>,
    by_word: HashMap<String, Vec<usize>>,
    /// Canvas runs the surname and the given name together.
    by_run: HashMap<String, Vec<usize>>,
}

impl Register {
    pub fn of(class: &ClassList) -> Self {
        let words: Vec<Words> = class.names().map(Words::of).collect();
        let (by_account, by_words, by_word, by_run) = Default::default();
        let mut register = Self { words, by_account, by_words, by_word, by_run };
        for (place, member) in class.members.iter().enumerate() {
            if let Some(account) = &member.account {
                register.by_account.entry(account.clone()).or_default().push(place);
            }
            register.by_words.entry(register.words[place].clone()).or_default().push(place);
            let mut in_order = words_in_order(&member.name);
            for _ in 0..in_order.len() {
                register.by_word.entry(in_order[0].clone()).or_default().push(place);
                register.by_run.entry(in_order.concat()).or_default().push(place);
                in_order.rotate_left(1);
            }
        }
        register
    }

    pub fn with_account(&self, account: &Account) -> Option<usize> {
        if let [only] = self.by_account.get(account)?[..] { Some(only) } else { None }
    }

    pub fn is_exactly(&self, member: usize, name: &Words) -> bool {
        self.words[member] == *name
    }

    /// Those with just these words, or failing that all whose name this could be.
    pub fn named(&self, name: &str) -> Vec<usize> {
        let words = Words::of(name);
        if let Some(same) = self.by_words.get(&words) {
            return same.clone();
        }
        let sharing = words.iter().filter_map(|word| self.by_word.get(word)).flatten().copied();
        let mut found: Vec<usize> = sharing.filter(|&member| self.words[member].could_be(&words)).collect();
        found.extend(self.by_run.get(&words_in_order(name).concat()).into_iter().flatten());
        found.sort_unstable();
        found.dedup();
        found
    }
}
