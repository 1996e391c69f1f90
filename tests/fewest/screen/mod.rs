//! The full screen, in a real pseudo-terminal.
#![cfg(unix)]

mod both_faces;
mod classics;
mod games;
mod hasty;
mod kinds;
mod layout;
mod learning;
mod lifecycle;
mod preview;
pub mod pty;
mod saving;
mod tasks;
