//! `fewest find jugs`.

use std::collections::HashSet;

use serde_json::Value;

use super::{outline, report};
use crate::support::{Machine, Ran};

fn find(options: &str) -> Ran {
    Machine::new().run(&["find", "jugs"].into_iter().chain(options.split(' ')).collect::<Vec<_>>())
}

fn puzzles(lesson: &str) -> Vec<Value> {
    let lesson: Value = serde_yaml::from_str(lesson).unwrap();
    lesson["steps"][0]["variants"].as_array().unwrap().iter().map(|variant| variant["jugs"].clone()).collect()
}

fn capacities(puzzle: &Value) -> Vec<u64> {
    serde_json::from_value(puzzle["capacities"].clone()).unwrap()
}

#[test]
fn its_lesson_passes_check_with_the_optimum_asked_for() {
    for (options, jugs) in [("", 3), (" --tap", 2), (" --jugs 4 --lang ru", 4)] {
        let (machine, ran) = (Machine::new(), find(&format!("--optimal 6 --count 12{options}")).exits(0));
        machine.write("a.yaml", &ran.out);
        assert_eq!((outline(&report(&machine, "a.yaml", "en")).as_str(), ran.err.as_str()), ("", ""));
        let solved = machine.run(&["solve", "a.yaml", "--json"]).json();
        assert_eq!(
            solved["steps"].as_array().unwrap().iter().map(|step| &step["optimal"]).collect::<Vec<_>>(),
            [6; 12]
        );
        for puzzle in puzzles(&ran.out) {
            assert_eq!((capacities(&puzzle).len(), puzzle.get("tap").is_some()), (jugs, options.contains("tap")));
        }
    }
}

#[test]
fn puzzles_differ_in_substance_and_begin_with_the_smallest() {
    let sets: Vec<Vec<u64>> = puzzles(&find("--optimal 7 --count 30").exits(0).out).iter().map(capacities).collect();
    assert_eq!(sets[0], [8, 5, 3]);
    assert!(sets.is_sorted());
    assert_eq!(sets.iter().collect::<HashSet<_>>().len(), 30);
    for set in sets {
        assert!(set.is_sorted_by(|a, b| a > b), "{set:?} could be a reordering");
        assert!((2..=set[0]).all(|factor| set.iter().any(|litres| litres % factor != 0)), "{set:?} is a multiple");
    }
}

#[test]
fn it_says_when_it_finds_fewer() {
    let ran = find("--optimal 2 --count 12 --max-capacity 4").exits(0);
    assert!(ran.err.contains("only 4 of the 12") && ran.err.contains("--max-capacity"), "{}", ran.err);
    assert_eq!(puzzles(&ran.out).iter().map(|puzzle| capacities(puzzle)[0]).collect::<Vec<_>>(), [2, 4, 4, 4]);
    let none = find("--optimal 40 --count 1 --max-capacity 5").exits(1);
    assert!(none.out.is_empty() && none.err.contains("only 0 of the 1"), "{none:?}");
}

#[test]
fn mere_counting_is_left_out() {
    let found = puzzles(&find("--optimal 6 --count 20 --tap").exits(0).out);
    assert!(found.iter().all(|puzzle| !capacities(puzzle).contains(&1)));
    let goals = |jugs: [u64; 2]| found.iter().filter(move |puzzle| capacities(puzzle) == jugs).map(|it| &it["goal"]);
    // Three twos make six.
    assert!(goals([7, 2]).chain(goals([9, 2])).all(|goal| goal != 6));
    assert!(goals([5, 3]).any(|goal| goal == 4));
}

#[test]
fn out_writes_the_same_lesson_in_utf_8_with_an_id() {
    let (machine, options) = (Machine::new(), "find jugs --optimal 7 --count 3 --lang ru");
    let printed = machine.run(&options.split(' ').collect::<Vec<_>>()).exits(0).out;
    let ran = machine.run(&options.split(' ').chain(["--out", "a.yaml"]).collect::<Vec<_>>()).exits(0);
    assert_eq!((machine.read("a.yaml"), ran.out), (printed.clone(), String::new()));
    assert!(printed.starts_with("id: jugs-7-") && printed.contains("Отмеряем воду"), "{printed}");
}
