//! What a key has made of the answers so far. A class gives the same few again and again, and so does each frame.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::Correctness;

const MOST_ANSWERS: usize = 1_000;

#[derive(Default)]
pub(super) struct Memory(Mutex<HashMap<Box<str>, Correctness>>);

impl Memory {
    pub fn recall(&self, answer: &str, mark: impl FnOnce() -> Correctness) -> Correctness {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(marked) = known.get(answer) {
            return marked.clone();
        }
        if known.len() == MOST_ANSWERS {
            known.clear();
        }
        known.entry(answer.into()).or_insert(mark()).clone()
    }
}
