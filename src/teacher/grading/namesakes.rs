//! Keeps apart work that has only a name in common, where to merge it could give one student another's marks.

use std::collections::HashMap;

use super::inbox::{LinkedWork, Origin, Seat, Work};
use super::replay::Replayer;
use crate::base::text::fold;

/// One for each student that the work may be from.
pub(super) fn part_namesakes(work: Work, replayer: &Replayer) -> Vec<Work> {
    if work.linked_works.len() == 1 {
        return vec![work];
    }
    let is_matched = |linked: &&LinkedWork| linked.files.iter().any(|file| file.matched.is_some());
    let matched: Vec<String> = work.linked_works.iter().filter(is_matched).map(|it| it.student.key.clone()).collect();
    let is_overruled = |linked: &LinkedWork| linked.files.iter().all(|file| file.overruled.is_some());
    // To say that Olly is Oliver is to say that his work goes with Oliver's.
    let is_sure = |linked: &LinkedWork| {
        let is_joined = !matched.is_empty() && !matched.contains(&linked.student.key) && !is_overruled(linked);
        is_joined || linked.files.iter().any(Origin::is_vouched_for)
    };
    let (sure, rest): (Vec<&LinkedWork>, Vec<&LinkedWork>) =
        work.linked_works.iter().filter(|linked| !linked.events.is_empty()).partition(|linked| is_sure(linked));
    let must_part = usize::from(!sure.is_empty()) + rest.len() > 1
        && (matches!(work.seat, Seat::AnyOf(_))
            || rest.iter().any(|linked| is_overruled(linked))
            || differ_in_a_test(replayer, &sure, &rest));
    if !must_part {
        return vec![work];
    }
    let has_sure = !sure.is_empty();
    let (own, rest): (Vec<LinkedWork>, Vec<LinkedWork>) =
        work.linked_works.into_iter().partition(|linked| is_sure(linked) || linked.events.is_empty());
    let seat = if let Seat::Member(member) = work.seat { Seat::Contested(member) } else { work.seat.clone() };
    let apart =
        |linked| Work { seat: seat.clone(), linked_works: vec![linked], is_apart: true, unread: work.unread.clone() };
    let mut parted: Vec<Work> = rest.into_iter().map(apart).collect();
    if has_sure {
        parted.push(Work { linked_works: own, ..work });
    } else {
        parted[0].linked_works.extend(own);
    }
    parted
}

/// Whether two of them answered one step of a test differently. The `sure` ones count as one.
fn differ_in_a_test(replayer: &Replayer, sure: &[&LinkedWork], rest: &[&LinkedWork]) -> bool {
    if !replayer.tasks.iter().any(|&at| replayer.course.is_test(at)) {
        return false;
    }
    let mut first = HashMap::new();
    for (index, linked) in rest.iter().chain(sure).enumerate() {
        for (&at, mark) in replayer.tasks.iter().zip(replayer.replay(&linked.student, &linked.events).marks) {
            if !replayer.course.is_test(at) || !mark.has_response {
                continue;
            }
            let response = (mark.score.answer.as_deref().map(fold), mark.score.grade, mark.line);
            if first.get(&at).is_some_and(|known| *known != response) {
                return true;
            }
            if index < rest.len() {
                first.insert(at, response);
            }
        }
    }
    false
}
