//! What every kind must do for the faces, and what each does under the student's hand.

mod pointing;
mod typing;

use std::sync::Arc;

use crate::board::{Scene, Spot};
use crate::diagnostic::{Problems, Source};
use crate::game::{Game, Pick, Position};
use crate::text::Lang;

pub(crate) const TOKENS: &str = "tokens: {red: 3, blue: 3}";
pub(crate) const JUGS: &str = "jugs: {capacities: [8, 5, 3], goal: [4, 4, any]}";
pub(crate) const TAP: &str = "jugs: {capacities: [3, 5], tap: true, goal: 2}";
pub(crate) const MACHINE: &str = "number: {start: 2, goal: 23, commands: [n - 1, double: n * 2]}";
pub(crate) const TILES: &str = "grid: {start: 4 1 3 / 7 2 5 / 8 . 6, goal: 1 2 3 / 4 5 6 / 7 8 .}";
pub(crate) const KNIGHTS: &str = "grid: {start: 'W . W / . # . / B . B', goal: 'B ? B / ? # ? / W ? W', step: knight}";
pub(crate) const RIVER: &str = "rules: {places: [left, right], labels: {left: left bank, right: right bank}, \
    pieces: [farmer, wolf, goat, cabbage], vehicle: boat, carry: 2, icons: {wolf: 🐺, goat: 🐐, cabbage: 🥬}}";
pub(crate) const FAMILY: &str =
    "rules: {places: [left, right], pieces: {adult: {count: 3}, child: {count: 3}}, vehicle: boat, carry: 2}";
pub(crate) const BRIDGE: &str = "rules: {places: [near, far], vehicle: torch, carry: 2, cost: max(minutes), \
    pieces: {Ann: {minutes: 1}, Bob: {minutes: 2}, Cy: {minutes: 5}, Dan: {minutes: 10}}}";
pub(crate) const ISLAND: &str =
    "rules: {places: [home, inn, town], pieces: [fox, hen], vehicle: cart, links: [home-inn, inn-town, town->home]}";
const RUSSIAN: &str = "rules: {places: [В, С, к], pieces: [волк, коза, и_другие], carry: 3}";
const TWO_GAPS: &str = "grid: {start: 1 tile . / 12 . up, goal: '? ? 1 / ? ? ?'}";

pub(crate) fn tower(discs: usize, pegs: usize) -> String {
    let pieces: Vec<String> = (1..=discs).rev().map(|size| format!("disc{size}: {{size: {size}}}")).collect();
    let (pieces, pegs) = (pieces.join(", "), ["A", "B", "C", "D", "E", "F", "G", "H", "I"][..pegs].join(", "));
    format!(
        "rules: {{stacks: [{pegs}], pieces: {{{pieces}}}, never: [{{stacking: piece.size > below.size, say: Too big.}}]}}"
    )
}

/// Every kind, in its usual forms.
pub(crate) fn samples() -> Vec<String> {
    let all = [TOKENS, JUGS, TAP, MACHINE, TILES, KNIGHTS, TWO_GAPS, RIVER, FAMILY, BRIDGE, ISLAND, RUSSIAN];
    all.into_iter().map(str::to_owned).chain([tower(4, 3)]).collect()
}

/// Boards at the limits.
pub(crate) fn largest() -> Vec<String> {
    let long = "w".repeat(39);
    let list = |count: usize, item: &dyn Fn(usize) -> String| (1..=count).map(item).collect::<Vec<_>>().join(", ");
    let tiles = |width: usize, label: &dyn Fn(usize) -> String| {
        let cell = |cell: usize| if cell == 64 { ".".to_owned() } else { label(cell) };
        let rows = list(64 / width, &|row| format!("[{}]", list(width, &|column| cell((row - 1) * width + column))));
        format!("grid: {{start: [{rows}], goal: [{rows}]}}")
    };
    vec![
        "tokens: {red: 32, blue: 31}".to_owned(),
        format!("jugs: {{capacities: [{}], tap: true, goal: 1}}", list(9, &|jug| (10_001 - jug).to_string())),
        "jugs: {capacities: [10000, 1], goal: 1}".to_owned(),
        format!(
            "number: {{start: -99999999999999999, goal: 1, range: [-999999999999999999, 1], commands: [{}]}}",
            list(9, &|n| format!("{long}{n}: n + {n}"))
        ),
        tiles(8, &|cell| cell.to_string()),
        tiles(8, &|cell| format!("{}{cell}", &long[1..])),
        tiles(64, &|_| "a".to_owned()),
        tiles(1, &|_| "a".to_owned()),
        tower(13, 3),
        tower(32, 3),
        tower(32, 9),
        format!(
            "rules: {{stacks: [{}], pieces: [{}], vehicle: {long}}}",
            list(9, &|n| format!("{long}{n}")),
            list(9, &|n| format!("v{}{n}", &long[1..]))
        ),
        format!(
            "rules: {{places: [{}], pieces: [{}], vehicle: {long}, carry: 2}}",
            list(9, &|n| format!("{long}{n}")),
            list(32, &|n| format!("{}{n}", &long[1..]))
        ),
        "rules: {places: [a, b], pieces: {sheep: {count: 32}}, vehicle: ark, carry: 32}".to_owned(),
    ]
}

