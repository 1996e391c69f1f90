//! The page as a face.
