//! A whole class: whose work is whose, results, points and marks.
