//! A map with nobody on it, for a kind that fills in its places.

use std::sync::OnceLock;

use super::layout::{self, Point};
use super::map::{self, RoadMap};
use super::picture;
use crate::base::diagnostic::Problems;
use crate::base::yaml::Node;
use crate::puzzles::board::{Ground, Link, Network, Role, Town, Wear};
use crate::puzzles::kinds::names::Named;

pub(in crate::puzzles::kinds) struct Plan {
    map: RoadMap,
    points: OnceLock<Vec<Point>>,
}

impl Plan {
    pub fn read(roads: &Node, picture: Option<&Node>, problems: &mut Problems) -> Option<Self> {
        let map = map::read(roads, problems)?;
        let drawn = picture.and_then(|node| picture::read(node, &map, problems));
        Some(Self { map, points: drawn.map_or_else(OnceLock::new, |(points, _)| layout::trimmed(points).into()) })
    }

    pub fn places(&self) -> &[Named] {
        &self.map.places
    }

    /// Each pair of places with a road between them, once.
    pub fn pairs(&self) -> Vec<[usize; 2]> {
        let mut pairs = Vec::from_iter(self.map.roads.iter().map(|road| <[u8; 2]>::from(road.pair()).map(usize::from)));
        pairs.dedup();
        pairs
    }

    pub fn network(&self, labels: impl Iterator<Item = String>) -> Network {
        let points = self.points.get_or_init(|| layout::arrange(&self.map, None, 0));
        let town = |(label, &point)| Town { label, point, role: Role::Plain, is_visited: false };
        let link =
            |[from, to]: [usize; 2]| Link { from, to, one_way: false, length: None, number: None, wear: Wear::Fresh };
        Network {
            towns: labels.zip(points).map(town).collect(),
            links: self.pairs().into_iter().map(link).collect(),
            here: None,
            groups: None,
            counts_roads: false,
            choices: Vec::new(),
            walk: Vec::new(),
            ground: Ground::Plain,
        }
    }
}
