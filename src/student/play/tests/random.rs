//! Whatever a student does, nothing panics, and what is left is what a replay of the events gives.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::puzzles::board::Spot;

const STEPS: [&str; 18] = [
    TEN,
    "grid: {start: . . . . ., moves: [. . -> x x]}, players: 2, last_move: loses, feedback: live",
    "id: f, for: {n: [1, 3]}, tower: {discs: n}",
    "id: f, for: {S: [1, 5]}, number: {start: S, commands: [n - 1, n - 2]}, players: 2",
    "tokens: {red: 2, blue: 2}",
    "jugs: {capacities: [3, 2, 1], goal: [1, 1, 1]}, feedback: live, hints: [Think.]",
    "jugs: {capacities: [2, 4], tap: yes, goal: 3}",
    "number: {start: 1, goal: 4, commands: [n + 1, n * 2], range: [0, 9]}, at_most: 2",
    "number: {start: 0, goal: 3, commands: [n + 1, n - 1], range: [0, 3000]}",
    "grid: {start: a . b, goal: . a b}, help: no",
    "grid: {start: a a . / b . ., goal: . . a / . b a}",
    "rules: {places: [left, right], pieces: {cat: {count: 2}, dog: {}}, vehicle: boat, carry: 2}",
    "rules: {stacks: [A, B, C], pieces: [big, small]}",
    "question: {answer: '{{own.optimal}}'}, tries: 2",
    "question: {choices: [1, 2, 3], all_of: [1, 3]}",
    "question: {choices: [x, y], answer: y}",
    "id: why, question: {open: yes}",
    "waves: own",
];

#[derive(Clone, Debug)]
enum Act {
    Do(Command),
    Key(char),
    /// One of the spots on offer, so that games get finished.
    Offered(Index),
    Spots(u8, Spot, Spot),
    Arrow(Way),
    Item(usize),
    Jump(isize),
    Text(u8, &'static str),
    Wait,
    Solve,
    Reopen,
    /// A move in another window.
    Elsewhere,
}

fn act() -> impl Strategy<Value = Act> {
    let spots = vec![
        Spot::Cell(0),
        Spot::Cell(99),
        Spot::Slot(1),
        Spot::Slot(9),
        Spot::Tap,
        Spot::Vehicle,
        Spot::Piece { place: 1, index: 5 },
    ];
    prop_oneof![
        8 => select(Command::all().collect::<Vec<_>>()).prop_map(Act::Do),
        8 => select("\n\n\n\n~^yy 0123459abуЖ?".chars().collect::<Vec<_>>()).prop_map(Act::Key),
        14 => any::<Index>().prop_map(Act::Offered),
        2 => (0..3_u8, select(spots.clone()), select(spots)).prop_map(|(how, from, to)| Act::Spots(how, from, to)),
        2 => select(vec![Way::Left, Way::Right, Way::Up, Way::Down]).prop_map(Act::Arrow),
        2 => prop_oneof![0..4_usize, Just(usize::MAX)].prop_map(Act::Item),
        1 => select(vec![isize::MIN, -1, 3, isize::MAX]).prop_map(Act::Jump),
        3 => (0..3_u8, select(vec!["", "1", "2", "1-2", "12", "a, c", "cat", "fill 1", "\u{1b}"])).prop_map(|(how, text)| Act::Text(how, text)),
        2 => Just(Act::Wait),
        1 => Just(Act::Solve),
        1 => Just(Act::Reopen),
        1 => Just(Act::Elsewhere),
    ]
}

fn carry_out(face: &mut Face, act: &Act) {
    let offered = face.play.view().step().and_then(StepView::puzzle).map(|puzzle| puzzle.scene.offered.clone());
    match *act {
        Act::Do(command) => face.act(Intent::Do(command)),
        Act::Key(key) => face.press(&key.to_string()),
        Act::Offered(index) => match offered {
            Some(spots) if !spots.is_empty() => face.act(Intent::Choose(*index.get(&spots))),
            _ => face,
        },
        Act::Spots(0, spot, _) => face.act(Intent::Choose(spot)),
        Act::Spots(1, spot, _) => face.act(Intent::Point(spot)),
        Act::Spots(_, from, to) => face.act(Intent::Lift(from)).act(Intent::Drag { from, to: Some(to) }),
        Act::Arrow(way) => face.act(Intent::Arrow(way)),
        Act::Item(index) => face.act(Intent::Item(index)),
        Act::Jump(by) => face.act(Intent::Jump(by)),
        Act::Text(0, text) => face.act(Intent::Type(text.into())),
        Act::Text(1, text) => face.act(Intent::Line(text.into())),
        Act::Text(_, text) => face.act(Intent::Open(text.into())),
        Act::Wait => face.wait(),
        Act::Solve => face.solve(),
        Act::Reopen => {
            *face = face.reopened();
            face
        }
        Act::Elsewhere => {
            let sitting = 1_000 + face.saved.len() as u64;
            let mut other = Face::open(face.play.course().clone(), face.saved.clone(), limits::POSITIONS, sitting);
            face.saved.clone_from(&other.press("\n\n").saved);
            face.act(Intent::Merge(other.saved))
        }
    };
}

/// All that lasts: each step's result, counts and position.
fn lasting(record: &Record) -> Vec<String> {
    let one = |at: At| {
        let (score, puzzle) = (record.score(at), record.work(at).puzzle());
        assert!(puzzle.is_none_or(|work| work.illegal.is_none()), "an illegal move was logged");
        let line = puzzle.map(|work| {
            (work.attempt.first(), work.attempt.texts(), work.attempt.next_redo().map(|ply| ply.text.clone()))
        });
        format!(
            "{:?}",
            (score.grade, score.used, score.hints, score.solutions_watched, score.wrong_answers, score.answer, line)
        )
    };
    record.assignment.course.steps().map(one).collect()
}

proptest! {
    #![proptest_config(Config { cases: 220, rng_seed: RngSeed::Fixed(10), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_intents_leave_what_a_replay_gives(first in select(&STEPS[..]), acts in prop::collection::vec(act(), 0..80)) {
        let mut face = Face::with(&[first, "id: own, jugs: {capacities: [2, 1], goal: [1, 1]}"]);
        for act in &acts {
            carry_out(&mut face, act);
            let view = face.play.view();
            prop_assert!(view.offers.iter().filter(|offer| offer.is_main).count() <= 5);
        }
        let events = crate::student::progress::merge(face.saved.clone());
        prop_assert_eq!(lasting(&Record::replay(face.play.record().assignment.clone(), &events)), lasting(face.play.record()));
    }
}
