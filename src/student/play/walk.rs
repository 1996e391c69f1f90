//! Stepping through a line of moves: the student's own in review, a better one, or a best one.

use std::rc::Rc;

use super::step::scene_after;
use super::two_players::told;
use super::{Chart, Note, PlyView, Remark, WalkView};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Player, Solution, Verdict};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::{Scene, Spot};
use crate::student::progress::verdict_sentence;

pub(super) struct Walk {
    attempt: Attempt,
    purpose: Purpose,
    /// The attempt's first moves, which are not stepped through.
    skipped: usize,
    plies: Rc<[PlyView]>,
    /// For each of `plies`, the move to draw on the board before it.
    advised: Vec<Vec<Spot>>,
    pub cursor: usize,
}

enum Purpose {
    /// A game and an impossible puzzle have no distances to chart.
    Review(Option<Rc<Chart>>),
    Solution,
    /// With the review that it was opened from.
    Better(Box<Walk>),
}

/// Where a walk leaves the student: in the review, or back at the step.
pub(super) enum Closed {
    To(Box<Walk>),
    Saying(Text),
    Silently,
}

impl Walk {
    /// It opens at the first mistake.
    pub fn review(attempt: Attempt, solution: &Solution) -> Self {
        let (plies, advised): (Vec<PlyView>, _) =
            (0..attempt.line().len()).map(|index| reviewed(&attempt, solution, index)).unzip();
        let charted = if attempt.puzzle.is_for_two() { None } else { solution.summary.optimal };
        let chart = charted.map(|optimal| {
            let own = attempt.line().iter().map(|ply| solution.remaining(&ply.after));
            let best = solution.best_line(&*attempt.puzzle).filter_map(|ply| solution.remaining(&ply.after));
            Rc::new(Chart {
                own: [Some(optimal)].into_iter().chain(own).collect(),
                best: [optimal].into_iter().chain(best).collect(),
            })
        });
        let cursor = attempt.first_mistake(solution).unwrap_or(0);
        Self { attempt, purpose: Purpose::Review(chart), skipped: 0, plies: plies.into(), advised, cursor }
    }

    pub fn solution(best: Attempt) -> Self {
        Self::showing(best, 0, Purpose::Solution)
    }

    /// A best line from just before the mistake that the cursor is on, or else the first.
    pub fn better(self, solution: &Solution) -> Self {
        let skipped = self.mistake().unwrap_or(0);
        let better = self.attempt.up_to(skipped).finished(solution);
        Self::showing(better, skipped, Purpose::Better(Box::new(self)))
    }

    fn showing(attempt: Attempt, skipped: usize, purpose: Purpose) -> Self {
        let (plies, advised): (Vec<PlyView>, _) =
            (skipped..attempt.line().len()).map(|index| shown(&attempt, index)).unzip();
        Self { attempt, purpose, skipped, plies: plies.into(), advised, cursor: 0 }
    }

    pub fn is_review(&self) -> bool {
        matches!(self.purpose, Purpose::Review(_))
    }

    /// The mistake that a better line would replace.
    pub fn mistake(&self) -> Option<usize> {
        let Purpose::Review(chart) = &self.purpose else { return None };
        let is_mistake = |&index: &usize| {
            let had_a_way = chart.as_ref().is_none_or(|chart| chart.own.get(index).is_some_and(Option::is_some));
            had_a_way && self.plies.get(index).and_then(|ply| ply.remark).is_some_and(Remark::is_mistake)
        };
        std::iter::once(self.cursor).chain(0..self.plies.len()).find(is_mistake)
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor == self.plies.len()
    }

    /// Moves the cursor, and gives the scene to animate from if that was by one move.
    pub fn go_to(&mut self, cursor: usize) -> Option<Scene> {
        let (before, cursor) = (self.scene(), cursor.min(self.plies.len()));
        (std::mem::replace(&mut self.cursor, cursor).abs_diff(cursor) == 1).then_some(before)
    }

    pub fn close(self) -> Closed {
        match self.purpose {
            Purpose::Better(review) => Closed::To(review),
            Purpose::Solution => Closed::Saying(t!("start-afresh")),
            Purpose::Review(_) => Closed::Silently,
        }
    }

    fn scene(&self) -> Scene {
        let advised = self.advised.get(self.cursor).cloned().unwrap_or_default();
        Scene { advised, ..scene_after(&self.attempt, self.skipped + self.cursor) }
    }

