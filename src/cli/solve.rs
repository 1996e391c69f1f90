//! `fewest solve`: the best solution of each puzzle.

use std::collections::BTreeMap;

use serde::Serialize;

use super::context::{Context, print_json, print_lines, select_any};
use super::failure::Done;
use super::options::{Selection, WhichValue, WhichVariant};
use crate::base::text::{Text, t};
use crate::lessons::lesson::{At, Course, DealtValues, Variant, Who};
use crate::puzzles::any_puzzle::{AnyPuzzle, Side, Solution};
use crate::puzzles::solver::Ways;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[command(flatten)]
    course: Selection,
    #[command(flatten)]
    which: WhichVariant,
    #[command(flatten)]
    member: WhichValue,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    ways: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    steps: Vec<Solved<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Solved<'a> {
    Puzzle(Entry<'a>),
    /// Only one with `deal`, whose key differs from student to student.
    Question {
        lesson: &'a str,
        id: &'a str,
        dealt: &'a DealtValues,
        answers: Vec<String>,
    },
}

#[derive(Serialize)]
struct Entry<'a> {
    lesson: &'a str,
    id: &'a str,
    variant: Option<usize>,
    /// In a family, its name and this puzzle's value.
    #[serde(skip_serializing_if = "Option::is_none")]
    r#for: Option<BTreeMap<&'a str, i64>>,
    /// With `deal`, this puzzle's values.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealt: Option<DealtValues>,
    solvable: bool,
    optimal: Option<i64>,
    optimal_solutions: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    optimal_solutions_capped: bool,
    positions: Option<u64>,
    /// Left out unless it is asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    ways: Option<WaysOrNull>,
    #[serde(flatten)]
    game: Option<GameEntry>,
    moves: Vec<String>,
}

#[derive(Serialize)]
struct GameEntry {
    winner: Option<Side>,
    winning_moves: Vec<String>,
}

#[derive(Serialize)]
struct WaysOrNull(Option<u64>);

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let course = context.load(args.course.path.as_deref())?;
    let steps = select_any(&course, args.course.step.as_deref())?;
    let who = context.named_who(args.which.variant, &course, &steps)?;
    context.named_value(args.member.value, &course, &steps)?;
    let mut entries = Vec::new();
    for &at in &steps {
        let mut questions = Vec::from_iter(course.step(at).deal_for(who.as_ref().unwrap_or(&Who::Variant(1)), 0));
        questions.retain(|deal| deal.question.is_some());
        for deal in questions {
            let answers =
                context.assignment(course.clone(), Who::Holding(deal.values.clone())).answers(at).unwrap_or_default();
            let (lesson, id) = (&course.lessons[at.lesson].id, &course.step(at).id);
            if !args.json {
                let said = t!("listed-answer", answer = Text::join(answers.clone(), "; "));
                context
                    .say(&Text::join([Text::join([course.path(at).into(), deal.values.told()], ", "), said], ": "))?;
            }
            let answers = answers.iter().map(|answer| answer.say(context.lang)).collect();
            entries.push(Solved::Question { lesson, id, dealt: &deal.values, answers });
        }
        if args.member.value.is_none() {
            context.solve_family(&course, at)?;
        }
        for variant in course.step(at).puzzles(who.as_ref(), args.member.value) {
            let variant = &if args.ways { variant.counting_ways() } else { variant.clone() };
            let solution = context.solve(&course, at, variant)?;
            let entry = entry(&course, at, variant, &solution, args.ways);
            if !args.json {
                let heading =
                    Text::join([name(&course, at, variant), solution.summary.describe(&variant.puzzle.unit())], ": ");
                let detail =
                    details(&entry, &*variant.puzzle).into_iter().map(|it| format!("  {}", it.say(context.lang)));
                print_lines(std::iter::once(heading.say(context.lang)).chain(detail))?;
            }
            entries.push(Solved::Puzzle(entry));
        }
    }
    if entries.is_empty() {
        context.tell(&t!("no-puzzles"));
    }
    if args.json { print_json(&Report { steps: entries }) } else { Ok(()) }
}

fn details(entry: &Entry<'_>, puzzle: &dyn AnyPuzzle) -> Vec<Text> {
    if !entry.solvable {
        return why_impossible(puzzle).into_iter().collect();
    }
    let mut details = vec![entry.moves.join(" ").into()];
    if let Some(GameEntry { winning_moves, .. }) = &entry.game
        && !winning_moves.is_empty()
    {
        details.push(t!("solve-winning-moves", moves = Text::join(winning_moves, " ")));
    }
    details
}

fn why_impossible(puzzle: &dyn AnyPuzzle) -> Option<Text> {
    puzzle.obstacle().map(|obstacle| obstacle.cause.then(obstacle.remedy)).or_else(|| puzzle.why_impossible())
}

/// `lesson/step`, with the variant's number or the family's value if it has one.
pub(super) fn name(course: &Course, at: At, variant: &Variant) -> Text {
    if let Some((family, value)) = course.step(at).family().zip(variant.value()) {
        return Text::join([course.path(at).into(), family.title(value)], ", ");
    }
    if let Some(values) = variant.dealt() {
        return Text::join([course.path(at).into(), values.told()], ", ");
    }
    variant
        .number()
        .map_or(course.path(at).into(), |number| t!("step-variant", step = course.path(at), number = number))
}

fn entry<'a>(course: &'a Course, at: At, variant: &Variant, solution: &Solution, with_ways: bool) -> Entry<'a> {
    let summary = solution.summary;
    Entry {
        lesson: &course.lessons[at.lesson].id,
        id: &course.step(at).id,
        variant: variant.number(),
        r#for: course.step(at).family().zip(variant.value()).map(|(family, value)| [(&*family.name, value)].into()),
        solvable: summary.optimal.is_some(),
        optimal: summary.best(),
        dealt: variant.dealt().cloned(),
        optimal_solutions: summary.has_positions().then_some(summary.optimal_solutions),
        optimal_solutions_capped: summary.has_countless_lines(),
        positions: summary.has_positions().then_some(summary.positions),
        ways: with_ways.then(|| WaysOrNull(summary.ways.and_then(Ways::exactly))),
        game: summary.contest.map(|contest| {
            let winning_moves = solution.winning_moves(&*variant.puzzle, &variant.puzzle.start());
            GameEntry { winner: contest.winner, winning_moves: winning_moves.into_iter().map(|ply| ply.text).collect() }
        }),
        moves: solution.best_line(&*variant.puzzle).map(|ply| ply.text).collect(),
    }
}
