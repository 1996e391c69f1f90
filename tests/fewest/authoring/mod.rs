//! Writing lessons: `check`, `new`, `schema`, `find`, and files as teachers save them.
