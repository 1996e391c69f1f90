//! A number line, or stones across a pond. A short one zigzags to fit a phone, and a long one winds.

use maud::{Markup, html};

use crate::html::svg::canvas::{Canvas, Moving, Point, area, fitting, keycap, label};
use crate::html::svg::network::role_sign;
use crate::html::svg::places::scenery::water;
use crate::puzzles::board::{NumberLine, Role, Spot};

const PITCH: i32 = 50;
/// Above each row, for the hopper.
const AIR: i32 = 30;
const PAD: i32 = 4;

/// The middle of each number, and the size of it all.
fn lay_out(canvas: &Canvas<'_>, count: usize) -> (Vec<Point>, Point) {
    let most = if canvas.is_narrow() { 7 } else { 8 };
    let top = PAD + AIR + PITCH / 2;
    let points: Vec<Point> = if count > most && count < 2 * most {
        let stride = if count > 10 { PITCH / 2 } else { PITCH * 2 / 3 };
        (0..count as i32)
            .map(|index| (PAD + PITCH / 2 + index * stride, top + (index + 1) % 2 * (PITCH + AIR)))
            .collect()
    } else {
        let columns = count.div_ceil(count.div_ceil(most));
        let point = |index: usize| {
            let (row, along) = (index / columns, index % columns);
            let column = if row % 2 == 0 { along } else { columns - 1 - along };
            (PAD + PITCH / 2 + column as i32 * PITCH, top + row as i32 * (PITCH + AIR / 2))
        };
        (0..count).map(point).collect()
    };
    let (right, bottom) = points.iter().fold((0, 0), |most, point| (point.0.max(most.0), point.1.max(most.1)));
    (points, (right + PITCH / 2 + PAD, bottom + PITCH / 2 + PAD + 4))
}

pub(in crate::html::svg) fn draw(canvas: &mut Canvas<'_>, line: &NumberLine) -> Point {
    let (points, size) = lay_out(canvas, line.cells.len());
    let whole = area(0, 0, size.0, size.1);
    canvas.add(if line.is_pond { water(whole, 24) } else { whole.rect("land", 24) });
    let way = points.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ");
    canvas.add(html! { polyline class=(if line.is_pond { "fold" } else { "footpath" }) points=(way) {} });
    for (cell, &(x, y)) in points.iter().enumerate() {
        let (spot, number) = (Spot::Cell(cell), line.number(cell).to_string());
        let role = if line.passed.contains(&cell) { Role::Plain } else { line.cells[cell] };
        let key = line.key(cell).filter(|_| !canvas.is_narrow() && canvas.scene.state(spot).offered);
        let shapes = html! {
            g transform={ "translate(" (x) " " (y) ")" } {
                (stone(&number, role == Role::Goal))
                g transform="translate(14 -13) scale(.8)" { (role_sign(role)) }
                @if let Some(digit) = key { g transform="translate(-17 19) scale(.7)" { (keycap("spare", (0, 0), digit)) } }
            }
        };
        canvas.spot(spot, area(x - PITCH / 2, y - PITCH / 2, PITCH, PITCH), (x, y - 18), shapes);
    }
    let (x, y) = points[line.here];
    let grip = canvas.is_live().then(|| Spot::Cell(line.here).code());
    let moving = Moving { identity: "hopper".to_owned(), home: line.here, at: (x, y - 9), via: Some((x, y - 30)) };
    canvas.piece(moving, html! { g data-grip=[grip] { (hopper(line.is_pond)) } });
    size
}

/// With a number on it, around the origin.
pub(in crate::html::svg) fn stone(number: &str, is_goal: bool) -> Markup {
    html! {
        ellipse.shadow cy="4" rx="22" ry="18" {}
        ellipse class=(if is_goal { "piece hue0" } else { "piece pebble" }) rx="22" ry="18" {}
        (label("dark", (0, 2), fitting(number, 38, 19), number))
    }
}

/// A frog or a rabbit, sitting on the origin.
fn hopper(is_frog: bool) -> Markup {
    html! {
        g.figure {
            @if is_frog {
                path fill="#3fa34d" d="M-8 0c-14 3-16-14-5-13zM8 0c14 3 16-14 5-13z" {}
                path fill="#5fc95f" d="M-9 1c-6-6-6-14-4-19a6 6 0 1 1 9-7h8a6 6 0 1 1 9 7c2 5 2 13-4 19z" {}
                path fill="#fff" d="M-9-27a3.4 3.4 0 1 0 .01 0zM9-27a3.4 3.4 0 1 0 .01 0z" {}
                path.eyes d="M-9-23.5h.01M9-23.5h.01" {}
                path fill="none" d="M-7-14q7 6 14 0" {}
            } @else {
                path fill="#fff" d="M-8-20c-7-18 5-22 6-2zM8-20c7-18-5-22-6-2z" {}
                path fill="#fff" d="M-10 1c-7-8-3-24 10-24s17 16 10 24z" {}
                path.eyes d="M-4.5-13h.01M4.5-13h.01" {}
                path fill="#f48fb1" d="M-2.5-9h5l-2.5 3z" {}
            }
        }
    }
}
