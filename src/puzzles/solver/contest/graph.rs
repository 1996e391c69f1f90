//! Numbered positions and the moves between them.

use crate::puzzles::solver::Ways;

/// A list of positions for each position. The start is number 0.
pub(crate) struct Graph {
    /// The list of position `p` is `bounds[p]..bounds[p + 1]`.
    pub(super) bounds: Vec<u32>,
    pub(super) edges: Vec<u32>,
}

impl Graph {
    pub(super) fn positions(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub(super) fn of(&self, position: u32) -> &[u32] {
        &self.edges[self.bounds[position as usize] as usize..self.bounds[position as usize + 1] as usize]
    }

    /// Whether every move leads to a higher number, as where each fills a cell or takes from one heap.
    pub(super) fn only_goes_on(&self) -> bool {
        (0..self.positions() as u32)
            .all(|source| self.of(source).iter().fold(true, |all, &target| all & (target > source)))
    }

    /// How many moves each position has.
    pub(super) fn degrees(&self) -> Vec<u32> {
        self.bounds.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    /// For each position, those that lead to it.
    pub(super) fn reversed(&self) -> Self {
        let mut bounds = vec![0_u32; self.bounds.len()];
        for &target in &self.edges {
            bounds[target as usize] += 1;
        }
        for position in 1..bounds.len() {
            bounds[position] += bounds[position - 1];
        }
        let mut edges = vec![0; self.edges.len()];
        for source in 0..self.positions() as u32 {
            for &target in self.of(source) {
                bounds[target as usize] -= 1;
                edges[bounds[target as usize] as usize] = source;
            }
        }
        Self { bounds, edges }
    }

    /// How many different games can be played to an end.
    pub fn ways(&self) -> Ways {
        let sources = self.reversed();
        let ends: Vec<u32> = (0..self.positions() as u32).filter(|&position| self.of(position).is_empty()).collect();
        // Only the moves from which an end can still be reached are waited for.
        let (mut moves_out, mut waiting) = (vec![0_u32; self.positions()], ends.clone());
        while let Some(position) = waiting.pop() {
            for &source in sources.of(position) {
                if moves_out[source as usize] == 0 {
                    waiting.push(source);
                }
                moves_out[source as usize] += 1;
            }
        }
        let mut ways = vec![Some(0_u64); self.positions()];
        for &end in &ends {
            ways[end as usize] = Some(1);
        }
        waiting = ends;
        while let Some(position) = waiting.pop() {
            for &source in sources.of(position) {
                let both = ways[source as usize].zip(ways[position as usize]);
                ways[source as usize] = both.and_then(|(known, more)| known.checked_add(more));
                moves_out[source as usize] -= 1;
                if moves_out[source as usize] == 0 {
                    waiting.push(source);
                }
            }
        }
        if moves_out[0] > 0 { Ways::Endless } else { ways[0].map_or(Ways::TooMany, Ways::Exactly) }
    }
}
