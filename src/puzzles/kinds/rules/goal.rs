//! Reads one `goal:`.

use super::pieces;
use super::setup::{Goal, Pieces};
use crate::base::diagnostic::Problems;
use crate::base::text::{fold, t};
use crate::base::yaml::{Entry, Node, Value};
use crate::puzzles::kinds::names::{Named, resolve};

/// The vehicle may be listed among a place's pieces, `right: [all, boat]`, or on its own, `boat: right`. Where a piece
/// or a place has its name too, the name is theirs.
pub(super) fn read(
    node: &Node,
    places: &[Named],
    pieces: &Pieces,
    vehicle: Option<&Named>,
    problems: &mut Problems,
) -> Option<Goal> {
    let Some(vehicle) = vehicle else {
        return Some(Goal { places: pieces::placement(node, places, pieces, problems)?, vehicle: None });
    };
    let is_key = places.iter().all(|place| place.key != vehicle.key);
    let is_item = pieces.kinds.iter().all(|kind| kind.name.key != vehicle.key);
    let names_vehicle = |item: &Node| is_item && item.is_word(&vehicle.key);
    let (mut entries, mut moorings) = (Vec::new(), Vec::new());
    for entry in node.entries(problems)? {
        if is_key && fold(&entry.key) == vehicle.key {
            moorings.push((entry.node.word(problems)?, entry.node.span.clone()));
        } else if matches!(entry.node.value, Value::Empty) {
            entries.push(entry.clone());
        } else {
            let (own, others): (Vec<Node>, Vec<Node>) =
                entry.node.words(problems)?.into_iter().partition(names_vehicle);
            moorings.extend(own.iter().map(|_| (entry.key.as_str(), entry.key_span.clone())));
            let rest = Node { value: Value::List(others), span: entry.node.span.clone() };
            entries.push(if own.is_empty() { entry.clone() } else { Entry { node: rest, ..entry.clone() } });
        }
    }
    let rest = Node { value: Value::Map(entries), span: node.span.clone() };
    let placed = pieces::placement(&rest, places, pieces, problems)?;
    let vehicle = match &moorings[..] {
        [] => None,
        [(place, span)] => Some(resolve(place, places.iter(), span, problems)?),
        [_, (_, span), ..] => return problems.fail(span, t!("vehicle-placed-twice", name = &vehicle.name)),
    };
    Some(Goal { places: placed, vehicle })
}
