//! The pieces, the vehicles and the scenery, each drawn around its own point.

use maud::{Markup, html};

use crate::base::text::{Lang, t};
use crate::html::svg::canvas::{Area, area, hue, keycap, label, text_width};
use crate::puzzles::board::{Piece, Scenery, Vehicle};

/// The height of a piece with its name, and of a vehicle under its passengers.
pub(super) const FIGURE: i32 = 64;
pub(super) const HULL: i32 = 56;
const NAME: i32 = 13;

pub(super) fn width(piece: &Piece) -> i32 {
    text_width(&piece.caption(), NAME) + 12
}

pub(super) fn piece(piece: &Piece, key: Option<usize>) -> Markup {
    let tag = width(piece) - 8;
    html! {
        @if let Some(icon) = &piece.icon {
            (label("icon", (0, -10), 33, icon))
        } @else {
            path class=(hue(piece.kind)) d="M-15 12q0-21 15-21t15 21z" {}
            circle class=(hue(piece.kind)) cy="-17" r="10" {}
        }
        (area(-tag / 2, 9, tag, 18).rect(&hue(piece.kind), 8))
        (label("dark", (0, 18), NAME, piece.caption()))
        @if let Some(digit) = key { g transform="translate(-21 -20) scale(.7)" { (keycap("spare", (0, 0), digit)) } }
    }
}

/// Its passengers stand above its point. Once they can leave, it is the button for that.
pub(super) fn vehicle(vehicle: &Vehicle, scenery: Scenery, length: i32, is_ready: bool, lang: Lang) -> Markup {
    let half = length / 2 - 4;
    let words = if is_ready { t!("board-go").say(lang) } else { vehicle.label.clone() };
    let has_sign = vehicle.icon.is_some() || scenery == Scenery::Bridge;
    let sign = -text_width(&words, 15) / 2 - 4;
    html! {
        @match scenery {
            Scenery::River => {
                path.hull d={ "M" (-half) " 2H" (half) "q-6 38-34 38H" (34 - half) "q-28 0-34-38z" } {}
                path.ripple d={ "M" (10 - half) " 46H" (half - 10) } {}
            }
            Scenery::Bridge => (area(-half, 3, 2 * half, 38).rect("lamplight", 19)),
            Scenery::Road => {
                (area(-half, 2, 2 * half, 36).rect("hull", 8))
                @for x in [20 - half, half - 20] { circle.wheel cx=(x) cy="41" r="9" {} }
            }
        }
        @if let Some(icon) = &vehicle.icon {
            (label("icon", (sign, 21), 22, icon))
        } @else if has_sign {
            g transform={ "translate(" (sign) " 22)" } {
                path.flame d="M0-16q9 9 5 15h-10q-4-6 5-15z" {}
                path.wood d="M-6-1h12l-4 15h-4z" {}
            }
        }
        (label("dark", (if has_sign { 12 } else { 0 }, 21), 15, words))
    }
}

/// What lies in a gap. It reaches under the banks' round corners.
pub(super) fn scenery(scenery: Scenery, gap: Area, upright: bool) -> Markup {
    let (x, y) = gap.middle();
    let across = |breadth: i32| match upright {
        true => area(x - breadth / 2, gap.y - 14, breadth, gap.height + 28),
        false => area(gap.x - 14, y - breadth / 2, gap.width + 28, breadth),
    };
    let breadth = if upright { gap.width } else { gap.height };
    let deck = across((breadth * 3 / 5).min(if upright { 230 } else { 130 }));
    html! {
        @if scenery != Scenery::Road {
            (across(breadth).rect("river", 0))
            @for row in 0..gap.height / 34 {
                @for column in 0..gap.width / 56 {
                    @let start = (gap.x + column * 56 + 6 + row % 2 * 20, gap.y + row * 34 + 16);
                    path.ripple d={ "M" (start.0) " " (start.1) "q6-6 12 0t12 0" } {}
                }
            }
        }
        @match scenery {
            Scenery::River => {}
            Scenery::Bridge => {
                (deck.rect("wood", 0))
                @for along in (8..if upright { deck.height } else { deck.width }).step_by(16) {
                    @if upright {
                        path.plank d={ "M" (deck.x) " " (deck.y + along) "h" (deck.width) } {}
                    } @else {
                        path.plank d={ "M" (deck.x + along) " " (deck.y) "v" (deck.height) } {}
                    }
                }
            }
            Scenery::Road => {
                (deck.rect("tarmac", 0))
                @if upright {
                    path.lane d={ "M" (x) " " (gap.y) "v" (gap.height) } {}
                } @else {
                    path.lane d={ "M" (gap.x) " " (y) "h" (gap.width) } {}
                }
            }
        }
    }
}
