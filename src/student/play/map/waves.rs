//! Exploring a map in waves from the start: growing it, folding its dead ends, and opening its positions.

use std::sync::Arc;

use super::{fate_sentence, listed, outlook};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Ply;
use crate::puzzles::any_puzzle::{AnyPuzzle, Fate, Map, Solution};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::Board;
use crate::puzzles::board::Scene;
use crate::student::play::sorts::style_of;
use crate::student::play::{MapEdge, MapNode, MapShape, MapView, Note, Way};

/// Where a position takes more characters than this to write, the positions are numbered.
const LONGEST_LABEL: usize = 11;

pub(in crate::student::play) struct WaveExplorer {
    puzzle: Arc<dyn AnyPuzzle>,
    map: Map,
    /// None on a page, where the student grows the search and learns no distance.
    solution: Option<Arc<Solution>>,
    boards: Vec<Board>,
    /// Whether a position can be written in a few characters.
    has_short_labels: bool,
    /// The student's line, as positions of the map.
    path: Vec<usize>,
    /// While the search is being grown, its latest wave. One past the map's last is the empty wave.
    growing: Option<usize>,
    shows_dead_ends: bool,
    selected: usize,
}

impl WaveExplorer {
    pub fn growing(puzzle: Arc<dyn AnyPuzzle>) -> Option<Self> {
        let map = Map::new(&*puzzle)?;
        let boards: Vec<Board> = map.nodes.iter().map(|node| puzzle.board(&node.position)).collect();
        Some(Self {
            puzzle,
            map,
            solution: None,
            has_short_labels: boards.iter().all(|board| board.sketch().chars().count() <= LONGEST_LABEL),
            boards,
            path: Vec::new(),
            growing: Some(0),
            shows_dead_ends: false,
            selected: 0,
        })
    }

    pub fn whole(attempt: &Attempt, solution: Arc<Solution>) -> Option<Self> {
        let blank = Self::growing(attempt.puzzle.clone())?;
        let stops =
            (0..=attempt.line().len()).map(|moves| blank.map.find(&*blank.puzzle, attempt.position_after(moves)));
        let path = stops.flatten().collect();
        Some(Self { solution: Some(solution), path, growing: None, ..blank })
    }

    pub fn is_grown(&self) -> bool {
        self.growing.is_none_or(|wave| wave > self.map.last_wave())
    }

    pub fn grow(&mut self) {
        let wave = if self.is_grown() { 0 } else { self.growing.map_or(0, |wave| wave + 1) };
        self.growing = Some(wave);
        self.selected = self.map.nodes.iter().position(|node| node.wave == wave).unwrap_or(self.selected);
    }

    pub fn has_dead_ends(&self) -> bool {
        self.growing.is_none() && (0..self.map.nodes.len()).any(|index| self.can_fold(index))
    }

    pub fn fold_or_unfold(&mut self) {
        self.shows_dead_ends = !self.shows_dead_ends;
        if self.is_folded(self.selected) {
            self.selected = 0;
        }
    }

    pub fn select(&mut self, shown: usize) -> Result<(), Text> {
        let placed = self.placed();
        self.selected = placed.get(shown).ok_or_else(|| t!("map-no-such-position", count = placed.len()))?.0;
        Ok(())
    }

    /// Left and right go through the positions in turn; up and down to the nearest in the next wave.
    pub fn step(&mut self, way: Way) {
        let placed = self.placed();
        let Some(here) = placed.iter().position(|&(index, _)| index == self.selected) else { return };
        let next = if matches!(way, Way::Left | Way::Right) {
            here.checked_add_signed(way.along()).and_then(|next| placed.get(next))
        } else {
            let wave = self.map.nodes[self.selected].wave.checked_add_signed(way.along());
            let in_wave = placed.iter().filter(|&&(index, _)| Some(self.map.nodes[index].wave) == wave);
            in_wave.min_by_key(|&&(_, column)| column.abs_diff(placed[here].1))
        };
        self.selected = next.map_or(self.selected, |&(index, _)| index);
    }

    fn is_dead_end(&self, index: usize) -> bool {
        let Some(solution) = &self.solution else { return false };
        self.has_goals()
            && solution.summary.optimal.is_some()
            && solution.remaining(&self.map.nodes[index].position).is_none()
    }

    fn fate(&self, index: usize) -> Option<Fate> {
        self.solution.as_ref()?.fate(&self.map.nodes[index].position)
    }

    fn has_goals(&self) -> bool {
        style_of(&self.puzzle).has_goals()
    }
    fn is_goal(&self, index: usize) -> bool {
        self.has_goals() && self.puzzle.is_goal(&self.map.nodes[index].position)
    }

    fn can_fold(&self, index: usize) -> bool {
        self.is_dead_end(index) && !self.path.contains(&index)
    }

