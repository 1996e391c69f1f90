//! From any position that can still be won, the hints lead to the goal at the least cost.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::pupil::*;
use crate::support::seeded;

const CASES: u32 = 12;
/// More than any best line here has.
const MOST_MOVES: usize = 200;

fn standing_moves(hand_in: &serde_json::Value) -> Vec<String> {
    let mut line = Vec::new();
    for event in hand_in["work"][0]["events"].as_array().unwrap() {
        line.extend(event["move"].as_str().map(str::to_owned));
        line.truncate(line.len() - event["moves"].as_u64().unwrap_or(0) as usize);
    }
    line
}

/// Tries each of `wander`, legal or not, backs out of any dead end, and then does as the hints say.
/// Gives whether there was anything to follow.
fn follow(step: &str, wander: &[String]) -> bool {
    let pupil = Pupil::with(&[step]);
    let solved = pupil.machine.run(&["solve", LESSON, "--json"]).exits(0).json();
    if solved["steps"][0]["optimal"].as_u64().is_none_or(|optimal| optimal == 0) {
        return false;
    }
    let mut talk = pupil.talk();
    talk.say(&wander.join("; "));
    // A hint that says to go back is given in a dead end, and after a longer finish.
    loop {
        let hints = talk.say("hint; hint");
        if !hints.contains("Go back") && !hints.contains("no hint is needed") {
            break;
        }
        if talk.say("undo").contains("nothing to undo") {
            talk.finish();
            return false;
        }
    }
    let mut first_followed = None;
    for _ in 0..MOST_MOVES {
        let hints = talk.say("hint; hint; hint");
        let typed = hints.rsplit_once("Play ").and_then(|(_, rest)| rest.split_once(" (")).expect(&hints).0;
        let reply = talk.say(typed);
        first_followed = first_followed.or(last_move(reply.lines().next().unwrap()));
        if reply.contains("Solved in") {
            break;
        }
    }
    talk.finish();
    pupil.machine.run(&["hand-in", LESSON, "--out", "work.json"]).exits(0);
    let line = standing_moves(&serde_json::from_str(&pupil.machine.read("work.json")).unwrap()).join(";");
    let (whole, wandered) = (
        pupil.machine.run(&["judge", LESSON, "--json", "--moves", &line]).exits(0).json(),
        first_followed.unwrap() - 1,
    );
    assert_eq!(whole["solved"], true, "{line}");
    assert!(whole["moves"].as_array().unwrap()[wandered..].iter().all(|made| made["verdict"] == "optimal"), "{line}");
    true
}

#[track_caller]
fn holds(steps: impl Strategy<Value = String>, moves: impl Strategy<Value = String>, most_tries: usize) {
    let followed = Cell::new(0);
    let config = proptest::test_runner::Config { max_shrink_iters: 20, ..seeded(CASES) };
    let run = TestRunner::new(config).run(&(steps, vec(moves, 0..most_tries)), |(step, wander)| {
        followed.set(followed.get() + u32::from(follow(&step, &wander)));
        Ok(())
    });
    run.unwrap();
    assert!(followed.get() >= CASES / 3, "only {} puzzles could be won", followed.get());
}

fn pairs(count: u8) -> impl Strategy<Value = String> {
    (1..=count, 1..=count).prop_map(|(from, to)| format!("{from}-{to}"))
}

#[test]
fn tokens() {
    let steps = (1..=3, 1..=3, any::<bool>(), prop_oneof![Just("other"), Just("any")]).prop_map(
        |(red, blue, backwards, jump)| {
            format!("tokens: {{red: {red}, blue: {blue}, backwards: {backwards}, jump: {jump}}}")
        },
    );
    holds(steps, pairs(7), 150);
}

#[test]
fn jugs() {
    let steps = (7..=11, 4..=6, 2..=3, 1..=6, any::<bool>())
        .prop_map(|(a, b, c, goal, tap)| format!("jugs: {{capacities: [{a}, {b}, {c}], goal: {goal}, tap: {tap}}}"));
    let at_tap = |verb: &'static str| (1..=3).prop_map(move |jug| format!("{verb} {jug}"));
    holds(steps, prop_oneof![3 => pairs(3), 1 => at_tap("fill"), 1 => at_tap("empty")], 15);
}

#[test]
fn number() {
    let steps = (1..=5, 6..=40, prop_oneof![Just("n + 1"), Just("n - 1"), Just("n + 3")], 2..=3).prop_map(
        |(start, goal, step, factor)| {
            format!("number: {{start: {start}, goal: {goal}, commands: [{step}, n * {factor}], range: [0, 60]}}")
        },
    );
    holds(steps, (1..=2).prop_map(|command| format!("{command}")), 8);
}

#[test]
fn grid() {
    let steps = (Just(vec!["a", "a", "b", "c", ".", "."]).prop_shuffle(), any::<bool>()).prop_map(|(cells, knight)| {
        let (top, bottom) = (cells[..3].join(" "), cells[3..].join(" "));
        let (step, goal) =
            if knight { ("knight", r"? ? ?\n? ? ?\na # a") } else { ("adjacent", r"a b ?\nc a ?\n? # ?") };
        format!(r#"grid: {{start: "{top}\n{bottom}\n. # .", goal: "{goal}", step: {step}}}"#)
    });
    holds(steps, pairs(9), 60);
}

#[test]
fn places_with_costs() {
    let steps = (vec(1..=12, 4), prop_oneof![Just("max"), Just("sum")]).prop_map(|(times, cost)| {
        let pieces = ["a", "b", "c", "d"].iter().zip(times).map(|(name, time)| format!("{name}: {{time: {time}}}"));
        let pieces = pieces.collect::<Vec<_>>().join(", ");
        format!(
            "rules: {{places: [near, far], vehicle: torch, carry: 2, cost: {cost}(time), unit: minutes, \
             pieces: {{{pieces}}}, labels: {{a: Анна, far: дальний}}}}"
        )
    });
    let moves = (pairs(2), proptest::sample::subsequence(vec!["a", "b", "c", "d"], 1..=2));
    holds(steps, moves.prop_map(|(way, pieces)| format!("{way}:{}", pieces.join("+"))), 40);
}

#[test]
fn stacks() {
    let steps = (2..=3_u8, prop_oneof![Just("1"), Just("max(size)")]).prop_map(|(discs, cost)| {
        let pieces = (1..=discs).rev().map(|size| format!("d{size}: {{size: {size}}}")).collect::<Vec<_>>().join(", ");
        format!(
            "rules: {{stacks: [A, B, C], pieces: {{{pieces}}}, cost: {cost}, \
             never: [{{stacking: piece.size > below.size, say: Too large.}}]}}"
        )
    });
    holds(steps, pairs(3), 25);
}
