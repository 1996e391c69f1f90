//! What the solver needs to know of a puzzle: a graph, given by its rules.

use std::hash::Hash;

pub(crate) type Cost = u64;

/// Where a key has its stage; see [`Packing::Staged`].
pub(crate) const STAGE_SHIFT: u32 = 56;

/// How narrowly [`Puzzle::key`] packs a position, which decides how positions are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Packing {
    /// Every key is below this number, so a bit set may do.
    Below(u64),
    /// Keys take up to 64 bits.
    Word,
    /// The same, and the top byte is a stage of the puzzle, which each move takes one or two further.
    Staged,
    /// Different positions may share a key, so whole positions are stored.
    Wide,
}

pub(crate) trait Puzzle: Send + Sync + 'static {
    type State: Copy + Eq + Hash + Send + Sync + 'static;
    type Move: Copy;
    /// `Copy`, so that a search allocates nothing for the moves that it is refused.
    type Refusal: Copy + 'static;

    /// How many words a position takes beside its key.
    const WORDS: usize;

    /// Whether [`Puzzle::sources`] is written. If not, the solver stores the edges.
    const RETRACES: bool = false;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// Whether no search goes on from a goal. It changes the count of positions, which lessons quote.
    fn ends_at_goal(&self) -> bool {
        false
    }

    /// Whether the search stops here.
    #[inline(always)]
    fn is_end(&self, state: &Self::State) -> bool {
        self.ends_at_goal() && self.is_goal(state)
    }

    /// Offers every move that may be legal, each once, in a fixed order.
    fn candidates(&self, state: &Self::State, offer: impl FnMut(Self::Move));

    /// The one rulebook: the solver, the student's moves and the grader all go through it.
    fn apply(&self, state: &Self::State, mv: Self::Move) -> Result<(Self::State, Cost), Self::Refusal>;

    /// Whether a refusal is a mistake in the lesson, such as overflow, and not in the move.
    fn is_fault(&self, _refusal: Self::Refusal) -> bool {
        false
    }

    /// Whether a refusal in a game for two comes of a default that the author may not know of.
    fn is_by_default(&self, _refusal: Self::Refusal) -> bool {
        false
    }

    /// Whether every move costs 1.
    fn is_uniform(&self) -> bool {
        true
    }

    /// How much slower than a plain move one `apply` can be, for the search's budget.
    fn effort(&self) -> u64 {
        1
    }

    fn packing(&self) -> Packing {
        Packing::Wide
    }

    /// A different number for each position, unless the [`Packing`] is wide.
    fn key(&self, state: &Self::State) -> u64;

    /// Fills [`Puzzle::WORDS`] words with what [`Puzzle::restore`] needs beside the key.
    fn store(&self, state: &Self::State, words: &mut [u64]);

    fn restore(&self, key: u64, words: &[u64]) -> Self::State;

    /// The goal, if there is only one, and another move undoes each move that can follow from it. It is of no use
    /// with [`Puzzle::ends_at_goal`].
    fn reversible_goal(&self) -> Option<Self::State> {
        None
    }

    /// Offers every reachable position from which a move leads to `state`, with that move. It may
    /// offer more: the solver confirms each with `apply`.
    fn sources(&self, _state: &Self::State, _offer: impl FnMut(Self::State, Self::Move)) {}
}
