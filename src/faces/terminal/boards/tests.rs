//! Boards as they are painted.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::picture;
use crate::base::text::Lang;
use crate::puzzles::board::{Scene, Spot};
use crate::puzzles::kinds::tests::number;
use crate::puzzles::kinds::tests::*;

/// The room that a board has in a window of 80 by 24, of 50 by 20, and of 120 by 40.
pub(super) const ROOMS: [(u16, u16); 3] = [(42, 13), (48, 7), (70, 28)];

pub(super) fn painted(
    scene: &Scene,
    motion: Option<(&Scene, f32)>,
    (width, height): (u16, u16),
) -> (String, Vec<Spot>) {
    let mut screen = Buffer::empty(Rect::new(0, 0, width, height));
    let spots = picture(scene, motion, Lang::En, width, height).paint(screen.area, scene.pointer, &mut screen);
    let row = |y: u16| (0..width).map(|x| screen[(x, y)].symbol()).collect::<String>().trim_end().to_owned();
    let text = (0..height).map(row).collect::<Vec<_>>().join("\n");
    (text.trim_matches('\n').to_owned(), spots.into_iter().map(|(_, spot)| spot).collect())
}

pub(super) fn text(scene: &Scene, room: (u16, u16)) -> String {
    painted(scene, None, room).0
}

/// With advice, with a first spot chosen, and the goal, each at several sizes.
pub(super) fn gallery(yaml: &str) -> String {
    let puzzle = puzzle(yaml);
    let (start, mut frames) = (puzzle.start(), Vec::new());
    let spots = puzzle.word(&start, puzzle.moves(&start).last().unwrap()).spots;
    let advised =
        Scene { advised: spots.clone(), trail: vec![puzzle.board(&start).brief()], ..scene(&*puzzle, &start, &[]) };
    let chosen = scene(&*puzzle, &start, &spots[..1]);
    for (scene, room) in [(&advised, ROOMS[0]), (&chosen, ROOMS[1]), (&chosen, ROOMS[2])] {
        frames.push(format!("{room:?}\n{}", text(scene, room)));
    }
    if let Some(goal) = puzzle.goal_board() {
        frames.extend([1, 3, 8].map(|rows| format!("goal in {rows}\n{}", text(&goal.clone().into(), (34, rows)))));
    }
    frames.join("\n\n")
}

#[test]
fn each_shape_at_several_sizes() {
    let (four, thirteen) = (tower(4, 3), tower(13, 3));
    let boards = [
        ("tokens", TOKENS),
        ("jugs", JUGS),
        ("tap", TAP),
        ("machine", MACHINE),
        ("stones", number::STONES),
        ("matches", number::MATCHES),
        ("piles", number::PILES),
        ("pond", number::POND),
        ("race", number::RACE),
        ("dominoes", "grid: {start: . . x x . . . ., goal: x x x x x x x x, moves: [. . -> x x]}"),
        ("tiles", TILES),
        ("knights", KNIGHTS),
        ("river", RIVER),
        ("family", FAMILY),
        ("bridge", BRIDGE),
        ("island", ISLAND),
        ("route", roads::ROUTE),
        ("arrows", roads::ARROWS),
        ("bridges", roads::BRIDGES),
        ("islands", roads::ISLANDS),
        ("tour", roads::TOUR),
        ("paving", roads::PAVING),
        ("hanoi", towers::HANOI),
        ("four-discs", &four),
        ("thirteen-discs", &thirteen),
    ];
    for (name, yaml) in boards {
        insta::assert_snapshot!(name, gallery(yaml));
    }
}

#[test]
fn whatever_the_pointer_is_on_is_in_sight() {
    for yaml in samples().into_iter().chain(largest()) {
        let puzzle = puzzle(&yaml);
        for position in walk(&*puzzle, 1) {
            let mut scene = scene(&*puzzle, &position, &[]);
            for (spot, room) in scene
                .offered
                .clone()
                .into_iter()
                .step_by(3.max(scene.offered.len() / 16))
                .flat_map(|spot| ROOMS.map(|room| (spot, room)))
            {
                scene.pointer = Some(spot);
                let (text, spots) = painted(&scene, None, room);
                assert!(spots.contains(&spot) && text.contains(['►', '▲', '╔']), "{yaml} {room:?}\n{text}");
            }
        }
    }
}

#[test]
fn boards_with_keys_at_the_start_and_near_the_end() {
    let boards = [
        ("sudoku", fill::SUDOKU),
        ("queens", fill::QUEENS),
        ("letters", fill::LETTERS),
        ("wheel", fill::WHEEL),
        ("bag", fill::BAG),
        ("balance", secret::COINS),
        ("hundred", secret::HUNDRED),
        ("cards", secret::CARDS),
        ("pegs", secret::CODE),
    ];
    for (name, yaml) in boards {
        let frames = Vec::from_iter(scenes(yaml).iter().step_by(2).map(|scene| text(scene, ROOMS[0])));
        insta::assert_snapshot!(name, frames.join("\n\n"));
    }
}

