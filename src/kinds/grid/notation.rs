//! Move text: `1-4`, and also `tile 5`, `slide tile 5 up` or `W jumps from cell 1 to 6`.

use super::{Grid, Setup, Tiles};
use crate::board::Cell;
use crate::game::Unread;
use crate::kinds::cells::{self, Hop, each};
use crate::kinds::notation::{find_name, is_among, is_number, numbers_among, only, two_parts};
use crate::text::{Text, fold, t};

/// Each way, with its rows down and its columns to the right.
const WAYS: [(&str, isize, isize); 4] = [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)];

/// `from cell 1 to 6`. Without the "from", the numbers might be tiles.
fn two_cells(text: &str) -> Option<(&str, &str)> {
    match numbers_among(text, &t!("grid-words"))?[..] {
        [from, to] if text.split(' ').any(|word| is_among(word, &t!("words-from"))) => Some((from, to)),
        _ => None,
    }
}

impl Setup {
    fn folded_labels(&self) -> Vec<String> {
        self.labels.iter().map(|label| fold(label)).collect()
    }

    /// Whether a label and a way tell every move, so that nobody needs the cells' numbers.
    pub(super) fn names_tiles(&self) -> bool {
        let mut labels = self.folded_labels();
        labels.sort();
        labels.dedup();
        !self.knight && labels.len() == self.start.iter().filter(|cell| matches!(cell, Cell::Tile { .. })).count()
    }

    pub(super) fn way(&self, Hop { from, to }: Hop) -> Text {
        let found = WAYS.iter().find(|&&(_, down, right)| self.beside(from, down, right) == Some(to));
        t!("grid-way", way = found.map_or("", |way| way.0))
    }

    fn beside(&self, cell: u8, down: isize, right: isize) -> Option<u8> {
        let row = (usize::from(cell) / self.width).checked_add_signed(down)?;
        let column = (usize::from(cell) % self.width).checked_add_signed(right)?;
        let index = row * self.width + column;
        (column < self.width && index < self.start.len()).then_some(index as u8)
    }
}

impl<const WORDS: usize> Grid<WORDS> {
    pub(super) fn read_move(&self, tiles: &Tiles<WORDS>, text: &str) -> Result<Hop, Unread> {
        if let Some((from, to)) = two_parts(text).filter(|(from, to)| is_number(from) && is_number(to)) {
            return Hop::between(from, to, self.setup.start.len());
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
            (Some((from, to)), _) => Hop::between(from, to, self.setup.start.len()),
            (_, [label]) if leading > 0 && self.setup.names_tiles() => Err(t!("no-such-tile", piece = *label).into()),
            _ => Err(Unread::NotAMove),
        }
    }

    /// A label, then nothing, a way or two cells. `None` if the words are not of that form.
    fn read_labelled(&self, tiles: &Tiles<WORDS>, words: &[&str]) -> Option<Result<Hop, Unread>> {
        let labels = self.setup.folded_labels();
        let longest = words.len().min(labels.iter().map(|label| label.split(' ').count()).max()?);
        let (kind, rest) = (1..=longest)
            .rev()
            .find_map(|length| Some((find_name(&words[..length].join(" "), &labels)?, words[length..].join(" "))))?;
        let is_piece = |cell: &u8| fold(self.cell(tiles, usize::from(*cell)).label()) == labels[kind];
        if let Some((from, to)) = two_cells(&rest) {
            return Some(Hop::between(from, to, self.setup.start.len()));
        }
        let way = WAYS.iter().find(|(way, ..)| is_among(&rest, &t!("grid-way", way = *way)));
        if way.is_none() && !rest.is_empty() {
            return None;
        }
        let Some(from) = only(each(self.setup.mask(|_| true)).filter(is_piece)) else {
            return Some(Err(t!("grid-which-piece", piece = &self.setup.labels[kind]).into()));
        };
        let hop = match way {
            Some(&(_, down, right)) => {
                self.setup.beside(from, down, right).map(|to| Hop { from, to }).ok_or(t!("grid-edge"))
            }
            None => cells::only_hop(self, tiles, from),
        };
        Some(hop.map_err(Unread::from))
    }
}
