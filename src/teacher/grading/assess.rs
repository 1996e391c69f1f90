//! From one student's files to their paper.

use std::collections::HashSet;

use super::copies::Traces;
use super::inbox::{LinkedWork, Origin, Seat, Work};
use super::matches::Whose;
use super::names::Words;
use super::not_counted::in_lesson;
use super::replay::{Replayed, Replayer};
use super::{Cause, Paper, Round};
use crate::base::order::Order;
use crate::student::progress::hand_in::LeftOut;
use crate::student::progress::{Student, merge};

/// A paper that is not yet in the book.
pub(super) struct Assessed {
    pub paper: Paper,
    pub traces: Traces,
}

/// Replays one student's work. Several threads may do so at once.
pub(super) fn assess(
    Work { seat, mut linked_works, is_apart, unread }: Work,
    replayer: &Replayer,
    round: &Round,
) -> Assessed {
    let mut typed: Vec<Student> = Vec::new();
    for linked in &linked_works {
        if typed.iter().all(|known| known.key != linked.student.key) {
            typed.push(linked.student.clone());
        }
    }
    let mut origins: Vec<Origin> = linked_works.iter().flat_map(|linked| linked.files.iter().cloned()).collect();
    origins.order_by(|one, other| one.file.split('/').cmp(other.file.split('/')));
    let may_be_several = may_be_several(&linked_works);
    let mut events = match &mut linked_works[..] {
        [only] => std::mem::take(&mut only.events),
        several => merge(several.iter().flat_map(|linked| linked.events.iter().cloned()).collect()),
    };
    let (traces, first_sitting) = (Traces::of(&events), events.first().map_or(0, |event| event.id.sitting));
    let times = round.cut_at_due(&mut events);
    for linked in &mut linked_works {
        round.cut_at_due(&mut linked.events);
    }
    let Replayed { marks, reworded, settings, mut not_counted, other_variants, has_finished } =
        replayer.mark(&typed, &linked_works, &events);
    for LeftOut { lesson, title } in linked_works.into_iter().flat_map(|linked| linked.left_out) {
        let work = in_lesson(&replayer.course, lesson, Cause::OtherLesson(title));
        not_counted.extend((!not_counted.contains(&work)).then_some(work));
    }
    let named =
        origins.iter().find_map(|it| if let Some(Whose::Named(name)) = &it.matched { Some(name) } else { None });
    let (name, label) = match (&seat, &round.class) {
        (Seat::Member(member), Some(class)) => (&class.members[*member].name, &class.members[*member].label),
        _ => (named.unwrap_or(&typed[0].name), named.unwrap_or(&typed[0].name)),
    };
    let paper = Paper {
        name: name.clone(),
        label: label.clone(),
        key: String::new(),
        typed,
        files: origins.iter().map(|origin| origin.file.clone()).collect(),
        marks,
        not_counted,
        reworded,
        settings,
        times,
        has_finished,
        concerns: Vec::new(),
        given_total: None,
        given_mark: None,
        seat,
        origins,
        unread,
        other_variants,
        first_sitting,
        may_be_several,
        is_apart,
    };
    Assessed { paper, traces }
}

/// Two spellings of the same words are one student, since the class list has only one such name. So are those whom
/// the teacher has made one.
fn may_be_several(linked_works: &[LinkedWork]) -> bool {
    let is_open =
        |linked: &&LinkedWork| !linked.events.is_empty() && linked.files.iter().all(|it| it.matched.is_none());
    let students: Vec<&Student> = linked_works.iter().filter(is_open).map(|it| &it.student).collect();
    let keys: HashSet<&str> = students.iter().map(|student| student.key.as_str()).collect();
    keys.len() < students.len() || students.windows(2).any(|pair| Words::of(&pair[0].name) != Words::of(&pair[1].name))
}
