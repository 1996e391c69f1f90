//! Each kind of puzzle, as a student meets it.
