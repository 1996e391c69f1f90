//! `fewest judge`: a verdict on each of a line of moves.

use serde::Serialize;

use super::context::{Context, print_json, print_lines, select_any};
use super::failure::{Done, Failure};
use super::options::{Selection, WhichValue, WhichVariant};
use crate::base::text::t;
use crate::lessons::lesson::{At, Course, Variant, Who};
use crate::puzzles::any_puzzle::{Player, Ply, Side, Verdict};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::puzzle::Cost;
use crate::student::progress::judge_of;
use crate::student::storage::ProgressStore;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[command(flatten)]
    course: Selection,
    #[arg(long)]
    moves: String,
    #[command(flatten)]
    which: WhichVariant,
    #[command(flatten)]
    member: WhichValue,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    solved: bool,
    /// The cost, or a board's score.
    used: Option<i64>,
    optimal: Option<i64>,
    #[serde(flatten)]
    game: Option<GameReport>,
    moves: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct GameReport {
    /// With best play from the start.
    winner: Option<Side>,
    /// In the game as it was played, once it is over.
    won_by: Option<Side>,
}

#[derive(Serialize)]
struct Entry<'a> {
    r#move: &'a str,
    verdict: &'static str,
    lost: Option<Cost>,
    remaining: Option<Cost>,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let course = context.load(args.course.path.as_deref())?;
    let (at, variant) = choose(args, &course, context)?;
    let mut attempt = Attempt::new(variant.puzzle.clone());
    let words = args
        .moves
        .split(|between: char| between.is_whitespace() || matches!(between, ',' | ';'))
        .filter(|word| !word.is_empty());
    // Where a move may have spaces in it, only the puzzle can tell where one ends.
    let runs = if variant.puzzle.handling().is_some() {
        args.moves.lines().filter(|line| !line.trim().is_empty()).collect()
    } else {
        Vec::from_iter(words)
    };
    for (number, text) in (1_usize..).zip(runs.into_iter().flat_map(|run| variant.puzzle.split(run))) {
        attempt.play(&text).map_err(|reason| t!("illegal-move", number = number, text = text, reason = reason))?;
    }
    let solution = context.solve(&course, at, variant)?;
    let (optimal, indices) = (solution.summary.best(), 0..attempt.line().len());
    if args.json {
        let moves = indices.map(|index| entry(&attempt.line()[index], attempt.verdict(index, &solution))).collect();
        let won_by = attempt.winner().map(Player::side_if_student_starts);
        let game = solution.summary.contest.map(|contest| GameReport { winner: contest.winner, won_by });
        let filling = variant.puzzle.filling();
        let used =
            filling.map_or(Some(attempt.line().iter().map(|ply| ply.cost.cast_signed()).sum()), |_| attempt.figure());
        let solved = filling.map_or(attempt.is_over(), |filling| filling.is_answer(attempt.position()));
        return print_json(&Report { solved, used, optimal, game, moves });
    }
    let judge = judge_of(&variant.puzzle);
    let comment = |index: usize| {
        let (wording, verdict) = (attempt.word(index), judge.impartial_verdict(&attempt, &solution, index));
        t!("judged-move", number = index + 1, typed = wording.written, phrase = wording.phrase, verdict = verdict)
    };
    print_lines(indices.map(comment).chain([judge.conclusion(&attempt, &solution)]).map(|line| line.say(context.lang)))
}

/// The one puzzle that the arguments name.
fn choose<'a>(args: &Args, course: &'a Course, context: &Context) -> Result<(At, &'a Variant), Failure> {
    let mut puzzles = select_any(course, args.course.step.as_deref())?;
    let value = args.member.value;
    context.named_value(value, course, &puzzles)?;
    let is_family = |at: At| course.step(at).family().is_some();
    let is_marked = |at: At| !course.step(at).variants().is_empty();
    // A family can be judged only with a value, so without one a lesson's one other puzzle is meant.
    if value.is_none() && puzzles.iter().any(|&at| is_marked(at)) {
        puzzles.retain(|&at| is_marked(at));
    } else {
        puzzles.retain(|&at| is_family(at));
    }
    if puzzles.len() > 1 {
        return Err(Failure::Usage(t!("which-puzzle", count = puzzles.len(), example = course.path(puzzles[0]))));
    }
    let &at = puzzles.first().ok_or_else(|| Failure::Usage(t!("no-puzzles")))?;
    if let Some(family) = course.step(at).family() {
        let (first, last) = family.values().into_inner();
        let unsaid = || t!("which-value", step = course.path(at), name = &family.name, first = first, last = last);
        let member = value.and_then(|value| family.member(value));
        return Ok((at, member.ok_or_else(|| Failure::Usage(unsaid()))?));
    }
    let who = match context.named_who(args.which.variant, course, &puzzles)? {
        Some(who) => who,
        None if course.step(at).variants().len() == 1 && !course.step(at).is_dealt() => Who::Variant(1),
        None => Who::Student(context.student(&mut ProgressStore::locate().patient())?.name),
    };
    Ok((at, course.step(at).variant(&who).ok_or_else(|| t!("no-puzzles"))?))
}

fn entry(ply: &Ply, verdict: Verdict) -> Entry<'_> {
    let (name, lost) = match verdict {
        Verdict::Optimal { .. } => ("optimal", Some(0)),
        Verdict::Detour { lost, .. } => ("detour", Some(lost)),
        Verdict::DeadEnd => ("dead-end", None),
    };
    Entry { r#move: &ply.text, verdict: name, lost, remaining: verdict.remaining() }
}
