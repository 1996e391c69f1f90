//! Move text: `1-4`, and also `tile 5`, `slide tile 5 up`, `X right 2` or `W jumps from cell 1 to 6`.

use super::Grid;
use super::forms::Form;
use super::layout::Way;
use super::setup::{Setup, Step};
use super::tray::Tiles;
use crate::base::text::{Text, fold, t};
use crate::puzzles::any_puzzle::{Playable, Unread};
use crate::puzzles::kinds::cells::{self, Hop, each};
use crate::puzzles::kinds::notation::{find_name, is_among, is_number, numbers_among, only, two_parts};

/// The names of a rectangle's ways, in their order.
const WAYS: [&str; 4] = ["up", "down", "left", "right"];

/// `from cell 1 to 6`. Without the "from", the numbers might be tiles.
fn two_cells(text: &str) -> Option<(&str, &str)> {
    match numbers_among(text, &t!("grid-words"))?[..] {
        [from, to] if text.split(' ').any(|word| is_among(word, &t!("words-from"))) => Some((from, to)),
        _ => None,
    }
}

impl Setup {
    pub(super) fn way(&self, Hop { from, to }: Hop) -> Text {
        let way = self.layout.line(from, to).and_then(|(way, _)| WAYS.get(way));
        t!("grid-way", way = way.copied().unwrap_or(""))
    }

    /// `right`, or where pieces slide, `right 2`. A triangle's ways have no names.
    fn read_way(&self, text: &str) -> Option<(Way, Option<usize>)> {
        let (name, rest) = text.split_once(' ').unwrap_or((text, ""));
        let way = WAYS.iter().position(|way| is_among(name, &t!("grid-way", way = *way)))?;
        match numbers_among(rest, &t!("grid-words-by")).as_deref() {
            _ if self.layout.is_triangle => None,
            _ if rest.is_empty() => Some((way, None)),
            Some([distance]) if self.step == Step::Slide => Some((way, Some(distance.parse().unwrap_or(usize::MAX)))),
            _ => None,
        }
    }
}

impl<const WORDS: usize, F: Form<WORDS>> Grid<WORDS, F> {
    pub(super) fn read_move(&self, tiles: &Tiles<WORDS>, text: &str) -> Result<Hop, Unread> {
        if let Some((from, to)) = two_parts(text).filter(|(from, to)| is_number(from) && is_number(to)) {
            return Hop::between(from, to, self.tray.setup.start.len());
        }
        // A label may itself be one of the words that can come before a label.
        let words: Vec<&str> = text.split(' ').collect();
        let leading = words.iter().take(2).take_while(|word| is_among(word, &t!("grid-words"))).count();
        for skipped in (0..=leading).rev() {
            if let Some(read) = self.read_labelled(tiles, &words[skipped..]) {
                return read;
            }
        }
        match (two_cells(text), &words[leading..]) {
            (Some((from, to)), _) => Hop::between(from, to, self.tray.setup.start.len()),
            (_, [label]) if leading > 0 && self.tray.setup.names_tiles() => {
                Err(t!("no-such-tile", piece = *label).into())
            }
            _ => Err(Unread::NotAMove),
        }
    }

    /// A label, then nothing, a way or two cells. `None` if the words are not of that form.
    fn read_labelled(&self, tiles: &Tiles<WORDS>, words: &[&str]) -> Option<Result<Hop, Unread>> {
        let labels = self.tray.setup.folded_labels();
        let longest = words.len().min(labels.iter().map(|label| label.split(' ').count()).max()?);
        let (kind, rest) = (1..=longest)
            .rev()
            .find_map(|length| Some((find_name(&words[..length].join(" "), &labels)?, words[length..].join(" "))))?;
        let is_piece = |&cell: &u8| self.tray.get(tiles, cell) > 0 && fold(self.label(tiles, cell)) == labels[kind];
        if let Some((from, to)) = two_cells(&rest) {
            return Some(Hop::between(from, to, self.tray.setup.start.len()));
        }
        let way = self.tray.setup.read_way(&rest);
        if way.is_none() && !rest.is_empty() {
            return None;
        }
        let Some(from) = only(each(self.tray.floor).filter(is_piece)) else {
            return Some(Err(t!("grid-which-piece", piece = &self.tray.setup.labels[kind]).into()));
        };
        let hop = match way {
            Some((way, distance)) => self.along(tiles, from, way, distance),
            None => cells::only_hop(self, tiles, from),
        };
        Some(hop.map_err(Unread::from))
    }

    /// A distance may be left out unless the piece could stop in several places.
    fn along(&self, tiles: &Tiles<WORDS>, from: u8, way: Way, distance: Option<usize>) -> Result<Hop, Text> {
        let mut ray = self.tray.setup.layout.ray(from, way).map(|to| Hop { from, to });
        if let Some(distance) = distance {
            return ray.nth(distance).ok_or(t!("grid-edge"));
        }
        let ahead: Vec<Hop> = ray.skip(1).collect();
        let legal: Vec<Hop> =
            ahead.iter().copied().filter(|&hop| self.form.apply(&self.tray, tiles, hop).is_ok()).collect();
        match (&legal[..], &self.tray.setup.step) {
            ([_, _, ..], _) => {
                let moves = legal.iter().map(|&hop| self.word(tiles, hop).written);
                Err(t!("say-which-way", moves = Text::join(moves, ", ")))
            }
            (&[only], Step::Pictures(_)) => Ok(only),
            _ => ahead.first().copied().ok_or(t!("grid-edge")),
        }
    }
}
