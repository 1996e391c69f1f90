//! `fewest find jugs`: a lesson whose variants all take the same number of moves.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;

use super::context::{Context, print_lines};
use super::failure::{Done, Failure};
use crate::base::limits;
use crate::base::text::t;
use crate::faces::files::{check_output, write_atomically};
use crate::puzzles::any_puzzle::digest;
use crate::puzzles::kinds::find_jugs::{Wanted, find};
use crate::puzzles::solver::Budget;

/// More variants than this wouldn't fit in a lesson file.
const MOST_VARIANTS: u64 = 10_000;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[arg(value_parser = ["jugs"], value_name = "jugs", hide_possible_values = true)]
    kind: String,
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<u64>::new().range(1..))]
    optimal: u64,
    #[arg(long, value_name = "K", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_VARIANTS))]
    count: usize,
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(2..=limits::SLOTS as u64))]
    jugs: Option<usize>,
    #[arg(long, value_name = "LITRES", default_value_t = 50, hide_default_value = true)]
    #[arg(value_parser = RangedU64ValueParser::<u64>::new().range(1..=limits::CAPACITY as u64))]
    max_capacity: u64,
    #[arg(long)]
    tap: bool,
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    if let Some(out) = &args.out {
        check_output(out)?;
    }
    let jugs = args.jugs.unwrap_or(if args.tap { 2 } else { 3 });
    let wanted = Wanted { optimal: args.optimal, count: args.count, jugs, largest: args.max_capacity, tap: args.tap };
    let found = find(&wanted, &Budget::new(context.options.max_positions));
    if found.puzzles.len() < args.count {
        let advice = found
            .stopped_at
            .map_or(t!("find-widen", largest = args.max_capacity), |largest| t!("find-stopped", largest = largest));
        context.tell(&t!("find-fewer", found = found.puzzles.len(), asked = args.count).then(advice));
    }
    if found.puzzles.is_empty() {
        return Err(Failure::Reported);
    }
    // Two lessons of different puzzles may stand in one course, so they need different ids.
    let id = format!("jugs-{}-{}", args.optimal, &digest(&found.puzzles.concat())[..4]);
    let head = [
        format!("id: {id}"),
        format!("title: {}", t!("find-title").say(context.lang)),
        "steps:".to_owned(),
        "  - id: measure".to_owned(),
        format!("    text: {}", t!("find-text").say(context.lang)),
        format!("    expect: {}", args.optimal),
        "    variants:".to_owned(),
    ];
    let lines = head.into_iter().chain(found.puzzles.iter().map(|puzzle| format!("      - jugs: {puzzle}")));
    let Some(out) = &args.out else { return print_lines(lines) };
    write_atomically(out, lines.map(|line| line + "\n").collect::<String>().as_bytes())?;
    let file = out.display().to_string();
    context.tell(&t!("report-written", file = &file));
    if out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("md")) {
        context.tell(&t!("written-as-yaml", file = file));
    }
    Ok(())
}
