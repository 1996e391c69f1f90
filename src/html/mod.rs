//! Boards, prose and the page's screens as HTML. `maud` escapes all that is put in them.

mod chart;
mod map;
pub(crate) mod page;
pub(crate) mod prose;
pub(crate) mod svg;
