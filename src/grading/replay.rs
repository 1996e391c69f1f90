//! From one student's events to a mark for each step.

use std::collections::HashSet;

use super::inbox::Strand;
use super::{Gradebook, Mark, Mistake, NotCounted};
use crate::attempt::Attempt;
use crate::course::{Desk, Event, Grade, Record, Student};
use crate::game::Solution;
use crate::lesson::At;

/// More moves than this are no longer a line to read.
const KEPT_MOVES: usize = 300;

impl Gradebook {
    /// `events` are those of all the `strands`. A name chooses the variants, so the work is replayed under each
    /// of the student's `names`, and each step gets the best that it earns under any.
    pub(super) fn mark(&self, names: &[Student], strands: &[Strand], events: &[Event]) -> (Vec<Mark>, Vec<NotCounted>) {
        let (mut marks, mut not_counted) = self.replay(&names[0], events);
        if strands.len() == 1 {
            return (marks, not_counted);
        }
        for name in &names[1..] {
            for (best, other) in marks.iter_mut().zip(self.replay(name, events).0) {
                if (other.score.grade, !other.tried) < (best.score.grade, !best.tried) {
                    *best = other;
                }
            }
        }
        // Under one name, the work that was done under another would seem to be on somebody else's variant.
        if names.len() > 1 {
            not_counted.clear();
        }
        let mut answers = vec![Vec::new(); marks.len()];
        for strand in strands {
            let (own, flagged) = self.replay(&strand.student, &strand.events);
            for (task, mark) in own.into_iter().enumerate() {
                if mark.score.grade == Grade::Submitted {
                    answers[task].extend(mark.score.answer);
                }
            }
            for work in flagged {
                if names.len() > 1 && !not_counted.contains(&work) {
                    not_counted.push(work);
                }
            }
        }
        for (mark, mut others) in marks.iter_mut().zip(answers) {
            let mut shown: HashSet<Box<str>> = mark.score.answer.iter().cloned().collect();
            others.retain(|answer| shown.insert(answer.clone()));
            mark.first_words.take_if(|first| others.contains(first));
            mark.other_answers = others.into();
        }
        (marks, not_counted)
    }

    fn replay(&self, student: &Student, events: &[Event]) -> (Vec<Mark>, Vec<NotCounted>) {
        let who = Record::who_did(&self.course, student, events);
        let solutions: Vec<_> =
            self.tasks.iter().map(|&at| self.solution(self.course.step(at).variant(&who)?)).collect();
        let mut tried = vec![false; self.tasks.len()];
        let mut mistakes: Vec<Option<Mistake>> = self.tasks.iter().map(|_| None).collect();
        let desk = Desk::new(self.course.clone(), who, self.solutions.clone());
        let record = Record::replay_watching(desk, events, |at, event, work| {
            let Ok(task) = self.tasks.binary_search(&at) else { return };
            tried[task] |= event.is_work();
            if let (None, Some(puzzle), Some(solution)) = (&mistakes[task], work.puzzle(), solutions[task]) {
                mistakes[task] = latest_if_mistaken(&puzzle.attempt, solution);
            }
        });
        let mark = |(task, &at): (usize, &At)| {
            let (score, work) = (record.score(at), record.work(at));
            let wrong_answer = match work.question() {
                Some(question) if score.wrong_answers > 0 => question.outcome(&record.desk, at).first_wrong,
                _ => None,
            };
            let shown = work.puzzle().map(|puzzle| puzzle.outcome(&record.desk, at).best.unwrap_or(&puzzle.attempt));
            let line = shown.map_or(&[][..], Attempt::line);
            Mark {
                points: score.grade.points(&self.course, at),
                score,
                first_words: first_words(&record, at),
                other_answers: Box::default(),
                tried: tried[task],
                first_mistake: mistakes[task]
                    .take()
                    .or(wrong_answer.map(|it| Mistake::Answer(it.to_owned())))
                    .map(Box::new),
                variant: self.course.step(at).number_for(&record.desk.who),
                line: line.iter().take(KEPT_MOVES).map(|ply| ply.text.as_str()).collect::<Vec<_>>().join("\n").into(),
                line_is_cut: line.len() > KEPT_MOVES,
                starter: shown.and_then(Attempt::first),
            }
        };
        (self.tasks.iter().enumerate().map(mark).collect(), self.variants.not_counted(&record))
    }
}

/// A test shows no model answer.
fn first_words(record: &Record, at: At) -> Option<Box<str>> {
    let question = record.desk.question(at)?;
    let has_model = question.is_open() && question.explain.is_some() && !record.desk.course.is_test(at);
    match &record.work(at).question()?.answers[..] {
        [first, .., last] if has_model && first != last => Some(first.as_str().into()),
        _ => None,
    }
}

fn latest_if_mistaken(attempt: &Attempt, solution: &Solution) -> Option<Mistake> {
    if attempt.chose_wrong_side(solution) {
        return attempt.first().map(Mistake::Side);
    }
    let index = attempt.line().len().checked_sub(1)?;
    let mistake =
        || Mistake::Move { before: attempt.position_after(index).clone(), ply: attempt.line()[index].clone() };
    attempt.is_mistake(index, solution).then(mistake)
}