    pub fn view(&self) -> WalkView {
        let unit = self.attempt.puzzle.unit();
        let whole = unit.amount(self.attempt.used());
        let (title, chart) = match &self.purpose {
            Purpose::Review(chart) => (t!("review-title"), chart.clone()),
            _ if self.attempt.puzzle.is_for_two() => (t!("winning-game-title"), None),
            Purpose::Solution => (t!("solution-title", used = whole.clone()), None),
            Purpose::Better(_) => (t!("better-title", used = whole.clone()), None),
        };
        let (ending, last_word) = match self.attempt.winner() {
            Some(_) if !self.attempt.puzzle.is_for_two() => {
                (t!("walk-goal"), Note::good(t!("walk-solved", used = whole)))
            }
            Some(Player::Student) => (t!("walk-you-win"), Note::good(t!("you-win"))),
            Some(Player::Computer) => (t!("walk-you-lose"), Note::plain(t!("you-lose"))),
            None => (t!("walk-end"), Note::plain(t!("walk-stopped"))),
        };
        let comment = match self.plies.get(self.cursor) {
            Some(ply) if ply.remark.is_some_and(Remark::is_mistake) => Note::warning(ply.told.clone()),
            Some(ply) => Note::plain(ply.told.clone()),
            None => last_word,
        };
        WalkView {
            title,
            is_review: self.is_review(),
            skipped: self.skipped,
            plies: self.plies.clone(),
            cursor: self.cursor,
            ending,
            scene: self.scene(),
            used: unit.amount(self.attempt.cost_of(self.skipped + self.cursor)),
            comment: vec![comment],
            chart,
        }
    }
}

fn shown(attempt: &Attempt, index: usize) -> (PlyView, Vec<Spot>) {
    let wording = attempt.word(index);
    let remark = (attempt.mover(index) == Player::Computer).then_some(Remark::Computers);
    let (listed, brief) = match wording.caption {
        Some(caption) => (caption.clone(), caption),
        None => (wording.written.clone(), wording.brief),
    };
    (PlyView { written: wording.written, listed, brief, remark, told: told(attempt, index) }, wording.spots)
}

/// The board shows the better move where there was one, and otherwise the student's own.
fn reviewed(attempt: &Attempt, solution: &Solution, index: usize) -> (PlyView, Vec<Spot>) {
    if attempt.puzzle.is_for_two() {
        return reviewed_turn(attempt, solution, index);
    }
    let (mut ply, mut spots) = shown(attempt, index);
    // In a puzzle that can't be done no move is a mistake.
    if solution.summary.optimal.is_none() {
        return (ply, spots);
    }
    let verdict = attempt.verdict(index, solution);
    ply.remark = Some(match verdict {
        Verdict::Optimal { .. } => Remark::Best,
        Verdict::Detour { lost, .. } => Remark::Longer(lost),
        Verdict::DeadEnd => Remark::DeadEnd,
    });
    ply.told = ply.told.then(verdict_sentence(attempt, solution, index));
    let before = attempt.position_after(index);
    if !verdict.is_optimal()
        && let Some(best) = solution.best_move(&*attempt.puzzle, before)
    {
        let better = attempt.puzzle.word(before, &best);
        (ply.told, spots) = (ply.told.then(t!("review-better", phrase = better.phrase)), better.spots);
    }
    (ply, spots)
}

/// Once the win has gone no move is better than another, so only those up to then are judged.
fn reviewed_turn(attempt: &Attempt, solution: &Solution, index: usize) -> (PlyView, Vec<Spot>) {
    let (mut ply, mut spots) = shown(attempt, index);
    if attempt.chose_wrong_side(solution) {
        if index == 0 {
            ply.told = t!("wrong-side").then(ply.told);
        }
        return (ply, spots);
    }
    let before = attempt.position_after(index);
    if attempt.mover(index) == Player::Computer || solution.remaining(before).is_none() {
        return (ply, spots);
    }
    (ply.remark, ply.told) = (Some(Remark::KeepsWin), ply.told.then(verdict_sentence(attempt, solution, index)));
    if attempt.is_mistake(index, solution)
        && let Some(best) = solution.best_move(&*attempt.puzzle, before)
    {
        let better = attempt.puzzle.word(before, &best);
        ply.told = ply.told.then(t!("review-kept-win", phrase = better.phrase));
        (ply.remark, spots) = (Some(Remark::LosesWin), better.spots);
    }
    (ply, spots)
}
