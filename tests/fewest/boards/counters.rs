//! Counters, as a student and a teacher meet them.
