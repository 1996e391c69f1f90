//! The vehicles, and what they cross.

use maud::{Markup, html};

use crate::base::text::{Lang, t};
use crate::html::svg::canvas::{Area, area, label, text_width};
use crate::puzzles::board::{Scenery, Vehicle};

/// The height of a vehicle under its passengers.
pub(super) const HULL: i32 = 56;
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

pub(in crate::html::svg) fn water(area: Area, rounding: i32) -> Markup {
    let waves = (0..area.height / 34).flat_map(|row| (0..area.width / 56).map(move |column| (column, row)));
    let wave = |(column, row): (i32, i32)| {
        format!("M{} {}q6-6 12 0t12 0", area.x + column * 56 + 6 + row % 2 * 20, area.y + row * 34 + 16)
    };
    html! { (area.rect("river", rounding)) path.ripple d=(waves.map(wave).collect::<String>()) {} }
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
        @if scenery != Scenery::Road { (water(across(breadth), 0)) }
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
