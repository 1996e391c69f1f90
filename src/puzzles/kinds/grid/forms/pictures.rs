//! `moves`: the author's own, as pictures of a straight line of cells before and after.

use rustc_hash::FxHashSet;

use super::placements::{ByHop, Placements};
use super::{Form, Refusal};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Pick, Playable, Unread, Wording};
use crate::puzzles::board::Look;
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::cells::{self, Hop, numbered, spots};
use crate::puzzles::kinds::grid::Grid;
use crate::puzzles::kinds::grid::layout::{Layout, Way, has};
use crate::puzzles::kinds::grid::setup::{Change, Code, Setup, code};
use crate::puzzles::kinds::grid::tray::{Tiles, Tray};
use crate::puzzles::kinds::notation::{numbers_among, only};
use crate::puzzles::puzzle::Packing;

pub(in crate::puzzles::kinds::grid) struct Pictures {
    changes: Vec<Change>,
    /// Each picture in every way that a student may point at it.
    pointed: ByHop,
    /// The same for the search, which tries a symmetric picture from one end only.
    forwards: Placements,
    backwards: Placements,
    /// Whether two moves may lead to the same position, and must then be offered as one.
    has_twins: bool,
    /// About how many lines are tested in each position.
    lines: u64,
}

impl Change {
    /// Without the cells at its ends that stay as they are.
    fn core(&self) -> Vec<(Code, Code)> {
        let pairs = self.before.iter().copied().zip(self.after.iter().copied());
        let mut core: Vec<_> = pairs.skip_while(|(before, after)| before == after).collect();
        while core.pop_if(|(before, after)| before == after).is_some() {}
        core
    }

    /// Whether it does the same from either end.
    fn is_symmetric(&self) -> bool {
        [&self.before, &self.after].iter().all(|codes| codes.iter().eq(codes.iter().rev()))
    }

    /// How many more cells have this code afterwards.
    pub fn gain(&self, code: Code) -> i64 {
        let count = |codes: &[Code]| codes.iter().filter(|&&other| other == code).count() as i64;
        count(&self.after) - count(&self.before)
    }
}

#[cold]
fn why_not(layout: &Layout, walls: u64, Hop { from, to }: Hop) -> Refusal {
    let line = if from == to { Some((0, 0)) } else { layout.line(from, to) };
    let wall = line.and_then(|(way, distance)| layout.ray(from, way).take(distance + 1).find(|&cell| has(walls, cell)));
    wall.map_or(Refusal::NoPictureFits, Refusal::Wall)
}

impl Pictures {
    pub fn new(setup: &Setup, changes: &[Change]) -> Self {
        let mut cores = FxHashSet::default();
        let mut has_twins = false;
        let mut lines = 0;
        let (mut pointed, mut forwards, mut backwards) = (Vec::new(), Vec::new(), Vec::new());
        for change in changes {
            let undone = Change { before: change.after.clone(), after: change.before.clone() };
            let ways: Vec<Way> = if change.before.len() == 1 { vec![0] } else { setup.layout.ways().collect() };
            pointed.extend(ways.iter().map(|&way| (change.clone(), way)));
            backwards.extend(ways.iter().map(|&way| (undone.clone(), way)));

            let core = change.core();
            // A core of one cell is changed alike along a row and a column, so it has twins anyway.
            if change.is_symmetric() && core.len() > 1 {
                forwards.extend(setup.layout.onward_ways().map(|way| (change.clone(), way)));
                has_twins |= !cores.insert(core);
            } else {
                forwards.extend(ways.iter().map(|&way| (change.clone(), way)));
                let mirrored = core.iter().rev().copied().collect();
                has_twins |= !cores.insert(core);
                has_twins |= change.before.len() > 1 && !cores.insert(mirrored);
            }
            for first in [change.before[0], change.after[0]] {
                let multiplies = changes.iter().any(|other| other.gain(first) > 0);
                lines += setup.start.iter().filter(|cell| multiplies || code(cell) == first).count();
            }
        }
        let lines = (lines * setup.layout.ways().len() / 2 + setup.start.len() * changes.len() / 4) as u64;
        let [pointed, forwards, backwards] = [pointed, forwards, backwards].map(|it| Placements::new(setup, it));
        Self { changes: changes.to_vec(), pointed: ByHop::new(setup, pointed), forwards, backwards, has_twins, lines }
    }

    /// Of the moves that lead to one position, only that with the lowest cells, whose text is the standard one.
    fn distinct<const WORDS: usize>(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>) -> Vec<(Hop, Tiles<WORDS>)> {
        let (mut moves, mut seen) = (Vec::new(), FxHashSet::default());
        self.forwards.each_fit(tray, tiles, |hop, after| moves.push((hop, after)));
        moves.sort_unstable_by_key(|(hop, _)| (hop.from, hop.to));
        moves.retain(|&(_, after)| seen.insert(after));
        moves
    }

    fn standard<const WORDS: usize>(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, hop: Hop) -> Hop {
        let Ok(wanted) = self.apply(tray, tiles, hop) else { return hop };
        self.distinct(tray, tiles).into_iter().find(|&(_, after)| after == wanted).map_or(hop, |(twin, _)| twin)
    }
}

impl<const WORDS: usize> Form<WORDS> for Pictures {
    const STARTS_FROM_GOAL: bool = false;

    #[inline]
    fn candidates(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, mut offer: impl FnMut(Hop)) {
        if !self.has_twins {
            return self.forwards.each_fit(tray, tiles, |hop, _| offer(hop));
        }
        for (hop, _) in self.distinct(tray, tiles) {
            offer(hop);
        }
    }

    #[inline(always)]
    fn apply(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, hop: Hop) -> Result<Tiles<WORDS>, Refusal> {
        self.pointed.made(tray, tiles, hop).ok_or_else(|| why_not(&tray.setup.layout, tray.walls, hop))
    }