/// A puzzle as it is written in a step, or the codes of its problems.
fn read(yaml: &str) -> Result<Arc<dyn Game>, Vec<&'static str>> {
    let mut problems = Problems::new(Source::new("puzzle.yaml", yaml.to_owned()));
    let node = crate::yaml::parse(0..yaml.len(), &mut problems).unwrap();
    let entry = node.entries(&mut problems).unwrap()[0];
    super::read(&entry.key, &entry.node, &mut problems)
        .ok_or_else(|| problems.finish().iter().map(|problem| problem.code()).collect())
}

#[track_caller]
pub(crate) fn game(yaml: &str) -> Arc<dyn Game> {
    read(yaml).unwrap_or_else(|codes| panic!("{yaml}: {codes:?}"))
}

/// The start, and the positions along a fixed walk from it.
pub(crate) fn walk(game: &dyn Game, length: usize) -> Vec<Position> {
    let mut positions = vec![game.start()];
    for step in 0..length {
        let moves = game.moves(&positions[step]);
        let Some(ply) = moves.get((step * 7 + 1) % moves.len().max(1)) else { break };
        positions.push(ply.after.clone());
    }
    positions
}

/// The scene that a student has after choosing these spots, with the pointer on the first that is offered.
pub(crate) fn scene(game: &dyn Game, position: &Position, chosen: &[Spot]) -> Scene {
    let offered = if let Pick::More { spots, .. } = game.pick(position, chosen) { spots } else { Vec::new() };
    Scene { pointer: offered.first().copied(), offered, chosen: chosen.to_vec(), ..game.board(position).into() }
}

#[test]
fn each_kind_has_its_catalogues_its_page_and_a_sample() {
    let project = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for key in super::keys() {
        for file in [format!("locales/en/{key}.ftl"), format!("locales/ru/{key}.ftl"), format!("docs/format/{key}.md")]
        {
            assert!(project.join(&file).is_file(), "{file}");
        }
        assert!(samples().iter().any(|sample| sample.starts_with(key)), "{key}");
    }
}

#[test]
fn looks_are_no_part_of_the_rules() {
    let plain = "rules: {places: [a, b], pieces: [goat], vehicle: boat}";
    let with = |keys: &str| plain.replace("boat}", &format!("boat, {keys}}}"));
    assert_eq!(game(plain).fingerprint(), game(&with("scene: road, icons: {goat: 🐐, boat: 🧑‍🌾}")).fingerprint());
    assert_eq!(read(&with("icons: {goat: a goat, gaot: 🐐}")).err().unwrap(), ["bad-icon", "unknown-name"]);
    assert!(read(&with("scene: sea")).is_err());
}

#[test]
fn the_scene_follows_the_vehicle_unless_it_is_set() {
    let asks = |yaml: &str| match game(yaml).pick(&game(yaml).start(), &[]) {
        Pick::More { prompt, .. } => prompt.say(Lang::En),
        _ => unreachable!(),
    };
    assert_eq!([RIVER, BRIDGE, ISLAND].map(asks), ["Who gets in?", "Who crosses the bridge?", "Who goes next?"]);
    assert_eq!(asks(&BRIDGE.replace("carry", "scene: river, carry")), "Who gets in?");
}

#[test]
fn rules_and_goals_are_in_plain_words() {
    let rules = |lang| crate::text::Text::join(game(BRIDGE).rules(), " ").say(lang);
    assert_eq!(
        rules(Lang::En),
        "Up to 2 can cross together. Nobody crosses without the torch. Together, they go as slowly as the slowest one."
    );
    assert_eq!(
        rules(Lang::Ru),
        "За раз — один или двое. По мосту идут только те, у кого torch. Вместе идут со скоростью самого медленного."
    );
    assert_eq!(
        game("grid: {start: 1 2 / . 3, goal: 1 2 / 3 .}").goal().say(Lang::En),
        "row by row from the top: 1, 2; 3, gap"
    );
}

#[test]
fn goals_are_boards() {
    let brief = |yaml: &str| game(yaml).goal_board().unwrap().brief();
    assert_eq!([TOKENS, JUGS, TAP, FAMILY].map(brief), ["BBB_RRR", "4 4 ?", "2 | 2", "- | adult ×3 child ×3"]);
    assert_eq!(brief(&tower(2, 3)), "- | - | disc2 disc1");
    assert_eq!(brief("rules: {places: [a, b], pieces: [x, y], goal: {b: x}}"), "? | x");
    assert!(game("jugs: {capacities: [3, 5], goal: 6}").goal_board().is_none());
}
