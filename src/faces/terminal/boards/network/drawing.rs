//! A planned map as lines: single, double where they have been taken, and starred where they are advised.

use std::collections::BTreeMap;

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::plan::{Plan, face};
use super::wiring::Step;
use super::{link_style, town_style};
use crate::base::order::Order;
use crate::faces::terminal::boards::colours;
use crate::faces::terminal::boards::picture::{Picture, Point};
use crate::faces::terminal::boards::stage::Stage;
use crate::faces::terminal::cells::centred;
use crate::puzzles::board::Ground;
use crate::puzzles::board::{Network, Spot, Wear};

/// The part of a plan that is in sight.
struct Window {
    corner: Point,
    picture: Picture,
}

impl Window {
    /// What the edge would cut is left out, since part of a number is another number.
    fn place(&self, (x, y): Point, width: usize) -> Option<Point> {
        let (x, y) = (x.checked_sub(self.corner.0)?, y.checked_sub(self.corner.1)?);
        (x + width <= self.picture.width && y < self.picture.height).then_some((x, y))
    }

    fn put(&mut self, point: Point, text: &str, style: Style, spot: Option<Spot>) {
        if let Some((x, y)) = self.place(point, text.width()) {
            self.picture.text(x, y, text, style);
            if let Some(spot) = spot {
                self.picture.spot(spot, x, y, text.width(), 1);
            }
        }
    }
}

pub(super) fn draw(stage: &Stage<'_>, network: &Network, plan: &Plan, room: Point) -> Picture {
    let (width, height) = (plan.size.0.min(room.0), plan.size.1.min(room.1));
    let focus = focus(stage, network, plan, (width, height));
    let corner = (
        focus.0.saturating_sub(width / 2).min(plan.size.0 - width),
        focus.1.saturating_sub(height / 2).min(plan.size.1 - height),
    );
    let mut window = Window { corner, picture: Picture::new(width, height) };
    if network.ground == Ground::Water {
        draw_water(&mut window, plan);
    }
    draw_links(&mut window, stage, network, plan);
    for (index, (town, &(point, width))) in network.towns.iter().zip(&plan.boxes).enumerate() {
        let (spot, style) = (Spot::Slot(index), town_style(network, index));
        let state = stage.scene.state(spot);
        let [open, close] = match network.here {
            _ if state.chosen => ["[", "]"],
            Some(here) if here == index => ["█", "█"],
            _ if state.advised => ["*", "*"],
            _ => ["(", ")"],
        };
        let text = format!("{open}{}{close}", centred(&face(town), width - 2));
        // Of a town that the edge cuts, this much stays in sight.
        for x in point.0..point.0 + width {
            window.put((x, point.1), "░", style, None);
        }
        window.put(point, &text, stage.style(spot, style), Some(spot));
        if state.pointed {
            window.put(point, "►", colours::POINTER, None);
        }
    }
    let mut picture = window.picture;
    let (right, bottom) = (width.saturating_sub(1), height.saturating_sub(1));
    for (is_cut, x, y, sign) in [
        (corner.0 > 0, 0, 0, "«"),
        (corner.0 + width < plan.size.0, right, 0, "»"),
        (corner.1 > 0, right.saturating_sub(1), 0, "▲"),
        (corner.1 + height < plan.size.1, right, bottom, "▼"),
    ] {
        if is_cut {
            picture.text(x, y, sign, colours::POINTER);
        }
    }
    picture
}

/// What is pointed at, with the walker too if both fit.
fn focus(stage: &Stage<'_>, network: &Network, plan: &Plan, (width, height): Point) -> Point {
    let town = |town: usize| (plan.boxes[town].0.0 + plan.boxes[town].1 / 2, plan.boxes[town].0.1);
    let wanted = match stage.scene.pointer.or(stage.scene.advised.last().copied()) {
        Some(Spot::Slot(index)) => Some(town(index)),
        Some(Spot::Road(link)) => Some(middle(plan, link)),
        _ => None,
    };
    match (network.here.map(town), wanted) {
        (Some(here), Some(wanted))
            if here.0.abs_diff(wanted.0) + 14 < width && here.1.abs_diff(wanted.1) + 1 < height =>
        {
            (here.0.midpoint(wanted.0), here.1.midpoint(wanted.1))
        }
        (here, wanted) => wanted.or(here).unwrap_or_default(),
    }
}

fn middle(plan: &Plan, link: usize) -> Point {
    let wire = &plan.wires[link];
    wire.caption.or(wire.steps.get(wire.steps.len() / 2).map(|step| step.cell)).unwrap_or_default()
}

fn sign(step: Step, is_taken: bool) -> &'static str {
    let [single, double] = match (step.entering, step.leaving) {
        (0, 0) | (2, 2) => ["─", "═"],
        (1, 1) | (3, 3) => ["│", "║"],
        (0, 1) | (3, 2) => ["┐", "╗"],
        (0, 3) | (1, 2) => ["┘", "╝"],
        (2, 1) | (3, 0) => ["┌", "╔"],
        _ => ["└", "╚"],
    };
    if is_taken { double } else { single }
}

/// A river runs wherever two towns are about as near as each other.
fn draw_water(window: &mut Window, plan: &Plan) {
    for (x, y) in (0..plan.size.1).flat_map(|y| (0..plan.size.0).map(move |x| (x, y))) {
        // A cell is about twice as tall as it is wide.
        let away = |&((left, top), width): &(Point, usize)| {
            (x.abs_diff(left + width / 2).pow(2) + (2 * y.abs_diff(top)).pow(2)).isqrt()
        };
        let mut distances: Vec<usize> = plan.boxes.iter().map(away).collect();
        distances.order();
        if matches!(distances[..], [nearest, next, ..] if next - nearest < 3) {
            window.put((x, y), "≈", colours::WATER, None);
        }
    }
}

fn draw_links(window: &mut Window, stage: &Stage<'_>, network: &Network, plan: &Plan) {
    // At a crossing the link that goes down lies on top: a cross would look like a junction.
    let mut cells = BTreeMap::new();
    for (index, wire) in plan.wires.iter().enumerate() {
        for &step in &wire.steps {
            if step.leaving % 2 == 1 || !cells.contains_key(&step.cell) {
                cells.insert(step.cell, (index, step));
            }
        }
    }
    let style = |index: usize| match stage.scene.state(Spot::Road(index)) {
        state if state.advised || state.slipped => stage.mark(Spot::Road(index)).unwrap_or_default(),
        state if state.pointed => colours::POINTER,
        _ => link_style(&network.links[index]),
    };
    // A spot's first area is where the arrow keys take it to be.
    for index in 0..plan.wires.len() {
        window.put(middle(plan, index), " ", colours::PLAIN, Some(Spot::Road(index)));
    }
    for (cell, (index, step)) in cells {
        let sign = match network.links[index].wear {
            _ if stage.scene.state(Spot::Road(index)).advised => "*",
            _ if stage.scene.state(Spot::Road(index)).slipped => "×",
            Wear::Needless => "·",
            wear => sign(step, wear == Wear::Taken),
        };
        window.put(cell, sign, style(index), Some(Spot::Road(index)));
    }
    for (index, (link, wire)) in network.links.iter().zip(&plan.wires).enumerate() {
        if let Some(step) = wire.arrow {
            window.put(step.cell, ["→", "↓", "←", "↑"][step.leaving], style(index).bold(), None);
        }
        if let Some(point) = wire.caption {
            window.put(point, &link.caption(), style(index).bold(), Some(Spot::Road(index)));
        }
    }
}
