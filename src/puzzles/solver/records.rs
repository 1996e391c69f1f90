//! Positions as plain words, so that the passes are compiled once and not for each kind of puzzle.

use std::slice::{Chunks, ChunksExact};

/// Positions one after another. Each is a *record* of `width` words, and begins with its key.
#[derive(Clone)]
pub(super) struct Records {
    pub words: Vec<u64>,
    pub width: usize,
}

impl Records {
    pub fn new(width: usize) -> Self {
        Self { words: Vec::new(), width }
    }

    pub fn of(record: &[u64]) -> Self {
        Self { words: record.to_vec(), width: record.len() }
    }

    pub fn len(&self) -> usize {
        self.words.len() / self.width
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn clear(&mut self) {
        self.words.clear();
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[u64] {
        &self.words[index * self.width..][..self.width]
    }

    #[inline]
    pub fn iter(&self) -> ChunksExact<'_, u64> {
        self.words.chunks_exact(self.width)
    }

    /// Few enough at a time that what their look-ups need stays in the cache.
    pub fn batches(&self) -> Chunks<'_, u64> {
        self.words.chunks(512 * self.width)
    }

    /// The usual widths are spelt out, since a copy of unknown length is a call.
    #[inline(always)]
    pub fn push(&mut self, record: &[u64]) {
        match *record {
            [key] => self.words.push(key),
            [key, second] => self.words.extend([key, second]),
            [key, second, third] => self.words.extend([key, second, third]),
            [key, second, third, fourth] => self.words.extend([key, second, third, fourth]),
            _ => self.words.extend_from_slice(record),
        }
    }

    /// Takes all of `next` in place of its own, and leaves that empty.
    pub fn take_over(&mut self, next: &mut Self) {
        std::mem::swap(self, next);
        next.clear();
    }
}
