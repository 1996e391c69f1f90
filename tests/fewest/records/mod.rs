//! Whose work is whose, and the files that hold it.
