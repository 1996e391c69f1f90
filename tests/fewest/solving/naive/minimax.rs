//! Random games for two, held against a minimax that looks one move further ahead each round.

use serde_json::{Value, json};

use super::graph::{Edge, Graph};
use super::{CASES, Dice, LONGEST_WALK, Model};
use crate::solving::{best_line, figures, judge, run_on, steps};

/// For whoever is to move: whether they win, and after how many moves of both sides.
type Result = Option<(bool, u64)>;

struct Game {
    yaml: String,
    /// With no move from a goal.
    graph: Graph,
    results: Vec<Result>,
}

/// The same rules, with nothing beyond a goal.
struct Ending<M>(M);

impl<M: Model> Model for Ending<M> {
    type State = M::State;

    fn yaml(&self) -> String {
        self.0.yaml()
    }

    fn start(&self) -> M::State {
        self.0.start()
    }

    fn is_goal(&self, state: &M::State) -> bool {
        self.0.is_goal(state) || self.0.moves(state).is_empty()
    }

    fn moves(&self, state: &M::State) -> Vec<(String, u64, M::State)> {
        if self.0.is_goal(state) { Vec::new() } else { self.0.moves(state) }
    }
}

fn minimax(graph: &Graph, last_wins: bool) -> Vec<Result> {
    let mut results: Vec<Result> =
        graph.edges.iter().map(|edges| edges.is_empty().then_some((!last_wins, 0))).collect();
    for depth in 1.. {
        let known = results.clone();
        for (result, edges) in results.iter_mut().zip(&graph.edges).filter(|(result, _)| result.is_none()) {
            let other_wins = |edge: &Edge| known[edge.target].map(|(wins, _)| wins);
            if edges.iter().any(|edge| other_wins(edge) == Some(false)) {
                *result = Some((true, depth));
            } else if edges.iter().all(|edge| other_wins(edge) == Some(true)) {
                *result = Some((false, depth));
            }
        }
        if results == known {
            break;
        }
    }
    results
}

fn winners_moves(result: Result) -> Option<u64> {
    result.map(|(wins, length)| (0..length).filter(|turn| (turn % 2 == 0) == wins).count() as u64)
}

impl Game {
    fn leaves_a_loss(&self, edge: &Edge) -> bool {
        matches!(self.results[edge.target], Some((false, _)))
    }

    fn is_well_played(&self, at: usize, edge: &Edge) -> bool {
        self.results[at].is_some_and(|(wins, length)| self.results[edge.target] == Some((!wins, length - 1)))
    }

    fn well_played_games(&self) -> u64 {
        let mut shortest_first: Vec<usize> = (0..self.results.len()).collect();
        shortest_first.sort_by_key(|&at| self.results[at].map(|(_, length)| length));
        let mut games = vec![0; self.results.len()];
        for at in shortest_first {
            let edges = &self.graph.edges[at];
            let onwards = edges.iter().filter(|edge| self.is_well_played(at, edge)).map(|edge| games[edge.target]);
            games[at] = onwards.fold(u64::from(edges.is_empty()), u64::saturating_add);
        }
        games[0]
    }

    fn winner(&self) -> Value {
        json!(self.results[0].map(|(wins, _)| if wins { "first" } else { "second" }))
    }

    fn hold_solution(&self, step: &Value) {
        let (yaml, edges) = (&self.yaml, &self.graph.edges);
        let expected = (winners_moves(self.results[0]), self.well_played_games(), edges.len() as u64);
        assert_eq!((figures(step), &step["winner"]), (expected, &self.winner()), "{yaml}");
        assert_eq!(step["ways"], json!(self.graph.ways()), "{yaml}");

        let mut winning: Vec<&str> =
            edges[0].iter().filter(|edge| self.leaves_a_loss(edge)).map(|edge| edge.text.as_str()).collect();
        let mut listed: Vec<&str> =
            step["winning_moves"].as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect();
        winning.sort_unstable();
        listed.sort_unstable();
        assert_eq!(listed, winning, "{yaml}");

        let mut at = 0;
        for text in best_line(step) {
            let edge = self.graph.edge(at, text).expect(yaml);
            assert!(self.is_well_played(at, edge), "{yaml}: {text}");
            at = edge.target;
        }
        assert!(edges[at].is_empty() || self.results[0].is_none(), "{yaml}");
    }

    fn hold_a_walk(&self, dice: &mut Dice) {
        let (mut at, mut line, mut verdicts) = (0, Vec::new(), Vec::new());
        while line.len() < LONGEST_WALK && !self.graph.edges[at].is_empty() {
            let edge = &self.graph.edges[at][dice.below(self.graph.edges[at].len())];
            let gives_up = matches!(self.results[at], Some((true, _))) && !self.leaves_a_loss(edge);
            verdicts.push(if gives_up { "dead-end" } else { "optimal" });
            line.push(edge.text.as_str());
            at = edge.target;
        }
        let judged = judge(&self.yaml, &line.join(" ")).exits(0).json();
        let given: Vec<&Value> = judged["moves"].as_array().unwrap().iter().map(|mv| &mv["verdict"]).collect();
        assert_eq!(json!(given), json!(verdicts), "{}\n{line:?}", self.yaml);
        let won_by = match self.results[at] {
            Some((wins, 0)) => Some(if wins == (line.len() % 2 == 0) { "first" } else { "second" }),
            _ => None,
        };
        assert_eq!([&judged["won_by"], &judged["solved"]], [&json!(won_by), &json!(won_by.is_some())], "{}", self.yaml);
    }
}

/// Compares `solve` and `judge` with minimax on games from `invent`, under both endings. Gives how many of the games
/// had a drawn position.
pub fn hold_games<M: Model>(mut invent: impl FnMut(&mut Dice) -> Option<M>) -> usize {
    let count = std::env::var("FEWEST_CASES").map_or(CASES, |count| count.parse().unwrap());
    let (mut dice, mut games) = (Dice::default(), Vec::new());
    while games.len() < count {
        let Some(model) = invent(&mut dice).map(Ending) else { continue };
        let Some(graph) = Graph::new(&model) else { continue };
        let last_wins = games.len() % 2 == 0;
        let (results, last_move) = (minimax(&graph, last_wins), if last_wins { "wins" } else { "loses" });
        // Most random games are drawn or over at once, and would crowd out the others.
        if results[0].is_some_and(|(_, length)| length > 1) || dice.one_in(8) {
            games.push(Game {
                yaml: format!("{{{}, players: 2, last_move: {last_move}}}", model.yaml()),
                graph,
                results,
            });
        }
    }
    for winner in ["first", "second"] {
        assert!(games.iter().any(|game| game.winner() == winner), "the {winner} player never wins");
    }
    for lesson in games.chunks(CASES) {
        let yamls: Vec<&str> = lesson.iter().map(|game| game.yaml.as_str()).collect();
        let solved = steps(run_on(&yamls, "solve", &["--ways"]));
        assert_eq!(solved.len(), lesson.len());
        for (game, step) in lesson.iter().zip(&solved) {
            game.hold_solution(step);
            game.hold_a_walk(&mut dice);
        }
    }
    games.iter().filter(|game| game.results.contains(&None)).count()
}
