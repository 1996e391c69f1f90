//! Formulas that the first few figures suggest, for an answer key to show. No student is marked against one.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

const HIGHEST_POWER: usize = 4;

/// The simplest first. Each is made from fewer points than there are, so that the rest can tell against it.
pub(super) fn guesses(points: &[(i64, u64)], name: &str) -> Vec<String> {
    let polynomial = |count: usize| polynomial(&points[..count], name);
    let counts = 1..points.len().min(HIGHEST_POWER + 2);
    let mut guesses: Vec<String> = counts.clone().take(2).map(polynomial).collect();
    if points.len() > 3 {
        guesses.extend(geometric(points, name));
    }
    guesses.extend(counts.skip(2).map(polynomial));
    guesses
}

fn whole(number: impl Into<BigInt>) -> BigRational {
    BigRational::from_integer(number.into())
}

/// Through all the points, by Lagrange's rule.
fn polynomial(points: &[(i64, u64)], name: &str) -> String {
    let mut factors = vec![BigRational::zero(); points.len()];
    for &(own, figure) in points {
        let mut basis = vec![whole(figure)];
        for &(other, _) in points.iter().filter(|point| point.0 != own) {
            let mut next = vec![BigRational::zero(); basis.len() + 1];
            for (power, factor) in basis.iter().enumerate() {
                let share = factor / whole(own - other);
                next[power] -= &share * whole(other);
                next[power + 1] += share;
            }
            basis = next;
        }
        for (total, part) in factors.iter_mut().zip(basis) {
            *total += part;
        }
    }
    let term = |(power, factor)| match power {
        0 => (factor, String::new()),
        1 => (factor, name.to_owned()),
        _ => (factor, format!("{name}^{power}")),
    };
    sum(&factors.into_iter().enumerate().rev().map(term).collect::<Vec<_>>())
}

/// Where each step up is the same whole multiple of the one before.
fn geometric(points: &[(i64, u64)], name: &str) -> Option<String> {
    let [(value, first), (_, second), (_, third), ..] = *points else { return None };
    let rise = second.checked_sub(first)?;
    let ratio = third.checked_sub(second)?.checked_div(rise).filter(|ratio| (2..=100).contains(ratio))?;
    let scale = whole(rise) / whole(ratio - 1);
    let factor = &scale / whole(ratio).pow(value.to_i8()?.into());
    let power = if factor == whole(ratio).recip() {
        (BigRational::one(), format!("{ratio}^({name} - 1)"))
    } else {
        (factor, format!("{ratio}^{name}"))
    };
    Some(sum(&[power, (whole(first) - scale, String::new())]))
}

/// Each term is a factor and what it multiplies. They go over one common denominator.
fn sum(terms: &[(BigRational, String)]) -> String {
    let mut below = BigInt::one();
    for (factor, _) in terms {
        below *= (factor * &below).denom();
    }
    let mut text = String::new();
    for (factor, part) in terms.iter().filter(|(factor, _)| !factor.is_zero()) {
        text += match (text.is_empty(), factor.is_negative()) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        let size = (factor.abs() * &below).to_integer();
        if !size.is_one() || part.is_empty() {
            text += &size.to_string();
            text += if part.starts_with(|sign: char| sign.is_ascii_digit()) { " * " } else { "" };
        }
        text += part;
    }
    match text.as_str() {
        "" => "0".to_owned(),
        _ if below.is_one() => text,
        _ => format!("({text})/{below}"),
    }
}
