//! The full screen, in a real pseudo-terminal.
