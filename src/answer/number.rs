//! Whole numbers, decimals and fractions, read exactly, each with the unit after it.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;

use super::{Unclear, unit};
use crate::text::Lang;

/// Reducing a longer one to its lowest terms would be slow.
const LONGEST_FRACTION: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Quantity {
    value: BigRational,
    /// Written with a stroke.
    is_fraction: bool,
    unit: Option<String>,
}

impl Quantity {
    /// Reads tidy text.
    pub fn read(text: &str, lang: Lang) -> Option<Self> {
        let end = text.find(|sign: char| !sign.is_ascii_digit() && !" .,/+-".contains(sign)).unwrap_or(text.len());
        let (number, after) = text.split_at(end);
        let unit = if after.is_empty() { None } else { Some(unit::read(after, number.ends_with(' '))?) };
        let number = number.trim();
        let (is_negative, digits) = match number.strip_prefix('-') {
            Some(digits) => (true, digits.trim()),
            None => (false, number.strip_prefix('+').unwrap_or(number).trim()),
        };
        let is_fraction = digits.contains('/');
        let size = if is_fraction { fraction(digits, lang) } else { decimal(digits, lang) }?;
        Some(Self { value: if is_negative { -size } else { size }, is_fraction, unit })
    }

    pub fn accepts(&self, given: &Self) -> bool {
        self.value == given.value && self.doubt(given).is_none()
    }

    /// Its value, unless it is a share of something or a sum that is still to be worked out.
    pub fn into_count(self) -> Option<BigRational> {
        (!self.is_percent() && !self.is_fraction).then_some(self.value)
    }

    pub fn unit(&self) -> Option<&str> {
        self.unit.as_deref()
    }

    fn is_percent(&self) -> bool {
        self.unit.as_deref().is_some_and(unit::is_percent)
    }

    /// Why `given` can't be held against this key.
    pub fn doubt(&self, given: &Self) -> Option<Unclear> {
        if given.is_fraction && given.value.is_integer() && !self.is_fraction {
            return Some(Unclear::WorkItOut);
        }
        let hundredfold = |one: &Self, other: &Self| {
            one.is_percent()
                && other.unit.is_none()
                && !one.value.is_zero()
                && one.value == &other.value * BigInt::from(100)
        };
        match (&self.unit, &given.unit) {
            (Some(own), Some(other)) if unit::same(own, other) => None,
            (Some(own), Some(_)) if unit::is_measure(own) => Some(Unclear::OtherUnit(own.clone())),
            (Some(_), Some(_)) => Some(Unclear::JustTheNumber),
            _ if hundredfold(self, given) || hundredfold(given, self) => Some(Unclear::OtherForm),
            // Any other unit only names what is counted, but `21%` is not 21.
            (None, Some(_)) if given.is_percent() => Some(Unclear::JustTheNumber),
            _ => None,
        }
    }
}

/// `1/2`, or the mixed number `1 1/2`.
fn fraction(text: &str, lang: Lang) -> Option<BigRational> {
    if text.len() > LONGEST_FRACTION {
        return None;
    }
    let (above, below) = text.split_once('/')?;
    let (above, below) = (above.trim(), decimal(below.trim(), lang).filter(|below| !below.is_zero())?);
    if let Some(above) = decimal(above, lang) {
        return Some(above / below);
    }
    let (whole, above) = above.rsplit_once(' ')?;
    let (whole, part) = (decimal(whole, lang)?, decimal(above, lang)? / below);
    (whole.is_integer() && part.numer() < part.denom()).then(|| whole + part)
}

/// Digits with a point or a comma, and groups of thousands. Where `1,000` can be read two ways, `lang` decides.
pub(super) fn decimal(text: &str, lang: Lang) -> Option<BigRational> {
    let styles = match lang {
        Lang::En => [('.', ','), ('.', ' '), (',', ' ')],
        Lang::Ru => [(',', ' '), ('.', ' '), ('.', ',')],
    };
    styles.into_iter().find_map(|(point, thousands)| in_style(text, point, thousands))
}

fn in_style(text: &str, point: char, thousands: char) -> Option<BigRational> {
    let (whole, fraction) = text.split_once(point).unwrap_or((text, ""));
    let groups: Vec<&str> = whole.split(thousands).collect();
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !whole.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat() + fraction;
    if (groups.len() > 1 && !is_grouped) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let above: BigInt = digits.parse().ok()?;
    match fraction.len() {
        0 => Some(above.into()),
        places @ ..=LONGEST_FRACTION if digits.len() <= 2 * LONGEST_FRACTION => {
            Some(BigRational::new(above, num_traits::pow(BigInt::from(10), places)))
        }
        _ => None,
    }
}