    fn is_folded(&self, index: usize) -> bool {
        self.growing.is_none() && !self.shows_dead_ends && self.can_fold(index)
    }

    /// The positions on show, each with its column.
    fn placed(&self) -> Vec<(usize, usize)> {
        self.map.lay_out(|index| {
            self.growing.is_none_or(|last| self.map.nodes[index].wave <= last) && !self.is_folded(index)
        })
    }

    pub fn view(&self) -> MapView {
        let placed = self.placed();
        let shown_as = |index: usize| placed.iter().position(|&(own, _)| own == index);
        let mut edges = Vec::new();
        for (from, &(index, _)) in placed.iter().enumerate() {
            let node = &self.map.nodes[index];
            for &(_, target) in &node.moves {
                let is_walked = self.path.windows(2).any(|pair| pair == [index, target]);
                let leads_on = self.map.nodes[target].wave == node.wave + 1;
                if (leads_on || is_walked || index == self.selected)
                    && let Some(to) = shown_as(target)
                {
                    edges.push(MapEdge { from, to, is_walked });
                }
            }
        }
        edges.dedup_by_key(|edge| (edge.from, edge.to));
        MapView {
            shape: MapShape::Waves,
            caption: self.caption(),
            nodes: (1..).zip(&placed).map(|(number, &(index, column))| self.node(number, index, column)).collect(),
            edges,
            newest_wave: self.growing,
            selected: shown_as(self.selected).unwrap_or(0),
            scene: Scene::from(self.boards[self.selected].clone()),
            comment: self.comment(),
            in_words: Vec::new(),
        }
    }

    fn caption(&self) -> Text {
        let (nodes, positions) = (&self.map.nodes, self.map.nodes.len());
        let has_goal = |wave: usize| (0..positions).any(|index| nodes[index].wave == wave && self.is_goal(index));
        match self.growing {
            Some(0) => t!("wave-first"),
            Some(wave) if wave > self.map.last_wave() => t!("wave-empty", wave = wave, positions = positions),
            Some(wave) => {
                let said = t!("wave-new", wave = wave, count = nodes.iter().filter(|node| node.wave == wave).count());
                if has_goal(wave) { said.then(t!("wave-goal")) } else { said }
            }
            None if !self.has_goals() => t!("game-map-caption"),
            None => {
                let folded = (0..positions).filter(|&index| self.is_folded(index)).count();
                let mut said = vec![t!("map-all", positions = positions)];
                said.extend((folded > 0).then(|| t!("map-folded", count = folded)));
                said.extend((!(0..=self.map.last_wave()).any(has_goal)).then(|| t!("map-no-goal")));
                Text::join(said, " ")
            }
        }
    }

    /// `number` is its place among those on show.
    fn node(&self, number: usize, index: usize, column: usize) -> MapNode {
        let (node, board) = (&self.map.nodes[index], &self.boards[index]);
        MapNode {
            label: if self.has_short_labels { board.sketch() } else { number.to_string() },
            wave: node.wave,
            column,
            is_goal: self.is_goal(index),
            is_dead_end: self.is_dead_end(index),
            is_visited: self.path.contains(&index),
            folded: node.moves.iter().filter(|&&(_, target)| self.is_folded(target)).count(),
            outlook: self.fate(index).map(outlook),
            board: Some(board.clone()),
            brief: board.brief(),
            facts: Text::join(self.facts(index), " "),
        }
    }

    fn facts(&self, index: usize) -> Vec<Text> {
        let position = &self.map.nodes[index].position;
        let mut facts = Vec::new();
        if let Some(fate) = self.fate(index) {
            facts.push(fate_sentence(fate));
        } else if self.is_goal(index) {
            facts.push(t!("map-goal"));
        } else if self.is_dead_end(index) {
            facts.push(t!("map-dead-end"));
        } else if let Some(remaining) = self.solution.as_ref().and_then(|solution| solution.remaining(position)) {
            facts.push(t!("map-remaining", remaining = self.puzzle.unit().amount(remaining)));
        }
        if let Some(moves) = self.path.iter().position(|&stop| stop == index) {
            facts.push(if !self.has_goals() { t!("game-map-visited") } else { t!("map-visited", moves = moves) });
        }
        facts
    }

    fn comment(&self) -> Vec<Note> {
        let node = &self.map.nodes[self.selected];
        let mut said = vec![t!("map-in-wave", wave = node.wave)];
        said.extend(self.facts(self.selected));
        let moves: Vec<Ply> = node.moves.iter().map(|(ply, _)| ply.clone()).collect();
        // What the latest wave leads to is for the student to work out.
        if self.growing != Some(node.wave) && !moves.is_empty() {
            said.push(t!("map-leads-to", moves = listed(&*self.puzzle, &node.position, &moves)));
        }
        vec![Note::plain(Text::join(said, " "))]
    }
}
