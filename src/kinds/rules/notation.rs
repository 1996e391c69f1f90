//! Move text: `left-right:farmer+goat`, or for stacks `A-C`. Labels and places' numbers are read too.

use super::group::Group;
use super::layout::Layout;
use super::names::{Named, typed};
use super::{Move, Rules};
use crate::game::Playable;
use crate::kinds::notation::{index, is_separator};
use crate::text::{Text, t};

fn is_gap(character: char) -> bool {
    is_separator(character) || matches!(character, ':' | '+')
}

/// Takes the longest name or label from the front of `rest`, since a label may be several words.
fn take<'a>(rest: &mut &str, known: impl Iterator<Item = &'a Named>) -> Option<u8> {
    let ends_word = |spelling: &&String| {
        rest.strip_prefix(spelling.as_str()).is_some_and(|after| after.is_empty() || after.starts_with(is_gap))
    };
    let lengths = (0..)
        .zip(known)
        .filter_map(|(index, named)| Some((index, named.spellings.iter().filter(ends_word).map(String::len).max()?)));
    let (found, length) = lengths.max_by_key(|&(_, length)| length)?;
    *rest = rest[length..].trim_start_matches(is_gap);
    Some(found)
}

fn next_word(rest: &str) -> &str {
    rest.split(is_gap).next().unwrap_or(rest)
}

impl<L: Layout> Rules<L> {
    pub(super) fn read_move(&self, text: &str) -> Result<Move, Text> {
        let text = typed(text);
        let mut rest = text.as_str();
        let (from, to) = (self.read_place(&mut rest)?, self.read_place(&mut rest)?);
        if self.setup.stacked != rest.is_empty() {
            return Err(t!("not-a-move").then(self.how_to_type()));
        }
        let pieces = &self.setup.pieces;
        let mut load: Group = 0;
        while !rest.is_empty() {
            let Some(kind) = take(&mut rest, pieces.kinds.iter().map(|kind| &kind.name)) else {
                let known = Text::join(pieces.listed.iter().map(|&kind| &pieces.kind(kind).name.label), ", ");
                return Err(t!("no-such-piece", name = next_word(rest), known = known));
            };
            if self.counting.count(load, kind) == pieces.kind(kind).count {
                return Err(t!(
                    "rules-too-many-copies",
                    piece = &pieces.kind(kind).name.label,
                    count = pieces.kind(kind).count
                ));
            }
            load += self.counting.one(kind);
        }
        Ok(Move { from, to, load })
    }

    fn read_place(&self, rest: &mut &str) -> Result<u8, Text> {
        let places = &self.setup.places;
        if let Some(place) = take(rest, places.iter()) {
            return Ok(place);
        }
        let word = next_word(rest);
        *rest = rest[word.len()..].trim_start_matches(is_gap);
        // `left` will do for `left bank`, unless it could be another place too.
        let mut begun = (0..places.len()).filter(|&place| next_word(&places[place].spellings[1]) == word);
        let by_first_word = begun.next().filter(|_| begun.next().is_none());
        index(word, places.len())
            .or(by_first_word)
            .map(|place| place as u8)
            .ok_or_else(|| t!("not-a-move").then(self.how_to_type()))
    }

    /// The kinds in `load`, once for each copy, in the author's order.
    pub(super) fn listed(&self, load: Group) -> impl Iterator<Item = u8> {
        let copies = move |&kind: &u8| std::iter::repeat_n(kind, self.counting.count(load, kind) as usize);
        self.setup.pieces.listed.iter().flat_map(copies)
    }

    /// The move with each thing called as `call` says: by name or by label.
    pub(super) fn write_move(&self, mv: Move, call: fn(&Named) -> &str) -> String {
        let route = format!("{}-{}", call(self.setup.place(mv.from)), call(self.setup.place(mv.to)));
        if self.setup.stacked {
            return route;
        }
        let pieces: Vec<&str> = self.listed(mv.load).map(|kind| call(&self.setup.pieces.kind(kind).name)).collect();
        format!("{route}:{}", pieces.join("+"))
    }

    pub(super) fn typing_example(&self, example: Text) -> Text {
        let places = Text::join(
            (1_usize..).zip(&self.setup.places).map(|(number, place)| format!("{number} {}", place.label)),
            ", ",
        );
        if self.setup.stacked {
            t!("type-stacks", example = example)
        } else {
            t!("type-places", example = example, places = places)
        }
    }
}
