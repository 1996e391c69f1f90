//! Puts the papers into the gradebook, and works out what only the whole class can show.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::assess::{Assessed, assess};
use super::copies::Copies;
use super::doubts::find_doubts;
use super::inbox::{LinkedWork, Seat, Work};
use super::keys::{NO_FILE, give_keys};
use super::names::distinct_tags;
use super::warning::warnings;
use super::{Gradebook, Paper};
use crate::base::order::Order;
use crate::base::text::{fold, natural_order};
use crate::lessons::lesson::At;
use crate::student::progress::Student;

impl Gradebook {
    /// Puts the class in order, and compares its papers.
    pub(super) fn close(&mut self, assessed: impl Iterator<Item = Assessed>) {
        let mut assessed: Vec<Assessed> = assessed.collect();
        assessed.order_by(|Assessed { paper: one, .. }, Assessed { paper: other, .. }| {
            let [own, theirs] = [one, other].map(|paper| paper.member().unwrap_or(usize::MAX));
            own.cmp(&theirs)
                .then_with(|| natural_order(&one.typed[0].key, &other.typed[0].key))
                .then_with(|| (one.account(), &one.files).cmp(&(other.account(), &other.files)))
        });
        let mut copies = Copies::default();
        for Assessed { paper, traces } in assessed {
            copies.add(self.papers.len(), traces);
            self.papers.push(paper);
        }
        self.rule_out_successors();
        self.label_namesakes();
        self.keys = give_keys(&mut self.papers, &self.course, &self.tasks);
        self.doubts = find_doubts(&self.papers, self.class());
        self.warnings = warnings(&self.papers, copies.groups(self.papers.len()));
        for warning in &self.warnings {
            for &paper in &warning.papers {
                self.papers[paper].concerns.push(warning.concern);
            }
        }
    }

    /// For those of these members who have none, so that the teacher can give points for work that was done on paper.
    pub(super) fn add_blank_papers(&mut self, mut members: BTreeSet<usize>) {
        members.retain(|&member| self.paper_of(member).is_err());
        let Some(class) = self.class().filter(|_| !members.is_empty()) else { return };
        let blank = |&member: &usize| {
            let name = class.members[member].name.clone();
            let linked_works = vec![LinkedWork::blank(Student { key: fold(&name), name })];
            let work = Work { seat: Seat::Member(member), linked_works, is_apart: false, unread: Vec::new() };
            Paper { key: NO_FILE.to_owned(), ..assess(work, &self.replayer, &self.round).paper }
        };
        let blanks: Vec<Paper> = members.iter().map(blank).collect();
        let place = |paper: &Paper| paper.member().unwrap_or(usize::MAX);
        for paper in self.warnings.iter_mut().flat_map(|warning| &mut warning.papers) {
            *paper += members.range(..place(&self.papers[*paper])).count();
        }
        self.papers.extend(blanks);
        self.papers.order_by_key(place);
        self.keys = give_keys(&mut self.papers, &self.course, &self.tasks);
        self.doubts = find_doubts(&self.papers, self.class());
    }

    /// A step that anybody did in one sitting with an old step is not what the old one has become.
    fn rule_out_successors(&mut self) {
        let mut beside: HashMap<String, Vec<At>> = HashMap::new();
        for successors in self.papers.iter().flat_map(|paper| &paper.not_counted).flat_map(|work| &work.successors) {
            let known = beside.entry(successors.key.clone()).or_default();
            known.extend(&successors.beside);
            known.order();
            known.dedup();
        }
        for work in self.papers.iter_mut().flat_map(|paper| &mut paper.not_counted) {
            if let Some(steps) = work.successors.as_ref().and_then(|successors| beside.get(&successors.key)) {
                work.rule_out(steps);
            }
        }
    }

    /// No two rows may look alike, since a workbook's are known by their labels.
    fn label_namesakes(&mut self) {
        let members = self.class().into_iter().flat_map(|class| class.names().chain(class.labels()));
        let mut taken: HashSet<String> = members.map(fold).collect();
        let mut namesakes: indexmap::IndexMap<String, Vec<usize>> = indexmap::IndexMap::new();
        for (index, paper) in self.papers.iter().enumerate().filter(|(_, paper)| paper.member().is_none()) {
            namesakes.entry(fold(&paper.name)).or_default().push(index);
        }
        namesakes.retain(|name, papers| papers.len() > 1 || !taken.insert(name.clone()));
        for papers in namesakes.into_values() {
            let tag = |&paper: &usize| {
                self.papers[paper].account().map_or(self.papers[paper].files[0].clone(), |it| it.tag())
            };
            for (&paper, tag) in papers.iter().zip(distinct_tags(papers.iter().map(tag).collect())) {
                let mut label = format!("{} ({tag})", self.papers[paper].name);
                while !taken.insert(fold(&label)) {
                    label.push('*');
                }
                self.papers[paper].label = label;
            }
        }
    }
}
