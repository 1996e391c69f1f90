//! A picture of a grid's cells, in any of its spellings.

use unicode_segmentation::UnicodeSegmentation;

use crate::base::diagnostic::{Problems, Span};
use crate::base::text::t;
use crate::base::yaml::Node;
use crate::puzzles::kinds::read_all;

/// Cells as they are spelt, row by row, each with its place.
pub(super) struct Picture {
    pub row_lengths: Vec<usize>,
    pub cells: Vec<(String, Span)>,
}

/// One row's cells, as spelt and with their places.
type Row = Vec<(String, Span)>;

pub(super) fn read(node: &Node, is_triangle: bool, most: usize, problems: &mut Problems) -> Option<Picture> {
    let rows = if node.items().iter().all(Node::is_list) {
        listed_rows(node, problems)
    } else {
        written_rows(node, most, problems)
    }?;
    let count: usize = rows.iter().map(Vec::len).sum();
    if count > most {
        return problems.fail(&node.span, t!("too-many-cells", count = count, limit = most));
    }
    let Some(width) = rows.first().map(Vec::len).filter(|&width| width > 0) else {
        return problems.fail(&node.span, t!("grid-cannot-move"));
    };
    let row_lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
    for (number, row) in (1..).zip(&rows) {
        let place = row.first().map_or(&node.span, |(_, span)| span);
        if is_triangle && row.len() != number {
            return problems.fail(place, t!("grid-not-a-triangle", count = row.len(), row = number));
        } else if !is_triangle && row.len() != width {
            let shape = if row_lengths.iter().copied().eq(1..=rows.len()) { "triangle" } else { "other" };
            return problems.fail(place, t!("grid-ragged", count = row.len(), expected = width, shape = shape));
        }
    }
    Some(Picture { row_lengths, cells: rows.concat() })
}

fn is_gap(sign: char) -> bool {
    sign.is_whitespace() || sign == ','
}

/// The cells of a row: what stands between gaps if it is `spaced`, and otherwise each character.
pub(super) fn parts(row: &str, spaced: bool) -> Vec<&str> {
    if spaced {
        row.split(is_gap).filter(|part| !part.is_empty()).collect()
    } else {
        row.trim().graphemes(true).collect()
    }
}

/// `[[1, 2], [3, .]]`.
fn listed_rows(node: &Node, problems: &mut Problems) -> Option<Vec<Row>> {
    read_all(node.items(), |row| {
        read_all(row.items(), |cell| Some((cell.word(problems)?.to_owned(), cell.span.clone())))
    })
}

fn written_rows(node: &Node, most: usize, problems: &mut Problems) -> Option<Vec<Row>> {
    let lines = read_all(node.items(), |item| rows(item, problems))?.concat();
    // `867` is three cells, unless some row has gaps between its cells.
    let spaced = lines.iter().any(|(_, text, _)| text.trim().contains(is_gap));
    let mut count = 0;
    let row = |(item, text, offset): (&Node, &str, usize)| {
        let cell = |part: &str| {
            let start = offset + part.as_ptr().addr() - text.as_ptr().addr();
            count += 1;
            // Cells past the limit are only counted.
            let span = if count > most { 0..0 } else { item.locate(start..start + part.len(), &problems.source) };
            (part.to_owned(), span)
        };
        parts(text, spaced).into_iter().map(cell).collect()
    };
    Some(lines.into_iter().map(row).collect())
}

/// The rows in one value, each with its offset in it. On a single line, `/` parts them.
fn rows<'a>(item: &'a Node, problems: &mut Problems) -> Option<Vec<(&'a Node, &'a str, usize)>> {
    let text = item.string(problems)?;
    let after = problems.source.text.get(item.span.end..).unwrap_or("");
    if after.starts_with(" #") {
        return problems.fail(&(item.span.end + 1..item.span.end + 2), t!("wall-read-as-comment"));
    }
    item.warn_if_cut(problems);
    let one_line = !text.trim().contains('\n');
    let spelt = problems.source.text.get(item.span.clone()).unwrap_or("");
    let lines = spelt.lines().skip(usize::from(spelt.starts_with(['|', '>']))).filter(|line| !line.trim().is_empty());
    if one_line && !text.contains('/') && lines.count() > 1 {
        return problems.fail(&item.span, t!("grid-rows-joined"));
    }
    let rows = text.split(if one_line { '/' } else { '\n' }).filter(|row| !row.trim().is_empty());
    Some(rows.map(|row| (item, row, row.as_ptr().addr() - text.as_ptr().addr())).collect())
}
