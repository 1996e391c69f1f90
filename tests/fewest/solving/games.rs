//! Games for two: known results, problems, and what a hand-in earns.

use serde_json::{Value, json};

use super::{best_line, judge, run_on, steps};
use crate::support::{Machine, sample};

const RACE: &str = "{number: {start: 0, goal: 7, commands: [n + 1, n + 2], range: [0, 7]}, players: 2}";

fn solve(step: &str, options: &[&str]) -> Vec<Value> {
    steps(Machine::new().run(&[&["solve", &sample("games/classics.yaml"), "--json", "--step", step], options].concat()))
}

#[test]
fn the_classics() {
    for (id, winner, optimal, winning) in [
        ("twenty-three", "first", 5, json!(["1:3"])),
        ("nim", "first", 6, json!(["1:a:2"])),
        ("last-match", "second", 5, json!([])),
        ("dominoes", "second", 2, json!([])),
    ] {
        let step = &solve(id, &[])[0];
        assert_eq!(
            [&step["winner"], &step["optimal"], &step["winning_moves"]],
            [&json!(winner), &json!(optimal), &winning]
        );
    }
    assert_eq!(best_line(&solve("last-match", &[])[0]).len(), 11);
}

#[test]
fn a_family_has_an_entry_for_each_value() {
    let heaps = solve("heap", &[]);
    let values = |winner: &str, moves: u64| -> Vec<&Value> {
        heaps.iter().filter(|it| it["winner"] == winner && it["optimal"] == moves).map(|it| &it["for"]["S"]).collect()
    };
    assert_eq!(heaps.len(), 128);
    assert_eq!(json!([values("second", 1), values("first", 2), values("second", 2)]), json!([[64], [32, 63], [62]]));
    assert_eq!(solve("heap", &["--value", "63"]), heaps[62..63]);
}

#[test]
fn judging_a_family_needs_a_value_that_it_has() {
    let lesson = sample("games/classics.yaml");
    let run = |options: &[&str]| {
        Machine::new().run(&[&["judge", &lesson, "--step", "heap", "--json", "--moves", "1"], options].concat())
    };
    assert_eq!(run(&["--value", "63"]).exits(0).json()["moves"][0]["verdict"], "optimal");
    assert_eq!(run(&["--value", "32"]).exits(0).json()["moves"][0]["verdict"], "dead-end");
    assert!(run(&[]).exits(2).err.contains("--value"));
    run(&["--value", "129"]).exits(2);
}

#[test]
fn judge_takes_both_sides_in_turn() {
    let expected = json!({"solved": true, "used": 4, "optimal": 3, "winner": "first", "won_by": "second", "moves": [
        {"move": "2", "verdict": "dead-end", "lost": null, "remaining": null},
        {"move": "2", "verdict": "optimal", "lost": 0, "remaining": 1},
        {"move": "1", "verdict": "optimal", "lost": 0, "remaining": 1},
        {"move": "2", "verdict": "optimal", "lost": 0, "remaining": 0},
    ]});
    assert_eq!(judge(RACE, "2 2 1 2").exits(0).json(), expected);
    assert!(judge(RACE, "2 2 1 2 1").exits(1).err.contains("The game is over."));
}

#[test]
fn check_names_what_is_wrong_with_a_game() {
    for (keys, code) in [
        ("jugs: {capacities: [8, 5, 3], goal: 4}", "kind-not-for-two"),
        ("number: {start: 9, commands: [{n: n - 1, cost: 2}]}", "cost-in-game"),
        ("roads: {map: [A-B 3, B-C], start: A, goal: C}", "lengths-in-game"),
        ("number: {start: 9, commands: [n - 1], through: [3]}", "through-needs-goal"),
        ("number: {start: 0, commands: [n - 1]}", "game-over-at-start"),
        ("roads: {map: [A-B, B-C], start: A}", "drawn-game"),
        ("number: {start: 1, commands: [n + 1]}", "default-decides-answer"),
    ] {
        let problems = &run_on(&[format!("{{{keys}, players: 2}}")], "check", &[]).json()["problems"];
        let codes: Vec<&Value> = problems.as_array().unwrap().iter().map(|problem| &problem["code"]).collect();
        assert_eq!(json!(codes), json!([code]), "{keys}");
    }
    // The second player wins with no move of their own.
    run_on(&["{number: {start: 1, commands: [n - 1]}, players: 2, last_move: loses, expect: second}"], "check", &[])
        .exits(0);
}

