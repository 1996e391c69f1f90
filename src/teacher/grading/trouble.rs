//! What a class found hard: who had trouble with each step, and where they first went wrong.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::{Gradebook, Mistake, Paper, StepScore};
use crate::base::order::Order;
use crate::base::text::Lang;
use crate::lessons::lesson::{At, DealtValues, Step, Variant};
use crate::puzzles::any_puzzle::Solution;
use crate::student::progress::Grade;

pub(crate) struct Trouble<'a> {
    pub at: At,
    pub tried: usize,
    /// Those of them who made a mistake, needed help or didn't finish.
    pub struggled: usize,
    /// Those who wrongly called the puzzle impossible.
    pub gave_up: usize,
    pub assisted: usize,
    /// The most common first.
    pub mistakes: Vec<CommonMistake<'a>>,
    /// Those who have ended short of the best result.
    fell_short: usize,
}

pub(crate) struct CommonMistake<'a> {
    pub mistake: &'a Mistake,
    pub puzzle: Option<(&'a Variant, &'a Solution)>,
    /// From 1, if the step has `variants`: that of `mistake` and `puzzle`.
    pub variant: Option<usize>,
    /// The same, if it has `deal`.
    pub deal: Option<&'a DealtValues>,
    /// Some of the students made it on another variant or in another position.
    pub is_example: bool,
    pub students: Vec<&'a str>,
}

impl Gradebook {
    /// One for each task, in the course's order.
    pub fn troubles(&self) -> Vec<Trouble<'_>> {
        (0..self.tasks.len()).map(|task| self.trouble(task)).collect()
    }

    fn trouble(&self, task: usize) -> Trouble<'_> {
        let at = self.tasks[task];
        let tried: Vec<(&Paper, &StepScore)> =
            self.papers.iter().map(|paper| (paper, &paper.marks[task])).filter(|(_, mark)| mark.tried).collect();
        let made = tried.iter().filter_map(|&(paper, mark)| {
            let one =
                CommonMistake::one(&paper.label, mark.first_mistake.as_deref()?, self.puzzle(at, mark), mark.variant);
            Some(CommonMistake { deal: mark.score.deal.as_deref(), ..one })
        });
        let mistakes = CommonMistake::gather(made, self.course.step(at));
        let count = |wanted: &dyn Fn(&StepScore) -> bool| tried.iter().filter(|(_, mark)| wanted(mark)).count();
        let fell_short = |mark: &StepScore| !matches!(mark.score.grade, Grade::Optimal | Grade::Submitted);
        Trouble {
            at,
            tried: tried.len(),
            struggled: count(&|mark| fell_short(mark) || mark.first_mistake.is_some()),
            gave_up: count(&|mark| self.puzzle(at, mark).is_some() && mark.score.wrong_answers > 0),
            assisted: count(&|mark| mark.score.grade == Grade::Assisted),
            fell_short: count(&fell_short),
            mistakes,
        }
    }
}

impl<'a> CommonMistake<'a> {
    pub fn one(
        student: &'a str,
        mistake: &'a Mistake,
        puzzle: Option<(&'a Variant, &'a Solution)>,
        variant: Option<usize>,
    ) -> Self {
        Self { mistake, puzzle, variant, deal: None, is_example: false, students: vec![student] }
    }

    /// Counts together those of a step's mistakes that are alike. The most common comes first.
    pub fn gather(made: impl Iterator<Item = Self>, step: &Step) -> Vec<Self> {
        let mut alike: BTreeMap<_, Self> = BTreeMap::new();
        for one in made {
            let (place, text) = match (one.mistake, one.puzzle) {
                (Mistake::Move { before, ply }, Some((variant, _))) => {
                    (variant.puzzle.board(before).brief(), &*ply.text)
                }
                (Mistake::Answer(answer), _) => (answer.to_lowercase(), ""),
                (Mistake::Side(player), _) => (format!("{player:?}"), ""),
                (Mistake::Move { .. }, None) => continue,
            };
            let none_yet = Self { students: Vec::new(), ..one };
            alike.entry((one.variant, one.deal, place, text)).or_insert(none_yet).students.extend(one.students);
        }
        let mut mistakes: Vec<_> = alike.into_values().collect();
        if step.variant_count() > 1 || step.is_dealt() {
            mistakes = across_variants(mistakes);
        }
        mistakes.order_by_key(|common| Reverse(common.students.len()));
        mistakes
    }
}

/// Counts together the same move in the same words. An answer to another question is another mistake.
fn across_variants(mut mistakes: Vec<CommonMistake<'_>>) -> Vec<CommonMistake<'_>> {
    // The commonest form of each is the one to show.
    mistakes.order_by_key(|common| Reverse(common.students.len()));
    let mut joined: IndexMap<(Option<usize>, String), CommonMistake<'_>> = IndexMap::new();
    for common in mistakes {
        let words = match (common.mistake, common.puzzle) {
            (Mistake::Move { before, ply }, Some((variant, _))) => {
                // A caption leaves out the numbers that a move starts from.
                let wording = variant.puzzle.word(before, ply);
                (None, wording.caption.unwrap_or(wording.phrase).say(Lang::En))
            }
            (Mistake::Side(player), _) => (None, format!("{player:?}")),
            _ => (Some(joined.len()), String::new()),
        };
        if let Some(known) = joined.get_mut(&words) {
            known.is_example = true;
            known.students.extend(common.students);
        } else {
            joined.insert(words, common);
        }
    }
    joined.into_values().collect()
}

impl Trouble<'_> {
    /// The few steps that most need teaching again, the worst first.
    pub fn worst(all: &[Self]) -> Vec<&Self> {
        const LISTED: usize = 5;
        let mut worst: Vec<&Self> = all.iter().filter(|trouble| trouble.struggled > 0).collect();
        worst.order_by_key(|trouble| Reverse((trouble.struggled, trouble.fell_short)));
        worst.truncate(LISTED);
        worst
    }
}