#[test]
fn on_a_board_with_keys_the_pointer_is_in_sight_and_any_room_will_do() {
    for (yaml, mut scene) in handled().iter().flat_map(|yaml| scenes(yaml).into_iter().map(move |scene| (yaml, scene)))
    {
        for spot in scene.offered.clone().into_iter().step_by(1 + scene.offered.len() / 12) {
            scene.pointer = Some(spot);
            for room in ROOMS {
                assert!(painted(&scene, None, room).1.contains(&spot), "{yaml} {spot:?}\n{}", text(&scene, room));
            }
        }
        for (width, height) in [0, 1, 9, 43, 130].into_iter().flat_map(|width| [0, 1, 3, 8, 42].map(|it| (width, it))) {
            assert!(picture(&scene, None, Lang::Ru, width, height).height > 0, "{yaml}");
        }
    }
}

#[test]
fn any_room_will_do() {
    for yaml in samples().into_iter().chain(largest()) {
        let puzzle = puzzle(&yaml);
        let ply = puzzle.moves(&puzzle.start()).pop().unwrap();
        let spots = puzzle.word(&puzzle.start(), &ply).spots;
        let before = Scene { advised: spots.clone(), ..scene(&*puzzle, &puzzle.start(), &spots[..spots.len() - 1]) };
        let after = scene(&*puzzle, &ply.after, &[]);
        for width in [0, 1, 3, 9, 20, 43, 130] {
            for height in [0, 1, 2, 3, 4, 5, 6, 8, 11, 15, 19, 42] {
                let moving = picture(&after, Some((&before, 0.5)), Lang::Ru, width, height);
                assert!(moving.width > 0 && moving.height > 0, "{yaml}");
                if let Some(goal) = puzzle.goal_board() {
                    assert!(picture(&goal.into(), None, Lang::Ru, width, height).height > 0, "{yaml}");
                }
            }
        }
    }
}

#[test]
fn the_usual_boards_fit_a_small_window_and_fill_a_large_one() {
    for yaml in [TOKENS, JUGS, TAP, MACHINE, TILES, RIVER, BRIDGE, &tower(4, 3)] {
        let scene = scene(&*puzzle(yaml), &puzzle(yaml).start(), &[]);
        for (width, height) in ROOMS.into_iter().chain([(130, 38)]) {
            let picture = picture(&scene, None, Lang::En, width, height);
            let (width, height) = (usize::from(width), usize::from(height));
            assert!(picture.width <= width && picture.height <= height, "{yaml} in {width} by {height}");
            assert!(
                3 * picture.width >= 2 * width || 3 * picture.height >= 2 * height,
                "{yaml} in {width} by {height}"
            );
        }
    }
}

#[test]
fn a_tall_tower_keeps_its_names_and_the_disc_in_hand_in_sight() {
    for (discs, room) in [13, 32].into_iter().flat_map(|discs| ROOMS.map(|room| (discs, room))) {
        let puzzle = puzzle(&tower(discs, 3));
        let text = text(&scene(&*puzzle, &puzzle.start(), &[Spot::Slot(0)]), room);
        let (top, bottom) = (text.lines().next().unwrap(), text.lines().last().unwrap());
        assert!(top.contains('1') && ["[1 A]", "►", "2 B", "3 C"].iter().all(|name| bottom.contains(name)), "{text}");
    }
}

#[test]
fn passengers_get_in_and_cross_in_the_boat() {
    let puzzle = puzzle(FAMILY);
    let aboard = scene(&*puzzle, &puzzle.start(), &[3, 4].map(|index| Spot::Piece { place: 0, index }));
    let landed = scene(&*puzzle, &puzzle.play(&puzzle.start(), "child+child").unwrap().after, &[]);
    let frames = [0.3, 0.7, 1.0].map(|progress| painted(&landed, Some((&aboard, progress)), ROOMS[0]).0);
    insta::assert_snapshot!("crossing", format!("{}\n\n{}", text(&aboard, ROOMS[0]), frames.join("\n\n")));
}

#[test]
fn every_sign_is_in_the_consoles_font() {
    for yaml in samples().iter().filter(|yaml| !yaml.contains("волк")) {
        let known = "─│┌┐└┘═║╔╗╚╝╩╪█▀▄▌░▒►◄▲▼←→↑↓·≈«»×…☼";
        assert_eq!(gallery(yaml).chars().find(|&sign| !sign.is_ascii() && !known.contains(sign)), None, "{yaml}");
    }
}
