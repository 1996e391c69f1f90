//! From homework to gradebook: hand-ins, grading, reports and worksheets.
