//! A student's work as one readable JSON text.
