//! The places and the roads, and how `map:` is read.

use super::has;
use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::order::Order;
use crate::base::text::{natural_order, t};
use crate::base::yaml::Node;
use crate::puzzles::kinds::cells::each;
use crate::puzzles::kinds::names::{Named, typed};
use crate::puzzles::kinds::notation::{is_alike, is_number};
use crate::puzzles::kinds::read_all;
use crate::puzzles::puzzle::Cost;

const MOST_PLACES: usize = 32;
const MOST_ROADS: usize = 64;

/// Both lists are sorted, so that the order in the file changes no rule. Roads between one pair keep theirs.
pub(super) struct RoadMap {
    pub places: Vec<Named>,
    pub roads: Vec<Road>,
    pub first_named: u8,
    /// For each place, the roads that begin or end there.
    ends: Vec<u64>,
}

#[derive(Clone, Copy)]
pub(super) struct Road {
    pub from: u8,
    pub to: u8,
    pub one_way: bool,
    pub length: Cost,
}

impl Road {
    #[inline]
    pub fn other_end(&self, end: u8) -> u8 {
        if end == self.from { self.to } else { self.from }
    }

    /// Whether it may be entered from this one of its ends.
    #[inline]
    pub fn leaves(&self, end: u8) -> bool {
        !self.one_way || end == self.from
    }

    pub fn pair(&self) -> (u8, u8) {
        (self.from.min(self.to), self.from.max(self.to))
    }
}

impl RoadMap {
    #[inline]
    pub fn road(&self, road: u8) -> &Road {
        &self.roads[usize::from(road)]
    }

    pub fn place(&self, place: u8) -> &Named {
        &self.places[usize::from(place)]
    }

    pub fn label(&self, place: u8) -> &str {
        &self.place(place).label
    }

    #[inline]
    pub fn roads_at(&self, place: u8) -> u64 {
        self.ends[usize::from(place)]
    }

    /// The roads with an end at any of the places.
    pub fn touching(&self, places: u64) -> u64 {
        each(places).fold(0, |roads, place| roads | self.roads_at(place))
    }

    pub fn between(&self, one: u8, other: u8) -> u64 {
        if one == other { 0 } else { self.roads_at(one) & self.roads_at(other) }
    }

    pub fn has_lengths(&self) -> bool {
        self.roads.iter().any(|road| road.length != 1)
    }

    /// Which of the roads between its ends this is, from 1.
    pub fn ordinal(&self, road: u8) -> usize {
        let Road { from, to, .. } = *self.road(road);
        each(self.between(from, to)).filter(|&other| other <= road).count()
    }

    /// Its ordinal, where naming its ends and the way to go may not be enough.
    pub fn number(&self, road: u8) -> Option<usize> {
        let Road { from, to, .. } = *self.road(road);
        let leaving = |end: u8| each(self.between(from, to)).filter(|&other| self.road(other).leaves(end)).count();
        (leaving(from) > 1 || leaving(to) > 1).then(|| self.ordinal(road))
    }

    /// The places that `roads` connect with `place`, whichever way they point.
    pub fn connected(&self, place: u8, roads: u64) -> u64 {
        self.spread(place, roads, |_, _| true)
    }

    /// The places that a walk along `roads` can get to from `place`.
    pub fn reached(&self, place: u8, roads: u64) -> u64 {
        self.spread(place, roads, Road::leaves)
    }

    #[inline]
    fn spread(&self, place: u8, mut roads: u64, may_go: impl Fn(&Road, u8) -> bool) -> u64 {
        let (mut found, mut waiting) = (1 << place, 1_u64 << place);
        while let Some(from) = each(waiting).next() {
            waiting &= waiting - 1;
            for road in each(self.roads_at(from) & roads) {
                let to = self.road(road).other_end(from);
                if !has(found, to) && may_go(self.road(road), from) {
                    found |= 1 << to;
                    waiting |= 1 << to;
                }
            }
            roads &= !self.roads_at(from);
        }
        found
    }

    /// The separate parts that `roads` make of `places`.
    pub fn parts(&self, mut places: u64, roads: u64) -> Vec<u64> {
        let mut parts = Vec::new();
        while let Some(place) = each(places).next() {
            let part = self.connected(place, roads);
            places &= !part;
            parts.push(part);
        }
        parts
    }
}

/// A road as the author wrote it.
struct Written {
    /// In the order of writing.
    ends: [Named; 2],
    points_on: bool,
    points_back: bool,
    length: Cost,
    span: Span,
}

