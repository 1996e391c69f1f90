//! A grid as the author set it.

use super::layout::{Layout, has};
use crate::base::order::Order;
use crate::base::text::Text;
use crate::base::text::fold;
use crate::puzzles::board::Cell;
use crate::puzzles::board::Look;
use crate::puzzles::kinds::any_goal::spell_goals;
use crate::puzzles::kinds::cells::each;

pub(super) struct Setup {
    pub layout: Layout,
    pub start: Vec<Cell>,
    /// Any will do.
    pub goals: Vec<Goal>,
    /// By `kind`, in the order in which they are first written.
    pub labels: Vec<String>,
    pub step: Step,
    pub joining: Joining,
    pub look: Look,
    /// For each of the author's own moves, their sentence for it, if they gave one.
    pub sayings: Vec<Option<Text>>,
}

/// What stands in a cell: a label's `kind` + 1, or 0.
pub(super) type Code = u64;

pub(super) enum Goal {
    Picture(Vec<Cell>),
    Counts(Vec<(Code, usize)>),
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Step {
    Adjacent,
    Knight,
    Anywhere,
    Slide,
    Swap,
    SwapAny,
    Reverse,
    Flip(usize),
    FlipCross,
    Pictures(Vec<Change>),
}

/// A straight line of cells, before and after a move.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Change {
    pub before: Vec<Code>,
    pub after: Vec<Code>,
}

/// Whether touching cells with one label are one piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joining {
    Apart,
    Blocks,
    Lengthwise,
}

pub(super) fn code(cell: &Cell) -> Code {
    if let Cell::Tile { kind, .. } = cell { *kind as Code + 1 } else { 0 }
}

impl Step {
    pub fn flips(&self) -> bool {
        matches!(self, Self::Flip(_) | Self::FlipCross)
    }

    /// Whether every move leaves as many pieces with each label as there were.
    pub fn keeps_pieces(&self) -> bool {
        !self.flips() && !matches!(self, Self::Pictures(_))
    }
}

impl Setup {
    pub fn walls(&self) -> u64 {
        self.layout.mask(|cell| self.start[cell] == Cell::Wall)
    }

    /// The cells that are not walls.
    pub fn floor(&self) -> u64 {
        self.layout.mask(|cell| self.start[cell] != Cell::Wall)
    }

    pub fn cell(&self, code: Code) -> Cell {
        match (code as usize).checked_sub(1) {
            Some(kind) => Cell::Tile { label: self.labels[kind].clone(), kind },
            None => Cell::Empty,
        }
    }

    pub fn sign(&self, code: Code) -> &str {
        (code as usize).checked_sub(1).map_or(".", |kind| &self.labels[kind])
    }

    /// The goal, if there is only one and it leaves no cell open.
    pub fn exact_goal(&self) -> Option<&[Cell]> {
        match &self.goals[..] {
            [Goal::Picture(cells)] if !cells.contains(&Cell::Any) => Some(cells),
            _ => None,
        }
    }

    /// The cells of each piece at the start. A block stays as it is then, whatever it comes to touch.
    pub fn pieces(&self) -> Vec<u64> {
        self.pieces_in(&self.start)
    }

    pub fn pieces_in(&self, cells: &[Cell]) -> Vec<u64> {
        let (mut pieces, mut left) = (Vec::new(), self.layout.mask(|cell| code(&cells[cell]) > 0));
        while let Some(first) = each(left).next() {
            let (mut piece, mut edge) = (0, 1 << first);
            while edge != 0 {
                piece |= edge;
                if self.joining == Joining::Apart {
                    break;
                }
                let around = each(edge).fold(0, |around, cell| around | self.layout.neighbours(cell)) & !piece;
                edge = self.layout.mask(|cell| has(around, cell as u8) && cells[cell] == cells[usize::from(first)]);
            }
            left &= !piece;
            pieces.push(piece);
        }
        pieces
    }

    pub fn folded_labels(&self) -> Vec<String> {
        self.labels.iter().map(|label| fold(label)).collect()
    }

    /// Whether labels tell every move, so that nobody needs the cells' numbers.
    pub fn names_tiles(&self) -> bool {
        let suits = match self.step {
            Step::Adjacent | Step::Slide => !self.layout.is_triangle,
            Step::Swap | Step::SwapAny => true,
            _ => false,
        };
        let mut labels = self.folded_labels();
        labels.order();
        labels.dedup();
        suits && labels.len() == self.pieces().len()
    }

    /// Labels are wording, so it has their codes.
    pub fn fingerprint(&self) -> String {
        let spell = |cells: &[Cell]| {
            let one = |cell: &Cell| if code(cell) == 0 { cell.label().to_owned() } else { code(cell).to_string() };
            cells.iter().map(one).collect::<Vec<_>>().join(",")
        };
        let list = |codes: &[Code]| codes.iter().map(Code::to_string).collect::<Vec<_>>().join(",");
        let goal = |goal: &Goal| match goal {
            Goal::Picture(cells) => spell(cells),
            Goal::Counts(counts) => counts.iter().map(|(code, count)| format!("{code}:{count};")).collect(),
        };
        let goals = spell_goals(self.goals.iter().map(goal));
        let step = match &self.step {
            Step::Adjacent => "knight=false".to_owned(),
            Step::Knight => "knight=true".to_owned(),
            Step::Anywhere => "anywhere".to_owned(),
            Step::Slide => "slide".to_owned(),
            Step::Swap => "swap".to_owned(),
            Step::SwapAny => "swap-any".to_owned(),
            Step::Reverse => "reverse".to_owned(),
            Step::Flip(count) => format!("flip-{count}"),
            Step::FlipCross => "flip-cross".to_owned(),
            Step::Pictures(changes) => {
                changes.iter().map(|change| format!("{}>{};", list(&change.before), list(&change.after))).collect()
            }
        };
        let joining = match self.joining {
            Joining::Apart => "",
            Joining::Blocks => " blocks",
            Joining::Lengthwise => " lengthwise",
        };
        let shape = if self.layout.is_triangle { "triangle".to_owned() } else { self.layout.width.to_string() };
        format!("grid {shape} {} {goals} {step}{joining}", spell(&self.start))
    }
}
