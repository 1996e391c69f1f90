//! One accepted answer. Its kind says how a student's answer is read.

use super::list::{Numbers, unbracketed};
use super::number::Quantity;
use super::tidy::Tidy;
use super::words::Words;
use super::{Formula, Unclear, Wanted};
use crate::text::Lang;

pub(super) struct Reading {
    tidy: Tidy,
    kind: Kind,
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
        Self { kind: Kind::of(&tidy.text, lang), tidy, lang }
    }

    pub fn wanted(&self) -> Wanted {
        match &self.kind {
            Kind::Number(own) => Wanted::Number { unit: own.unit().map(str::to_owned) },
            Kind::List(_) => Wanted::List,
            _ => Wanted::Anything,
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
        if self.tidy.text == text {
            return true;
        }
        match &self.kind {
            Kind::Number(own) => is_number(own),
            Kind::NumberOrList(number, _) if Quantity::read(text, lang).is_some() => is_number(number),
            Kind::List(own) | Kind::NumberOrList(_, own) => is_list(own),
            Kind::Expression(own) => Formula::parse(text, None, lang).is_ok_and(|given| own.is_written_as(&given)),
            Kind::Words(own) => own.accepts(&Words::read(text)),
        }
    }

    /// Why an answer that this key doesn't accept is not wrong either.
    pub fn doubt(&self, given: &Tidy) -> Option<Unclear> {
        let (text, lang) = (given.text.as_str(), self.lang);
        match &self.kind {
            Kind::NumberOrList(..) if !Numbers::read(text, lang).is_empty() => None,
            Kind::Number(own) | Kind::NumberOrList(own, _) => match Quantity::read(text, lang) {
                Some(given) => own.doubt(&given),
                None => Some(why_not_a_number(text, lang)),
            },
            Kind::List(own) => {
                (!Numbers::read(text, lang).iter().any(|given| own.understands(given))).then_some(Unclear::NeedsList)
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
    let mixes =
        text.contains(|sign: char| sign.is_ascii_digit()) && text.contains(|sign: char| sign.is_ascii_lowercase());
    let has_operand_first = text.starts_with(|sign: char| sign.is_alphanumeric() || "(-".contains(sign));
    (mixes || text.contains(['^', '*', '+', '/'])) && has_operand_first && !has_word(text)
}

/// Whether three letters stand together.
fn has_word(text: &str) -> bool {
    text.split(|sign: char| !sign.is_alphabetic()).any(|run| run.chars().count() >= 3)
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
