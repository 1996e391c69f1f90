//! Help from any position, and what the student is told before it costs them.

use std::sync::Arc;

use super::map::Explorer;
use super::sorts::style_of;
use super::walk::Walk;
use super::{Blocked, Command, Manner, Mode, Note, Play};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Map, Solution, Wording};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::Spot;
use crate::student::progress::event::Gives;
use crate::student::progress::{Action, Grade};

impl Play {
    /// The solution, unless this step withholds help.
    pub(super) fn helper(&self) -> Result<Arc<Solution>, Blocked> {
        self.may_help()?;
        self.solution()
    }

    pub(super) fn may_help(&self) -> Result<(), Text> {
        self.attempt()?;
        if self.session.step().no_help { Err(t!("help-withheld")) } else { Ok(()) }
    }

    pub(super) fn had_help(&self) -> bool {
        self.session.puzzle_work().is_some_and(|work| work.assisted)
    }

    /// What the student must be told before `command`, if it could cost them anything.
    ///
    /// It never depends on whether the puzzle can be done, or it would give that away.
    pub(super) fn warning(&self, command: Command) -> Option<Text> {
        if command == Command::Finish {
            return Some(self.finish_warning());
        }
        if command == Command::Another {
            let is_begun =
                self.session.attempt().is_some_and(|it| !it.line().is_empty()) || self.session.draft().is_some();
            return (is_begun && !self.is_finished()).then(|| t!("warn-another"));
        }
        self.behaviour().warning(self, command).filter(|_| self.has_star_to_lose())
    }

    /// A family is only for exploring, so nothing in it costs anything.
    pub(super) fn has_star_to_lose(&self) -> bool {
        self.session.step().is_task() && !self.had_help() && self.session.grade() != Grade::Optimal
    }

    /// The author's hints come first. The distance is free, and so is given only once in a step: with
    /// undo, a distance in every position would find the best line with no thought.
    pub(super) fn next_hint(&self) -> Result<Gives, Blocked> {
        // Whether one is needed would be a verdict.
        if self.session.is_in_test() {
            return Err(t!("help-withheld").into());
        }
        if self.behaviour().needs_no_hint(self)? {
            return Err(t!("no-hint-needed").into());
        }
        let step = self.session.step();
        let has_use_for_hints = step.is_task() || self.family().is_some();
        if has_use_for_hints && self.session.record.work(self.session.at()).author_hints < step.hints.len() {
            return Ok(Gives::Author);
        }
        let work = self.session.puzzle_work().ok_or_else(|| t!("no-more-hints"))?;
        self.may_help()?;
        Ok(match self.visit.hinted {
            _ if self.asks_who_starts() => Gives::Winner,
            Some(Gives::Piece | Gives::Move) => Gives::Move,
            _ if work.knows_distance || work.attempt.is_solved() => Gives::Piece,
            _ => Gives::Distance,
        })
    }

    pub(super) fn hint(&mut self) -> Result<(), Blocked> {
        match self.next_hint()? {
            Gives::Author => {
                let (at, given) = (self.session.at(), self.session.record.work(self.session.at()).author_hints);
                let hint = self.assignment().fill(at, &self.session.step().hints[given]);
                self.reply = vec![Note::good(t!("hint-number", number = given + 1)), Note::Written(hint)];
                self.session.log(Action::Hint { gives: Gives::Author });
            }
            gives => self.solver_hint(gives)?,
        }
        if self.setup.manner == Manner::Typing {
            self.reply.extend(self.warning(Command::Hint).map(Note::plain));
        }
        Ok(())
    }

    fn solver_hint(&mut self, wanted: Gives) -> Result<(), Blocked> {
        let (solution, attempt) = (self.helper()?, self.attempt()?);
        let own = style_of(&attempt.puzzle).own_hint(self, wanted, attempt, &solution);
        let (gives, said, spots) = own.unwrap_or_else(|| self.hint_of_move(wanted, attempt, &solution));
        // Green is for the way on, and never for the news that the student has left it.
        let is_astray =
            attempt.is_solved() || attempt.losing_move(&solution).is_some() || attempt.chose_wrong_side(&solution);
        let note = match gives {
            _ if is_astray => Note::warning(said),
            Gives::Distance | Gives::Impossibility => Note::plain(said),
            _ => Note::good(said),
        };
        (self.reply, self.visit.advised) = (vec![note], spots);
        // Asking again for the last one repeats it, and isn't counted again.
        if self.visit.hinted.replace(gives) != Some(gives) {
            self.session.log(Action::Hint { gives });
        }
        Ok(())
    }

