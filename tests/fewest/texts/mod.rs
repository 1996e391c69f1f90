//! A lesson's text, as teachers write it.
