//! A live class: who has which seat, what they have done, and what the teacher has ordered. It has no clock, disk or
//! network. What must be saved gathers in it until its server has written it.

mod admission;
mod class;
mod follower;
mod log;
mod order;
mod seat;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use admission::{Admission, Applicant};
pub(crate) use class::{Class, Pupil, Roster};
pub(crate) use follower::{Answers, Need};
pub(crate) use order::Order;
pub(crate) use seat::{Hold, SEAT};
pub(crate) use work::ClassWork;
