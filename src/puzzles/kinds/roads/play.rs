//! Roads as people meet them.

use super::map::Road;
use super::{Move, Refusal, Roads, State, Task};
use crate::base::order::Order;
use crate::base::text::{Text, fold, t};
use crate::puzzles::any_puzzle::{self, Contestable, Pick, Playable, Unit, Unread, Wording};
use crate::puzzles::board::{Backdrop, Ground};
use crate::puzzles::board::{Board, Spot};
use crate::puzzles::kinds::cells::each;

impl Playable for Roads {
    fn parse(&self, state: &State, text: &str) -> Result<Move, Unread> {
        self.read_move(state, text)
    }

    fn notation(&self, mv: Move) -> String {
        self.move_text(mv)
    }

    fn split(&self, line: &str) -> Vec<String> {
        let is_move = |text: &str| self.is_one_move(&fold(text)) || self.read_route(text).is_some();
        let parts = any_puzzle::split(line, &is_move).into_iter();
        parts.flat_map(|text| self.read_route(&text).unwrap_or_else(|| vec![text])).collect()
    }

    fn is_one_move(&self, text: &str) -> bool {
        self.read_written(text).is_ok()
    }

    fn word(&self, before: &State, mv: Move) -> Wording {
        Wording::new(self.written(mv), self.spots_of(mv), self.phrase(mv), self.nudge(before, mv))
    }

    fn refusal(&self, refusal: Refusal) -> Text {
        let label = |place: u8| self.map.label(place);
        match refusal {
            Refusal::Elsewhere { at, from } => t!("roads-elsewhere", at = label(at), from = label(from)),
            Refusal::OneWay(road) => {
                let Road { from, to, .. } = *self.map.road(road);
                t!("roads-one-way", from = label(from), to = label(to))
            }
            Refusal::Closed(place) => t!("roads-closed", place = label(place)),
            Refusal::BeenThere(place) => t!("roads-been-there", place = label(place)),
            Refusal::HomeTooSoon(place) => t!("roads-home-too-soon", place = label(place)),
            Refusal::Walked(mv) if self.map.number(mv.road).is_some() => {
                let roads = each(self.map.between(mv.from, self.target(mv)));
                let moves = roads.map(|road| self.written(Move { road, ..mv }));
                t!("roads-walked", way = self.ground.way()).then(t!(
                    "roads-several",
                    way = self.ground.way(),
                    moves = Text::and(moves)
                ))
            }
            Refusal::Walked(_) => t!("roads-walked", way = self.ground.way()),
            Refusal::Connected(road) => {
                let Road { from, to, .. } = *self.map.road(road);
                t!("roads-connected", from = label(from), to = label(to))
            }
        }
    }

    fn rules(&self) -> Vec<Text> {
        self.sentences()
    }

    fn goal(&self) -> Text {
        self.goal_sentence()
    }

    fn typing(&self, example: Text) -> Text {
        let plain = match self.task {
            Task::Join => t!("type-paving", example = example),
            _ => t!("type-roads", example = example),
        };
        if self.has_numbered_roads() { plain.then(t!("type-road-number")) } else { plain }
    }

    fn unit(&self) -> Unit {
        self.unit.clone()
    }

    fn board(&self, state: &State) -> Board {
        self.network(state)
    }

    fn pick(&self, state: &State, chosen: &[Spot]) -> Pick<Move> {
        self.pick_move(state, chosen).unwrap_or_else(Pick::Refused)
    }

    fn backdrop(&self) -> Option<&Backdrop> {
        if let Ground::Picture(backdrop) = &self.ground { Some(backdrop) } else { None }
    }

    fn why_impossible(&self) -> Option<Text> {
        self.reason()
    }

    /// Without labels, picture or unit, and whatever the order of the roads between different places.
    fn fingerprint(&self) -> String {
        let key = |place: u8| self.map.place(place).key.as_str();
        let sorted = |mut items: Vec<String>| {
            items.order();
            items.join(",")
        };
        let names = |places: u64| sorted(each(places).map(|place| key(place).to_owned()).collect());
        let road = |(index, road): (u8, &Road)| {
            let (from, to, number, length) = (key(road.from), key(road.to), self.map.ordinal(index), road.length);
            match road.one_way {
                true => format!("{from}>{to}:{number} {length}"),
                false => format!("{}-{}:{number} {length}", from.min(to), from.max(to)),
            }
        };
        let task = match self.task {
            Task::Reach { revisit } => format!("reach revisit={revisit}"),
            Task::EveryPlace { returns } => format!("places return={returns}"),
            Task::EveryRoad { returns } => format!("roads return={returns}"),
            Task::Join => "join".to_owned(),
        };
        let roads = sorted((0..).zip(&self.map.roads).map(road).collect());
        let sets = [self.start.map_or(0, |start| 1 << start), self.goals, self.through, self.avoid].map(names);
        format!("roads {roads} | {task} | {}", sets.join(" | "))
    }
}

impl Contestable for Roads {
    /// A tour or a paving with no place to end at is complete only when no move is left.
    fn finish(&self) -> Option<Text> {
        (self.goals != 0).then(|| self.goal_sentence())
    }
}
