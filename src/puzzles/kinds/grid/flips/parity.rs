//! Why no flips can reach the goal.

use super::{Flips, Wanted, lowest};
use crate::base::text::{Text, t};
use crate::puzzles::kinds::any_goal::for_every_goal;
use crate::puzzles::kinds::cells::each;

/// Some cells of which every move turns an even number, and which the goal wants an odd number of turned.
pub(super) fn parity(flips: &Flips) -> Option<Text> {
    let all = lowest(flips.cells.len());
    // Every move is a sum of these, and they are sums of moves.
    let moves: Vec<u64> = match &flips.crosses {
        Some(crosses) => crosses.clone(),
        None if flips.chosen == flips.cells.len() => vec![all],
        None => each(all - 1).map(|bit| 1 | 1 << bit).chain([lowest(flips.chosen)]).collect(),
    };
    let reason = |goal: &Wanted| {
        let (cells, wanted) = match *goal {
            Wanted::Picture { matter, bits } => {
                let differs = |cells: &u64| (cells & (bits ^ flips.start)).count_ones() % 2 == 1;
                let cells =
                    turned_evenly(&moves, matter).into_iter().filter(differs).min_by_key(|it| it.count_ones())?;
                (cells, (bits & cells).count_ones())
            }
            Wanted::Count(count) if moves.iter().all(|turned| turned.count_ones() % 2 == 0) => (all, count?),
            Wanted::Count(_) => return None,
        };
        let had = (flips.start & cells).count_ones();
        if had % 2 == wanted % 2 {
            return None;
        }
        let (look, side) = (flips.setup.look_name(), flips.setup.sign(1));
        let turned = if cells == all {
            t!("grid-why-even-moves")
        } else {
            t!("grid-why-even-among", cells = Text::and(flips.numbers(cells)))
        };
        let parity = if had.is_multiple_of(2) { "even" } else { "odd" };
        let (had, wanted) = (had as usize, wanted as usize);
        Some(turned.then(t!("grid-why-parity", look = look, side = side, parity = parity, had = had, wanted = wanted)))
    };
    for_every_goal(flips.goals.iter().map(reason))
}

/// A basis of the sets of cells, `within` some, of which every move turns an even number: Gaussian elimination.
fn turned_evenly(moves: &[u64], within: u64) -> Vec<u64> {
    // A set of cells, after the moves that turn an odd number of them.
    let mut pivots: Vec<(u64, u64)> = Vec::new();
    let mut found = Vec::new();
    for bit in each(within) {
        let mut odd_moves = moves.iter().fold(0, |odd, turned| odd << 1 | turned >> bit & 1);
        let mut cells = 1 << bit;
        for &(pivot, its_cells) in &pivots {
            if odd_moves ^ pivot < odd_moves {
                (odd_moves, cells) = (odd_moves ^ pivot, cells ^ its_cells);
            }
        }
        if odd_moves == 0 { found.push(cells) } else { pivots.push((odd_moves, cells)) }
    }
    found
}
