//! A road map: towns on a lattice, the links between them, and somebody's walk.

use super::{Keyed, Keys, Legend, Shape, Spot};
use crate::base::text::{Text, fold, t};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    pub towns: Vec<Town>,
    /// Those between one pair of towns stand together.
    pub links: Vec<Link>,
    /// Where the walker is.
    pub here: Option<usize>,
    /// Where links are built and not walked: the towns that are connected so far.
    pub groups: Option<Vec<Vec<usize>>>,
    /// Whether the links taken are part of the position, and not only of its past.
    pub counts_roads: bool,
    /// What the numbers from 1 choose.
    pub choices: Vec<Spot>,
    /// The towns passed, in order, once [`super::Board::trace`] has told of them.
    pub walk: Vec<usize>,
    pub ground: Ground,
}

/// What a map lies on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ground {
    Plain,
    /// Each town is a piece of land, and each link a bridge.
    Water,
    Picture(Arc<Backdrop>),
}

/// The author's picture, with the lattice stretched over it.
#[derive(Debug, PartialEq)]
pub(crate) struct Backdrop {
    pub address: String,
    /// Its columns and rows, and which of them are the lattice's first.
    pub size: (usize, usize),
    pub corner: (usize, usize),
    /// Set when the lesson's pictures are read, if this one can be.
    pub data_url: OnceLock<Arc<str>>,
}

