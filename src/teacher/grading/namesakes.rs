//! Keeps apart work that has only a name in common, where to merge it could give one student another's marks.

use std::collections::HashMap;

use super::Gradebook;
use super::inbox::{Origin, Seat, Strand, Work};
use crate::base::text::fold;

impl Gradebook {
    /// One for each student that the work may be from.
    pub(super) fn part_namesakes(&self, work: Work) -> Vec<Work> {
        if work.strands.len() == 1 {
            return vec![work];
        }
        let is_matched = |strand: &&Strand| strand.files.iter().any(|file| file.matched.is_some());
        let matched: Vec<String> = work.strands.iter().filter(is_matched).map(|it| it.student.key.clone()).collect();
        let is_overruled = |strand: &Strand| strand.files.iter().all(|file| file.overruled.is_some());
        // To say that Olly is Oliver is to say that his work goes with Oliver's.
        let is_sure = |strand: &Strand| {
            let is_joined = !matched.is_empty() && !matched.contains(&strand.student.key) && !is_overruled(strand);
            is_joined || strand.files.iter().any(Origin::is_vouched_for)
        };
        let (sure, rest): (Vec<&Strand>, Vec<&Strand>) =
            work.strands.iter().filter(|strand| !strand.events.is_empty()).partition(|strand| is_sure(strand));
        let must_part = usize::from(!sure.is_empty()) + rest.len() > 1
            && (matches!(work.seat, Seat::AnyOf(_))
                || rest.iter().any(|strand| is_overruled(strand))
                || self.differ_in_a_test(&sure, &rest));
        if !must_part {
            return vec![work];
        }
        let has_sure = !sure.is_empty();
        let (own, rest): (Vec<Strand>, Vec<Strand>) =
            work.strands.into_iter().partition(|strand| is_sure(strand) || strand.events.is_empty());
        let seat = if let Seat::Member(member) = work.seat { Seat::Contested(member) } else { work.seat.clone() };
        let apart =
            |strand| Work { seat: seat.clone(), strands: vec![strand], is_apart: true, unread: work.unread.clone() };
        let mut parted: Vec<Work> = rest.into_iter().map(apart).collect();
        if has_sure {
            parted.push(Work { strands: own, ..work });
        } else {
            parted[0].strands.extend(own);
        }
        parted
    }

    /// Whether two of them answered one step of a test differently. The `sure` ones count as one.
    fn differ_in_a_test(&self, sure: &[&Strand], rest: &[&Strand]) -> bool {
        if !self.tasks.iter().any(|&at| self.course.is_test(at)) {
            return false;
        }
        let mut first = HashMap::new();
        for (index, strand) in rest.iter().chain(sure).enumerate() {
            for (&at, mark) in self.tasks.iter().zip(self.replay(&strand.student, &strand.events).marks) {
                if !self.course.is_test(at) || !mark.has_response {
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
}
