//! A course's files written anew for a page, whose source a student can read.

mod private;
mod seal;
mod uncomment;

pub(crate) use seal::Keys;
