//! Boards, maps and prose as HTML, for the pages, the reports and the worksheets. `maud` escapes all that is put in them.

pub(crate) mod chart;
pub(crate) mod document;
pub(crate) mod map;
pub(crate) mod prose;
pub(crate) mod svg;
