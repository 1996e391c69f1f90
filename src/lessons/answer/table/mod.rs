//! A figure for each value of a family, against which a student's table or formula is marked.

mod pattern;

use num_rational::BigRational;

use super::list::{cuts, unbracketed};
use super::number::Quantity;
use super::tidy::{Tidy, latin_letter};
use super::{Formula, Unclear};
use crate::base::text::{Lang, Text, t};

const FIRST: [&str; 11] = ["first", "1", "1st", "f", "i", "первый", "первым", "первая", "п", "1-й", "1й"];
const SECOND: [&str; 11] = ["second", "2", "2nd", "s", "ii", "второй", "вторым", "вторая", "в", "2-й", "2й"];
const IMPOSSIBLE: [&str; 7] = ["-", "none", "no", "impossible", "нет", "нельзя", "невозможно"];
/// A number longer than this is not quoted back to the student.
const LONGEST_SHOWN: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Optimal,
    Ways,
    Winner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Number(i128),
    Impossible,
    /// A board that has no score. No question asks for this.
    Possible,
    First,
    Second,
}

pub(crate) struct Table {
    /// What the values are values of.
    pub name: String,
    pub column: Column,
    pub rows: Vec<(i64, Cell)>,
}

/// The first value at which a formula fails.
pub(crate) struct Misfit {
    pub value: i64,
    /// What the formula gives there, if that is a number that can be shown.
    pub gives: Option<String>,
}

impl Cell {
    /// As a student may type it.
    pub fn text(self) -> Text {
        match self {
            Self::Number(number) => Text::Number(number),
            Self::Possible => "+".into(),
            Self::Impossible => "-".into(),
            Self::First => t!("cell-first"),
            Self::Second => t!("cell-second"),
        }
    }
}

impl Table {
    /// "n = 3".
    pub fn title(&self, value: i64) -> String {
        format!("{} = {value}", self.name)
    }

    /// Each cell of a typed table, and whether it is right.
    pub(super) fn read(&self, answer: &str, lang: Lang) -> Result<Vec<(String, bool)>, Unclear> {
        let (tidy, mut why) = (Tidy::new(answer), Unclear::RowCount(self.rows.len()));
        for cut in cuts(unbracketed(&tidy.text).1).into_iter().filter(|cut| cut.len() == self.rows.len()) {
            let judged =
                cut.into_iter().zip(&self.rows).map(|(text, &(value, cell))| match self.judge(cell, &text, lang) {
                    Some(is_right) => Ok((text, is_right)),
                    None if self.column == Column::Winner => Err(Unclear::RowNeedsWinner(self.title(value))),
                    None => Err(Unclear::RowNeedsNumber(self.title(value))),
                });
            match judged.collect() {
                Ok(cells) => return Ok(cells),
                Err(unread) => why = unread,
            }
        }
        Err(why)
    }

    /// None if the text is not understood.
    fn judge(&self, own: Cell, text: &str, lang: Lang) -> Option<bool> {
        match self.column {
            Column::Winner if FIRST.contains(&text) => Some(own == Cell::First),
            Column::Winner if SECOND.contains(&text) => Some(own == Cell::Second),
            Column::Winner => None,
            // There is no way at all, which is a count too.
            _ if IMPOSSIBLE.contains(&text) => {
                Some(own == Cell::Impossible || (self.column == Column::Ways && own == Cell::Number(0)))
            }
            _ => {
                let given = Quantity::read(text, lang)?.into_count()?;
                Some(matches!(own, Cell::Number(number) if given == BigRational::from_integer(number.into())))
            }
        }
    }

    /// None if the formula fits every value.
    pub(super) fn misfit(&self, answer: &str, lang: Lang) -> Result<Option<Misfit>, Unclear> {
        let letters: Vec<char> = Tidy::new(&self.name).text.chars().map(latin_letter).collect();
        let formula = Formula::read(answer, Some(&letters), lang).map_err(|why| match why {
            Unclear::OtherLetters(_) => Unclear::OtherLetters(self.name.chars().collect()),
            why => why,
        })?;
        for &(value, cell) in &self.rows {
            match (formula.value(&|_| BigRational::from_integer(value.into())), cell) {
                (Ok(given), Cell::Number(own)) if given == BigRational::from_integer(own.into()) => {}
                (Err(Unclear::TooLarge), _) => return Err(Unclear::TooLarge),
                (given, _) => {
                    let gives = given.ok().map(|given| given.to_string()).filter(|text| text.len() <= LONGEST_SHOWN);
                    return Ok(Some(Misfit { value, gives }));
                }
            }
        }
        Ok(None)
    }

    /// A formula that fits, if the figures follow a simple pattern.
    pub fn formula(&self) -> Option<String> {
        let point = |&(value, cell): &(i64, Cell)| {
            if let Cell::Number(own) = cell { Some((value, own.try_into().ok()?)) } else { None }
        };
        let points: Vec<(i64, u64)> = self.rows.iter().map(point).collect::<Option<_>>()?;
        let guesses = pattern::guesses(&points, &self.name);
        guesses.into_iter().find(|guess| matches!(self.misfit(guess, Lang::En), Ok(None)))
    }
}
