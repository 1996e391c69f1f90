//! Sorts files by student: by the name in each, what a platform says of it, and the class list.

use std::collections::{BTreeMap, HashMap};

use super::{Entry, Owner};
use crate::course::Student;
use crate::grading::ClassList;
use crate::grading::class::Register;
use crate::grading::names::Words;

pub(super) struct Signed {
    pub entry: Entry,
    pub student: Student,
    pub owner: Option<Owner>,
}

/// One student's files.
pub(crate) struct Pile {
    pub(super) files: Vec<Signed>,
    pub(super) seat: Seat,
}

/// Where a student stands in the class list, whose members are known by their place in it.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::grading) enum Seat {
    Member(usize),
    /// Not in the list, or there is none.
    Unknown,
    /// The name could be any of these members'.
    AnyOf(Vec<usize>),
    /// It could be this member's, but so could another student's.
    Contested(usize),
}

/// Files with one typed name, that nothing shows to be different students'.
struct Claim {
    files: Vec<Signed>,
    /// The member whose id a platform gave them.
    by_account: Option<usize>,
}

impl Pile {
    pub fn file_count(&self) -> usize {
        self.files.len()
    }
}

impl Claim {
    fn owners(&self) -> impl Iterator<Item = &Owner> {
        // Those that have an owner come first.
        self.files.iter().map_while(|file| file.owner.as_ref())
    }

    fn is_other(&self, other: &Self) -> bool {
        let are_two_members = self.by_account.zip(other.by_account).is_some_and(|(one, another)| one != another);
        are_two_members || other.owners().any(|theirs| self.owners().any(|own| own.is_other(theirs)))
    }

    fn shares_account(&self, other: &Self) -> bool {
        other.owners().any(|theirs| self.owners().any(|own| own.account == theirs.account))
    }

    /// The platform's name comes before the typed one, which anyone can get wrong.
    fn candidates(&self, register: &Register) -> (Vec<usize>, Words) {
        let names = self.owners().take(1).map(|owner| &owner.name).chain([&self.files[0].student.name]);
        let mut found: Vec<(Vec<usize>, Words)> = names.map(|name| (register.named(name), Words::of(name))).collect();
        found.sort_by_key(|(members, _)| (members.is_empty(), members.len() > 1));
        found.swap_remove(0)
    }
}

pub(super) fn sort(files: Vec<Signed>, class: Option<&ClassList>) -> Vec<Pile> {
    let register = class.map(Register::of);
    let claims = claims(files, register.as_ref());
    let mut piles = match &register {
        Some(register) => seat(claims, register),
        None => claims.into_iter().map(|claim| Pile { files: claim.files, seat: Seat::Unknown }).collect(),
    };
    for pile in &mut piles {
        pile.files.sort_by(|one, other| one.entry.name.split('/').cmp(other.entry.name.split('/')));
    }
    // In this order each zip is opened as seldom as can be.
    piles.sort_by(|one, other| one.files[0].entry.address.cmp(&other.files[0].entry.address));
    piles
}

fn claims(mut files: Vec<Signed>, register: Option<&Register>) -> Vec<Claim> {
    files.sort_by_key(|file| file.owner.is_none());
    let mut namesakes: BTreeMap<String, Vec<Claim>> = BTreeMap::new();
    for file in files {
        let by_account = register.zip(file.owner.as_ref()).and_then(|(list, owner)| list.with_account(&owner.account));
        let known = namesakes.entry(file.student.key.clone()).or_default();
        let new = Claim { files: vec![file], by_account };
        let is_unowned = |claim: &Claim| claim.owners().next().is_none();
        let same = known.iter().position(|old| old.shares_account(&new) || (is_unowned(old) && is_unowned(&new)));
        let possible: Vec<usize> = (0..known.len()).filter(|&index| !known[index].is_other(&new)).take(2).collect();
        match (same, &possible[..]) {
            (Some(index), _) | (None, &[index]) => {
                known[index].by_account = known[index].by_account.or(by_account);
                known[index].files.extend(new.files);
            }
            (None, _) => known.push(new),
        }
    }
    namesakes.into_values().flatten().collect()
}

/// How strongly a claim is tied to a member, from the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    Account,
    SameWords,
    SomeWords,
}

fn seat(claims: Vec<Claim>, register: &Register) -> Vec<Pile> {
    let mut piles = Vec::new();
    let mut members: HashMap<usize, Vec<(Tie, Words, Claim)>> = HashMap::new();
    for claim in claims {
        if let Some(member) = claim.by_account {
            let name = Words::of(&claim.files[0].student.name);
            members.entry(member).or_default().push((Tie::Account, name, claim));
            continue;
        }
        let (candidates, name) = claim.candidates(register);
        match candidates[..] {
            [member] => {
                let tie = if register.is_exactly(member, &name) { Tie::SameWords } else { Tie::SomeWords };
                members.entry(member).or_default().push((tie, name, claim));
            }
            [] => piles.push(Pile { files: claim.files, seat: Seat::Unknown }),
            _ => piles.push(Pile { files: claim.files, seat: Seat::AnyOf(candidates) }),
        }
    }
    for (member, claims) in members {
        // A claim loses to a rival that is at least as strong, so two equal rivals both lose.
        let loses = |(tie, name, claim): &(Tie, Words, Claim)| {
            let is_rival = |(its_tie, its_name, other): &(Tie, Words, Claim)| {
                let are_names_apart = *tie == Tie::SomeWords && name != its_name && !name.could_be(its_name);
                its_tie <= tie && !other.shares_account(claim) && (other.is_other(claim) || are_names_apart)
            };
            *tie != Tie::Account && claims.iter().any(is_rival)
        };
        let lost: Vec<bool> = claims.iter().map(loses).collect();
        let mut files = Vec::new();
        for ((.., claim), has_lost) in claims.into_iter().zip(lost) {
            if has_lost {
                piles.push(Pile { files: claim.files, seat: Seat::Contested(member) });
            } else {
                files.extend(claim.files);
            }
        }
        if !files.is_empty() {
            piles.push(Pile { files, seat: Seat::Member(member) });
        }
    }
    piles
}