impl Ground {
    /// What a link is called, for the catalogue to select by.
    pub fn way(&self) -> &'static str {
        if *self == Self::Water { "bridge" } else { "road" }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Town {
    pub label: String,
    /// Its column and row.
    pub point: (usize, usize),
    pub role: Role,
    /// Only where the rules remember it.
    pub is_visited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    Goal,
    /// It must be passed on the way.
    Stop,
    Closed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub from: usize,
    pub to: usize,
    pub one_way: bool,
    pub length: Option<u64>,
    /// Tells it from others between the same towns.
    pub number: Option<usize>,
    pub wear: Wear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wear {
    Fresh,
    /// Walked, or built.
    Taken,
    /// Its ends are connected already.
    Needless,
}

/// The end of a long walk is enough to hear.
const LONGEST_WALK_TOLD: usize = 66;

impl Link {
    /// What is written on it: `3`, `#2` or `3 #2`.
    pub fn caption(&self) -> String {
        let parts = [self.length.map(|length| length.to_string()), self.number.map(|number| format!("#{number}"))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn other_end(&self, end: usize) -> usize {
        if end == self.from { self.to } else { self.from }
    }

    pub fn touches(&self, town: usize) -> bool {
        self.from == town || self.to == town
    }

    pub fn leaves(&self, town: usize) -> bool {
        self.from == town || (self.to == town && !self.one_way)
    }
}

impl Network {
    /// Each move is a town and a link from it.
    pub(super) fn trace(&mut self, moves: impl Iterator<Item = Vec<Spot>>) {
        for spots in moves {
            let [Spot::Slot(from), Spot::Road(link)] = spots[..] else { continue };
            self.links[link].wear = Wear::Taken;
            if self.groups.is_none() {
                if self.walk.is_empty() {
                    self.walk.push(from);
                }
                self.walk.push(self.links[link].other_end(from));
            }
        }
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        self.towns
            .iter()
            .fold((1, 1), |(columns, rows), town| (columns.max(town.point.0 + 1), rows.max(town.point.1 + 1)))
    }

    /// The number that chooses a spot. There are none where towns are called by numbers.
    pub fn key(&self, spot: Spot) -> Option<usize> {
        if self.towns.iter().any(|town| town.label.starts_with(char::is_numeric)) {
            return None;
        }
        Some(self.choices.iter().position(|&choice| choice == spot)? + 1)
    }

    fn label(&self, town: usize) -> &str {
        &self.towns[town].label
    }

    /// `B (length 3, road 2)`, with whatever else there is to say of a link.
    fn detailed(&self, link: &Link, name: Text, more: Option<Text>) -> Text {
        let details = [
            link.number.map(|number| t!("network-number", number = number)),
            link.length.map(|length| t!("network-length", length = length)),
            link.one_way.then(|| t!("network-one-way")),
            more,
        ];
        if details.iter().all(Option::is_none) {
            return name;
        }
        t!("network-detailed", name = name, details = Text::join(details.into_iter().flatten(), ", "))
    }

    fn link_name(&self, link: &Link) -> Text {
        self.detailed(link, format!("{}-{}", self.label(link.from), self.label(link.to)).into(), None)
    }

    /// The links that leave a town, with or without what has become of them.
    fn ways_from(&self, town: usize, is_now: bool) -> Text {
        let way = |link: &Link| {
            let end = &self.towns[link.other_end(town)];
            let state = match end.role {
                Role::Closed => Some(t!("network-closed")),
                _ if is_now && self.counts_roads && link.wear == Wear::Taken => Some(t!("network-walked")),
                _ if is_now && end.is_visited => Some(t!("network-visited")),
                _ => None,
            };
            self.detailed(link, Text::from(&end.label), state)
        };
        let ways: Vec<Text> = self.links.iter().filter(|link| link.leaves(town)).map(way).collect();
        if ways.is_empty() { t!("board-none") } else { Text::join(ways, ", ") }
    }

    fn links_with(&self, wear: Wear) -> Option<Text> {
        let names: Vec<Text> =
            self.links.iter().filter(|link| link.wear == wear).map(|link| self.link_name(link)).collect();
        (!names.is_empty()).then(|| Text::join(names, ", "))
    }

    /// Labels side by side, with spaces only if some are longer than a letter.
    fn run(&self, towns: impl Iterator<Item = usize>) -> String {
        let is_terse = self.towns.iter().all(|town| town.label.chars().count() == 1);
        towns.map(|town| self.label(town)).collect::<Vec<_>>().join(if is_terse { "" } else { " " })
    }
}

impl Shape for Network {
    /// `D`; `D (AC)` with the towns that count as passed; `D (==·)` with the links; or the groups, `AC | B`.
    fn brief(&self) -> String {
        if let Some(groups) = &self.groups {
            return groups.iter().map(|group| self.run(group.iter().copied())).collect::<Vec<_>>().join(" | ");
        }
        let Some(here) = self.here else { return "?".to_owned() };
        let past = match self.counts_roads {
            true => self.links.iter().map(|link| if link.wear == Wear::Taken { '=' } else { '·' }).collect(),
            false => self.run((0..self.towns.len()).filter(|&town| town != here && self.towns[town].is_visited)),
        };
        if past.is_empty() { self.label(here).to_owned() } else { format!("{} ({past})", self.label(here)) }
    }

    fn overview(&self) -> Vec<Text> {
        let line = |town: usize| t!("network-from", place = self.label(town), ways = self.ways_from(town, false));
        (0..self.towns.len()).map(line).collect()
    }

    fn describe(&self) -> Vec<Text> {
        let mut lines = Vec::new();
        if let Some(groups) = &self.groups {
            lines.extend(self.links_with(Wear::Taken).map(|roads| t!("network-paved", roads = roads)));
            for group in groups.iter().filter(|group| group.len() > 1) {
                lines.push(t!("network-group", places = Text::and(group.iter().map(|&town| self.label(town)))));
            }
            lines.extend(self.links_with(Wear::Fresh).map(|roads| t!("network-unpaved", roads = roads)));
            return lines;
        }
        let Some(here) = self.here else { return vec![t!("network-not-begun")] };
        if !self.walk.is_empty() {
            let untold = self.walk.len().saturating_sub(LONGEST_WALK_TOLD);
            let places = self.walk[untold..].iter().map(|&town| self.label(town));
            let places = Text::join((untold > 0).then_some("…").into_iter().chain(places), ", ");
            lines.push(t!("network-walk", places = places));
        }
        if self.counts_roads {
            let count = self.links.iter().filter(|link| link.wear == Wear::Taken).count();
            lines.push(t!("network-roads-walked", count = count));
        }
        lines.push(t!("network-here", place = self.label(here), ways = self.ways_from(here, true)));
        lines
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        match spot {
            Spot::Slot(town) => Some(Text::from(&self.towns.get(town)?.label)),
            Spot::Road(link) => {
                Some(t!("network-road", way = self.ground.way(), road = self.link_name(self.links.get(link)?)))
            }
            _ => None,
        }
    }

    /// A label of one letter names its town, and so does one that is a number.
    fn keyed(&self) -> Vec<Keyed> {
        let numbered = self.choices.iter().filter_map(|&spot| Some(Keyed { name: self.key(spot)?.to_string(), spot }));
        let mut keyed: Vec<Keyed> = numbered.collect();
        for (index, town) in self.towns.iter().enumerate() {
            let name = fold(&town.label);
            if name.chars().count() == 1 || name.chars().all(char::is_numeric) {
                keyed.push(Keyed { name, spot: Spot::Slot(index) });
            }
        }
        keyed
    }

    fn legend(&self) -> Vec<Legend> {
        let meaning = if self.here.is_some() { t!("key-go-there") } else { t!("key-pick") };
        let is_starting = self.here.is_none() && self.groups.is_none();
        let last = self.choices.iter().rfind(|spot| !is_starting || matches!(spot, Spot::Slot(_)));
        match last.and_then(|&last| self.key(last)) {
            Some(last) => vec![Keys::Numbers(1, last).mean(meaning)],
            None => vec![Keys::Arrows.mean(t!("key-point")), Keys::Enter.mean(meaning)],
        }
    }

    fn is_upright(&self) -> bool {
        true
    }

    fn has_wordy_moves(&self) -> bool {
        self.towns.iter().any(|town| town.label.chars().count() > 2)
    }
}
