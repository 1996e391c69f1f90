//! Boards and prose as HTML, for print and the page alike. `maud` escapes all that is put in them.

pub(crate) mod prose;
pub(crate) mod svg;
