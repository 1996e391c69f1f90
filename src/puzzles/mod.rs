//! Puzzles and games: their rules, their boards, and the solver. Nothing here knows of lessons or students.

pub(crate) mod any_puzzle;
pub(crate) mod attempt;
pub(crate) mod board;
pub(crate) mod expression;
pub(crate) mod kinds;
pub(crate) mod puzzle;
pub(crate) mod solver;
