//! Grids, as a student and a teacher meet them.
