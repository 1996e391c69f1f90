//! Tests of the real binary. They are one crate, so that they are linked once.

mod answers;
mod authoring;
mod boards;
mod classroom;
mod export;
mod layers;
mod learning;
mod live;
mod manual;
mod records;
mod screen;
mod solving;
mod support;
mod tasks;
mod texts;
mod workbench;
