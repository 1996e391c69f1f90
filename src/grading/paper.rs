//! One student's work, graded.

use super::inbox::{Account, Seat};
use super::{Concern, NotCounted};
use crate::attempt::Attempt;
use crate::course::{Grade, Score, Student};
use crate::game::{Player, Ply, Position};
use crate::lesson::{At, Points, Variant, Who};

pub(crate) struct Paper {
    /// As the class list has it, or else as it was first typed.
    pub name: String,
    /// The name, with what tells it from a namesake's.
    pub label: String,
    /// Each name that they typed, the earliest first.
    pub typed: Vec<Student>,
    pub files: Vec<String>,
    pub marks: Vec<Mark>,
    pub not_counted: Vec<NotCounted>,
    /// None if the files hold no work.
    pub times: Option<Times>,
    /// Those of the gradebook's warnings that are about this paper.
    pub concerns: Vec<Concern>,
    pub(super) seat: Seat,
    pub(super) account: Option<Account>,
    /// Files were merged on nothing but their name.
    pub(super) may_be_several: bool,
}

/// In milliseconds since 1970, by the student's clock, and late work included.
#[derive(Clone, Copy)]
pub(crate) struct Times {
    pub first: i64,
    pub last: i64,
    pub sittings: usize,
    /// Events after the due time, which earn nothing.
    pub late: usize,
}

pub(crate) struct Mark {
    pub score: Score,
    /// None for an open answer, until the teacher marks it.
    pub points: Option<Points>,
    /// Whether the student did anything here at all.
    pub tried: bool,
    pub first_mistake: Option<Box<Mistake>>,
    /// An open answer as it stood when the model answer appeared, if it was changed afterwards.
    pub first_words: Option<Box<str>>,
    /// Open answers from merged files that could be a namesake's.
    pub other_answers: Box<[Box<str>]>,
    /// From 1, if the step has `variants`.
    pub variant: Option<usize>,
    /// The move texts of the best finish, or else of the last attempt, one to a line. Positions for a
    /// large class would take many times the memory.
    pub(super) line: Box<str>,
    pub line_is_cut: bool,
    /// Who started it, in a game for two.
    pub(super) starter: Option<Player>,
}

pub(crate) enum Mistake {
    /// A move that was not a best one, or that gave up a win, whether or not it was taken back.
    Move {
        before: Position,
        ply: Ply,
    },
    /// In a game for two, letting this player start, which no move can make up for.
    Side(Player),
    Answer(String),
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

    /// Their place in the class list.
    pub fn member(&self) -> Option<usize> {
        if let Seat::Member(member) = self.seat { Some(member) } else { None }
    }

    pub fn is_late(&self) -> bool {
        self.times.is_some_and(|times| times.late > 0)
    }
}

impl Mark {
    /// Somebody who gets the same variant of this step.
    pub fn who(&self) -> Who {
        Who::Variant(self.variant.unwrap_or(1))
    }

    /// The same for two marks on one step just when their attempts are.
    pub fn line_key(&self) -> (Option<usize>, bool, bool, &str) {
        (self.variant, self.starter == Some(Player::Computer), self.line_is_cut, &self.line)
    }

    /// The best finish, or else the last attempt, on the mark's own puzzle.
    pub fn attempt(&self, variant: &Variant) -> Attempt {
        let mut attempt = Attempt::new(variant.game.clone());
        if let Some(starter) = self.starter {
            attempt.begin(starter);
        }
        for text in self.line.lines() {
            // These moves were legal in the replay, on the same puzzle.
            _ = attempt.play(text);
        }
        attempt
    }
}
