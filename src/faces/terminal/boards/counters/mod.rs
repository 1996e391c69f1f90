//! Numbers as a machine, as heaps or on a line.

pub(super) mod heaps;
pub(super) mod line;
pub(super) mod panel;
