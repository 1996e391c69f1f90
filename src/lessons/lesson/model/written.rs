//! A puzzle as its author wrote it. A family keeps this, and reads it again for each of its values.

use super::{Role, Variant};
use crate::base::diagnostic::{Problems, Span};
use crate::base::yaml::{Entry, Node};
use crate::puzzles::any_puzzle::LastMove;
use crate::puzzles::kinds;

pub(crate) struct Written {
    pub kind: &'static str,
    pub node: Node,
    /// Only in a game for two.
    pub last_move: Option<LastMove>,
    pub span: Span,
}

impl Written {
    pub fn new(kind: &'static str, entry: &Entry, last_move: Option<LastMove>) -> Self {
        Self { kind, node: entry.node.clone(), last_move, span: entry.key_span.clone() }
    }

    /// Reads `node` in place of its own.
    pub fn read_as(&self, node: &Node, problems: &mut Problems) -> Option<Variant> {
        let puzzle = match self.last_move {
            Some(last_move) => kinds::read_game(self.kind, node, last_move, problems),
            None => kinds::read(self.kind, node, problems),
        }?;
        let (fingerprint, span) = (puzzle.fingerprint(), self.span.clone());
        Some(Variant { puzzle, fingerprint, role: Role::Only, text: None, span, twin: None })
    }

    pub fn read(&self, problems: &mut Problems) -> Option<Variant> {
        self.read_as(&self.node, problems)
    }
}
