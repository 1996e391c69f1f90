//! A game for two: a puzzle's own rulebook, with the players taking turns.

use std::sync::Arc;

use super::erased::{Erased, state};
use super::solution::NumberOf;
use super::summary::Contest;
use super::{
    AnyPuzzle, Fault, LastMove, Pick, Playable, Players, Ply, Position, Sayings, Side, Solution, Summary, Unit,
    Wording, digest, erase,
};
use crate::base::text::{Text, t};
use crate::puzzles::board::{Backdrop, Board, Spot};
use crate::puzzles::puzzle::Cost;
use crate::puzzles::solver::{self, Budget, Explored, Fate, Fates, Graph, Stop};

/// A kind that two can play.
pub(crate) trait Contestable: Playable {
    /// What a player does to end the game, such as "make 23"; none if it has no goal.
    fn finish(&self) -> Option<Text>;

    /// Whether a player may be left with no move before that.
    fn may_run_out(&self) -> bool {
        true
    }
}

pub(crate) fn erase_for<P: Contestable>(players: Players, puzzle: P) -> Arc<dyn AnyPuzzle> {
    match players {
        Players::One => erase(puzzle),
        Players::Two(last_move) => {
            let rules = Arc::new(Erased::new(puzzle));
            Arc::new(ForTwo { rules, last_move, counts_ways: false, sayings: Sayings::default() })
        }
    }
}

/// All that a game needs to know of its kind's types. The rest is compiled once.
trait Rulebook: AnyPuzzle {
    fn finish(&self) -> Option<Text>;
    fn may_run_out(&self) -> bool;
    fn survey(&self, budget: &Budget) -> Result<Survey, Stop<Fault>>;
    fn test_default_bounds(&self, summary: &Summary, budget: &Budget) -> Result<(), Stop<Fault>>;
}

struct Survey {
    graph: Graph,
    number_of: NumberOf,
    is_cramped: bool,
}

impl<P: Contestable> Rulebook for Erased<P> {
    fn finish(&self) -> Option<Text> {
        self.0.finish()
    }

    fn may_run_out(&self) -> bool {
        self.0.may_run_out()
    }

    fn survey(&self, budget: &Budget) -> Result<Survey, Stop<Fault>> {
        let puzzle = self.0.clone();
        let Explored { graph, numbers, is_cramped } =
            solver::explore(&*puzzle, budget).map_err(|stop| self.stop(stop))?;
        let number_of = Box::new(move |position: &Position| numbers.of(&*puzzle, state::<P>(position)));
        Ok(Survey { graph, number_of, is_cramped })
    }

    fn test_default_bounds(&self, summary: &Summary, budget: &Budget) -> Result<(), Stop<Fault>> {
        self.0.test_default_bounds(summary, budget)
    }
}

#[derive(Clone)]
struct ForTwo {
    rules: Arc<dyn Rulebook>,
    last_move: LastMove,
    counts_ways: bool,
    sayings: Sayings,
}

impl ForTwo {
    /// For a catalogue to select by.
    fn last(&self) -> &'static str {
        match self.last_move {
            LastMove::Wins => "wins",
            LastMove::Loses => "loses",
        }
    }
}

impl AnyPuzzle for ForTwo {
    fn last_move(&self) -> Option<LastMove> {
        Some(self.last_move)
    }

    fn start(&self) -> Position {
        self.rules.start()
    }

    fn is_goal(&self, position: &Position) -> bool {
        self.find_move(position, &mut |_, _| true).is_none()
    }

    fn same(&self, one: &Position, other: &Position) -> bool {
        self.rules.same(one, other)
    }

    fn play(&self, position: &Position, text: &str) -> Result<Ply, Text> {
        if self.rules.is_goal(position) { Err(t!("move-after-game")) } else { self.rules.play(position, text) }
    }

