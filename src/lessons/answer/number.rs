//! Whole numbers, decimals and fractions, read exactly, each with its unit.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use super::{Unclear, unit};
use crate::base::text::{Lang, Text, t};

/// Reducing a longer one to its lowest terms would be slow.
const LONGEST_FRACTION: usize = 200;
/// Places after the point, in a number that is shown.
const LONGEST_DECIMAL: usize = 20;

#[derive(Clone, Debug)]
pub(super) struct Quantity {
    value: BigRational,
    /// Written with a stroke.
    is_fraction: bool,
    /// It has a zero in front that its value doesn't need, as `007` has and `0.5` hasn't.
    is_padded: bool,
    /// Its spelling, if that is nothing but digits.
    digits: Option<String>,
    unit: Option<String>,
    /// All its words, if they say more than a unit does, as in `9 May` or `3 steps left`. A key's are part of the answer.
    phrase: Option<String>,
}

impl Quantity {
    /// Reads tidy text.
    pub fn read(text: &str, lang: Lang) -> Option<Self> {
        let (minus, unsigned) = text.split_at(usize::from(text.starts_with('-')));
        let Some(amount) = unsigned.strip_prefix(unit::CURRENCY_SIGNS) else {
            return Self::with_unit(text, lang, unit::read);
        };
        let currency = &unsigned[..unsigned.len() - amount.len()];
        let amount = Self::with_unit(&format!("{minus}{amount}"), lang, unit::read)?;
        // `£3 each` is £3, but `£3 m` is not.
        let is_other_measure = |after: &str| unit::is_measure(after) && !unit::same(after, currency);
        let more = amount.unit.as_deref().filter(|after| !unit::is_measure(after));
        let phrase = more.map(|after| format!("{currency} {after}")).filter(|words| unit::says_more(words));
        (!amount.unit.as_deref().is_some_and(is_other_measure)).then(|| Self {
            unit: Some(currency.to_owned()),
            phrase,
            digits: None,
            ..amount
        })
    }

    /// Reads `200g` or `5 v`, whose letters may be a unit and may be algebra.
    pub fn read_with_letters(text: &str, lang: Lang) -> Option<Self> {
        Self::with_unit(text, lang, |letters, _| unit::read_any(letters)).filter(|it| it.unit.is_some())
    }

    fn with_unit(text: &str, lang: Lang, read_unit: fn(&str, bool) -> Option<String>) -> Option<Self> {
        let end = text.find(|sign: char| !sign.is_ascii_digit() && !" .,/+-".contains(sign)).unwrap_or(text.len());
        let (number, after) = text.split_at(end);
        let unit = if after.is_empty() { None } else { Some(read_unit(after, number.ends_with(' '))?) };
        let number = number.trim();
        let (is_negative, unsigned) = match number.strip_prefix('-') {
            Some(unsigned) => (true, unsigned.trim()),
            None => (false, number.strip_prefix('+').unwrap_or(number).trim()),
        };
        let is_fraction = unsigned.contains('/');
        let size = if is_fraction { fraction(unsigned, lang) } else { decimal(unsigned, lang) }?;
        let is_time = matches!(unsigned.as_bytes(), [b'0', _, b'.', b'0'..=b'5', _]);
        let is_padded = matches!(unsigned.as_bytes(), [b'0', b'0'..=b'9', ..]) && !is_time;
        let digits = text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.to_owned());
        let phrase = unit.clone().filter(|words| unit::says_more(words));
        Some(Self { value: if is_negative { -size } else { size }, is_fraction, is_padded, digits, unit, phrase })
    }

    /// As a key, `0101` is these very digits, and no number.
    pub fn digit_string(&self) -> Option<&str> {
        self.digits.as_deref().filter(|_| self.is_padded)
    }

    /// For a part of a date, whose zero means nothing.
    pub fn without_padding(self) -> Self {
        Self { is_padded: false, ..self }
    }

    pub fn is_qualified(&self) -> bool {
        self.phrase.is_some()
    }

    pub fn has_unit(&self) -> bool {
        self.unit.is_some()
    }

    pub fn has_same_value(&self, other: &Self) -> bool {
        self.value == other.value
    }

    pub fn accepts(&self, given: &Self) -> bool {
        if let Some(digits) = self.digit_string() {
            return given.digits.as_deref() == Some(digits);
        }
        self.value == given.value
            && self.doubt(given).is_none()
            && self.phrase.as_deref().zip(given.phrase.as_deref()).is_none_or(|(own, other)| unit::same(own, other))
    }

    /// Its value in one plain spelling, and its unit.
    pub fn describe(&self) -> Text {
        let number = plain(&self.value);
        match self.phrase.as_ref().or(self.unit.as_ref()) {
            _ if self.digit_string().is_some() => t!("read-as-digits"),
            Some(unit) if self.is_qualified() => t!("read-as-number-and-word", number = number, word = unit),
            Some(unit) => t!("read-as-quantity", number = number, unit = unit),
            None => t!("read-as-number", number = number),
        }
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
        if let Some(own) = self.digit_string() {
            return match &given.digits {
                Some(digits) => (given.is_padded && digits.len() > own.len()).then_some(Unclear::LeadingZero),
                None => Some(Unclear::JustTheNumber),
            };
        }
        if given.is_padded && !self.is_padded {
            return Some(Unclear::LeadingZero);
        }
        if let Some(own) = &self.phrase {
            return match given.phrase.as_deref().filter(|other| unit::word_count(own) == unit::word_count(other)) {
                Some(other) => unit::replaced_measure(own, other).map(|wanted| Unclear::OtherUnit(wanted.to_owned())),
                None => Some(Unclear::NeedsUnit),
            };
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

/// With a decimal point if it can be written so, and otherwise as a fraction.
fn plain(value: &BigRational) -> String {
    let scaled = |places: usize| value.abs() * num_traits::pow(BigInt::from(10), places);
    let Some(places) = (1..=LONGEST_DECIMAL).find(|&places| !value.is_integer() && scaled(places).is_integer()) else {
        return value.to_string();
    };
    let digits = format!("{:0>width$}", scaled(places).to_string(), width = places + 1);
    let (whole, part) = digits.split_at(digits.len() - places);
    format!("{}{whole}.{part}", if value.is_negative() { "-" } else { "" })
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
