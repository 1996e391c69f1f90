//! Reads one step, from YAML or from a `step` block.

mod about;
mod deal;
mod family;
mod items;
pub(super) mod links;
pub(super) mod misplaced;
mod question;
mod several;
mod task;

use super::header::{id, title};
use super::marking::read_points;
use crate::base::diagnostic::Problems;
use crate::base::text::t;
use crate::base::yaml::{Fields, Node};
use crate::lessons::lesson::model::{Expected, Links, Question, Step, Task, Template};
use crate::puzzles::any_puzzle::Side;
use crate::puzzles::kinds;

#[rustfmt::skip]
const KEYS: [&str; 19] = [
    "id", "title", "text", "expect", "at_most", "hints", "feedback", "help", "tries", "show", "after", "waves", "points",
    "for", "players", "last_move", "deal", "hidden", "partial"
];
const MOST_TRIES: i64 = 100;

/// A step with errors is still a step, so that those after it keep their positions.
pub(super) fn read(node: &Node, problems: &mut Problems) -> Step {
    let mut step = Step { span: node.span.clone(), ..Step::default() };
    let tasks: Vec<&str> = kinds::keys().chain(["variants", "question"]).collect();
    let errors = problems.errors();
    let own = misplaced::without_lesson_keys(node, problems);
    let node = own.as_ref().unwrap_or(node);
    let rest = misplaced::without_outdented_keys(node, &tasks, problems);
    let Some(fields) = rest.as_ref().unwrap_or(node).fields(&[&KEYS[..], &tasks].concat(), problems) else {
        return Step { broken: true, ..step };
    };
    let misspelt = problems.errors() > errors;
    if let Some(node) = fields.get("id")
        && let Some(id) = id(node, problems)
    {
        (step.id, step.id_span) = (id, Some(node.span.clone()));
    }
    step.title = fields.get("title").and_then(|node| title(node, problems));
    step.text = fields.get("text").and_then(|node| Template::read(node, problems)).unwrap_or_default();
    if let Some(text) = fields.entry("text") {
        text.warn_of_lost_headings(problems);
    }
    let hints = fields.get("hints").map_or(&[][..], Node::items);
    let hints: Vec<&Node> = hints.iter().filter(|hint| hint.null(&problems.source).is_none()).collect();
    step.hints = hints.into_iter().filter_map(|hint| Template::read(hint, problems)).collect();
    step.expect = fields.get("expect").and_then(|node| Some((expect(node, problems)?, node.span.clone())));
    if let Some(node) = fields.get("at_most") {
        step.at_most = node.integer(1..=i64::MAX, problems).map(|limit| (limit.unsigned_abs(), node.span.clone()));
    }
    step.points = fields.get("points").and_then(|node| read_points(node, problems));
    step.no_help = !fields.flag("help", true, problems);
    if fields.keyword("feedback", &[("end", false), ("live", true)], problems) {
        step.live = fields.get("feedback").map(|node| node.span.clone());
    }
    if step.no_help
        && let Some(span) = &step.live
    {
        problems.error(span, t!("live-without-help"));
    }
    match fields.one_of(&tasks, problems).map(|(key, entry)| task::read(key, entry, &fields, problems)) {
        Some(Some((task, dealer))) => (step.task, step.dealer) = (task, dealer),
        Some(None) => step.broken = true,
        None => step.broken = misspelt,
    }
    if let Some(entry) = fields.entry("deal").filter(|_| !step.broken && !step.is_dealt()) {
        problems.error(&entry.key_span, t!("deal-misplaced"));
        step.broken = true;
    }
    step.has_deal_key = fields.mentions("deal");
    step.is_partial = fields.get("partial").and_then(|node| node.flag(problems));
    if let Some(entry) = fields.entry("hidden").filter(|_| fields.flag("hidden", false, problems) && !step.broken) {
        step.is_hidden = !step.is_page() && step.questions().is_empty();
        if !step.is_hidden {
            problems.error(&entry.key_span, t!("hidden-needs-puzzle"));
        }
    }
    if !step.questions().iter().all(Question::is_open) {
        let tries = fields.get("tries").and_then(|node| node.integer(1..=MOST_TRIES, problems));
        step.tries = tries.and_then(|tries| u32::try_from(tries).ok());
    }
    step.links = Links::read(&fields, problems);
    if let Some(text) = fields.get("text").filter(|text| text.scalar().is_some_and(|text| !text.contains("```"))) {
        let has_idle_keys = fields.mentions("expect") || fields.mentions("hints");
        misplaced::puzzle_in_text(
            &mut step,
            &text.span,
            has_idle_keys,
            |key| t!("puzzle-in-text", key = key),
            problems,
        );
    }
    if !step.broken {
        refuse_misfits(&mut step, problems);
        warn_of_idle_keys(&step, &fields, problems);
        warn_of_single_braces(&step, &fields, problems);
    }
    step
}

