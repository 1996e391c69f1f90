//! A class's results for a terminal: who did what, and what to teach again.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::columns;
use super::notices::{Item, sections};
use super::phrases::{self, FLAG};
use crate::base::text::{Lang, Text, t};
use crate::lessons::markdown::{Run, wrap};
use crate::student::progress::Grade;
use crate::teacher::grading::{Gradebook, Paper, Trouble};

const WIDTH: usize = 80;
/// As many columns as fit beside a name and the totals.
const MOST_COLUMNS: usize = 10;
const GAP: usize = 2;

/// A step, or in a larger course a lesson.
struct Column<'a> {
    title: &'a str,
    tasks: Range<usize>,
}

pub(crate) fn class_table(book: &Gradebook, lang: Lang) -> Vec<String> {
    let mut lines = item(&Text::join([(&book.course.title).into(), phrases::class_size(book)], ": "), "", lang);
    if !book.papers.is_empty() {
        lines.push(String::new());
        lines.extend(totals(book, lang));
        lines.extend(results(book, lang));
    }
    let troubles = book.troubles();
    let teach = |trouble: &Trouble<'_>| Item {
        text: Text::join([phrases::step_name(&book.course, trouble.at), phrases::advice(trouble)], ": "),
        remedy: None,
    };
    let worst: Vec<Item> = Trouble::worst(&troubles).into_iter().map(teach).collect();
    let teaching = (!worst.is_empty()).then(|| (t!("report-teach-again"), worst));
    for (heading, items) in teaching.into_iter().chain(sections(book, lang)) {
        lines.push(String::new());
        lines.extend(item(&heading, "", lang));
        for Item { text, remedy } in items {
            lines.extend(item(&text, "- ", lang));
            // A flag is to be copied, so it is never wrapped.
            lines.extend(remedy.map(|remedy| format!("  {}", remedy.say(lang))));
        }
    }
    lines
}

fn totals(book: &Gradebook, lang: Lang) -> Vec<String> {
    let mut rows: Vec<Vec<String>> = vec![phrases::totals_titles(book).iter().map(|title| title.say(lang)).collect()];
    for row in book.rows() {
        rows.push([vec![row.label().to_owned()], phrases::totals(book, row, lang)].concat());
    }
    let mut notes: Vec<String> = rows.iter_mut().filter_map(Vec::pop).collect();
    if notes[1..].iter().all(String::is_empty) {
        notes[0].clear();
    }
    let table = fitted(rows, lang);
    let margin = table.iter().filter_map(|lines| lines.last()).map(|line| line.width() + GAP).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (own, note) in table.into_iter().zip(notes) {
        lines.extend(own);
        match lines.last_mut() {
            _ if note.is_empty() => {}
            Some(line) if margin + note.width() <= WIDTH => *line += &(" ".repeat(margin - line.width()) + &note),
            _ => lines.extend(item(&note.into(), "    ", lang)),
        }
    }
    if let Some(waiting) = phrases::waiting(book) {
        lines.push(String::new());
        lines.extend(item(&waiting, "", lang));
    }
    lines
}

fn results(book: &Gradebook, lang: Lang) -> Vec<String> {
    let by_step = book.tasks.len() <= MOST_COLUMNS || book.course.lessons.len() == 1;
    let mut all: Vec<Column<'_>> = Vec::new();
    for tasks in book.tasks.chunk_by(|one, next| !by_step && one.lesson == next.lesson) {
        let (at, first) = (tasks[0], all.last().map_or(0, |last| last.tasks.end));
        let title = if by_step { book.course.step(at).name() } else { &book.course.lessons[at.lesson].title };
        all.push(Column { title, tasks: first..first + tasks.len() });
    }
    let mut lines = Vec::new();
    for (first, part) in (1..).step_by(MOST_COLUMNS).zip(all.chunks(MOST_COLUMNS)) {
        lines.push(String::new());
        lines.extend(grid(book, part, first, by_step, lang));
    }
    let signs = Text::join(Grade::ALL.map(|grade| Text::from(grade.sign().to_string()).then(grade.word())), ", ");
    let key = if by_step { signs } else { t!("report-key-lessons", sign = Grade::Optimal.sign().to_string()) };
    lines.push(String::new());
    lines.extend(item(&Text::join([key, Text::from(FLAG).then(t!("report-key-flag"))], ", "), "", lang));
    lines.extend(
        (1..).zip(&all).flat_map(|(number, column)| item(&column.title.into(), &format!("{number:>3}  "), lang)),
    );
    lines
}

fn grid(book: &Gradebook, part: &[Column<'_>], first: usize, by_step: bool, lang: Lang) -> Vec<String> {
    let row = |name: String, cells: Vec<String>, totals: [String; 2]| [vec![name], cells, totals.to_vec()].concat();
    let numbers = (first..first + part.len()).map(|number| number.to_string()).collect();
    let totals = [t!("report-done"), t!("report-optimal")].map(|heading| heading.say(lang));
    let mut rows = vec![row(t!("report-student").say(lang), numbers, totals)];
    if !by_step {
        let sizes = part.iter().map(|column| column.tasks.len().to_string()).collect();
        rows.push(row(t!("report-out-of").say(lang), sizes, [book.tasks.len().to_string(), String::new()]));
    }
    rows.extend(book.papers.iter().map(|paper| {
        let cells = part.iter().map(|column| cell(book, paper, column, by_step)).collect();
        row(paper.label.clone(), cells, [paper.completed(), paper.optimal()].map(|count| count.to_string()))
    }));
    fitted(rows, lang).concat()
}

/// The lines of each row. A long name gets a line of its own, since cutting it could make two students look like one.
fn fitted(mut rows: Vec<Vec<String>>, lang: Lang) -> Vec<Vec<String>> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width() + GAP).max().unwrap_or(0);
    let room = WIDTH.saturating_sub((1..rows[0].len()).map(widest).sum());
    let take_long_name = |row: &mut Vec<String>| {
        if row[0].width() > room { item(&std::mem::take(&mut row[0]).into(), "", lang) } else { Vec::new() }
    };
    let names: Vec<Vec<String>> = rows.iter_mut().map(take_long_name).collect();
    names.into_iter().zip(columns(&rows)).map(|(name, line)| [name, vec![line]].concat()).collect()
}

fn cell(book: &Gradebook, paper: &Paper, column: &Column<'_>, by_step: bool) -> String {
    let grades = || paper.marks[column.tasks.clone()].iter().map(|mark| mark.score.grade);
    let done = grades().filter(|grade| grade.is_done()).count();
    let flagged = book.tasks[column.tasks.clone()].iter().any(|&at| paper.not_counted_at(at).next().is_some());
    let is_perfect = !flagged && grades().all(|grade| matches!(grade, Grade::Optimal | Grade::Submitted));
    let result: String = match done {
        _ if by_step => grades().map(Grade::sign).collect(),
        0 => Grade::Unsolved.sign().into(),
        _ if is_perfect => format!("{done}{}", Grade::Optimal.sign()),
        _ => done.to_string(),
    };
    if flagged { result + FLAG } else { result }
}

/// Wrapped, and hanging from its `bullet`.
fn item(text: &Text, bullet: &str, lang: Lang) -> Vec<String> {
    let indent = " ".repeat(bullet.len());
    let rows = wrap(&[Run::plain(text.say(lang))], WIDTH - bullet.len());
    let margins = std::iter::once(bullet).chain(std::iter::repeat(indent.as_str()));
    margins
        .zip(rows)
        .map(|(margin, row)| margin.to_owned() + &row.iter().map(|run| &*run.text).collect::<String>())
        .collect()
}
