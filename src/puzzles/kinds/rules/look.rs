//! Reads `look:` and `icons:`, which change how a puzzle looks and none of its rules.

use unicode_segmentation::UnicodeSegmentation;

use crate::base::diagnostic::Problems;
use crate::base::text::Text;
use crate::base::text::{fold, is_unsafe, t};
use crate::base::yaml::{Fields, Node};
use crate::puzzles::board::Figure;
use crate::puzzles::board::Scenery;
use crate::puzzles::kinds::names::{Named, resolve};
use crate::puzzles::kinds::notation::is_among;

/// The longest emoji, a couple with skin tones, has ten.
const ICON_CHARACTERS: usize = 16;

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

pub(super) fn read_icons(node: &Node, things: &mut [&mut Named], problems: &mut Problems) {
    for entry in node.entries(problems).unwrap_or_default() {
        let found = resolve(&entry.key, things.iter().map(|named| &**named), &entry.key_span, problems);
        let (Some(_), Some(icon)) = (found, entry.node.string(problems).map(str::trim)) else { continue };
        let is_sign =
            icon.graphemes(true).count() == 1 && icon.chars().count() <= ICON_CHARACTERS && !icon.contains(is_unsafe);
        let figure = Figure::called(icon);
        if !is_sign && figure.is_none() {
            problems.error(&entry.node.span, t!("bad-icon", figures = Text::join(Figure::names(), ", ")));
            continue;
        }
        for named in things.iter_mut().filter(|named| named.key == fold(&entry.key)) {
            (named.icon, named.figure) = (is_sign.then(|| icon.to_owned()), figure);
        }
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
