//! The commands. Their help is in the catalogue; see `help.rs`.

use clap::{Parser, Subcommand};

use super::options::{Options, Selection};
use super::{check, export, find, grade, hand_in, import, judge, new, play, progress, solve, workbench, worksheet};
use super::{join, serve};

#[derive(Parser)]
#[command(name = "fewest", bin_name = "fewest", version, args_override_self = true)]
pub(super) struct Cli {
    #[command(flatten)]
    pub course: Selection,
    #[command(flatten)]
    pub options: Options,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    Solve(solve::Args),
    Judge(judge::Args),
    Progress(progress::Args),
    Check(check::Args),
    New(new::Args),
    Preview(play::PreviewArgs),
    Schema,
    Find(find::Args),
    HandIn(hand_in::Args),
    Import(import::Args),
    Grade(grade::Args),
    Worksheet(worksheet::Args),
    Export(export::Args),
    Workbench(workbench::Args),
    Serve(serve::Args),
    Join(join::Args),
    Completions {
        #[arg(hide_possible_values = true)]
        shell: clap_complete::Shell,
    },
    Man,
}
