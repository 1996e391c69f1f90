//! Lays links between boxes of cells as on a circuit board: across and down, crossing only at right angles.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::order::Order;
use crate::faces::terminal::boards::picture::Point;

/// Right, down, left and up.
pub(super) type Heading = usize;
const HEADINGS: [Heading; 4] = [0, 1, 2, 3];

/// What a wire pays, beyond 1 for a cell across and 2 for one down.
const TURN: u32 = 3;
const CROSSING: u32 = 14;
const BESIDE_BOX: u32 = 4;
const BESIDE_CAPTION: u32 = 8;
const BESIDE_WIRE: u32 = 1;
/// After a failure, the link that failed goes first.
const TRIES: usize = 4;

/// One row of cells: its left end and its width.
pub(super) type Terminal = (Point, usize);

#[derive(PartialEq)]
pub(super) struct Wanted {
    pub from: usize,
    pub to: usize,
    /// The width of what is to be written on it, or 0.
    pub caption: usize,
    pub has_arrow: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub cell: Point,
    pub entering: Heading,
    pub leaving: Heading,
}

#[derive(Clone, Default)]
pub(super) struct Wire {
    pub steps: Vec<Step>,
    /// The left end of its caption.
    pub caption: Option<Point>,
    pub arrow: Option<Step>,
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Free,
    Box(usize),
    /// A straight piece, across or down, which another wire may cross.
    Straight {
        is_across: bool,
    },
    /// A corner, a crossing or an arrow.
    Full,
    Caption,
}

struct Plate<'a> {
    size: Point,
    cells: Vec<Cell>,
    boxes: &'a [Terminal],
}

/// A wire for each link, unless there isn't room.
pub(super) fn lay(size: Point, boxes: &[Terminal], links: &[Wanted]) -> Option<Vec<Wire>> {
    let mut order: Vec<usize> = (0..links.len()).collect();
    order.order_by_key(|&link| gap(boxes[links[link].from].0, boxes[links[link].to]));
    for _ in 0..TRIES {
        let (mut plate, mut wires) = (Plate::new(size, boxes), vec![Wire::default(); links.len()]);
        let failed = order.iter().position(|&link| match plate.wire(&links[link]) {
            Some(wire) => {
                wires[link] = wire;
                false
            }
            None => true,
        });
        match failed {
            Some(0) => break,
            Some(failed) => order[..=failed].rotate_right(1),
            None => return Some(wires),
        }
    }
    None
}

/// The least that a wire from a cell into a box can cost.
fn gap((x, y): Point, ((left, row), width): Terminal) -> u32 {
    (x.abs_diff(x.clamp(left, left + width - 1)) + 2 * y.abs_diff(row)) as u32
}

fn is_across(heading: Heading) -> bool {
    heading.is_multiple_of(2)
}

impl<'a> Plate<'a> {
    fn new(size: Point, boxes: &'a [Terminal]) -> Self {
        let mut cells = vec![Cell::Free; size.0 * size.1];
        for (index, &((x, y), width)) in boxes.iter().enumerate() {
            cells[y * size.0 + x..][..width].fill(Cell::Box(index));
        }
        Self { size, cells, boxes }
    }

    fn index(&self, (x, y): Point) -> usize {
        y * self.size.0 + x
    }

    fn cell(&self, point: Point) -> Cell {
        self.cells[self.index(point)]
    }

    fn set(&mut self, point: Point, cell: Cell) {
        let index = self.index(point);
        self.cells[index] = cell;
    }

    fn next(&self, (x, y): Point, heading: Heading) -> Option<Point> {
        match heading {
            0 => (x + 1 < self.size.0).then_some((x + 1, y)),
            1 => (y + 1 < self.size.1).then_some((x, y + 1)),
            2 => Some((x.checked_sub(1)?, y)),
            _ => Some((x, y.checked_sub(1)?)),
        }
    }

    fn wire(&mut self, link: &Wanted) -> Option<Wire> {
        let steps = self.search(link)?;
        let mut own = Vec::new();
        for &step in &steps {
            if self.cell(step.cell) == Cell::Free && step.entering == step.leaving {
                self.set(step.cell, Cell::Straight { is_across: is_across(step.leaving) });
                own.push(step);
            } else {
                self.set(step.cell, Cell::Full);
            }
        }
        let mut wire = Wire { steps, caption: None, arrow: None };
        if link.has_arrow {
            let step = own.pop()?;
            self.set(step.cell, Cell::Full);
            wire.arrow = Some(step);
        }
        if link.caption > 0 {
            wire.caption = Some(self.caption(&own, link.caption)?);
        }
        Some(wire)
    }

