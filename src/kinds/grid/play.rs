//! Grids in words and on the board.

use super::{Grid, Refusal, Tiles, code};
use crate::board::{Board, Cell, Cells, Spot};
use crate::game::{Pick, Playable, Unread, Wording};
use crate::kinds::cells::{self, Hop, numbered};
use crate::text::{Text, t};

impl<const WORDS: usize> Grid<WORDS> {
    pub(super) fn cell(&self, tiles: &Tiles<WORDS>, index: usize) -> Cell {
        match (tiles.cells.get(self.fields[index]) as usize).checked_sub(1) {
            Some(kind) => Cell::Tile { label: self.setup.labels[kind].clone(), kind },
            None if self.walls >> index & 1 == 1 => Cell::Wall,
            None => Cell::Empty,
        }
    }
}

impl<const WORDS: usize> Playable for Grid<WORDS> {
    fn parse(&self, tiles: &Tiles<WORDS>, text: &str) -> Result<Hop, Unread> {
        self.read_move(tiles, text)
    }

    fn notation(&self, step: Hop) -> String {
        step.notation()
    }

    fn word(&self, before: &Tiles<WORDS>, hop: Hop) -> Wording {
        let cell = self.cell(before, hop.from.into());
        let (piece, from, to) = (cell.label(), numbered(hop.from), numbered(hop.to));
        if !self.setup.names_tiles() {
            let phrase = if self.setup.knight {
                t!("grid-jump", piece = piece, from = from, to = to)
            } else {
                t!("grid-slide", piece = piece, from = from, to = to)
            };
            return Wording::new(hop.notation(), hop.spots(), phrase, t!("grid-nudge", piece = piece, from = from));
        }
        let way = self.setup.way(hop);
        let mut written = t!("grid-typed-tile", piece = piece);
        if before.empty.count_ones() > 1 {
            written = written.then(way.clone());
        }
        let (phrase, nudge) = (t!("grid-slide-tile", piece = piece, way = way), t!("grid-nudge-tile", piece = piece));
        Wording { brief: written.clone(), written, ..Wording::new(hop.notation(), hop.spots(), phrase, nudge) }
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
        let name = |cell: &Cell| match cell {
            Cell::Empty => t!("grid-gap"),
            Cell::Wall => t!("board-wall"),
            Cell::Any => t!("grid-anything"),
            piece => piece.label().into(),
        };
        let rows = self.setup.goal.chunks(self.setup.width).map(|row| Text::join(row.iter().map(name), ", "));
        t!("grid-goal", count = rows.len(), rows = Text::join(rows, "; "))
    }

    fn goal_board(&self) -> Option<Board> {
        Some(Board::Cells(Cells::plain(self.setup.width, self.setup.goal.clone(), false)))
    }

    fn typing(&self, example: Text) -> Text {
        if self.setup.names_tiles() {
            t!("type-tiles", example = example)
        } else {
            t!("type-cells", example = example).then(t!("type-grid"))
        }
    }

    fn board(&self, tiles: &Tiles<WORDS>) -> Board {
        let cells = (0..self.setup.start.len()).map(|index| self.cell(tiles, index)).collect();
        Board::Cells(Cells::plain(self.setup.width, cells, !self.setup.names_tiles()))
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
