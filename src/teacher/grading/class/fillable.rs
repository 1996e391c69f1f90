//! A class list as a gradebook, which can be written again with a column of points.

use super::ClassList;
use super::platform::{Limit, Platform, brightspaces_maximum, is_row_of_maxima, moodles_limit, titled_limit};
use super::titles::is_among;
use crate::base::text::{Text, fold, t};
use crate::teacher::grading::names::words_in_order;
use crate::teacher::grading::sheet::{Delimited, cell};

/// What a teacher may call Moodle's column, whatever the worksheet's language.
const GRADE: &str = "grade оценка";
/// Brightspace's last column, which must stay the last.
const END_OF_LINE: &str = "End-of-Line Indicator";
const POINTS_GRADE: &str = " Points Grade";

pub(crate) struct Fillable<'a> {
    pub form: Delimited,
    pub rows: &'a [Vec<String>],
    pub header_row: usize,
    pub titles: &'a [String],
    /// The row for what each column is out of.
    pub row_of_maxima: Option<usize>,
    /// How many students stand side by side in a row.
    blocks: usize,
    /// The columns that say who a row is about.
    identifying: Vec<usize>,
    moodles_limit: Option<Limit<'a>>,
}

impl ClassList {
    pub fn fillable(&self) -> Result<Fillable<'_>, Text> {
        let form = self.form.ok_or_else(|| t!("fill-needs-csv"))?;
        let header = self.header.as_ref().and_then(|header| Some((header, header.row?)));
        let (header, header_row) = header.ok_or_else(|| t!("fill-needs-header"))?;
        let (rows, titles) = (&self.rows[..], &self.rows[header_row]);
        let students: Vec<&[String]> = self.members.iter().map(|member| &rows[member.row][..]).collect();
        let is_free = |row: &usize| self.members.iter().all(|member| member.row != *row);
        let is_moodles = matches!(header.platform, Some(Platform::Moodle(_)));
        Ok(Fillable {
            form,
            rows,
            header_row,
            titles,
            row_of_maxima: (header_row + 1..rows.len())
                .filter(|&row| is_row_of_maxima(&rows[row]))
                .take(3)
                .find(is_free),
            blocks: header.blocks.len(),
            identifying: header.identifying(),
            moodles_limit: moodles_limit(titles, &students).filter(|_| is_moodles),
        })
    }

    /// The titles of the columns that could take points.
    pub fn columns(&self) -> Vec<&str> {
        let Ok(Fillable { titles, identifying, .. }) = self.fillable() else { return Vec::new() };
        let free = (0..titles.len()).filter(|column| !identifying.contains(column));
        free.map(|column| cell(titles, column)).filter(|title| !title.is_empty()).collect()
    }

    /// The one column that Moodle reads from its worksheet.
    pub fn grade_column(&self) -> Option<&str> {
        let list = self.fillable().ok()?;
        Some(cell(list.titles, list.moodles_column()?))
    }
}

impl<'a> Fillable<'a> {
    fn moodles_column(&self) -> Option<usize> {
        match self.moodles_limit? {
            Limit::Maximum(column) | Limit::Scale(column) => Some(column - 1),
            Limit::Stated(_) => None,
        }
    }

    /// Where the column is for each block of names, or nowhere if it will have to be added.
    pub fn find(&self, column: &str) -> Result<Vec<usize>, Text> {
        let wanted = fold(column);
        if wanted.is_empty() {
            return Err(t!("fill-no-column"));
        }
        let titled = |spell: fn(&str) -> &str| -> Vec<usize> {
            (0..self.titles.len()).filter(|&index| fold(spell(&self.titles[index])) == wanted).collect()
        };
        let mut found = titled(|title| title.strip_prefix('\'').unwrap_or(title));
        if found.is_empty() {
            found = titled(assignments_name);
        }
        if let Some(grades) = self.moodles_column() {
            found.extend((found.is_empty() && is_among(&wanted, GRADE)).then_some(grades));
        }
        let titles = Text::join(found.iter().map(|&index| &self.titles[index]), "; ");
        match (found.len(), self.moodles_column()) {
            _ if found.iter().any(|index| self.identifying.contains(index)) => {
                Err(t!("fill-column-has-names", column = column))
            }
            (_, Some(grades)) if found != [grades] => Err(t!("fill-moodles-column", column = &self.titles[grades])),
            (0, _) if self.blocks == 1 => match self.meant_by(column) {
                Some(title) => Err(t!("fill-column-misspelt", column = column, title = title)),
                None => Ok(found),
            },
            (count, _) if count == self.blocks => Ok(found),
            _ if self.blocks > 1 => Err(t!("fill-blocks", column = column)),
            _ => Err(t!("fill-several-columns", column = column, titles = titles)),
        }
    }

    /// The column whose title this one is a slip for.
    fn meant_by(&self, column: &str) -> Option<&str> {
        let free = (0..self.titles.len()).filter(|index| !self.identifying.contains(index));
        free.map(|index| assignments_name(&self.titles[index]).trim()).find(|title| is_slip(column, title))
    }

    pub fn limit(&self, column: usize) -> Option<Limit<'a>> {
        let in_row = self.row_of_maxima.map(|row| cell(&self.rows[row], column)).filter(|text| !text.is_empty());
        let stated = brightspaces_maximum(cell(self.titles, column)).or(in_row).map(Limit::Stated);
        self.moodles_limit.or(stated).or_else(|| titled_limit(self.titles, column + 1))
    }

    /// Where a new column goes, and its title there.
    pub fn new_column(&self, name: &str, out_of: &str) -> (usize, String) {
        match self.titles.iter().position(|title| title.trim() == END_OF_LINE) {
            Some(last) => (last, format!("{name}{POINTS_GRADE} <Numeric MaxPoints:{out_of}>")),
            None => (self.rows[self.header_row..].iter().map(Vec::len).max().unwrap_or(0), name.to_owned()),
        }
    }
}

/// A letter out, or two in a long title. But `Quiz 2`, `Quiz B` and `Quiz III` each follow the one before.
fn is_slip(typed: &str, title: &str) -> bool {
    const SHORTEST: usize = 3;
    const LONG: usize = 8;
    let [typed, title] = [typed, title].map(words_in_order);
    let counts = |words: &[String]| {
        let is_count = |word: &&String| word.chars().count() == 1 || word.chars().all(|sign| "ivx".contains(sign));
        let of_word =
            |word: &String| word.chars().filter(|sign| sign.is_numeric() || is_count(&word)).collect::<String>();
        words.iter().map(of_word).collect::<String>()
    };
    let (one, other) = (typed.concat(), title.concat());
    let length = one.chars().count().min(other.chars().count());
    let allowed = usize::from(length >= SHORTEST) + usize::from(length >= LONG);
    length > 0 && counts(&typed) == counts(&title) && strsim::osa_distance(&one, &other) <= allowed
}

/// Less what a platform adds to it: Canvas's `Homework (123)`, or Brightspace's `Homework Points Grade <…>`.
fn assignments_name(title: &str) -> &str {
    match title.trim().strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((name, number)) if number.parse::<u64>().is_ok() => name,
        _ => title.split_once(POINTS_GRADE).map_or(title, |(name, _)| name),
    }
}
