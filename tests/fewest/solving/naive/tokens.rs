use super::{Dice, Model, hold};

struct Tokens {
    start: Vec<u8>,
    goal: Vec<u8>,
    backwards: bool,
    jumps_own: bool,
}

impl Model for Tokens {
    type State = Vec<u8>;

    fn yaml(&self) -> String {
        let [start, goal] = [&self.start, &self.goal].map(|row| String::from_utf8_lossy(row));
        let jump = if self.jumps_own { "any" } else { "other" };
        format!("tokens: {{start: {start}, goal: {goal}, backwards: {}, jump: {jump}}}", self.backwards)
    }

    fn start(&self) -> Vec<u8> {
        self.start.clone()
    }

    fn is_goal(&self, row: &Vec<u8>) -> bool {
        *row == self.goal
    }

    fn moves(&self, row: &Vec<u8>) -> Vec<(String, u64, Vec<u8>)> {
        let mut moves = Vec::new();
        for to in (0..row.len()).filter(|&to| row[to] == b'_') {
            for from in (to.saturating_sub(2)..row.len().min(to + 3)).filter(|&from| row[from] != b'_') {
                let between = row[(from + to) / 2];
                let may_pass = from.abs_diff(to) == 1 || (between != b'_' && (self.jumps_own || between != row[from]));
                if may_pass && (self.backwards || (from < to) == (row[from] == b'R')) {
                    let mut after = row.clone();
                    after.swap(from, to);
                    moves.push((format!("{}-{}", from + 1, to + 1), 1, after));
                }
            }
        }
        moves
    }
}

fn invent(dice: &mut Dice, start: Vec<u8>) -> Option<Tokens> {
    let goal = dice.shuffled(start.clone());
    let tokens = Tokens { start, goal, backwards: dice.one_in(3), jumps_own: dice.one_in(3) };
    Some(if dice.one_in(4) { tokens } else { Tokens { goal: tokens.wander(dice), ..tokens } })
}

fn row(counts: [usize; 3]) -> Vec<u8> {
    b"R_B".iter().zip(counts).flat_map(|(&cell, count)| vec![cell; count]).collect()
}

#[test]
fn short_rows() {
    hold(|dice| {
        let sorted = row([dice.within(1..=5), dice.within(1..=3), dice.within(0..=5)]);
        let start = if dice.one_in(2) { sorted } else { dice.shuffled(sorted) };
        invent(dice, start)
    });
}

/// Lengths lie on both sides of each change in how a row is packed.
#[test]
fn long_rows() {
    hold(|dice| {
        let middle = row([dice.within(1..=3), dice.within(1..=3), dice.within(1..=3)]);
        let spare = dice.pick(&[31, 32, 33, 45, 46, 51, 52, 57, 58, 63, 64]) - middle.len();
        let anywhere = dice.below(spare);
        let left = dice.pick(&[0, anywhere, spare]);
        invent(dice, [vec![b'B'; left], middle, vec![b'R'; spare - left]].concat())
    });
}
