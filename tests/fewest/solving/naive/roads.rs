use std::collections::BTreeSet;

use super::{Dice, Model, hold, hold_games, list};

#[derive(Clone, Copy)]
struct Road {
    from: usize,
    to: usize,
    one_way: bool,
    length: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Freely,
    NoPlaceTwice,
    Places,
    Roads,
}

/// Places are numbers, and are named `p0`, `p1` and so on.
struct Map(Vec<Road>);

impl Map {
    fn invent(dice: &mut Dice, places: usize, roads: usize, has_arrows: bool) -> Self {
        let longest = dice.pick(&[1, 3, 9, 1_000_000]);
        let road = |_| {
            let from = dice.below(places);
            let to = (from + dice.within(1..=places - 1)) % places;
            Road { from, to, one_way: has_arrows && dice.one_in(3), length: dice.within(1..=longest) as u64 }
        };
        Self((0..roads).map(road).collect())
    }

    fn places(&self) -> BTreeSet<usize> {
        self.0.iter().flat_map(|road| [road.from, road.to]).collect()
    }

    fn yaml(&self) -> String {
        let joint = |road: &Road| if road.one_way { "->" } else { "-" };
        list(self.0.iter().map(|road| format!("p{}{}p{} {}", road.from, joint(road), road.to, road.length)))
    }

    fn text(&self, index: usize, from: usize, to: usize) -> String {
        let is_twin = |road: &&Road| [road.from, road.to] == [from, to] || [road.to, road.from] == [from, to];
        match self.0[..index].iter().filter(is_twin).count() {
            0 => format!("p{from}-p{to}"),
            earlier => format!("p{from}-p{to}:{}", earlier + 1),
        }
    }
}

struct Walk {
    map: Map,
    visit: Visit,
    returns: bool,
    start: Option<usize>,
    goals: Vec<usize>,
    through: Vec<usize>,
    avoid: Vec<usize>,
}

impl Walk {
    fn home(&self) -> Option<usize> {
        self.start.or(self.returns.then_some(self.map.0[0].from))
    }

    fn open_places(&self) -> BTreeSet<usize> {
        self.map.places().into_iter().filter(|place| !self.avoid.contains(place)).collect()
    }

    fn is_open(&self, road: &Road) -> bool {
        !self.avoid.contains(&road.from) && !self.avoid.contains(&road.to)
    }

    fn remembers(&self, place: &usize) -> bool {
        match self.visit {
            Visit::Freely => self.through.contains(place),
            Visit::NoPlaceTwice | Visit::Places => true,
            Visit::Roads => false,
        }
    }
}

impl Model for Walk {
    /// Where the walker is, and the places or the roads that are behind them.
    type State = (Option<usize>, BTreeSet<usize>);

    fn yaml(&self) -> String {
        let names = |places: &[usize]| list(places.iter().map(|place| format!("p{place}")));
        let mut keys = vec![format!("map: {}", self.map.yaml())];
        keys.extend(self.start.map(|start| format!("start: p{start}")));
        for (key, places) in [("goals", &self.goals), ("through", &self.through), ("avoid", &self.avoid)] {
            match places[..] {
                [] => {}
                [only] => keys.push(format!("{}: p{only}", key.trim_end_matches('s'))),
                _ => keys.push(format!("{key}: {}", names(places))),
            }
        }
        keys.push(match self.visit {
            Visit::Freely => "revisit: yes".to_owned(),
            Visit::NoPlaceTwice => "revisit: no".to_owned(),
            Visit::Places => format!("visit: places, return: {}", self.returns),
            Visit::Roads => format!("visit: roads, return: {}", self.returns),
        });
        format!("roads: {{{}}}", keys.join(", "))
    }

    fn start(&self) -> Self::State {
        (self.home(), self.home().into_iter().filter(|home| self.remembers(home)).collect())
    }

    fn is_goal(&self, (at, behind): &Self::State) -> bool {
        let Some(at) = at else { return false };
        let has_all = match self.visit {
            Visit::Freely | Visit::NoPlaceTwice if self.goals.is_empty() => false,
            Visit::Freely | Visit::NoPlaceTwice => self.through.iter().all(|place| behind.contains(place)),
            Visit::Places => *behind == self.open_places(),
            Visit::Roads => behind.len() == self.map.0.iter().filter(|road| self.is_open(road)).count(),
        };
        has_all
            && if self.returns { Some(*at) == self.home() } else { self.goals.is_empty() || self.goals.contains(at) }
    }

    fn moves(&self, state: &Self::State) -> Vec<(String, u64, Self::State)> {
        let ((at, behind), mut moves) = (state, Vec::new());
        for (index, road) in self.map.0.iter().enumerate().filter(|(_, road)| self.is_open(road)) {
            let ways = [(road.from, road.to), (road.to, road.from)];
            for &(from, to) in &ways[..if road.one_way { 1 } else { 2 }] {
                let is_last_leg = self.returns && Some(to) == self.home() && *behind == self.open_places();
                let is_allowed = match self.visit {
                    Visit::Freely => true,
                    Visit::NoPlaceTwice | Visit::Places => !behind.contains(&to) || is_last_leg,
                    Visit::Roads => !behind.contains(&index),
                };
                if is_allowed && at.is_none_or(|at| at == from) && !self.is_goal(state) {
                    let mut after = behind.clone();
                    after.extend([from, to].into_iter().filter(|place| self.remembers(place)));
                    after.extend((self.visit == Visit::Roads).then_some(index));
                    moves.push((self.map.text(index, from, to), road.length, (Some(to), after)));
                }
            }
        }
        moves
    }
}

