//! The middle layer under every face.
