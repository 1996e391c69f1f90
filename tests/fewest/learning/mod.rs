//! Taking a course in line mode: results, help and saved progress.
