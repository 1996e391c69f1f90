//! One try at a puzzle: the moves that stand, and those that were taken back.

use std::sync::Arc;

use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{AnyPuzzle, LastMove, Player, Ply, Position, Side, Solution, Verdict, Wording};
use crate::puzzles::puzzle::Cost;

#[derive(Clone)]
pub(crate) struct Attempt {
    pub puzzle: Arc<dyn AnyPuzzle>,
    start: Position,
    line: Vec<Ply>,
    /// The move to redo first is last.
    undone: Vec<Ply>,
    /// Who starts a game for two, once that is chosen.
    first: Option<Player>,
    /// Whether any move has been taken back since it began.
    pub is_mended: bool,
    /// A board that is filled in during a test, where to finish would be to say that it is right.
    pub never_ends: bool,
}

impl Attempt {
    pub fn new(puzzle: Arc<dyn AnyPuzzle>) -> Self {
        Self {
            start: puzzle.start(),
            puzzle,
            line: Vec::new(),
            undone: Vec::new(),
            first: None,
            is_mended: false,
            never_ends: false,
        }
    }

    /// An attempt that follows a best line to the goal. For two, the student has the side that wins.
    pub fn best(puzzle: Arc<dyn AnyPuzzle>, solution: &Solution) -> Self {
        Self::new(puzzle).finished(solution)
    }

    /// It goes on to the goal by a best line, if there is one. For two, both sides play their best.
    pub fn finished(mut self, solution: &Solution) -> Self {
        self.first = self.first.or(solution.summary.winner().map(Side::starter));
        while let Some(best) = solution.best_move(&*self.puzzle, self.position()) {
            self.line.push(best);
        }
        self
    }

    /// The attempt as it stood after its first `moves` moves, with nothing to redo.
    pub fn up_to(&self, moves: usize) -> Self {
        Self {
            line: self.line[..moves].to_vec(),
            first: self.first,
            is_mended: self.is_mended,
            never_ends: self.never_ends,
            ..Self::new(self.puzzle.clone())
        }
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

    /// Whether it holds anything that a fresh one lacks.
    pub fn has_begun(&self) -> bool {
        !self.line.is_empty() || !self.undone.is_empty() || self.first.is_some()
    }

    pub fn texts(&self) -> Vec<String> {
        self.line.iter().map(|ply| ply.text.clone()).collect()
    }

    pub fn has_line(&self, texts: &[String]) -> bool {
        self.line.iter().map(|ply| &ply.text).eq(texts)
    }

    /// What the first `moves` moves have cost the student.
    pub fn cost_of(&self, moves: usize) -> Cost {
        self.own_moves(moves).map(|index| self.line[index].cost).sum()
    }

    pub fn used(&self) -> Cost {
        self.cost_of(self.line.len())
    }

    /// What the first `moves` moves have come to: "3 pours", or "5 of 9 filled".
    pub fn tally(&self, moves: usize) -> Text {
        match self.puzzle.filling() {
            Some(filling) => filling.tally(self.position_after(moves)),
            None => self.puzzle.unit().amount(self.cost_of(moves)),
        }
    }

    /// What reports call `used`: its cost, or its score.
    pub fn figure(&self) -> Option<i64> {
        self.puzzle.filling().map_or(Some(self.used().cast_signed()), |filling| filling.score(self.position()))
    }

    /// Of two finishes, the one with less of this is the better.
    pub fn price(&self) -> u64 {
        self.puzzle.filling().map_or_else(|| self.used(), |filling| filling.shortfall(self.position()))
    }

    /// Whether the last move wrongly said that it was finished.
    pub fn is_refuted(&self) -> bool {
        !self.never_ends && self.puzzle.is_refuted(self.position())
    }

    /// A line that comes to the same, without notes or what was rubbed out.
    pub fn condensed(&self) -> Self {
        let entries = self.puzzle.filling().and_then(|filling| filling.entries(self.position()));
        if entries.is_none() && !self.line.iter().any(|ply| self.puzzle.is_note(ply)) {
            return self.clone();
        }
        let kept = || self.line.iter().filter(|ply| !self.puzzle.is_note(ply)).map(|ply| ply.text.clone()).collect();
        let mut short = self.up_to(0);
        for text in entries.unwrap_or_else(kept) {
            _ = short.play(&text);
        }
        short
    }

    /// At the goal, or at the end of a game for two, whoever has won.
    pub fn is_over(&self) -> bool {
        !self.never_ends && self.puzzle.is_goal(self.position())
    }

    /// At the goal. For two, the student has won.
    pub fn is_solved(&self) -> bool {
        self.winner() == Some(Player::Student)
    }

    /// Short of the goal, with no move left. For two, the student has lost.
    pub fn is_stuck(&self) -> bool {
        !self.is_solved()
            && self.puzzle.handling().is_none()
            && self.puzzle.find_move(self.position(), &mut |_, _| true).is_none()
    }

    /// Makes a move for whoever's turn it is. If nobody has been chosen to start a game, the student does.
    pub fn play(&mut self, text: &str) -> Result<(), Text> {
        // A board that has been filled in may be changed, to better its score.
        if self.is_over() && self.puzzle.filling().is_none() {
            return Err(if self.has_turns() { t!("move-after-game") } else { t!("move-after-goal") });
        }
        let ply = self.puzzle.play(self.position(), text)?;
        if self.must_choose() {
            self.first = Some(Player::Student);
        }
        // Making the undone move again keeps the rest for redo; any other move forgets them.
        if self.undone.pop().is_some_and(|next| next.text != ply.text) {
            self.undone.clear();
        }
        self.line.push(ply);
        Ok(())
    }

    pub fn take_back(&mut self, moves: usize) {
        let kept = self.line.len().saturating_sub(moves);
        self.is_mended |= self.line[kept..].iter().any(|ply| !self.puzzle.is_note(ply));
        self.undone.extend(self.line.drain(kept..).rev());
    }

    /// In a game for two, who starts is chosen anew.
    pub fn restart(&mut self) {
        (self.first, self.is_mended) = (None, false);
        self.line.clear();
        self.undone.clear();
    }

    /// How many moves lead back to the student's last real choice. For two, that takes in the computer's reply.
    pub fn moves_since_choice(&self) -> Option<usize> {
        let chosen =
            self.own_moves(self.line.len()).rfind(|&index| self.puzzle.forced(self.position_after(index)).is_none())?;
        Some(self.line.len() - chosen)
    }

    pub fn next_redo(&self) -> Option<&Ply> {
        self.undone.last()
    }

    /// The move at `index`, from 0, in words.
    pub fn word(&self, index: usize) -> Wording {
        self.puzzle.word(self.position_after(index), &self.line[index])
    }

    pub fn verdict(&self, index: usize, solution: &Solution) -> Verdict {
        solution.verdict(self.position_after(index), &self.line[index])
    }

    /// The index of the student's first move that was not a best one. In an impossible puzzle none is a mistake.
    pub fn first_mistake(&self, solution: &Solution) -> Option<usize> {
        (0..self.line.len()).find(|&index| self.is_mistake(index, solution))
    }

    /// Whether the move at `index` is the student's, and not a best one.
    pub fn is_mistake(&self, index: usize, solution: &Solution) -> bool {
        solution.summary.optimal.is_some()
            && self.mover(index) == Player::Student
            && !self.verdict(index, solution).is_optimal()
    }

    /// The index of the move after which the goal was out of reach, or with which the student gave up a win.
    pub fn losing_move(&self, solution: &Solution) -> Option<usize> {
        if self.has_turns() {
            return self.first_mistake(solution);
        }
        solution.summary.optimal?;
        // A board that is filled in can be mended, so it is the last time that counts.
        let had_a_way = (0..=self.line.len()).rfind(|&moves| solution.remaining(self.position_after(moves)).is_some());
        had_a_way.filter(|&moves| moves < self.line.len())
    }

    /// The kind's own explanation of the losing move at `index`, where it has one.
    pub fn why_dead_end(&self, index: usize) -> Option<Text> {
        self.puzzle.why_dead_end(self.position_after(index), &self.line[index])
    }
}

/// Taking turns. In a puzzle for one, every move but a reply to a question is the student's.
impl Attempt {
    fn has_turns(&self) -> bool {
        self.puzzle.last_move().is_some()
    }

