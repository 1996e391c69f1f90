//! A term's exact value, for a bounded amount of work.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::Term;
use crate::lessons::answer::Unclear;

/// In any one number, above and below the stroke together.
const MOST_BITS: u64 = 2_048;
/// In all the numbers on the way to one value.
const BITS_IN_ALL: u64 = 16 * MOST_BITS;
const LARGEST_FACTORIAL: u32 = 250;
const DEEPEST_ROOT: u32 = 16;

type Value = Result<BigRational, Unclear>;

pub(super) fn of(term: &Term, letter: &dyn Fn(char) -> BigRational) -> Value {
    Evaluator { letter, spent: 0 }.value(term)
}

struct Evaluator<'a> {
    letter: &'a dyn Fn(char) -> BigRational,
    spent: u64,
}

impl Evaluator<'_> {
    fn value(&mut self, term: &Term) -> Value {
        let value = match term {
            Term::Number(number) => number.clone(),
            Term::Letter(letter) => (self.letter)(*letter),
            Term::Sum(terms) => self.fold(terms, BigRational::zero(), |a, b| a + b, |a, b| a + b)?,
            Term::Product(terms) => self.fold(terms, BigRational::one(), |a, b| a * b, |a, b| a * b)?,
            Term::Negative(term) => -self.value(term)?,
            Term::Inverse(term) => inverse(self.value(term)?)?,
            Term::Power(terms) => power(self.value(&terms[0])?, &self.value(&terms[1])?)?,
            Term::Factorial(term) => factorial(&self.value(term)?)?,
        };
        self.pay(value)
    }

    /// Whole numbers go by `whole`, which spares them the slow reduction to lowest terms.
    fn fold(
        &mut self,
        terms: &[Term],
        mut total: BigRational,
        whole: fn(&BigInt, &BigInt) -> BigInt,
        any: fn(BigRational, BigRational) -> BigRational,
    ) -> Value {
        for term in terms {
            let next = self.value(term)?;
            let are_whole = total.is_integer() && next.is_integer();
            total = self.pay(if are_whole { whole(total.numer(), next.numer()).into() } else { any(total, next) })?;
        }
        Ok(total)
    }

    fn pay(&mut self, value: BigRational) -> Value {
        self.spent += bits(&value);
        if bits(&value) > MOST_BITS || self.spent > BITS_IN_ALL { Err(Unclear::TooLarge) } else { Ok(value) }
    }
}

fn bits(value: &BigRational) -> u64 {
    value.numer().bits() + value.denom().bits() - 1
}

fn inverse(value: BigRational) -> Value {
    if value.is_zero() { Err(Unclear::NoValue) } else { Ok(value.recip()) }
}

fn power(base: BigRational, exponent: &BigRational) -> Value {
    let base = if exponent.is_integer() { base } else { root(&base, exponent.denom())? };
    let base = if exponent.is_negative() { inverse(base)? } else { base };
    let times = exponent.numer().magnitude();
    if bits(&base) <= 1 && !times.is_zero() {
        // 0, 1 and -1 stay small, however large the exponent.
        return Ok(if times.bit(0) { base } else { base.abs() });
    }
    match times.to_u16() {
        Some(times) if bits(&base) * u64::from(times) <= 2 * MOST_BITS => Ok(base.pow(times.into())),
        _ => Err(Unclear::TooLarge),
    }
}

/// Only a root that comes out exactly has a value.
fn root(value: &BigRational, degree: &BigInt) -> Value {
    let Some(degree) = degree.to_u32().filter(|&degree| degree <= DEEPEST_ROOT && !value.is_negative()) else {
        return Err(Unclear::NoValue);
    };
    let exact = |whole: &BigInt| Some(whole.nth_root(degree)).filter(|root| root.pow(degree) == *whole);
    match (exact(value.numer()), exact(value.denom())) {
        (Some(above), Some(below)) => Ok(BigRational::new_raw(above, below)),
        _ => Err(Unclear::NoValue),
    }
}

fn factorial(value: &BigRational) -> Value {
    if !value.is_integer() || value.is_negative() {
        return Err(Unclear::NoValue);
    }
    let last = value.numer().to_u32().filter(|&last| last <= LARGEST_FACTORIAL).ok_or(Unclear::TooLarge)?;
    Ok((1..=last).map(BigInt::from).product::<BigInt>().into())
}
