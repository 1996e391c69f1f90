//! One accepted answer. Its kind says how a student's answer is read.

use super::list::{Numbers, unbracketed};
use super::number::Quantity;
use super::tidy::Tidy;
use super::words::Words;
use super::{Formula, Unclear, unit};
use crate::base::text::{Lang, Text, t};

/// After a number, these small letters are algebra. Any other may be a unit.
const UNKNOWNS: [char; 6] = ['n', 'x', 'y', 'z', 'a', 'b'];

pub(super) struct Reading {
    tidy: Tidy,
    kind: Kind,
    /// `200g` or `60mph`, read as a number with a unit, where its kind doesn't read it so.
    as_quantity: Option<Quantity>,
    lang: Lang,
}

enum Kind {
    Number(Quantity),
    /// `3,5` in English, where a comma is seldom a point.
    NumberOrList(Quantity, Numbers),
    List(Numbers),
    /// It must be written as the key is, but for spaces and the order of a sum or a product.
    Expression(Formula),
    Words(Words),
}

impl Reading {
    pub fn new(text: &str, lang: Lang) -> Self {
        let tidy = Tidy::new(text);
        let kind = Kind::of(&tidy.text, lang);
        let is_algebra = text.trim().strip_suffix(UNKNOWNS).is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
        let may_have_unit = matches!(kind, Kind::Expression(_) | Kind::Words(_)) && !is_algebra;
        let as_quantity = may_have_unit.then(|| Quantity::read_with_letters(&tidy.text, lang)).flatten();
        Self { tidy, kind, as_quantity, lang }
    }

    /// How it is read, for its author.
    pub fn describe(&self) -> Text {
        match &self.kind {
            Kind::Number(number) => number.describe(),
            Kind::NumberOrList(number, list) => Text::or([number.describe(), t!("read-as-list", count = list.count())]),
            Kind::List(list) => t!("read-as-list", count = list.count()),
            _ if self.as_quantity.is_some() => t!("read-as-number-and-letters"),
            Kind::Expression(_) => t!("read-as-expression"),
            Kind::Words(_) => t!("read-as-words"),
        }
    }

    /// If it is nothing but numbers: their measure by its usual name, where they have one.
    pub fn numbers_in(&self) -> Option<Option<String>> {
        match &self.kind {
            Kind::Number(own) | Kind::NumberOrList(own, _) if !own.is_qualified() => {
                Some(own.unit().and_then(|spelt| unit::usual_name(spelt, self.lang)))
            }
            Kind::List(own) if !own.is_qualified() => Some(None),
            _ => None,
        }
    }

    /// Whether they differ only in letter case, spaces and the like.
    pub fn is_spelt(&self, given: &Tidy) -> bool {
        self.tidy.text == given.text && self.tidy.name == given.name
    }

    pub fn accepts(&self, given: &Tidy) -> bool {
        if self.tidy.name.as_ref().zip(given.name.as_ref()).is_some_and(|(own, other)| own != other) {
            return false;
        }
        let (text, lang) = (given.text.as_str(), self.lang);
        let is_number = |own: &Quantity| Quantity::read(text, lang).is_some_and(|given| own.accepts(&given));
        let is_list = |own: &Numbers| Numbers::read(text, lang).iter().any(|given| own.accepts(given));
        // A key with a unit shows that the letters of `200g` are one.
        let has_same_unit = |own: &Quantity| {
            own.has_unit() && Quantity::read_with_letters(text, lang).is_some_and(|given| own.accepts(&given))
        };
        if self.tidy.text == text || self.as_quantity.as_ref().is_some_and(has_same_unit) {
            return true;
        }
        match &self.kind {
            Kind::Number(own) if own.digit_string().is_some() => own.digit_string() == Some(&text.replace(' ', "")),
            Kind::Number(own) => is_number(own) || has_same_unit(own),
            Kind::NumberOrList(number, _) if Quantity::read(text, lang).is_some() => is_number(number),
            Kind::List(own) | Kind::NumberOrList(_, own) => is_list(own),
            Kind::Expression(own) => Formula::parse(text, None, lang).is_ok_and(|given| own.is_written_as(&given)),
            Kind::Words(own) => own.accepts(&Words::read(text)),
        }
    }

