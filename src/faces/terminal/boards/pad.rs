//! The keys of a board that is written on, and lists of short texts.

use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use super::colours;
use super::picture::{Picture, Runs};
use super::stage::{Stage, width_of};
use crate::puzzles::board::{Cap, Drawing, Face, PadKey, Spot};

/// A colour's own, and otherwise `plain`.
pub(super) fn style_of(face: &Face, plain: Style) -> Style {
    let Drawing::Colour(colour) = face.drawing else { return plain };
    Style::new().fg(Color::Indexed(if colour.is_dark { 231 } else { 16 })).bg(Color::Indexed(colour.indexed))
}

/// In rows no wider than `width`. It is as wide as its longest row.
pub(super) fn flow(items: impl IntoIterator<Item = (Runs, Option<Spot>)>, width: usize) -> Picture {
    let (mut picture, mut x) = (Picture::default(), 0);
    for (runs, spot) in items {
        let own = width_of(&runs);
        if picture.height == 0 || x + own > width {
            (x, picture.height) = (0, picture.height + 1);
        }
        picture.runs(x, picture.height - 1, runs);
        spot.into_iter().for_each(|spot| picture.spot(spot, x, picture.height - 1, own, 1));
        x += own;
        picture.width = picture.width.max(x);
    }
    picture
}

pub(super) fn texts(texts: impl IntoIterator<Item = String>, width: usize) -> Picture {
    flow(
        texts.into_iter().map(|text| (vec![(format!(" {text} "), colours::PLAIN), (" ".into(), colours::PLAIN)], None)),
        width,
    )
}

/// None are drawn on a board that is only looked at.
pub(super) fn keys(stage: &Stage<'_>, keys: &[PadKey], width: usize) -> Picture {
    let key = |key: &PadKey| {
        let (caption, style) = match &key.cap {
            Cap::Value(face, Some(number)) => (format!("{number} {}", face.label), style_of(face, colours::STRONG)),
            Cap::Value(face, None) => (face.label.clone(), style_of(face, colours::STRONG)),
            _ => (key.name().say(stage.lang), colours::PLAIN),
        };
        let mut runs = stage.tag(key.spot, &caption, style);
        // A lone digit needs no brackets, and a row of nine has no room for them.
        if caption.width() == 1 {
            runs.remove(1);
        }
        (runs, Some(key.spot))
    };
    flow(keys.iter().filter(|_| !stage.scene.offered.is_empty()).map(key), width)
}

/// One under another, each in the middle, with a blank row between them where there is room.
pub(super) fn stack(parts: Vec<Picture>, height: usize) -> Picture {
    let parts = Vec::from_iter(parts.into_iter().filter(|part| part.height > 0));
    let rows: usize = parts.iter().map(|part| part.height).sum();
    let gap = usize::from(rows + parts.len() <= height + 1);
    let mut whole = Picture::new(parts.iter().map(|part| part.width).max().unwrap_or(1), 0);
    for part in parts {
        let top = whole.height + if whole.height > 0 { gap } else { 0 };
        whole.height = top + part.height;
        whole.lay((whole.width - part.width) / 2, top, part);
    }
    whole
}
