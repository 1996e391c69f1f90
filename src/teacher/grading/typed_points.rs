//! Points as a teacher types them.

use unicode_normalization::UnicodeNormalization;

use crate::base::text::{Text, t};
use crate::lessons::lesson::Points;

/// Halves, thirds and quarters. `7/10` is more likely 7 out of 10.
const LARGEST_DENOMINATOR: u32 = 4;

/// From 0 to `most`: `2`, `2.5`, `2,5`, `1/2`, `½`, `1½` or `1 1/2`.
pub(super) fn read_points(typed: &str, most: Points) -> Result<Points, Text> {
    let (typed, shown) = (typed.trim(), typed.trim().chars().take(40).collect::<String>());
    let points = match fraction(typed) {
        Some((0, above, below)) if typed.contains('/') && Points::whole(below) == most => {
            let share = Points::from_f64(f64::from(above) / f64::from(below)).unwrap_or_default();
            return Err(t!("points-two-readings", typed = shown, whole = above, fraction = share));
        }
        Some((whole, above, below)) => Points::from_f64(f64::from(whole) + f64::from(above) / f64::from(below)),
        None => Points::parse(typed).or_else(|| Points::from_f64(typed.parse().ok()?)),
    };
    let refusal = match typed.parse::<jiff::civil::Date>() {
        Ok(_) if typed.contains('-') => t!("points-became-date", typed = shown),
        _ => t!("points-out-of-range", typed = shown, most = most),
    };
    points.filter(|&points| points <= most).ok_or(refusal)
}

/// The whole part, the numerator and the denominator.
fn fraction(typed: &str) -> Option<(u32, u32, u32)> {
    // A sign such as ½ comes apart into 1⁄2, and must not run into the digit before it.
    let apart =
        |sign: char| if sign.is_numeric() && !sign.is_ascii() { format!(" {}", sign.nfkc()) } else { sign.into() };
    let text: String = typed.chars().map(apart).collect();
    let (before, below) = text.split_once(['/', '⁄'])?;
    let (whole, above) = before.trim().rsplit_once(' ').unwrap_or(("0", before));
    let [whole, above, below] = [whole, above, below].map(|part| part.trim().parse::<u32>().ok());
    Some((whole?, above?, below?))
        .filter(|&(_, above, below)| 0 < above && above < below && below <= LARGEST_DENOMINATOR)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fractions_are_read_and_what_has_two_readings_is_refused() {
        let read = |typed: &str| read_points(typed, Points::whole(4)).ok().map(Points::to_f64);
        for (typed, points) in
            [("2,5", 2.5), ("1/2", 0.5), ("½", 0.5), ("1½", 1.5), ("1 ½", 1.5), (" 2 1/2 ", 2.5), ("¾", 0.75)]
        {
            assert_eq!(read(typed), Some(points), "{typed}");
        }
        for typed in ["3/4", "4/4", "7/10", "1/0", "11/2", "4½", "-1/2", "7", "2026-02-01", "half", "2²"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}