#[test]
fn a_game_that_is_too_large_is_refused() {
    let refused = run_on(&[RACE], "solve", &["--max-positions", "7"]).exits(1);
    assert!(refused.err.contains("--max-positions"), "{refused:?}");
    run_on(&[RACE], "solve", &["--max-positions", "8"]).exits(0);
}

/// Grades hand-ins of the race to 7. `S` and `C` choose who starts, `1` is a move, `r1` a reply, `u2` an undo, `=11` goes
/// on from those moves, `!` restarts, and `/` begins another sitting.
fn results(hand_ins: &[&str]) -> Vec<String> {
    let machine = Machine::new();
    machine.write("a.yaml", format!("id: a\nsteps:\n  - {RACE}\n"));
    machine.type_into(&["a.yaml", "--student", "Ann"], "1\n").exits(0);
    machine.run(&["hand-in", "a.yaml", "--student", "Ann", "--out", "real.json"]).exits(0);
    let mut file: Value = serde_json::from_str(&machine.read("real.json")).unwrap();
    for (number, script) in hand_ins.iter().enumerate() {
        let (mut events, mut sitting) = (Vec::new(), 1);
        for (at, word) in script.split(' ').enumerate() {
            let mut event = match word.split_at(1) {
                ("/", _) => {
                    sitting += 1;
                    continue;
                }
                ("S", _) => json!({"do": "start", "first": "student"}),
                ("C", _) => json!({"do": "start", "first": "computer"}),
                ("r", text) => json!({"do": "reply", "move": text}),
                ("u", moves) => json!({"do": "undo", "moves": moves.parse::<u8>().unwrap()}),
                ("=", moves) => json!({"do": "resume", "moves": moves.chars().map(String::from).collect::<Vec<_>>()}),
                ("!", _) => json!({"do": "restart"}),
                ("w", _) => json!({"do": "hint", "gives": "winner"}),
                _ => json!({"do": "move", "move": word}),
            };
            (event["id"], event["at"]) = (json!(format!("{sitting:016x}.{}", at + 1)), json!(1_000 + at));
            events.push(event);
        }
        (file["student"], file["work"][0]["events"]) = (json!(format!("Student {number}")), json!(events));
        machine.write(&format!("in/{number}.json"), file.to_string());
    }
    let graded = machine.run(&["grade", "a.yaml", "--from", "in", "--json"]).exits(0).json();
    let students = graded["students"].as_array().unwrap();
    students.iter().map(|student| student["steps"][0]["result"].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
fn hold_results(cases: &[(&str, &str)]) {
    let scripts: Vec<&str> = cases.iter().map(|&(script, _)| script).collect();
    let results = results(&scripts);
    assert_eq!(scripts.into_iter().zip(results.iter().map(String::as_str)).collect::<Vec<_>>(), cases);
}

#[test]
fn a_win_is_optimal_unless_a_move_of_that_attempt_was_taken_back() {
    hold_results(&[
        ("S 1 r1 2 r2 1", "optimal"),
        ("1 r1 2 r2 1", "optimal"),
        ("S 2 r2 1 r2", "unsolved"),
        ("S 2 r2 1 r2 ! S 1 r1 2 r2 1", "optimal"),
        ("S 2 r2 u2 1 r1 2 r2 1", "solved"),
        ("S 2 r2 u2 ! S 1 r1 2 r2 1", "optimal"),
        ("w S 1 r1 2 r2 1", "assisted"),
        ("S 1 r1 / S =11 2 r2 1", "optimal"),
        ("S 2 r2 u2 1 r1 / S =11 2 r2 1", "solved"),
        ("S 2 r2 u2 / S = 1 r1 2 r2 1", "solved"),
        ("S 2 r2 u2 1 r1 ! S =11 2 r2 1", "solved"),
    ]);
}

#[test]
fn a_hand_in_edited_to_make_the_computer_blunder_earns_nothing() {
    hold_results(&[
        ("S 2 r1 1 r2 1", "unsolved"),
        ("C r2 2 r2 1", "unsolved"),
        ("S =21 1 r2 1", "unsolved"),
        ("S 1 1 2 r2 1", "unsolved"),
        ("S r1 r1 2 r2 1", "unsolved"),
        ("C r2 2 r2 1 ! S 1 r1 2 r2 1", "optimal"),
    ]);
}
