//! The pieces. Each likeness is about 40 each way, and stands on the origin.

use maud::{Markup, html};

use crate::html::svg::canvas::{area, hue, keycap, label, text_width};
use crate::puzzles::board::{Figure, Piece};

/// The height of a piece with its name.
pub(super) const FIGURE: i32 = 64;
const NAME: i32 = 13;

/// A fill and an outline.
type Part = (&'static str, &'static str);
/// In place of a fill: thick dots.
const EYES: &str = "";

pub(super) fn width(piece: &Piece) -> i32 {
    text_width(&piece.label, NAME) + 12
}

pub(super) fn piece(piece: &Piece, key: Option<usize>, has_name: bool) -> Markup {
    let (tag, numbers) = (width(piece) - 8, piece.spelt_numbers());
    let badge = (text_width(&numbers, 14) + 6).max(20);
    html! {
        g transform=[(!has_name).then_some("translate(0 22)")] {
            (likeness(piece))
            @if !numbers.is_empty() { (area(29 - badge, -31, badge, 20).rect("piece digit", 10)) (label("dark", (29 - badge / 2, -21), 14, numbers)) }
        }
        @if has_name {
            (area(-tag / 2, 9, tag, 18).rect(&hue(piece.kind), 8))
            (label("dark", (0, 18), NAME, &piece.label))
        }
        @if let Some(digit) = key { g transform="translate(-21 -20) scale(.7)" { (keycap("spare", (0, 0), digit)) } }
    }
}

pub(in crate::html::svg) fn likeness(piece: &Piece) -> Markup {
    html! {
        @match (piece.figure, &piece.icon) {
            (Some(figure), _) => (drawn_figure(figure)),
            (None, Some(icon)) => (label("icon", (0, -10), 33, icon)),
            (None, None) => {
                path class=(hue(piece.kind)) d="M-15 12q0-21 15-21t15 21z" {}
                circle class=(hue(piece.kind)) cy="-17" r="10" {}
            }
        }
    }
}

pub(in crate::html::svg) fn drawn_figure(figure: Figure) -> Markup {
    html! {
        g.figure {
            @for (fill, outline) in parts(figure) {
                @if fill == EYES { path.eyes d=(outline) {} } @else { path fill=(fill) d=(outline) {} }
            }
        }
    }
}

