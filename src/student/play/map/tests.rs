//! The map of a game for two.

use std::sync::Arc;

use super::Explorer;
use crate::base::text::{Lang, Text};
use crate::lessons::lesson::Bundle;
use crate::puzzles::attempt::Attempt;
use crate::puzzles::solver::Budget;
use crate::student::play::{MapShape, MapView, Outlook, Way};

const RACE: &str = "number: {start: 0, goal: 23, range: [0, 23], commands: [n + k], k: [1, 4]}";

fn explore(keys: &str, moves: &[&str]) -> Option<Explorer> {
    let loaded = Bundle::of_lesson("a.yaml", format!("steps: [{{{keys}, players: 2}}]").into_bytes()).load();
    let puzzle = loaded.course.lessons[0].steps[0].variants()[0].puzzle.clone();
    let solution = Arc::new(puzzle.solve(&Budget::new(100_000)).ok().unwrap());
    let mut attempt = Attempt::new(puzzle);
    for text in moves {
        attempt.play(text).unwrap();
    }
    Explorer::whole(&attempt, solution)
}

fn labels(map: &MapView, outlook: Outlook) -> Vec<&str> {
    map.nodes.iter().filter(|node| node.outlook == Some(outlook)).map(|node| node.label.as_str()).collect()
}

fn said(texts: impl IntoIterator<Item = Text>) -> String {
    Text::join(texts, " ").say(Lang::En)
}

#[test]
fn one_counter_is_a_number_line_in_rows_of_ten() {
    let mut explorer = explore(RACE, &["1:3", "1:1"]).unwrap();
    let map = explorer.view();
    assert!(matches!(map.shape, MapShape::Line));
    assert_eq!(labels(&map, Outlook::Losing), ["3", "8", "13", "18", "23"]);
    assert_eq!(
        said(map.in_words),
        "Losing positions: 3; 8; 13; 18; 23. All the others are winning. Your game: 0; 3; 4."
    );
    explorer.step(Way::Down);
    explorer.step(Way::Right);
    let map = explorer.view();
    assert_eq!((map.nodes[map.selected].label.as_str(), map.numbered(11)), ("11", Some(map.selected)));
    assert_eq!(map.edges.iter().map(|edge| edge.to).collect::<Vec<_>>(), [12, 13, 14, 15]);
    assert!(explorer.select(24).is_err());
}

#[test]
fn its_waves_run_backwards_from_the_end() {
    let mut explorer = explore(RACE, &[]).unwrap();
    for _ in 0..3 {
        explorer.grow();
    }
    let map = explorer.view();
    assert_eq!(labels(&map, Outlook::Losing), ["18", "23"]);
    assert_eq!(labels(&map, Outlook::Winning), ["19", "20", "21", "22"]);
    let mut waves = 3;
    while !explorer.is_grown() {
        explorer.grow();
        waves += 1;
    }
    assert_eq!((waves, labels(&explorer.view(), Outlook::Winning).len()), (11, 19));
}

#[test]
fn several_counters_are_a_grid() {
    let queen = "number: {start: {a: 5, b: 7}, commands: [n - k, {a: a - k, b: b - k}]}";
    let map = explore(queen, &[]).unwrap().view();
    assert_eq!(labels(&map, Outlook::Losing), ["0 0", "1 2", "2 1", "3 5", "4 7", "5 3"]);
    assert!(map.nodes.iter().all(|node| node.label == format!("{} {}", node.wave, node.column)));

    let map = explore("number: {start: {a: 3, b: 4, c: 5}, commands: [n - k]}", &[]).unwrap().view();
    let MapShape::Grid(axes) = &map.shape else { panic!("no grid") };
    assert_eq!((&*axes.down, &*axes.across, axes.rows.len(), axes.columns.len()), ("A B", "C", 20, 6));
    for node in &map.nodes {
        let nim_sum = node.label.split(' ').fold(0, |sum, heap| sum ^ heap.parse::<u8>().unwrap());
        assert_eq!(node.outlook == Some(Outlook::Losing), nim_sum == 0);
    }
}

#[test]
fn other_games_keep_their_waves_with_nothing_folded_away() {
    let explorer = explore("roads: {map: [A->B, A->C, B->D, C-E], start: A}", &[]).unwrap();
    let map = explorer.view();
    assert!(matches!(map.shape, MapShape::Waves) && !explorer.has_dead_ends());
    let count = |outlook: Outlook| labels(&map, outlook).len();
    assert_eq!([Outlook::Losing, Outlook::Winning, Outlook::Drawn].map(count), [1, 1, 3]);
}

#[test]
fn a_game_too_large_for_a_picture_has_none() {
    let heap = |size: u32| explore(&format!("number: {{start: {size}, commands: [n - 1], range: [0, 2000]}}"), &[]);
    assert!(heap(1_199).is_some() && heap(1_200).is_none());
}
