//! Stepping through a line of moves: the student's own in review, a better one, or a best one.

use std::rc::Rc;

use super::sorts::Style;
use super::sorts::{shown, style_of};
use super::step::scene_after;
use super::{Chart, Note, PlyView, Remark, WalkView};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Solution;
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::Advice;
use crate::puzzles::board::Scene;

pub(super) struct Walk {
    attempt: Attempt,
    style: &'static dyn Style,
    purpose: Purpose,
    /// The attempt's first moves, which are not stepped through.
    skipped: usize,
    plies: Rc<[PlyView]>,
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
    pub fn review(attempt: Attempt, solution: &Solution, style: &'static dyn Style) -> Self {
        let plies: Rc<[PlyView]> =
            (0..attempt.line().len()).map(|index| style.review(&attempt, solution, index)).collect();
        let chart = style.chart(&attempt, solution).map(Rc::new);
        let cursor = plies.iter().position(PlyView::is_mistake).unwrap_or(0);
        Self { attempt, style, purpose: Purpose::Review(chart), skipped: 0, plies, cursor }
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
        let plies = (skipped..attempt.line().len()).map(|index| shown(&attempt, index)).collect();
        Self { style: style_of(&attempt.puzzle), attempt, purpose, skipped, plies, cursor: 0 }
    }

    pub fn is_review(&self) -> bool {
        matches!(self.purpose, Purpose::Review(_))
    }

    /// The mistake that a better line would replace.
    pub fn mistake(&self) -> Option<usize> {
        let Purpose::Review(chart) = &self.purpose else { return None };
        let is_mistake = |&index: &usize| {
            let had_a_way = chart.as_ref().is_none_or(|chart| chart.own.get(index).is_some_and(Option::is_some));
            had_a_way && self.plies.get(index).is_some_and(PlyView::is_mistake)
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

    /// With the next move drawn in, and beside a mistake what was better.
    fn scene(&self) -> Scene {
        let index = self.skipped + self.cursor;
        let scene = scene_after(&self.attempt, index);
        let scene = Scene { board: scene.board.without_keys(), ..scene };
        let Some(ply) = self.plies.get(self.cursor) else { return scene };
        let made = self.attempt.word(index).spots;
        if ply.is_mistake() {
            let advised = ply.better.as_ref().map(|(_, spots)| spots.clone()).unwrap_or_default();
            return Scene { advised, advice: Advice::Better, slip: made, ..scene };
        }
        let advice = match ply.remark {
            Some(Remark::Computers) => Advice::Computers,
            _ if self.is_review() => Advice::Students,
            _ => Advice::Best,
        };
        Scene { advised: made, advice, ..scene }
    }

    pub fn view(&self) -> WalkView {
        let style = self.style;
        let (title, chart) = match &self.purpose {
            Purpose::Review(chart) => (t!("review-title"), chart.clone()),
            best => (style.best_line_title(&self.attempt, matches!(best, Purpose::Better(_))), None),
        };
        let (ending, last_word) = match self.attempt.winner() {
            Some(winner) => style.ending(&self.attempt, winner),
            None => (t!("walk-end"), Note::plain(t!("walk-stopped"))),
        };
        let comment = match self.plies.get(self.cursor) {
            Some(ply) if ply.is_mistake() => {
                let better = ply.better.iter().map(|(said, _)| Note::good(said.clone()));
                [Note::warning(ply.told.clone())].into_iter().chain(better).collect()
            }
            Some(ply) => vec![Note::plain(ply.told.clone())],
            None => vec![last_word],
        };
        WalkView {
            title,
            is_review: self.is_review(),
            skipped: self.skipped,
            plies: self.plies.clone(),
            cursor: self.cursor,
            ending,
            scene: self.scene(),
            used: style.used(&self.attempt, self.skipped + self.cursor),
            comment,
            chart,
        }
    }
}
