//! The markup that the page and the worksheets rely on.

use std::collections::BTreeSet;

use super::{STYLE, board, goal, narrow_scene};
use crate::base::text::Lang;
use crate::puzzles::board::{Scene, Spot};
use crate::puzzles::kinds::tests::number;
use crate::puzzles::kinds::tests::*;

/// The values of every attribute of this name.
fn values<'a>(svg: &'a str, name: &str) -> Vec<&'a str> {
    svg.split(&format!(" {name}=\"")).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

fn wide(scene: &Scene) -> String {
    super::scene(scene, Lang::En).0
}

#[test]
fn what_is_offered_can_be_tapped_and_the_frame_and_the_pieces_stay_the_same() {
    for yaml in samples().into_iter().chain(largest()) {
        let puzzle = puzzle(&yaml);
        for draw in [super::scene, narrow_scene] {
            let mut frames = BTreeSet::new();
            for position in walk(&*puzzle, 2) {
                let scene = scene(&*puzzle, &position, &[]);
                let svg = draw(&scene, Lang::En).0;
                assert!(scene.offered.iter().all(|spot| values(&svg, "data-spot").contains(&&*spot.code())), "{yaml}");
                assert_eq!(svg.matches("<title>").count(), values(&svg, "data-spot").len(), "{yaml}");
                let mut pieces = values(&svg, "data-piece");
                pieces.sort_unstable();
                if yaml.contains("moves:") || matches!(scene.board, crate::puzzles::board::Board::Heaps(_)) {
                    // These moves may add and remove pieces.
                    pieces.clear();
                }
                frames.insert((values(&svg, "viewBox").concat(), pieces.join(" ")));
            }
            assert_eq!(frames.len(), 1, "{yaml}");
        }
    }
}

#[test]
fn on_a_board_with_keys_all_that_is_offered_can_be_tapped_and_has_a_style() {
    for (yaml, scene) in handled().iter().flat_map(|yaml| scenes(yaml).into_iter().map(move |scene| (yaml, scene))) {
        for svg in [wide(&scene), narrow_scene(&scene, Lang::Ru).0] {
            assert!(scene.offered.iter().all(|spot| values(&svg, "data-spot").contains(&&*spot.code())), "{yaml}");
            for class in values(&svg, "class").into_iter().flat_map(str::split_whitespace) {
                assert!(STYLE.contains(&format!(".{class}")), "{class}");
            }
        }
        assert!(!board(&scene.board, Lang::En).0.contains(" data-"), "{yaml}");
    }
}

#[test]
fn on_a_phone_every_target_is_44_pixels() {
    const PHONE: (f32, f32) = (336.0, 352.0);
    let five = BRIDGE.replace("Ann:", "Eve: {minutes: 3}, Ann:");
    let usual = [
        grid::PEGS,
        grid::LIGHTS,
        grid::COINS,
        grid::PANCAKES,
        grid::JAM,
        grid::TEN_COINS,
        TOKENS,
        number::STONES,
        number::MATCHES,
        number::PILES,
        number::POND,
        number::RACE,
        JUGS,
        TAP,
        MACHINE,
        TILES,
        RIVER,
        FAMILY,
        BRIDGE,
        &five,
    ];
    let maps = [roads::ROUTE, roads::ARROWS, roads::BRIDGES, roads::TOUR, roads::PAVING];
    for yaml in usual.into_iter().chain(maps).chain([tower(5, 3).as_str()]) {
        let svg = narrow_scene(&scene(&*puzzle(yaml), &puzzle(yaml).start(), &[]), Lang::En).0;
        let frame: Vec<f32> = values(&svg, "viewBox")[0].split(' ').map(|number| number.parse().unwrap()).collect();
        let scale = (PHONE.0 / frame[2]).min(PHONE.1 / frame[3]);
        for (hit, side) in svg.split("class=\"hit\"").skip(1).flat_map(|hit| [(hit, "width"), (hit, "height")]) {
            let pixels = values(hit, side)[0].parse::<f32>().unwrap() * scale;
            // A row stays a row, so its cells are only tall.
            let least = if yaml == grid::TEN_COINS && side == "width" { 32.0 } else { 44.0 };
            assert!(pixels >= least, "{yaml}: {side} {pixels}");
        }
    }
}

