//! The map of positions, with every position a button. It is drawn at a finger's size, and the page shrinks it to fit.

mod table;
mod waves;

use maud::{Markup, html};

use crate::base::text::Lang;
use crate::student::play::{MapShape, MapSign, MapView, Outlook};

const MARGIN: usize = 14;

/// `is_narrow` says that the room for it is taller than it is wide.
pub(crate) fn map(map: &MapView, is_narrow: bool, lang: Lang) -> Markup {
    match &map.shape {
        MapShape::Waves => waves::draw(map, is_narrow, lang),
        MapShape::Line => table::line(map, lang),
        MapShape::Grid(axes) => table::grid(map, axes, lang),
    }
}

/// What the signs on this map mean. A screen reader hears it with each position.
pub(crate) fn key(map: &MapView, lang: Lang) -> Markup {
    html! {
        ul .map-key aria-hidden="true" {
            @for (meant, name) in map.key() {
                li { svg .signs width="22" height="20" viewBox="-11 -10 22 20" { (sign(meant)) } (name.say(lang)) }
            }
        }
    }
}

/// Around the origin.
fn sign(sign: MapSign) -> Markup {
    html! {
        @match sign {
            MapSign::Outlook(Outlook::Losing) => rect .fate.losing x="-9" y="-9" width="18" height="18" rx="2" {},
            MapSign::Outlook(Outlook::Winning) => circle .fate.winning r="7" {},
            MapSign::Outlook(Outlook::Drawn) => path .fate.drawn d="M-7-3h14M-7 3h14" {},
            MapSign::Visited => rect .walked-sign x="-9" y="-7" width="18" height="14" rx="4" {},
            MapSign::Goal => path .goal-sign d="M0-10l3 6.5 7 .5-5.4 4.6 1.7 7L0 4.8l-6.3 3.8 1.7-7L-10-3l7-.5z" {},
            MapSign::DeadEnd => { circle .dead-sign r="9" {} path .over-sign d="M-3.5-3.5l7 7m0-7-7 7" {} },
            MapSign::Folded => { circle .folded-sign r="9" {} path .over-sign d="M-4.5 0h9M0-4.5v9" {} },
        }
    }
}

fn frame(map: &MapView, (width, height): (usize, usize), lang: Lang, content: Markup) -> Markup {
    html! {
        svg .map width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } role="group" aria-label=(map.caption.say(lang)) {
            (content)
        }
    }
}
