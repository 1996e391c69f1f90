//! The Tower of Hanoi, as the `rules` that a teacher would otherwise write out.

use std::sync::Arc;

use super::links;
use super::read::{build, formula};
use super::setup::{Goal, Kind, Never, Pieces, Setup, When};
use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{Lang, t};
use crate::base::yaml::{Node, Value};
use crate::puzzles::any_puzzle::{AnyPuzzle, Unit};
use crate::puzzles::board::Scenery;
use crate::puzzles::kinds::names::{Named, typed};

/// The discs begin on the first of the `pegs`, and may end on any of the `goals`.
pub(in crate::puzzles::kinds) fn tower(
    discs: usize,
    pegs: Vec<Named>,
    goals: &[usize],
    span: &Span,
    problems: &mut Problems,
) -> Option<Arc<dyn AnyPuzzle>> {
    let pieces = pieces(discs);
    let condition = Node { value: Value::Scalar("piece.size > below.size".to_owned()), span: span.clone() };
    let formula = formula(&condition, &pieces, true, problems)?;
    let setup = Setup {
        stacked: true,
        is_tower: true,
        has_sides: false,
        start: Goal::all_at(0, pegs.len(), &pieces).places.into_iter().map(Option::unwrap_or_default).collect(),
        goals: goals.iter().map(|&peg| Goal::all_at(peg, pegs.len(), &pieces)).collect(),
        carry: 1,
        vehicle: None,
        links: links::read(None, &pegs, problems)?,
        scenery: Scenery::Road,
        cost: None,
        unit: Unit::Moves,
        never: vec![Never { when: When::Stacking, formula, say: t!("tower-rule") }],
        places: pegs,
        pieces,
    };
    build(setup, [span, span], None, problems)
}

/// A disc is shown as its number, and typed as `disc 2` in either language.
fn pieces(discs: usize) -> Pieces {
    let disc = |size: usize| {
        let spellings = [Lang::En, Lang::Ru].map(|lang| typed(&t!("tower-disc", size = size).say(lang)));
        let name = Named { label: size.to_string(), spellings, ..Named::unchecked(&format!("disc{size:02}")) };
        Kind { name, count: 1, numbers: vec![Some(size as i64)] }
    };
    Pieces {
        kinds: (1..=discs).map(disc).collect(),
        listed: (0..discs as u8).rev().collect(),
        fields: vec!["size".to_owned()],
    }
}
