//! Roads, read and played.
