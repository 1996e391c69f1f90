//! Every bound on a lesson, in one place. `docs/format.md` lists them for teachers.

/// A lesson file, and what its aliases expand to.
pub(crate) const FILE_BYTES: usize = 1 << 20;
/// Depth in YAML, Markdown and expressions.
pub(crate) const NESTING: usize = 64;
/// Jugs, commands, places or stacks: each gets a digit key.
pub(crate) const SLOTS: usize = 9;
pub(crate) const CAPACITY: i64 = 10_000;
pub(crate) const CELLS: usize = 64;
pub(crate) const PIECES: usize = 32;
/// Entries under one `goals`.
pub(crate) const GOALS: usize = 64;
/// Entries under one `never`.
pub(crate) const CONDITIONS: usize = 64;
/// Named numbers on one piece.
pub(crate) const PIECE_NUMBERS: usize = 16;
/// Groups of pieces for which one file's `rules` are worked out while it loads.
pub(crate) const RULES_WORK: u64 = 1 << 23;
/// Accepted answers to one question.
pub(crate) const ANSWERS: usize = 100;
/// Characters in a student's answer.
pub(crate) const ANSWER_LENGTH: usize = 4_000;
/// Characters in a name or label on a board.
pub(crate) const NAME_LENGTH: usize = 40;
/// Numbers, names and signs in one expression.
pub(crate) const EXPRESSION_PARTS: usize = 1_000;
/// The cost of one move; small enough that no total can overflow.
pub(crate) const MOVE_COST: i64 = 1_000_000_000;
/// The default for `--max-positions`.
pub(crate) const POSITIONS: u64 = 5_000_000;
/// Moves that a search may try for each position that it may visit.
pub(crate) const MOVES_PER_POSITION: u64 = 40;
/// Moves tried from a single position, which play must be able to list between two frames.
pub(crate) const MOVES_AT_ONCE: u64 = 1_000_000;
/// Puzzles of one file that `check` searches in vain before it gives up on the other large ones.
pub(crate) const OVERSIZED_PUZZLES: u64 = 3;
/// Problems listed for one file.
pub(crate) const PROBLEMS: usize = 1_000;
