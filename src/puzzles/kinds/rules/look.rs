//! Reads `look:`, which changes how a puzzle looks and none of its rules.

use crate::base::diagnostic::Problems;
use crate::base::text::t;
use crate::base::yaml::Fields;
use crate::puzzles::board::{Figure, Scenery};
use crate::puzzles::kinds::names::Named;
use crate::puzzles::kinds::notation::is_among;

/// Lessons of format 1 may call the key `scene`. Without it, the vehicle's name or label suggests one.
pub(super) fn read_scenery(fields: &Fields<'_>, vehicle: Option<&Named>, problems: &mut Problems) -> Scenery {
    let words = Scenery::ALL.map(|scenery| (scenery.key(), scenery));
    if let Some(scenery) =
        fields.one_of(&["look", "scene"], problems).and_then(|(_, entry)| entry.node.keyword(&words, problems))
    {
        return scenery;
    }
    let Some(vehicle) = vehicle else { return Scenery::Road };
    let is_called = |list| vehicle.spellings.iter().flat_map(|name| name.split(' ')).any(|word| is_among(word, &list));
    if is_called(t!("rules-words-lights")) {
        Scenery::Bridge
    } else if is_called(t!("rules-words-wheels")) {
        Scenery::Road
    } else {
        Scenery::River
    }
}

/// Whether the places' names say where each must be drawn.
pub(super) fn has_sides(places: &[Named]) -> bool {
    let sides = t!("rules-words-sides");
    places.iter().flat_map(|place| &place.spellings).flat_map(|name| name.split(' ')).any(|word| is_among(word, &sides))
}

/// The author's choice, or else the one that its name or label suggests.
pub(super) fn figure(piece: &Named) -> Option<Figure> {
    let suggested = || [&piece.label, &piece.name].into_iter().find_map(|word| Figure::called(word));
    piece.figure.or_else(|| piece.icon.is_none().then(suggested)?)
}
