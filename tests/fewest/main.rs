//! Tests of the real binary. They are one crate, so that they are linked once.

mod authoring;
mod classroom;
mod layers;
mod learning;
mod manual;
mod screen;
mod solving;
mod support;
