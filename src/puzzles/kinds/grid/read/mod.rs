//! `grid:` in a lesson.

mod goal;
mod step;

use std::sync::Arc;

use super::flips::Flips;
use super::forms::{Blocks, Form, Pictures, Reversal, Steps, Swaps};
use super::layout::Layout;
use super::setup::{Code, Joining, Setup, Step};
use super::tray::{Tray, fields};
use super::{Grid, look};
use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::text::{fold, t};
use crate::base::yaml::Node;
use crate::puzzles::any_puzzle::{AnyPuzzle, Players, erase_for};
use crate::puzzles::board::{Cell, Look};
use crate::puzzles::kinds::{goals, label, picture, read_all};

const KEYS: [&str; 9] = ["start", "goal", "goals", "step", "moves", "blocks", "shape", "look", "say"];

pub(in crate::puzzles::kinds) fn read(
    node: &Node,
    players: Players,
    problems: &mut Problems,
) -> Option<Arc<dyn AnyPuzzle>> {
    let fields = node.fields(&KEYS, problems)?;
    let errors = problems.errors();
    let is_triangle = fields.keyword("shape", &[("rectangle", false), ("triangle", true)], problems);
    let joining = step::joining(&fields, problems);
    let named_step = step::named(&fields, problems);
    // Pictures that are read by the wrong rules would only add false alarms.
    if problems.errors() > errors && (fields.mentions("shape") || named_step.is_none()) {
        return None;
    }
    let start_node = fields.require("start", "start: [1 2, 3 .]", problems);
    let start = start_node.and_then(|node| picture::read(node, is_triangle, limits::CELLS, problems));
    let goals = goals::read_for(players, &fields, "goal: [1 2, 3 .]", problems, |node, problems| {
        goal::written(node, is_triangle, problems)
    });
    let (start_node, start, goals) = (start_node?, start?, goals?);
    let layout = Layout::new(&start.row_lengths, is_triangle);
    let mut labels = Vec::new();
    let start = read_all(&start.cells, |(text, span)| match sign(text) {
        Some(Cell::Any) => problems.fail(span, t!("grid-any-in-start")),
        Some(cell) => Some(cell),
        None => add_piece(text, span, &mut labels, problems),
    })?;
    let (step, sayings) = match fields.get("moves") {
        Some(moves) => step::pictures(moves, &mut labels, problems)?,
        None => (named_step?, Vec::new()),
    };
    let mut setup = Setup { layout, start, goals: Vec::new(), labels, step, joining, look: Look::Tiles, sayings };
    if setup.step.flips() {
        goal::settle_sides(&mut setup, start_node, &goals, problems)?;
    }
    step::check(&setup, &fields, start_node, problems)?;
    setup.look = look::read(fields.get("look"), &setup, problems)?;
    setup.goals = read_all(&goals, |goal| goal::read(goal, &setup, problems))?;
    Some(puzzle(setup, players))
}

/// The cells of a grid's one goal, as they are spelt, if that is a picture.
pub(crate) fn goal_rows(node: &Node, problems: &mut Problems) -> Option<Vec<Vec<String>>> {
    let under = |key: &str| node.raw_entries().iter().find(|entry| fold(&entry.key) == key).map(|entry| &entry.node);
    let is_triangle = under("shape").is_some_and(|shape| shape.is_word("triangle"));
    let goal = picture::read(under("goal").filter(|goal| !goal.is_map())?, is_triangle, limits::CELLS, problems)?;
    let mut cells = goal.cells.into_iter().map(|(cell, _)| cell);
    Some(goal.row_lengths.iter().map(|&length| cells.by_ref().take(length).collect()).collect())
}

fn puzzle(setup: Setup, players: Players) -> Arc<dyn AnyPuzzle> {
    let labels = setup.labels.len() as Code;
    match (&setup.step, setup.joining) {
        (Step::Flip(_) | Step::FlipCross, _) => erase_for(players, Flips::new(setup)),
        (Step::Swap | Step::SwapAny, _) => narrow_or_wide(Swaps::new(&setup), setup, labels, players),
        (Step::Reverse, _) => narrow_or_wide(Reversal, setup, labels, players),
        (Step::Pictures(changes), _) => narrow_or_wide(Pictures::new(&setup, changes), setup, labels, players),
        (Step::Slide, _) | (_, Joining::Blocks | Joining::Lengthwise) => {
            let blocks = Blocks::new(&setup);
            let largest = blocks.largest_code();
            narrow_or_wide(blocks, setup, largest, players)
        }
        (Step::Adjacent | Step::Knight | Step::Anywhere, Joining::Apart) => {
            let (form, (fields, words)) = (Steps::new(&setup), fields(&setup, labels));
            match words {
                1 => erase_for(players, Grid { tray: Tray::<1>::new(setup, fields), form }),
                2 => erase_for(players, Grid { tray: Tray::<2>::new(setup, fields), form }),
                _ => erase_for(players, Grid { tray: Tray::<7>::new(setup, fields), form }),
            }
        }
    }
}

/// Each width is another copy of the solver in the program, so there are only two.
fn narrow_or_wide<F: Form<1> + Form<8>>(form: F, setup: Setup, largest: Code, players: Players) -> Arc<dyn AnyPuzzle> {
    match fields(&setup, largest) {
        (fields, 1) => erase_for(players, Grid { tray: Tray::<1>::new(setup, fields), form }),
        (fields, _) => erase_for(players, Grid { tray: Tray::<8>::new(setup, fields), form }),
    }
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

/// The piece with this label, which may be a new one.
fn add_piece(text: &str, span: &Span, labels: &mut Vec<String>, problems: &mut Problems) -> Option<Cell> {
    let text = label(text, span, problems)?;
    if !labels.contains(&text) {
        if labels.len() == limits::CELLS {
            return problems.fail(span, t!("grid-too-many-labels", limit = limits::CELLS));
        }
        labels.push(text.clone());
    }
    piece(&text, labels)
}
