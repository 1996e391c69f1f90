//! What a step sets: a puzzle, a game, a question, a choice of those, or a family.

use super::deal;
use crate::base::diagnostic::Problems;
use crate::base::text::t;
use crate::base::yaml::{Entry, Fields};
use crate::lessons::lesson::model::{Dealer, Family, Question, Role, Shuffle, Task, Template, Variant, Written};
use crate::puzzles::any_puzzle::LastMove;
use crate::puzzles::kinds;

/// `entry` is the one under `key` among the step's `fields`.
pub(super) fn read(
    key: &'static str,
    entry: &Entry,
    fields: &Fields<'_>,
    problems: &mut Problems,
) -> Option<(Task, Option<Dealer>)> {
    let errors = problems.errors();
    let last_move = last_move(fields, problems);
    let has_range = fields.mentions("for") && key != "question";
    // Read by the wrong rules, or with a name that has no value, a sound puzzle would bring a train of false problems.
    if problems.errors() > errors || (fields.mentions("players") && fields.get("players").is_none()) {
        return None;
    }
    let mut dealer = None;
    let dealing = fields.get("deal").filter(|_| !has_range && key != "variants");
    let written = Written::new(key, entry, last_move);
    if let Some(span) = Shuffle::asked_in(&written).filter(|_| !fields.mentions("deal")) {
        return problems.fail(span, t!("shuffled-needs-deal"));
    }
    if let Some(entry) = fields.entry("deal").filter(|_| dealing.is_none()) {
        return problems.fail(&entry.key_span, t!("deal-misplaced"));
    }
    let task = match key {
        _ if fields.mentions("deal") && dealing.is_none() => None,
        _ if key != "question" && dealing.is_some() => {
            let (own, sample) = deal::read(dealing?, Some(written), problems)?;
            dealer = Some(own);
            Some(Task::Set { puzzles: Vec::from_iter(sample), questions: Vec::new() })
        }
        "variants" if has_range => problems.fail(&entry.key_span, t!("family-with-variants")),
        "variants" => variants(entry, last_move, problems),
        "question" => {
            let only = Question::read(entry, problems);
            if let Some(node) = dealing.filter(|_| only.as_ref().is_none_or(|it| it.about.is_none())) {
                dealer = Some(deal::read(node, None, problems)?.0);
            }
            only.map(|only| Task::Set { puzzles: Vec::new(), questions: vec![only] })
        }
        _ if has_range => Family::read(fields.get("for")?, written, problems).map(Task::Family),
        _ => written.read(problems).map(|only| Task::Set { puzzles: vec![only], questions: Vec::new() }),
    };
    let is_open = matches!(&task, Some(Task::Set { questions, .. }) if questions.iter().any(Question::is_open));
    if !fields.mentions("id") && (key == "variants" || is_open) {
        problems.error(&entry.key_span, t!("missing-id", key = key));
    }
    Some((task?, dealer))
}

/// None for one player.
fn last_move(fields: &Fields<'_>, problems: &mut Problems) -> Option<LastMove> {
    let last_move = fields.keyword("last_move", &[("wins", LastMove::Wins), ("loses", LastMove::Loses)], problems);
    match fields.get("players").map_or(Some(1), |node| node.integer(1..=2, problems))? {
        2 => Some(last_move),
        _ if fields.get("players").is_none() && fields.mentions("players") => None,
        _ => problems.fail(&fields.entry("last_move")?.key_span, t!("needs-two-players", key = "last_move")),
    }
}

fn variants(entry: &Entry, last_move: Option<LastMove>, problems: &mut Problems) -> Option<Task> {
    let tasks: Vec<&str> = kinds::keys().chain(["question"]).collect();
    if entry.node.items().is_empty() {
        return problems.fail(&entry.key_span, t!("empty-value", key = &entry.key));
    }
    let (mut puzzles, mut questions) = (Vec::new(), Vec::new());
    for (number, node) in (1..).zip(entry.node.items()) {
        let Some(fields) = node.fields(&[&tasks[..], &["text"]].concat(), problems) else { continue };
        let text = fields.get("text").and_then(|node| Template::read(node, problems));
        match fields.one_of(&tasks, problems) {
            Some(("question", entry)) => {
                questions
                    .extend(Question::read(entry, problems).map(|question| question.into_variant(Some(number), text)));
            }
            Some((kind, entry)) => {
                let puzzle = Written::new(kind, entry, last_move).read(problems);
                puzzles.extend(puzzle.map(|puzzle| Variant { role: Role::Numbered(number), text, ..puzzle }));
            }
            None if tasks.iter().any(|task| fields.mentions(task)) => {}
            None => problems.error(&node.span, t!("variant-needs-puzzle")),
        }
    }
    (puzzles.len() + questions.len() == entry.node.items().len()).then_some(Task::Set { puzzles, questions })
}
