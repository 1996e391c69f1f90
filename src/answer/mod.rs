//! Reading an answer, and telling whether it is the same as another.
