//! A map of positions, as plain data.

use super::Note;
use crate::board::Scene;
use crate::text::Text;

/// Positions in waves from the start, and the moves between them.
pub(crate) struct MapView {
    pub caption: Text,
    /// Wave by wave, and in each from left to right.
    pub nodes: Vec<MapNode>,
    pub edges: Vec<MapEdge>,
    /// While the search is being grown. It may be empty.
    pub newest_wave: Option<usize>,
    pub selected: usize,
    /// The selected position, and what there is to say of it.
    pub scene: Scene,
    pub comment: Vec<Note>,
}

pub(crate) struct MapNode {
    pub label: String,
    pub wave: usize,
    /// Across its wave, from 0. Neighbours are at least 2 apart, so that a node can stand between two.
    pub column: usize,
    pub is_goal: bool,
    pub is_dead_end: bool,
    /// The student has stood here.
    pub is_visited: bool,
    /// How many of its moves lead into dead ends that are folded away.
    pub folded: usize,
    /// The whole of it in a sentence.
    pub told: Text,
}

/// Most lead into the next wave. The others are those that the student took, and the selected position's.
pub(crate) struct MapEdge {
    pub from: usize,
    pub to: usize,
    pub is_walked: bool,
}
