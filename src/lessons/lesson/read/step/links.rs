//! `show`, `after`, `waves` and `about`: the keys by which a step uses another step's puzzle.

use std::collections::HashMap;

use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{advice, fold, t};
use crate::base::yaml::{Fields, Node};
use crate::lessons::lesson::model::{Links, Question, Shown, Step, Task};

/// Characters in one `after`.
const LONGEST_AFTER: usize = 2_000;
/// `after` is played on this many of a puzzle's variants.
const TRIED_VARIANTS: usize = 100;
/// Looking for the nearest id is slow, so it is done for the first few errors and steps.
const ADVISED: usize = 200;

impl Links {
    pub fn read(fields: &Fields<'_>, problems: &mut Problems) -> Self {
        let mut id = |key: &str| {
            let node = fields.get(key)?;
            Some((node.word(problems)?.to_owned(), node.span.clone()))
        };
        let (show, waves) = (id("show"), id("waves"));
        fields.one_of(&["show", "waves"], problems);
        if let Some(entry) = fields.entry("after")
            && !fields.mentions("show")
        {
            problems.error(&entry.key_span, t!("after-without-show"));
        }
        let after = fields.get("after").and_then(|node| Some((moves(node, problems)?, node.span.clone())));
        Self { show, after, waves }
    }
}

fn moves(node: &Node, problems: &mut Problems) -> Option<Vec<String>> {
    let mut lines = Vec::new();
    for item in node.items() {
        lines.extend(item.string(problems)?.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned));
    }
    if lines.iter().map(|line| line.chars().count()).sum::<usize>() > LONGEST_AFTER {
        return problems.fail(&node.span, t!("after-too-long", limit = LONGEST_AFTER));
    }
    Some(lines)
}

/// Ties each link to its puzzle. `by_id` has the index of each folded id.
pub(crate) fn resolve(steps: &mut [Step], by_id: &HashMap<String, usize>, problems: &mut Problems) {
    for index in 0..steps.len() {
        tie_questions(index, steps, by_id, problems);
        steps[index].show = shown(&steps[index], steps, by_id, problems);
        if let Some(link) = &steps[index].links.waves {
            steps[index].waves = if !steps[index].is_page() {
                problems.fail(&link.1, t!("waves-needs-page"))
            } else {
                puzzle("waves", link, steps, by_id, problems)
            };
        }
    }
}

fn tie_questions(index: usize, steps: &mut [Step], by_id: &HashMap<String, usize>, problems: &mut Problems) {
    let family = |question: &Question| question.about.as_ref()?.find(steps, by_id, problems);
    let families: Vec<Option<usize>> = steps[index].questions().iter().map(family).collect();
    for &family in families.iter().flatten() {
        steps[family].is_asked_about = true;
    }
    let Task::Set { questions, .. } = &mut steps[index].task else { return };
    for (question, family) in questions.iter_mut().zip(families) {
        if let Some(about) = &mut question.about {
            about.step = family;
        }
    }
}

fn shown(step: &Step, steps: &[Step], by_id: &HashMap<String, usize>, problems: &mut Problems) -> Option<Shown> {
    let link = step.links.show.as_ref()?;
    if !step.variants().is_empty() || step.family().is_some() {
        return problems.fail(&link.1, t!("show-on-puzzle"));
    }
    let index = puzzle("show", link, steps, by_id, problems)?;
    let Some((after, span)) = &step.links.after else { return Some(Shown { step: index, after: Vec::new() }) };
    let shown = Shown { step: index, after: after.clone() };
    for variant in steps[index].variants().iter().take(TRIED_VARIANTS) {
        if let Err(refusal) = shown.board(&*variant.puzzle) {
            let message = match variant.number() {
                Some(number) => t!("after-refused-in-variant", number = number, refusal = refusal),
                None => refusal,
            };
            return problems.fail(span, message);
        }
    }
    Some(shown)
}

fn puzzle(
    key: &str,
    (id, span): &(String, Span),
    steps: &[Step],
    by_id: &HashMap<String, usize>,
    problems: &mut Problems,
) -> Option<usize> {
    match by_id.get(&fold(id)) {
        Some(&index) if steps[index].broken => None,
        Some(&index) if steps[index].family().is_some() => problems.fail(span, t!("family-has-many", id = id)),
        Some(&index) if steps[index].variants().is_empty() || !steps[index].questions().is_empty() => {
            problems.fail(span, t!("link-without-puzzle", key = key, id = id))
        }
        Some(&index) if key == "waves" && steps[index].variants().iter().any(|it| it.puzzle.handling().is_some()) => {
            problems.fail(span, t!("waves-needs-moves", id = id))
        }
        Some(&index) => Some(index),
        None => {
            let searched = steps.iter().take(if problems.errors() < ADVISED { ADVISED } else { 0 });
            let known: Vec<&str> =
                searched.filter(|step| !step.variants().is_empty()).map(|step| step.id.as_str()).collect();
            problems.fail(span, t!("unknown-step", id = id, advice = advice(id, &known)))
        }
    }
}
