use super::{Dice, Model, hold, list};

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
        (1..).zip(&self.commands).filter_map(result).collect()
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
