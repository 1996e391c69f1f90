//! The solver and the kinds: known answers, and properties held against a naive search.
