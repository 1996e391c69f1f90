//! Papers whose student is not known for sure, and the matches that would settle each.

use std::collections::HashMap;

use super::class::Suggester;
use super::inbox::{Origin, Seat};
use super::uncounted::as_argument;
use super::{Gradebook, Match, Paper};
use crate::base::text::{Text, t};

const MOST_NAMED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DoubtKind {
    /// It matches no row of the class list, or several.
    Unlisted,
    /// It is counted for a row whose name it has only in part.
    Partial,
    /// It is kept apart from other work with its name.
    Apart,
    /// A platform points to one row, and the name to another.
    OtherAccount,
}

pub(crate) struct Doubt {
    pub kind: DoubtKind,
    pub paper: usize,
    pub message: Text,
    /// Labels of the class list, the likeliest first. With no list, the name itself.
    pub suggested: Vec<String>,
    /// The typed names or the files that it is about.
    pub work: Vec<String>,
}

impl Gradebook {
    /// In the papers' order.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// What says that a doubt's work is this student's.
    pub fn settle(&self, doubt: &Doubt, student: &str) -> Vec<Match> {
        doubt.work.iter().map(|work| Match { work: work.clone(), student: student.to_owned() }).collect()
    }

    /// The command's way to settle it.
    pub fn remedy(&self, doubt: &Doubt) -> Text {
        let student = doubt.suggested.first().filter(|_| doubt.kind != DoubtKind::Partial);
        let flag = |it: &Match| format!("--match {}", as_argument(&format!("{}={}", it.work, it.student)));
        let flags = |student: &str| self.settle(doubt, student).iter().map(flag).collect::<Vec<_>>().join(" ");
        // Nothing makes one of these rows likelier than another.
        let is_open = matches!(self.papers[doubt.paper].seat, Seat::AnyOf(_)) && doubt.kind != DoubtKind::OtherAccount;
        match student {
            Some(_) if is_open && doubt.suggested.len() > MOST_NAMED => t!("doubt-remedy", flags = flags("…")),
            Some(_) if is_open => t!("doubt-remedy", flags = Text::or(doubt.suggested.iter().map(|it| flags(it)))),
            Some(student) => t!("doubt-remedy-suggested", student = student, flags = flags(student)),
            None => t!("doubt-remedy", flags = flags("…")),
        }
    }

    pub(super) fn find_doubts(&self) -> Vec<Doubt> {
        let mut papers_named: HashMap<&str, usize> = HashMap::new();
        for student in self.papers.iter().flat_map(|paper| &paper.typed) {
            *papers_named.entry(&student.key).or_default() += 1;
        }
        let has_unknown = self.papers.iter().any(|paper| paper.seat == Seat::Unknown);
        let suggester = self.class().filter(|_| has_unknown).map(|class| Suggester::new(class, self.missing_members()));
        let mut doubts = Vec::new();
        for (index, paper) in self.papers.iter().enumerate() {
            let mut add = |kind, message, suggested, about: &dyn Fn(&Origin) -> bool| {
                let origins = || paper.origins.iter().filter(|origin| about(origin));
                // A typed name will do where it stands for just these files.
                let is_by_name = kind != DoubtKind::OtherAccount
                    && origins().all(|origin| papers_named.get(&*origin.student.key) == Some(&1));
                let mut work: Vec<String> =
                    origins().map(|it| if is_by_name { &it.student.name } else { &it.file }).cloned().collect();
                work.sort();
                work.dedup();
                doubts.push(Doubt { kind, paper: index, message, suggested, work });
            };
            let is_settled = paper.origins.iter().all(|origin| origin.matched.is_some());
            let rows = match (&paper.seat, &suggester) {
                (Seat::Unknown, Some(suggester)) if !is_settled => suggester.suggest(&paper.name),
                _ => self.could_be_members(paper).to_vec(),
            };
            let suggested = self.labels(&rows);
            if paper.is_apart {
                let message = t!("doubt-apart", student = &paper.label, files = paper.files.join(", "));
                let suggested = if self.class().is_some() { suggested } else { vec![paper.name.clone()] };
                add(DoubtKind::Apart, message, suggested, &|_| true);
            } else if self.is_unlisted(paper) {
                add(DoubtKind::Unlisted, why_unlisted(paper, &suggested, is_settled), suggested, &|_| true);
            } else if let Some(origin) = paper.origins.iter().find(|origin| origin.is_partial) {
                let message = t!("doubt-partial", typed = &origin.student.name, student = &paper.label);
                add(DoubtKind::Partial, message, vec![paper.label.clone()], &|origin| origin.is_partial);
            }
            for origin in &paper.origins {
                if let Some(member) = origin.overruled {
                    let (suggested, typed) = (self.labels(&[member]), &origin.student.name);
                    let message =
                        t!("doubt-other-account", file = &origin.file, student = &suggested[0], typed = typed);
                    add(DoubtKind::OtherAccount, message, suggested, &|other| other.file == origin.file);
                }
            }
        }
        doubts
    }

    fn labels(&self, members: &[usize]) -> Vec<String> {
        members.iter().filter_map(|&member| Some(self.class()?.members[member].label.clone())).collect()
    }

    fn could_be_members<'a>(&self, paper: &'a Paper) -> &'a [usize] {
        match &paper.seat {
            Seat::AnyOf(members) => members,
            Seat::Contested(member) => std::slice::from_ref(member),
            Seat::Member(_) | Seat::Unknown => &[],
        }
    }

    /// The members that an unlisted student's name fits.
    pub fn could_be(&self, paper: &Paper) -> Vec<&str> {
        let members = self.could_be_members(paper).iter();
        members.filter_map(|&member| Some(self.class()?.members[member].name.as_str())).collect()
    }
}

fn why_unlisted(paper: &Paper, rows: &[String], is_settled: bool) -> Text {
    let shown = rows.iter().map(String::as_str).take(MOST_NAMED).chain((rows.len() > MOST_NAMED).then_some("…"));
    let (student, names) = (&paper.label, Text::join(shown, "; "));
    match paper.seat {
        Seat::AnyOf(_) => t!("unlisted-several", student = student, names = names),
        Seat::Contested(_) => t!("unlisted-contested", student = student, name = names),
        _ if is_settled => t!("unlisted-by-teacher", student = student),
        _ if rows.is_empty() => t!("unlisted-nobody", student = student),
        _ => t!("unlisted-nobody", student = student).then(t!("unlisted-perhaps", names = names)),
    }
}
