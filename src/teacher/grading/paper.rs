//! One student's work, graded.

use super::account::Account;
use super::inbox::{Origin, Seat};
use super::{Concern, NotCounted, Reworded};
use crate::lessons::lesson::{At, DealtValues, Points, Variant, Who};
use crate::puzzles::any_puzzle::{Player, Ply, Position};
use crate::puzzles::attempt::Attempt;
use crate::student::progress::{Grade, Score, Student};

pub(crate) struct Paper {
    /// As the class list has it, or else as it was first typed.
    pub name: String,
    /// The name, with what tells it from a namesake's.
    pub label: String,
    /// Knows it again in a later grading.
    pub key: String,
    /// Each name that they typed, the earliest first.
    pub typed: Vec<Student>,
    pub files: Vec<String>,
    pub marks: Vec<StepScore>,
    pub not_counted: Vec<NotCounted>,
    pub reworded: Vec<Reworded>,
    /// None if the files hold no work.
    pub times: Option<Times>,
    /// Whether they pressed Finish in each test that they began. None with no test, or work from before Finish.
    pub has_finished: Option<bool>,
    /// Those of the gradebook's warnings that are about this paper.
    pub concerns: Vec<Concern>,
    /// What the teacher has typed over the total, and over the mark.
    pub given_total: Option<Points>,
    pub given_mark: Option<String>,
    pub(super) seat: Seat,
    /// One for each of `files`.
    pub(super) origins: Vec<Origin>,
    /// Files with their name that could not be read.
    pub unread: Vec<String>,
    /// The steps that they did on a variant which they weren't dealt.
    pub other_variants: Vec<At>,
    /// The places of those of the round's `same` that bear on this work.
    pub(super) settings: Vec<usize>,
    pub(super) first_sitting: u64,
    /// Files were merged on nothing but their name.
    pub(super) may_be_several: bool,
    /// It has been kept apart from other work with its name.
    pub(super) is_apart: bool,
}

/// In milliseconds since 1970, by the student's clock, and late work included.
#[derive(Clone, Copy)]
pub(crate) struct Times {
    pub first: i64,
    pub last: i64,
    pub sittings: usize,
    /// Events after the due time, which earn nothing.
    pub late: usize,
    /// Some work is counted though its clock was wrong, and nothing shows whether it was on time.
    pub is_unknown: bool,
}

pub(crate) struct StepScore {
    pub score: Score,
    /// What the result earns. None for an answer that only the teacher can mark.
    pub earned: Option<Points>,
    /// The teacher's points for such an answer, or those that they have typed over `earned`.
    pub given: Option<Points>,
    /// Whether the student did anything here at all.
    pub tried: bool,
    /// Whether they answered, or brought a puzzle to an end.
    pub(super) has_response: bool,
    pub first_mistake: Option<Box<Mistake>>,
    /// Where there is an answer or a draft for the teacher to read.
    pub reading: Option<Box<Reading>>,
    /// From 1, if the step has `variants`.
    pub variant: Option<usize>,
    /// The move texts of the best finish, or else of the last attempt, one to a line. Positions for a
    /// large class would take many times the memory.
    pub(super) line: Box<str>,
    pub line_is_cut: bool,
    /// Who started it, in a game for two.
    pub(super) starter: Option<Player>,
}

pub(crate) type LineKey<'a> = (Option<usize>, Option<&'a DealtValues>, bool, bool, &'a str);

/// What goes with an answer that the teacher marks.
#[derive(Default)]
pub(crate) struct Reading {
    /// What it was when the model answer appeared, in work that doesn't record that moment.
    pub before_model: Option<Box<str>>,
    /// From merged files that could be a namesake's.
    pub others: Vec<Box<str>>,
    /// The question's key, for a test's answer that could not be read.
    pub expected: Option<String>,
    pub comment: String,
    /// The points were given to the answer from the other side of the model answer.
    pub(super) is_other_marked: bool,
    /// A digest of the lesson's title and the question as they were, where the work records them.
    pub(super) asked: Option<String>,
    /// Its step's when it was answered, under which points may have been saved.
    pub(super) path_then: Option<String>,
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

    /// The members whose paper this may be, while it is nobody's.
    pub(super) fn could_be_members(&self) -> &[usize] {
        match &self.seat {
            Seat::AnyOf(members) => members,
            Seat::Contested(member) => std::slice::from_ref(member),
            Seat::Member(_) | Seat::Unknown => &[],
        }
    }

    pub(super) fn account(&self) -> Option<&Account> {
        self.origins.iter().find_map(|origin| Some(&origin.owner.as_ref()?.account))
    }

    /// False for a student who has only the points that the teacher has typed, as for work on paper.
    pub fn is_handed_in(&self) -> bool {
        !self.files.is_empty()
    }

    pub fn is_late(&self) -> bool {
        self.times.is_some_and(|times| times.late > 0)
    }
}

impl StepScore {
    /// None while it waits for the teacher.
    pub fn points(&self) -> Option<Points> {
        self.given.or(self.earned)
    }

    /// Somebody who gets the same variant of this step.
    pub fn who(&self) -> Who {
        self.score.deal.clone().map_or(Who::Variant(self.variant.unwrap_or(1)), Who::Holding)
    }

    /// The same for two marks on one step just when their attempts are.
    pub fn line_key(&self) -> LineKey<'_> {
        (self.variant, self.score.deal.as_deref(), self.starter == Some(Player::Computer), self.line_is_cut, &self.line)
    }

    /// The best finish, or else the last attempt, on the mark's own puzzle.
    pub fn attempt(&self, variant: &Variant) -> Attempt {
        let mut attempt = Attempt::new(variant.puzzle.clone());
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
