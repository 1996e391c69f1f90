//! The middle layer, driven in the process.
