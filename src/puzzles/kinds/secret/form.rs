//! What each form of secret tells people, beyond what it tells the solver.

use crate::base::text::Text;
use crate::puzzles::any_puzzle::Unit;
use crate::puzzles::solver::inquiry::{Question, Reply, Riddle};

/// A secret as it is named: a coin and perhaps which way it is false, a number, or some cards.
pub(super) type Named = Vec<i64>;

/// After a false coin's number, where it may be either.
pub(super) const LIGHTER: i64 = -1;
pub(super) const HEAVIER: i64 = -2;

/// A weighing's replies.
pub(super) const LEFT: Reply = 0;
pub(super) const RIGHT: Reply = 1;
pub(super) const LEVEL: Reply = 2;

/// What it is played with.
#[derive(Clone, Copy)]
pub(super) enum Kit {
    /// `named` is how many things make a secret's name.
    Balance {
        things: usize,
        has_cards: bool,
        named: usize,
        has_direction: bool,
    },
    Numbers {
        first: i64,
        last: i64,
    },
    Pegs {
        length: usize,
        colours: usize,
    },
}

pub(super) trait Form: Riddle {
    /// It must never change.
    fn fingerprint(&self) -> String;
    fn kit(&self) -> Kit;
    fn unit(&self) -> Unit;
    fn rules(&self) -> Vec<Text>;
    fn goal(&self) -> Text;
    fn how_to_type(&self) -> Text;

    /// None if the text hasn't the form of one.
    fn read_question(&self, text: &str) -> Option<Result<Question, Text>>;
    /// The standard move text, here and in [`Self::spell_reply`]. Progress is stored in it, so it must never change.
    fn spell(&self, question: Question) -> String;
    fn phrase(&self, question: Question) -> Text;
    /// The part of a question to give away first.
    fn nudge(&self, question: Question) -> Text;

    /// Each reply's move text, by its number.
    fn spell_reply(&self, reply: Reply) -> String;
    /// A word or two.
    fn reply_words(&self, reply: Reply) -> Text;
    /// A question with its reply: in no language, and in a sentence.
    fn exchange(&self, question: Question, reply: Reply) -> (String, Text);

    /// Whether a right guess ends it, so that there is nothing to name.
    fn ends_on_guess(&self) -> bool {
        false
    }
    /// Two of the secrets that still fit, or the only one.
    fn fitting(&self, known: &[u64]) -> Vec<Named>;
    fn secret_words(&self, secret: &[i64]) -> Text;
}

/// The least `k` for which `base` to the power `k` is at least `count`.
pub(super) fn log(base: u64, count: u64) -> u32 {
    count.saturating_sub(1).checked_ilog(base).map_or(0, |log| log + 1)
}

/// The things of a set, lowest first.
pub(super) fn members(set: u64) -> impl Iterator<Item = usize> + Clone {
    (0..64 - set.leading_zeros() as usize).filter(move |thing| set >> thing & 1 == 1)
}

pub(super) fn spell_weighing(reply: Reply) -> String {
    ["left", "right", "level"][usize::from(reply)].to_owned()
}
