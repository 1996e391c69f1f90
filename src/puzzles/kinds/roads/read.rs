//! `roads:` in a lesson.

use std::sync::{Arc, OnceLock};

use super::layout::trimmed;
use super::look;
use super::map::{self, RoadMap};
use super::{Roads, Task, has, picture};
use crate::base::diagnostic::Problems;
use crate::base::text::t;
use crate::base::yaml::{Fields, Node};
use crate::puzzles::any_puzzle::{AnyPuzzle, Players, Unit, erase_for};
use crate::puzzles::board::Ground;
use crate::puzzles::kinds::cells::each;
use crate::puzzles::kinds::names::{read_labels, resolve};
use crate::puzzles::kinds::{goals, read_all, read_unit};

const KEYS: [&str; 15] = [
    "map", "start", "goal", "goals", "through", "avoid", "revisit", "visit", "return", "join", "picture", "labels",
    "unit", "look", "say",
];

pub(in crate::puzzles::kinds) fn read(
    node: &Node,
    players: Players,
    problems: &mut Problems,
) -> Option<Arc<dyn AnyPuzzle>> {
    let fields = node.fields(&KEYS, problems)?;
    let task = read_task(&fields, problems);
    let unit = fields.get("unit").and_then(|node| read_unit(node, problems));
    let map_node = fields.require("map", "map: [A-B 3, B-C 4]", problems)?;
    let mut map = map::read(map_node, problems)?;
    if let Some(node) = fields.get("labels") {
        read_labels(node, &mut [map.places.iter_mut().collect()], problems);
    }
    let drawn = fields.get("picture").and_then(|node| picture::read(node, &map, problems));
    let ground = look::read(&fields, drawn.as_ref(), problems).unwrap_or(Ground::Plain);
    let task = task?;
    if task == Task::Join && map.roads.iter().any(|road| road.one_way) {
        problems.error(&map_node.span, t!("one-way-in-join"));
    }
    if players != Players::One {
        if map.has_lengths() {
            problems.error(&map_node.span, t!("lengths-in-game"));
        }
        if let Some(entry) = fields.entry("unit") {
            problems.error(&entry.key_span, t!("key-of-no-use", key = &entry.key, beside = "players: 2"));
        }
    }

    let avoid = places(fields.get("avoid"), &map, 0, problems).unwrap_or(0);
    let through = places(fields.get("through"), &map, avoid, problems);
    let one = |node: &Node, problems: &mut Problems| place(node, &map, avoid, problems);
    let goals = if let Task::Reach { .. } = task {
        fields.require("start", &format!("start: {}", map.place(map.first_named).name), problems);
        let last = map.place(map.places.len() as u8 - 1);
        goals::read_for(players, &fields, &format!("goal: {}", last.name), problems, one)
    } else {
        goals::read_if_any(&fields, problems, one)
    };
    let start = match fields.get("start") {
        Some(node) => Some(one(node, problems)?),
        None if task.returns() && has(avoid, map.first_named) => {
            let name = &map.place(map.first_named).name;
            return problems.fail(&map_node.span, t!("avoided-place-needed", name = name));
        }
        None => task.returns().then_some(map.first_named),
    };
    let goals = match start {
        Some(home) if task.returns() => 1 << home,
        _ => set_of(goals?),
    };
    let roads = Roads {
        unit: unit.unwrap_or(if map.has_lengths() { Unit::Length } else { Unit::Moves }),
        map,
        task,
        start,
        goals,
        through: through?,
        avoid,
        marks: Vec::new(),
        wanted: 0,
        points: drawn.map_or_else(OnceLock::new, |(points, _)| trimmed(points).into()),
        ground,
    };
    if let Some(node) = fields.get("avoid")
        && !matches!(task, Task::Reach { .. })
        && each(roads.open_roads()).next().is_none()
    {
        return problems.fail(&node.span, t!("every-road-avoided"));
    }
    Some(erase_for(players, roads.prepared()))
}

fn read_task(fields: &Fields<'_>, problems: &mut Problems) -> Option<Task> {
    let (returns, revisit) = (fields.flag("return", false, problems), fields.flag("revisit", true, problems));
    let refuse = |keys: &[&str], beside: &str, problems: &mut Problems| {
        for entry in keys.iter().filter_map(|key| fields.entry(key)) {
            problems.error(&entry.key_span, t!("key-of-no-use", key = &entry.key, beside = beside));
        }
    };
    if fields.flag("join", false, problems) {
        refuse(&["start", "goal", "goals", "through", "avoid", "revisit", "visit"], "join: yes", problems);
        if returns {
            refuse(&["return"], "join: yes", problems);
        }
        return Some(Task::Join);
    }
    if !fields.mentions("visit") {
        if returns {
            return problems.fail(&fields.entry("return")?.key_span, t!("return-needs-visit"));
        }
        return Some(Task::Reach { revisit });
    }
    let tasks = [("places", Task::EveryPlace { returns }), ("roads", Task::EveryRoad { returns })];
    let task = fields.get("visit")?.keyword(&tasks, problems)?;
    let is_of_places = task == tasks[0].1;
    let visit = if is_of_places { "visit: places" } else { "visit: roads" };
    refuse(&["through"], visit, problems);
    if revisit == is_of_places {
        refuse(&["revisit"], visit, problems);
    }
    if returns {
        refuse(&["goal", "goals"], "return: yes", problems);
    }
    Some(task)
}

/// A place that is not among those to `avoid`.
fn place(node: &Node, map: &RoadMap, avoid: u64, problems: &mut Problems) -> Option<u8> {
    let place = resolve(node.word(problems)?, map.places.iter(), &node.span, problems)?;
    if has(avoid, place) {
        return problems.fail(&node.span, t!("avoided-place-needed", name = &map.place(place).name));
    }
    Some(place)
}

fn places(node: Option<&Node>, map: &RoadMap, avoid: u64, problems: &mut Problems) -> Option<u64> {
    let Some(node) = node else { return Some(0) };
    read_all(&node.words(problems)?, |item| place(item, map, avoid, problems)).map(set_of)
}

fn set_of(places: Vec<u8>) -> u64 {
    places.into_iter().fold(0, |set, place| set | 1 << place)
}
