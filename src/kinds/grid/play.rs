//! Grids in words and on the board.

use super::{Grid, Refusal, Tiles, code};
use crate::board::{Board, Cell, Spot};
use crate::game::{Pick, Playable, Wording};
use crate::kinds::cells::{self, Hop, numbered};
use crate::text::{Text, t};

impl<const WORDS: usize> Grid<WORDS> {
    fn cell(&self, tiles: &Tiles<WORDS>, index: usize) -> Cell {
        match (tiles.cells.get(self.fields[index]) as usize).checked_sub(1) {
            Some(kind) => Cell::Piece { label: self.setup.labels[kind].clone(), kind },
            None if self.walls >> index & 1 == 1 => Cell::Wall,
            None => Cell::Empty,
        }
    }
}

impl<const WORDS: usize> Playable for Grid<WORDS> {
    fn parse(&self, text: &str) -> Result<Hop, Text> {
        Hop::parse(text, self.setup.start.len(), || self.how_to_type())
    }

    fn notation(&self, step: Hop) -> String {
        step.notation()
    }

    fn word(&self, before: &Tiles<WORDS>, step: Hop) -> Wording {
        let piece = self.cell(before, step.from.into());
        let (from, to) = (numbered(step.from), numbered(step.to));
        Wording::new(
            step.notation(),
            step.spots(),
            t!("grid-move", piece = piece.label(), from = from, to = to),
            t!("grid-nudge", piece = piece.label(), from = from),
        )
    }

    fn refusal(&self, refusal: Refusal) -> Text {
        match refusal {
            Refusal::Wall(cell) => t!("cell-is-wall", cell = numbered(cell)),
            Refusal::NoPiece(cell) => t!("cell-empty", cell = numbered(cell)),
            Refusal::Taken(cell) => t!("cell-taken", cell = numbered(cell)),
            Refusal::NotAStep => self.rules().swap_remove(0),
        }
    }

    fn rules(&self) -> Vec<Text> {
        let step = if self.setup.knight { t!("grid-rule-knight") } else { t!("grid-rule-adjacent") };
        let walls = (self.walls != 0).then(|| t!("grid-rule-walls"));
        let any = self.setup.goal.contains(&Cell::Any).then(|| t!("grid-rule-any"));
        std::iter::once(step).chain(walls).chain(any).collect()
    }

    fn goal(&self) -> Text {
        Text::join(Cell::rows(&self.setup.goal, self.setup.width), " / ")
    }

    fn goal_board(&self) -> Option<Board> {
        Some(Board::Grid { width: self.setup.width, cells: self.setup.goal.clone(), goal: self.setup.goal.clone() })
    }

    fn typing(&self, example: Text) -> Text {
        t!("type-cells", example = example).then(t!("type-grid"))
    }

    fn board(&self, tiles: &Tiles<WORDS>) -> Board {
        let cells = (0..self.setup.start.len()).map(|index| self.cell(tiles, index)).collect();
        Board::Grid { width: self.setup.width, cells, goal: self.setup.goal.clone() }
    }

    fn pick(&self, tiles: &Tiles<WORDS>, chosen: &[Spot]) -> Pick<Hop> {
        cells::pick(self, tiles, chosen, t!("pick-piece"))
    }

    fn fingerprint(&self) -> String {
        let spell = |cells: &[Cell]| {
            let one = |cell: &Cell| if code(cell) == 0 { cell.label().to_owned() } else { code(cell).to_string() };
            cells.iter().map(one).collect::<Vec<_>>().join(",")
        };
        let setup = &self.setup;
        format!("grid {} {} {} knight={}", setup.width, spell(&setup.start), spell(&setup.goal), setup.knight)
    }
}
