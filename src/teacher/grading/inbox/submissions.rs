//! Sorts files by student: by the teacher's word, the name in each, what a platform says of it, and the class list.

use std::collections::{BTreeMap, HashMap};

use super::{Entry, Origin, Owner};
use crate::base::order::Order;
use crate::base::text::fold;
use crate::student::progress::Student;
use crate::teacher::grading::class::Register;
use crate::teacher::grading::matches::Whose;
use crate::teacher::grading::names::Words;

pub(super) struct Signed {
    pub entry: Entry,
    pub origin: Origin,
}

/// One student's files, as far as can be told without reading them.
pub(in crate::teacher::grading) struct Submission {
    pub(super) files: Vec<Signed>,
    pub(super) seat: Seat,
}

/// Where a student stands in the class list, whose members are known by their place in it.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::teacher::grading) enum Seat {
    Member(usize),
    /// Not in the list, or there is none.
    Unknown,
    /// The name could be any of these members'.
    AnyOf(Vec<usize>),
    /// It could be this member's, but so could another student's.
    Contested(usize),
}

/// Files with one name, that nothing shows to be different students'.
struct Claim {
    files: Vec<Signed>,
    /// The member whose number a platform gave them.
    numbered: Option<usize>,
}

/// How strongly a claim is tied to a member, from the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    /// By the teacher's word or a platform's number.
    Stated,
    SameWords,
    SomeWords,
}

impl Submission {
    pub fn file_count(&self) -> usize {
        self.files.len()
    }
}

impl Claim {
    fn owners(&self) -> impl Iterator<Item = &Owner> {
        // Those that have an owner come first.
        self.files.iter().map_while(|file| file.origin.owner.as_ref())
    }

    fn student(&self) -> &Student {
        &self.files[0].origin.student
    }

    fn is_other(&self, other: &Self) -> bool {
        let are_two_members = self.numbered.zip(other.numbered).is_some_and(|(one, another)| one != another);
        are_two_members || other.owners().any(|theirs| self.owners().any(|own| own.is_other(theirs)))
    }

    fn shares_account(&self, other: &Self) -> bool {
        other.owners().any(|theirs| self.owners().any(|own| own.account == theirs.account))
    }

    /// By the platform's name for them or the typed one, whichever is the surer.
    fn candidates(&self, register: &Register) -> (Vec<usize>, Tie, Words) {
        let names = self.owners().take(1).map(|owner| &owner.name).chain([&self.student().name]);
        let tie = |name: &str| if register.exactly(name).is_empty() { Tie::SomeWords } else { Tie::SameWords };
        let mut found: Vec<_> = names.map(|name| (register.named(name), tie(name), Words::of(name))).collect();
        found.order_by_key(|(members, tie, _)| (members.is_empty(), *tie, members.len() > 1));
        found.swap_remove(0)
    }
}

pub(super) fn sort(files: Vec<Signed>, register: Option<&Register>) -> Vec<Submission> {
    let mut submissions = match register {
        Some(register) => seat(files, register),
        None => claims(files).into_iter().map(|claim| Submission { files: claim.files, seat: Seat::Unknown }).collect(),
    };
    for submission in &mut submissions {
        submission.files.order_by(|one, other| one.entry.name.split('/').cmp(other.entry.name.split('/')));
    }
    // In this order each zip is opened as seldom as can be.
    submissions.order_by(|one, other| one.files[0].entry.address.cmp(&other.files[0].entry.address));
    submissions
}

fn claims(mut files: Vec<Signed>) -> Vec<Claim> {
    files.order_by_key(|file| file.origin.owner.is_none());
    let mut namesakes: BTreeMap<(String, bool), Vec<Claim>> = BTreeMap::new();
    for file in files {
        let Origin { student, matched, numbered, .. } = &file.origin;
        let name = if let Some(Whose::Named(name)) = matched { fold(name) } else { student.key.clone() };
        let known = namesakes.entry((name, *matched == Some(Whose::Nobody))).or_default();
        let new = Claim { numbered: *numbered, files: vec![file] };
        let is_unowned = |claim: &Claim| claim.owners().next().is_none();
        let same = known.iter().position(|old| old.shares_account(&new) || (is_unowned(old) && is_unowned(&new)));
        let possible: Vec<usize> = (0..known.len()).filter(|&index| !known[index].is_other(&new)).take(2).collect();
        match (same, &possible[..]) {
            (Some(index), _) | (None, &[index]) => {
                known[index].numbered = known[index].numbered.or(new.numbered);
                known[index].files.extend(new.files);
            }
            (None, _) => known.push(new),
        }
    }
    namesakes.into_values().flatten().collect()
}

fn seat(files: Vec<Signed>, register: &Register) -> Vec<Submission> {
    let (mut submissions, mut rest) = (Vec::new(), Vec::new());
    let mut members: HashMap<usize, Vec<(Tie, Words, Claim)>> = HashMap::new();
    for file in files {
        if let Some(Whose::Member(member)) = file.origin.matched {
            let (name, claim) = (Words::of(""), Claim { files: vec![file], numbered: None });
            members.entry(member).or_default().push((Tie::Stated, name, claim));
        } else if let (Some(member), [_, ..]) = (file.origin.overruled, &file.origin.rivals[..]) {
            let seat = Seat::AnyOf([&file.origin.rivals[..], &[member]].concat());
            submissions.push(Submission { files: vec![file], seat });
        } else {
            rest.push(file);
        }
    }
    for claim in claims(rest) {
        let (candidates, tie, name) = match claim.numbered {
            _ if claim.files[0].origin.matched.is_some() => (Vec::new(), Tie::Stated, Words::of("")),
            Some(member) => (vec![member], Tie::Stated, Words::of("")),
            None => claim.candidates(register),
        };
        match candidates[..] {
            [member] => members.entry(member).or_default().push((tie, name, claim)),
            [] => submissions.push(Submission { files: claim.files, seat: Seat::Unknown }),
            _ => submissions.push(Submission { files: claim.files, seat: Seat::AnyOf(candidates) }),
        }
    }
    for (member, claims) in members {
        let lost: Vec<bool> = claims.iter().map(|claim| claims.iter().any(|rival| loses(claim, rival))).collect();
        let mut files = Vec::new();
        for ((tie, _, mut claim), has_lost) in claims.into_iter().zip(lost) {
            if has_lost {
                submissions.push(Submission { files: claim.files, seat: Seat::Contested(member) });
                continue;
            }
            for file in &mut claim.files {
                file.origin.is_partial |= tie == Tie::SomeWords;
            }
            files.extend(claim.files);
        }
        if !files.is_empty() {
            submissions.push(Submission { files, seat: Seat::Member(member) });
        }
    }
    submissions
}

/// A claim loses to a rival that is at least as strong, so two equal rivals both lose. Part of a name joins nobody
/// else's work.
fn loses((tie, name, claim): &(Tie, Words, Claim), (its_tie, its_name, rival): &(Tie, Words, Claim)) -> bool {
    // A file with quite another name in it joins no work under any other name.
    let is_stranger = claim.files.iter().all(|file| file.origin.is_stranger);
    let is_own = rival.shares_account(claim) || *its_tie == Tie::SameWords && rival.files[0].origin.overruled.is_none();
    if is_stranger && is_own && rival.student().key != claim.student().key {
        return true;
    }
    let is_fuller = || name.len() > its_name.len() && name.could_be(its_name);
    let are_names_apart = *tie == Tie::SomeWords && (its_tie < tie || name != its_name && !is_fuller());
    *tie != Tie::Stated && its_tie <= tie && !rival.shares_account(claim) && (rival.is_other(claim) || are_names_apart)
}
