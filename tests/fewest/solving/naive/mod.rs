//! Random puzzles, held against a naive search that shares no code with the product.

mod dice;
mod graph;
mod grid;
mod grid_forms;
mod jugs;
mod minimax;
mod number;
mod roads;
mod rules;
mod tokens;
mod tower;

use std::hash::Hash;

use dice::Dice;
use graph::Graph;
use minimax::hold_games;
use serde_json::json;

use super::{best_line, figures, judge, run_on, steps};

/// How many puzzles each test tries, unless `FEWEST_CASES` asks for more.
const CASES: usize = 40;
const LONGEST_WALK: usize = 40;

/// A puzzle's rules, as plainly as they can be written.
trait Model {
    type State: Clone + Eq + Hash;

    /// The puzzle as in a step.
    fn yaml(&self) -> String;
    fn start(&self) -> Self::State;
    fn is_goal(&self, state: &Self::State) -> bool;
    /// Every legal move: its text, its cost and where it leads.
    fn moves(&self, state: &Self::State) -> Vec<(String, u64, Self::State)>;

    /// Where a few random moves lead, which makes a goal that can be reached.
    fn wander(&self, dice: &mut Dice) -> Self::State {
        (0..dice.within(1..=30)).fold(self.start(), |state, _| match &self.moves(&state)[..] {
            [] => state,
            moves => dice.pick(moves).2,
        })
    }
}

/// Compares `solve` and `judge` with the naive search on puzzles from `invent`, which may give up on one.
fn hold<M: Model>(mut invent: impl FnMut(&mut Dice) -> Option<M>) {
    let count = std::env::var("FEWEST_CASES").map_or(CASES, |count| count.parse().unwrap());
    let mut dice = Dice::default();
    let case = || invent(&mut dice).and_then(|model| Some((model.yaml(), Graph::new(&model)?)));
    let (puzzles, graphs): (Vec<String>, Vec<Graph>) = std::iter::repeat_with(case).flatten().take(count).unzip();
    let worth_solving = graphs.iter().filter(|graph| graph.remaining[0] > Some(1)).count();
    assert!(worth_solving >= count / 5, "only {worth_solving} puzzles take more than a move");
    let solved: Vec<_> = puzzles.chunks(CASES).flat_map(|lesson| steps(run_on(lesson, "solve", &["--ways"]))).collect();
    assert_eq!(solved.len(), count);
    for ((puzzle, graph), step) in puzzles.iter().zip(&graphs).zip(&solved) {
        assert_eq!(figures(step), (graph.remaining[0], graph.best_lines(), graph.edges.len() as u64), "{puzzle}");
        assert_eq!(graph.cost_to_goal(&best_line(step)), graph.remaining[0], "{puzzle}");
        assert_eq!(step.get("ways"), Some(&json!(graph.ways())), "{puzzle}");
        hold_a_walk(puzzle, graph, &mut dice);
    }
}

/// The verdicts along a random walk, and then the refusal of a move that is legal only elsewhere.
fn hold_a_walk(puzzle: &str, graph: &Graph, dice: &mut Dice) {
    let (mut at, mut used, mut line, mut verdicts) = (0, 0, Vec::new(), Vec::new());
    while line.len() < LONGEST_WALK && graph.remaining[at] != Some(0) && !graph.edges[at].is_empty() {
        let edge = &graph.edges[at][dice.below(graph.edges[at].len())];
        let remaining = graph.remaining[edge.target];
        let lost = remaining.map(|remaining| edge.cost + remaining - graph.remaining[at].unwrap());
        let verdict = lost.map_or("dead-end", |lost| if lost == 0 { "optimal" } else { "detour" });
        verdicts.push(json!({"move": edge.text, "verdict": verdict, "lost": lost, "remaining": remaining}));
        line.push(edge.text.as_str());
        (at, used) = (edge.target, used + edge.cost);
    }
    let solved = graph.remaining[at] == Some(0);
    let expected = json!({"solved": solved, "used": used, "optimal": graph.remaining[0], "moves": verdicts});
    assert_eq!(judge(puzzle, &line.join(" ")).exits(0).json(), expected, "{puzzle}");

    let known = graph.edges.iter().flatten().map(|edge| edge.text.as_str());
    let illegal: Vec<&str> = known.filter(|text| graph.edge(at, text).is_none()).collect();
    if !illegal.is_empty() {
        line.push(dice.pick(&illegal));
        let judged = judge(puzzle, &line.join(" "));
        // A block may be named by any of its cells, and the move is then read as that of its first.
        let has_blocks = puzzle.contains("blocks: yes") || puzzle.contains("blocks: lengthwise");
        let is_legal = |text: &str| graph.edge(at, text).is_some();
        if has_blocks && judged.code == Some(0) {
            assert!(
                judged.json()["moves"][line.len() - 1]["move"].as_str().is_some_and(is_legal),
                "{puzzle}\n{line:?}"
            );
        } else {
            assert!(judged.err.contains(&format!("Move {} (", line.len())), "{puzzle}\n{line:?}\n{judged:?}");
        }
    }
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}
