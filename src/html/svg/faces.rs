//! Values and pieces as they stand in a cell, and the keys under a board.

use maud::{Markup, html};

use super::canvas::{Area, Canvas, Point, area, fitting, keycap, label, text_width};
use super::places::drawn_figure;
use crate::puzzles::board::{Cap, Chessman, Drawing, Face, PadKey};

/// Pieces are drawn in a square of this side, and scaled.
const PIECE: f64 = 44.0;
const FOOT: &str = "M-12 13h24v4h-24z";

/// It fills `place`.
pub(super) fn face(face: &Face, place: Area, ink: &str) -> Markup {
    let ((x, y), side) = (place.middle(), place.width.min(place.height));
    let scaled = |down: i32, shapes: Markup| {
        let scale = (f64::from(side) / PIECE * 100.0).round() / 100.0;
        html! { g transform={ "translate(" (x) " " (y) ") scale(" (scale) ") translate(0 " (down) ")" } { (shapes) } }
    };
    let words =
        |class: &str, text: &str| label(class, (x, y), fitting(text, place.width - 6, (side * 3 / 5).min(28)), text);
    match &face.drawing {
        Drawing::Words => {
            words(ink, if fitting(&face.label, place.width - 6, 16) >= 11 { &face.label } else { &face.short })
        }
        Drawing::Colour(colour) => html! {
            @let swatch = place.inset(3);
            rect.piece fill=(colour.hex) x=(swatch.x) y=(swatch.y) width=(swatch.width) height=(swatch.height) rx=(side / 2) {}
            (words(if colour.is_dark { "chalk" } else { "dark" }, &face.short))
        },
        Drawing::Chessman(chessman) => scaled(0, html! { path.chessman d={ (outline(*chessman)) (FOOT) } {} }),
        Drawing::Figure(figure) => scaled(9, drawn_figure(*figure)),
        Drawing::Icon(icon) => label("icon", (x, y), side * 2 / 3, icon),
        Drawing::Counter => {
            html! { circle.piece.hue0 cx=(x) cy=(y) r=(side * 2 / 5) {} (label("dark", (x, y), side / 2, &face.short)) }
        }
    }
}

fn outline(chessman: Chessman) -> &'static str {
    match chessman {
        Chessman::King => "M-2-19h4v3h3v4h-3v5q13-6 13 4q0 5-6 16h-18q-6-11-6-16q0-10 13-4v-5h-3v-4h3z",
        Chessman::Queen => "M-10 13l-6-22l9 10l-1-16l6 14l2-17l2 17l6-14l-1 16l9-10l-6 22z",
        Chessman::Rook => "M-9 13l2-18l-4-3v-8h5v4h3v-4h6v4h3v-4h5v8l-4 3l2 18z",
        Chessman::Bishop => "M-8 13l4-8q-10-9 2-19a3 3 0 1 1 4 0q12 10 2 19l4 8z",
        Chessman::Knight => "M-9 13q0-8 9-14l-7 2l-4 2l-4-4l9-12l1-5l4 4q14 2 12 27z",
        Chessman::Pawn => "M-9 13q6-6 5-14h-3l3-4a6 6 0 1 1 8 0l3 4h-3q-1 8 5 14z",
    }
}

/// The keys under a board, or beside it.
pub(super) struct Pad {
    columns: i32,
    key: Point,
    pub size: Point,
}

impl Pad {
    /// For up to `room` keys, each at least `narrowest` wide, in no more than `width`.
    pub fn new(canvas: &Canvas<'_>, room: usize, narrowest: i32, width: i32) -> Self {
        const HEIGHT: i32 = 50;
        let room = if canvas.is_live() { room as i32 } else { 0 };
        let most = (width / narrowest).max(1);
        let rows = (room + most - 1) / most;
        let columns = (room + rows - 1).checked_div(rows).unwrap_or(1);
        let key = ((width / columns).min(narrowest.max(64) * 3 / 2), HEIGHT);
        Self { columns, key, size: if rows == 0 { (0, 0) } else { (columns * key.0, rows * HEIGHT) } }
    }

    /// For beside a board that is drawn to a smaller scale.
    pub fn taller(self, height: i32) -> Self {
        Self { key: (self.key.0, height), size: (self.size.0, self.size.1 / self.key.1 * height), ..self }
    }

    /// How wide a key must be for any of these.
    pub fn width_for<'a>(labels: impl Iterator<Item = &'a str>) -> i32 {
        labels.map(|label| text_width(label, 15) + 14).fold(48, i32::max).min(170)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, keys: &[PadKey], (left, top): Point) {
        // Words in the last row share the room that is left in it.
        let last_row = (keys.len() as i32 - 1) / self.columns;
        let is_wide = |index: i32, key: &PadKey| index / self.columns == last_row && matches!(key.cap, Cap::Words(_));
        let wide = (0..).zip(keys).filter(|&(index, key)| is_wide(index, key)).count() as i32;
        let (spare, mut shift) = (((last_row + 1) * self.columns - keys.len() as i32) * self.key.0 / wide.max(1), 0);
        for (index, key) in (0..).zip(keys).filter(|_| self.size.1 > 0) {
            let (x, y) = (left + shift + index % self.columns * self.key.0, top + index / self.columns * self.key.1);
            let more = if is_wide(index, key) { spare } else { 0 };
            shift += more;
            let (hit, is_on) = (area(x, y, self.key.0 + more, self.key.1), canvas.scene.state(key.spot).chosen);
            let (cap, middle) = (hit.inset(if self.key.0 < 44 { 2 } else { 4 }), hit.middle());
            let tool =
                |path: &str| html! { path.tool d=(path) transform={ "translate(" (middle.0) " " (middle.1) ")" } {} };
            let shapes = html! {
                (area(cap.x, cap.y + 3, cap.width, cap.height).rect("shadow", 8))
                (cap.rect(if is_on { "piece hue0" } else { "piece keytop" }, 8))
                @match &key.cap {
                    Cap::Value(own, number) => {
                        (face(own, cap, "dark"))
                        @if let Some(number) = number.filter(|_| !canvas.is_narrow()) {
                            g transform={ "translate(" (cap.x + 3) " " (cap.y + 3) ") scale(.7)" } { (keycap("spare", (0, 0), number)) }
                        }
                    }
                    Cap::Words(words) => {
                        @let words = words.say(canvas.lang);
                        (label("dark", middle, fitting(&words, cap.width - 4, 17), words))
                    }
                    Cap::Eraser => (tool("M-11 0l7-8h15v16h-15zM-1-4l8 8m0-8l-8 8")),
                    Cap::Pencil => (tool("M-9 9l1-6l12-12l5 5l-12 12zM1-6l5 5")),
                }
            };
            canvas.spot(key.spot, hit, middle, shapes);
        }
    }
}

/// Short texts in rows no wider than `width`, with the height that they take.
pub(super) fn chips(texts: &[String], width: i32, top: i32) -> (Markup, i32) {
    const LINE: i32 = 26;
    let (mut x, mut y, mut drawn) = (0, top, Markup::default());
    for text in texts {
        let size = fitting(text, width - 8, 15);
        let own = text_width(text, size) * 11 / 10 + 10;
        if x > 0 && x + own > width {
            (x, y) = (0, y + LINE);
        }
        let chip = area(x, y, own, LINE - 3);
        drawn.0 += &html! { (chip.rect("tray", 8)) (label("", chip.middle(), size, text)) }.0;
        x += own + 4;
    }
    (drawn, y + LINE - top)
}
