//! What the forms share of words and the board.

use super::forms::{Form, Refusal};
use super::layout::has;
use super::tray::Tiles;
use super::{Grid, reasons};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Contestable, Pick, Playable, Unread, Wording};
use crate::puzzles::board::{Board, Cell, Spot};
use crate::puzzles::kinds::cells::{Hop, numbered};
use crate::puzzles::puzzle::Puzzle;

impl<const WORDS: usize, F: Form<WORDS>> Grid<WORDS, F> {
    pub(super) fn label(&self, tiles: &Tiles<WORDS>, cell: u8) -> &str {
        self.tray.setup.sign(self.tray.get(&self.form.as_seen(&self.tray, tiles), cell))
    }
}

impl<const WORDS: usize, F: Form<WORDS>> Playable for Grid<WORDS, F> {
    fn parse(&self, tiles: &Tiles<WORDS>, text: &str) -> Result<Hop, Unread> {
        F::parse(self, tiles, text)
    }

    fn is_one_move(&self, text: &str) -> bool {
        let may_be_half = !self.form.takes_bare_numbers() && text.trim().bytes().all(|byte| byte.is_ascii_digit());
        !may_be_half && !matches!(self.parse(&self.start(), text), Err(Unread::NotAMove))
    }

    fn notation(&self, hop: Hop) -> String {
        F::notation(hop)
    }

    fn word(&self, before: &Tiles<WORDS>, hop: Hop) -> Wording {
        F::word(self, before, hop)
    }

    fn refusal(&self, refusal: Refusal) -> Text {
        match refusal {
            Refusal::Wall(cell) => t!("cell-is-wall", cell = numbered(cell)),
            Refusal::NoPiece(cell) => t!("cell-empty", cell = numbered(cell)),
            Refusal::Taken(cell) => t!("cell-taken", cell = numbered(cell)),
            Refusal::NotAStep => self.tray.setup.step_rules().swap_remove(0),
            Refusal::OffTheBoard => t!("grid-edge"),
            Refusal::Sideways => t!("grid-rule-lengthwise"),
            Refusal::NoChange => t!("grid-no-change"),
            Refusal::NoPictureFits => t!("grid-no-such-move").then(Text::join(self.tray.setup.step_rules(), " ")),
        }
    }

    fn rules(&self) -> Vec<Text> {
        self.tray.setup.rules()
    }

    fn goal(&self) -> Text {
        self.tray.setup.goal()
    }

    fn goal_board(&self) -> Option<Board> {
        self.tray.setup.goal_board()
    }

    fn typing(&self, example: Text) -> Text {
        F::typing(self, example)
    }

    fn board(&self, tiles: &Tiles<WORDS>) -> Board {
        let (tray, seen) = (&self.tray, self.form.as_seen(&self.tray, tiles));
        let cell = |cell: u8| if has(tray.walls, cell) { Cell::Wall } else { tray.setup.cell(tray.get(&seen, cell)) };
        tray.setup.board(tray.setup.layout.cells().map(cell).collect(), &self.form.blocks(tray, tiles))
    }

    fn state_on(&self, board: &Board) -> Option<Tiles<WORDS>> {
        let (Board::Cells(board), Some(_)) = (board, self.reversible_goal()) else { return None };
        let own = |cell: &Cell| match cell {
            Cell::Tile { label, .. } => {
                let kind = self.tray.setup.labels.iter().position(|own| own == label)?;
                Some(Cell::Tile { label: label.clone(), kind })
            }
            Cell::Empty | Cell::Wall => Some(cell.clone()),
            _ => None,
        };
        Some(self.tray.tiles(&board.cells.iter().map(own).collect::<Option<Vec<_>>>()?))
    }

    fn pick(&self, tiles: &Tiles<WORDS>, chosen: &[Spot]) -> Pick<Hop> {
        F::pick(self, tiles, chosen)
    }

    fn why_impossible(&self) -> Option<Text> {
        reasons::counts(&self.tray.setup)
    }

    fn fingerprint(&self) -> String {
        self.tray.setup.fingerprint()
    }
}

impl<const WORDS: usize, F: Form<WORDS>> Contestable for Grid<WORDS, F> {
    fn finish(&self) -> Option<Text> {
        self.tray.setup.finish()
    }
}
