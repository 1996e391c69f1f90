//! The rules, the goal and the moves in words.

use super::{Move, Roads, State, Task};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Playable;
use crate::puzzles::kinds::cells::each;

impl Roads {
    pub(super) fn labels(&self, places: u64) -> impl Iterator<Item = Text> {
        each(places).map(|place| self.map.label(place).into())
    }

    pub(super) fn has_numbered_roads(&self) -> bool {
        (0..self.map.roads.len() as u8).any(|road| self.map.number(road).is_some())
    }

    pub(super) fn sentences(&self) -> Vec<Text> {
        let mut rules = vec![match (self.task, self.start) {
            (Task::Join, _) => t!("roads-rule-pave"),
            (_, Some(start)) => t!("roads-rule-start", way = self.ground.way(), place = self.map.label(start)),
            (_, None) => t!("roads-rule-any-start", way = self.ground.way()),
        }];
        if self.map.has_lengths() {
            rules.push(t!("roads-rule-lengths"));
        }
        if self.map.roads.iter().any(|road| road.one_way) {
            rules.push(t!("roads-rule-arrows"));
        }
        match self.task {
            Task::Reach { revisit: true } | Task::Join => {}
            Task::Reach { revisit: false } | Task::EveryPlace { returns: false } => {
                rules.push(t!("roads-rule-no-place-twice"));
            }
            Task::EveryPlace { returns: true } => rules.push(t!("roads-rule-only-home-twice")),
            Task::EveryRoad { .. } => rules.push(t!("roads-rule-no-road-twice", way = self.ground.way())),
        }
        if self.avoid != 0 {
            rules.push(t!("roads-rule-avoid", places = Text::or(self.labels(self.avoid))));
        }
        rules
    }

    pub(super) fn goal_sentence(&self) -> Text {
        let goal = Text::or(self.labels(self.goals));
        let closed = if self.avoid == 0 { "no" } else { "yes" };
        let task = match self.task {
            Task::Join => return t!("roads-goal-join"),
            Task::Reach { .. } if self.through == 0 => return t!("roads-goal-reach", goal = goal),
            Task::Reach { .. } => {
                let (places, count) = (Text::and(self.labels(self.through)), self.through.count_ones());
                return t!("roads-goal-through", goal = goal, places = places, count = count);
            }
            Task::EveryPlace { .. } => t!("roads-goal-places", closed = closed),
            Task::EveryRoad { .. } => t!("roads-goal-roads", way = self.ground.way(), closed = closed),
        };
        match self.goals {
            0 => task,
            _ if self.task.returns() => t!("roads-goal-return", task = task, goal = goal),
            _ => t!("roads-goal-end", task = task, goal = goal),
        }
    }

    pub(super) fn phrase(&self, mv: Move) -> Text {
        let (from, to) = (self.map.label(mv.from), self.map.label(self.target(mv)));
        let phrase = match self.task {
            Task::Join => t!("roads-paving", from = from, to = to),
            _ => t!("roads-move", from = from, to = to),
        };
        match self.map.number(mv.road) {
            Some(number) => phrase.then(format!("#{number}").into()),
            None => phrase,
        }
    }

    /// Among three ways or more it leaves two, and doesn't show which is meant.
    pub(super) fn nudge(&self, before: &State, mv: Move) -> Text {
        match before.at {
            None if self.task == Task::Join => return t!("roads-nudge-pave", place = self.map.label(mv.from)),
            None => return t!("roads-nudge-start", place = self.map.label(mv.from)),
            Some(_) => {}
        }
        let ends = self.legal_moves(before).into_iter().fold(0_u64, |ends, other| ends | 1 << self.target(other));
        let meant = self.target(mv);
        let mut named = 1 << meant;
        if ends.count_ones() > 2
            && let Some(other) = each(ends).find(|&end| end > meant).or(each(ends).next())
        {
            named |= 1 << other;
        }
        t!("roads-nudge", places = Text::or(self.labels(named)))
    }
}
