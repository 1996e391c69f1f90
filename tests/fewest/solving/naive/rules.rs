use std::collections::BTreeSet;

use super::{Dice, Model, hold, list};

/// A piece is the number of its kind, and is named `p0`, `p1` and so on. Its weight is `w`.
type Pile = Vec<usize>;

/// An expression's text, and its value for some pieces. `None` is an inexact division.
type Formula = (&'static str, fn(&[usize]) -> Option<usize>);

const CARRYING: [Formula; 4] = [
    ("not p0", |load| holds(count(load, 0) == 0)),
    ("sum(w) > 5", |load| holds(total(load) > 5)),
    ("pieces == 1 and p1", |load| holds(load == [1])),
    ("6 / sum(w) > 6", |load| 6_usize.is_multiple_of(total(load)).then_some(0)),
];
const TOGETHER: [Formula; 4] = [
    ("p0 > 0 and p1 > p0", |here| holds(count(here, 0) > 0 && count(here, 1) > count(here, 0))),
    ("p1 and pieces = 1", |here| holds(here == [1])),
    ("sum(w) % 7 == 5", |here| holds(total(here) % 7 == 5)),
    ("min(w) = 2 and max(w) = 3", |here| holds(weights(here).min() == Some(2) && weights(here).max() == Some(3))),
];
/// Of the moved piece, then the one below. Only the first two leave a stack no choice of order.
const STACKING: [Formula; 4] = [
    ("piece.w > below.w", |pair| holds(weight(pair[0]) > weight(pair[1]))),
    ("piece.w >= below.w", |pair| holds(weight(pair[0]) >= weight(pair[1]))),
    ("piece.w > below.w + 1", |pair| holds(weight(pair[0]) > weight(pair[1]) + 1)),
    ("(piece.w + below.w) % 3 == 0", |pair| holds(total(pair).is_multiple_of(3))),
];
const COSTS: [Formula; 4] = [
    ("max(w)", |load| weights(load).max()),
    ("sum(w) * 20000", |load| Some(total(load) * 20_000)),
    ("1 + p0 * 4", |load| Some(1 + count(load, 0) * 4)),
    ("sum(w) / pieces", |load| total(load).is_multiple_of(load.len()).then(|| total(load) / load.len())),
];

fn holds(truth: bool) -> Option<usize> {
    Some(truth.into())
}

fn weight(piece: usize) -> usize {
    piece + 1
}

fn weights(pieces: &[usize]) -> impl Iterator<Item = usize> {
    pieces.iter().copied().map(weight)
}

fn total(pieces: &[usize]) -> usize {
    weights(pieces).sum()
}

fn count(pieces: &[usize], kind: usize) -> usize {
    pieces.iter().filter(|&&piece| piece == kind).count()
}

fn allowed(never: &[Formula], pieces: &[usize]) -> bool {
    pieces.is_empty() || never.iter().all(|(_, value)| value(pieces) == Some(0))
}

fn names(pieces: &[usize]) -> Vec<String> {
    pieces.iter().map(|piece| format!("p{piece}")).collect()
}

struct Rules {
    stacked: bool,
    /// Stacks run from the bottom up, and places are sorted.
    start: Vec<Pile>,
    /// Any will do: what each place must hold, and where the vehicle must be.
    goals: Vec<(Vec<Option<Pile>>, Option<usize>)>,
    carry: usize,
    vehicle: bool,
    /// From, to, and whether a move may go back.
    links: Vec<(usize, usize, bool)>,
    cost: Option<Formula>,
    carrying: Vec<Formula>,
    together: Vec<Formula>,
    stacking: Vec<Formula>,
}

impl Rules {
    /// Each choice of what to take from a place, with what stays behind.
    fn loads(&self, here: &Pile) -> BTreeSet<(Pile, Pile)> {
        let split = |chosen: usize| {
            let part = |side| (0..here.len()).filter(|at| chosen >> at & 1 == side).map(|at| here[at]).collect();
            (part(1), part(0))
        };
        let choices = (1_usize..1 << here.len()).filter(|chosen| chosen.count_ones() as usize <= self.carry);
        choices.filter(|&chosen| !self.stacked || chosen == 1 << (here.len() - 1)).map(split).collect()
    }
}

impl Model for Rules {
    /// The pieces at each place, and the vehicle's place.
    type State = (Vec<Pile>, usize);

    fn yaml(&self) -> String {
        let map = |entries: Vec<String>| format!("{{{}}}", entries.join(", "));
        let at = |(place, pile): (usize, &Pile)| format!("s{place}: {}", list(names(pile)));
        let all = self.start.concat();
        let piece = |&kind: &usize| format!("p{kind}: {{count: {}, w: {}}}", count(&all, kind), weight(kind));
        let goal = |(piles, vehicle): &(Vec<Option<Pile>>, Option<usize>)| {
            let entry = |(place, pile): (usize, &Option<Pile>)| match pile {
                Some(pile) if *vehicle == Some(place) => {
                    Some(format!("s{place}: {}", list([names(pile), vec!["boat".to_owned()]].concat())))
                }
                Some(pile) => Some(at((place, pile))),
                None => (*vehicle == Some(place)).then(|| format!("boat: s{place}")),
            };
            map(piles.iter().enumerate().filter_map(entry).collect())
        };
        let places = list((0..self.start.len()).map(|place| format!("s{place}")));
        let link =
            |&(one, other, both): &(usize, usize, bool)| format!("s{one}{}s{other}", if both { "-" } else { "->" });
        let mut keys = vec![
            format!("{}: {places}", if self.stacked { "stacks" } else { "places" }),
            format!("pieces: {}", map(BTreeSet::from_iter(&all).into_iter().map(piece).collect())),
            format!("start: {}", map(self.start.iter().enumerate().map(at).collect())),
            match &self.goals[..] {
                [only] => format!("goal: {}", goal(only)),
                several => format!("goals: {}", list(several.iter().map(goal))),
            },
            format!("carry: {}", self.carry),
            format!("links: {}", list(self.links.iter().map(link))),
        ];
        let never = [("carrying", &self.carrying), ("together", &self.together), ("stacking", &self.stacking)];
        let never: Vec<String> = (never.iter())
            .flat_map(|(when, all)| all.iter().map(move |(text, _)| format!("{{{when}: '{text}', say: Never.}}")))
            .collect();
        keys.extend((!never.is_empty()).then(|| format!("never: {}", list(never))));
        keys.extend(self.vehicle.then(|| "vehicle: boat".to_owned()));
        keys.extend(self.cost.map(|(text, _)| format!("cost: '{text}'")));
        format!("rules: {}", map(keys))
    }

    fn start(&self) -> Self::State {
        (self.start.clone(), 0)
    }

    fn is_goal(&self, (places, vehicle): &Self::State) -> bool {
        self.goals.iter().any(|(piles, mooring)| {
            mooring.is_none_or(|place| place == *vehicle)
                && piles.iter().zip(places).all(|(wanted, pile)| wanted.as_ref().is_none_or(|wanted| wanted == pile))
        })
    }

    fn moves(&self, (places, vehicle): &Self::State) -> Vec<(String, u64, Self::State)> {
        let mut moves = Vec::new();
        let ways = self
            .links
            .iter()
            .flat_map(|&(one, other, both)| [Some((one, other)), both.then_some((other, one))])
            .flatten();
        for (from, to) in ways.filter(|(from, _)| !self.vehicle || from == vehicle) {
            for (load, left) in self.loads(&places[from]) {
                let mut after = places.clone();
                after[from] = left;
                after[to].extend(&load);
                let mut text = format!("s{from}-s{to}");
                if !self.stacked {
                    after[to].sort_unstable();
                    text += &format!(":{}", names(&load).join("+"));
                }
                if allowed(&self.carrying, &load)
                    && after.iter().all(|pile| allowed(&self.together, pile))
                    && places[to].last().is_none_or(|&below| allowed(&self.stacking, &[load[0], below]))
                    && let Some(cost) = self.cost.map_or(Some(1), |(_, cost)| cost(&load))
                {
                    moves.push((text, cost as u64, (after, if self.vehicle { to } else { 0 })));
                }
            }
        }
        moves
    }
}

fn scatter(dice: &mut Dice, pieces: &[usize], places: usize, stacked: bool) -> Vec<Pile> {
    let mut piles = vec![Vec::new(); places];
    let spread = dice.within(1..=places);
    let order = match (stacked, dice.one_in(4)) {
        (false, _) => pieces.to_vec(),
        (true, false) => pieces.iter().rev().copied().collect(),
        (true, true) => dice.shuffled(pieces.to_vec()),
    };
    order.into_iter().for_each(|piece| piles[dice.below(spread)].push(piece));
    piles
}

/// `idle` more pieces stand at a place that has no link. They widen the state, and put the
/// conditions beyond tables, without adding positions.
fn invent(dice: &mut Dice, stacked: bool, idle: usize) -> Option<Rules> {
    let places = dice.pick(&[2, 3, 3, 3, 4, 5, 8]);
    let kinds = dice.within(2..=(8 - places).clamp(2, 5));
    let pieces: Pile = (0..kinds).flat_map(|kind| vec![kind; dice.pick(&[1, 1, 1, 2, 3])]).collect();
    let pairs = (0..places).flat_map(|other| (0..other).map(move |one| (one, other)));
    let (mut links, has_arrows) = (Vec::new(), dice.one_in(3));
    for (one, other) in pairs {
        if (one, other) == (0, 1) || !dice.one_in(4) {
            let (one, other) = if one > 0 && dice.one_in(2) { (other, one) } else { (one, other) };
            links.push((one, other, !has_arrows || dice.one_in(2)));
        }
    }
    let some = |dice: &mut Dice, formulas: &[Formula], counts: &[usize]| {
        (0..dice.pick(counts)).map(|_| dice.pick(formulas)).collect()
    };
    let mut rules = Rules {
        stacked,
        start: scatter(dice, &pieces, places, stacked),
        goals: Vec::new(),
        carry: if stacked { 1 } else { dice.within(1..=if idle > 0 { 2 } else { 3 }) },
        vehicle: dice.one_in(if stacked { 6 } else { 2 }),
        links,
        cost: dice.one_in(3).then(|| dice.pick(&COSTS)),
        carrying: some(dice, &CARRYING, if stacked { &[0, 0, 0, 0, 1] } else { &[0, 0, 1, 2] }),
        together: some(dice, &TOGETHER, &[0, 0, 1, 2]),
        stacking: some(dice, &STACKING, if stacked { &[0, 1, 1, 2] } else { &[0] }),
    };
    let mut goal = if dice.one_in(3) { scatter(dice, &pieces, places, stacked) } else { rules.wander(dice).0 };
    if idle > 0 {
        let mut pile: Pile = (kinds..kinds + idle.min(32 - pieces.len())).collect();
        pile.sort_by_key(|&piece| if stacked { usize::MAX - piece } else { piece });
        rules.start.push(pile.clone());
        goal.push(pile);
    }
    let names_all = dice.one_in(2);
    rules.goals = vec![(goal.into_iter().map(|pile| (names_all || dice.one_in(2)).then_some(pile)).collect(), None)];
    let is_valid = rules.start.iter().all(|pile| allowed(&rules.together, pile));
    (is_valid && rules.goals[0].0.iter().any(Option::is_some)).then_some(rules)
}

#[test]
fn places() {
    hold(|dice| invent(dice, false, 0));
}

#[test]
fn stacks() {
    hold(|dice| invent(dice, true, 0));
}

#[test]
fn too_many_pieces_for_tables() {
    hold(|dice| {
        let (stacked, idle) = (dice.one_in(2), dice.pick(&[16, 30]));
        invent(dice, stacked, idle)
    });
}

#[test]
fn several_goals_and_goals_that_name_the_vehicle() {
    hold(|dice| {
        let stacked = dice.one_in(3);
        let mut rules = invent(dice, stacked, 0)?;
        for _ in 0..dice.below(3) {
            let (piles, _) = rules.wander(dice);
            rules.goals.push((piles.into_iter().map(Some).collect(), None));
        }
        for (_, mooring) in &mut rules.goals {
            *mooring = (rules.vehicle && !dice.one_in(4)).then(|| dice.below(rules.start.len()));
        }
        Some(rules)
    });
}
