//! `grid:` in a lesson.

use std::sync::Arc;

use super::{Grid, Setup};
use crate::board::Cell;
use crate::diagnostic::{Problems, Span};
use crate::game::{Game, erase};
use crate::kinds::{label, read_all};
use crate::limits;
use crate::text::t;
use crate::yaml::Node;

/// Cells as they are spelt, row by row, each with its place.
struct Picture {
    width: usize,
    cells: Vec<(String, Span)>,
}

pub(in crate::kinds) fn read(node: &Node, problems: &mut Problems) -> Option<Arc<dyn Game>> {
    let fields = node.fields(&["start", "goal", "step"], problems)?;
    let knight = fields.keyword("step", &[("adjacent", false), ("knight", true)], problems);
    let mut required = |key: &str| {
        let node = fields.require(key, &format!("{key}: [1 2, 3 .]"), problems)?;
        Some((node, picture(node, problems)?))
    };
    let (start, goal) = (required("start"), required("goal"));
    let ((start_node, start), (goal_node, goal)) = (start?, goal?);
    let (width, rows) = (start.width, start.cells.len() / start.width);
    if (goal.width, goal.cells.len()) != (width, start.cells.len()) {
        return problems.fail(&goal_node.span, t!("grid-goal-size", rows = rows, columns = width));
    }
    let mut labels = Vec::new();
    let start = read_all(&start.cells, |(text, span)| match sign(text) {
        Some(Cell::Any) => problems.fail(span, t!("grid-any-in-start")),
        Some(cell) => Some(cell),
        None => {
            if !labels.contains(text) {
                labels.push(label(text, span, problems)?);
            }
            piece(text, &labels)
        }
    })?;
    if !start.contains(&Cell::Empty) || labels.is_empty() {
        return problems.fail(&start_node.span, t!("grid-cannot-move"));
    }
    let goal = goal_cells(&goal, &start, &labels, problems)?;
    let setup = Setup { width, start, goal, labels, knight };
    Some(match setup.fields().1 {
        1 => erase(Grid::<1>::new(setup)),
        2 => erase(Grid::<2>::new(setup)),
        _ => erase(Grid::<7>::new(setup)),
    })
}

fn sign(text: &str) -> Option<Cell> {
    match text {
        "." | "_" => Some(Cell::Empty),
        "#" => Some(Cell::Wall),
        "?" => Some(Cell::Any),
        _ => None,
    }
}

fn piece(text: &str, labels: &[String]) -> Option<Cell> {
    labels.iter().position(|label| label == text).map(|kind| Cell::Tile { label: text.to_owned(), kind })
}

/// The goal may ask only for what the start has, and keeps its walls.
fn goal_cells(goal: &Picture, start: &[Cell], labels: &[String], problems: &mut Problems) -> Option<Vec<Cell>> {
    let mut unused = start.to_vec();
    read_all(goal.cells.iter().zip(start), |((text, span), at_start)| {
        match sign(text).or_else(|| piece(text, labels)) {
            Some(Cell::Any) => Some(if *at_start == Cell::Wall { Cell::Wall } else { Cell::Any }),
            Some(cell) if (cell == Cell::Wall) != (*at_start == Cell::Wall) => {
                problems.fail(span, t!("grid-walls-differ"))
            }
            cell => match unused.iter().position(|left| Some(left) == cell.as_ref()) {
                Some(index) => Some(unused.swap_remove(index)),
                None => problems.fail(span, t!("grid-goal-asks-more", label = text)),
            },
        }
    })
}

/// One row's cells, as spelt and with their places.
type Row = Vec<(String, Span)>;

fn picture(node: &Node, problems: &mut Problems) -> Option<Picture> {
    let rows = if node.items().iter().all(Node::is_list) {
        listed_rows(node, problems)
    } else {
        written_rows(node, problems)
    }?;
    let count: usize = rows.iter().map(Vec::len).sum();
    if count > limits::CELLS {
        return problems.fail(&node.span, t!("too-many-cells", count = count, limit = limits::CELLS));
    }
    let Some(width) = rows.first().map(Vec::len).filter(|&width| width > 0) else {
        return problems.fail(&node.span, t!("grid-cannot-move"));
    };
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        let place = row.first().map_or(&node.span, |(_, span)| span);
        return problems.fail(place, t!("grid-ragged", count = row.len(), expected = width));
    }
    Some(Picture { width, cells: rows.concat() })
}

/// `[[1, 2], [3, .]]`.
fn listed_rows(node: &Node, problems: &mut Problems) -> Option<Vec<Row>> {
    read_all(node.items(), |row| {
        read_all(row.items(), |cell| Some((cell.word(problems)?.to_owned(), cell.span.clone())))
    })
}

fn written_rows(node: &Node, problems: &mut Problems) -> Option<Vec<Row>> {
    let lines = read_all(node.items(), |item| rows(item, problems))?.concat();
    let is_gap = |sign: char| sign.is_whitespace() || sign == ',';
    // `867` is three cells, unless some row has gaps between its cells.
    let spaced = lines.iter().any(|(_, text, _)| text.trim().contains(is_gap));
    let mut count = 0;
    let row = |(item, text, offset): (&Node, &str, usize)| {
        let parts: Vec<&str> = if spaced {
            text.split(is_gap).filter(|part| !part.is_empty()).collect()
        } else {
            unicode_segmentation::UnicodeSegmentation::graphemes(text.trim(), true).collect()
        };
        let cell = |part: &str| {
            let start = offset + part.as_ptr().addr() - text.as_ptr().addr();
            count += 1;
            // Cells past the limit are only counted.
            let span =
                if count > limits::CELLS { 0..0 } else { item.locate(start..start + part.len(), &problems.source) };
            (part.to_owned(), span)
        };
        parts.into_iter().map(cell).collect()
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
