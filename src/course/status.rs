//! What there is to say about the step as it stands. It is worked out afresh each time, so that a
//! solution that arrives late completes it.

use super::{Grade, Note, Session, Tone, verdict_text};
use crate::attempt::Attempt;
use crate::game::Verdict;
use crate::text::{Text, t};

impl Session {
    /// The goal is reached, no move is left, or the puzzle is rightly called impossible.
    pub fn is_over(&self) -> bool {
        self.proved || self.attempt().is_some_and(|attempt| attempt.is_solved() || attempt.is_stuck())
    }

    /// Whether nothing is left to do here but go on.
    pub fn is_finished(&self) -> bool {
        match (self.attempt(), self.step().question()) {
            (Some(attempt), _) => self.proved || attempt.is_solved(),
            (None, Some(_)) => self.grade().is_done(),
            (None, None) => true,
        }
    }

    pub fn status(&self) -> Vec<Note> {
        match self.attempt() {
            Some(_) if self.proved => {
                let why = (!self.step().no_help).then(|| Note::plain(self.why_impossible()));
                [Note::Said(Tone::Win, t!("claim-right"))]
                    .into_iter()
                    .chain(why)
                    .chain(self.counts_as(Grade::Optimal))
                    .collect()
            }
            Some(attempt) if attempt.is_solved() => self.win(attempt),
            Some(attempt) if attempt.is_stuck() => self.loss(attempt),
            Some(attempt) => self.live_verdict(attempt).into_iter().collect(),
            None => self.question_status(),
        }
    }

    /// Why the puzzle can't be done, as far as the solver and its kind know.
    pub fn why_impossible(&self) -> Text {
        let positions = self.desk().summary(self.at()).map_or(0, |summary| summary.positions);
        let searched = t!("why-all-positions", positions = positions);
        self.attempt().and_then(|attempt| attempt.game.why_impossible()).into_iter().fold(searched, Text::then)
    }

    fn win(&self, attempt: &Attempt) -> Vec<Note> {
        let unit = attempt.game.unit();
        let solved = t!("solved", used = unit.amount(attempt.used()));
        let solution = match self.solution() {
            Ok(solution) => solution,
            Err(reason) => return vec![Note::Said(Tone::Win, solved), Note::plain(reason)],
        };
        let (Some(optimal), Some(mistake)) = (solution.summary.optimal, attempt.first_mistake(&solution)) else {
            let lowered = self.counts_as(Grade::Optimal).filter(|_| !attempt.line().is_empty());
            return [Note::Said(Tone::Win, solved.then(t!("solved-best")))].into_iter().chain(lowered).collect();
        };
        let advice = if self.step().no_help {
            t!("solved-not-best")
        } else {
            t!(
                "solved-longer",
                optimal = unit.amount(optimal),
                number = mistake + 1,
                phrase = attempt.word(mistake).phrase
            )
        };
        [Note::Said(Tone::Win, solved), Note::plain(advice)].into_iter().chain(self.counts_as(Grade::Solved)).collect()
    }

    /// The step's result, where it isn't the one that this finish would lead the student to expect.
    fn counts_as(&self, expected: Grade) -> Option<Note> {
        let grade = self.grade();
        (grade != expected).then(|| Note::plain(t!("counts-as", grade = grade.word())))
    }

    fn loss(&self, attempt: &Attempt) -> Vec<Note> {
        let blame = self.helper().ok().and_then(|solution| attempt.losing_move(&solution)).map(|index| {
            let blame = t!("lost-by", number = index + 1, phrase = attempt.word(index).phrase);
            attempt.why_dead_end(index).into_iter().fold(blame, Text::then)
        });
        vec![Note::plain(blame.into_iter().fold(t!("lost"), Text::then))]
    }

    /// With `feedback: live`, the verdict on the student's last choice.
    fn live_verdict(&self, attempt: &Attempt) -> Option<Note> {
        let chosen = attempt.moves_since_choice().filter(|_| self.step().is_live())?;
        Some(self.verdict_on(attempt.line().len() - chosen).unwrap_or_else(Note::plain))
    }

    /// The verdict on the move at `index`, as live feedback words it.
    pub fn verdict_on(&self, index: usize) -> Result<Note, Text> {
        let (attempt, solution) = (self.puzzle()?, self.helper()?);
        let verdict = attempt.verdict(index, &solution);
        let said = t!("live-verdict", number = index + 1, verdict = verdict_text(verdict, &attempt.game.unit()));
        Ok(match verdict {
            Verdict::Optimal { .. } => Note::Said(Tone::Good, said),
            Verdict::Detour { .. } => Note::warning(said),
            Verdict::DeadEnd => {
                let why = attempt.why_dead_end(index).filter(|_| attempt.losing_move(&solution) == Some(index));
                Note::warning(why.into_iter().fold(said, Text::then))
            }
        })
    }

    fn question_status(&self) -> Vec<Note> {
        let Some(work) = self.record.work(self.at()).question() else { return Vec::new() };
        let outcome = work.outcome(self.desk(), self.at());
        let (Some(question), Some(answer)) = (self.step().question(), outcome.answer) else { return Vec::new() };
        let verdict = match outcome.grade {
            Grade::Unsolved if outcome.wrong_answers == 0 => return vec![Note::plain(t!("still-solving"))],
            Grade::Unsolved => return vec![Note::warning(t!("answer-wrong", answer = answer))],
            Grade::Submitted => Note::Said(Tone::Good, t!("answer-kept")),
            _ => Note::Said(Tone::Win, t!("answer-right", answer = answer)),
        };
        let explanation = question.explain.as_ref().map(|explain| Note::Written(self.desk().fill(self.at(), explain)));
        std::iter::once(verdict).chain(explanation).collect()
    }

    /// The solver's numbers for this step, for its author.
    pub fn figures(&self) -> Option<Text> {
        let Some(attempt) = self.attempt() else {
            let answers = self.desk().answers(self.at()).filter(|answers| !answers.is_empty())?;
            return Some(t!("figures-answers", answers = Text::join(answers, ", ")));
        };
        Some(self.solution().map_or_else(|reason| reason, |solution| solution.summary.describe(&attempt.game.unit())))
    }
}