fn parts(figure: Figure) -> Vec<Part> {
    const HAIR: &str = "M-10-16c-2-15 22-15 20 0q-4-6-10-6t-10 6z";
    match figure {
        Figure::Adult => person("#3f7fd9", "#f2c29b", &[("#5b3a22", HAIR)]),
        Figure::Baker => {
            person("#fff", "#d99e6f", &[("#fff", "M-9-20v-4a5 5 0 0 1 3-8a7 6 0 0 1 12 0a5 5 0 0 1 3 8v4z")])
        }
        Figure::Elder => person(
            "#8a6fb8",
            "#f2c29b",
            &[("#fff", "M-10-13q10 6 20 0q0 13-10 17q-10-4-10-17z"), ("none", "M19 9v-17q0-5-5-4")],
        ),
        Figure::Farmer => {
            person("#3f9a56", "#f2c29b", &[("#f0cf6a", "M-18-19q8-4 10-4q1-7 8-7t8 7q2 0 10 4q-18 3-36 0z")])
        }
        Figure::Porter => {
            [vec![("#c8935a", "M-21-19h17v25h-17zM-21-11h17")], person("#e08a2e", "#b97a50", &[("#2b2b33", HAIR)])]
                .concat()
        }
        Figure::Runner => person(
            "#e5484d",
            "#d99e6f",
            &[("#2b2b33", HAIR), ("#fff", "M-10-22h20v4h-20z"), ("none", "M-14-12h-7M-15-7h-8")],
        ),
        Figure::Walker => person("#2aa7a0", "#f2c29b", &[("#ffd166", "M-10-18c0-13 20-13 20 0h8v2h-28z")]),
        Figure::Child => vec![
            ("#ffb020", "M-10 9q0-11 10-11t10 11z"),
            ("#f2c29b", "M0-17a8 8 0 1 0 .01 0z"),
            ("#c2571a", "M-8-10c-1-11 17-11 16 0q-4-4-8-4t-8 4z"),
            (EYES, "M-3-9h.01M3-9h.01"),
            ("none", "M-2.5-5.5q2.5 2 5 0"),
        ],
        Figure::Wolf => muzzle("#8a94a6"),
        Figure::Fox => muzzle("#f08a33"),
        Figure::Sheep => vec![
            (
                "#fff",
                "M-13 2a6 6 0 0 1-5-10a6 6 0 0 1 1-11a6.5 6.5 0 0 1 10-7a7.5 7.5 0 0 1 14 0a6.5 6.5 0 0 1 10 7a6 6 0 0 1 1 11a6 6 0 0 1-5 10a7 7 0 0 1-13 2a7 7 0 0 1-13-2z",
            ),
            ("#d9c3ae", "M-7-17q-11-1-12 5q7 3 12-1zM7-17q11-1 12 5q-7 3-12-1z"),
            ("#ead9c8", "M-8-18q8-5 16 0q1 20-8 21q-9-1-8-21z"),
            (EYES, "M-4-12h.01M4-12h.01"),
            ("none", "M-2.5-4l2.5 2.5 2.5-2.5"),
        ],
        Figure::Goat => vec![
            ("#a8824f", "M-7-19q-1-9-10-11q12-3 15 9zM7-19q1-9 10-11q-12-3-15 9z"),
            ("#f3ece0", "M-8-18q-10-1-13 6q8 2 13-1zM8-18q10-1 13 6q-8 2-13-1zM-4-1l4 10l4-10z"),
            ("#f3ece0", "M-9-19q9-6 18 0q0 20-9 21q-9-1-9-21z"),
            (EYES, "M-4.5-13h.01M4.5-13h.01"),
            ("#e79aa5", "M-3-5h6l-3 3z"),
        ],
        Figure::Cabbage => vec![
            ("#4c9a3f", "M0 8c-24 2-25-22-17-27c2-10 32-10 34 0c8 5 7 29-17 27z"),
            ("#a9dd7d", "M0-24a14.5 14.5 0 1 0 .01 0z"),
            ("none", "M0 5q-11-12 0-27M0 5q13-8 10-22M-1 4q-10-3-12-11"),
        ],
        Figure::Cat => vec![
            ("#f0a95a", "M-16-28l10 7h12l10-7l2 17c0 23-36 23-36 0z"),
            (EYES, "M-7-11h.01M7-11h.01"),
            ("#e8798c", "M-2.5-6h5l-2.5 3z"),
            ("none", "M-8-4l-13-2M-8-1l-12 3M8-4l13-2M8-1l12 3"),
        ],
        Figure::Dog => vec![
            ("#d9a566", "M-12-22q12-7 24 0c6 36-30 36-24 0z"),
            ("#7a4a24", "M-10-24q-13 2-10 19q8 1 10-19zM10-24q13 2 10 19q-8 1-10-19z"),
            (EYES, "M-5-13h.01M5-13h.01"),
            ("#1d2433", "M-3.5-6h7l-3.5 4z"),
        ],
        Figure::Mouse => vec![
            ("#f3b8c3", "M-12-27a8 8 0 1 0 .01 0zM12-27a8 8 0 1 0 .01 0z"),
            ("#b4b9c4", "M-13-11c0-13 26-13 26 0q-3 11-13 17q-10-6-13-17z"),
            (EYES, "M-5-9h.01M5-9h.01M0 4h.01"),
        ],
        Figure::Goose => vec![
            ("#ff9a2e", "M13-26l9 3l-9 3z"),
            ("#fff", "M-20-9q12 3 24 0v-13c0-9 11-9 10 0l-2 12c7 23-31 23-32 1z"),
            ("none", "M-10-2q7 6 14 0"),
            (EYES, "M9-24h.01"),
        ],
        Figure::Hen => vec![
            ("#e5484d", "M3-20q-2-9 3-6q2-6 5 0q6-2 1 7z"),
            ("#ffc629", "M15-18l7 3l-7 3z"),
            ("#d98c4a", "M-19-20q6 12 19 8c0-14 17-12 15 0c8 27-39 27-34-8z"),
            ("none", "M-8-4q7 7 14 0"),
            (EYES, "M9-16h.01"),
        ],
        Figure::Grain => vec![
            ("#ffd166", "M-10-20q10-14 20 0z"),
            ("#d8b98a", "M-13-21h26l-5 6c14 10 11 23 2 23h-20c-9 0-12-13 2-23zM-8-15h16"),
            ("none", "M0 4v-14M0-1l-4-4M0-1l4-4M0-6l-4-4M0-6l4-4"),
        ],
        Figure::Cheese => vec![
            ("#ffd84d", "M-19 6v-17l28-13q9 5 10 13v17zM-19-11h38"),
            ("#e0a820", "M-9-6a3 3 0 1 0 .01 0zM7-8a4.5 4.5 0 1 0 .01 0z"),
        ],
    }
}

/// A head and shoulders, with what tells this person from the others.
fn person(coat: &'static str, skin: &'static str, extras: &[Part]) -> Vec<Part> {
    let plain = [
        (coat, "M-15 9q0-16 15-16t15 16z"),
        (skin, "M0-26a10 10 0 1 0 .01 0z"),
        (EYES, "M-4-15h.01M4-15h.01"),
        ("none", "M-3-10.5q3 2.5 6 0"),
    ];
    [&plain[..], extras].concat()
}

fn muzzle(fur: &'static str) -> Vec<Part> {
    vec![
        (fur, "M-15-30l10 8h10l10-8l2 15l4 6l-10 6l-7 10h-8l-7-10l-10-6l4-6z"),
        ("#f4f6fa", "M0-10l8 7l-5 10h-6l-5-10z"),
        ("#ffe14d", "M-12-16l8 3l-6 2zM12-16l-8 3l6 2z"),
        ("#1d2433", "M-3 0h6l-3 4z"),
    ]
}
