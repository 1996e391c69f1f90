//! The arguments that several commands share.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

use crate::base::limits;
use crate::base::text::Lang;

#[derive(Args)]
pub(super) struct Selection {
    pub path: Option<PathBuf>,
    #[arg(long, value_name = "S")]
    pub step: Option<String>,
}

#[derive(Args)]
pub(super) struct WhichVariant {
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub variant: Option<usize>,
}

#[derive(Args)]
pub(super) struct WhichValue {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub value: Option<i64>,
}

#[derive(Args)]
#[command(next_display_order = 100)]
pub(super) struct Options {
    #[arg(long, global = true, value_name = "NAME")]
    pub student: Option<String>,
    #[arg(long, global = true, value_name = "en|ru", ignore_case = true, hide_possible_values = true, value_parser = languages())]
    pub lang: Option<Lang>,
    #[arg(long, global = true)]
    pub plain: bool,
    #[arg(long, global = true)]
    pub quiet: bool,
    // Positions are numbered in 32 bits.
    #[arg(long, global = true, value_name = "N", default_value_t = limits::POSITIONS, hide_default_value = true, value_parser = positions())]
    pub max_positions: u64,
}

fn languages() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(["en", "ru"]).map(|code| Lang::parse(&code).unwrap_or_default())
}

fn positions() -> impl TypedValueParser<Value = u64> {
    RangedU64ValueParser::<u64>::new().range(1..).map(|limit| limit.min(u32::MAX.into()))
}
