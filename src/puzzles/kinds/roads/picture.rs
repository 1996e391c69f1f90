//! Reads `picture:`, the author's own arrangement of the places.

use super::layout::Point;
use super::map::RoadMap;
use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{Text, t};
use crate::base::yaml::Node;
use crate::puzzles::kinds::names::resolve;
use crate::puzzles::kinds::read_all;

/// Rows, and names or dots in a row.
const LONGEST_SIDE: usize = 32;

type Row = Vec<(String, Span)>;

/// Each place's point, and the picture's columns and rows.
pub(super) fn read(node: &Node, map: &RoadMap, problems: &mut Problems) -> Option<(Vec<Point>, Point)> {
    let rows = read_all(node.items(), |item| rows(item, problems))?.concat();
    if rows.len() > LONGEST_SIDE || rows.iter().any(|row| row.len() > LONGEST_SIDE) {
        return problems.fail(&node.span, t!("road-picture-too-large", limit = LONGEST_SIDE));
    }
    let (mut points, errors) = (vec![None; map.places.len()], problems.errors());
    for (y, row) in rows.iter().enumerate() {
        for (x, (name, span)) in row.iter().enumerate() {
            if !matches!(name.as_str(), "." | "_")
                && let Some(place) = resolve(name, map.places.iter(), span, problems)
                && points[usize::from(place)].replace((x, y)).is_some()
            {
                problems.error(span, t!("place-drawn-twice", name = name));
            }
        }
    }
    if problems.errors() > errors {
        return None;
    }
    let Some(points) = points.iter().copied().collect() else {
        let missing = map.places.iter().zip(&points).filter(|(_, point)| point.is_none());
        let names = Text::join(missing.map(|(place, _)| &place.name), ", ");
        return problems.fail(&node.span, t!("place-not-drawn", names = names));
    };
    Some((points, (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len())))
}

/// A list of names is one row. Text has a row on each line, or `/` between them.
fn rows(item: &Node, problems: &mut Problems) -> Option<Vec<Row>> {
    if item.is_list() {
        let row = read_all(item.items(), |name| Some((name.word(problems)?.to_owned(), name.span.clone())));
        return Some(vec![row?]);
    }
    let (text, mut end, mut rows) = (item.string(problems)?, 0, Vec::new());
    // One past the limit is enough to tell that it is passed.
    for line in text.split(['\n', '/']).filter(|line| !line.trim().is_empty()).take(LONGEST_SIDE + 1) {
        let mut row = Vec::new();
        for name in line.split_whitespace().take(LONGEST_SIDE + 1) {
            let start = end + text[end..].find(name).unwrap_or(0);
            end = start + name.len();
            row.push((name.to_owned(), item.locate(start..end, &problems.source)));
        }
        rows.push(row);
    }
    Some(rows)
}