    /// Why an answer that this key doesn't accept is not wrong either.
    pub fn doubt(&self, given: &Tidy) -> Option<Unclear> {
        let (text, lang) = (given.text.as_str(), self.lang);
        if let Some(own) = &self.as_quantity
            && let Some(given) = Quantity::read(text, lang)
        {
            return if given.has_unit() {
                own.doubt(&given)
            } else {
                own.has_same_value(&given).then_some(Unclear::NeedsUnit)
            };
        }
        match &self.kind {
            Kind::NumberOrList(..) if !Numbers::read(text, lang).is_empty() => None,
            Kind::Number(own) | Kind::NumberOrList(own, _) => doubt_of_number(own, text, lang),
            Kind::List(own) => {
                let doubts: Option<Vec<Unclear>> = Numbers::read(text, lang).iter().map(|it| own.doubt(it)).collect();
                Some(if doubts?.contains(&Unclear::LeadingZero) { Unclear::LeadingZero } else { Unclear::NeedsList })
            }
            Kind::Expression(own) => match Formula::parse(text, None, lang) {
                Ok(_) if has_word(text) => Some(Unclear::NeedsFormula),
                Ok(given) => (own.equals(&given) == Ok(true)).then_some(Unclear::OtherForm),
                Err(why) => Some(why),
            },
            Kind::Words(own) => own.doubt(&Words::read(text)),
        }
    }
}

impl Kind {
    fn of(text: &str, lang: Lang) -> Self {
        let list = || Numbers::read(text, lang).into_iter().next();
        if let Some(number) = Quantity::read(text, lang) {
            let may_be_list = lang == Lang::En && text.split_once(',').is_some_and(|(_, rest)| rest.len() < 3);
            return match may_be_list.then(list).flatten() {
                Some(list) => Self::NumberOrList(number, list),
                None => Self::Number(number),
            };
        }
        if let Some(list) = list() {
            return Self::List(list);
        }
        match Formula::parse(text, None, lang) {
            Ok(formula) if looks_like_maths(text) => Self::Expression(formula),
            _ => Self::Words(Words::read(text)),
        }
    }
}

/// Not so `1-2` or `a-b`, which may be moves, `12:30`, `x-ray` or the class `7б`.
fn looks_like_maths(text: &str) -> bool {
    let mixes = text.contains(|sign: char| sign.is_ascii_digit())
        && text.contains(|sign: char| sign.is_ascii_lowercase() || sign == 'π');
    let has_operand_first = text.starts_with(|sign: char| sign.is_alphanumeric() || "(-".contains(sign));
    (mixes || text.contains(['^', '*', '+', '/'])) && has_operand_first && !has_word(text)
}

/// Whether three letters stand together.
fn has_word(text: &str) -> bool {
    text.split(|sign: char| !sign.is_alphabetic()).any(|run| run.chars().count() >= 3)
}

fn doubt_of_number(own: &Quantity, text: &str, lang: Lang) -> Option<Unclear> {
    let with_letters = || Quantity::read_with_letters(text, lang).filter(|_| own.has_unit());
    let Some(given) = Quantity::read(text, lang).or_else(with_letters) else {
        return Some(if own.is_qualified() { Unclear::NeedsUnit } else { why_not_a_number(text, lang) });
    };
    // The student may have the other habit with `1,000` than the course has.
    let other_lang = if lang == Lang::En { Lang::Ru } else { Lang::En };
    let is_right_otherwise =
        || Quantity::read(text, other_lang).is_some_and(|it| own.accepts(&it) && !own.accepts(&given));
    own.doubt(&given).or_else(|| is_right_otherwise().then_some(Unclear::CommaInDoubt))
}

fn why_not_a_number(text: &str, lang: Lang) -> Unclear {
    if !text.contains(|sign: char| sign.is_ascii_digit()) {
        return Unclear::NeedsNumber;
    }
    if !Numbers::read(text, lang).is_empty() {
        return Unclear::OneNumber;
    }
    let sum = text.split('=').next().unwrap_or(text);
    let is_sum = Quantity::read(unbracketed(sum).1, lang).is_none() && Formula::parse(sum, Some(&[]), lang).is_ok();
    if is_sum { Unclear::WorkItOut } else { Unclear::JustTheNumber }
}
