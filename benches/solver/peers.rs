//! The same puzzles for `pathfinding`. A position is one integer, the rules are written for the
//! one puzzle with its size known at compile time, and listing moves allocates nothing.

use std::hash::Hash;

use pathfinding::prelude::{bfs, dijkstra_all};

/// The positions that one move leads to, on the stack.
struct Successors<S, const MOST: usize>([S; MOST], usize);

impl<S: Copy + Default, const MOST: usize> Successors<S, MOST> {
    fn new() -> Self {
        Self([S::default(); MOST], 0)
    }

    fn push(&mut self, state: S) {
        self.0[self.1] = state;
        self.1 += 1;
    }

    fn list(self) -> impl Iterator<Item = S> {
        (0..self.1).map(move |index| self.0[index])
    }
}

/// Merely visits every position.
fn visit<I: Iterator<Item = u64>>(start: u64, successors: impl Fn(u64) -> I) -> usize {
    let mut visited = 0;
    let expand = |&state: &u64| {
        visited += 1;
        successors(state)
    };
    assert_eq!(bfs(&start, expand, |_| false), None);
    visited
}

/// The distance from every position, which is a search from the goal where moves can be undone.
fn measure<S: Copy + Eq + Hash, I: Iterator<Item = S>>(goal: S, successors: impl Fn(S) -> I) -> usize {
    dijkstra_all(&goal, |&state| successors(state).map(|after| (after, 1_u32))).len() + 1
}

/// A byte for each jug. The first starts full.
pub fn jugs<const JUGS: usize>(capacities: [u64; JUGS]) -> usize {
    visit(capacities[0], |water| {
        let held = |jug: usize| water >> (8 * jug) & 0xff;
        let mut after = Successors::<u64, 30>::new();
        for from in 0..JUGS {
            for (to, capacity) in capacities.iter().enumerate() {
                let poured = held(from).min(capacity - held(to));
                if from != to && poured > 0 {
                    after.push(water - (poured << (8 * from)) + (poured << (8 * to)));
                }
            }
        }
        after.list()
    })
}

/// A bit for each red token, above six bits for the gap's cell.
pub fn tokens<const EACH: u64>() -> usize {
    visit(((1 << EACH) - 1) << 6 | EACH, |row| {
        let (red, gap) = (row >> 6, row & 63);
        let is_red = |cell: u64| red >> cell & 1 == 1;
        let mut after = Successors::<u64, 4>::new();
        for reach in [1, 2] {
            if gap >= reach && is_red(gap - reach) && (reach == 1 || !is_red(gap - 1)) {
                after.push((red ^ 1 << gap ^ 1 << (gap - reach)) << 6 | (gap - reach));
            }
            if gap + reach <= 2 * EACH && !is_red(gap + reach) && (reach == 1 || is_red(gap + 1)) {
                after.push(red << 6 | (gap + reach));
            }
        }
        after.list()
    })
}

/// The discs on the first peg and on the second, 16 bits each; the rest are on the third.
pub fn tower<const DISCS: u32>() -> usize {
    measure(0_u32, |discs| {
        let (first, second) = (discs & 0xffff, discs >> 16);
        let tops = [first, second, ((1 << DISCS) - 1) ^ first ^ second].map(|peg| peg & peg.wrapping_neg());
        let mut after = Successors::<u32, 3>::new();
        for (one, other, both) in [(0, 1, 0x1_0001), (0, 2, 1), (1, 2, 0x1_0000)] {
            let pair = tops[one] | tops[other];
            if pair != 0 {
                after.push(discs ^ ((pair & pair.wrapping_neg()) * both));
            }
        }
        after.list()
    })
}

/// Four bits for each cell, above four for the empty cell's number.
pub fn tiles<const ROWS: u64, const COLUMNS: u64>() -> usize {
    let (last, shift) = (ROWS * COLUMNS - 1, |cell: u64| 4 * cell + 4);
    measure((0..last).fold(last, |tiles, cell| tiles | (cell + 1) << shift(cell)), |tiles| {
        let empty = tiles & 15;
        let mut after = Successors::<u64, 4>::new();
        for (is_inside, from) in [
            (empty >= COLUMNS, empty.wrapping_sub(COLUMNS)),
            (empty + COLUMNS <= last, empty + COLUMNS),
            (empty % COLUMNS > 0, empty.wrapping_sub(1)),
            (empty % COLUMNS < COLUMNS - 1, empty + 1),
        ] {
            if is_inside {
                let tile = tiles >> shift(from) & 15;
                after.push(tiles ^ tile << shift(from) ^ tile << shift(empty) ^ empty ^ from);
            }
        }
        after.list()
    })
}

/// A bit for each light, and for each the lights that switch with it.
pub fn lights<const ROWS: usize, const COLUMNS: usize, const CELLS: usize>() -> usize {
    let crosses: [u32; CELLS] = std::array::from_fn(|pressed| {
        let steps =
            |cell: usize| (cell / COLUMNS).abs_diff(pressed / COLUMNS) + (cell % COLUMNS).abs_diff(pressed % COLUMNS);
        (0..ROWS * COLUMNS).filter(|&cell| steps(cell) <= 1).map(|cell| 1 << cell).sum()
    });
    measure(0_u32, |lit| crosses.iter().map(move |cross| lit ^ cross))
}
