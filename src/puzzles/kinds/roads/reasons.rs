//! Simple causes of an impossibility. Each is a proof by itself, but is asked for only once the solver has decided.

use super::{Roads, Task, has};
use crate::base::text::{Text, t};
use crate::puzzles::kinds::cells::each;

impl Roads {
    pub(super) fn reason(&self) -> Option<Text> {
        match self.task {
            Task::Reach { revisit } => self.out_of_reach().or_else(|| if revisit { None } else { self.blind_stop() }),
            Task::Join => self.in_parts(self.open_places()),
            Task::EveryRoad { .. } => {
                let with_roads = self.places_where(|place| self.open_at(place) != 0);
                self.in_parts(with_roads).or_else(|| self.odd_places()).or_else(|| self.lopsided())
            }
            Task::EveryPlace { .. } => (self.in_parts(self.open_places()))
                .or_else(|| self.out_of_reach())
                .or_else(|| self.blind_alleys())
                .or_else(|| self.bottleneck())
                .or_else(|| self.two_colours()),
        }
    }

    fn open_at(&self, place: u8) -> u64 {
        self.map.roads_at(place) & self.open_roads()
    }

    fn neighbours(&self, place: u8) -> u64 {
        each(self.open_at(place)).fold(0, |places, road| places | 1 << self.map.road(road).other_end(place))
    }

    fn places_where(&self, is_wanted: impl Fn(u8) -> bool) -> u64 {
        each(self.open_places()).filter(|&place| is_wanted(place)).map(|place| 1 << place).sum()
    }

    fn no_way(&self, from: u8, to: u64) -> Text {
        let closed = if self.avoid == 0 { "no" } else { "yes" };
        t!("why-roads-no-way", from = self.map.label(from), to = Text::or(self.labels(to)), closed = closed)
    }

    fn in_parts(&self, places: u64) -> Option<Text> {
        let parts = self.map.parts(places, self.open_roads());
        let mut firsts = parts.into_iter().filter_map(|part| each(part).next());
        Some(self.no_way(firsts.next()?, 1 << firsts.next()?))
    }

    fn out_of_reach(&self) -> Option<Text> {
        let (start, reached) = (self.start?, |place: u8| self.map.reached(place, self.open_roads()));
        let stops = if let Task::Reach { .. } = self.task { self.through } else { self.open_places() };
        if let Some(stop) = each(stops & !reached(start)).next() {
            return Some(self.no_way(start, 1 << stop));
        }
        if self.goals == 0 {
            return None;
        }
        let stranded = [start].into_iter().chain(each(stops)).find(|&place| reached(place) & self.goals == 0)?;
        Some(self.no_way(stranded, self.goals))
    }

    /// A place to pass through that has only one neighbour.
    fn blind_stop(&self) -> Option<Text> {
        let stops = self.through & !self.goals & !(1 << self.start?);
        let stop = each(stops).find(|&stop| self.neighbours(stop).count_ones() == 1)?;
        let neighbour = Text::and(self.labels(self.neighbours(stop)));
        Some(t!("why-roads-blind-stop", place = self.map.label(stop), neighbour = neighbour))
    }

    fn odd_places(&self) -> Option<Text> {
        let odd = self.places_where(|place| self.open_at(place).count_ones() % 2 == 1);
        let (places, count) = (Text::and(self.labels(odd)), odd.count_ones());
        let start = self.start.map_or(0, |start| 1 << start);
        let ends_wrongly = self.goals != 0 && self.goals & odd & !start == 0;
        let consequence = match count {
            0 if start != 0 && self.goals != 0 && self.goals & start == 0 => t!("why-roads-all-even"),
            0 => return None,
            _ if self.task.returns() => t!("why-roads-odd-round", places = places),
            2 if start & !odd != 0 || ends_wrongly => t!("why-roads-odd-ends", places = places),
            2 => return None,
            _ => t!("why-roads-odd", count = count, places = places),
        };
        Some(t!("why-roads-in-pairs").then(consequence))
    }

    /// A place whose arrows can't be paired off, in with out.
    fn lopsided(&self) -> Option<Text> {
        let is_lopsided = |&place: &u8| {
            let (mut surplus, mut either_way) = (0_i32, 0);
            for road in each(self.open_at(place)).map(|road| self.map.road(road)) {
                match road.one_way {
                    true if road.from == place => surplus += 1,
                    true => surplus -= 1,
                    false => either_way += 1,
                }
            }
            surplus.abs() > either_way + i32::from(!self.task.returns())
        };
        let place = each(self.open_places()).find(is_lopsided)?;
        Some(t!("why-roads-lopsided", place = self.map.label(place)))
    }

    fn blind_alleys(&self) -> Option<Text> {
        let blind = self.places_where(|place| self.neighbours(place).count_ones() == 1);
        if self.task.returns() {
            if self.open_places().count_ones() <= 2 {
                return None;
            }
            let place = each(blind).next()?;
            let neighbour = Text::and(self.labels(self.neighbours(place)));
            return Some(t!("why-roads-blind-stop", place = self.map.label(place), neighbour = neighbour));
        }
        (blind.count_ones() > 2).then(|| t!("why-roads-blind-alleys", places = Text::and(self.labels(blind))))
    }

    /// A place without which the map falls into more parts than one visit can link.
    fn bottleneck(&self) -> Option<Text> {
        each(self.open_places()).find_map(|place| {
            let roads = self.open_roads() & !self.map.roads_at(place);
            let count = self.map.parts(self.open_places() & !(1 << place), roads).len();
            let most = if self.task.returns() || self.start == Some(place) { 1 } else { 2 };
            (count > most).then(|| t!("why-roads-bottleneck", place = self.map.label(place), count = count))
        })
    }

    /// Where every road joins the two colours of a chessboard, a walk takes them in turn.
    fn two_colours(&self) -> Option<Text> {
        let around = |places: u64| each(places).fold(0, |all, place| all | self.neighbours(place));
        let mut dark = 1 << each(self.open_places()).next()?;
        for _ in &self.map.places {
            dark |= around(around(dark));
        }
        let light = around(dark);
        let (fewer, more) = if dark.count_ones() < light.count_ones() { (dark, light) } else { (light, dark) };
        let spare = u32::from(!self.task.returns() && !self.start.is_some_and(|start| has(fewer, start)));
        (dark & light == 0 && more.count_ones() > fewer.count_ones() + spare).then(|| {
            let places = Text::and(self.labels(fewer));
            t!("why-roads-two-colours", places = places, fewer = fewer.count_ones(), more = more.count_ones())
        })
    }
}
