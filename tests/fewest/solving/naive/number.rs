use super::{Dice, Model, hold, hold_games, list};

type Command = (&'static str, fn(i128) -> Option<i128>);

const COMMANDS: [Command; 10] = [
    ("n + 1", |n| Some(n + 1)),
    ("n - 3", |n| Some(n - 3)),
    ("7 + n", |n| Some(7 + n)),
    ("n * 2", |n| Some(n * 2)),
    ("n * 3 + 1", |n| Some(n * 3 + 1)),
    ("-n", |n| Some(-n)),
    ("n / 2", |n| (n % 2 == 0).then_some(n / 2)),
    ("60 / n", |n| (n != 0 && 60 % n == 0).then(|| 60 / n)),
    ("n * n % 97", |n| Some(n * n % 97)),
    ("(n - 50) % 11", |n| Some(((n - 50) % 11 + 11) % 11)),
];

struct Machine {
    start: i128,
    goal: i128,
    range: [i128; 2],
    commands: Vec<Command>,
}

impl Model for Machine {
    type State = i128;

    fn yaml(&self) -> String {
        let (commands, range) = (list(self.commands.iter().map(|(text, _)| format!("'{text}'"))), list(self.range));
        format!("number: {{start: {}, goal: {}, commands: {commands}, range: {range}}}", self.start, self.goal)
    }

    fn start(&self) -> i128 {
        self.start
    }

    fn is_goal(&self, number: &i128) -> bool {
        *number == self.goal
    }

    fn moves(&self, number: &i128) -> Vec<(String, u64, i128)> {
        let allowed = |after: &i128| after != number && (self.range[0]..=self.range[1]).contains(after);
        let result = |(button, (_, command)): (usize, &Command)| {
            command(*number).filter(allowed).map(|after| (button.to_string(), 1, after))
        };
        (1..).zip(&self.commands).filter(|_| !self.is_goal(number)).filter_map(result).collect()
    }
}

fn invent(dice: &mut Dice, commands: &[Command], range: [i128; 2]) -> Option<Machine> {
    let commands = (0..dice.within(1..=9)).map(|_| dice.pick(commands)).collect();
    let machine = Machine { start: dice.below(61) as i128, goal: dice.below(61) as i128, range, commands };
    Some(if dice.one_in(3) { machine } else { Machine { goal: machine.wander(dice), ..machine } })
}

#[test]
fn narrow_ranges() {
    hold(|dice| {
        let range = [dice.pick(&[0, -40]), dice.within(60..=900) as i128];
        invent(dice, &COMMANDS, range)
    });
}

/// Only commands that keep numbers small, in ranges too wide for a bit set or for any key.
#[test]
fn wide_ranges() {
    hold(|dice| {
        let range = dice.pick(&[[0, 10_000_000], [-5, 10_i128.pow(18)], [i64::MIN.into(), i64::MAX.into()]]);
        invent(dice, &COMMANDS[5..], range)
    });
}

/// A counter's new value, from the counters, `n` and `k`.
type Value = fn(&[i64], i64, i64) -> Option<i64>;

#[derive(Clone, Copy)]
struct Rule {
    text: &'static str,
    /// The fewest counters that it needs.
    needs: usize,
    /// Each counter that it sets; `N` is the chosen one.
    sets: &'static [(usize, Value)],
    allowed: fn(&[i64], i64, i64) -> bool,
    cost: fn(i64) -> u64,
}

const N: usize = usize::MAX;
const NAMES: [&str; 5] = ["a", "b", "c", "d", "e"];
const PLAIN: Rule = Rule { text: "", needs: 1, sets: &[], allowed: |_, _, _| true, cost: |_| 1 };

const RULES: [Rule; 12] = [
    Rule { text: "n + 1", sets: &[(N, |_, n, _| Some(n + 1))], ..PLAIN },
    Rule { text: "2n + 1", sets: &[(N, |_, n, _| Some(2 * n + 1))], ..PLAIN },
    Rule { text: "n + k", sets: &[(N, |_, n, k| Some(n + k))], ..PLAIN },
    Rule { text: "n - k", sets: &[(N, |_, n, k| Some(n - k))], ..PLAIN },
    Rule { text: "n div 2", sets: &[(N, |_, n, _| Some((n as f64 / 2.0).floor() as i64))], ..PLAIN },
    Rule { text: "min(n ^ 2, 7)", sets: &[(N, |_, n, _| Some((n * n).min(7)))], ..PLAIN },
    Rule {
        text: "{n: n × 2, if: n ≠ 3 и не n > 9, cost: 3}",
        sets: &[(N, |_, n, _| Some(n * 2))],
        allowed: |_, n, _| n != 3 && n <= 9,
        cost: |_| 3,
        ..PLAIN
    },
    Rule {
        text: "{a: a / k, cost: max(k, 1) + 1}",
        sets: &[(0, |all, _, k| (k != 0 && all[0] % k == 0).then(|| all[0] / k))],
        cost: |k| k.max(1) as u64 + 1,
        ..PLAIN
    },
    Rule {
        text: "{a: b, b: a}",
        needs: 2,
        sets: &[(0, |all, _, _| Some(all[1])), (1, |all, _, _| Some(all[0]))],
        ..PLAIN
    },
    Rule {
        text: "{n: n - 1, a: a + 1}",
        needs: 2,
        sets: &[(N, |_, n, _| Some(n - 1)), (0, |all, _, _| Some(all[0] + 1))],
        ..PLAIN
    },
    Rule {
        text: "{a: a - k, b: b + k, if: a >= b или k = 1}",
        needs: 2,
        sets: &[(0, |all, _, k| Some(all[0] - k)), (1, |all, _, k| Some(all[1] + k))],
        allowed: |all, _, k| all[0] >= all[1] || k == 1,
        ..PLAIN
    },
    Rule { text: "{c: c + n}", needs: 3, sets: &[(2, |all, n, _| Some(all[2] + n))], ..PLAIN },
];

#[derive(Clone)]
enum Aim {
    Holds(Vec<i64>),
    SumIs(i64),
}

struct Counters {
    start: Vec<i64>,
    aims: Vec<Aim>,
    range: [i64; 2],
    k: [i64; 2],
    rules: Vec<Rule>,
    through: Vec<i64>,
    avoid: Vec<i64>,
}

fn named(numbers: &[i64]) -> String {
    let entries: Vec<String> = NAMES.iter().zip(numbers).map(|(name, number)| format!("{name}: {number}")).collect();
    format!("{{{}}}", entries.join(", "))
}

impl Counters {
    fn state(&self, counters: Vec<i64>, still_to_pass: &[i64]) -> (Vec<i64>, Vec<i64>) {
        let still_to_pass = still_to_pass.iter().copied().filter(|&number| number != counters[0]).collect();
        (counters, still_to_pass)
    }

    fn after(&self, rule: &Rule, before: &[i64], chosen: usize, k: i64) -> Option<Vec<i64>> {
        let (mut after, mut set) = (before.to_vec(), Vec::new());
        for &(counter, value) in rule.sets {
            let counter = if counter == N { chosen } else { counter };
            after[counter] = value(before, before[chosen], k)?;
            set.push(counter);
        }
        let is_legal = (rule.allowed)(before, before[chosen], k)
            && set.get(1) != Some(&set[0])
            && after != before
            && after.iter().all(|number| (self.range[0]..=self.range[1]).contains(number))
            && !self.avoid.contains(&after[0]);
        is_legal.then_some(after)
    }
}

impl Model for Counters {
    type State = (Vec<i64>, Vec<i64>);

    fn yaml(&self) -> String {
        let aims = list(self.aims.iter().map(|aim| match aim {
            Aim::Holds(numbers) => named(numbers),
            Aim::SumIs(sum) => format!("{} = {sum}", NAMES[..self.start.len()].join(" + ")),
        }));
        let mut keys = format!("range: {}, k: {}", list(self.range), list(self.k));
        if self.start.len() == 1 {
            keys += &format!(", through: {}, avoid: {}", list(&self.through), list(&self.avoid));
        }
        if !self.aims.is_empty() {
            keys += &format!(", goals: {aims}");
        }
        let commands = list(self.rules.iter().map(|rule| rule.text));
        format!("number: {{start: {}, commands: {commands}, {keys}}}", named(&self.start))
    }

    fn start(&self) -> Self::State {
        self.state(self.start.clone(), &self.through)
    }

    fn is_goal(&self, (counters, still_to_pass): &Self::State) -> bool {
        still_to_pass.is_empty()
            && self.aims.iter().any(|aim| match aim {
                Aim::Holds(numbers) => counters.starts_with(numbers),
                Aim::SumIs(sum) => counters.iter().sum::<i64>() == *sum,
            })
    }

    fn moves(&self, state: &Self::State) -> Vec<(String, u64, Self::State)> {
        let mut moves = Vec::new();
        if self.is_goal(state) {
            return moves;
        }
        for (button, rule) in (1..).zip(&self.rules) {
            let has = |name: &str| rule.text.split(|sign: char| !sign.is_alphabetic()).any(|word| word == name);
            let choosable = if has("n") { self.start.len() } else { 1 };
            for (chosen, name) in NAMES[..choosable].iter().enumerate() {
                for k in if has("k") { self.k[0]..=self.k[1] } else { 0..=0 } {
                    let Some(after) = self.after(rule, &state.0, chosen, k) else { continue };
                    let name = if choosable > 1 { format!(":{name}") } else { String::new() };
                    let text = if has("k") { format!("{button}{name}:{k}") } else { format!("{button}{name}") };
                    moves.push((text, (rule.cost)(k), self.state(after, &state.1)));
                }
            }
        }
        moves
    }
}

fn invent_counters(dice: &mut Dice, count: usize, most: i64, rules: &[Rule]) -> Option<Counters> {
    let rules: Vec<Rule> = rules.iter().copied().filter(|rule| rule.needs <= count).collect();
    let numbers = |dice: &mut Dice, count: usize, most: i64| -> Vec<i64> {
        (0..count).map(|_| dice.below(most as usize + 1) as i64).collect()
    };
    let mut puzzle = Counters {
        start: numbers(dice, count, most.min(4)),
        aims: Vec::new(),
        range: [dice.pick(&[0, 0, -1]), most],
        k: dice.pick(&[[1, 3], [2, 2], [-1, 2], [0, 11]]),
        rules: (0..dice.within(1..=3)).map(|_| dice.pick(&rules)).collect(),
        through: Vec::new(),
        avoid: Vec::new(),
    };
    let ends: Vec<Vec<i64>> = (0..dice.within(1..=2)).map(|_| puzzle.wander(dice).0).collect();
    if count == 1 {
        let (stops, barred) = (dice.below(3), dice.below(4));
        puzzle.through = numbers(dice, stops, ends[0][0].max(0));
        let needed = [&puzzle.start[..], &puzzle.through, &ends.concat()].concat();
        puzzle.avoid = numbers(dice, barred, most).into_iter().filter(|number| !needed.contains(number)).collect();
    }
    for end in ends {
        let aim = match dice.below(4) {
            0 => Aim::SumIs(end.iter().sum()),
            1 => Aim::Holds(end[..dice.within(1..=count)].to_vec()),
            _ => Aim::Holds(end),
        };
        puzzle.aims.push(aim);
    }
    (!puzzle.is_goal(&puzzle.start())).then_some(puzzle)
}

#[test]
fn one_counter_with_numbers_to_pass_and_to_avoid() {
    hold(|dice| invent_counters(dice, 1, 30, &RULES));
}

#[test]
fn several_counters() {
    hold(|dice| {
        let (count, most) = dice.pick(&[(2, 12), (3, 6), (4, 3), (5, 2)]);
        invent_counters(dice, count, most, &RULES)
    });
}

/// Only commands that keep numbers small, where the counters together fit no key.
#[test]
fn several_counters_in_a_wide_range() {
    hold(|dice| invent_counters(dice, 3, 1 << 40, &[RULES[4], RULES[5], RULES[6], RULES[8], RULES[9]]));
}

#[test]
fn games_with_one_number() {
    assert!(hold_games(|dice| invent(dice, &COMMANDS, [0, 60])) > 0);
}

#[test]
fn games_with_counters() {
    let rules: Vec<Rule> = RULES.into_iter().filter(|rule| !rule.text.contains("cost")).collect();
    let drawn = hold_games(|dice| {
        let (count, most) = dice.pick(&[(1, 30), (2, 12), (3, 6), (4, 3)]);
        let mut game = invent_counters(dice, count, most, &rules)?;
        if dice.one_in(2) {
            (game.aims, game.through) = (Vec::new(), Vec::new());
        }
        Some(game)
    });
    assert!(drawn > 0);
}

#[test]
fn games_whose_counters_fit_no_key() {
    hold_games(|dice| invent_counters(dice, 3, 1 << 40, &[RULES[4], RULES[5], RULES[8], RULES[9]]));
}
