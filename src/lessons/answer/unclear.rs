//! Why an answer is asked for again.

use crate::base::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unclear {
    NeedsNumber,
    JustTheNumber,
    /// In a test, which doesn't tell how many numbers are wanted.
    JustNumbers,
    OneNumber,
    /// A sum, where its result is wanted.
    WorkItOut,
    /// The unit that is wanted.
    OtherUnit(String),
    /// The number alone, where the letters or the word after it are part of the answer.
    NeedsUnit,
    LeadingZero,
    /// `1,000` is wrong as the course reads it, and right as another country would.
    CommaInDoubt,
    YesOrNo,
    NeedsList,
    NeedsWords,
    NeedsLatin,
    NeedsCyrillic,
    /// It has the key's value, and the question is about how that is written.
    OtherForm,
    NeedsFormula,
    /// The letters that a formula may use.
    OtherLetters(Vec<char>),
    UnpairedBracket,
    /// `1/2n` can be read two ways.
    NeedsBrackets,
    TooLarge,
    NoValue,
    /// It fits two choices, as `co` fits `CO` and `Co`.
    SeveralChoices,
    /// How many rows the table has.
    RowCount(usize),
    /// With the row's title.
    RowNeedsNumber(String),
    RowNeedsWinner(String),
    /// How many items there are to put in order, or fields to fill.
    ItemCount(usize),
    PartCount(usize),
    /// With the field's label.
    InPart(String, Box<Unclear>),
}

impl Unclear {
    /// Whether it only says that the answer is of another kind, which a second accepted answer may be too.
    pub(super) fn is_about_kind(&self) -> bool {
        matches!(self, Self::NeedsNumber | Self::NeedsLatin | Self::NeedsCyrillic | Self::NeedsWords)
    }

    /// Why a `formula` in a lesson can't be used.
    pub fn for_author(&self) -> Text {
        match self {
            Self::UnpairedBracket => t!("formula-unpaired-bracket"),
            Self::NeedsBrackets => t!("formula-needs-brackets"),
            Self::TooLarge => t!("formula-too-large"),
            Self::NoValue => t!("formula-no-value"),
            _ => t!("formula-unreadable"),
        }
    }

    pub fn text(&self) -> Text {
        match self {
            Self::NeedsNumber => t!("answer-needs-number"),
            Self::JustTheNumber => t!("just-the-number"),
            Self::JustNumbers => t!("answer-just-numbers"),
            Self::OneNumber => t!("answer-one-number"),
            Self::WorkItOut => t!("answer-work-it-out"),
            Self::OtherUnit(unit) => t!("answer-other-unit", unit = unit),
            Self::NeedsUnit => t!("answer-needs-unit"),
            Self::LeadingZero => t!("answer-leading-zero"),
            Self::CommaInDoubt => t!("answer-comma-in-doubt"),
            Self::YesOrNo => t!("answer-yes-or-no"),
            Self::NeedsList => t!("answer-needs-list"),
            Self::NeedsWords => t!("answer-needs-words"),
            Self::NeedsLatin => t!("answer-needs-latin"),
            Self::NeedsCyrillic => t!("answer-needs-cyrillic"),
            Self::OtherForm => t!("answer-other-form"),
            Self::NeedsFormula => t!("answer-needs-formula"),
            Self::OtherLetters(letters) if letters.is_empty() => t!("answer-no-letters"),
            Self::OtherLetters(letters) => {
                let named = Text::join(letters.iter().map(char::to_string), ", ");
                t!("answer-other-letters", count = letters.len(), letters = named)
            }
            Self::UnpairedBracket => t!("answer-unpaired-bracket"),
            Self::NeedsBrackets => t!("answer-needs-brackets"),
            Self::TooLarge => t!("answer-too-large"),
            Self::NoValue => t!("answer-no-value"),
            Self::SeveralChoices => t!("answer-several-choices"),
            Self::ItemCount(count) => t!("answer-item-count", count = *count),
            Self::PartCount(count) => t!("answer-part-count", count = *count),
            Self::InPart(label, why) => t!("answer-in-part", label = label, why = why.text()),
            Self::RowCount(count) => t!("answer-row-count", count = *count),
            Self::RowNeedsNumber(row) => t!("answer-row-needs-number", row = row),
            Self::RowNeedsWinner(row) => t!("answer-row-needs-winner", row = row),
        }
    }
}
