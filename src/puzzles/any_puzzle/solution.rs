//! A solved puzzle: verdicts and best lines, all by look-up.

use std::any::Any;

use super::{AnyPuzzle, Fate, Ply, Position, Summary, opponent};
use crate::puzzles::puzzle::Cost;
use crate::puzzles::solver::Fates;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Optimal { remaining: Cost },
    Detour { lost: Cost, remaining: Cost },
    DeadEnd,
}

impl Verdict {
    pub fn remaining(self) -> Option<Cost> {
        match self {
            Self::Optimal { remaining } | Self::Detour { remaining, .. } => Some(remaining),
            Self::DeadEnd => None,
        }
    }

    pub fn is_optimal(self) -> bool {
        matches!(self, Self::Optimal { .. })
    }
}

type Remaining = Box<dyn Fn(&Position) -> Option<Cost> + Send + Sync>;

pub(super) type NumberOf = Box<dyn Fn(&Position) -> Option<u32> + Send + Sync>;

pub(crate) struct Solution {
    pub summary: Summary,
    answers: Answers,
}

enum Answers {
    Distances(Remaining),
    Fates(Numbered),
    Own(Box<dyn Oracle>),
}

/// The solution of a puzzle that is not solved position by position. It works out each answer when it is asked.
pub(crate) trait Oracle: Any + Send + Sync {
    fn remaining(&self, position: &Position) -> Option<Cost>;
    fn verdict(&self, before: &Position, ply: &Ply) -> Verdict;
    /// For whoever is to move.
    fn best_move(&self, position: &Position) -> Option<String>;
    /// Whether a line that is given as the solution ends here, short of the goal.
    fn is_enough(&self, _position: &Position) -> bool {
        false
    }
}

struct Numbered {
    number_of: NumberOf,
    fates: Fates,
}

impl Numbered {
    fn fate(&self, position: &Position) -> Fate {
        (self.number_of)(position).map_or(Fate::Draw, |number| self.fates.get(number))
    }
}

impl Solution {
    pub(super) fn new(summary: Summary, remaining: Remaining) -> Self {
        Self { summary, answers: Answers::Distances(remaining) }
    }

    pub(super) fn of_contest(summary: Summary, number_of: NumberOf, fates: Fates) -> Self {
        Self { summary, answers: Answers::Fates(Numbered { number_of, fates }) }
    }

    pub fn of_oracle(summary: Summary, oracle: impl Oracle) -> Self {
        Self { summary, answers: Answers::Own(Box::new(oracle)) }
    }

    /// For the kind that made it.
    pub fn oracle<T: Oracle>(&self) -> Option<&T> {
        if let Answers::Own(oracle) = &self.answers { (&**oracle as &dyn Any).downcast_ref() } else { None }
    }

    /// The least cost from here to a goal, if one can still be reached. For two, how many moves whoever is to move
    /// needs to win, if they can.
    pub fn remaining(&self, position: &Position) -> Option<Cost> {
        match &self.answers {
            Answers::Distances(remaining) => remaining(position),
            Answers::Own(oracle) => oracle.remaining(position),
            Answers::Fates(known) => match known.fate(position) {
                win @ Fate::Wins(_) => win.winners_moves(),
                Fate::Loses(_) | Fate::Draw => None,
            },
        }
    }

    /// How a game for two goes for whoever is to move.
    pub fn fate(&self, position: &Position) -> Option<Fate> {
        match &self.answers {
            Answers::Distances(_) | Answers::Own(_) => None,
            Answers::Fates(known) => Some(known.fate(position)),
        }
    }

    /// In a game for two, a different one for each position.
    pub(super) fn number_of(&self, position: &Position) -> Option<u32> {
        match &self.answers {
            Answers::Distances(_) | Answers::Own(_) => None,
            Answers::Fates(known) => (known.number_of)(position),
        }
    }

    /// For two, a move that gives up a win is a dead end, and any other is optimal.
    pub fn verdict(&self, before: &Position, ply: &Ply) -> Verdict {
        if let Answers::Own(oracle) = &self.answers {
            return oracle.verdict(before, ply);
        }
        if let Answers::Fates(known) = &self.answers {
            let left = known.fate(&ply.after);
            return if known.fate(before).is_win() && !left.is_loss() {
                Verdict::DeadEnd
            } else {
                Verdict::Optimal { remaining: left.winners_moves().unwrap_or(0) }
            };
        }
        match (self.remaining(before), self.remaining(&ply.after)) {
            (Some(had), Some(remaining)) if ply.cost + remaining == had => Verdict::Optimal { remaining },
            (Some(had), Some(remaining)) => Verdict::Detour { lost: ply.cost + remaining - had, remaining },
            _ => Verdict::DeadEnd,
        }
    }

    /// The first of the best moves; none at a goal or in a dead end. For two, the winner hurries and the loser delays,
    /// and a draw has no best move.
    pub fn best_move(&self, puzzle: &dyn AnyPuzzle, position: &Position) -> Option<Ply> {
        if let Answers::Own(oracle) = &self.answers {
            return puzzle.play(position, &oracle.best_move(position)?).ok();
        }
        if let Answers::Fates(known) = &self.answers {
            let wanted = match known.fate(position) {
                Fate::Wins(length) => Fate::Loses(length.checked_sub(1)?),
                Fate::Loses(length) => Fate::Wins(length.checked_sub(1)?),
                Fate::Draw => return None,
            };
            return puzzle.find_move(position, &mut |_, after| known.fate(after) == wanted);
        }
        let distance = self.remaining(position).filter(|&distance| distance > 0)?;
        puzzle.find_move(position, &mut |cost, after| self.remaining(after).is_some_and(|rest| rest + cost == distance))
    }

    /// One cheapest line from the start, or one well-played game, the same on every run.
    pub fn best_line<'a>(&'a self, puzzle: &'a dyn AnyPuzzle) -> impl Iterator<Item = Ply> + 'a {
        let next = move |position: &Position| match &self.answers {
            Answers::Own(oracle) if oracle.is_enough(position) => None,
            _ => self.best_move(puzzle, position),
        };
        std::iter::successors(next(&puzzle.start()), move |ply| next(&ply.after))
    }

    /// Every move after which the other player can't escape losing.
    pub fn winning_moves(&self, puzzle: &dyn AnyPuzzle, position: &Position) -> Vec<Ply> {
        let mut moves = puzzle.moves(position);
        moves.retain(|ply| self.fate(&ply.after).is_some_and(Fate::is_loss));
        moves
    }

    /// The computer's move; none once it is over. `seed` chooses among those that are good enough.
    pub fn reply(&self, puzzle: &dyn AnyPuzzle, position: &Position, seed: u64) -> Option<Ply> {
        let Answers::Fates(known) = &self.answers else { return self.best_move(puzzle, position) };
        let mut fates = Vec::new();
        puzzle.find_move(position, &mut |_, after| {
            fates.push(known.fate(after));
            false
        });
        let choices = opponent::choices(known.fate(position), &fates);
        let chosen = *choices.get(opponent::draw(seed, choices.len())?)?;
        let mut passed = 0;
        puzzle.find_move(position, &mut |_, _| {
            passed += 1;
            passed > chosen
        })
    }
}
