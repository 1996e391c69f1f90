//! Roads as a board.

use super::{Roads, State, Task, has, layout};
use crate::puzzles::board::{Board, Link, Network, Role, Town, Wear};
use crate::puzzles::kinds::cells::each;

impl Roads {
    pub(super) fn network(&self, state: &State) -> Board {
        let points = self.points.get_or_init(|| layout::arrange(&self.map, self.start, self.goals));
        let mut towns = Vec::new();
        for (place, (named, &point)) in (0..).zip(self.map.places.iter().zip(points)) {
            let role = match place {
                _ if has(self.avoid, place) => Role::Closed,
                _ if has(self.goals, place) => Role::Goal,
                _ if has(self.through, place) => Role::Stop,
                _ => Role::Plain,
            };
            towns.push(Town {
                label: named.label.clone(),
                point,
                role,
                is_visited: state.done & self.mark(place) != 0,
            });
        }
        let mut links = Vec::new();
        for (index, road) in (0..).zip(&self.map.roads) {
            let wear = match self.task {
                Task::EveryRoad { .. } if has(state.done, index) => Wear::Taken,
                Task::Join if has(state.done, index) => Wear::Needless,
                _ => Wear::Fresh,
            };
            links.push(Link {
                from: road.from.into(),
                to: road.to.into(),
                one_way: road.one_way,
                length: self.map.has_lengths().then_some(road.length),
                number: self.map.number(index),
                wear,
            });
        }
        let groups = (self.task == Task::Join).then(|| {
            let parts = self.map.parts(self.open_places(), state.done);
            parts.into_iter().map(|part| each(part).map(usize::from).collect()).collect()
        });
        Board::Network(Network {
            towns,
            links,
            here: state.at.map(usize::from),
            groups,
            counts_roads: matches!(self.task, Task::EveryRoad { .. }),
            choices: self.choices(state),
            walk: Vec::new(),
            ground: self.ground.clone(),
        })
    }
}