    pub(super) fn move_hint(&self, best: &Wording) -> Text {
        match self.setup.manner {
            Manner::Typing => t!("hint-move", typed = best.written.clone(), phrase = best.phrase.clone()),
            Manner::Pointing => t!("hint-move-pointed", phrase = best.phrase.clone()),
        }
    }

    /// What the hint gives, its words, and the spots that it names.
    fn hint_of_move(&self, wanted: Gives, attempt: &Attempt, solution: &Solution) -> (Gives, Text, Vec<Spot>) {
        let (puzzle, moves) = (&*attempt.puzzle, attempt.line().len());
        // In a dead end, and after a longer finish, the advice is for where the best way was left.
        let astray = if attempt.is_solved() { attempt.first_mistake(solution) } else { attempt.losing_move(solution) };
        let position = attempt.position_after(astray.unwrap_or(moves));
        let best = solution.best_move(puzzle, position).map(|ply| puzzle.word(position, &ply));
        let (gives, advice, spots) = match (wanted, best, astray) {
            (_, None, _) => (Gives::Impossibility, t!("hint-impossible"), Vec::new()),
            // The things to take are the whole move.
            (Gives::Piece, Some(best), _) if best.spots.contains(&Spot::Hand) || puzzle.handling().is_some() => {
                (wanted, best.nudge, Vec::new())
            }
            (Gives::Piece, Some(best), _) => {
                (wanted, best.nudge, best.spots[..best.spots.len().saturating_sub(1)].to_vec())
            }
            (Gives::Move, Some(best), _) => (wanted, self.move_hint(&best), best.spots),
            _ => (wanted, style_of(&attempt.puzzle).distance_hint(attempt, solution, astray), Vec::new()),
        };
        match astray {
            Some(index) if gives != Gives::Distance => {
                (gives, t!("hint-go-back", number = index + 1).then(advice), Vec::new())
            }
            _ => (gives, advice, spots),
        }
    }

    /// Ends the attempt. An impossible puzzle has only its reason to show.
    pub(super) fn watch_solution(&mut self) -> Result<(), Blocked> {
        let solution = self.helper()?;
        let best = Attempt::best(self.attempt()?.puzzle.clone(), &solution);
        self.session.log(Action::Solution);
        if solution.summary.optimal.is_some() {
            self.show(Mode::Walk(Box::new(Walk::solution(best))));
        } else {
            let mut said = vec![t!("no-solution-to-show"), self.why_impossible()];
            if !self.session.grade().is_done() {
                said.push(if self.setup.manner == Manner::Typing { t!("claim-by-word") } else { t!("claim-by-key") });
            }
            self.reply = vec![Note::plain(Text::join(said, " "))];
        }
        self.moved(None);
        Ok(())
    }

    /// The solution, for what opens only once the puzzle is over.
    pub(super) fn hindsight(&self) -> Result<Arc<Solution>, Blocked> {
        self.may_help()?;
        if self.is_over() { self.solution() } else { Err(t!("not-over-yet").into()) }
    }

    pub(super) fn may_map(&self) -> Result<Arc<Solution>, Blocked> {
        let solution = self.hindsight()?;
        let limit = Map::most_positions(&*self.attempt()?.puzzle);
        if solution.summary.positions > limit {
            return Err(t!("map-too-large", limit = limit).into());
        }
        Ok(solution)
    }

    pub(super) fn open_map(&mut self) -> Result<(), Blocked> {
        let explorer = Explorer::whole(self.attempt()?, self.may_map()?);
        let explorer = explorer.ok_or_else(|| t!("map-too-large", limit = Map::MOST_POSITIONS))?;
        self.session.log(Action::Map);
        self.show(Mode::Map(Box::new(explorer)));
        Ok(())
    }

    /// How many moves lead back to just before the first mistake.
    pub(super) fn moves_to_retry(&self) -> Result<usize, Blocked> {
        let (solution, attempt) = (self.hindsight()?, self.attempt()?);
        Ok(attempt.line().len() - attempt.first_mistake(&solution).ok_or_else(|| t!("no-mistake"))?)
    }

    /// All of the rest of a best line is as much help as a hint that gives a move, and counts as one.
    pub(super) fn open_better(&mut self) -> Result<(), Blocked> {
        let solution = self.hindsight()?;
        if !self.had_help() {
            self.session.log(Action::Hint { gives: Gives::Move });
        }
        if let Mode::Walk(review) = std::mem::replace(&mut self.mode, Mode::Step) {
            self.show(Mode::Walk(Box::new(review.better(&solution))));
        }
        Ok(())
    }
}
