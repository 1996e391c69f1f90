//! Puts steps together as a lesson, whichever syntax they were read from.

use std::collections::{BTreeSet, HashMap};

use super::definitions::Definitions;
use super::near_misses;
use crate::base::diagnostic::Problems;
use crate::base::order::Order;
use crate::base::text::{fold, t};
use crate::base::yaml::Fields;
use crate::lessons::lesson::model::{
    Figure, Lesson, Marking, NOTES_KEY, Numbers, Origin, Pictures, Step, Task, Template,
};
use crate::lessons::lesson::read::header::{id, title};
use crate::lessons::lesson::read::notes;
use crate::lessons::lesson::read::step::links;

/// Numbers the steps that have no id, and ties each `{{…}}` to its step.
pub(super) fn assemble(
    fields: Option<&Fields<'_>>,
    default_id: &str,
    heading: Option<String>,
    mut steps: Vec<Step>,
    marking: Marking,
    definitions: Definitions,
    problems: &mut Problems,
) -> Lesson {
    let id_node = fields.and_then(|fields| fields.get("id"));
    let id = id_node.and_then(|node| id(node, problems)).unwrap_or_else(|| default_id.to_owned());
    let written = fields.and_then(|fields| fields.get("title")).and_then(|node| title(node, problems));
    number(&mut steps, &id, problems);
    steps.order_by_key(|step| step.is_hidden);
    if let Some(first) = steps.first_mut().filter(|step| step.is_hidden) {
        problems.error(&first.span, t!("all-hidden"));
        first.is_hidden = false;
    }
    // Of two with one id, which is an error, the first has it.
    let by_id: HashMap<String, usize> =
        steps.iter().enumerate().rev().map(|(index, step)| (fold(&step.id), index)).collect();
    near_misses::in_texts(&steps, &marking, problems);
    definitions.share(&mut steps, problems);
    let outline: Vec<(String, Numbers)> = steps.iter().map(|step| (step.id.clone(), Numbers::of(step))).collect();
    for (index, step) in steps.iter_mut().enumerate() {
        let (dealer, has_puzzle, is_broken) =
            (step.dealer.take(), !step.variants().is_empty(), step.broken && step.has_deal_key);
        for template in step.templates_mut() {
            template.resolve(index, &by_id, &outline, problems);
            if !is_broken {
                template.resolve_sums(dealer.as_ref().map(|dealer| &dealer.terms), has_puzzle, problems);
            }
        }
        step.dealer = dealer;
        step.is_partial.get_or_insert(marking.is_partial);
    }
    links::resolve(&mut steps, &by_id, problems);
    if marking.is_test {
        steps.iter_mut().for_each(Step::withhold_help);
    }
    ask_for_ways(&mut steps);
    let id_span = id_node.map_or(0..0, |node| node.span.clone());
    Lesson {
        title: written.or(heading).unwrap_or_else(|| id.clone()),
        id,
        steps,
        section: None,
        source: problems.source.clone(),
        pictures: Pictures::default(),
        notes: fields.and_then(|fields| notes::read(fields.get(NOTES_KEY)?, problems)).unwrap_or_default(),
        marking,
        known_digests: Default::default(),
        origin: Origin::Author,
        id_span,
    }
}

fn number(steps: &mut [Step], lesson: &str, problems: &mut Problems) {
    let mut first_with: HashMap<String, usize> = HashMap::new();
    for index in 0..steps.len() {
        if !steps[index].has_own_id() {
            steps[index].id = (index + 1).to_string();
        }
        (steps[index].path, steps[index].place) = (format!("{lesson}/{}", steps[index].id), index);
        let first = *first_with.entry(fold(&steps[index].id)).or_insert(index);
        if first != index {
            let span = steps[index].id_span.as_ref().or(steps[first].id_span.as_ref()).unwrap_or(&steps[index].span);
            problems.error(span, t!("duplicate-id", id = &steps[index].id, first = first + 1, second = index + 1));
        }
    }
}

impl Numbers {
    fn of(step: &Step) -> Self {
        if step.broken || (!step.variants().is_empty() && step.questions().is_empty()) {
            Self::AnyText
        } else if step.family().is_some() {
            Self::OwnTexts
        } else {
            Self::None
        }
    }
}

/// Has the search count the ways of just those puzzles whose ways some text quotes, or some question asks for.
fn ask_for_ways(steps: &mut [Step]) {
    let references = steps.iter().flat_map(Step::templates).flat_map(Template::references);
    // Only a search that counts holds its counts against wider bounds than the default.
    let has_defaults = |step: usize| steps[step].variants().iter().any(|it| !it.puzzle.default_bounds().is_empty());
    let needs_count =
        |figure, step| figure == Figure::Ways || (figure == Figure::OptimalSolutions && has_defaults(step));
    let mut wanted: BTreeSet<usize> =
        references.filter(|it| needs_count(it.figure, it.step)).map(|it| it.step).collect();
    let asked = steps.iter().flat_map(Step::questions).filter_map(|question| question.about.as_ref());
    wanted.extend(asked.filter(|about| about.ask.counts_ways()).filter_map(|about| about.step));
    for step in wanted {
        if let Some(dealer) = &mut steps[step].dealer {
            dealer.counts_ways = true;
        }
        match &mut steps[step].task {
            Task::Page => {}
            Task::Family(family) => family.count_ways(),
            Task::Set { puzzles, .. } => {
                for variant in puzzles {
                    variant.puzzle = variant.puzzle.counting_ways();
                }
            }
        }
    }
}
