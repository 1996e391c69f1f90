//! What a search may spend, and how it is watched and stopped.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use crate::limits;

/// Positions between two calls of a watcher.
const TELL_EVERY: u64 = 1 << 14;

#[derive(Debug)]
pub(crate) struct Budget {
    pub positions: u64,
    /// The plain moves that each pass may try; slower ones count as several.
    pub moves: u64,
    found: AtomicU64,
    cancelled: AtomicBool,
    watcher: Option<fn(u64)>,
}

/// Why a search ended without an answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stop<Fault> {
    TooManyPositions,
    TooManyMoves,
    Fault(Fault),
    Cancelled,
}

impl Budget {
    /// Raising the limit on positions raises that on moves; lowering it doesn't lower it.
    pub fn new(positions: u64) -> Self {
        let moves = positions.max(limits::POSITIONS).saturating_mul(limits::MOVES_PER_POSITION);
        Self { positions, moves, found: AtomicU64::new(0), cancelled: AtomicBool::new(false), watcher: None }
    }

    /// So little that a screen can spend it between a key and its frame.
    pub fn instant(positions: u64) -> Self {
        Self { moves: 100_000, ..Self::new(positions.min(2_000)) }
    }

    /// Tells `watcher` now and then how many positions there are so far, where no other thread can ask.
    pub fn watched_by(self, watcher: fn(u64)) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    /// How many positions the search has found so far.
    pub fn found(&self) -> u64 {
        self.found.load(Ordering::Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn report(&self, found: u64) {
        let before = self.found.swap(found, Ordering::Relaxed);
        if let Some(watcher) = self.watcher
            && before / TELL_EVERY != found / TELL_EVERY
        {
            watcher(found);
        }
    }

    pub(super) fn go_on<Fault>(&self) -> Result<(), Stop<Fault>> {
        if self.cancelled.load(Ordering::Relaxed) { Err(Stop::Cancelled) } else { Ok(()) }
    }
}