    /// Takes cells for a caption on the wire's `own` straight pieces: away from other wires, and near the middle.
    fn caption(&mut self, own: &[Step], width: usize) -> Option<Point> {
        let is_usable = |cell: Point| {
            cell.0 < self.size.0 && (self.cell(cell) == Cell::Free || own.iter().any(|own| own.cell == cell))
        };
        let mut places = Vec::new();
        for (index, &Step { cell: (x, y), .. }) in own.iter().enumerate() {
            for left in x.saturating_sub(width - 1)..=x {
                if !(left..left + width).all(|x| is_usable((x, y))) {
                    continue;
                }
                let ends = [self.next((left, y), 2), self.next((left + width - 1, y), 0)];
                // Two captions side by side would read as one number.
                if ends.into_iter().flatten().all(|end| self.cell(end) != Cell::Caption) {
                    let crowding = ends.into_iter().flatten().filter(|&end| !is_usable(end)).count();
                    let off_middle = index.abs_diff(own.len() / 2) + (left + width / 2).abs_diff(x);
                    places.push((crowding, off_middle, (left, y)));
                }
            }
        }
        let (_, _, (left, y)) = places.into_iter().min()?;
        for x in left..left + width {
            self.set((x, y), Cell::Caption);
        }
        Some((left, y))
    }

    /// What it costs to go through a cell, if a wire can.
    fn toll(&self, cell: Point, heading: Heading) -> Option<u32> {
        let mut toll = if is_across(heading) { 1 } else { 2 };
        match self.cell(cell) {
            Cell::Free => {}
            Cell::Straight { is_across: other } if other != is_across(heading) => toll += CROSSING,
            _ => return None,
        }
        for side in [heading + 1, heading + 3].into_iter().filter_map(|side| self.next(cell, side % 4)) {
            toll += match self.cell(side) {
                Cell::Free => 0,
                Cell::Box(_) => BESIDE_BOX,
                Cell::Caption if !is_across(heading) => BESIDE_CAPTION,
                _ if is_across(heading) => BESIDE_WIRE,
                _ => 2 * BESIDE_WIRE,
            };
        }
        Some(toll)
    }

    /// The cheapest way between two boxes, by A*. A node is a cell and the heading with which it is entered.
    fn search(&self, link: &Wanted) -> Option<Vec<Step>> {
        let node = |cell: Point, heading: Heading| self.index(cell) * 4 + heading;
        let mut came_from: Vec<Option<(Point, Heading)>> = vec![None; self.cells.len() * 4];
        let mut waiting = BinaryHeap::new();
        let ((left, row), width) = self.boxes[link.from];
        for x in left..left + width {
            // Wires leave from the middle where they can.
            let cost = x.abs_diff(left + width / 2).min(3) as u32;
            for heading in HEADINGS {
                let cost = if is_across(heading) { 0 } else { 2 * cost };
                waiting.push(Reverse((cost, cost, (x, row), heading, ((x, row), heading))));
            }
        }
        while let Some(Reverse((_, cost, cell, heading, before))) = waiting.pop() {
            if came_from[node(cell, heading)].is_some() {
                continue;
            }
            came_from[node(cell, heading)] = Some(before);
            if self.cell(cell) == Cell::Box(link.to) {
                let (mut steps, mut leaving, mut back) = (Vec::new(), heading, before);
                while self.cell(back.0) != Cell::Box(link.from) {
                    steps.push(Step { cell: back.0, entering: back.1, leaving });
                    (leaving, back) = (back.1, came_from[node(back.0, back.1)]?);
                }
                steps.reverse();
                return Some(steps);
            }
            let turns: &[Heading] = if self.cell(cell) == Cell::Free { &[0, 1, 3] } else { &[0] };
            for &turn in turns {
                let onward = (heading + turn) % 4;
                let Some(next) = self.next(cell, onward) else { continue };
                let toll = if self.cell(next) == Cell::Box(link.to) { Some(2) } else { self.toll(next, onward) };
                if let Some(toll) = toll
                    && came_from[node(next, onward)].is_none()
                {
                    let cost = cost + toll + if turn == 0 { 0 } else { TURN };
                    waiting.push(Reverse((cost + gap(next, self.boxes[link.to]), cost, next, onward, (cell, heading))));
                }
            }
        }
        None
    }
}
