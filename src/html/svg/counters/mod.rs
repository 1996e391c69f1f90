//! Numbers as a machine, as heaps or on a line, and the buttons that those share.

pub(super) mod heaps;
pub(super) mod line;
pub(super) mod panel;

use maud::{Markup, html};

use super::canvas::{Area, area};

fn raised(face: Area, class: &str) -> Markup {
    html! { (area(face.x, face.y + 4, face.width, face.height).rect("shadow", 12)) (face.rect(class, 12)) }
}
