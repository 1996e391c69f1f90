//! A solved secret: the questions still needed, the best one, and the hardest reply.

use super::form::Kit;
use super::rules::{Move, Rules, State};
use crate::base::text::t;
use crate::puzzles::any_puzzle::{Fault, Oracle, Ply, Position, Solution, Summary, Verdict};
use crate::puzzles::board::Branch;
use crate::puzzles::puzzle::Cost;
use crate::puzzles::solver::inquiry::Strategist;
use crate::puzzles::solver::{Budget, Stop};

/// A strategy with more ends than this doesn't fit a small terminal.
const MOST_LEAVES: u64 = 13;

pub(super) struct Opponent {
    rules: Rules,
    strategist: Strategist,
}

pub(super) fn solve(rules: &Rules, budget: &Budget) -> Result<Solution, Stop<Fault>> {
    let solved = Strategist::new(rules.0.clone(), budget);
    let (strategist, needed) = solved.map_err(|stop| stop.map_fault(|never| match never {}))?;
    let secrets = Some(rules.0.secrets(&rules.0.start()));
    let summary = Summary { optimal: Some(needed.into()), secrets, ..Summary::default() };
    Ok(Solution::of_oracle(summary, Opponent { rules: rules.clone(), strategist }))
}

impl Opponent {
    fn needed(&self, state: &State) -> Cost {
        let hardest = |question| self.strategist.hardest_reply(&state.known, question).map_or(0, |(_, needed)| needed);
        state.asked.map_or_else(|| self.strategist.needed(&state.known), hardest).into()
    }

    pub fn strategy(&self) -> Option<Branch> {
        let start = self.rules.start();
        let branch = (self.rules.0.secrets(&start.known) <= MOST_LEAVES).then(|| self.branch(&start))??;
        (branch.leaves() as u64 <= MOST_LEAVES).then_some(branch)
    }

    fn branch(&self, state: &State) -> Option<Branch> {
        let form = &self.rules.0;
        let Some(question) = self.strategist.best_question(&state.known) else {
            let named = form.fitting(&state.known).pop().filter(|_| !form.ends_on_guess());
            let label = named.map_or(t!("secret-leaf-found"), |named| self.rules.written(&Move::Name(named)));
            return Some(Branch { label, branches: Vec::new() });
        };
        let asked = self.rules.apply(state, &Move::Ask(question)).ok()?;
        // A tree has little room for words.
        let words = |reply| match form.kit() {
            Kit::Balance { .. } => t!("secret-sinks", reply = form.spell_reply(reply)),
            _ => form.reply_words(reply),
        };
        let branch = |reply| Some((words(reply), self.branch(&self.rules.apply(&asked, &Move::Reply(reply)).ok()?)?));
        let branches = form.replies(&state.known, question).into_iter().map(|(reply, _)| branch(reply));
        Some(Branch { label: form.spell(question).into(), branches: branches.collect::<Option<_>>()? })
    }
}

impl Oracle for Opponent {
    fn remaining(&self, position: &Position) -> Option<Cost> {
        Some(self.needed(position.state()))
    }

    /// A wrong claim is a dead end, and so is a reply that is kinder than the computer's.
    fn verdict(&self, before: &Position, ply: &Ply) -> Verdict {
        let (had, remaining) = (self.needed(before.state()), self.needed(ply.after.state()));
        match (ply.cost + remaining).checked_sub(had).filter(|_| ply.after.state::<State>().other.is_none()) {
            Some(0) => Verdict::Optimal { remaining },
            Some(lost) => Verdict::Detour { lost, remaining },
            None => Verdict::DeadEnd,
        }
    }

    fn best_move(&self, position: &Position) -> Option<String> {
        let state = Some(position.state::<State>()).filter(|state| state.found.is_none())?;
        let mv = match state.asked {
            Some(question) => Move::Reply(self.strategist.hardest_reply(&state.known, question)?.0),
            None => match self.strategist.best_question(&state.known) {
                Some(question) => Move::Ask(question),
                None => Move::Name(self.rules.0.fitting(&state.known).pop()?),
            },
        };
        Some(self.rules.notation(&mv))
    }
}
