//! One search that serves every puzzle which differs only in its start.

use std::collections::HashMap;
use std::sync::Arc;

use super::{AnyPuzzle, Position, Solution, Summary};

pub(crate) struct Twin {
    pub puzzle: Arc<dyn AnyPuzzle>,
    pub solution: Solution,
}

impl Twin {
    /// What a search of `other` would find, if its start is among this one's positions.
    pub fn solution_for(self: &Arc<Self>, other: &Arc<dyn AnyPuzzle>) -> Option<Solution> {
        let start = self.puzzle.position_on(&other.board(&other.start())).filter(|_| !other.counts_ways())?;
        let optimal = Some(self.solution.remaining(&start)?);
        let optimal_solutions = self.best_lines(&start, &mut HashMap::new());
        let (twin, other) = (self.clone(), other.clone());
        let remaining =
            move |position: &Position| twin.solution.remaining(&twin.puzzle.position_on(&other.board(position))?);
        Some(Solution::new(Summary { optimal, optimal_solutions, ..self.solution.summary }, Box::new(remaining)))
    }

    fn best_lines(&self, from: &Position, known: &mut HashMap<String, u64>) -> u64 {
        let brief = self.puzzle.board(from).brief();
        if self.puzzle.is_goal(from) || known.contains_key(&brief) {
            return known.get(&brief).copied().unwrap_or(1);
        }
        let best = self.puzzle.moves(from).into_iter().filter(|ply| self.solution.verdict(from, ply).is_optimal());
        let count = best.fold(0_u64, |count, ply| count.saturating_add(self.best_lines(&ply.after, known)));
        known.insert(brief, count);
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::kinds::tests::{puzzle, solved, walk};

    #[test]
    fn it_answers_as_the_other_puzzles_own_search_does() {
        for (step, starts) in [
            ("adjacent", ["4 1 2 / 5 3 .", ". 5 3 / 1 2 4"]),
            ("swap", ["5 4 3 / 2 1 .", "2 1 5 / 3 4 ."]),
            ("anywhere", ["5 4 3 / 2 1 .", "2 1 5 / 3 . 4"]),
        ] {
            let [one, other] =
                starts.map(|start| puzzle(&format!("grid: {{start: {start}, goal: 1 2 3 / 4 5 ., step: {step}}}")));
            let twin = Arc::new(Twin { solution: solved(&*one), puzzle: one });
            let (own, lent) = (solved(&*other), twin.solution_for(&other).expect(step));
            assert_eq!(lent.summary, own.summary);
            assert!(walk(&*other, 30).iter().all(|position| lent.remaining(position) == own.remaining(position)));
        }
    }
}
