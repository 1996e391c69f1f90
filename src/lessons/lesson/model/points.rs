//! Points and percentages, in fixed point, so that a student at exactly 85% is never a hair below it.

use std::iter::Sum;
use std::ops::{Add, AddAssign};

use crate::base::text::{Text, fold, t};

/// Decimal places that may be typed, and that are shown.
pub(crate) const PLACES: u32 = 4;
/// A share has four decimal places too, so a share of some points is still exact.
const ONE: u64 = 10_u64.pow(2 * PLACES);
const SHOWN_STEP: u64 = 10_u64.pow(PLACES);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Points(u64);

/// From 0% to 100%, in hundredths of a percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Share(u64);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(ONE);

    pub const fn whole(count: u32) -> Self {
        Self(count as u64 * ONE)
    }

    /// `2`, `1.5` or `1,5`.
    pub fn parse(text: &str) -> Option<Self> {
        Some(Self(scaled(text, PLACES)?.checked_mul(SHOWN_STEP)?))
    }

    /// A spreadsheet's number, to four places. None if it is negative or absurd.
    pub fn from_f64(number: f64) -> Option<Self> {
        (0.0..=1e9).contains(&number).then(|| Self((number * SHOWN_STEP as f64).round() as u64 * SHOWN_STEP))
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / ONE as f64
    }

    pub fn times(self, share: Share) -> Self {
        Self((u128::from(self.0) * u128::from(share.0) / u128::from(Share::ALL.0)) as u64)
    }

    /// So many of its equal parts, to the places that are shown.
    pub fn parts(self, taken: usize, count: usize) -> Self {
        let exact = (u128::from(self.0) * taken as u128).checked_div(count as u128).unwrap_or(0) as u64;
        Self((exact + SHOWN_STEP / 2) / SHOWN_STEP * SHOWN_STEP)
    }

    /// Rounded down, so that it reaches a mark's least share just when the exact one does. None out of 0.
    pub fn share_of(self, out_of: Self) -> Option<Share> {
        let share = (u128::from(self.0) * u128::from(Share::ALL.0)).checked_div(out_of.0.into())?;
        Some(Share(share.min(Share::ALL.0.into()) as u64))
    }

    /// "1 point", "2.5 points".
    pub fn counted(self) -> Text {
        if self.0.is_multiple_of(ONE) {
            t!("points-whole", count = self.0 / ONE)
        } else {
            t!("points-fraction", number = self)
        }
    }
}

impl Share {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::percent(100);

    pub(in crate::lessons) const fn percent(whole: u64) -> Self {
        Self(whole * 100)
    }

    /// `85%` or `62,5 %`. Without its sign, `1` could be all or a hundredth, so only 0 may go bare.
    pub(in crate::lessons) fn parse(text: &str) -> Option<Self> {
        let text = fold(text);
        let share = Self(scaled(text.trim_end_matches('%'), 2)?);
        (share <= Self::ALL && (text.ends_with('%') || share == Self::NONE)).then_some(share)
    }

    /// 85.0 for 85%.
    pub fn to_percent(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

/// The number in units of its last allowed place.
fn scaled(text: &str, places: u32) -> Option<u64> {
    let text = text.trim();
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    if !is_digits(whole) || !is_digits(fraction) || whole.len() + fraction.len() == 0 {
        return None;
    }
    let (fraction, width) = (fraction.trim_end_matches('0'), places as usize);
    if fraction.len() > width {
        return None;
    }
    format!("{whole}{fraction:0<width$}").parse().ok()
}

/// With the decimal sign of the language that it is said in.
fn decimal(scaled: u64, places: u32) -> Text {
    let (unit, width) = (10_u64.pow(places), places as usize);
    match scaled % unit {
        0 => Text::from(scaled / unit),
        rest => t!("decimal", whole = scaled / unit, fraction = format!("{rest:0width$}").trim_end_matches('0')),
    }
}

impl From<Points> for Text {
    fn from(points: Points) -> Self {
        decimal(points.0.saturating_add(SHOWN_STEP / 2) / SHOWN_STEP, PLACES)
    }
}

impl From<Share> for Text {
    fn from(share: Share) -> Self {
        Self::Joined(vec![decimal(share.0, 2), "%".into()], "")
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::{Points, Share};
    use crate::base::text::{Lang, Text};

    fn points(text: &str) -> Points {
        Points::parse(text).unwrap()
    }

    #[test]
    fn sums_and_shares_are_exact() {
        assert_eq!(points("0.1") + points("0,2"), points(".30"));
        assert_eq!(points("0.25").times(Share::parse("12.5 %").unwrap()).to_f64(), 0.03125);
        assert_eq!(points("2.55").share_of(points("3")), Share::parse("85%"));
        assert!(points("2.5499").share_of(points("3")) < Share::parse("85%"));
        assert_eq!(Points::ONE.share_of(Points::ZERO), None);
        assert_eq!(Points::from_f64(0.1 + 0.2), Some(points("0.3")));
    }

    #[test]
    fn what_is_no_amount_is_refused() {
        for text in ["", ".", "-1", "+1", "1e3", "1.2.3", "0.00001", "two", "99999999999999999999"] {
            assert_eq!(Points::parse(text), None, "{text}");
        }
        for text in ["1", "0.5", "101%", "%", "-5%", "33.333%"] {
            assert_eq!(Share::parse(text), None, "{text}");
        }
        assert!([f64::NAN, -1.0, f64::INFINITY].iter().all(|&number| Points::from_f64(number).is_none()));
    }

    #[test]
    fn each_language_has_its_own_sign_and_plurals() {
        let said = |lang| ["1", "1.05", "5"].map(|text| points(text).counted().say(lang));
        assert_eq!(said(Lang::En), ["1 point", "1.05 points", "5 points"]);
        assert_eq!(said(Lang::Ru), ["1 балл", "1,05 балла", "5 баллов"]);
        assert_eq!(Text::from(Share::parse("62.5%").unwrap()).say(Lang::Ru), "62,5%");
    }
}
