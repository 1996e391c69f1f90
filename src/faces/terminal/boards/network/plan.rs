//! Where a map's towns and links go among the terminal's cells.

use std::cell::RefCell;
use std::rc::Rc;

use unicode_width::UnicodeWidthStr;

use super::wiring::{self, Terminal, Wanted, Wire};
use crate::faces::terminal::boards::picture::Point;
use crate::faces::terminal::cells::cut;
use crate::puzzles::board::{Network, Role, Town};

const LONGEST_LABEL: usize = 12;
/// The cells between two columns of towns, and the rows from one row of them to the next.
const TIGHTEST: Point = (3, 2);
const LOOSEST: Point = (24, 9);
/// For a map that scrolls.
const ROOMY: [Point; 2] = [(8, 4), (14, 7)];
/// Nobody scrolls through more, and wiring it would hold up the screen.
const MOST_CELLS: usize = 16_000;

pub(super) struct Plan {
    pub size: Point,
    pub boxes: Vec<Terminal>,
    pub wires: Vec<Wire>,
}

/// All that a plan depends on: each town's point and width, the links, and the room, if it must fit one.
#[derive(PartialEq)]
struct Request {
    towns: Vec<(Point, usize)>,
    links: Vec<Wanted>,
    room: Option<Point>,
}

thread_local! {
    /// Every frame asks for the same one or two, and wiring a large map takes longer than a frame.
    static RECENT: RefCell<Vec<(Request, Option<Rc<Plan>>)>> = const { RefCell::new(Vec::new()) };
}

/// A town's label, with the sign of its role.
pub(super) fn face(town: &Town) -> String {
    let sign = match town.role {
        Role::Plain => "",
        Role::Goal => "☼",
        Role::Stop => "!",
        Role::Closed => "×",
    };
    format!("{}{sign}", cut(&town.label, LONGEST_LABEL))
}

/// A plan that fits the room, or with none given, one of any size.
pub(super) fn plan(network: &Network, room: Option<Point>) -> Option<Rc<Plan>> {
    const KEPT: usize = 4;
    let mut towns = Vec::new();
    for (index, town) in network.towns.iter().enumerate() {
        // Each link needs a cell of the box's edge, and some are out of reach.
        let links = network.links.iter().filter(|link| link.touches(index)).count();
        towns.push((town.point, (face(town).width() + 2).max(links.saturating_sub(2) | 1)));
    }
    let wanted = network.links.iter().map(|link| Wanted {
        from: link.from,
        to: link.to,
        caption: link.caption().width(),
        has_arrow: link.one_way,
    });
    let request = Request { towns, links: wanted.collect(), room };
    RECENT.with_borrow_mut(|recent| {
        if let Some((_, plan)) = recent.iter().find(|(known, _)| *known == request) {
            return plan.clone();
        }
        let plan = request.answer(network.size()).map(Rc::new);
        recent.truncate(KEPT - 1);
        recent.insert(0, (request, plan.clone()));
        plan
    })
}

impl Request {
    fn answer(&self, (columns, rows): Point) -> Option<Plan> {
        let mut widths = vec![1; columns];
        for &((column, _), width) in &self.towns {
            widths[column] = widths[column].max(width);
        }
        let Some(room) = self.room else {
            return ROOMY.into_iter().find_map(|spacing| self.spaced(&widths, rows, spacing, (4, 2)));
        };
        let spare = (room.0.checked_sub(widths.iter().sum())?, room.1.checked_sub(1)?);
        // A margin lets links go round the outside, but takes room from between the towns.
        [(2, 1), (0, 1), (0, 0)].into_iter().find_map(|margin: Point| {
            let gap = spare.0.checked_sub(2 * margin.0)? / (columns - 1).max(1);
            let pitch = spare.1.checked_sub(2 * margin.1)? / (rows - 1).max(1);
            if (columns > 1 && gap < TIGHTEST.0) || (rows > 1 && pitch < TIGHTEST.1 + margin.1) {
                return None;
            }
            let spacing = (gap.min(LOOSEST.0).min(5 * pitch.max(3)), pitch.min(LOOSEST.1));
            let left_over = (spare.0 - spacing.0 * (columns - 1), spare.1 - spacing.1 * (rows - 1));
            self.spaced(&widths, rows, spacing, ((left_over.0 / 2).min(8), (left_over.1 / 2).min(3)))
        })
    }

    fn spaced(&self, widths: &[usize], rows: usize, (gap, pitch): Point, margin: Point) -> Option<Plan> {
        let left = |column: usize| margin.0 + widths[..column].iter().sum::<usize>() + gap * column;
        let size = (left(widths.len()) - gap + margin.0, pitch * (rows - 1) + 1 + 2 * margin.1);
        if size.0 * size.1 > MOST_CELLS {
            return None;
        }
        let place = |&((column, row), width): &(Point, usize)| {
            ((left(column) + (widths[column] - width) / 2, margin.1 + pitch * row), width)
        };
        let boxes: Vec<Terminal> = self.towns.iter().map(place).collect();
        let wires = wiring::lay(size, &boxes, &self.links)?;
        Some(Plan { size, boxes, wires })
    }
}
