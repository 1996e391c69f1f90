//! Move text: `a=3`, `a=` to clear, `a?3` for a pencil mark, `a` alone for a piece, and `done`.

use super::frame::Form;
use super::setup::{Move, PIECE, Setup, State};
use super::values::{self, Written};
use crate::base::text::{Text, fold, t};
use crate::puzzles::any_puzzle::{DONE, Wording};
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::names::{Named, typed};
use crate::puzzles::kinds::notation::{is_alike, only};
use crate::puzzles::solver::filling::Value;

/// The one that is spelt so, or else the only one that looks so.
fn find<'a, T>(text: &str, known: impl Iterator<Item = (T, &'a Named)> + Clone) -> Option<T> {
    let (lower, wanted) = (text.trim().to_lowercase(), typed(text));
    let fitting = |fits: &dyn Fn(&Named) -> bool| only(known.clone().filter(|(_, named)| fits(named))).map(|it| it.0);
    fitting(&|named| named.key == lower)
        .or_else(|| fitting(&|named| named.spellings[0] == wanted))
        .or_else(|| fitting(&|named| named.spellings[1] == wanted))
        .or_else(|| fitting(&|named| named.spellings.iter().any(|spelling| is_alike(spelling, &wanted))))
}

impl Setup {
    pub fn parse(&self, state: &State, text: &str) -> Result<Move, Text> {
        if fold(text) == DONE {
            return Ok(Move::Done);
        }
        let Some((name, value)) = text.split_once(['=', '?']) else {
            return match self.cell_called(text) {
                Ok(cell) if self.has_pieces && state.entries[cell].is_some() => Ok(Move::Clear(cell)),
                Ok(cell) if self.has_pieces => Ok(Move::Enter(cell, PIECE)),
                Err(unknown) if self.has_pieces => Err(unknown),
                _ => Err(t!("not-a-move").then(self.how_to_type())),
            };
        };
        let (cell, is_note, value) = (self.cell_called(name)?, text[name.len()..].starts_with('?'), value.trim());
        match value {
            "" if !is_note => Ok(Move::Clear(cell)),
            "0" if self.has_pieces && !is_note => Ok(Move::Clear(cell)),
            _ if self.has_pieces => {
                let is_piece = value == "1" || self.piece.iter().any(|piece| piece.spellings.contains(&typed(value)));
                if is_piece && !is_note {
                    Ok(Move::Enter(cell, PIECE))
                } else {
                    Err(t!("not-a-move").then(self.how_to_type()))
                }
            }
            _ if self.is_given(cell) => Err(t!("fill-is-given")),
            _ if is_note => Ok(Move::Note(cell, self.value_called(cell, value)?)),
            _ => Ok(Move::Enter(cell, self.value_called(cell, value)?)),
        }
    }

    /// By its name, its number, or in a grid as `r2c3`.
    fn cell_called(&self, text: &str) -> Result<usize, Text> {
        let cells = &self.frame.cells;
        let named = cells.iter().enumerate().filter_map(|(index, cell)| Some((index, cell.named.as_ref()?)));
        let by_place = || {
            let folded = fold(text);
            let (row, column) = folded.strip_prefix('r')?.split_once('c')?;
            let place = (row.parse::<usize>().ok()?.checked_sub(1)?, column.parse::<usize>().ok()?.checked_sub(1)?);
            (0..cells.len()).find(|&cell| self.frame.place(cell) == Some(place))
        };
        let by_number = || cells.iter().position(|cell| Some(cell.number as i64) == values::number(text));
        find(text, named.clone()).or_else(by_number).or_else(by_place).ok_or_else(|| match self.frame.form {
            Form::Grid { ref places, .. } => t!("no-such-cell", cell = text.trim(), cells = places.len()),
            _ => t!("fill-no-such-name", name = text.trim(), names = Text::join(named.map(|it| &it.1.label), ", ")),
        })
    }

    pub fn value_called(&self, cell: usize, text: &str) -> Result<Value, Text> {
        let palette = &self.palettes[cell];
        let words = palette.iter().filter_map(|&value| Some((value, self.values.word(value)?)));
        let number = || self.values.find(&Written::Number(values::number(text)?));
        let by_letter =
            || only(palette.iter().copied().filter(|&it| fold(&self.faces[usize::from(it)].short) == fold(text)));
        let found = find(text, words).or_else(number).or_else(by_letter).filter(|value| palette.contains(value));
        found.ok_or_else(|| t!("fill-no-such-value", value = text, values = self.values_in_words(cell)))
    }

