//! Small things in lines, like words: the form for a few rows.

use unicode_width::UnicodeWidthStr;

use super::colours;
use super::picture::{Picture, Runs};
use super::stage::{Stage, width_of};
use crate::faces::terminal::cells::cut;
use crate::puzzles::board::{Piece, Place, Spot, Vehicle};

pub(super) struct Item {
    pub runs: Runs,
    pub spot: Option<Spot>,
}

impl Item {
    pub fn plain(text: impl Into<String>, style: ratatui::style::Style) -> Self {
        Self { runs: vec![(text.into(), style)], spot: None }
    }
}

/// Each group starts a line of its own, if there are rows enough for that.
pub(super) fn draw(stage: &Stage<'_>, groups: &[Vec<Item>]) -> Picture {
    let apart = flow(stage, groups, true);
    if apart.height <= stage.height { apart } else { flow(stage, groups, false) }
}

fn flow(stage: &Stage<'_>, groups: &[Vec<Item>], apart: bool) -> Picture {
    let (mut picture, mut x, mut y) = (Picture::default(), 0, 0);
    for group in groups {
        for (index, item) in group.iter().enumerate() {
            let width = width_of(&item.runs);
            if x > 0 && ((apart && index == 0) || x + width > stage.width) {
                (x, y) = (0, y + 1);
            }
            picture.runs(x, y, item.runs.clone());
            if let Some(spot) = item.spot {
                picture.spot(spot, x, y, width, 1);
            }
            picture.width = picture.width.max(x + width);
            x += width + 1;
        }
        x += 1;
    }
    picture.height = y + 1;
    picture
}

/// A goal's places or stacks, each with its pieces. Those that go without saying are left out, and to fit, names
/// are cut.
pub(super) fn goal(stage: &Stage<'_>, places: &[Place], caption: &dyn Fn(&Piece) -> String) -> Picture {
    let group = |place: &Place, longest: usize| {
        let mut items = vec![Item::plain(format!("{}:", place.label), colours::STRONG)];
        for copies in place.pieces.chunk_by(|a, b| a.kind == b.kind) {
            let count = if copies.len() > 1 { format!(" ×{}", copies.len()) } else { String::new() };
            items.push(Item::plain(cut(&caption(&copies[0]), longest) + &count, colours::piece(copies[0].kind)));
        }
        if place.pieces.is_empty() {
            items.push(Item::plain(if place.is_open { "?" } else { "-" }, colours::FAINT));
        }
        items
    };
    let has_open = places.iter().any(|place| place.is_open);
    let matters = |place: &&Place| !place.pieces.is_empty() || (has_open && !place.is_open);
    let cut_to = |longest: usize| {
        draw(stage, &places.iter().filter(matters).map(|place| group(place, longest)).collect::<Vec<_>>())
    };
    [stage.width, 8, 6, 4]
        .into_iter()
        .map(cut_to)
        .find(|picture| picture.height <= stage.height)
        .unwrap_or_else(|| cut_to(3))
}

/// A place's or a stack's number and name, cut to `width` with its tag.
pub(super) fn heading(stage: &Stage<'_>, index: usize, place: &Place, width: usize, is_bare: bool) -> Runs {
    let name = if is_bare { place.label.clone() } else { format!("{} {}", index + 1, place.label) };
    let room = width.saturating_sub(super::stage::TAG);
    let name = if name.width() > room && room < 4 && !is_bare { (index + 1).to_string() } else { cut(&name, room) };
    stage.tag(Spot::Slot(index), &name, colours::STRONG)
}

/// Stacks that lie on their sides, with their tops to the right.
pub(super) fn stacks(
    stage: &Stage<'_>,
    stacks: &[Place],
    vehicle: Option<&Vehicle>,
    caption: &dyn Fn(&Piece) -> String,
) -> Picture {
    let group = |(index, stack): (usize, &Place)| {
        let mut items =
            vec![Item { runs: heading(stage, index, stack, stage.width, false), spot: Some(Spot::Slot(index)) }];
        items.extend(stack.pieces.iter().map(|piece| Item::plain(caption(piece), colours::piece(piece.kind))));
        if let Some(vehicle) = vehicle.filter(|vehicle| vehicle.place == index) {
            items.push(Item::plain(format!("({})", vehicle.label), colours::HULL));
        }
        items
    };
    draw(stage, &stacks.iter().enumerate().map(group).collect::<Vec<_>>())
}
