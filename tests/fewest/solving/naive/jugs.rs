use super::{Dice, Model, hold, list};

struct Jugs {
    capacities: Vec<usize>,
    start: Vec<usize>,
    tap: bool,
    goal: Goal,
}

enum Goal {
    Each(Vec<Option<usize>>),
    InAny(usize),
}

impl Model for Jugs {
    type State = Vec<usize>;

    fn yaml(&self) -> String {
        let goal = match &self.goal {
            Goal::Each(amounts) => list(amounts.iter().map(|amount| amount.map_or("any".into(), |n| n.to_string()))),
            Goal::InAny(amount) => amount.to_string(),
        };
        let (capacities, start) = (list(&self.capacities), list(&self.start));
        format!("jugs: {{capacities: {capacities}, start: {start}, tap: {}, goal: {goal}}}", self.tap)
    }

    fn start(&self) -> Vec<usize> {
        self.start.clone()
    }

    fn is_goal(&self, water: &Vec<usize>) -> bool {
        match &self.goal {
            Goal::Each(amounts) => amounts.iter().zip(water).all(|(wanted, &held)| wanted.unwrap_or(held) == held),
            Goal::InAny(amount) => water.contains(amount),
        }
    }

    fn moves(&self, water: &Vec<usize>) -> Vec<(String, u64, Vec<usize>)> {
        let mut moves = Vec::new();
        let mut offer = |text: std::fmt::Arguments<'_>, changes: &[(usize, usize)]| {
            let mut after = water.clone();
            changes.iter().for_each(|&(jug, amount)| after[jug] = amount);
            if after != *water {
                moves.push((text.to_string(), 1, after));
            }
        };
        for jug in 0..water.len() {
            for other in (0..water.len()).filter(|&other| other != jug) {
                let total = water[jug] + water[other];
                let filled = total.min(self.capacities[other]);
                offer(format_args!("{}-{}", jug + 1, other + 1), &[(jug, total - filled), (other, filled)]);
            }
            if self.tap {
                offer(format_args!("fill-{}", jug + 1), &[(jug, self.capacities[jug])]);
                offer(format_args!("empty-{}", jug + 1), &[(jug, 0)]);
            }
        }
        moves
    }
}

fn invent(dice: &mut Dice, capacities: Vec<usize>, start: Vec<usize>, tap: bool) -> Option<Jugs> {
    let jugs = Jugs { capacities, start, tap, goal: Goal::InAny(0) };
    let reached = jugs.wander(dice);
    let goal = match dice.below(5) {
        0 => Goal::InAny(dice.within(1..=jugs.capacities[0])),
        1 => Goal::InAny(dice.pick(&reached)),
        2 => Goal::Each(reached.iter().map(|&amount| (!dice.one_in(3)).then_some(amount)).collect()),
        _ => Goal::Each(reached.into_iter().map(Some).collect()),
    };
    Some(Jugs { goal, ..jugs })
}

#[test]
fn small_jugs_and_their_multiples() {
    hold(|dice| {
        let factor = dice.pick(&[1, 1, 2, 700]);
        let sizes: Vec<usize> = (0..dice.within(1..=5)).map(|_| dice.within(1..=13)).collect();
        let start = sizes.iter().map(|&size| dice.within(0..=size) * factor).collect();
        let tap = dice.one_in(2);
        invent(dice, sizes.iter().map(|size| size * factor).collect(), start, tap)
    });
}

/// Few of the possible amounts are reached, so retracing gives way to stored edges.
#[test]
fn common_factors_and_an_odd_start() {
    hold(|dice| {
        let factor = dice.pick(&[10, 100, 1_000]);
        let capacities: Vec<usize> = (0..dice.within(2..=4)).map(|_| dice.within(1..=9) * factor).collect();
        let start = capacities.iter().map(|&capacity| dice.within(1..=capacity - 1)).collect();
        let tap = dice.one_in(3);
        invent(dice, capacities, start, tap)
    });
}

/// Too many amounts for one word, or for any key, with little water to keep the positions few.
#[test]
fn many_large_jugs() {
    hold(|dice| {
        let mut capacities: Vec<usize> = (0..dice.within(5..=9)).map(|_| dice.within(9_000..=10_000)).collect();
        let mut start = vec![0; capacities.len()];
        (capacities[0], start[1]) = (dice.within(1..=2), dice.within(2..=4));
        invent(dice, capacities, start, false)
    });
}