fn expect(node: &Node, problems: &mut Problems) -> Option<Expected> {
    if node.is_word("impossible") {
        Some(Expected::Impossible)
    } else if let Some(side) = [Side::First, Side::Second].into_iter().find(|side| node.is_word(side.code())) {
        Some(Expected::Winner(side))
    } else if node.scalar().is_some_and(|text| text.trim().starts_with(char::is_alphabetic)) {
        problems.fail(&node.span, t!("bad-expect"))
    } else {
        node.integer(-i64::MAX..=i64::MAX, problems).map(Expected::Cost)
    }
}

/// Keys that belong to a puzzle and stand on a game, or the other way round.
fn refuse_misfits(step: &mut Step, problems: &mut Problems) {
    let Some(puzzle) = step.variants().first().or(step.family().map(|family| family.first())) else { return };
    let (is_game, is_board) = (puzzle.puzzle.last_move().is_some(), puzzle.puzzle.filling().is_some());
    if let Some((expected, span)) = &step.expect
        && matches!(expected, Expected::Winner(_)) != is_game
    {
        problems.error(span, if is_game { t!("expect-in-game") } else { t!("expect-needs-game") });
        step.expect = None;
    }
    if (is_game || is_board || step.family().is_some())
        && let Some((_, span)) = step.at_most.take()
    {
        problems.error(&span, t!("at-most-misplaced"));
    }
}

/// `{t}` for `{{t}}`. After a letter or a sign such as `^` it is a formula's.
fn warn_of_single_braces(step: &Step, fields: &Fields<'_>, problems: &mut Problems) {
    let (Some(dealer), Some(node)) = (&step.dealer, fields.get("text")) else { return };
    let words = node.scalar().unwrap_or_default().split_whitespace();
    for name in words.filter_map(|word| Some(word.strip_prefix('{')?.split_once('}')?.0)) {
        if dealer.terms.names.iter().any(|(own, _)| own == name) {
            problems.warn(&node.span, t!("deal-single-braces", name = name));
        }
    }
}

fn warn_of_idle_keys(step: &Step, fields: &Fields<'_>, problems: &mut Problems) {
    let idle: &[&str] = match step.task {
        Task::Page => &["expect", "at_most", "feedback", "for", "players", "hints"],
        Task::Set { .. } if step.variants().is_empty() => &["expect", "at_most", "feedback", "for", "players"],
        Task::Set { .. } | Task::Family(_) => &[],
    };
    for entry in idle.iter().filter_map(|key| fields.entry(key)) {
        problems.warn(&entry.key_span, t!("idle-key", key = &entry.key));
    }
    if let Some(entry) = fields.entry("points")
        && !step.is_task()
    {
        problems.warn(&entry.key_span, t!("idle-points"));
    }
    if let Some(entry) = fields.entry("partial")
        && !step.questions().iter().any(Question::has_parts)
    {
        problems.warn(&entry.key_span, t!("idle-partial"));
    }
    if let Some(entry) = fields.entry("tries")
        && step.questions().iter().all(Question::is_open)
    {
        problems.warn(&entry.key_span, t!("idle-tries"));
    }
}
