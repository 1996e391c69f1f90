//! Move text: `left-right:farmer+goat`, or for stacks `A-C`. Labels and places' numbers are read too, and so are the
//! pieces first: `farmer and goat from left to right`, or just `farmer+goat` where there is only one way.

use super::group::Group;
use super::layout::Layout;
use super::{Move, Rules, State};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Playable, Unread};
use crate::puzzles::kinds::cells::each;
use crate::puzzles::kinds::names::{Named, typed};
use crate::puzzles::kinds::notation::only;
use crate::puzzles::kinds::reader::{Form, READINGS, Reader, first_word};
use crate::puzzles::puzzle::Puzzle;

/// A move as it was written, which may leave out its pieces or its route.
struct Written {
    route: Option<(u8, u8)>,
    kinds: Vec<u8>,
}

impl<L: Layout> Rules<L> {
    pub(super) fn read_move(&self, state: &State<L::Arrangement>, text: &str) -> Result<Move, Unread> {
        let Written { route, kinds } = self.read_written(text)?;
        let pieces = &self.setup.pieces;
        let mut load: Group = 0;
        for &kind in &kinds {
            let (piece, count) = (&pieces.kind(kind).name.label, pieces.kind(kind).count);
            if self.counting.count(load, kind) == count {
                return Err(t!("rules-too-many-copies", piece = piece, count = count).into());
            }
            load += self.counting.one(kind);
        }
        let (from, to) = match route {
            Some(route) => route,
            None => self.only_route(state, load)?,
        };
        if let (true, &[kind]) = (self.setup.stacked, &kinds[..])
            && self.top(state, from) != Some(kind)
        {
            let (piece, place) = (&pieces.kind(kind).name.label, &self.setup.place(from).label);
            return Err(t!("rules-not-on-top", piece = piece, place = place).into());
        }
        Ok(Move { from, to, load })
    }

    /// For splitting a line, on which `child+child child` is two moves and `farmer goat` is one.
    pub(super) fn has_form_of_move(&self, text: &str) -> bool {
        let Ok(Written { route, kinds }) = self.read_written(text) else { return false };
        let pluses = text.matches('+').count();
        if route.is_some() && kinds.len() <= self.setup.carry as usize {
            true
        } else if pluses > 0 {
            pluses + 1 >= kinds.len()
        } else {
            kinds.len() == 1 || self.setup.carry > 1
        }
    }

    fn read_written(&self, text: &str) -> Result<Written, Unread> {
        let text = typed(text);
        let mut stranger = None;
        for (letters, form) in READINGS {
            let mut reader = Reader { rest: &text, letters };
            if let Some(route) = self.read_route(&mut reader, form) {
                let kinds = if self.setup.stacked { Vec::new() } else { self.read_pieces(&mut reader) };
                if reader.rest.is_empty() && self.setup.stacked == kinds.is_empty() {
                    return Ok(Written { route: Some(route), kinds });
                }
                stranger = (!self.setup.stacked && !reader.rest.is_empty()).then(|| first_word(reader.rest));
            }
            let mut reader = Reader { rest: &text, letters };
            let kinds = self.read_pieces(&mut reader);
            if kinds.is_empty() || (self.setup.stacked && kinds.len() > 1) {
                continue;
            }
            if reader.rest.is_empty() {
                return Ok(Written { route: None, kinds });
            }
            let unread = first_word(reader.rest);
            match self.read_route(&mut reader, form) {
                Some(route) if reader.rest.is_empty() => return Ok(Written { route: Some(route), kinds }),
                _ if text.contains('+') => stranger = stranger.or(Some(unread)),
                _ => {}
            }
        }
        let Some(name) = stranger else { return Err(Unread::NotAMove) };
        let pieces = &self.setup.pieces;
        let known = Text::join(pieces.listed.iter().map(|&kind| &pieces.kind(kind).name.label), ", ");
        Err(t!("no-such-piece", name = name, known = known).into())
    }

    /// Two places, or `from` one `to` the other. A place may be called as such a word is, so the plain form goes first.
    fn read_route(&self, reader: &mut Reader<'_>, form: Form) -> Option<(u8, u8)> {
        if form == Form::Wordy {
            reader.skip(&t!("words-from"));
        }
        let from = reader.place(&self.setup.places)?;
        if form == Form::Wordy {
            reader.skip(&t!("words-to"));
        }
        Some((from, reader.place(&self.setup.places)?))
    }

    /// As many pieces as stand at the front, with or without "and".
    fn read_pieces(&self, reader: &mut Reader<'_>) -> Vec<u8> {
        let known = || self.setup.pieces.kinds.iter().map(|kind| &kind.name);
        let mut kinds = Vec::new();
        while !reader.rest.is_empty() {
            let before = reader.rest;
            let mut kind = reader.name(known());
            if kind.is_none() && !kinds.is_empty() {
                reader.skip(&t!("words-and"));
                kind = reader.name(known());
            }
            let Some(kind) = kind else {
                reader.rest = before;
                break;
            };
            kinds.push(kind);
        }
        kinds
    }

    /// Where `load` must go from and to, if there is no choice.
    fn only_route(&self, state: &State<L::Arrangement>, load: Group) -> Result<(u8, u8), Text> {
        let holds = |&place: &u8| {
            let here = self.group(state, place);
            self.counting.kinds(load).all(|(kind, count)| self.counting.count(here, kind) >= count)
        };
        let from = match self.setup.vehicle {
            Some(_) => Some(state.vehicle),
            None if !(0..self.places()).any(|place| holds(&place)) => return Err(t!("rules-one-place")),
            None => only((0..self.places()).filter(holds)),
        };
        let route = from.and_then(|from| Some((from, only(each(self.setup.links[usize::from(from)]))?)));
        route.ok_or_else(|| t!("rules-say-where").then(self.how_to_type()))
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
        let is_forced = self.setup.vehicle.is_some() && self.setup.links.iter().all(|links| links.count_ones() < 2);
        match &example {
            _ if self.setup.stacked => t!("type-stacks", example = example),
            Text::Words(whole) if is_forced => {
                // The example is to show the sign, so the first move that has one stands in for one that hasn't.
                let moves = self.legal_moves(&self.start());
                let mut others = moves.into_iter().map(|mv| self.write_move(mv, |named| &named.label));
                let shared = if whole.contains('+') { None } else { others.find(|text| text.contains('+')) };
                let whole = shared.as_ref().unwrap_or(whole);
                t!("type-passengers", example = whole.rsplit(':').next().unwrap_or(whole))
            }
            _ => t!("type-places", example = example, places = places),
        }
    }
}
