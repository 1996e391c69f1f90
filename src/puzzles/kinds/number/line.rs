//! A counter as somebody who hops along a line of numbers.

use std::ops::RangeInclusive;

use super::look::{LONGEST_LINE, Look};
use super::machine::PASSED;
use super::meaning::Verb;
use super::{Move, Outcome, Setup};
use crate::base::text::t;
use crate::puzzles::any_puzzle::Pick;
use crate::puzzles::board::{NumberLine, Role, Spot};

fn length(numbers: &RangeInclusive<i64>) -> i64 {
    numbers.end().saturating_sub(*numbers.start()).saturating_add(1)
}

impl Setup {
    /// None if some command is no hop of a known length.
    pub(super) fn longest_hop(&self) -> Option<i64> {
        self.only(&[Verb::Add, Verb::Take]).then(|| self.hop(Verb::Add).max(self.hop(Verb::Take)))
    }

    /// The longest in one direction.
    fn hop(&self, verb: Verb) -> i64 {
        let effects = self.commands.iter().filter_map(|it| self.effect(it)).filter(|effect| effect.verb == verb);
        effects.map(|effect| self.largest_amount(effect)).max().unwrap_or(0)
    }

    /// The numbers that one hop from any of these may lead to, and those between.
    fn around(&self, least: i64, most: i64) -> RangeInclusive<i64> {
        let reach = self.reach();
        least.saturating_sub(self.hop(Verb::Take)).max(*reach.start())
            ..=most.saturating_add(self.hop(Verb::Add)).min(*reach.end())
    }

    /// The numbers that matter: the author's range, or else the way from the start to the goal.
    fn stretch(&self) -> RangeInclusive<i64> {
        if self.has_own_range && (length(&self.range) <= LONGEST_LINE || self.longest_hop().is_none()) {
            return self.range.clone();
        }
        let goals = self.goals.iter().filter_map(|goal| Some(self.aim(goal)?.number()));
        let ends = [*self.range.start(), *self.range.end()];
        let end = self.goals.is_empty().then_some(ends[usize::from(self.hop(Verb::Add) > 0)]);
        let marks = goals.chain(end).chain(self.through.iter().copied());
        let (least, most) =
            marks.fold((self.start[0], self.start[0]), |(least, most), it| (least.min(it), most.max(it)));
        self.around(least, most)
    }

    pub(super) fn line_fits_whole(&self) -> bool {
        length(&self.stretch()) <= LONGEST_LINE && self.goals.iter().all(|goal| self.aim(goal).is_some())
    }

    /// The numbers on show. They slide along only when a hop from here could leave them.
    fn window(&self, here: i64) -> RangeInclusive<i64> {
        let (stretch, needed) = (self.stretch(), self.around(here, here));
        let count = length(&stretch).min(LONGEST_LINE).max(length(&needed));
        let first = (*stretch.start()).max(needed.end() - (count - 1)).min(*needed.start());
        first..=first + (count - 1)
    }

    pub(super) fn number_line(&self, state: &[i64], outcomes: &[Outcome]) -> NumberLine {
        let window = self.window(state[0]);
        let cell = |number: i64| window.contains(&number).then(|| number.abs_diff(*window.start()) as usize);
        let role = |number: i64| match number {
            _ if self.avoid.contains(&number) => Role::Closed,
            _ if self.through.contains(&number) => Role::Stop,
            _ if self.goals.iter().any(|goal| goal.holds(&[number]) == Ok(true)) => Role::Goal,
            _ => Role::Plain,
        };
        let passed = self.through.iter().enumerate().filter(|&(bit, _)| state[PASSED] >> bit & 1 == 1);
        let hop = |mv: Move| {
            let outcome = outcomes.iter().find(|outcome| outcome.mv == mv);
            (self.move_button(mv), outcome.and_then(|outcome| cell(outcome.after[0])))
        };
        NumberLine {
            first: *window.start(),
            cells: window.clone().map(role).collect(),
            here: cell(state[0]).unwrap_or(0),
            passed: passed.filter_map(|(_, &number)| cell(number)).collect(),
            is_pond: self.look == Look::Pond,
            hops: self.hops().into_iter().map(hop).collect(),
        }
    }

    fn hops(&self) -> Vec<Move> {
        self.few_moves(0..self.commands.len()).unwrap_or_default()
    }

    pub(super) fn hop_spots(&self, from: i64, to: i64) -> Vec<Spot> {
        let first = *self.window(from).start();
        [from, to].map(|number| Spot::Cell(number.abs_diff(first) as usize)).into()
    }

    /// The hopper needn't be chosen first. `outcomes` are those of the legal moves, the cheapest first.
    pub(super) fn pick_number(&self, line: &NumberLine, outcomes: &[Outcome], chosen: &[Spot]) -> Pick<Move> {
        let here = line.number(line.here);
        match *chosen.strip_prefix(&[Spot::Cell(line.here)]).unwrap_or(chosen) {
            [Spot::Slot(hop)] => Pick::Move(self.hops()[hop]),
            [Spot::Cell(cell)] => match (outcomes.iter().find(|it| it.after[0] == line.number(cell)), line.cells[cell])
            {
                (Some(outcome), _) => Pick::Move(outcome.mv),
                (None, Role::Closed) => Pick::Refused(t!("number-avoided", number = line.number(cell))),
                (None, _) => Pick::Refused(t!("line-out-of-reach", from = here, to = line.number(cell))),
            },
            [] => {
                let is_reached = |&cell: &usize| outcomes.iter().any(|outcome| outcome.after[0] == line.number(cell));
                let prompt = if line.is_pond { t!("pond-pick") } else { t!("line-pick") };
                Pick::more((0..line.cells.len()).filter(is_reached).map(Spot::Cell).collect(), prompt)
            }
            _ => Pick::Refused(t!("nothing-can-move-here")),
        }
    }
}
