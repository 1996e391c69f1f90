//! A whole class's results, each student's from one replay of their events.

use std::collections::HashMap;
use std::sync::Arc;

use super::not_counted::Variants;
use super::{Action, Desk, Event, Grade, NotCounted, Record, Score, Student};
use crate::attempt::Attempt;
use crate::game::{Ply, Position, Solution};
use crate::lesson::{At, Course, Solutions, Variant, Who};
use crate::text::{Text, natural_order};

/// More moves than this are no longer a line to read.
const KEPT_MOVES: usize = 300;

pub(crate) struct Gradebook {
    pub course: Arc<Course>,
    /// The puzzles and questions. A paper has a mark for each, in this order.
    pub tasks: Vec<At>,
    pub papers: Vec<Paper>,
    /// Each file that couldn't be graded, with the reason.
    pub rejected: Vec<(String, Text)>,
    solutions: Arc<Solutions>,
    /// By fingerprint. `solutions` may drop a large table, and would then solve it for each student.
    solved: HashMap<String, Arc<Solution>>,
    variants: Variants,
}

/// One student's work, graded.
pub(crate) struct Paper {
    pub student: Student,
    pub files: Vec<String>,
    pub marks: Vec<Mark>,
    pub not_counted: Vec<NotCounted>,
}

pub(crate) struct Mark {
    pub score: Score,
    /// Whether the student did anything here at all.
    pub tried: bool,
    pub first_mistake: Option<Box<Mistake>>,
    /// An open answer as it stood when the model answer appeared, if it was changed afterwards.
    pub first_words: Option<Box<str>>,
    /// Among the step's variants, from 0.
    pub(super) variant: usize,
    /// The move texts of the best finish, or else of the last attempt, one to a line. Positions for a
    /// large class would take many times the memory.
    line: Box<str>,
    pub line_is_cut: bool,
}

pub(crate) enum Mistake {
    /// A move that was not a best one, whether or not it was taken back.
    Move {
        before: Position,
        ply: Ply,
    },
    Answer(String),
}

impl Gradebook {
    /// `solved` has the solution of every variant in the course that has one, by fingerprint.
    pub fn new(course: Arc<Course>, solutions: Arc<Solutions>, solved: HashMap<String, Arc<Solution>>) -> Self {
        let tasks = course.steps().filter(|&at| course.step(at).is_task()).collect();
        let variants = Variants::of(&course);
        Self { course, tasks, papers: Vec::new(), rejected: Vec::new(), solutions, solved, variants }
    }

    /// `events` are all the student's, in the order of replay.
    pub fn add(&mut self, student: Student, files: Vec<String>, events: &[Event]) {
        let who = Who::Student(student.name.clone());
        let variants: Vec<_> = self.tasks.iter().map(|&at| self.course.step(at).variant(&who)).collect();
        let solutions: Vec<_> = variants.iter().map(|variant| self.solution((*variant)?)).collect();
        let mut tried = vec![false; self.tasks.len()];
        let mut mistakes: Vec<Option<Mistake>> = self.tasks.iter().map(|_| None).collect();
        let desk = Desk { course: self.course.clone(), who, solutions: self.solutions.clone() };
        let record = Record::replay_watching(desk, events, |at, action, work| {
            let Ok(task) = self.tasks.binary_search(&at) else { return };
            tried[task] |= *action != Action::Visit;
            if let (None, Some(puzzle), Some(solution)) = (&mistakes[task], work.puzzle(), solutions[task]) {
                mistakes[task] = last_move_if_mistaken(&puzzle.attempt, solution);
            }
        });
        let mark = |(task, &at): (usize, &At)| {
            let (score, work) = (record.score(at), record.work(at));
            let wrong_answer = work.question().and_then(|question| question.outcome(&record.desk, at).first_wrong);
            let line = work
                .puzzle()
                .map_or(&[][..], |puzzle| puzzle.outcome(&record.desk, at).best.unwrap_or(&puzzle.attempt).line());
            let has_model = self.course.step(at).question().is_some_and(|own| own.is_open() && own.explain.is_some());
            let first_words = match work.question().map(|question| &question.answers[..]) {
                Some([first, .., last]) if has_model && first != last => Some(first.as_str().into()),
                _ => None,
            };
            Mark {
                score,
                first_words,
                tried: tried[task],
                first_mistake: mistakes[task]
                    .take()
                    .or(wrong_answer.map(|it| Mistake::Answer(it.to_owned())))
                    .map(Box::new),
                variant: variants[task].and_then(|variant| variant.number).map_or(0, |number| number - 1),
                line: line.iter().take(KEPT_MOVES).map(|ply| ply.text.as_str()).collect::<Vec<_>>().join("\n").into(),
                line_is_cut: line.len() > KEPT_MOVES,
            }
        };
        let marks = self.tasks.iter().enumerate().map(mark).collect();
        self.papers.push(Paper { student, files, marks, not_counted: self.variants.not_counted(&record) });
    }

    /// Puts the class in the order of its names.
    pub fn close(&mut self, rejected: Vec<(String, Text)>) {
        self.papers.sort_by(|one, other| natural_order(&one.student.key, &other.student.key));
        self.rejected = rejected;
    }

    /// The puzzle that a mark was given for, if the step is one.
    pub fn puzzle(&self, at: At, mark: &Mark) -> Option<(&Variant, &Solution)> {
        let variant = self.course.step(at).variants().get(mark.variant)?;
        Some((variant, self.solution(variant)?))
    }

    fn solution(&self, variant: &Variant) -> Option<&Solution> {
        self.solved.get(&variant.fingerprint).map(Arc::as_ref)
    }
}

fn last_move_if_mistaken(attempt: &Attempt, solution: &Solution) -> Option<Mistake> {
    let index = solution.summary.optimal.and(attempt.line().len().checked_sub(1))?;
    let mistake =
        || Mistake::Move { before: attempt.position_after(index).clone(), ply: attempt.line()[index].clone() };
    (!attempt.verdict(index, solution).is_optimal()).then(mistake)
}

impl Paper {
    pub fn completed(&self) -> usize {
        self.marks.iter().filter(|mark| mark.score.grade.is_done()).count()
    }

    pub fn optimal(&self) -> usize {
        self.marks.iter().filter(|mark| mark.score.grade == Grade::Optimal).count()
    }

    pub fn not_counted_at(&self, at: At) -> impl Iterator<Item = &NotCounted> {
        self.not_counted.iter().filter(move |work| work.at == Some(at))
    }
}

impl Mark {
    /// The best finish, or else the last attempt, on the mark's own puzzle.
    pub fn attempt(&self, variant: &Variant) -> Attempt {
        let mut attempt = Attempt::new(variant.game.clone());
        for text in self.line.lines() {
            // These moves were legal in the replay, on the same puzzle.
            _ = attempt.play(text);
        }
        attempt
    }
}
