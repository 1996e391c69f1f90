//! All that says whose one file is.

use super::Owner;
use crate::student::progress::Student;
use crate::teacher::grading::account::Account;
use crate::teacher::grading::class::{Register, is_participant};
use crate::teacher::grading::matches::Whose;

#[derive(Clone)]
pub(in crate::teacher::grading) struct Origin {
    /// As the report names it.
    pub file: String,
    pub student: Student,
    /// What the teacher says.
    pub matched: Option<Whose>,
    /// What a platform says, unless something surer says otherwise.
    pub owner: Option<Owner>,
    /// The member who has that platform's number.
    pub numbered: Option<usize>,
    /// The member that the platform pointed to, though the name is another's.
    pub overruled: Option<usize>,
    /// The members whose name it has in part, though the platform points to another. It is counted for none of them.
    pub rivals: Vec<usize>,
    /// It is in its submission by only part of a name, or by the platform's word though it has quite another name.
    pub is_partial: bool,
    /// The platform points to a member, and the name in it is no member's.
    pub is_stranger: bool,
    /// What the file's name could be taken for, with no class list to go by. The keys of saved points hold it.
    pub tag: Option<String>,
}

impl Origin {
    pub(super) fn new(file: &str, student: Student, matched: Option<Whose>, register: Option<&Register>) -> Self {
        let owner = Owner::of(file);
        let tag = owner.as_ref().map(|owner| owner.account.tag());
        // Any file may be called `test_12_10_ann.json`.
        let is_canvas = register.is_some_and(|register| register.is_canvas);
        let owner = owner.filter(|it| matched.is_none() && (is_canvas || !matches!(it.account, Account::Canvas(_))));
        let (numbered, overruled, rivals, is_partial, is_stranger) = Default::default();
        let file = file.to_owned();
        let mut origin =
            Self { file, student, matched, owner, numbered, overruled, rivals, is_partial, is_stranger, tag };
        if let Some(register) = register {
            origin.compare_with(register);
        }
        origin
    }

    /// A group's folder has a number of its own, which may happen to be some student's.
    fn compare_with(&mut self, register: &Register) {
        let Some(owner) = &self.owner else { return };
        let (typed, numbered) = (&self.student.name, register.with_account(&owner.account));
        let named = || if let [only] = register.named(&owner.name)[..] { Some(only) } else { None };
        let Some(member) = numbered.or_else(named) else { return };
        let is_anothers = |name: &str| !register.exactly(name).is_empty() && !register.exactly(name).contains(&member);
        let is_backed = register.is_anonymous
            || is_participant(&owner.name)
            || [&owner.name, typed].iter().any(|name| register.fits(member, name));
        if is_anothers(typed) || !is_backed && !register.named(typed).is_empty() {
            (self.overruled, self.owner) = (Some(member), None);
        } else if is_anothers(&owner.name) {
            self.overruled = Some(member);
        } else if register.is_anonymous || register.fits(member, typed) {
            self.numbered = numbered;
        } else if register.named(typed).is_empty() {
            (self.numbered, self.is_partial, self.is_stranger) = (numbered, true, true);
        } else {
            // It may be a classmate's file, and it may be a pet name.
            (self.rivals, self.overruled, self.owner) = (register.named(typed), Some(member), None);
        }
    }

    /// Whether more than the typed name puts it in its submission.
    pub fn is_vouched_for(&self) -> bool {
        self.matched.is_some() || self.owner.is_some()
    }
}
