//! A map of positions, as plain data.

use super::Note;
use crate::base::text::{Text, t};
use crate::puzzles::board::Board;
use crate::puzzles::board::Scene;

/// Positions, and the moves between them.
pub(crate) struct MapView {
    pub shape: MapShape,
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
    /// A line or a grid in a few sentences, which say more than a list of its nodes would. Empty for waves.
    pub in_words: Vec<Text>,
}

impl MapView {
    /// The node that a student means by a typed number: that number on a line, and otherwise the one so counted.
    pub fn numbered(&self, number: usize) -> Option<usize> {
        match self.shape {
            MapShape::Line => self.nodes.iter().position(|node| node.label == number.to_string()),
            MapShape::Waves | MapShape::Grid(_) => number.checked_sub(1),
        }
    }

    /// The signs that are on this map, each with its meaning.
    pub fn key(&self) -> Vec<(MapSign, Text)> {
        let mut key = vec![
            (MapSign::Outlook(Outlook::Losing), t!("game-map-key-losing")),
            (MapSign::Outlook(Outlook::Winning), t!("game-map-key-winning")),
            (MapSign::Outlook(Outlook::Drawn), t!("game-map-key-drawn")),
            (MapSign::Visited, t!("map-key-path")),
            (MapSign::Goal, t!("map-key-goal")),
            (MapSign::DeadEnd, t!("map-key-dead-end")),
            (MapSign::Folded, t!("map-key-folded")),
        ];
        key.retain(|&(sign, _)| {
            self.nodes.iter().any(|node| match sign {
                MapSign::Outlook(outlook) => node.outlook == Some(outlook),
                MapSign::Visited => node.is_visited,
                MapSign::Goal => node.is_goal,
                MapSign::DeadEnd => node.is_dead_end,
                MapSign::Folded => node.folded > 0,
            })
        });
        key
    }
}

/// On a line or a grid, a node's `wave` is its row, neighbours are 1 column apart, and the only edges are the selected
/// position's.
pub(crate) enum MapShape {
    /// From the start downwards.
    Waves,
    /// A game's one counter, cut into rows.
    Line,
    Grid(Axes),
}

/// The names of the counters along each side, and their numbers.
pub(crate) struct Axes {
    pub across: String,
    pub down: String,
    pub columns: Vec<String>,
    pub rows: Vec<String>,
}

/// For whoever is to move in a game for two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    Winning,
    Losing,
    Drawn,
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
    /// Only in a game for two, and once it is known.
    pub outlook: Option<Outlook>,
    /// On a map in waves, where it is drawn small.
    pub board: Option<Board>,
    /// As line mode writes it.
    pub brief: String,
    /// What is known of it, in sentences.
    pub facts: Text,
}

impl MapNode {
    /// For somebody who can't see it.
    pub fn told(&self) -> Text {
        let position =
            self.board.as_ref().map_or_else(|| vec![t!("map-position", position = &self.brief)], Board::describe);
        Text::join(position, " ").then(self.facts.clone())
    }
}

/// Something that the key to a map explains.
#[derive(Clone, Copy)]
pub(crate) enum MapSign {
    Outlook(Outlook),
    Visited,
    Goal,
    DeadEnd,
    Folded,
}

/// Most lead into the next wave. The others are those that the student took, and the selected position's.
pub(crate) struct MapEdge {
    pub from: usize,
    pub to: usize,
    pub is_walked: bool,
}
