//! One try at a puzzle: the moves that stand, and those that were taken back.

use std::sync::Arc;

use crate::game::{Game, Ply, Position, Solution, Verdict, Wording};
use crate::puzzle::Cost;
use crate::text::{Text, t};

#[derive(Clone)]
pub(crate) struct Attempt {
    pub game: Arc<dyn Game>,
    start: Position,
    line: Vec<Ply>,
    /// The move to redo first is last.
    undone: Vec<Ply>,
}

impl Attempt {
    pub fn new(game: Arc<dyn Game>) -> Self {
        Self { start: game.start(), game, line: Vec::new(), undone: Vec::new() }
    }

    /// An attempt that follows a best line to the goal.
    pub fn best(game: Arc<dyn Game>, solution: &Solution) -> Self {
        Self::new(game).finished(solution)
    }

    /// It goes on to the goal by a best line, if there is one.
    pub fn finished(mut self, solution: &Solution) -> Self {
        while let Some(best) = solution.best_move(&*self.game, self.position()) {
            self.line.push(best);
        }
        self
    }

    /// The attempt as it stood after its first `moves` moves, with nothing to redo.
    pub fn up_to(&self, moves: usize) -> Self {
        Self { line: self.line[..moves].to_vec(), ..Self::new(self.game.clone()) }
    }

    pub fn line(&self) -> &[Ply] {
        &self.line
    }

    /// The position after the first `moves` moves.
    pub fn position_after(&self, moves: usize) -> &Position {
        moves.checked_sub(1).map_or(&self.start, |last| &self.line[last].after)
    }

    pub fn position(&self) -> &Position {
        self.position_after(self.line.len())
    }

    pub fn texts(&self) -> Vec<String> {
        self.line.iter().map(|ply| ply.text.clone()).collect()
    }

    /// What the first `moves` moves have cost.
    pub fn cost_of(&self, moves: usize) -> Cost {
        self.line[..moves].iter().map(|ply| ply.cost).sum()
    }

    pub fn used(&self) -> Cost {
        self.cost_of(self.line.len())
    }

    pub fn is_solved(&self) -> bool {
        self.game.is_goal(self.position())
    }

    /// Short of the goal, with no move left.
    pub fn is_stuck(&self) -> bool {
        !self.is_solved() && self.game.find_move(self.position(), &mut |_, _| true).is_none()
    }

    pub fn play(&mut self, text: &str) -> Result<(), Text> {
        if self.is_solved() {
            return Err(t!("move-after-goal"));
        }
        let ply = self.game.play(self.position(), text)?;
        // Making the undone move again keeps the rest for redo; any other move forgets them.
        if self.undone.pop().is_some_and(|next| next.text != ply.text) {
            self.undone.clear();
        }
        self.line.push(ply);
        Ok(())
    }

    pub fn take_back(&mut self, moves: usize) {
        let kept = self.line.len().saturating_sub(moves);
        self.undone.extend(self.line.drain(kept..).rev());
    }

    pub fn restart(&mut self) {
        self.line.clear();
        self.undone.clear();
    }

    /// How many moves lead back to the student's last real choice.
    pub fn moves_since_choice(&self) -> Option<usize> {
        let chosen = (0..self.line.len()).rfind(|&index| self.game.forced(self.position_after(index)).is_none())?;
        Some(self.line.len() - chosen)
    }

    pub fn next_redo(&self) -> Option<&Ply> {
        self.undone.last()
    }

    /// The move at `index`, from 0, in words.
    pub fn word(&self, index: usize) -> Wording {
        self.game.word(self.position_after(index), &self.line[index])
    }

    pub fn verdict(&self, index: usize, solution: &Solution) -> Verdict {
        solution.verdict(self.position_after(index), &self.line[index])
    }

    /// The index of the first move that was not a best one. In an impossible puzzle none is a mistake.
    pub fn first_mistake(&self, solution: &Solution) -> Option<usize> {
        solution.summary.optimal?;
        (0..self.line.len()).find(|&index| !self.verdict(index, solution).is_optimal())
    }

    /// The index of the move after which the goal was out of reach.
    pub fn losing_move(&self, solution: &Solution) -> Option<usize> {
        solution.summary.optimal?;
        self.line.iter().position(|ply| solution.remaining(&ply.after).is_none())
    }

    /// The kind's own explanation of the losing move at `index`, where it has one.
    pub fn why_dead_end(&self, index: usize) -> Option<Text> {
        self.game.why_dead_end(self.position_after(index), &self.line[index])
    }
}
