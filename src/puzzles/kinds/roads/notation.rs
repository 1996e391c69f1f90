//! Move text: `A-B`, and `A-B:2` for the second road between them. Also read are labels, `from A to B`, just `B`, and
//! a whole route: `A-B-C`, `A B C` or `ABC`.

use super::{Move, Roads, State, Task};
use crate::base::text::{Text, advice, t};
use crate::puzzles::any_puzzle::{Playable, Unread};
use crate::puzzles::kinds::cells::each;
use crate::puzzles::kinds::names::{Named, typed};
use crate::puzzles::kinds::notation::{find_name, index, is_number};
use crate::puzzles::kinds::reader::{Letters, Reader, first_word};
use crate::puzzles::puzzle::Puzzle;

/// A move as it was written.
pub(super) struct Written {
    from: Option<u8>,
    to: u8,
    /// Which of the roads between them.
    number: Option<String>,
}

/// The words beside the places that a reading passes over. Each takes in those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Words {
    None,
    Verb,
    To,
    From,
}

const WORDINESS: [Words; 4] = [Words::None, Words::Verb, Words::To, Words::From];

impl Roads {
    pub(super) fn read_move(&self, state: &State, text: &str) -> Result<Move, Unread> {
        let Written { from, to, number } = self.read_written(text)?;
        let Some(source) = from.or(state.at) else {
            return Err(t!("roads-name-both").then(self.how_to_type()).into());
        };
        let moves = self.moves_between(source, to)?;
        if let Some(number) = number {
            let (from, to) = (self.map.label(source), self.map.label(to));
            let no_such = || t!("roads-no-such-number", from = from, to = to, count = moves.len());
            return Ok(moves[index(&number, moves.len()).ok_or_else(no_such)?]);
        }
        if from.is_some() {
            return Ok(self.first_going(&moves));
        }
        match self.legal_among(state, &moves)[..] {
            [] => Ok(self.first_going(&moves)),
            [only] => Ok(only),
            ref several => {
                let texts = several.iter().map(|&mv| self.written(mv));
                Err(t!("roads-say-which", moves = Text::join(texts, ", ")).into())
            }
        }
    }

    /// A move for each road between two places, legal or not. There is at least one.
    pub(super) fn moves_between(&self, from: u8, to: u8) -> Result<Vec<Move>, Text> {
        match self.map.between(from, to) {
            0 if from == to && self.task != Task::Join => Err(t!("roads-same-place", place = self.map.label(to))),
            0 => {
                Err(t!("roads-no-road", way = self.ground.way(), from = self.map.label(from), to = self.map.label(to)))
            }
            roads => Ok(each(roads).map(|road| self.along(road, from)).collect()),
        }
    }

    /// Paving has no direction, so it is always written as the road is.
    pub(super) fn along(&self, road: u8, from: u8) -> Move {
        Move { road, from: if self.task == Task::Join { self.map.road(road).from } else { from } }
    }

    pub(super) fn legal_among(&self, state: &State, moves: &[Move]) -> Vec<Move> {
        moves.iter().copied().filter(|&mv| self.apply(state, mv).is_ok()).collect()
    }

    /// With `A->B` and then `B->A`, nobody who writes `B-A` means the first.
    pub(super) fn first_going(&self, moves: &[Move]) -> Move {
        *moves.iter().find(|mv| self.map.road(mv.road).leaves(mv.from)).unwrap_or(&moves[0])
    }

    pub(super) fn read_written(&self, text: &str) -> Result<Written, Unread> {
        let text = typed(text);
        if let Some((ends, number)) = text.rsplit_once([':', '#'])
            && is_number(number.trim())
            && let Ok(written) = self.read_ends(ends.trim_end())
        {
            return Ok(Written { number: Some(number.trim().to_owned()), ..written });
        }
        self.read_ends(&text)
    }