    /// "1 to 9", or "red, green or blue".
    pub fn values_in_words(&self, cell: usize) -> Text {
        let palette = &self.palettes[cell];
        let numbers: Option<Vec<i64>> =
            self.problem.domains[cell].iter().map(|&value| self.values.number(value)).collect();
        match numbers.as_deref() {
            Some(&[first, _, _, .., last]) if last - first + 1 == palette.len() as i64 => {
                t!("fill-from-to", first = first, last = last)
            }
            _ => Text::or(palette.iter().take(40).map(|&value| self.values.label(value))),
        }
    }

    /// The standard move text. Progress is stored in it, so it must never change.
    pub fn notation(&self, mv: Move) -> String {
        self.spelt(mv, &|named| named.name.clone())
    }

    fn spelt(&self, mv: Move, spell: &dyn Fn(&Named) -> String) -> String {
        let name =
            |cell: usize| self.frame.cells[cell].named.as_ref().map_or_else(|| self.frame.cells[cell].name(), spell);
        let value = |value: Value| self.values.word(value).map_or_else(|| self.values.spell(value), spell);
        match mv {
            Move::Enter(cell, _) if self.has_pieces => name(cell),
            Move::Enter(cell, entry) => format!("{}={}", name(cell), value(entry)),
            Move::Note(cell, note) => format!("{}?{}", name(cell), value(note)),
            Move::Clear(cell) => format!("{}=", name(cell)),
            Move::Done => DONE.to_owned(),
        }
    }

    /// Spaces may stand round `=`, and so may be part of a move.
    pub fn split(&self, line: &str) -> Vec<String> {
        let mut moves: Vec<String> = Vec::new();
        for clause in line.split([',', ';']).map(str::trim).filter(|clause| !clause.is_empty()) {
            if clause.matches(['=', '?']).count() <= 1 && self.parse(&self.start(), clause).is_ok() {
                moves.push(clause.to_owned());
                continue;
            }
            let first = moves.len();
            for word in clause.split_whitespace() {
                let lacks_value = |last: &String| !self.has_pieces && last.ends_with(['=', '?']) && word != DONE;
                match moves[first..].last_mut() {
                    Some(last) if word.starts_with(['=', '?']) || (lacks_value(last) && !word.contains(['=', '?'])) => {
                        *last += word
                    }
                    _ => moves.push(word.to_owned()),
                }
            }
        }
        if moves.is_empty() { vec![line.to_owned()] } else { moves }
    }

    pub fn word(&self, mv: Move) -> Wording {
        let written = self.spelt(mv, &|named| named.label.clone());
        let (Move::Enter(cell, _) | Move::Clear(cell) | Move::Note(cell, _)) = mv else {
            return Wording {
                written: t!("fill-done-typed"),
                ..Wording::new(written, Vec::new(), t!("fill-said-done"), t!("fill-say-done"))
            };
        };
        let title = self.frame.title(cell);
        let phrase = match (mv, &self.piece) {
            (Move::Enter(..), None) if self.has_pieces => t!("fill-took", item = title),
            (Move::Clear(_), None) if self.has_pieces => t!("fill-put-back", item = title),
            (Move::Enter(..), Some(piece)) => t!("fill-wrote", value = &piece.label, cell = title),
            (Move::Enter(_, value), _) => t!("fill-wrote", value = self.values.label(value), cell = title),
            (Move::Note(_, value), _) => t!("fill-noted", value = self.values.label(value), cell = title),
            _ => t!("fill-cleared", cell = title),
        };
        Wording::new(written, vec![Spot::Slot(cell)], phrase.clone(), phrase)
    }

    /// The example is no hint: it is the first cell, with its first value.
    pub fn how_to_type(&self) -> Text {
        let cell = self.open_cells().next().unwrap_or(0);
        let typed = |mv: Move| self.word(mv).written;
        let (enter, clear) = (typed(Move::Enter(cell, self.palettes[cell][0])), typed(Move::Clear(cell)));
        let how = if self.has_pieces {
            t!("fill-type-piece", enter = enter)
        } else {
            t!("fill-type", enter = enter, clear = clear, note = typed(Move::Note(cell, self.palettes[cell][0])))
        };
        Text::join([how].into_iter().chain(self.needs_done().then(|| t!("fill-type-done"))), " ")
    }
}
