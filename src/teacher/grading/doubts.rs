//! Papers whose student is not known for sure, and the matches that would settle each.

use std::collections::{HashMap, HashSet};

use super::argument::as_argument;
use super::class::Suggester;
use super::inbox::{Origin, Seat};
use super::{ClassList, Match, Paper};
use crate::base::order::Order;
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
    /// None of the suggested rows is likelier than another.
    is_open: bool,
}

impl Doubt {
    /// What says that its work is this student's.
    pub fn settle(&self, student: &str) -> Vec<Match> {
        self.work.iter().map(|work| Match { work: work.clone(), student: student.to_owned() }).collect()
    }

    /// The command's way to settle it.
    pub fn remedy(&self) -> Text {
        let student = self.suggested.first().filter(|_| self.kind != DoubtKind::Partial);
        let flag = |it: &Match| format!("--match {}", as_argument(&format!("{}={}", it.work, it.student)));
        let flags = |student: &str| self.settle(student).iter().map(flag).collect::<Vec<_>>().join(" ");
        match student {
            Some(_) if self.is_open && self.suggested.len() > MOST_NAMED => t!("doubt-remedy", flags = flags("…")),
            Some(_) if self.is_open => t!("doubt-remedy", flags = Text::or(self.suggested.iter().map(|it| flags(it)))),
            Some(student) => t!("doubt-remedy-suggested", student = student, flags = flags(student)),
            None => t!("doubt-remedy", flags = flags("…")),
        }
    }
}

/// In the papers' order.
pub(super) fn find_doubts(papers: &[Paper], class: Option<&ClassList>) -> Vec<Doubt> {
    let mut papers_named: HashMap<&str, usize> = HashMap::new();
    for student in papers.iter().flat_map(|paper| &paper.typed) {
        *papers_named.entry(&student.key).or_default() += 1;
    }
    let has_unknown = papers.iter().any(|paper| paper.seat == Seat::Unknown);
    let suggester = class.filter(|_| has_unknown).map(|class| Suggester::new(class, missing(papers, class)));
    let labels = |members: &[usize]| -> Vec<String> {
        members.iter().filter_map(|&member| Some(class?.members[member].label.clone())).collect()
    };
    let mut doubts = Vec::new();
    for (index, paper) in papers.iter().enumerate() {
        let mut add = |kind, message, suggested, about: &dyn Fn(&Origin) -> bool| {
            let origins = || paper.origins.iter().filter(|origin| about(origin));
            // A typed name will do where it stands for just these files.
            let is_by_name = kind != DoubtKind::OtherAccount
                && origins().all(|origin| papers_named.get(&*origin.student.key) == Some(&1));
            let mut work: Vec<String> =
                origins().map(|it| if is_by_name { &it.student.name } else { &it.file }).cloned().collect();
            work.order();
            work.dedup();
            let is_open = matches!(paper.seat, Seat::AnyOf(_)) && kind != DoubtKind::OtherAccount;
            doubts.push(Doubt { kind, is_open, paper: index, message, suggested, work });
        };
        let is_settled = paper.origins.iter().all(|origin| origin.matched.is_some());
        let rows = match (&paper.seat, &suggester) {
            (Seat::Unknown, Some(suggester)) if !is_settled => suggester.suggest(&paper.name),
            _ => paper.could_be_members().to_vec(),
        };
        let suggested = labels(&rows);
        if paper.is_apart {
            let message = t!("doubt-apart", student = &paper.label, files = paper.files.join(", "));
            let suggested = if class.is_some() { suggested } else { vec![paper.name.clone()] };
            add(DoubtKind::Apart, message, suggested, &|_| true);
        } else if class.is_some() && paper.member().is_none() {
            add(DoubtKind::Unlisted, why_unlisted(paper, &suggested, is_settled), suggested, &|_| true);
        } else if let Some(origin) = paper.origins.iter().find(|origin| origin.is_partial) {
            let message = t!("doubt-partial", typed = &origin.student.name, student = &paper.label);
            add(DoubtKind::Partial, message, vec![paper.label.clone()], &|origin| origin.is_partial);
        }
        for origin in &paper.origins {
            if let Some(member) = origin.overruled {
                let (suggested, typed) = (labels(&[member]), &origin.student.name);
                let message = t!("doubt-other-account", file = &origin.file, student = &suggested[0], typed = typed);
                add(DoubtKind::OtherAccount, message, suggested, &|other| other.file == origin.file);
            }
        }
    }
    doubts
}

/// The members who have no paper.
fn missing(papers: &[Paper], class: &ClassList) -> Vec<usize> {
    let present: HashSet<usize> = papers.iter().filter_map(Paper::member).collect();
    (0..class.members.len()).filter(|member| !present.contains(member)).collect()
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
