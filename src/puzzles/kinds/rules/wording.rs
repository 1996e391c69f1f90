//! The rules panel and the goal, made from the puzzle itself.

use super::setup::{Goal, Setup};
use crate::base::text::{Text, t};
use crate::puzzles::board::Road;
use crate::puzzles::board::{Place, Scenery};
use crate::puzzles::expression::{Expr, Total, Variable};
use crate::puzzles::kinds::names::Named;
use crate::puzzles::kinds::notation::is_among;

impl Setup {
    pub(super) fn sentences(&self) -> Vec<Text> {
        let mut rules = vec![match (&self.vehicle, self.stacked) {
            (Some(vehicle), false) => {
                t!("rules-carry-with", most = self.carry, vehicle = &vehicle.label, scene = self.scenery.key())
            }
            (None, false) => t!("rules-carry", most = self.carry),
            (_, true) => t!("rules-top-only"),
        }];
        if self.stacked
            && let Some(vehicle) = &self.vehicle
        {
            rules.push(t!("rules-vehicle", vehicle = &vehicle.label));
        }
        rules.extend(self.links_sentence());
        if self.pieces.fields.len() > 1 {
            rules.push(t!("rules-numbers", names = Text::join(&self.pieces.fields, "/")));
        }
        rules.extend(self.cost_sentence());
        for never in &self.never {
            if !rules.contains(&never.say) {
                rules.push(never.say.clone());
            }
        }
        rules
    }

    fn links_sentence(&self) -> Option<Text> {
        let spell = |road: &Road| {
            let arrow = if road.one_way { '→' } else { '↔' };
            format!("{} {arrow} {}", self.places[road.from].label, self.places[road.to].label)
        };
        let roads = self.roads();
        (!roads.is_empty()).then(|| t!("rules-links", links = Text::join(roads.iter().map(spell), ", ")))
    }

    fn cost_sentence(&self) -> Option<Text> {
        let cost = self.cost.as_ref()?;
        let (Expr::Variable(Variable::Total(total, _)), [field]) = (&cost.expr, &self.pieces.fields[..]) else {
            return Some(t!("rules-cost", formula = &cost.spelt));
        };
        Some(match total {
            _ if self.carry == 1 => t!("rules-cost-own"),
            Total::Max if is_among(field, &t!("rules-words-time")) => t!("rules-cost-slowest"),
            Total::Max => t!("rules-cost-max"),
            Total::Min => t!("rules-cost-min"),
            Total::Sum => t!("rules-cost-sum"),
        })
    }

    pub(super) fn goal_sentence(&self) -> Text {
        if self.is_tower {
            let pegs = self.goals.iter().filter_map(|goal| goal.places.iter().position(Option::is_some));
            return t!("tower-goal", pegs = Text::or(pegs.map(|peg| &self.places[peg].label)));
        }
        let mut goals = self.goals.iter().map(|goal| self.one_goal(goal));
        let first = goals.next().unwrap_or_else(|| Text::from(""));
        goals.fold(first, |earlier, goal| t!("rules-goal-or", earlier = earlier, goal = goal))
    }

    fn one_goal(&self, goal: &Goal) -> Text {
        let all = self.pieces.all();
        let one = |(place, pieces): (&Named, &Option<Vec<u8>>)| {
            let pieces = pieces.as_ref()?;
            let labels = Text::join(pieces.iter().map(|&kind| &self.pieces.kind(kind).name.label), ", ");
            let as_at_start = self.start.contains(pieces);
            Some(match pieces.len() {
                0 => t!("rules-goal-empty", place = &place.label),
                count if count == all.len() && !self.stacked => {
                    let is_across =
                        self.places.len() == 2 && self.scenery != Scenery::Road && self.start.contains(&Vec::new());
                    let way = if is_across { "across" } else { "to" };
                    t!("rules-goal-all", way = way, place = Place::mention(&place.label))
                }
                count if count == all.len() && as_at_start => t!("rules-goal-tower", place = &place.label),
                2.. if self.stacked => t!("rules-goal-stack", place = &place.label, pieces = labels),
                _ => t!("rules-goal-just", place = &place.label, pieces = labels),
            })
        };
        let vehicle = self.vehicle.as_ref().zip(goal.vehicle).map(|(vehicle, place)| {
            t!("rules-goal-vehicle", vehicle = &vehicle.label, place = Place::mention(&self.place(place).label))
        });
        Text::join(self.places.iter().zip(&goal.places).filter_map(one).chain(vehicle), "; ")
    }
}
