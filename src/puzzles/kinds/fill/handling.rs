//! Filling in by pointing: a cell and then a value, or a key on the cell that is pointed at.

use super::setup::{Move, PIECE, Setup, State};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Handled, Handling, Layout, Position, Touch};
use crate::puzzles::board::{Board, Face, Spot, Tool};
use crate::puzzles::kinds::notation::only;
use crate::puzzles::solver::filling::Value;

type Made = Result<Option<Move>, Text>;

impl Handling for Setup {
    fn show(&self, position: &Position, layout: &Layout) -> Handled {
        let cell = self.chosen_cell(layout);
        let mut blanks = self.blanks(position.state(), cell);
        if let Some(cell) = cell.filter(|_| !layout.typed.is_empty()) {
            blanks.cells[cell].face = Some(Face::plain(format!("{}_", layout.typed)));
        }
        // The arrows go over the given cells too, so that they keep to a row.
        let givens = (0..blanks.cells.len()).filter(|&cell| self.is_given(cell)).map(Spot::Slot);
        let offered =
            self.open_cells().map(Spot::Slot).chain(blanks.pad.iter().map(|key| key.spot)).chain(givens).collect();
        let prompt = match cell {
            _ if self.has_pieces && self.piece.is_none() => t!("fill-prompt-item"),
            _ if self.has_pieces => t!("fill-prompt-piece"),
            _ if layout.tool == Some(Tool::Pencil) => t!("fill-prompt-pencil"),
            Some(cell) => t!("fill-prompt-value", cell = self.frame.title(cell)),
            None => t!("fill-prompt-cell"),
        };
        let chosen = cell.map(Spot::Slot).into_iter().chain(layout.tool.map(Spot::Tool)).collect();
        Handled { board: Board::Blanks(blanks), offered, chosen, prompt }
    }

    fn touch(&self, position: &Position, layout: &mut Layout, touch: Touch) -> Result<Option<String>, Text> {
        let state: &State = position.state();
        let made = match touch {
            Touch::Tap(Spot::Slot(cell)) | Touch::Point(Spot::Slot(cell)) if cell >= state.entries.len() => None,
            Touch::Tap(Spot::Slot(cell)) if self.is_given(cell) => return Err(t!("fill-is-given")),
            Touch::Tap(Spot::Slot(cell)) if self.has_pieces => {
                layout.pointer = Some(Spot::Slot(cell));
                Some(if state.entries[cell].is_some() { Move::Clear(cell) } else { Move::Enter(cell, PIECE) })
            }
            Touch::Tap(spot @ Spot::Slot(cell)) | Touch::Point(spot @ Spot::Slot(cell)) => {
                let typed = self.end_typing(layout);
                layout.pointer = Some(spot);
                layout.picked = Vec::from_iter((!self.has_pieces && !self.is_given(cell)).then_some(cell));
                typed?
            }
            Touch::Point(spot) => {
                layout.pointer = Some(spot);
                None
            }
            Touch::Tap(Spot::Tool(Tool::Eraser)) | Touch::RubOut => {
                let cell = self
                    .chosen_cell(layout)
                    .or_else(|| self.pointed_cell(layout))
                    .filter(|_| layout.typed.pop().is_none());
                let has_any = |&cell: &usize| {
                    state.entries[cell].is_some() || state.notes.iter().any(|it| usize::from(it.0) == cell)
                };
                cell.filter(has_any).map(Move::Clear)
            }
            _ if self.has_pieces => None,
            Touch::Tap(Spot::Tool(Tool::Pencil)) | Touch::Key('.' | ',' | 'ю') if self.has_pencil() => {
                let typed = self.end_typing(layout);
                layout.tool = layout.tool.xor(Some(Tool::Pencil));
                typed?
            }
            Touch::Tap(Spot::Value(value)) => {
                let cell = self.chosen_cell(layout).ok_or_else(|| t!("fill-cell-first"))?;
                layout.typed.clear();
                self.palettes[cell]
                    .iter()
                    .find(|&&own| usize::from(own) == value)
                    .map(|&it| self.written(layout, cell, it))
            }
            Touch::Tap(Spot::Tool(Tool::Enter)) | Touch::Leave => self.end_typing(layout)?,
            Touch::Tap(Spot::Tool(tool)) => {
                let cell = self.chosen_cell(layout).ok_or_else(|| t!("fill-cell-first"))?;
                tool.character().map_or(Ok(None), |key| self.type_key(layout, cell, key))?
            }
            Touch::Key(key @ ('0'..='9' | '-')) => {
                let cell = self
                    .chosen_cell(layout)
                    .or_else(|| self.pointed_cell(layout))
                    .ok_or_else(|| t!("fill-is-given"))?;
                (layout.picked, layout.pointer) = (vec![cell], Some(Spot::Slot(cell)));
                self.type_key(layout, cell, key)?
            }
            Touch::Tap(_) | Touch::Key(_) | Touch::Drop { .. } => None,
        };
        // A value that is tapped twice is written once.
        let is_idle = |mv: &Move| matches!(*mv, Move::Enter(cell, value) if state.entries[cell] == Some(value));
        Ok(made.filter(|mv| !is_idle(mv)).map(|mv| self.notation(mv)))
    }

    fn settle(&self, layout: &mut Layout) {
        layout.typed.clear();
    }
}

impl Setup {
    /// A lone cell needs no choosing.
    fn chosen_cell(&self, layout: &Layout) -> Option<usize> {
        layout.picked.first().copied().or_else(|| only(self.open_cells()).filter(|_| !self.has_pieces))
    }

    fn pointed_cell(&self, layout: &Layout) -> Option<usize> {
        match layout.pointer {
            Some(Spot::Slot(pointed)) => self.open_cells().find(|&cell| cell == pointed),
            _ => self.open_cells().next(),
        }
    }

    fn written(&self, layout: &Layout, cell: usize, value: Value) -> Move {
        if layout.tool == Some(Tool::Pencil) { Move::Note(cell, value) } else { Move::Enter(cell, value) }
    }

    /// It waits for the next key only while a longer value begins so, as 16 does with 1.
    fn type_key(&self, layout: &mut Layout, cell: usize, key: char) -> Made {
        layout.typed.push(key);
        let names = (0..self.palettes[cell].len()).map(|place| self.key_name(cell, place));
        let may_go_on =
            names.into_iter().any(|name| name.len() > layout.typed.len() && name.starts_with(&layout.typed));
        if may_go_on { Ok(None) } else { self.end_typing(layout) }
    }

    fn end_typing(&self, layout: &mut Layout) -> Made {
        let typed = std::mem::take(&mut layout.typed);
        let Some(cell) = self.chosen_cell(layout).filter(|_| !typed.is_empty()) else { return Ok(None) };
        match (0..self.palettes[cell].len()).find(|&place| self.key_name(cell, place) == typed) {
            Some(place) => Ok(Some(self.written(layout, cell, self.palettes[cell][place]))),
            None => Err(t!("fill-no-such-value", value = typed, values = self.values_in_words(cell))),
        }
    }
}
