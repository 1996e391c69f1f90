//! A class's work: marking it, and all that is printed or given back.

pub(crate) mod grading;
pub(crate) mod reports;
pub(crate) mod worksheets;