    fn find_move(&self, position: &Position, wanted: &mut dyn FnMut(Cost, &Position) -> bool) -> Option<Ply> {
        if self.rules.is_goal(position) { None } else { self.rules.find_move(position, wanted) }
    }

    fn moves(&self, position: &Position) -> Vec<Ply> {
        if self.rules.is_goal(position) { Vec::new() } else { self.rules.moves(position) }
    }

    fn split(&self, line: &str) -> Vec<String> {
        self.rules.split(line)
    }

    fn board(&self, position: &Position) -> Board {
        self.rules.board(position)
    }

    fn pick(&self, position: &Position, chosen: &[Spot]) -> Pick<String> {
        self.rules.pick(position, chosen)
    }

    fn word(&self, before: &Position, ply: &Ply) -> Wording {
        self.rules.word(before, ply)
    }

    fn rules(&self) -> Vec<Text> {
        let (mut rules, last) = (self.sayings.rules.clone().unwrap_or_else(|| self.rules.rules()), self.last());
        let ending = match self.rules.finish() {
            // The kind's words for the goal might not be the author's.
            Some(_) if self.sayings.goal.is_some() => None,
            Some(finish) => Some(t!("game-rule-finish", last = last, finish = finish)),
            None => Some(t!("game-rule", last = last)),
        };
        let is_also = self.rules.finish().is_some() && self.rules.may_run_out();
        let also = is_also.then(|| t!("game-rule-stuck", last = last));
        rules.push(Text::join([Some(t!("game-rule-turns")), ending, also].into_iter().flatten(), " "));
        rules
    }

    fn backdrop(&self) -> Option<&Backdrop> {
        self.rules.backdrop()
    }

    fn saying(&self, sayings: Sayings) -> Arc<dyn AnyPuzzle> {
        Arc::new(Self { sayings, ..self.clone() })
    }

    fn goal(&self) -> Text {
        if let Some(goal) = &self.sayings.goal {
            return goal.clone();
        }
        match self.rules.finish() {
            Some(finish) => t!("game-goal-finish", last = self.last(), finish = finish),
            None => t!("game-goal", last = self.last()),
        }
    }

    /// Where the last move loses, the goal is nothing to aim at.
    fn goal_board(&self) -> Option<Board> {
        if self.last_move == LastMove::Wins { self.rules.goal_board() } else { None }
    }

    fn how_to_type(&self) -> Text {
        self.rules.how_to_type()
    }

    fn unit(&self) -> Unit {
        Unit::Moves
    }

    fn default_bounds(&self) -> &'static [&'static str] {
        self.rules.default_bounds()
    }

    fn fingerprint(&self) -> String {
        digest(&format!("two players, last move {}: {}", self.last(), self.rules.fingerprint()))
    }

    fn counting_ways(&self) -> Arc<dyn AnyPuzzle> {
        Arc::new(Self { counts_ways: true, ..self.clone() })
    }

    fn counts_ways(&self) -> bool {
        self.counts_ways
    }

    fn solve(&self, budget: &Budget) -> Result<Solution, Stop<Fault>> {
        let Survey { graph, number_of, is_cramped } = self.rules.survey(budget)?;
        let ways = self.counts_ways.then(|| graph.ways());
        let fates = Fates::of(graph, self.last_move);
        let start = fates.get(0);
        let winner = match start {
            Fate::Wins(_) => Some(Side::First),
            Fate::Loses(_) => Some(Side::Second),
            Fate::Draw => None,
        };
        let is_over = matches!(start, Fate::Wins(0) | Fate::Loses(0));
        let summary = Summary {
            optimal: start.winners_moves(),
            optimal_solutions: fates.best_lines,
            positions: fates.positions(),
            ways,
            contest: Some(Contest { winner, is_over, has_slip: fates.has_slip, is_cramped }),
            ..Summary::default()
        };
        self.rules.test_default_bounds(&summary, budget)?;
        Ok(Solution::of_contest(summary, number_of, fates))
    }
}
