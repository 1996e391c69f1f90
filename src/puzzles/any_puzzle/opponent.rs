//! Which moves the computer chooses among.

use super::Fate;

/// The moves, by their place in `after`, that are good enough from a position whose fate is `own`.
pub(super) fn choices(own: Fate, after: &[Fate]) -> Vec<usize> {
    let leaving = |is_wanted: &dyn Fn(Fate) -> bool| (0..after.len()).filter(|&at| is_wanted(after[at])).collect();
    match own {
        Fate::Wins(length) => leaving(&|fate| fate == Fate::Loses(length.saturating_sub(1))),
        Fate::Draw => leaving(&|fate| fate == Fate::Draw),
        Fate::Loses(length) => {
            let longest: Vec<usize> = leaving(&|fate| fate == Fate::Wins(length.saturating_sub(1)));
            if longest.len() > 1 {
                return longest;
            }
            // With only one longest defence, every attempt would be the same game, which can be learnt by heart. So the
            // next longest will do too, unless it lets the student win with one move.
            let lengths = after.iter().filter_map(|&fate| if let Fate::Wins(it) = fate { Some(it) } else { None });
            match lengths.filter(|&other| other > 2 && other + 1 < length).max() {
                Some(next) => leaving(&|fate| matches!(fate, Fate::Wins(other) if other >= next)),
                None => longest,
            }
        }
    }
}

/// One of `count` things. Seeds that are close give unrelated choices, by SplitMix64's finaliser.
pub(super) fn draw(seed: u64, count: usize) -> Option<usize> {
    let mut mixed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    (mixed ^ mixed >> 31).checked_rem(count as u64).map(|index| index as usize)
}
