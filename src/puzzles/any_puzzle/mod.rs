//! Puzzles as people meet them, with their kind hidden behind one object-safe trait.

mod contest;
mod erased;
mod handling;
mod map;
mod opponent;
mod playable;
mod players;
mod solution;
mod sorts;
mod split;
mod summary;
mod table;
mod twin;
mod unit;

use std::any::Any;
use std::sync::Arc;

use crate::base::diagnostic::Span;
use crate::base::text::{Text, t};
use crate::puzzles::board::{Backdrop, Board, Spot};
use crate::puzzles::puzzle::Cost;
use crate::puzzles::solver::{Budget, Stop};

pub(crate) use contest::{Contestable, erase_for};
pub(crate) use erased::erase;
pub(crate) use handling::{Handled, Handling, Layout, Touch};
pub(crate) use map::Map;
pub(crate) use playable::{Obstacle, Pick, Playable, Sayings, Unread, Wording};
pub(crate) use players::{LastMove, Player, Players, Side};
pub(crate) use solution::{Oracle, Solution, Verdict};
pub(crate) use sorts::{Counsel, DONE, Fillable, Secretive};
pub(crate) use split::split;
pub(crate) use summary::{Fillings, Summary};
pub(crate) use table::Table;
pub(crate) use twin::Twin;
pub(crate) use unit::Unit;

pub(crate) use crate::puzzles::solver::Fate;

/// A position of some game. Only that game, or one with its fingerprint, can read it.
#[derive(Clone)]
pub(crate) struct Position(Arc<dyn Any + Send + Sync>);

impl Position {
    pub fn new(state: impl Any + Send + Sync) -> Self {
        Self(Arc::new(state))
    }

    pub fn state<T: Any>(&self) -> &T {
        self.0.downcast_ref().expect("a position is only given to the game that made it")
    }
}

/// A legal move and where it leads.
#[derive(Clone)]
pub(crate) struct Ply {
    /// The move text, in its one standard spelling.
    pub text: String,
    pub cost: Cost,
    pub after: Position,
}

/// A mistake in a lesson that only a search shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub message: Text,
    pub span: Option<Span>,
    /// The answer depends on one of the [`AnyPuzzle::default_bounds`].
    pub is_of_default: bool,
}

/// Everything that the layers above may ask of a puzzle. [`Playable`] documents what they share.
pub(crate) trait AnyPuzzle: Send + Sync {
    /// What the last move does, if two take turns.
    fn last_move(&self) -> Option<LastMove> {
        None
    }
    fn start(&self) -> Position;
    /// For two, whether the game is over: at a goal, or with no move left.
    fn is_goal(&self, position: &Position) -> bool;
    fn same(&self, one: &Position, other: &Position) -> bool;
    /// Makes the move that `text` spells, or says why not.
    fn play(&self, position: &Position, text: &str) -> Result<Ply, Text>;
    /// The first legal move, in the puzzle's fixed order, whose cost and result `wanted` accepts.
    fn find_move(&self, _position: &Position, _wanted: &mut dyn FnMut(Cost, &Position) -> bool) -> Option<Ply> {
        None
    }
    /// Every legal move, in the puzzle's fixed order; none where the search stops.
    fn moves(&self, _position: &Position) -> Vec<Ply> {
        Vec::new()
    }
    /// The move that plays itself here, if there is one.
    fn forced(&self, _position: &Position) -> Option<Ply> {
        None
    }
    fn split(&self, line: &str) -> Vec<String>;
    fn board(&self, position: &Position) -> Board;
    /// Takes any spots whatever, and refuses those that are not on the board.
    fn pick(&self, _position: &Position, _chosen: &[Spot]) -> Pick<String> {
        Pick::Refused(t!("nothing-can-move-here"))
    }
    fn word(&self, before: &Position, ply: &Ply) -> Wording;
    fn rules(&self) -> Vec<Text>;
    fn goal(&self) -> Text;
    fn goal_board(&self) -> Option<Board> {
        None
    }
    fn position_on(&self, _board: &Board) -> Option<Position> {
        None
    }
    fn backdrop(&self) -> Option<&Backdrop> {
        None
    }
    /// The same puzzle in the author's words.
    fn saying(&self, sayings: Sayings) -> Arc<dyn AnyPuzzle>;
    /// How to write a move, with an example that is legal at the start.
    fn how_to_type(&self) -> Text;
    fn unit(&self) -> Unit;
    fn why_dead_end(&self, _before: &Position, _ply: &Ply) -> Option<Text> {
        None
    }
    fn why_impossible(&self) -> Option<Text> {
        None
    }
    fn obstacle(&self) -> Option<Obstacle> {
        None
    }
    fn default_bounds(&self) -> &'static [&'static str] {
        &[]
    }
    fn fingerprint(&self) -> String;
    /// The same game, whose search also fills in [`Summary::ways`].
    fn counting_ways(&self) -> Arc<dyn AnyPuzzle>;
    fn counts_ways(&self) -> bool;
    fn solve(&self, budget: &Budget) -> Result<Solution, Stop<Fault>>;

    /// A puzzle that has this is pointed at through it. Its moves are too many to list, and there is always one.
    fn handling(&self) -> Option<&dyn Handling> {
        None
    }
    fn filling(&self) -> Option<&dyn Fillable> {
        None
    }
    fn secret(&self) -> Option<&dyn Secretive> {
        None
    }
    /// Whether the next move is the computer's answer to a question.
    fn awaits_reply(&self, _position: &Position) -> bool {
        false
    }
    /// Whether the move is only a mark of the student's own.
    fn is_note(&self, _ply: &Ply) -> bool {
        false
    }
    /// Whether the move that led here said that the puzzle was finished, and was wrong.
    fn is_refuted(&self, _position: &Position) -> bool {
        false
    }
}

/// A short, stable name for some rules. Stored results are filed under it.
pub(crate) fn digest(rules: &str) -> String {
    use sha2::{Digest, Sha256};
    Sha256::digest(rules)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
