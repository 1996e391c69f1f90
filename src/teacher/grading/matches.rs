//! The teacher's word on whose some work is.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::ClassList;
use super::class::{Register, Suggester};
use crate::base::order::Order;
use crate::base::text::{Text, clean_line, fold, t};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Match {
    /// A name that was typed, or a file as the report names it.
    pub work: String,
    /// A label of the class list, or nothing for nobody in it. With no list, any name.
    pub student: String,
}

#[derive(Clone, PartialEq)]
pub(super) enum Whose {
    Member(usize),
    /// There is no class list.
    Named(String),
    Nobody,
}

/// A round's matches, of which the last one that fits a file holds.
pub(super) struct Matches<'a> {
    all: &'a [Match],
    /// By `work`, folded: its place among all, and who it is.
    by_work: HashMap<String, (usize, Whose)>,
    is_used: Vec<bool>,
    /// Why some name no row of the class list.
    pub refused: Vec<Text>,
}

impl<'a> Matches<'a> {
    pub fn new(all: &'a [Match], class: Option<(&ClassList, &Register)>) -> Self {
        let mut matches = Self { all, by_work: HashMap::new(), is_used: vec![false; all.len()], refused: Vec::new() };
        let labels = class.filter(|_| !all.is_empty()).into_iter().flat_map(|(class, _)| class.labels());
        let labels: HashMap<String, usize> = labels.map(fold).zip(0..).collect();
        for (place, Match { work, student }) in all.iter().enumerate() {
            let whose = match class {
                _ if student.trim().is_empty() => Ok(Whose::Nobody),
                None => Ok(Whose::Named(clean_line(student.trim()))),
                Some((class, register)) => match (labels.get(&fold(student)), register.exactly(student)) {
                    (Some(&member), _) | (None, &[member]) => Ok(Whose::Member(member)),
                    (None, several) => Err(no_such_row(student, class, several)),
                },
            };
            match whose {
                Ok(whose) => _ = matches.by_work.insert(spelt(work), (place, whose)),
                Err(problem) => matches.refused.push(problem),
            }
        }
        matches
    }

    pub fn find(&mut self, file: &str, typed: &str) -> Option<Whose> {
        if self.all.is_empty() {
            return None;
        }
        let fitting: Vec<&(usize, Whose)> =
            [file, typed].iter().filter_map(|it| self.by_work.get(&spelt(it))).collect();
        for (place, _) in &fitting {
            self.is_used[*place] = true;
        }
        fitting.into_iter().max_by_key(|(place, _)| *place).map(|(_, whose)| whose.clone())
    }

    /// A sentence for each that has changed nothing.
    pub fn into_idle(self) -> Vec<Text> {
        let mut unused: Vec<usize> = self.by_work.values().map(|it| it.0).filter(|&it| !self.is_used[it]).collect();
        unused.order();
        self.refused
            .into_iter()
            .chain(unused.into_iter().map(|it| t!("match-no-work", work = &self.all[it].work)))
            .collect()
    }
}

/// Windows writes a file's path with the other slash.
fn spelt(work: &str) -> String {
    fold(&work.replace('\\', "/"))
}

fn no_such_row(student: &str, class: &ClassList, several: &[usize]) -> Text {
    let rows = if several.is_empty() { Suggester::new(class, Vec::new()).suggest(student) } else { several.to_vec() };
    let problem = t!("match-no-row", student = student);
    let labels = Text::or(rows.iter().map(|&member| t!("quoted-name", name = &class.members[member].label)));
    if rows.is_empty() { problem } else { problem.then(t!("match-suggested", names = labels)) }
}
