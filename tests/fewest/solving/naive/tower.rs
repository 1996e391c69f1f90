use super::{Model, hold, list};

struct Tower {
    discs: usize,
    pegs: u8,
    goals: Vec<u8>,
}

fn letter(peg: u8) -> char {
    char::from(b'A' + peg)
}

impl Model for Tower {
    /// Each disc's peg, from the smallest disc.
    type State = Vec<u8>;

    fn yaml(&self) -> String {
        let goal = match self.goals[..] {
            [last] if last + 1 == self.pegs => String::new(),
            [only] => format!(", goal: {}", letter(only)),
            _ => format!(", goals: {}", list(self.goals.iter().copied().map(letter))),
        };
        format!("tower: {{discs: {}, pegs: {}{goal}}}", self.discs, self.pegs)
    }

    fn start(&self) -> Vec<u8> {
        vec![0; self.discs]
    }

    fn is_goal(&self, discs: &Vec<u8>) -> bool {
        self.goals.iter().any(|goal| discs.iter().all(|peg| peg == goal))
    }

    fn moves(&self, discs: &Vec<u8>) -> Vec<(String, u64, Vec<u8>)> {
        let mut moves = Vec::new();
        for (disc, &from) in discs.iter().enumerate() {
            let smaller = &discs[..disc];
            for to in (0..self.pegs).filter(|to| *to != from && !smaller.contains(&from) && !smaller.contains(to)) {
                let mut after = discs.clone();
                after[disc] = to;
                moves.push((format!("{}-{}", letter(from), letter(to)), 1, after));
            }
        }
        moves
    }
}

#[test]
fn towers() {
    hold(|dice| {
        let pegs = dice.pick(&[2, 3, 3, 3, 4, 4, 5, 9]);
        let goals = (0..dice.within(1..=3)).map(|_| dice.within(1..=pegs - 1) as u8).collect();
        Some(Tower { discs: dice.within(1..=6), pegs: pegs as u8, goals })
    });
}
