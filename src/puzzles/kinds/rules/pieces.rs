//! Reads `pieces:`, and where `start:` and `goal:` put them.

use std::collections::{BTreeMap, BTreeSet};

use super::setup::{Kind, Pieces};
use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::order::Order;
use crate::base::text::{Text, fold, t};
use crate::base::yaml::{Node, Value};
use crate::puzzles::kinds::names::{Named, is_new, resolve};
use crate::puzzles::kinds::read_all;

/// Large enough for any lesson, and small enough that no sum over the pieces overflows.
const LARGEST_NUMBER: i64 = i64::MAX / 64;

struct Written {
    name: Named,
    span: Span,
    count: u32,
    numbers: BTreeMap<String, i64>,
}

pub(super) fn read(node: &Node, problems: &mut Problems) -> Option<Pieces> {
    let items = read_all(&node.words(problems)?, |item| {
        if !item.is_map() {
            return Some(vec![written(item.word(problems)?, &item.span, None, problems)?]);
        }
        read_all(item.entries(problems)?, |entry| written(&entry.key, &entry.key_span, Some(&entry.node), problems))
    });
    let written: Vec<Written> = items?.into_iter().flatten().collect();
    let count: usize = written.iter().map(|piece| piece.count as usize).sum();
    if !(1..=limits::PIECES).contains(&count) {
        return problems.fail(&node.span, t!("wrong-piece-count", count = count, limit = limits::PIECES));
    }
    read_all(written.iter().enumerate(), |(index, piece)| {
        is_new(&piece.name, written[..index].iter().map(|earlier| &earlier.name), &piece.span, problems)
    })?;
    let fields: BTreeSet<&String> = written.iter().flat_map(|piece| piece.numbers.keys()).collect();
    let fields: Vec<String> = fields.into_iter().cloned().collect();
    let rank = |piece: &Written| written.iter().filter(|other| other.name.key < piece.name.key).count() as u8;
    let listed = written.iter().map(rank).collect();
    let kind = |piece: Written| {
        let numbers = fields.iter().map(|field| piece.numbers.get(field).copied()).collect();
        Kind { name: piece.name, count: piece.count, numbers }
    };
    let mut kinds: Vec<Kind> = written.into_iter().map(kind).collect();
    kinds.order_by(|a, b| a.name.key.cmp(&b.name.key));
    Some(Pieces { kinds, listed, fields })
}

fn written(name: &str, span: &Span, details: Option<&Node>, problems: &mut Problems) -> Option<Written> {
    let named = Named::new(name, span, problems);
    let mut numbers = BTreeMap::new();
    match details.filter(|node| !matches!(node.value, Value::Empty)) {
        Some(node) if !node.is_map() => return problems.fail(&node.span, t!("piece-needs-numbers", name = name)),
        Some(node) => {
            let entries = node.entries(problems)?;
            if let Some(extra) = entries.get(limits::PIECE_NUMBERS) {
                return problems.fail(&extra.key_span, t!("too-many-numbers", limit = limits::PIECE_NUMBERS));
            }
            let entries = read_all(entries, |entry| {
                let field = Named::new(&entry.key, &entry.key_span, problems)?.key;
                let range = if field == "count" { 1..=limits::PIECES as i64 } else { -LARGEST_NUMBER..=LARGEST_NUMBER };
                Some((field, entry.node.integer(range, problems)?))
            });
            numbers.extend(entries?);
        }
        None => {}
    }
    let count = numbers.remove("count").map_or(1, |count| count as u32);
    Some(Written { name: named?, span: span.clone(), count, numbers })
}

/// The pieces at each place that `node` names. No piece is used more often than there are copies.
pub(super) fn placement(
    node: &Node,
    places: &[Named],
    pieces: &Pieces,
    problems: &mut Problems,
) -> Option<Vec<Option<Vec<u8>>>> {
    let mut placed = vec![None; places.len()];
    let mut left: Vec<u32> = pieces.kinds.iter().map(|kind| kind.count).collect();
    read_all(node.entries(problems)?, |entry| {
        let place = resolve(&entry.key, places.iter(), &entry.key_span, problems);
        if matches!(entry.node.value, Value::Empty) {
            return problems.fail(&entry.key_span, t!("empty-place", place = &entry.key));
        }
        let kinds = read_all(&entry.node.words(problems)?, |item| {
            let name = item.word(problems)?;
            let kinds = match fold(name).as_str() {
                "all" => pieces.all(),
                _ => vec![resolve(name, pieces.kinds.iter().map(|kind| &kind.name), &item.span, problems)?],
            };
            for &kind in &kinds {
                let Some(fewer) = left[usize::from(kind)].checked_sub(1) else {
                    let Kind { name, count, .. } = pieces.kind(kind);
                    return problems.fail(&item.span, t!("piece-placed-twice", name = &name.name, count = *count));
                };
                left[usize::from(kind)] = fewer;
            }
            Some(kinds)
        });
        placed[usize::from(place?)] = Some(kinds?.concat());
        Some(())
    })?;
    Some(placed)
}

/// A placement that leaves no piece out.
pub(super) fn start(node: &Node, places: &[Named], pieces: &Pieces, problems: &mut Problems) -> Option<Vec<Vec<u8>>> {
    let start: Vec<Vec<u8>> =
        placement(node, places, pieces, problems)?.into_iter().map(Option::unwrap_or_default).collect();
    let placed = start.concat();
    let short = |&&kind: &&u8| placed.iter().filter(|&&piece| piece == kind).count() < pieces.kind(kind).count as usize;
    let missing: Vec<&String> = pieces.listed.iter().filter(short).map(|&kind| &pieces.kind(kind).name.name).collect();
    if missing.is_empty() {
        Some(start)
    } else {
        problems.fail(&node.span, t!("piece-not-placed", names = Text::join(missing, ", ")))
    }
}
