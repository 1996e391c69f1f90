//! The class list's own file with points in one column, for a platform to import.

use super::spreadsheet::as_text;
use crate::base::text::{Lang, Text, fold, t};
use crate::lessons::lesson::Points;
use crate::teacher::grading::{Fillable, Gradebook, Limit, Paper, cell};

/// Canvas's word for a student who need not do the work.
const EXCUSED: [&str; 2] = ["ex", "excused"];

pub(crate) struct Filled {
    pub bytes: Vec<u8>,
    /// What the teacher should know before importing it.
    pub notices: Vec<Text>,
}

/// What goes in one student's cell.
struct Entry {
    text: String,
    /// The column's own maximum, if the points were scaled to it.
    scaled_to: Option<Points>,
}

pub(crate) fn filled_gradebook(book: &Gradebook, column: &str) -> Result<Filled, Text> {
    let class = book.class().ok_or_else(|| t!("fill-needs-csv"))?;
    let list = class.fillable()?;
    let (mut rows, mut columns, mut notices) = (list.rows.to_vec(), list.find(column)?, Vec::new());
    let is_new = columns.is_empty();
    if is_new {
        columns.push(add_column(&list, &mut rows, column, book.course.out_of()));
        notices.push(t!("fill-column-added", column = column));
    }
    let (mut waiting, mut scaled_to, mut held, mut excused, mut replaced) =
        (Vec::new(), None, Vec::new(), Vec::new(), Vec::new());
    for (index, paper) in book.papers.iter().enumerate().filter(|(_, paper)| has_result(paper)) {
        let Some(member) = paper.member().map(|member| &class.members[member]) else { continue };
        let (row, column) = (&mut rows[member.row], columns[member.block]);
        let old = cell(row, column).to_owned();
        if EXCUSED.contains(&fold(&old).as_str()) {
            excused.push(index);
        } else if book.is_held(paper) {
            held.push(index);
        } else if book.awaits_points(paper) {
            waiting.push(index);
        } else {
            let entry = entry(book, paper, &list, row, list.limit(column).filter(|_| !is_new))?;
            if !["", "-", &entry.text].contains(&old.as_str())
                && amount(&old).is_none_or(|old| Some(old) != amount(&entry.text))
            {
                replaced.push(t!("fill-replaced", student = &paper.label, old = &old, new = &entry.text));
            }
            row.resize(row.len().max(column + 1), String::new());
            row[column] = entry.text;
            scaled_to = scaled_to.or(entry.scaled_to);
        }
    }
    let unlisted = book.papers.iter().filter(|paper| book.is_unlisted(paper)).count();
    notices.extend(scaled_to.map(|most| t!("fill-scaled", out_of = book.course.out_of(), most = most)));
    notices.extend(replaced);
    for (count, notice) in [
        (excused.len(), t!("fill-excused", students = book.some_labels(&excused))),
        (waiting.len(), t!("fill-waiting", students = book.some_labels(&waiting))),
        (unlisted, t!("fill-unlisted", count = unlisted)),
        (held.len(), t!("fill-held", students = book.some_labels(&held))),
    ] {
        notices.extend((count > 0).then_some(notice));
    }
    Ok(Filled { bytes: list.form.write(&rows), notices })
}

/// A file with no work in it is no result, unless the teacher has given one.
fn has_result(paper: &Paper) -> bool {
    let is_given = paper.given_total.is_some() || paper.given_mark.is_some();
    paper.times.is_some() || is_given || paper.marks.iter().any(|mark| mark.given.is_some())
}

/// Gives its place.
fn add_column(list: &Fillable<'_>, rows: &mut [Vec<String>], name: &str, out_of: Points) -> usize {
    let (column, title) = list.new_column(&as_text(name.trim()), &Text::from(out_of).say(Lang::En));
    for row in &mut rows[list.header_row..] {
        row.resize(row.len().max(column), String::new());
        row.insert(column, String::new());
    }
    rows[list.header_row][column] = title;
    if let Some(row) = list.row_of_maxima {
        rows[row][column] = written(out_of, list, "");
    }
    column
}

fn entry(
    book: &Gradebook,
    paper: &Paper,
    list: &Fillable<'_>,
    row: &[String],
    limit: Option<Limit<'_>>,
) -> Result<Entry, Text> {
    let total = book.total(paper);
    let stated = match limit {
        Some(Limit::Scale(column)) => {
            let scale = || cell(row, column).lines().map(str::trim);
            let mark = total
                .mark
                .ok_or_else(|| t!("fill-needs-marks", student = &paper.label, scale = Text::join(scale(), ", ")))?;
            let refusal =
                || t!("fill-not-in-scale", student = &paper.label, mark = mark, scale = Text::join(scale(), ", "));
            let text = scale().find(|item| fold(item) == fold(mark)).ok_or_else(refusal)?.to_owned();
            return Ok(Entry { text, scaled_to: None });
        }
        Some(Limit::Maximum(column)) => cell(row, column),
        Some(Limit::Stated(text)) => text,
        None => "",
    };
    let most = (!stated.is_empty()).then(|| amount(stated).ok_or_else(|| t!("fill-maximum-unclear", maximum = stated)));
    // A column out of nothing is for extra credit.
    let scaled_to = most.transpose()?.filter(|&most| most != total.out_of && most != Points::ZERO);
    let points = match scaled_to {
        Some(most) if total.out_of == Points::ZERO => return Err(t!("fill-no-points", most = most)),
        Some(most) => {
            let hundredths = (100.0 * total.points.to_f64() * most.to_f64() / total.out_of.to_f64()).round();
            Points::from_f64(hundredths / 100.0).map_or(most, |points| points.min(most))
        }
        None => total.points,
    };
    Ok(Entry { text: written(points, list, stated), scaled_to })
}

/// `10`, `3,00` or `1,000.00`. None for `1,000`, which has two readings.
fn amount(text: &str) -> Option<Points> {
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
    let is_unclear = fraction.len() == 3 && whole != "0" && !whole.contains(['.', ',']);
    Points::parse(&format!("{}.{fraction}", whole.replace(['.', ',', ' ', '\u{a0}'], ""))).filter(|_| !is_unclear)
}

/// With the decimal sign of the file's own `example`. A file with none has semicolons if its sign is the comma.
fn written(points: Points, list: &Fillable<'_>, example: &str) -> String {
    let has_comma = example.rfind(['.', ',']).map_or(list.form.has_semicolons(), |at| example[at..].starts_with(','));
    Text::from(points).say(if has_comma { Lang::Ru } else { Lang::En })
}
