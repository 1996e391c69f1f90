//! The forward pass: every position that legal moves reach from a given one.

use super::budget::{Budget, Stop};
use super::positions::{Numbered, Positions};
use super::records::Records;
use super::rulebook::{Fault, Rulebook, Traits};

/// A puzzle, and what a search of it may spend.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub rules: &'a dyn Rulebook,
    pub traits: &'a Traits,
    pub budget: &'a Budget,
    pub most_positions: u64,
}

pub(super) struct Explored {
    pub positions: u64,
    /// How many moves were tried.
    pub tries: u64,
}

/// A breadth-first search `from` one position, which shows each level to `visit`.
pub(super) fn explore(
    Search { rules, traits, budget, most_positions }: Search<'_>,
    table: &mut Positions,
    from: &Records,
    visit: &mut dyn FnMut(&Records),
) -> Result<Explored, Stop<Fault>> {
    let (mut level, mut next, mut batch) = (from.clone(), Records::new(from.width), Records::new(from.width));
    match table {
        Positions::Dense(dense) => dense.present[(from.words[0] / 64) as usize] |= 1 << (from.words[0] % 64),
        Positions::Numbered(numbered) => _ = numbered.add_one(&from.words, &mut batch),
    }
    let (effort, weight, allowed) = (traits.effort + table.effort(traits), traits.weight(), budget.moves_left());
    let (mut positions, mut tries) = (0, 0);
    while !level.is_empty() {
        visit(&level);
        positions += level.len() as u64;
        budget.spend(level.len() as u64 * weight);
        let mut waiting = &level.words[..];
        while !waiting.is_empty() {
            let tried = match table {
                Positions::Dense(dense) => rules.expand(&mut waiting, &mut dense.present, &mut next),
                Positions::Numbered(numbered) => {
                    batch.clear();
                    rules.expand(&mut waiting, &mut [], &mut batch).inspect(|_| add(numbered, &batch, &mut next))
                }
            }
            .map_err(Stop::Fault)?;
            budget.spend(tried * effort);
            tries += tried;
            let found = positions + next.len() as u64;
            budget.report(found);
            budget.go_on()?;
            if found > most_positions.min(Numbered::MOST) {
                return Err(Stop::TooManyPositions);
            } else if tries * effort + found * weight > allowed {
                return Err(Stop::TooManyMoves);
            }
        }
        table.advance(&mut level, &mut next);
    }
    table.seal();
    Ok(Explored { positions, tries })
}

#[inline(never)]
fn add(numbered: &mut Numbered, batch: &Records, new: &mut Records) {
    numbered.add_all(batch, new, |_| {});
}