    fn sources(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, mut offer: impl FnMut(Tiles<WORDS>, Hop)) {
        self.backwards.each_fit(tray, tiles, |hop, before| offer(before, hop));
    }

    fn extra_effort(&self, _: &Tray<WORDS>) -> u64 {
        let longest = self.changes.iter().map(|change| change.before.len()).max().unwrap_or(0) as u64;
        self.lines * longest.div_ceil(4) / 12 + if self.has_twins { 10 + 3 * WORDS as u64 } else { 0 }
    }

    /// A picture may fill the board with one label.
    fn packing(&self, tray: &Tray<WORDS>) -> Packing {
        let bits = tray.setup.start.len() as u32 * (tray.setup.labels.len().max(1).ilog2() + 1);
        1_u64.checked_shl(bits).map_or(Packing::Wide, Packing::Below)
    }

    fn parse(grid: &Grid<WORDS, Self>, tiles: &Tiles<WORDS>, text: &str) -> Result<Hop, Unread> {
        let (count, nouns) = (grid.tray.setup.start.len(), t!("grid-words").then(t!("grid-words-change")));
        let has_ones = Form::<WORDS>::takes_bare_numbers(&grid.form);
        let is_list = has_ones && text.chars().all(|sign| sign.is_ascii_digit() || " ,".contains(sign));
        let hop = match numbers_among(text, &nouns).as_deref() {
            Some([_, _, ..]) if is_list => return Err(Unread::NotAMove),
            Some([from, to]) => Hop::between(from, to, count)?,
            Some([cell]) if has_ones => Hop::between(cell, cell, count)?,
            _ => grid.read_move(tiles, text)?,
        };
        Ok(grid.form.standard(&grid.tray, tiles, hop))
    }

    fn takes_bare_numbers(&self) -> bool {
        self.changes.iter().any(|change| change.before.len() == 1)
    }

    fn notation(hop: Hop) -> String {
        if hop.from == hop.to { numbered(hop.from).to_string() } else { hop.notation() }
    }

    fn word(grid: &Grid<WORDS, Self>, before: &Tiles<WORDS>, hop: Hop) -> Wording {
        let (tray, text) = (&grid.tray, <Self as Form<WORDS>>::notation(hop));
        let (from, to, mover) = (numbered(hop.from), numbered(hop.to), tray.get(before, hop.from));
        if from == to {
            let (phrase, nudge) = (t!("grid-change-cell", cell = from), t!("grid-nudge-cell", cell = from));
            return Wording::new(text, vec![Spot::Cell(hop.from.into())], phrase, nudge);
        }
        let after = grid.form.apply(tray, before, hop).unwrap_or(*before);
        let piece = tray.setup.sign(mover);
        let (phrase, nudge) = if tray.setup.look == Look::Dominoes {
            (t!("grid-lay", from = from, to = to), t!("grid-nudge-domino", cell = from))
        } else if mover > 0 && tray.get(&after, hop.from) == 0 && tray.get(&after, hop.to) == mover {
            (t!("grid-go", piece = piece, from = from, to = to), t!("grid-nudge", piece = piece, from = from))
        } else {
            (t!("grid-change", from = from, to = to), t!("grid-nudge-cell", cell = from))
        };
        Wording::new(text, hop.spots(), phrase, nudge)
    }

    fn typing(grid: &Grid<WORDS, Self>, example: Text) -> Text {
        let how = if grid.form.changes.iter().all(|change| change.before.len() == 1) {
            t!("type-cell", example = example)
        } else {
            t!("type-line", example = example)
        };
        how.then(t!("type-grid"))
    }

    /// The first cell, and then the last or one on the way to it. Either of two twins may be pointed at.
    fn pick(grid: &Grid<WORDS, Self>, tiles: &Tiles<WORDS>, chosen: &[Spot]) -> Pick<Hop> {
        let (tray, mut hops) = (&grid.tray, Vec::new());
        grid.form.pointed.placements().each_fit(tray, tiles, |hop, _| hops.push(hop));
        let standard = |hop: Hop| grid.form.standard(tray, tiles, hop);
        let is_domino = tray.setup.look == Look::Dominoes;
        let Some(&Spot::Cell(from)) = chosen.first() else {
            let prompt = if is_domino { t!("pick-domino") } else { t!("pick-first-cell") };
            return Pick::more(spots(hops.iter().map(|hop| hop.from)), prompt);
        };
        let from = from as u8;
        hops.retain(|hop| hop.from == from);
        match (&chosen[1..], &hops[..]) {
            ([], []) if is_domino => Pick::Refused(t!("grid-no-room")),
            ([], []) => Pick::Refused(cells::why_stuck(grid, tiles, from)),
            ([], [only]) => Pick::Move(standard(*only)),
            ([], _) => Pick::More {
                spots: spots(hops.iter().map(|hop| hop.to).filter(|&to| to != from)),
                prompt: if is_domino { t!("pick-other-half") } else { t!("pick-last-cell") },
                ready: hops.iter().find(|hop| hop.to == from).map(|&hop| standard(hop)),
            },
            (&[Spot::Cell(to)], _) => {
                let hop = Hop { from, to: to as u8 };
                let way = |hop: &Hop| tray.setup.layout.line(hop.from, hop.to).map(|(way, _)| way);
                let that_way = only(hops.iter().filter(|other| way(other).is_some() && way(other) == way(&hop)));
                let passes = |other: &&Hop| other.to.abs_diff(from) > hop.to.abs_diff(from);
                Pick::Move(standard(*that_way.filter(passes).unwrap_or(&hop)))
            }
            _ => Pick::Refused(grid.refusal(Refusal::NoPictureFits)),
        }
    }
}
