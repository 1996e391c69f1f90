//! Reading an answer, and telling whether it is right. Only one that is understood, and differs, is wrong.

mod formula;
#[cfg(fuzzing)]
pub(crate) mod invariants;
mod key;
mod labels;
mod list;
mod number;
mod number_words;
mod reading;
mod table;
#[cfg(test)]
mod tests;
mod tidy;
mod unclear;
mod unit;
mod wanted;
mod words;

pub(crate) use formula::Formula;
pub(crate) use key::{BETWEEN_CHOICES, Correctness, Key, Rule, fields};
pub(crate) use labels::Labels;
pub(crate) use table::{Cell, Column, Table};
pub(crate) use unclear::Unclear;
pub(crate) use wanted::Wanted;