fn invent(dice: &mut Dice, visit: Visit, places: usize, roads: usize) -> Option<Walk> {
    let has_arrows = dice.one_in(3);
    let map = Map::invent(dice, places, roads, has_arrows);
    let mut open = dice.shuffled(map.places().into_iter().collect());
    let avoid = open.split_off(open.len() - usize::from(dice.one_in(4)));
    let is_tour = matches!(visit, Visit::Places | Visit::Roads);
    let returns = is_tour && dice.one_in(3);
    let some = |dice: &mut Dice, counts: &[usize]| (0..dice.pick(counts)).map(|_| dice.pick(&open)).collect();
    let walk = Walk {
        start: (!is_tour || dice.one_in(2)).then_some(open[0]),
        goals: some(
            dice,
            if returns {
                &[0]
            } else if is_tour {
                &[0, 0, 1, 3]
            } else {
                &[1, 1, 2]
            },
        ),
        through: some(dice, if is_tour { &[0] } else { &[0, 1, 3] }),
        map,
        visit,
        returns,
        avoid,
    };
    let is_sound = walk.map.0.iter().any(|road| walk.is_open(road));
    (is_sound && walk.home().is_none_or(|home| !walk.avoid.contains(&home))).then_some(walk)
}

#[test]
fn routes() {
    hold(|dice| {
        let (visit, places) = (dice.pick(&[Visit::Freely, Visit::NoPlaceTwice]), dice.pick(&[4, 6, 9, 32]));
        let roads = dice.within(places..=2 * places);
        invent(dice, visit, places, roads)
    });
}

#[test]
fn every_place() {
    hold(|dice| {
        let places = dice.within(2..=7);
        invent(dice, Visit::Places, places, 2 * places)
    });
}

#[test]
fn every_road() {
    hold(|dice| {
        let (places, roads) = (dice.within(2..=5), dice.within(2..=8));
        invent(dice, Visit::Roads, places, roads)
    });
}

/// With 59 roads or more, a position no longer fits a word.
#[test]
fn every_road_of_a_long_ring() {
    hold(|dice| {
        let count = dice.within(28..=32);
        let road = |from: usize| Road { from: from % count, to: (from + 1) % count, one_way: true, length: 1 };
        let back = |from: usize| Road { from: road(from).to, to: from, ..road(from) };
        let map = Map((0..count).map(road).chain((0..count).map(back)).collect());
        let avoid = (dice.within(2..=5)..=count - dice.within(1..=3)).collect();
        let (goals, through) = (Vec::new(), Vec::new());
        Some(Walk { map, visit: Visit::Roads, returns: false, start: Some(0), goals, through, avoid })
    });
}

struct Paving(Map);

impl Model for Paving {
    /// For each place, the least place that it is connected with.
    type State = Vec<usize>;

    fn yaml(&self) -> String {
        format!("roads: {{map: {}, join: yes}}", self.0.yaml())
    }

    fn start(&self) -> Vec<usize> {
        (0..=*self.0.places().last().unwrap()).collect()
    }

    fn is_goal(&self, groups: &Vec<usize>) -> bool {
        self.0.places().into_iter().map(|place| groups[place]).collect::<BTreeSet<_>>().len() == 1
    }

    fn moves(&self, groups: &Vec<usize>) -> Vec<(String, u64, Vec<usize>)> {
        let mut moves = Vec::new();
        for (index, road) in self.0.0.iter().enumerate() {
            let (one, other) = (groups[road.from], groups[road.to]);
            if one != other {
                let merged = groups.iter().map(|&group| if group == one.max(other) { one.min(other) } else { group });
                moves.push((self.0.text(index, road.from, road.to), road.length, merged.collect()));
            }
        }
        moves
    }
}

#[test]
fn paving() {
    hold(|dice| {
        let (places, roads) = (dice.within(3..=7), dice.pick(&[3, 5, 8, 11, 64]));
        Some(Paving(Map::invent(dice, if roads == 64 { 4 } else { places }, roads, false)))
    });
}

#[test]
fn games() {
    let drawn = hold_games(|dice| {
        let visit = dice.pick(&[Visit::Freely, Visit::NoPlaceTwice, Visit::Places, Visit::Roads]);
        let mut walk = invent(dice, visit, 6, 8)?;
        for road in &mut walk.map.0 {
            road.length = 1;
        }
        if dice.one_in(2) {
            (walk.goals, walk.through) = (Vec::new(), Vec::new());
        }
        Some(walk)
    });
    assert!(drawn > 0);
}