    fn read_ends(&self, text: &str) -> Result<Written, Unread> {
        let (places, mut stranger) = (&self.map.places, None);
        let is_all_places = |letters: Letters| {
            let mut reader = Reader { rest: text, letters };
            std::iter::from_fn(|| reader.name(places.iter())).count() > 2 && reader.rest.is_empty()
        };
        // The B of `A-B-D` is a place, however like a Russian preposition it looks.
        if is_all_places(Letters::Exact) || is_all_places(Letters::Alike) {
            return Err(Unread::NotAMove);
        }
        // A place may be called as a preposition is, so the fewest words are passed over that will do.
        let readings = [Letters::Exact, Letters::Alike].map(|letters| WORDINESS.map(|words| (letters, words)));
        for (letters, words) in readings.concat() {
            let mut reader = Reader { rest: text, letters };
            if words >= Words::Verb {
                reader.skip(&t!("roads-words-verbs"));
            }
            if words >= Words::From {
                reader.skip(&t!("words-from"));
            }
            let mut first = reader.name(places.iter());
            if words >= Words::To {
                reader.skip(&t!("words-to"));
            }
            let second = if reader.rest.is_empty() { first.take() } else { reader.name(places.iter()) };
            match second {
                Some(to) if reader.rest.is_empty() => return Ok(Written { from: first, to, number: None }),
                None if first.is_some() && first_word(reader.rest) == reader.rest => stranger = Some(reader.rest),
                _ => {}
            }
        }
        let Some(name) = stranger else { return Err(Unread::NotAMove) };
        let labels: Vec<&str> = places.iter().map(|place| place.label.as_str()).collect();
        Err(t!("roads-no-such-place", name = name).then(advice(name, &labels)).into())
    }

    /// The moves of a route that names each place once as it passes, if `text` is one and not a single move.
    pub(super) fn read_route(&self, text: &str) -> Option<Vec<String>> {
        if self.task == Task::Join || self.read_written(text).is_ok() {
            return None;
        }
        let text = typed(text);
        let stops = [Letters::Exact, Letters::Alike].into_iter().find_map(|letters| self.stops(&text, letters));
        let stops = stops.or_else(|| self.initials(&text))?;
        if stops.len() < 2 || stops.windows(2).any(|pair| pair[0] == pair[1]) {
            return None;
        }
        let name = |place: u8| &self.map.place(place).name;
        Some(stops.windows(2).map(|pair| format!("{}-{}", name(pair[0]), name(pair[1]))).collect())
    }

    /// Places with one sort of gap throughout: `A-B C-D` is two moves, and no route.
    fn stops(&self, text: &str, letters: Letters) -> Option<Vec<u8>> {
        let (mut reader, mut stops, mut dashed) = (Reader { rest: text, letters }, Vec::new(), Vec::new());
        while !reader.rest.is_empty() {
            stops.push(reader.name(self.map.places.iter())?);
            if !reader.rest.is_empty() {
                dashed.push(!text[..text.len() - reader.rest.len()].trim_end().ends_with(is_in_plain_list));
            }
        }
        (!text.contains(':') && dashed.windows(2).all(|pair| pair[0] == pair[1])).then_some(stops)
    }

    /// Places of one letter each, with nothing between them.
    fn initials(&self, text: &str) -> Option<Vec<u8>> {
        let names: Vec<String> = self.map.places.iter().map(|place| place.spellings[1].clone()).collect();
        if !names.iter().all(|name| name.chars().count() == 1 && name.starts_with(char::is_alphabetic)) {
            return None;
        }
        text.chars().map(|letter| Some(find_name(&letter.to_string(), &names)? as u8)).collect()
    }

    fn spell(&self, mv: Move, call: fn(&Named) -> &str, number: usize) -> String {
        let ends = format!("{}-{}", call(self.map.place(mv.from)), call(self.map.place(self.target(mv))));
        if number > 1 { format!("{ends}:{number}") } else { ends }
    }

    pub(super) fn move_text(&self, mv: Move) -> String {
        self.spell(mv, |place| &place.name, self.map.ordinal(mv.road))
    }

    /// With labels, and a number only where the board shows one.
    pub(super) fn written(&self, mv: Move) -> String {
        self.spell(mv, |place| &place.label, self.map.number(mv.road).unwrap_or(1))
    }
}

fn is_in_plain_list(last: char) -> bool {
    last.is_alphanumeric() || last == ','
}
