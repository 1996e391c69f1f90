//! A drawing at its own size, with pieces that can be shown on their way from one place to another.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::board::Spot;
use crate::tui::theme;

struct Mark {
    x: usize,
    y: usize,
    text: String,
    style: Style,
}

/// Something that moves. Those with the same name are interchangeable.
struct Sprite {
    name: usize,
    x: usize,
    y: usize,
    /// Relative to the sprite.
    marks: Vec<Mark>,
}

#[derive(Default)]
pub(in crate::tui) struct Picture {
    pub width: usize,
    pub height: usize,
    pub(super) ground: Style,
    /// A piece that goes further sideways than this is lifted over the others.
    pub(super) longest_slide: Option<usize>,
    marks: Vec<Mark>,
    sprites: Vec<Sprite>,
    spots: Vec<(Rect, Spot)>,
}

fn marks(x: usize, y: usize, runs: impl IntoIterator<Item = (String, Style)>) -> impl Iterator<Item = Mark> {
    runs.into_iter().scan(x, move |x, (text, style)| {
        let mark = Mark { x: *x, y, text, style };
        *x += mark.text.width();
        Some(mark)
    })
}

impl Picture {
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self { width, height, ..Self::default() }
    }

    pub(super) fn text(&mut self, x: usize, y: usize, text: impl Into<String>, style: Style) {
        self.runs(x, y, [(text.into(), style)]);
    }

    pub(super) fn runs(&mut self, x: usize, y: usize, runs: impl IntoIterator<Item = (String, Style)>) {
        self.marks.extend(marks(x, y, runs));
    }

    pub(super) fn sprite(&mut self, name: usize, x: usize, y: usize, rows: Vec<Vec<(String, Style)>>) {
        let marks = rows.into_iter().enumerate().flat_map(|(y, runs)| marks(0, y, runs)).collect();
        self.sprites.push(Sprite { name, x, y, marks });
    }

    /// Where two overlap, a click goes to the later one.
    pub(super) fn spot(&mut self, spot: Spot, x: usize, y: usize, width: usize, height: usize) {
        self.spots.push((Rect::new(x as u16, y as u16, width as u16, height as u16), spot));
    }

    /// Puts each sprite that has moved since `before` part of the way along, and in front.
    pub(super) fn move_from(&mut self, before: &Self, progress: f32) {
        let stays = |sprite: &Sprite, other: &[Sprite]| {
            other.iter().any(|o| (o.name, o.x, o.y) == (sprite.name, sprite.x, sprite.y))
        };
        let mut left: Vec<&Sprite> = before.sprites.iter().filter(|sprite| !stays(sprite, &self.sprites)).collect();
        self.sprites.sort_by_key(|sprite| !stays(sprite, &before.sprites));
        let between = |from: usize, to: usize, part: f32| {
            (from as f32 + (to as f32 - from as f32) * part.clamp(0.0, 1.0)).round() as usize
        };
        for sprite in self.sprites.iter_mut().filter(|sprite| !stays(sprite, &before.sprites)) {
            let Some(index) = left.iter().position(|old| old.name == sprite.name) else { continue };
            let old = left.remove(index);
            (sprite.x, sprite.y) = if self.longest_slide.is_some_and(|longest| old.x.abs_diff(sprite.x) > longest) {
                // Up in the first quarter, across in the middle half, down in the last.
                let y = if progress < 0.5 {
                    between(old.y, 0, progress * 4.0)
                } else {
                    between(0, sprite.y, progress * 4.0 - 3.0)
                };
                (between(old.x, sprite.x, progress * 2.0 - 0.5), y)
            } else {
                (between(old.x, sprite.x, progress), between(old.y, sprite.y, progress))
            };
        }
    }

    /// Paints it in the middle of `area`, or scrolled to keep `focus` in sight, and says where its
    /// spots are on the screen.
    pub fn paint(&self, area: Rect, focus: Option<Spot>, screen: &mut Buffer) -> Vec<(Rect, Spot)> {
        let own = Rect::new(0, 0, self.width as u16, self.height as u16);
        let mut canvas = Buffer::empty(own);
        canvas.set_style(own, self.ground);
        let fixed = self.marks.iter().map(|mark| (0, 0, mark));
        for (x, y, mark) in fixed
            .chain(self.sprites.iter().flat_map(|sprite| sprite.marks.iter().map(|mark| (sprite.x, sprite.y, mark))))
        {
            if x + mark.x < self.width && y + mark.y < self.height {
                // Whatever was dim or bold underneath must not show through.
                let style = Style::reset().patch(self.ground).patch(mark.style);
                canvas.set_string((x + mark.x) as u16, (y + mark.y) as u16, &mark.text, style);
            }
        }
        let (width, height) = (own.width.min(area.width), own.height.min(area.height));
        let focus = self.spots.iter().find(|&&(_, spot)| Some(spot) == focus).map_or(own, |&(place, _)| place);
        let scroll = |start: u16, length: u16, shown: u16, whole: u16| {
            (start + length / 2).saturating_sub(shown / 2).min(whole - shown)
        };
        let seen = Rect::new(
            scroll(focus.x, focus.width, width, own.width),
            scroll(focus.y, focus.height, height, own.height),
            width,
            height,
        );
        let (left, top) = (area.x + (area.width - width) / 2, area.y + (area.height - height) / 2);
        for cell in seen.positions() {
            screen[(left + cell.x - seen.x, top + cell.y - seen.y)] = canvas[cell].clone();
        }
        if !seen.is_empty() {
            let (right, bottom) = (left + width - 1, top + height - 1);
            let edges = [
                (seen.x > 0, left, top, "«"),
                (seen.right() < own.width, right, top, "»"),
                (seen.y > 0, right.saturating_sub(1), top, "↑"),
                (seen.bottom() < own.height, right, bottom, "↓"),
            ];
            for (_, x, y, sign) in edges.into_iter().filter(|edge| edge.0) {
                screen.set_string(x, y, sign, theme::ACCENT);
            }
        }
        let on_screen = |&(place, spot): &(Rect, Spot)| {
            let place = place.intersection(seen);
            (!place.is_empty()).then(|| (Rect { x: left + place.x - seen.x, y: top + place.y - seen.y, ..place }, spot))
        };
        self.spots.iter().filter_map(on_screen).collect()
    }
}