pub(super) fn read(node: &Node, problems: &mut Problems) -> Option<RoadMap> {
    let texts = texts(node, problems)?;
    if !(1..=MOST_ROADS).contains(&texts.len()) {
        return problems.fail(&node.span, t!("wrong-road-count", count = texts.len(), limit = MOST_ROADS));
    }
    let written = read_all(&texts, |(text, span)| read_road(text, span, problems))?;
    let mut places: Vec<Named> = Vec::new();
    for road in &written {
        for end in &road.ends {
            if places.iter().any(|place| place.key == end.key) {
                continue;
            }
            if places.iter().any(|place| place.spellings[0] == end.spellings[0]) {
                problems.error(&road.span, t!("places-typed-alike", name = &end.name));
            } else if let Some(twin) = places.iter().find(|place| is_alike(&place.key, &end.key)) {
                problems.warn(&road.span, t!("places-look-alike", name = &end.name, other = &twin.name));
            }
            places.push(end.clone());
        }
    }
    if places.len() > MOST_PLACES {
        return problems.fail(&node.span, t!("wrong-place-count", count = places.len(), limit = MOST_PLACES));
    }
    places.order_by(|one, other| natural_order(&one.key, &other.key));
    let index = |end: &Named| places.iter().take_while(|place| place.key != end.key).count() as u8;
    let mut roads = Vec::new();
    for road in &written {
        let (one, other) = (index(&road.ends[0]), index(&road.ends[1]));
        let (from, to) = if road.points_back && !road.points_on { (other, one) } else { (one, other) };
        roads.push(Road { from, to, one_way: road.points_on != road.points_back, length: road.length });
    }
    roads.order_by_key(Road::pair);
    let mut ends = vec![0; places.len()];
    for (bit, road) in roads.iter().enumerate() {
        ends[usize::from(road.from)] |= 1 << bit;
        ends[usize::from(road.to)] |= 1 << bit;
    }
    Some(RoadMap { first_named: index(&written[0].ends[0]), places, roads, ends })
}

/// Each road's text and place. They may stand in a list, on lines of their own, or as `A-B: 3`.
fn texts(node: &Node, problems: &mut Problems) -> Option<Vec<(String, Span)>> {
    let lists = read_all(node.items(), |item| {
        if item.is_map() {
            return read_all(item.entries(problems)?, |entry| {
                Some((format!("{} {}", entry.key, entry.node.word(problems)?), entry.key_span.clone()))
            });
        }
        let (whole, mut offset, mut texts) = (item.string(problems)?, 0, Vec::new());
        for part in whole.split(['\n', ',', ';']) {
            let (start, text) = (offset + part.len() - part.trim_start().len(), part.trim());
            offset += part.len() + 1;
            if !text.is_empty() {
                // Finding a place takes time, and past the limit none is shown.
                let is_shown = texts.len() < MOST_ROADS;
                let span = if is_shown { item.locate(start..start + text.len(), &problems.source) } else { 0..0 };
                texts.push((text.to_owned(), span));
            }
        }
        Some(texts)
    });
    Some(lists?.concat())
}

fn is_joint(sign: char) -> bool {
    matches!(sign, '-' | '–' | '—' | '−' | '>' | '<' | '→' | '←' | '↔')
}

fn read_road(text: &str, span: &Span, problems: &mut Problems) -> Option<Written> {
    let shown: String = text.chars().take(limits::NAME_LENGTH).collect();
    let (one, rest) = text.split_at(text.find(is_joint).unwrap_or(0));
    let after = rest.trim_start_matches(is_joint);
    let joint = &rest[..rest.len() - after.len()];
    let words: Vec<&str> = after.split_whitespace().collect();
    let (one, other, length) = match words[..] {
        [other] => (one.trim(), other, "1"),
        [other, length] => (one.trim(), other, length),
        _ => ("", "", ""),
    };
    if one.is_empty() || other.contains(is_joint) || typed(one) == typed(other) {
        return problems.fail(span, t!("bad-road", road = shown));
    }
    let [one, other] = [one, other].map(|name| Named::of_place(name, span, problems));
    let is_in_range = |number: &Cost| is_number(length) && (1..=limits::MOVE_COST as Cost).contains(number);
    let Some(length) = length.parse().ok().filter(is_in_range) else {
        return problems.fail(span, t!("bad-road-length", road = shown, limit = limits::MOVE_COST));
    };
    let (points_on, points_back) = (joint.contains(['>', '→']), joint.contains(['<', '←']));
    Some(Written { ends: [one?, other?], points_on, points_back, length, span: span.clone() })
}
