//! Boards with keys of their own: those to fill, and secrets.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::base::limits;
use crate::puzzles::any_puzzle::{DONE, Layout, Ply, Solution, Touch};
use crate::puzzles::board::Tool;
use crate::puzzles::solver::Budget;

pub(crate) fn handled() -> Vec<String> {
    [fill::usual(), secret::usual()].concat()
}

#[track_caller]
pub(crate) fn solved(puzzle: &dyn AnyPuzzle) -> Solution {
    puzzle.solve(&Budget::new(limits::POSITIONS)).unwrap_or_else(|stop| panic!("{stop:?}"))
}

/// Each best move up to the finish, with the position before it.
pub(crate) fn round(puzzle: &dyn AnyPuzzle, solution: &Solution) -> Vec<(Position, Ply)> {
    let next = |position: Position| {
        let best = (!puzzle.is_goal(&position)).then(|| solution.best_move(puzzle, &position).unwrap())?;
        Some((position, best))
    };
    std::iter::successors(next(puzzle.start()), |(_, ply)| next(ply.after.clone())).collect()
}

/// What a student sees at the start, after the first move and before the last, with one tap of the next move made.
pub(crate) fn scenes(yaml: &str) -> Vec<Scene> {
    let puzzle = puzzle(yaml);
    let (handling, mut round) = (puzzle.handling().unwrap(), round(&*puzzle, &solved(&*puzzle)));
    round.retain(|(position, ply)| !puzzle.awaits_reply(position) && ply.text != DONE);
    let scene = |(position, ply): &(Position, Ply)| {
        let mut layout = Layout::default();
        handling.touch(position, &mut layout, Touch::Tap(keys_for(&*puzzle, position, ply)[0])).unwrap();
        let shown = handling.show(position, &layout);
        Scene {
            pointer: shown.offered.first().copied(),
            offered: shown.offered,
            chosen: shown.chosen,
            ..shown.board.into()
        }
    };
    round.iter().take(2).chain(round.last()).map(scene).collect()
}

/// Taps that make the move, each on something that is on offer.
pub(crate) fn keys_for(puzzle: &dyn AnyPuzzle, position: &Position, ply: &Ply) -> Vec<Spot> {
    let (handling, text) = (puzzle.handling().unwrap(), &*ply.text);
    let tool = |tool: Tool| vec![Spot::Tool(tool)];
    let numbers = |text: &str| Vec::from_iter(text.split(['+', ' ', '=']).filter_map(|it| it.parse::<usize>().ok()));
    let things =
        |text: &str| Vec::from_iter(numbers(text).into_iter().map(|number| Spot::Slot(number.saturating_sub(1))));
    let digits = || text.rsplit('=').next().unwrap().chars().map(|sign| sign.to_digit(10).map(|digit| digit as u8));
    let opening = match (puzzle.filling(), text.starts_with('=')) {
        (Some(_), _) => puzzle.word(position, ply).spots,
        (None, true) => tool(Tool::Name),
        (None, false) => Vec::new(),
    };
    let run = |taps: &[Spot]| {
        let (mut layout, mut made) = (Layout::default(), None);
        for tap in taps {
            handling.show(position, &layout).offered.contains(tap).then_some(()).filter(|_| made.is_none())?;
            made = handling.touch(position, &mut layout, Touch::Tap(*tap)).ok()?;
        }
        Some((layout, made))
    };
    let mut middles = vec![
        Vec::new(),
        things(text),
        digits().map(|digit| Spot::Tool(digit.map_or(Tool::Minus, Tool::Digit))).collect(),
        digits().flatten().map(|digit| Spot::Value((usize::from(digit) + 9) % 10)).collect(),
    ];
    if let Some((left, right)) = text.split_once('/') {
        middles
            .extend([tool(Tool::RightPan), Vec::new()].map(|between| [things(left), between, things(right)].concat()));
    }
    let finish = |taps: Vec<Spot>| {
        let mut lasts = [None].into_iter().chain(handling.show(position, &run(&taps)?.0).offered.into_iter().map(Some));
        lasts.find_map(|last| {
            let taps = Vec::from_iter(taps.iter().copied().chain(last));
            (run(&taps)?.1? == text).then_some(taps)
        })
    };
    let found = middles.into_iter().find_map(|middle| finish([opening.clone(), middle].concat()));
    found.unwrap_or_else(|| panic!("no taps make {text}"))
}

#[test]
fn a_best_round_can_be_tapped_and_can_be_typed_in_either_language() {
    for yaml in handled() {
        let puzzle = puzzle(&yaml);
        for (position, ply) in round(&*puzzle, &solved(&*puzzle)) {
            if puzzle.awaits_reply(&position) || ply.text == DONE {
                continue;
            }
            assert!(!keys_for(&*puzzle, &position, &ply).is_empty());
            let written = puzzle.word(&position, &ply).written;
            for text in [ply.text.clone(), written.say(Lang::En), written.say(Lang::Ru)] {
                assert_eq!(puzzle.split(&text), [text.as_str()], "{yaml}");
                assert_eq!(puzzle.play(&position, &text).map(|ply| ply.text), Ok(ply.text.clone()), "{yaml}");
            }
        }
    }
}

#[test]
fn any_touches_whatever_are_answered_and_any_text_too() {
    let codes = "s0 s1 s2 s3 s11 s99 v0 v1 v3 v99 c0 d0 d1 d9 d77 minus eraser pencil enter name lighter left right";
    let spot = || proptest::sample::select(Vec::from_iter(codes.split(' ').filter_map(Spot::parse)));
    let touch = prop_oneof![
        6 => spot().prop_map(Some).prop_map(|spot| (spot, None, ' ')),
        1 => (spot(), spot()).prop_map(|(from, to)| (Some(from), Some(to), ' ')),
        2 => proptest::sample::select(Vec::from_iter("0129-./=!ю".chars())).prop_map(|key| (None, None, key)),
    ];
    let puzzles = Vec::from_iter(handled().iter().map(|yaml| puzzle(yaml)));
    let config = Config { cases: 60, rng_seed: RngSeed::Fixed(27), failure_persistence: None, ..Config::default() };
    proptest!(config, |(touches in prop::collection::vec(touch, 40), text in "[0-9a-cxй=?+/: -]{0,9}")| {
        for puzzle in &puzzles {
            let (handling, mut position, mut layout) = (puzzle.handling().unwrap(), puzzle.start(), Layout::default());
            for &touch in &touches {
                let touch = match touch {
                    (Some(from), Some(to), _) => Touch::Drop { from, to },
                    (Some(spot), ..) => Touch::Tap(spot),
                    (.., key) => Touch::Key(key),
                };
                let made = handling.touch(&position, &mut layout, touch).ok().flatten();
                if let Some(ply) = made.and_then(|text| puzzle.play(&position, &text).ok()).filter(|it| it.cost == 0) {
                    position = ply.after;
                    handling.settle(&mut layout);
                }
                let shown = handling.show(&position, &layout);
                prop_assert!(shown.offered.iter().all(|&spot| shown.board.name(spot).is_some()));
            }
            for ply in puzzle.split(&text).iter().filter_map(|text| puzzle.play(&position, text).ok()) {
                prop_assert!(puzzle.play(&position, &ply.text).is_ok_and(|again| puzzle.same(&again.after, &ply.after)));
            }
        }
    });
}
