//! The retrograde pass: from the ends of a game backwards, the shortest games first.

use super::graph::Graph;
use crate::puzzles::puzzle::Cost;

/// What making the last move of a game does for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LastMove {
    Wins,
    Loses,
}

/// How a game goes for whoever is to move, if the winner hurries and the loser delays. It has the number of moves that
/// are left, both players' together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Wins(u32),
    Loses(u32),
    /// Neither can force a win, so the game goes round for ever.
    Draw,
}

impl Fate {
    /// How many more moves the winner makes.
    pub fn winners_moves(self) -> Option<Cost> {
        match self {
            Self::Wins(length) => Some(length.div_ceil(2).into()),
            Self::Loses(length) => Some((length / 2).into()),
            Self::Draw => None,
        }
    }

    pub fn is_win(self) -> bool {
        matches!(self, Self::Wins(_))
    }

    pub fn is_loss(self) -> bool {
        matches!(self, Self::Loses(_))
    }
}

const DRAWN: u32 = u32::MAX;

pub(crate) struct Fates {
    /// For each position, the length of a well-played game. Whether it is odd tells who wins.
    lengths: Vec<u32>,
    last_move: LastMove,
    /// The well-played games from the start, counted up to `u64::MAX`.
    pub best_lines: u64,
    /// Whether some first move lets the other player win with a single move.
    pub has_slip: bool,
}

impl Fates {
    pub fn of(graph: Graph, last_move: LastMove) -> Self {
        let first_moves = graph.of(0).to_vec();
        let mut fates = Self { lengths: vec![DRAWN; graph.positions()], last_move, best_lines: 0, has_slip: false };
        fates.best_lines = if graph.only_goes_on() { fates.settle_in_order(&graph) } else { fates.settle_any(graph) };
        fates.has_slip = first_moves.iter().any(|&after| matches!(fates.get(after), Fate::Wins(1 | 2)));
        fates
    }

    /// From the last position to the first, with no need of the moves backwards. Returns the best lines.
    fn settle_in_order(&mut self, graph: &Graph) -> u64 {
        let (lengths, mut lines) = (&mut self.lengths[..], vec![1_u64; graph.positions()]);
        let lost_parity = u32::from(self.last_move == LastMove::Loses);
        // The least is the best to leave: the shortest lost game, or else the longest won one.
        let rank = |length: u32| if length % 2 == lost_parity { length } else { u32::MAX - length };
        for position in (0..graph.positions()).rev() {
            let targets = graph.of(position as u32);
            let Some(best) = targets.iter().map(|&target| rank(lengths[target as usize])).min() else {
                lengths[position] = 0;
                continue;
            };
            let left = best.min(u32::MAX - best);
            let lines_of = |&target: &u32| lines[target as usize] * u64::from(lengths[target as usize] == left);
            lines[position] = targets.iter().map(lines_of).fold(0, u64::saturating_add);
            lengths[position] = left + 1;
        }
        lines[0]
    }

    /// A position is won as soon as one move is known to leave a lost one, and lost once every move is known to leave
    /// a won one. What is never settled is a draw. Returns the best lines.
    fn settle_any(&mut self, graph: Graph) -> u64 {
        let (sources, mut open_moves) = (graph.reversed(), graph.degrees());
        drop(graph);
        let positions = open_moves.len();
        let mut lines = vec![0_u64; positions];
        let mut settled: Vec<u32> = (0..positions as u32).filter(|&end| open_moves[end as usize] == 0).collect();
        for &end in &settled {
            (self.lengths[end as usize], lines[end as usize]) = (0, 1);
        }
        let mut done = 0;
        while let Some(&position) = settled.get(done) {
            done += 1;
            let (is_lost, own_lines) = (self.get(position).is_loss(), lines[position as usize]);
            let length = self.lengths[position as usize] + 1;
            for &source in sources.of(position) {
                let at = source as usize;
                if open_moves[at] > 0 {
                    open_moves[at] = if is_lost { 0 } else { open_moves[at] - 1 };
                    // Until it is settled, a position holds the longest of its moves so far.
                    if self.lengths[at] != length {
                        (self.lengths[at], lines[at]) = (length, 0);
                    }
                    if open_moves[at] == 0 {
                        settled.push(source);
                    }
                }
                if self.lengths[at] == length {
                    lines[at] = lines[at].saturating_add(own_lines);
                }
            }
        }
        for position in (0..positions).filter(|&position| open_moves[position] > 0) {
            (self.lengths[position], lines[position]) = (DRAWN, 0);
        }
        lines[0]
    }

    pub fn positions(&self) -> u64 {
        self.lengths.len() as u64
    }

    pub fn get(&self, position: u32) -> Fate {
        match self.lengths[position as usize] {
            DRAWN => Fate::Draw,
            length if (length % 2 == 1) == (self.last_move == LastMove::Wins) => Fate::Wins(length),
            length => Fate::Loses(length),
        }
    }
}
