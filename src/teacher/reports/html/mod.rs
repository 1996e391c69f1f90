//! The class's page, and each student's own.

mod anchors;
mod class;
mod grid;
mod marks;
mod papers;
mod returns;

pub(crate) use class::{mistake_card, write_class_page};
pub(crate) use returns::returns;