    /// Who starts a game for two; none until that is chosen, and in a puzzle for one.
    pub fn first(&self) -> Option<Player> {
        self.first
    }

    /// Whether the student has yet to say who starts.
    pub fn must_choose(&self) -> bool {
        self.has_turns() && self.first.is_none()
    }

    /// Begins a game for two afresh.
    pub fn begin(&mut self, first: Player) {
        self.restart();
        self.first = self.has_turns().then_some(first);
    }

    /// Who made the move at `index`, or will make it.
    pub fn mover(&self, index: usize) -> Player {
        match self.first {
            Some(first) if index.is_multiple_of(2) => first,
            Some(first) => first.other(),
            None if self.puzzle.awaits_reply(self.position_after(index)) => Player::Computer,
            None => Player::Student,
        }
    }

    /// Whose move comes next, if there is one.
    pub fn turn(&self) -> Player {
        self.mover(self.line.len())
    }

    /// The student's among the first `moves` moves, by index.
    fn own_moves(&self, moves: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..moves).filter(|&index| self.mover(index) == Player::Student)
    }

    pub fn awaits_reply(&self) -> bool {
        self.turn() == Player::Computer && !self.is_over()
    }

    /// None until it is over.
    pub fn winner(&self) -> Option<Player> {
        self.is_over().then(|| match self.puzzle.last_move() {
            Some(LastMove::Wins) => self.turn().other(),
            Some(LastMove::Loses) | None => self.turn(),
        })
    }

    /// Refuses a move out of turn.
    pub fn play_as(&mut self, player: Player, text: &str) -> Result<(), Text> {
        match player {
            _ if player == self.turn() || self.is_over() => self.play(text),
            Player::Student => Err(t!("move-out-of-turn")),
            Player::Computer => Err(t!("reply-out-of-turn")),
        }
    }

    /// Whether the student took the side that loses, so that no move of theirs is to blame.
    pub fn chose_wrong_side(&self, solution: &Solution) -> bool {
        self.first.zip(solution.summary.winner()).is_some_and(|(first, winner)| first != winner.starter())
    }

    /// Whether the student has had the win in hand from the start until now.
    pub fn has_kept_the_win(&self, solution: &Solution) -> bool {
        solution.summary.winner().is_some()
            && !self.chose_wrong_side(solution)
            && self.first_mistake(solution).is_none()
    }
}
