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
    labels.iter().position(|label| label == text).map(|kind| Cell::Piece { label: text.to_owned(), kind })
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

fn picture(node: &Node, problems: &mut Problems) -> Option<Picture> {
    let lines = read_all(node.items(), |item| rows(item, problems))?.concat();
    // `867` is three cells, unless some row has spaces between its cells.
    let spaced = lines.iter().any(|(_, text, _)| text.trim().contains(char::is_whitespace));
    let (mut cells, mut width) = (Vec::new(), None);
    for (item, text, offset) in lines {
        let parts: Vec<&str> = if spaced {
            text.split_whitespace().collect()
        } else {
            unicode_segmentation::UnicodeSegmentation::graphemes(text.trim(), true).collect()
        };
        if cells.len() + parts.len() > limits::CELLS {
            return problems
                .fail(&node.span, t!("too-many-cells", count = cells.len() + parts.len(), limit = limits::CELLS));
        }
        for part in &parts {
            let start = offset + part.as_ptr().addr() - text.as_ptr().addr();
            cells.push(((*part).to_owned(), item.locate(start..start + part.len(), &problems.source)));
        }
        let expected = *width.get_or_insert(parts.len());
        if parts.len() != expected {
            return problems.fail(
                &cells[cells.len() - parts.len()].1,
                t!("grid-ragged", count = parts.len(), expected = expected),
            );
        }
    }
    width.map(|width| Picture { width, cells }).or_else(|| problems.fail(&node.span, t!("grid-cannot-move")))
}

/// The rows in one value, each with its offset in it. On a single line, `/` parts them.
fn rows<'a>(item: &'a Node, problems: &mut Problems) -> Option<Vec<(&'a Node, &'a str, usize)>> {
    let text = item.prose(problems)?;
    let one_line = !text.trim().contains('\n');
    let spelt = problems.source.text.get(item.span.clone()).unwrap_or("");
    let written_rows =
        spelt.lines().skip(usize::from(spelt.starts_with(['|', '>']))).filter(|line| !line.trim().is_empty());
    if one_line && !text.contains('/') && written_rows.count() > 1 {
        return problems.fail(&item.span, t!("grid-rows-joined"));
    }
    let rows = text.split(if one_line { '/' } else { '\n' }).filter(|row| !row.trim().is_empty());
    Some(rows.map(|row| (item, row, row.as_ptr().addr() - text.as_ptr().addr())).collect())
}
