//! What a search may spend, and how it is watched and stopped.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use crate::base::limits;

/// Positions between two calls of a watcher.
const TELL_EVERY: u64 = 1 << 14;
const INSTANT_MOVES: u64 = 100_000;

#[derive(Debug)]
pub(crate) struct Budget {
    pub positions: u64,
    /// The plain moves that each pass may try; slower ones count as several.
    pub moves: u64,
    /// The plain moves that the forward passes have tried so far.
    tried: AtomicU64,
    is_shared: bool,
    found: AtomicU64,
    cancelled: Arc<AtomicBool>,
    watcher: Option<fn(u64)>,
    spare: OnceLock<Box<Budget>>,
}

/// Why a search ended without an answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stop<Fault> {
    TooManyPositions,
    TooManyMoves,
    Fault(Fault),
    Cancelled,
}

impl<Fault> Stop<Fault> {
    pub fn map_fault<Other>(self, change: impl FnOnce(Fault) -> Other) -> Stop<Other> {
        match self {
            Self::TooManyPositions => Stop::TooManyPositions,
            Self::TooManyMoves => Stop::TooManyMoves,
            Self::Cancelled => Stop::Cancelled,
            Self::Fault(fault) => Stop::Fault(change(fault)),
        }
    }
}

impl Budget {
    /// Raising the limit on positions raises that on moves; lowering it doesn't lower it.
    pub fn new(positions: u64) -> Self {
        let moves = positions.max(limits::POSITIONS).saturating_mul(limits::MOVES_PER_POSITION);
        Self {
            positions,
            moves,
            tried: AtomicU64::new(0),
            is_shared: false,
            found: AtomicU64::new(0),
            cancelled: Arc::default(),
            watcher: None,
            spare: OnceLock::new(),
        }
    }

    /// So little that a screen can spend it between a key and its frame.
    pub fn instant(positions: u64) -> Self {
        Self { moves: INSTANT_MOVES, ..Self::new(positions.min(2_000)) }
    }

    /// For a search that counts no positions.
    pub fn of_moves(moves: u64) -> Self {
        Self { moves, ..Self::new(0) }
    }

    /// Whether a search that it stops is merely put off, and not too large.
    pub fn is_instant(&self) -> bool {
        self.moves == INSTANT_MOVES
    }

    /// As much again, for searches that test an answer and must not use up what finds the next one. They all share
    /// it, and it is called off with this one.
    pub fn spare(&self) -> &Self {
        self.spare.get_or_init(|| {
            let (moves, cancelled, watcher) = (self.moves, self.cancelled.clone(), self.watcher);
            Box::new(Self { moves, cancelled, watcher, ..Self::new(self.positions).shared() })
        })
    }

    /// For many searches, which may try no more moves between them than one may. The limit on positions, which is
    /// there for the memory, holds for each.
    pub fn shared(self) -> Self {
        Self { is_shared: true, ..self }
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

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// What the searches with this budget have spent, in the units of `moves`.
    pub fn tried(&self) -> u64 {
        self.tried.load(Ordering::Relaxed)
    }

    pub fn report(&self, found: u64) {
        let before = self.found.swap(found, Ordering::Relaxed);
        if let Some(watcher) = self.watcher
            && before / TELL_EVERY != found / TELL_EVERY
        {
            watcher(found);
        }
    }

    pub(super) fn moves_left(&self) -> u64 {
        if self.is_shared { self.moves.saturating_sub(self.tried()) } else { self.moves }
    }

    pub(super) fn spend(&self, moves: u64) {
        self.tried.fetch_add(moves, Ordering::Relaxed);
    }

    /// Whether a search that has `found` so many positions may go on.
    pub(super) fn review<Fault>(&self, found: u64, is_out_of_moves: bool) -> Result<(), Stop<Fault>> {
        self.report(found);
        self.go_on()?;
        if found > self.positions {
            Err(Stop::TooManyPositions)
        } else if is_out_of_moves {
            Err(Stop::TooManyMoves)
        } else {
            Ok(())
        }
    }

    pub(super) fn go_on<Fault>(&self) -> Result<(), Stop<Fault>> {
        if self.is_cancelled() { Err(Stop::Cancelled) } else { Ok(()) }
    }
}
