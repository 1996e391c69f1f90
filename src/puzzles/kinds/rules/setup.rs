//! A `rules` puzzle as the author set it, with every name resolved.

use std::collections::BTreeSet;

use super::Site;
use crate::base::order::Order;
use crate::base::text::Text;
use crate::puzzles::any_puzzle::Unit;
use crate::puzzles::board::{Road, Scenery};
use crate::puzzles::kinds::cells::each;
use crate::puzzles::kinds::formula::Formula;
use crate::puzzles::kinds::names::Named;

pub(super) struct Setup {
    pub places: Vec<Named>,
    pub stacked: bool,
    /// Set with `tower:`, so that its pieces are discs, known by their numbers.
    pub is_tower: bool,
    pub pieces: Pieces,
    /// The kinds at each place, once for each copy, from the bottom up.
    pub start: Vec<Vec<u8>>,
    /// At least one, and any will do.
    pub goals: Vec<Goal>,
    pub carry: u32,
    pub vehicle: Option<Named>,
    /// For each place, a bit for every place that a move can go to from it.
    pub links: Vec<u64>,
    pub scenery: Scenery,
    pub has_sides: bool,
    pub cost: Option<Formula>,
    pub unit: Unit,
    pub never: Vec<Never>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Goal {
    /// The kinds at each place, once for each copy, from the bottom up; `None` where anything will do.
    pub places: Vec<Option<Vec<u8>>>,
    pub vehicle: Option<u8>,
}

impl Goal {
    pub fn all_at(place: usize, places: usize, pieces: &Pieces) -> Self {
        Self { places: (0..places).map(|other| (other == place).then(|| pieces.all())).collect(), vehicle: None }
    }
}

pub(super) struct Pieces {
    /// Sorted by name, so that reordering them in the file doesn't change the rules.
    pub kinds: Vec<Kind>,
    /// The kinds in the author's order.
    pub listed: Vec<u8>,
    /// The names of the pieces' numbers, folded and sorted.
    pub fields: Vec<String>,
}

/// A piece and its interchangeable copies.
pub(super) struct Kind {
    pub name: Named,
    pub count: u32,
    /// By field.
    pub numbers: Vec<Option<i64>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum When {
    Carrying,
    Together,
    Stacking,
}

pub(super) struct Never {
    pub when: When,
    pub formula: Formula,
    pub say: Text,
}

impl When {
    pub const ALL: [Self; 3] = [Self::Carrying, Self::Together, Self::Stacking];

    pub fn key(self) -> &'static str {
        match self {
            Self::Carrying => "carrying",
            Self::Together => "together",
            Self::Stacking => "stacking",
        }
    }
}

impl Pieces {
    pub fn kind(&self, kind: u8) -> &Kind {
        &self.kinds[usize::from(kind)]
    }

    /// Every copy, in the author's order.
    pub fn all(&self) -> Vec<u8> {
        self.listed.iter().flat_map(|&kind| std::iter::repeat_n(kind, self.kind(kind).count as usize)).collect()
    }
}

impl Setup {
    pub fn place(&self, place: u8) -> &Named {
        &self.places[usize::from(place)]
    }

    /// For each place, a bit for every place that a move can come from.
    pub fn links_back(&self) -> Vec<u64> {
        let into = |to: usize| self.links.iter().rev().fold(0, |sources, links| sources << 1 | links >> to & 1);
        (0..self.links.len()).map(into).collect()
    }

    /// None where a move can go from every place to every other.
    pub fn roads(&self) -> Vec<Road> {
        if self.links.iter().all(|links| links.count_ones() as usize + 1 == self.places.len()) {
            return Vec::new();
        }
        let mut roads = Vec::new();
        for (from, &links) in self.links.iter().enumerate() {
            for to in each(links).map(usize::from) {
                let one_way = self.links[to] >> from & 1 == 0;
                if one_way || from < to {
                    roads.push(Road { from, to, one_way });
                }
            }
        }
        roads
    }

    /// How many values a position's vehicle can take.
    pub fn vehicle_places(&self) -> u64 {
        if self.vehicle.is_some() { self.places.len() as u64 } else { 1 }
    }

    pub fn formula(&self, site: Site) -> Option<&Formula> {
        match site {
            Site::Never(index) => Some(&self.never[index as usize].formula),
            Site::Cost => self.cost.as_ref(),
        }
    }

    /// The rules without labels, icons, scene, sentences or unit, and whatever the order of pieces and conditions.
    pub fn fingerprint(&self) -> String {
        let join = |parts: Vec<String>, between: &str| parts.join(between);
        let list = |kinds: &Vec<u8>| {
            let mut kinds = kinds.clone();
            if !self.stacked {
                kinds.order();
            }
            join(kinds.iter().map(u8::to_string).collect(), ",")
        };
        let kind = |kind: &Kind| {
            let numbers = self
                .pieces
                .fields
                .iter()
                .zip(&kind.numbers)
                .filter_map(|(field, n)| Some(format!(",{field}={}", (*n)?)));
            format!("{}*{}{}", kind.name.key, kind.count, numbers.collect::<String>())
        };
        let mut never: Vec<String> =
            self.never.iter().map(|never| format!("{}:{}", never.when.key(), never.formula.canonical)).collect();
        never.order();
        let goal = |goal: &Goal| {
            let places = goal.places.iter().map(|place| place.as_ref().map_or("any".to_owned(), list));
            join(places.chain(goal.vehicle.map(|place| format!("vehicle at {place}"))).collect(), ";")
        };
        let goals: BTreeSet<String> = self.goals.iter().map(goal).collect();
        let parts = [
            join(self.places.iter().map(|place| place.key.clone()).collect(), ","),
            join(self.pieces.kinds.iter().map(kind).collect(), ";"),
            join(self.start.iter().map(list).collect(), ";"),
            join(goals.into_iter().collect(), " or "),
            format!("stacks={} carry={} vehicle={}", self.stacked, self.carry, self.vehicle.is_some()),
            join(self.links.iter().map(u64::to_string).collect(), ","),
            self.cost.as_ref().map_or("1".to_owned(), |cost| cost.canonical.clone()),
            join(never, ";"),
        ];
        format!("rules {}", parts.join(" | "))
    }
}
