use super::{Dice, Model, hold};

struct Grid {
    width: usize,
    start: Vec<u8>,
    goal: Vec<u8>,
    knight: bool,
}

const ADJACENT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const KNIGHT: [(isize, isize); 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

impl Model for Grid {
    type State = Vec<u8>;

    fn yaml(&self) -> String {
        let [start, goal] = [&self.start, &self.goal]
            .map(|cells| cells.chunks(self.width).map(String::from_utf8_lossy).collect::<Vec<_>>().join("/"));
        let step = if self.knight { "knight" } else { "adjacent" };
        format!("grid: {{start: '{start}', goal: '{goal}', step: {step}}}")
    }

    fn start(&self) -> Vec<u8> {
        self.start.clone()
    }

    fn is_goal(&self, cells: &Vec<u8>) -> bool {
        self.goal.iter().zip(cells).all(|(&wanted, &cell)| wanted == b'?' || wanted == cell)
    }

    fn moves(&self, cells: &Vec<u8>) -> Vec<(String, u64, Vec<u8>)> {
        let mut moves = Vec::new();
        for from in (0..cells.len()).filter(|&from| cells[from].is_ascii_alphabetic()) {
            for &(down, right) in if self.knight { &KNIGHT[..] } else { &ADJACENT[..] } {
                let row = (from / self.width).checked_add_signed(down);
                let column = (from % self.width).checked_add_signed(right).filter(|&column| column < self.width);
                let to = row.zip(column).map(|(row, column)| row * self.width + column);
                if let Some(to) = to.filter(|&to| cells.get(to) == Some(&b'.')) {
                    let mut after = cells.clone();
                    after.swap(from, to);
                    moves.push((format!("{}-{}", from + 1, to + 1), 1, after));
                }
            }
        }
        moves
    }
}

fn invent(dice: &mut Dice, width: usize, start: Vec<u8>) -> Option<Grid> {
    let mut grid = Grid { width, goal: Vec::new(), start, knight: dice.one_in(3) };
    grid.goal = grid.wander(dice);
    let open: Vec<usize> = (0..grid.goal.len()).filter(|&cell| grid.goal[cell] != b'#').collect();
    if dice.one_in(3) {
        grid.goal.swap(dice.pick(&open), dice.pick(&open));
    }
    for _ in 0..dice.pick(&[0, 0, 1, 4]) {
        let cell = dice.below(grid.goal.len());
        grid.goal[cell] = b'?';
    }
    Some(grid)
}

#[test]
fn small_boards() {
    hold(|dice| {
        let (width, height) = (dice.within(2..=4), dice.within(1..=4));
        let palette = dice.pick(&[&b"abcde"[..], b"aab..#", b"...#b", b"aaab"]);
        let cells = (2..width * height).map(|_| dice.pick(palette)).chain(*b"a.").collect();
        let start = dice.shuffled(cells);
        invent(dice, width, start)
    });
}

/// Such boards have keys of their own. Knights, and a single row, keep the positions few.
#[test]
fn tiles_that_all_differ() {
    hold(|dice| {
        let (width, cells) = dice.pick(&[(3, 9), (5, 10), (2, 10), (9, 9), (11, 11)]);
        let start = dice.shuffled(b".abcdefghij"[..cells].to_vec());
        let mut grid = Grid { width, goal: Vec::new(), start, knight: width < cells };
        grid.goal = grid.wander(dice);
        if dice.one_in(3) {
            grid.goal[dice.below(cells)] = b'?';
        }
        Some(grid)
    });
}

/// Boards of one word up to seven. Most pieces are alike or walled in, which keeps the positions few.
#[test]
fn large_boards() {
    hold(|dice| {
        let (width, height) = (dice.pick(&[4, 6, 8]), dice.pick(&[5, 8]));
        let labels = (b'c'..=b'z').chain(b'A'..=b'Z').take(dice.pick(&[0, 2, 10, 40]).min(width * (height - 3)));
        let mut shut_in: Vec<u8> = labels.collect();
        if !shut_in.is_empty() {
            shut_in.resize(shut_in.len().next_multiple_of(width) + width, b'#');
        }
        let filler = dice.pick(b"a.");
        let open = (3..width * height - shut_in.len()).map(|_| if dice.one_in(5) { b'#' } else { filler });
        let open = open.chain([b'a', b'.', filler]).collect();
        let start = [shut_in, dice.shuffled(open)].concat();
        invent(dice, width, start)
    });
}
