//! Puts places on a coarse lattice, with short roads that seldom cross. It is a search that accepts ever smaller
//! steps back, in whole numbers and from a fixed seed, so every run on every machine draws the same map.

use super::map::{Road, RoadMap};
use crate::puzzles::kinds::cells::each;

/// A column and a row.
pub(super) type Point = (usize, usize);

const CROSSING: i32 = 60;
/// A road that runs through a third place, and one that only grazes it.
const THROUGH: i32 = 400;
const GRAZING: i32 = 50;
/// For each column by which the start is off the left edge, or the goal off the right.
const ASTRAY: i32 = 7;
/// The largest step back that is accepted at first.
const SLACK: i32 = 70;
const STEPS_PER_PLACE: i32 = 700;

type Spot = (i32, i32);

struct Search {
    pairs: Vec<(usize, usize)>,
    /// For each place, the column that it leans to.
    leanings: Vec<Option<i32>>,
    size: Spot,
    spots: Vec<Spot>,
    seed: u64,
}

/// `left` and `right` are the places that should lie towards those edges.
pub(super) fn arrange(map: &RoadMap, left: Option<u8>, right: u64) -> Vec<Point> {
    let count = map.places.len();
    let (size, rounds) = match count {
        0..=4 => ((4, 3), 3),
        5..=9 => ((5, 3), 4),
        10..=14 => ((6, 4), 3),
        15..=22 => ((8, 5), 2),
        _ => ((9, 6), 1),
    };
    let mut pairs: Vec<(usize, usize)> =
        map.roads.iter().map(Road::pair).map(|(one, other)| (one.into(), other.into())).collect();
    pairs.dedup();
    let mut leanings = vec![None; count];
    for place in each(right) {
        leanings[usize::from(place)] = Some(size.0 - 1);
    }
    if let Some(place) = left {
        leanings[usize::from(place)] = Some(0);
    }
    let spots = (0..count as i32).map(|place| (place / size.1, place % size.1)).collect();
    let mut search = Search { pairs, leanings, size, spots, seed: 0 };
    let best = (0..rounds).map(|_| search.round()).min().unwrap_or_default().1;
    trimmed(best.into_iter().map(|(x, y)| (x as usize, y as usize)).collect())
}

/// Without empty rows above or columns to the left.
pub(super) fn trimmed(points: Vec<Point>) -> Vec<Point> {
    let left = points.iter().map(|point| point.0).min().unwrap_or(0);
    let top = points.iter().map(|point| point.1).min().unwrap_or(0);
    points.into_iter().map(|(x, y)| (x - left, y - top)).collect()
}

/// Twice the signed area of a triangle.
fn turn(a: Spot, b: Spot, c: Spot) -> i32 {
    (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
}

fn squared(a: Spot, b: Spot) -> i32 {
    (a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)
}

/// What it costs that the road from `a` to `b` passes `place`.
fn passing(a: Spot, b: Spot, place: Spot) -> i32 {
    let (length, along) = (squared(a, b), (b.0 - a.0) * (place.0 - a.0) + (b.1 - a.1) * (place.1 - a.1));
    if along <= 0 || along >= length {
        return 0;
    }
    match turn(a, b, place) {
        0 => THROUGH,
        area if 7 * area * area < length => GRAZING,
        _ => 0,
    }
}

impl Search {
    /// The next number of a linear congruential sequence.
    fn below(&mut self, bound: i32) -> i32 {
        self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((self.seed >> 33) % bound as u64) as i32
    }

    /// Shakes the places and lets them settle. Gives the best arrangement on the way, with its cost.
    fn round(&mut self) -> (i32, Vec<Spot>) {
        let steps = STEPS_PER_PLACE * self.spots.len() as i32;
        let mut cost = self.cost(|_| true);
        let mut best = (cost, self.spots.clone());
        for left in (0..steps).rev() {
            let place = self.below(self.spots.len() as i32) as usize;
            let (from, to) = (self.spots[place], (self.below(self.size.0), self.below(self.size.1)));
            let other = self.spots.iter().position(|&spot| spot == to).unwrap_or(place);
            let is_moved = |moved: usize| moved == place || moved == other;
            let before = self.cost(is_moved);
            self.spots[other] = from;
            self.spots[place] = to;
            let change = self.cost(is_moved) - before;
            if change > self.below(1 + 2 * SLACK * left / steps * left / steps) {
                self.spots[other] = to;
                self.spots[place] = from;
                continue;
            }
            cost += change;
            if cost < best.0 {
                best = (cost, self.spots.clone());
            }
        }
        best
    }

    /// The part of the cost that depends on where the places that `counts` accepts are.
    fn cost(&self, counts: impl Fn(usize) -> bool) -> i32 {
        let counted: Vec<usize> = (0..self.spots.len()).filter(|&place| counts(place)).collect();
        let mut cost = 0;
        for &place in &counted {
            cost += self.leanings[place].map_or(0, |column| ASTRAY * (column - self.spots[place].0).abs());
        }
        for (index, &(one, other)) in self.pairs.iter().enumerate() {
            let (a, b) = (self.spots[one], self.spots[other]);
            if !counts(one) && !counts(other) {
                cost += counted.iter().map(|&place| passing(a, b, self.spots[place])).sum::<i32>();
                continue;
            }
            cost += 2 * squared(a, b) + self.spots.iter().map(|&spot| passing(a, b, spot)).sum::<i32>();
            for (later, &(third, fourth)) in self.pairs.iter().enumerate() {
                let (c, d) = (self.spots[third], self.spots[fourth]);
                if turn(a, b, c) * turn(a, b, d) < 0
                    && turn(c, d, a) * turn(c, d, b) < 0
                    && (later > index || !(counts(third) || counts(fourth)))
                {
                    cost += CROSSING;
                }
            }
        }
        cost
    }
}
