//! A step's deals, held against the rules: that there are some, and that none breaks.

use std::collections::HashMap;

use super::claims;
use crate::base::diagnostic::{Diagnostic, Problems, Severity};
use crate::base::text::{Text, t};
use crate::lessons::answer::Rule;
use crate::lessons::lesson::model::{Deal, Step, Survey, Template, Terms};
use crate::lessons::lesson::{At, Course, Who};
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::{Summary, Unit};

/// Deals that the listing shows.
const QUOTED: usize = 3;

/// Gives the numbers of the puzzles that were tried.
pub(super) fn check(step: &Step, solutions: &Solutions, problems: &mut Problems) -> Vec<Summary> {
    let (Some(dealer), Some(survey)) = (&step.dealer, step.survey_deals()) else { return Vec::new() };
    if let Some(message) = trouble(&survey) {
        problems.error(&dealer.span, message);
    } else if let Some([one, other]) = lookalikes(&survey) {
        let [one, other] = [one, other].map(|deal| deal.values.told());
        problems.warn(&dealer.span, t!("deal-not-shown", one = one, other = other));
    }
    let typed = step.question().filter(|question| question.choices.is_empty() && question.rule != Rule::Formula);
    for key in typed.iter().flat_map(|question| &question.answers).filter(|key| lacks_braces(key, &dealer.terms)) {
        problems.error(&key.span, t!("deal-key-without-braces", key = key.as_written().trim()));
    }
    let solved = || survey.deals.iter().filter_map(|deal| Some((deal, deal.variant.as_ref()?, deal.summary?)));
    let unexpected = |(deal, variant, summary): (&&Deal, _, _)| {
        Some((deal.values.clone(), claims::fault(step, variant, summary, solutions)?))
    };
    if let Some((values, (span, message))) = solved().filter(|_| step.expect.is_some()).find_map(unexpected) {
        problems.error(&span, values.blame(message));
    }
    // Other steps' texts and keys are held against the first.
    let first = solved().next().and_then(|(_, variant, _)| solutions.solve(variant).ok());
    let ways = first.and_then(|solution| solution.summary.ways);
    solved().map(|(.., summary)| Summary { ways: summary.ways.or(ways), ..summary }).collect()
}

/// `answer: a * b` would want those very letters of every student.
fn lacks_braces(key: &Template, terms: &Terms) -> bool {
    let text = key.as_written();
    text.contains(char::is_alphabetic) && terms.parse(&text).is_ok_and(|expr| terms.figures_in(&expr).is_empty())
}

/// Two deals whose questions read the same, but whose keys differ.
fn lookalikes<'a>(survey: &Survey<'a>) -> Option<[&'a Deal; 2]> {
    let mut by_wording = HashMap::new();
    survey.deals.iter().find_map(|&deal| {
        let question = deal.question.as_ref()?;
        let shown = [&deal.text].into_iter().chain(&question.labels).chain(&question.choices);
        let key = Vec::from_iter(question.answers.iter().map(Template::identity));
        let (first, its_key) =
            by_wording.entry(Vec::from_iter(shown.map(Template::identity))).or_insert((deal, key.clone()));
        (*its_key != key).then_some([*first, deal])
    })
}

fn trouble(survey: &Survey<'_>) -> Option<Text> {
    let none = || if survey.is_whole { t!("deal-never-met") } else { t!("deal-not-found", tried = survey.tried) };
    survey.broken.clone().or_else(|| survey.deals.is_empty().then(none))
}

impl Course {
    /// An error for each step that has nothing to deal. The built-in lessons are known to be sound.
    pub fn undealt(&self) -> Vec<Diagnostic> {
        let mut found = Vec::new();
        for lesson in self.lessons.iter().filter(|lesson| !lesson.is_built_in()) {
            for step in lesson.steps.iter().filter(|step| step.deal_for(&Who::Variant(1), 0).is_none()) {
                let (Some(dealer), Some(message)) = (&step.dealer, step.survey_deals().as_ref().and_then(trouble))
                else {
                    continue;
                };
                found.push(Diagnostic {
                    severity: Severity::Error,
                    message,
                    source: lesson.source.clone(),
                    span: dealer.span.clone(),
                });
            }
        }
        found
    }

    /// How many deals there are, how hard, and a few of them.
    pub(super) fn listed_deals(&self, at: At, solutions: &Solutions) -> Option<Text> {
        let survey = self.step(at).survey_deals()?;
        let count = match survey.is_whole {
            true => t!("listed-all-deals", count = survey.deals.len()),
            false => t!("listed-some-deals", count = survey.deals.len(), tried = survey.tried),
        };
        let optima = || survey.deals.iter().filter_map(|deal| deal.summary?.best());
        let unit = survey.deals.first()?.variant.as_ref().map(|variant| variant.puzzle.unit());
        let range = optima().min().zip(optima().max()).zip(unit).map(|((least, most), unit)| match least == most {
            true => t!("listed-equally-hard", best = unit.amount(most)),
            false if matches!(unit, Unit::Score) => t!("listed-scores", least = least, most = most),
            false => t!("listed-unequally-hard", least = least, most = unit.amount(most)),
        });
        let example = |deal: &&Deal| {
            let key = deal.question.as_ref().and_then(|question| self.listed_key(at, question, solutions));
            Text::join([deal.values.told()].into_iter().chain(key), ": ")
        };
        let examples = t!("listed-such-as", deals = Text::join(survey.deals.iter().take(QUOTED).map(example), "; "));
        Some(Text::join([count].into_iter().chain(range).chain([examples]), ", "))
    }
}
