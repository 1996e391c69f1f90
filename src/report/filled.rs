//! The class list's own file with points in one column, for a platform to import.

use std::collections::BTreeMap;

use super::spreadsheet::as_text;
use crate::grading::{ClassList, Gradebook};
use crate::lesson::Points;
use crate::text::{Lang, Text, fold, t};

pub(crate) struct Filled {
    pub bytes: Vec<u8>,
    /// What the teacher should know before importing it.
    pub notices: Vec<Text>,
}

/// Where the column is, or None if it will have to be added.
pub(crate) fn check_column(class: &ClassList, column: &str) -> Result<Option<usize>, Text> {
    let (list, wanted) = (class.fillable()?, fold(column));
    if wanted.is_empty() {
        return Err(t!("fill-no-column"));
    }
    let titled = |spell: &dyn Fn(&str) -> String| -> Vec<usize> {
        (0..list.titles.len()).filter(|&index| spell(&list.titles[index]) == wanted).collect()
    };
    let mut found = titled(&|title| fold(title.strip_prefix('\'').unwrap_or(title)));
    if found.is_empty() {
        found = titled(&|title| fold(without_number(title)));
    }
    match found[..] {
        [] => Ok(None),
        [index] if list.identifying.contains(&index) => Err(t!("fill-column-has-names", column = column)),
        [index] => Ok(Some(index)),
        _ => {
            let titles = Text::join(found.iter().map(|&index| &list.titles[index]), "; ");
            Err(t!("fill-several-columns", column = column, titles = titles))
        }
    }
}

/// Canvas puts an assignment's id after its name: `Homework (123)`.
fn without_number(title: &str) -> &str {
    match title.trim().strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((name, number)) if number.parse::<u64>().is_ok() => name,
        _ => title,
    }
}

pub(crate) fn filled_gradebook(book: &Gradebook, column: &str) -> Result<Filled, Text> {
    let class = book.class().ok_or_else(|| t!("fill-needs-csv"))?;
    let (list, existing) = (class.fillable()?, check_column(class, column)?);
    // A spreadsheet that separates by semicolons does so because its decimal sign is the comma.
    let decimals = if list.text.separator() == ';' { Lang::Ru } else { Lang::En };
    let number = |points: Points| Text::from(points).say(decimals);
    let (mut cells, mut notices) = (BTreeMap::new(), Vec::new());
    let table = list.header_row..list.text.height();
    let index = existing.unwrap_or_else(|| table.clone().map(|row| list.text.width(row)).max().unwrap_or(0));
    if existing.is_none() {
        cells.extend(table.map(|row| (row, String::new())));
        cells.insert(list.header_row, as_text(column.trim()));
        cells.extend(list.points_possible.map(|row| (row, number(book.course.out_of()))));
        notices.push(t!("fill-column-added", column = column));
    }
    let mut waiting = 0;
    for paper in book.papers.iter().filter(|paper| paper.times.is_some()) {
        if let Some(member) = paper.member() {
            let total = book.total(paper);
            cells.insert(class.members[member].row, number(total.points));
            waiting += total.waiting;
        }
    }
    if waiting > 0 {
        notices.push(t!("fill-waiting", count = waiting));
    }
    let unlisted = book.papers.iter().filter(|paper| book.is_unlisted(paper)).count();
    if unlisted > 0 {
        notices.push(t!("fill-unlisted", count = unlisted));
    }
    let bytes = list.text.with_column(index, &cells).ok_or_else(|| t!("fill-cannot-encode", column = column))?;
    Ok(Filled { bytes, notices })
}
