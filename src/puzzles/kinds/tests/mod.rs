//! What every kind must do for the faces, and what each does under the student's hand.

mod games;
mod handled;
mod looks;
pub(super) mod pointing;
pub(super) mod typing;
mod words;

#[path = "../fill/samples.rs"]
pub(crate) mod fill;
#[path = "../grid/samples.rs"]
pub(crate) mod grid;
#[path = "../jugs/samples.rs"]
pub(crate) mod jugs;
#[path = "../number/samples.rs"]
pub(crate) mod number;
#[path = "../roads/samples.rs"]
pub(crate) mod roads;
#[path = "../rules/samples.rs"]
pub(crate) mod rules;
#[path = "../secret/samples.rs"]
pub(crate) mod secret;
#[path = "../tokens/samples.rs"]
pub(crate) mod tokens;
#[path = "../tower/samples.rs"]
pub(crate) mod towers;

use std::sync::Arc;

use crate::base::diagnostic::{Problems, Source};
use crate::base::text::Lang;
use crate::puzzles::any_puzzle::{AnyPuzzle, Pick, Position};
use crate::puzzles::board::{Scene, Spot};

pub(crate) use grid::{KNIGHTS, TILES};
pub(crate) use handled::{handled, keys_for, round, scenes, solved};
pub(crate) use jugs::{JUGS, TAP};
pub(crate) use number::MACHINE;
pub(crate) use rules::{BRIDGE, FAMILY, ISLAND, RIVER, RUSSIAN, tower};
pub(crate) use tokens::TOKENS;

/// Every kind whose moves can be listed, in its usual forms.
pub(crate) fn samples() -> Vec<String> {
    [tokens::usual(), jugs::usual(), number::usual(), grid::usual(), roads::usual(), towers::usual(), rules::usual()]
        .concat()
}

/// Boards at the limits.
pub(crate) fn largest() -> Vec<String> {
    [
        tokens::largest(),
        jugs::largest(),
        number::largest(),
        grid::largest(),
        roads::largest(),
        towers::largest(),
        rules::largest(),
    ]
    .concat()
}

/// Items numbered from 1, with commas between them.
fn list(count: usize, item: &dyn Fn(usize) -> String) -> String {
    (1..=count).map(item).collect::<Vec<_>>().join(", ")
}

/// A puzzle as it is written in a step, or the codes of its problems.
pub(crate) fn read(yaml: &str) -> Result<Arc<dyn AnyPuzzle>, Vec<&'static str>> {
    let mut problems = Problems::new(Source::new("puzzle.yaml", yaml.to_owned()));
    let node = crate::base::yaml::parse(0..yaml.len(), &mut problems).unwrap();
    let entry = node.entries(&mut problems).unwrap()[0];
    super::read(&entry.key, &entry.node, &mut problems)
        .ok_or_else(|| problems.finish().iter().map(|problem| problem.code()).collect())
}

#[track_caller]
pub(crate) fn puzzle(yaml: &str) -> Arc<dyn AnyPuzzle> {
    read(yaml).unwrap_or_else(|codes| panic!("{yaml}: {codes:?}"))
}

/// The same as a game in which the last move wins.
#[track_caller]
pub(crate) fn two(yaml: &str) -> Arc<dyn AnyPuzzle> {
    let mut problems = Problems::new(Source::new("game.yaml", yaml.to_owned()));
    let node = crate::base::yaml::parse(0..yaml.len(), &mut problems).unwrap();
    let entry = node.entries(&mut problems).unwrap()[0];
    super::read_game(&entry.key, &entry.node, crate::puzzles::any_puzzle::LastMove::Wins, &mut problems).unwrap()
}

/// The start, and the positions along a fixed walk from it.
pub(crate) fn walk(puzzle: &dyn AnyPuzzle, length: usize) -> Vec<Position> {
    let mut positions = vec![puzzle.start()];
    for step in 0..length {
        let moves = puzzle.moves(&positions[step]);
        let Some(ply) = moves.get((step * 7 + 1) % moves.len().max(1)) else { break };
        positions.push(ply.after.clone());
    }
    positions
}

/// The scene that a student has after choosing these spots, with the pointer on the first that is offered.
pub(crate) fn scene(puzzle: &dyn AnyPuzzle, position: &Position, chosen: &[Spot]) -> Scene {
    let offered = if let Pick::More { spots, .. } = puzzle.pick(position, chosen) { spots } else { Vec::new() };
    Scene { pointer: offered.first().copied(), offered, chosen: chosen.to_vec(), ..puzzle.board(position).into() }
}

#[test]
fn each_kind_has_its_catalogues_its_page_and_a_sample() {
    let project = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for key in super::keys() {
        for file in [format!("locales/en/{key}.ftl"), format!("locales/ru/{key}.ftl"), format!("docs/format/{key}.md")]
        {
            assert!(project.join(&file).is_file(), "{file}");
        }
        assert!(samples().iter().chain(&handled()).any(|sample| sample.starts_with(key)), "{key}");
    }
}

#[test]
fn looks_are_no_part_of_the_rules() {
    let plain = "rules: {places: [a, b], pieces: [goat], vehicle: boat}";
    let with = |keys: &str| plain.replace("boat}", &format!("boat, {keys}}}"));
    assert_eq!(puzzle(plain).fingerprint(), puzzle(&with("scene: road, icons: {goat: 🐐, boat: 🧑‍🌾}")).fingerprint());
    assert_eq!(read(&with("icons: {goat: a goat, gaot: 🐐}")).err().unwrap(), ["bad-icon", "unknown-name"]);
    assert!(read(&with("scene: sea")).is_err());
}

#[test]
fn the_scene_follows_the_vehicle_unless_it_is_set() {
    let asks = |yaml: &str| match puzzle(yaml).pick(&puzzle(yaml).start(), &[]) {
        Pick::More { prompt, .. } => prompt.say(Lang::En),
        _ => unreachable!(),
    };
    assert_eq!([RIVER, BRIDGE, ISLAND].map(asks), ["Who gets in?", "Who crosses the bridge?", "Who goes next?"]);
    assert_eq!(asks(&BRIDGE.replace("carry", "scene: river, carry")), "Who gets in?");
}

#[test]
fn rules_and_goals_are_in_plain_words() {
    let rules = |lang| crate::base::text::Text::join(puzzle(BRIDGE).rules(), " ").say(lang);
    assert_eq!(
        rules(Lang::En),
        "Up to 2 can cross together. Nobody crosses without the torch. Together, they go as slowly as the slowest one."
    );
    assert_eq!(
        rules(Lang::Ru),
        "За раз — один или двое. Идти можно, только если с собой есть torch. Вместе идут со скоростью самого медленного."
    );
    assert_eq!(
        puzzle("grid: {start: 1 2 / . 3, goal: 1 2 / 3 .}").goal().say(Lang::En),
        "row by row from the top: 1, 2; 3, gap"
    );
}

#[test]
fn goals_are_boards() {
    let brief = |yaml: &str| puzzle(yaml).goal_board().unwrap().brief();
    assert_eq!([TOKENS, JUGS, TAP, FAMILY].map(brief), ["BBB_RRR", "4 4 ?", "2 | 2", "- | adult ×3 child ×3"]);
    assert_eq!(brief(&tower(2, 3)), "- | - | disc2 disc1");
    assert_eq!(brief("rules: {places: [a, b], pieces: [x, y], goal: {b: x}}"), "? | x");
    assert!(puzzle("jugs: {capacities: [3, 5], goal: 6}").goal_board().is_none());
}
