//! A grid's goals: pictures, or counts of signs.

use super::{add_piece, piece, sign};
use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::order::Order;
use crate::base::text::{Text, t};
use crate::base::yaml::Node;
use crate::puzzles::board::Cell;
use crate::puzzles::kinds::grid::setup::{Code, Goal, Setup, code};
use crate::puzzles::kinds::picture::{self, Picture};
use crate::puzzles::kinds::read_all;

/// A goal whose signs have not yet been held against the start's.
pub(super) enum Written {
    Picture(Picture, Span),
    Counts(Vec<((String, Span), usize, Span)>),
}

pub(super) fn written(node: &Node, is_triangle: bool, problems: &mut Problems) -> Option<Written> {
    if !node.is_map() {
        return Some(Written::Picture(picture::read(node, is_triangle, limits::CELLS, problems)?, node.span.clone()));
    }
    let entries = node.entries(problems)?;
    if entries.is_empty() {
        return problems.fail(&node.span, t!("grid-no-counts"));
    }
    let counts = read_all(entries, |entry| {
        let count = entry.node.integer(0..=limits::CELLS as i64, problems)?;
        Some(((entry.key.clone(), entry.key_span.clone()), count as usize, entry.node.span.clone()))
    });
    counts.map(Written::Counts)
}

/// Flips have two sides, and the goal may be the first to show one. Where only one is shown, the other is `.`.
pub(super) fn settle_sides(setup: &mut Setup, start: &Node, goals: &[Written], problems: &mut Problems) -> Option<()> {
    let mut has_dots = setup.start.contains(&Cell::Empty);
    let mut check = |setup: &Setup, is_dot: bool, span: &Span, problems: &mut Problems| {
        has_dots |= is_dot;
        if setup.labels.len() + usize::from(has_dots) <= 2 {
            return Some(());
        }
        let signs = setup.labels.iter().map(String::as_str).take(8).chain(has_dots.then_some("."));
        problems.fail(span, t!("grid-two-sides", signs = Text::join(signs, " ")))
    };
    check(setup, false, &start.span, problems)?;
    for goal in goals {
        let signs: Vec<&(String, Span)> = match goal {
            Written::Picture(picture, _) => picture.cells.iter().collect(),
            Written::Counts(counts) => counts.iter().map(|(sign, ..)| sign).collect(),
        };
        for (text, span) in signs {
            if sign(text).is_none() {
                add_piece(text, span, &mut setup.labels, problems)?;
            }
            check(setup, sign(text) == Some(Cell::Empty), span, problems)?;
        }
    }
    if setup.labels.is_empty() { problems.fail(&start.span, t!("grid-two-sides", signs = ".")) } else { Some(()) }
}

pub(super) fn read(goal: &Written, setup: &Setup, problems: &mut Problems) -> Option<Goal> {
    match goal {
        Written::Picture(picture, span) => {
            let layout = &setup.layout;
            if (picture.row_lengths.len(), picture.cells.len()) == (layout.rows(), layout.count()) {
                cells(picture, setup, problems).map(Goal::Picture)
            } else if layout.is_triangle {
                problems.fail(span, t!("grid-goal-rows", rows = layout.rows()))
            } else {
                problems.fail(span, t!("grid-goal-size", rows = layout.rows(), columns = layout.width))
            }
        }
        Written::Counts(written) => {
            let floor = setup.floor().count_ones() as usize;
            let mut counts: Vec<(Code, usize)> = read_all(written, |((text, span), count, count_span)| {
                match sign(text).or_else(|| piece(text, &setup.labels)) {
                    Some(_) if *count > floor => problems.fail(count_span, t!("grid-count-too-large", cells = floor)),
                    Some(cell @ (Cell::Empty | Cell::Tile { .. })) => Some((code(&cell), *count)),
                    _ => problems.fail(span, unknown_sign(text, setup)),
                }
            })?;
            counts.order();
            Some(Goal::Counts(counts))
        }
    }
}

fn unknown_sign(text: &str, setup: &Setup) -> Text {
    let known = setup.labels.iter().map(String::as_str).chain(["."]);
    t!("grid-unknown-sign", sign = text, known = Text::join(known, " "))
}

/// A goal keeps the start's walls, and asks only for what the start has unless moves can make more.
fn cells(goal: &Picture, setup: &Setup, problems: &mut Problems) -> Option<Vec<Cell>> {
    let mut unused = setup.start.clone();
    read_all(goal.cells.iter().zip(&setup.start), |((text, span), at_start)| {
        match sign(text).or_else(|| piece(text, &setup.labels)) {
            Some(Cell::Any) => Some(if *at_start == Cell::Wall { Cell::Wall } else { Cell::Any }),
            Some(cell) if (cell == Cell::Wall) != (*at_start == Cell::Wall) => {
                problems.fail(span, t!("grid-walls-differ"))
            }
            cell if !setup.step.keeps_pieces() => cell.or_else(|| problems.fail(span, unknown_sign(text, setup))),
            cell => match unused.iter().position(|left| Some(left) == cell.as_ref()) {
                Some(index) => Some(unused.swap_remove(index)),
                None => problems.fail(span, t!("grid-goal-asks-more", label = text)),
            },
        }
    })
}
