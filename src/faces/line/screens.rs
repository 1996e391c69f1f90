//! The review, the map, the menu and the cards as lines.

use super::show::Printer;
use crate::base::text::{Text, t};
use crate::student::play::{ListView, MapView, PlyView, Remark, Screen, TableView, View, WalkView};

impl Printer {
    pub fn list(&mut self, list: &ListView) {
        if list.is_card {
            self.line("");
            self.say(&list.title);
        }
        for (number, entry) in (1_usize..).zip(&list.entries) {
            self.say_each(entry.section.iter().map(|section| format!("{section}:").into()));
            self.say(&t!("line-entry", number = number, title = entry.title.clone(), summary = entry.summary.clone()));
        }
        self.notes(&list.notes);
    }

    /// Only the values that have a result, since there may be a thousand.
    pub fn table(&mut self, table: &TableView) {
        let found: Vec<Text> =
            table.cells.iter().filter(|cell| cell.found.is_some()).map(|cell| table.told(cell)).collect();
        self.say(&if found.is_empty() {
            t!("line-table-empty")
        } else {
            Text::join([t!("table-title"), ":".into()], "")
        });
        self.say_each(found);
    }

    pub fn how_to_pick(&mut self, table: &TableView) {
        if let (Some(first), Some(last)) = (table.cells.first(), table.cells.last()) {
            self.say(&t!("line-can-pick-value", name = &table.name, first = first.value, last = last.value));
        }
    }

    pub fn review(&mut self, walk: &WalkView, view: &View) {
        self.say_each(walk.plies.iter().map(PlyView::told_in_full));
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
        let (ply, board) = (walk.cursor.checked_sub(1).map(|index| &walk.plies[index]), &walk.scene.board);
        let is_reply = |ply: &PlyView| board.is_told_by_replies() && ply.remark == Some(Remark::Computers);
        match ply {
            Some(ply) if is_reply(ply) => self.say(&ply.told),
            Some(ply) => self.say(&t!("line-move-written", told = ply.told_in_full(), typed = ply.written.clone())),
            None => {}
        }
        if walk.is_review || !board.is_told_by_replies() || ply.is_none_or(is_reply) {
            self.describe(board);
        }
    }

    pub fn map(&mut self, map: &MapView, view: &View) {
        self.waves(map);
        if map.in_words.is_empty() {
            self.say(&t!("line-map-board"));
        }
        self.offers(view);
    }

    pub(super) fn waves(&mut self, map: &MapView) {
        self.say(&map.caption);
        self.positions(map, 0);
    }

    pub fn latest_wave(&mut self, map: &MapView, view: &View) {
        self.say(&map.caption);
        self.positions(map, map.newest_wave.unwrap_or(usize::MAX));
        if view.step().is_some() { self.status(view) } else { self.offers(view) }
    }

    /// Each position from `first_wave` on, with those of the wave before that lead to it.
    fn positions(&mut self, map: &MapView, first_wave: usize) {
        if !map.in_words.is_empty() {
            return self.say_each(map.in_words.clone());
        }
        for (index, node) in map.nodes.iter().enumerate().filter(|(_, node)| node.wave >= first_wave) {
            if index == 0 || map.nodes[index - 1].wave != node.wave {
                self.say(&t!("line-wave", wave = node.wave));
            }
            let sources =
                map.edges.iter().filter(|edge| edge.to == index && map.nodes[edge.from].wave + 1 == node.wave);
            let sources: Vec<usize> = sources.map(|edge| edge.from + 1).collect();
            let mut said =
                vec![format!("{}.", index + 1).into(), t!("map-position", position = &node.brief), node.facts.clone()];
            if !sources.is_empty() {
                said.push(t!("line-map-from", numbers = Text::and(sources)));
            }
            said.retain(|part| !part.say(self.lang).is_empty());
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
