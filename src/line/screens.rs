//! The review, the map, the menu and the cards as lines.

use super::show::Printer;
use crate::play::{ListView, MapView, Screen, View, WalkView};
use crate::text::{Text, t};

impl Printer {
    pub fn list(&mut self, list: &ListView) {
        if list.is_card {
            self.line("");
            self.say(&list.title);
        }
        for (number, entry) in (1_usize..).zip(&list.entries) {
            self.say(&t!("line-entry", number = number, title = entry.title.clone(), summary = entry.summary.clone()));
        }
        self.notes(&list.notes);
    }

    pub fn review(&mut self, walk: &WalkView, view: &View) {
        walk.plies.iter().for_each(|ply| self.say(&ply.told));
        if let Some(chart) = &walk.chart {
            let own = chart.own.iter().map(|distance| distance.map_or(t!("verdict-dead-end"), Text::from));
            self.say(&t!("line-distances", distances = Text::join(own, ", ")));
            self.say(&t!("line-best-distances", distances = Text::join(chart.best.iter().copied(), ", ")));
        }
        self.say(&t!("line-review-board"));
        self.offers(view);
    }

    /// The move before the cursor, and the board that it left.
    pub fn after_move(&mut self, view: &View) {
        let Screen::Walk(walk) = &view.screen else { return };
        if let Some(ply) = walk.cursor.checked_sub(1).map(|index| &walk.plies[index]) {
            self.say(&t!("line-move-written", told = ply.told.clone(), typed = ply.written.clone()));
        }
        self.describe(&walk.scene.board);
    }

    pub fn map(&mut self, map: &MapView, view: &View) {
        self.waves(map);
        self.say(&t!("line-map-board"));
        self.offers(view);
    }

    pub(super) fn waves(&mut self, map: &MapView) {
        self.say(&map.caption);
        self.positions(map, 0);
    }

    pub fn latest_wave(&mut self, map: &MapView, view: &View) {
        self.say(&map.caption);
        if let Some(wave) = map.newest_wave {
            self.positions(map, wave);
        }
        if view.step().is_some() { self.status(view) } else { self.offers(view) }
    }

    /// Each position from `first_wave` on, with those of the wave before that lead to it.
    fn positions(&mut self, map: &MapView, first_wave: usize) {
        for (index, node) in map.nodes.iter().enumerate().filter(|(_, node)| node.wave >= first_wave) {
            if index == 0 || map.nodes[index - 1].wave != node.wave {
                self.say(&t!("line-wave", wave = node.wave));
            }
            let sources =
                map.edges.iter().filter(|edge| edge.to == index && map.nodes[edge.from].wave + 1 == node.wave);
            let sources: Vec<usize> = sources.map(|edge| edge.from + 1).collect();
            let mut said = vec![format!("{}.", index + 1).into(), node.told.clone()];
            if !sources.is_empty() {
                said.push(t!("line-map-from", numbers = Text::and(sources)));
            }
            self.say(&Text::join(said, " "));
        }
    }

    pub fn selected_position(&mut self, view: &View) {
        match view.map() {
            Some(map) if view.reply.is_empty() => {
                self.describe(&map.scene.board);
                self.notes(&map.comment);
            }
            _ => self.notes(&view.reply),
        }
    }
}
