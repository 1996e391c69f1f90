//! The full screen and line mode, held against each other.

use super::pty::{LARGE, Tty};
use crate::support::Machine;

#[test]
fn one_script_gives_the_same_work_on_both_faces() {
    let steps = [
        "{id: pour, jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}, hints: [Think.]}",
        "{id: hop, tokens: {red: 1, blue: 1}}",
        "{id: odd, jugs: {capacities: [4, 2], goal: 1}}",
        "{id: pick, question: {choices: [cat, dog], answer: dog}}",
        "{id: why, question: {open: yes}}",
    ];
    // Each action as keys and as a line, and what the screen then shows. `!` agrees to a warning, and `,` is a pause.
    let script = [
        ("13", "1-3", "1 pour "),
        ("r", "restart", "0 pours"),
        ("u", "undo", "Your moves are back"),
        ("h", "hint", "Think."),
        ("h!", "hint", "7 pours away"),
        ("32133221321332", "3-2 1-3 3-2 2-1 3-2 1-3 3-2", "Solved in 8"),
        ("vb!", "better", "A better way"),
        ("\x1b", "", "Your moves"),
        ("f", "retry", "0 pours"),
        ("n1", "next\n1-2", "Solved in 3"),
        ("ni!", "next\nimpossible", "Right: it can't"),
        ("na\r", "next\na", "isn't it"),
        (",\r", "a", "tried that answer already"),
        ("b\r", "b", "Right: dog"),
        ("nWalls\x04", "next\nWalls", "saved for your teacher"),
    ];
    let [screen, lines] = [Machine::new(), Machine::new()];
    for machine in [&screen, &lines] {
        machine.write("all.yaml", format!("steps: [{}]", steps.join(", ")));
    }
    let mut tty = Tty::start(&screen, LARGE, &["all.yaml"]);
    for (keys, _, shown) in script {
        match (keys.strip_suffix('!'), keys.strip_prefix(',')) {
            (Some(keys), _) => tty.press(keys).agree(),
            (_, Some(keys)) => tty.pause().press(keys),
            _ => tty.press(keys),
        }
        .shows(shown);
    }
    tty.quit();
    lines.type_into(&["all.yaml", "--student", "Ann"], &script.map(|(_, line, _)| line).join("\n")).exits(0);
    let [screen, lines] = [screen, lines].map(|machine| {
        machine.run(&["hand-in", "all.yaml", "--student", "Ann", "--out", "work.json"]).exits(0);
        let mut hand_in: serde_json::Value = serde_json::from_str(&machine.read("work.json")).unwrap();
        for work in hand_in["work"].as_array_mut().unwrap() {
            work["events"].as_array_mut().unwrap().retain(|event| event["do"] != "draft");
            for event in work["events"].as_array_mut().unwrap() {
                event.as_object_mut().unwrap().retain(|key, _| !["id", "at", "clock"].contains(&key.as_str()));
            }
        }
        (hand_in, machine.run(&["progress", "all.yaml", "--student", "Ann", "--json"]).exits(0).json())
    });
    assert_eq!(screen, lines);
    let results: Vec<_> =
        screen.1["steps"].as_array().unwrap().iter().map(|step| step["result"].as_str().unwrap()).collect();
    assert_eq!(results, ["solved", "optimal", "optimal", "solved", "submitted"]);
}