#[test]
fn each_state_is_a_class_and_advice_is_an_arrow() {
    let puzzle = puzzle(JUGS);
    let mut scene = scene(&*puzzle, &puzzle.start(), &[Spot::Slot(0)]);
    assert!(!wide(&scene).contains("shaft"));
    scene.advised = vec![Spot::Slot(0), Spot::Slot(2)];
    let svg = wide(&scene);
    let spots: Vec<&str> = values(&svg, "class").into_iter().filter(|class| class.starts_with("spot")).collect();
    assert_eq!(spots, ["spot chosen advised", "spot offered pointed", "spot offered advised"]);
    assert_eq!(values(&svg, "aria-pressed"), ["true", "false", "false"]);
    assert!(svg.contains("shaft") && values(&svg, "data-stream").contains(&"water-0&gt;water-2"));
}

#[test]
fn a_chosen_passenger_sits_where_it_will_set_off_from() {
    let puzzle = puzzle(RIVER);
    let svg = wide(&scene(&*puzzle, &puzzle.start(), &[Spot::Piece { place: 0, index: 2 }]));
    let is_aboard = |code: &str| {
        let piece = svg.split(&format!("data-spot=\"{code}\"")).nth(1).unwrap();
        values(piece, "transform")[0] == format!("translate({})", values(piece, "data-via")[0])
    };
    assert_eq!(["p0-1", "p0-2"].map(is_aboard), [false, true]);
}

#[test]
fn print_has_cell_numbers_only_where_moves_need_them_and_nothing_to_tap() {
    let printed = |yaml: &str| board(&puzzle(yaml).board(&puzzle(yaml).start()), Lang::En).0;
    assert_eq!([TILES, KNIGHTS].map(|yaml| printed(yaml).contains(">9</text>")), [false, true]);
    assert!(samples().iter().all(|yaml| !printed(yaml).contains(" data-")));
    let shapes =
        |capacity: u32| printed(&format!("jugs: {{capacities: [{capacity}, 2], goal: 1}}")).matches('<').count();
    assert_eq!(shapes(3), shapes(4), "a jug has no mark for each litre");
}

#[test]
fn labels_stay_text() {
    let puzzle = puzzle("rules: {places: [a, b], pieces: [x], labels: {x: '<b>\"', a: <i>}, icons: {x: <}}");
    let svg = wide(&scene(&*puzzle, &puzzle.start(), &[]));
    assert!(svg.contains("&lt;b&gt;&quot;") && !svg.contains("<b>") && !svg.contains("<i>"), "{svg}");
}

/// Set `FEWEST_GALLERY` to a file's name to get every sample in every form, as a page to look at.
#[test]
fn every_class_that_is_drawn_has_a_style() {
    let mut page = String::new();
    for yaml in samples() {
        let (puzzle, start) = (puzzle(&yaml), puzzle(&yaml).start());
        let spots = puzzle.word(&start, puzzle.moves(&start).last().unwrap()).spots;
        let advised = Scene { advised: spots.clone(), ..scene(&*puzzle, &start, &[]) };
        let chosen = narrow_scene(&scene(&*puzzle, &start, &spots[..1]), Lang::Ru).0;
        let wanted = puzzle.goal_board().map(|wanted| goal(&wanted, Lang::En).0).unwrap_or_default();
        page += &format!("<p>{}{chosen}{wanted}{}", wide(&advised), board(&advised.board, Lang::En).0);
    }
    for class in values(&page, "class").into_iter().flat_map(str::split_whitespace) {
        assert!(STYLE.contains(&format!(".{class}")), "{class}");
    }
    if let Some(file) = std::env::var_os("FEWEST_GALLERY") {
        let layout = ":root { color-scheme: light dark } p { display: inline-flex; gap: 10px; margin: 8px } \
            .board { width: 210px; height: 210px !important } .board.live { width: 260px } .print { background: #fff }";
        std::fs::write(file, format!("<!doctype html><meta charset=utf-8><style>{STYLE}{layout}</style>{page}"))
            .unwrap();
    }
}
