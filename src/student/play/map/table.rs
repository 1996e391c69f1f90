//! Exploring a game's number line or grid. Its waves run backwards, from the end of the game.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{fate_sentence, listed, outlook};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{AnyPuzzle, Fate, Table};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::Scene;
use crate::student::play::{Axes, MapEdge, MapNode, MapShape, MapView, Note, Outlook, Way};

pub(in crate::student::play) struct TableExplorer {
    puzzle: Arc<dyn AnyPuzzle>,
    table: Table,
    /// The game that was played, as entries of the table.
    path: Vec<usize>,
    /// While it is being worked out backwards, the length of the games that are known so far.
    growing: Option<u32>,
    selected: usize,
}

fn length(fate: Fate) -> Option<u32> {
    match fate {
        Fate::Wins(length) | Fate::Loses(length) => Some(length),
        Fate::Draw => None,
    }
}

fn spell(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

impl TableExplorer {
    pub fn new(table: Table, attempt: &Attempt) -> Self {
        let puzzle = attempt.puzzle.clone();
        let stops = (0..=attempt.line().len()).filter_map(|moves| table.find(&*puzzle, attempt.position_after(moves)));
        let path: Vec<usize> = stops.collect();
        Self { selected: path.first().copied().unwrap_or(0), puzzle, table, path, growing: None }
    }

    pub fn is_grown(&self) -> bool {
        self.growing.is_none()
    }

    pub fn grow(&mut self) {
        let wave = self.growing.map_or(0, |wave| wave + 1);
        let first = self.table.entries.iter().position(|entry| length(entry.fate) == Some(wave));
        self.growing = first.map(|_| wave);
        self.selected = first.unwrap_or(self.selected);
    }

    pub fn select(&mut self, index: usize) -> Result<(), Text> {
        if index >= self.table.entries.len() {
            return Err(t!("game-map-no-such-position"));
        }
        self.selected = index;
        Ok(())
    }

    /// Left and right go through the positions in turn; up and down to the nearest in the next row.
    pub fn step(&mut self, way: Way) {
        let (entries, here) = (&self.table.entries, &self.table.entries[self.selected]);
        let next = if matches!(way, Way::Left | Way::Right) {
            self.selected.checked_add_signed(way.along()).filter(|&next| next < entries.len())
        } else {
            let row = here.row.checked_add_signed(way.along());
            let in_row = (0..entries.len()).filter(|&index| Some(entries[index].row) == row);
            in_row.min_by_key(|&index| entries[index].column.abs_diff(here.column))
        };
        self.selected = next.unwrap_or(self.selected);
    }

    /// None until the waves have reached it.
    fn known_fate(&self, index: usize) -> Option<Fate> {
        let fate = self.table.entries[index].fate;
        let is_known = self.growing.is_none_or(|wave| length(fate).is_some_and(|length| length <= wave));
        is_known.then_some(fate)
    }

    fn label(&self, index: usize) -> String {
        spell(&self.table.entries[index].counters)
    }

    pub fn view(&self) -> MapView {
        let (table, position) = (&self.table, &self.table.entries[self.selected].position);
        let targets: BTreeSet<usize> =
            self.puzzle.moves(position).iter().filter_map(|ply| table.find(&*self.puzzle, &ply.after)).collect();
        let shape = match table.names.split_last() {
            Some((across, down)) if !table.is_line() => MapShape::Grid(Axes {
                across: across.clone(),
                down: down.join(" "),
                columns: table.columns.iter().map(i64::to_string).collect(),
                rows: table.rows.iter().map(|row| spell(row)).collect(),
            }),
            _ => MapShape::Line,
        };
        let visited: BTreeSet<usize> = self.path.iter().copied().collect();
        MapView {
            shape,
            caption: self.caption(),
            nodes: (0..table.entries.len()).map(|index| self.node(index, visited.contains(&index))).collect(),
            edges: targets.iter().map(|&to| MapEdge { from: self.selected, to, is_walked: false }).collect(),
            newest_wave: self.growing.map(|wave| wave as usize),
            selected: self.selected,
            scene: Scene::from(self.puzzle.board(position)),
            comment: vec![Note::plain(self.comment())],
            in_words: self.in_words(),
        }
    }

    fn caption(&self) -> Text {
        let Some(wave) = self.growing else { return t!("game-map-caption") };
        let newest = self.table.entries.iter().map(|entry| entry.fate).find(|&fate| length(fate) == Some(wave));
        match newest {
            Some(Fate::Wins(0) | Fate::Loses(0)) => t!("game-wave-end"),
            Some(Fate::Wins(_)) => t!("game-wave-winning", wave = wave),
            _ => t!("game-wave-losing", wave = wave),
        }
    }

    fn facts(&self, index: usize) -> Text {
        self.known_fate(index).map_or(t!("game-map-unknown"), fate_sentence)
    }

    fn node(&self, index: usize, is_visited: bool) -> MapNode {
        let entry = &self.table.entries[index];
        let mut told = vec![self.facts(index)];
        if is_visited {
            told.push(t!("game-map-visited"));
        }
        MapNode {
            label: self.label(index),
            wave: entry.row,
            column: entry.column,
            is_goal: false,
            is_dead_end: false,
            is_visited,
            folded: 0,
            outlook: self.known_fate(index).map(outlook),
            board: None,
            brief: self.label(index),
            facts: Text::join(told, " "),
        }
    }

    /// Why the selected position is what it is.
    fn comment(&self) -> Text {
        let (puzzle, position) = (&*self.puzzle, &self.table.entries[self.selected].position);
        let (facts, mut winning) = (self.facts(self.selected), puzzle.moves(position));
        winning.retain(|ply| {
            self.table.find(puzzle, &ply.after).and_then(|to| self.known_fate(to)).is_some_and(Fate::is_loss)
        });
        match self.known_fate(self.selected) {
            Some(Fate::Wins(1..)) => facts.then(t!("game-map-move-to", moves = listed(puzzle, position, &winning))),
            Some(Fate::Loses(1..)) => facts.then(t!("game-map-no-way-out")),
            _ => facts,
        }
    }

    /// The whole picture, or its newest wave, for somebody who can't see it.
    fn in_words(&self) -> Vec<Text> {
        let entries = &self.table.entries;
        let labels = |is_wanted: &dyn Fn(Fate) -> bool| -> Vec<String> {
            (0..entries.len()).filter(|&index| is_wanted(entries[index].fate)).map(|index| self.label(index)).collect()
        };
        let mut said = Vec::new();
        if !self.table.is_line() {
            said.push(t!("game-map-names", names = Text::and(&self.table.names)));
        }
        if let Some(wave) = self.growing {
            let newest = labels(&|fate| length(fate) == Some(wave));
            said.push(t!("game-map-list-new", positions = Text::join(newest, "; ")));
            return said;
        }
        for (kind, name) in [(Outlook::Losing, "losing"), (Outlook::Drawn, "drawn")] {
            let found = labels(&|fate| outlook(fate) == kind);
            if !found.is_empty() {
                said.push(t!("game-map-list", kind = name, positions = Text::join(found, "; ")));
            }
        }
        said.push(t!("game-map-list-rest"));
        let path = self.path.iter().map(|&index| self.label(index));
        said.push(t!("game-map-list-path", positions = Text::join(path, "; ")));
        said
    }
}
