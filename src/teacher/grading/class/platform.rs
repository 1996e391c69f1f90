//! What a learning platform puts in its own gradebook: its numbers for the students, and what a column is out of.

use super::titles::is_among;
use crate::base::text::fold;
use crate::teacher::grading::account::Account;
use crate::teacher::grading::names::{Words, words_in_order};
use crate::teacher::grading::sheet::cell;

/// How Moodle's word for a participant begins, in several languages.
const PARTICIPANT: [&str; 7] = ["particip", "partecip", "teilnehm", "deelnem", "uczestn", "участни", "учасни"];
const MAXIMUM: [&str; 4] = ["max", "макс", "bestwert", "hochst"];
const SCALE: &str = "scale skala bareme escala шкала";
const TEST_STUDENT: [&str; 3] = ["Test Student", "Тестовый студент", "Проверочный студент"];
/// A platform's own rows are this near the header.
const TOP_ROWS: usize = 20;

/// With the column of its numbers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Platform {
    Moodle(usize),
    Canvas(usize),
}

/// Where a gradebook says what one of its columns takes.
#[derive(Clone, Copy)]
pub(crate) enum Limit<'a> {
    /// The maximum, as it is written.
    Stated(&'a str),
    /// Each row has its maximum in this column.
    Maximum(usize),
    /// Each row has its marks in this column, one to a line.
    Scale(usize),
}

impl Platform {
    /// A column called `ID` is not enough, since any school's list may have one.
    pub fn of(titles: &[String], below: &[Vec<String>]) -> Option<Self> {
        let top = || below.iter().take(TOP_ROWS);
        let titled = |column: usize, known: &str| is_among(&words_in_order(&titles[column]).concat(), known);
        let is_moodles = |&column: &usize| {
            titled(column, "identifier идентификатор") || top().any(|row| participant(cell(row, column)).is_some())
        };
        if let Some(column) = (0..titles.len()).find(is_moodles) {
            return Some(Self::Moodle(column));
        }
        let id = (0..titles.len()).find(|&column| titled(column, "id"))?;
        let has_own_titles = titles.iter().any(|title| words_in_order(title).iter().any(|word| word == "sis"));
        let has_own_row = top().any(|row| cell(row, id).is_empty() && is_canvas_row(row));
        (has_own_titles || has_own_row).then_some(Self::Canvas(id))
    }

    pub fn column(self) -> usize {
        let (Self::Moodle(column) | Self::Canvas(column)) = self;
        column
    }

    pub fn account(self, row: &[String]) -> Option<Account> {
        let text = cell(row, self.column());
        match self {
            Self::Moodle(_) => participant(text).or(text.parse().ok()).map(Account::Moodle),
            Self::Canvas(_) => text.parse().ok().map(Account::Canvas),
        }
    }

    /// Whether a row with this name is the platform's own, and no student's.
    pub fn owns(self, row: &[String], name: &str) -> bool {
        let is_test_student = || TEST_STUDENT.iter().any(|known| Words::of(known) == Words::of(name));
        matches!(self, Self::Canvas(_)) && (self.account(row).is_none() && is_canvas_row(row) || is_test_student())
    }
}

/// Canvas indents its row of maxima, whatever its language.
fn is_canvas_row(row: &[String]) -> bool {
    row.first().is_some_and(|first| first.starts_with("    ") && !first.trim().is_empty())
        || fold(cell(row, 0)) == "points possible"
}

/// Canvas's and Google Classroom's row for what each column is out of.
pub(super) fn is_row_of_maxima(row: &[String]) -> bool {
    is_canvas_row(row)
        || ["points", "max points", "maximum", "out of", "баллы", "максимум"].contains(&&*fold(cell(row, 0)))
}

/// "Participant 12", "Teilnehmer/in12".
pub(super) fn participant(text: &str) -> Option<u64> {
    let word = text.trim_end_matches(|sign: char| sign.is_ascii_digit());
    is_participant(word).then(|| text[word.len()..].parse().ok())?
}

/// What Moodle calls everybody, where marking is anonymous.
pub(in crate::teacher::grading) fn is_participant(name: &str) -> bool {
    let name = name.trim().to_lowercase();
    PARTICIPANT.iter().any(|start| name.starts_with(start)) && !name.contains(' ')
}

/// What a column says of the one before it, by its title.
pub(super) fn titled_limit(titles: &[String], column: usize) -> Option<Limit<'static>> {
    let words = words_in_order(cell(titles, column));
    if words.iter().any(|word| MAXIMUM.iter().any(|start| word.starts_with(start)))
        && !cell(titles, column).contains(['<', '('])
    {
        return Some(Limit::Maximum(column));
    }
    matches!(&words[..], [word] if is_among(word, SCALE)).then_some(Limit::Scale(column))
}

/// The column after Moodle's grades. In a language that is not known, it is told by what every row has in it.
pub(super) fn moodles_limit(titles: &[String], rows: &[&[String]]) -> Option<Limit<'static>> {
    let by_cells = |column: usize| {
        let text = cell(rows.first()?, column);
        let is_amount = text.split_once(['.', ',']).is_some_and(|(whole, part)| {
            part.len() == 2 && [whole, part].iter().all(|digits| digits.parse::<u32>().is_ok())
        });
        let limit =
            if text.contains('\n') { Some(Limit::Scale(column)) } else { is_amount.then_some(Limit::Maximum(column)) };
        limit.filter(|_| rows.iter().all(|row| cell(row, column) == text))
    };
    let columns = || 2..titles.len();
    columns().find_map(|column| titled_limit(titles, column)).or_else(|| columns().rev().find_map(by_cells))
}

/// Brightspace's title is `Jugs Points Grade <Numeric MaxPoints:10 Weight:5>`.
pub(super) fn brightspaces_maximum(title: &str) -> Option<&str> {
    title.split_once("MaxPoints:")?.1.split([' ', '>']).next()
}
