//! Formulas as they are written at school: `n(n + 1)/2`, `2ⁿ − 1`, `n!`.

mod parse;
mod value;

use num_rational::BigRational;

use super::Unclear;
use super::tidy::Tidy;
use crate::base::order::Order;
use crate::base::text::Lang;

/// Values for the letters. The small ones suit powers and factorials; at the large ones and the
/// fractions, two different polynomials all but never agree.
#[rustfmt::skip]
const SAMPLES: [(i64, i64); 37] = [
    (1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 1), (8, 1), (9, 1), (10, 1), (11, 1), (12, 1), (13, 1),
    (14, 1), (15, 1), (16, 1), (17, 1), (18, 1), (19, 1), (20, 1), (23, 1), (25, 1), (29, 1), (36, 1), (41, 1),
    (49, 1), (58, 1), (64, 1), (83, 1), (100, 1), (127, 1), (211, 1), (394, 1),
    (7_919, 1), (1_000_003, 1), (17, 7), (1_009, 313),
];
/// Two formulas are equal only if both have values at this many samples.
const ENOUGH_SAMPLES: usize = 5;

pub(crate) struct Formula(Term);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Term {
    Number(BigRational),
    Letter(char),
    Sum(Vec<Term>),
    Product(Vec<Term>),
    Negative(Box<Term>),
    /// One over it.
    Inverse(Box<Term>),
    Power(Box<[Term; 2]>),
    Factorial(Box<Term>),
}

impl Formula {
    /// Reads what somebody typed. With `letters`, which are small, it may use no others.
    pub fn read(typed: &str, letters: Option<&[char]>, lang: Lang) -> Result<Self, Unclear> {
        Self::parse(&Tidy::new(typed).text, letters, lang)
    }

    pub(super) fn parse(tidy: &str, letters: Option<&[char]>, lang: Lang) -> Result<Self, Unclear> {
        parse::parse(tidy, letters, lang).map(Self)
    }

    pub fn letters(&self) -> Vec<char> {
        let (mut letters, mut unseen) = (Vec::new(), vec![&self.0]);
        while let Some(term) = unseen.pop() {
            match term {
                Term::Number(_) => {}
                Term::Letter(letter) => letters.push(*letter),
                Term::Sum(terms) | Term::Product(terms) => unseen.extend(terms),
                Term::Power(terms) => unseen.extend(terms.iter()),
                Term::Negative(term) | Term::Inverse(term) | Term::Factorial(term) => unseen.push(term),
            }
        }
        letters.order();
        letters.dedup();
        letters
    }

    /// Its exact value, in bounded time.
    pub fn value(&self, letter: &dyn Fn(char) -> BigRational) -> Result<BigRational, Unclear> {
        value::of(&self.0, letter)
    }

    /// Whether they agree at every sample where both have a value.
    pub fn equals(&self, other: &Self) -> Result<bool, Unclear> {
        let mut letters = [self.letters(), other.letters()].concat();
        letters.order();
        letters.dedup();
        if letters.is_empty() {
            let unused = |_| BigRational::default();
            return Ok(self.value(&unused)? == other.value(&unused)?);
        }
        let (mut agreed, mut trouble) = (0, Unclear::NoValue);
        for round in 0..SAMPLES.len() {
            let sample = |letter: char| sample(round, letters.binary_search(&letter).unwrap_or(0));
            match self.value(&sample).and_then(|own| Ok(own == other.value(&sample)?)) {
                Ok(true) => agreed += 1,
                Ok(false) => return Ok(false),
                Err(Unclear::TooLarge) if round < ENOUGH_SAMPLES => trouble = Unclear::TooLarge,
                Err(_) => {}
            }
        }
        if agreed >= ENOUGH_SAMPLES { Ok(true) } else { Err(trouble) }
    }

    /// Whether they differ only in spaces, needless brackets and the order of a sum or a product.
    pub(super) fn is_written_as(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// The value of the letter at `place`. The first takes each sample in turn, and the others jump about among them.
fn sample(round: usize, place: usize) -> BigRational {
    let index = match place {
        0 => round,
        _ => {
            let mixed = ((round * 64 + place) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let mixed = (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40;
            // Small with small, so that powers and factorials still have values.
            mixed as usize % (round + 4).min(SAMPLES.len())
        }
    };
    let (above, below) = SAMPLES[index];
    BigRational::new_raw(above.into(), below.into())
}
