//! The one place where a kind's types are hidden, so that everything below stays generic.

use std::sync::Arc;

use super::Sayings;
use super::{AnyPuzzle, Fault, Obstacle, Pick, Playable, Ply, Position, Solution, Unit, Unread, Wording, digest};
use crate::base::text::{Text, fold, t};
use crate::puzzles::board::Backdrop;
use crate::puzzles::board::{Board, Spot};
use crate::puzzles::puzzle::Cost;
use crate::puzzles::solver::{self, Budget, Stop};

pub(crate) fn erase<P: Playable>(puzzle: P) -> Arc<dyn AnyPuzzle> {
    Arc::new(Erased::new(puzzle))
}

pub(super) struct Erased<P>(pub Arc<P>, Counting, Sayings);

#[derive(Clone, Copy, PartialEq)]
enum Counting {
    BestLines,
    AllWays,
}

pub(super) fn state<P: Playable>(position: &Position) -> &P::State {
    position.state()
}

impl<P: Playable> Erased<P> {
    pub fn new(puzzle: P) -> Self {
        Self(Arc::new(puzzle), Counting::BestLines, Sayings::default())
    }

    fn ply(&self, mv: P::Move, cost: Cost, after: P::State) -> Ply {
        Ply { text: self.0.notation(mv), cost, after: Position(Arc::new(after)) }
    }

    pub fn stop(&self, stop: Stop<P::Refusal>) -> Stop<Fault> {
        stop.map_fault(|refusal| Fault {
            message: self.0.refusal(refusal),
            span: self.0.fault_span(refusal),
            is_of_default: false,
        })
    }

    fn move_of(&self, before: &Position, ply: &Ply) -> P::Move {
        self.0.parse(state::<P>(before), &fold(&ply.text)).ok().expect("a game reads its own move text")
    }
}

impl<P: Playable> AnyPuzzle for Erased<P> {
    fn start(&self) -> Position {
        Position(Arc::new(self.0.start()))
    }

    fn is_goal(&self, position: &Position) -> bool {
        self.0.is_goal(state::<P>(position))
    }

    fn same(&self, one: &Position, other: &Position) -> bool {
        state::<P>(one) == state::<P>(other)
    }

    fn play(&self, position: &Position, text: &str) -> Result<Ply, Text> {
        let mv = self.0.parse(state::<P>(position), &fold(text)).map_err(|unread| match unread {
            Unread::NotAMove => t!("not-a-move").then(self.how_to_type()),
            Unread::Because(reason) => reason,
        })?;
        let before = state::<P>(position);
        let (after, cost) = self.0.apply(before, mv).map_err(|refusal| self.0.refusal_at(before, refusal))?;
        Ok(self.ply(mv, cost, after))
    }

    fn find_move(&self, position: &Position, wanted: &mut dyn FnMut(Cost, &Position) -> bool) -> Option<Ply> {
        let before = state::<P>(position);
        if self.0.is_end(before) {
            return None;
        }
        let mut found = None;
        self.0.each_legal_move(before, &mut |mv, after, cost| {
            if wanted(cost, &Position(Arc::new(after))) {
                found = Some(self.ply(mv, cost, after));
            }
            found.is_none()
        });
        found
    }

    fn moves(&self, position: &Position) -> Vec<Ply> {
        let before = state::<P>(position);
        let mut moves = Vec::new();
        if self.0.is_end(before) {
            return moves;
        }
        self.0.each_legal_move(before, &mut |mv, after, cost| {
            moves.push(self.ply(mv, cost, after));
            true
        });
        moves
    }

    fn forced(&self, position: &Position) -> Option<Ply> {
        if !self.0.plays_forced_moves() || self.is_goal(position) {
            return None;
        }
        let mut legal = 0;
        let second = self.find_move(position, &mut |_, _| {
            legal += 1;
            legal == 2
        });
        if second.is_some() { None } else { self.find_move(position, &mut |_, _| true) }
    }

    fn split(&self, line: &str) -> Vec<String> {
        self.0.split(line)
    }

    fn board(&self, position: &Position) -> Board {
        self.0.board(state::<P>(position))
    }

    fn pick(&self, position: &Position, chosen: &[Spot]) -> Pick<String> {
        let board = self.board(position);
        let is_new = |at: usize| board.name(chosen[at]).is_some() && !chosen[..at].contains(&chosen[at]);
        if !(0..chosen.len()).all(is_new) {
            return Pick::Refused(t!("nothing-can-move-here"));
        }
        match self.0.pick(state::<P>(position), chosen) {
            Pick::More { spots, prompt, ready } => {
                Pick::More { spots, prompt, ready: ready.map(|mv| self.0.notation(mv)) }
            }
            Pick::Move(mv) => Pick::Move(self.0.notation(mv)),
            Pick::Refused(reason) => Pick::Refused(reason),
        }
    }

    fn word(&self, before: &Position, ply: &Ply) -> Wording {
        self.0.word(state::<P>(before), self.move_of(before, ply))
    }

    fn rules(&self) -> Vec<Text> {
        self.2.rules.clone().unwrap_or_else(|| self.0.rules())
    }

    fn goal(&self) -> Text {
        self.2.goal.clone().unwrap_or_else(|| self.0.goal())
    }

    fn position_on(&self, board: &Board) -> Option<Position> {
        self.0.state_on(board).map(Position::new)
    }

    fn backdrop(&self) -> Option<&Backdrop> {
        self.0.backdrop()
    }

    fn saying(&self, sayings: Sayings) -> Arc<dyn AnyPuzzle> {
        Arc::new(Self(self.0.clone(), self.1, sayings))
    }

    fn goal_board(&self) -> Option<Board> {
        self.0.goal_board()
    }

    fn how_to_type(&self) -> Text {
        self.0.how_to_type()
    }

    fn unit(&self) -> Unit {
        self.0.unit()
    }

    fn why_dead_end(&self, before: &Position, ply: &Ply) -> Option<Text> {
        self.0.why_dead_end(state::<P>(before), self.move_of(before, ply))
    }

    fn why_impossible(&self) -> Option<Text> {
        self.0.why_impossible()
    }

    fn obstacle(&self) -> Option<Obstacle> {
        self.0.obstacle()
    }

    fn default_bounds(&self) -> &'static [&'static str] {
        self.0.default_bounds()
    }

    fn fingerprint(&self) -> String {
        digest(&self.0.fingerprint())
    }

    fn counting_ways(&self) -> Arc<dyn AnyPuzzle> {
        Arc::new(Self(self.0.clone(), Counting::AllWays, self.2.clone()))
    }

    fn counts_ways(&self) -> bool {
        self.1 == Counting::AllWays
    }

    fn solve(&self, budget: &Budget) -> Result<Solution, Stop<Fault>> {
        let solved = solver::solve(&self.0, budget).map_err(|stop| self.stop(stop))?;
        let ways = self.counts_ways().then(|| solved.count_ways(budget)).transpose().map_err(|stop| self.stop(stop))?;
        let (optimal, optimal_solutions) = (solved.remaining(&self.0.start()), solved.best_lines());
        let summary = super::Summary {
            optimal,
            optimal_solutions,
            positions: solved.positions(),
            ways,
            ..super::Summary::default()
        };
        self.0.test_default_bounds(&summary, budget)?;
        Ok(Solution::new(summary, Box::new(move |position| solved.remaining(state::<P>(position)))))
    }
}
