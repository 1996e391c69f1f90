//! A question's wording in seven bytes: enough to tell the same words, and a mended typo, from another question.

use crate::student::progress::is_arithmetic;
use sha2::{Digest, Sha256};

/// Each counts some of the letters, in two bits.
const COUNTERS: usize = 16;
/// Each letter of a typo turns two counters by one at most.
const TYPO: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sketch(pub [u8; 7]);

/// The first bytes of a text's digest.
pub(super) fn short<const N: usize>(text: &str) -> [u8; N] {
    let digest = Sha256::digest(text);
    std::array::from_fn(|index| digest[index])
}

impl Sketch {
    pub fn of(wording: &str) -> Self {
        let mut counts = [0_u32; COUNTERS];
        for letter in wording.chars() {
            counts[letter as usize % COUNTERS] += 1;
        }
        let [a, b, c, d] = counts.iter().fold(0_u32, |packed, count| packed << 2 | count & 3).to_be_bytes();
        let ([one, two], [sums]) =
            (short(wording), short(&String::from_iter(wording.chars().filter(|&it| is_arithmetic(it)))));
        Self([one, two, sums, a, b, c, d])
    }

    pub fn is_within_a_typo(self, other: Self) -> bool {
        let counts = |Self([.., a, b, c, d]): Self| u32::from_be_bytes([a, b, c, d]);
        let turn = |counter: usize| {
            let turn = (counts(self) >> (2 * counter)).wrapping_sub(counts(other) >> (2 * counter)) & 3;
            turn.min(4 - turn)
        };
        self.0[2] == other.0[2] && (0..COUNTERS).map(turn).sum::<u32>() <= TYPO
    }
}
