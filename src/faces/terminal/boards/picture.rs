//! A drawing at its own size, with pieces that can be shown on their way from one place to another.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::colours;
use crate::puzzles::board::Spot;

pub(super) type Runs = Vec<(String, Style)>;
pub(super) type Point = (usize, usize);

/// The name of the sprite that others ride in.
pub(super) const VEHICLE: usize = usize::MAX;

struct Mark {
    x: usize,
    y: usize,
    text: String,
    style: Style,
}

/// Something that moves. Those with the same name are interchangeable.
struct Sprite {
    name: usize,
    /// The cell, stack or place that it belongs to.
    home: usize,
    x: usize,
    y: usize,
    /// Relative to the sprite.
    marks: Vec<Mark>,
}

/// Whether a sprite from before a move may be the same piece as one from after it.
type Likeness<'a> = &'a dyn Fn(&Sprite, &Sprite) -> bool;

/// How a sprite gets from one home to another.
#[derive(Default)]
pub(super) enum Way {
    #[default]
    Straight,
    /// Along the top row, if it goes further sideways than this.
    Over { longest_slide: usize },
    /// In the vehicle, whose seats are here.
    Aboard(Vec<Point>),
}

#[derive(Default)]
pub(in crate::faces::terminal) struct Picture {
    pub width: usize,
    pub height: usize,
    pub(super) way: Way,
    /// What to keep in sight when there is no pointer.
    pub(super) attention: Option<Spot>,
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

/// With two points to go by: to the first in a quarter of the time, across in half, and on in the last quarter.
fn along(from: Point, via: Option<(Point, Point)>, to: Point, progress: f32) -> Point {
    let (from, to, part) = match via {
        None => (from, to, progress),
        Some((first, _)) if progress < 0.25 => (from, first, progress * 4.0),
        Some((first, second)) if progress < 0.75 => (first, second, progress * 2.0 - 0.5),
        Some((_, second)) => (second, to, progress * 4.0 - 3.0),
    };
    let between =
        |from: usize, to: usize| (from as f32 + (to as f32 - from as f32) * part.clamp(0.0, 1.0)).round() as usize;
    (between(from.0, to.0), between(from.1, to.1))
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

    pub(super) fn sprite(&mut self, (name, home): (usize, usize), x: usize, y: usize, rows: Vec<Runs>) {
        let marks = rows.into_iter().enumerate().flat_map(|(y, runs)| marks(0, y, runs)).collect();
        self.sprites.push(Sprite { name, home, x, y, marks });
    }

    pub(super) fn fill(&mut self, (x, y): Point, (width, height): Point, sign: &str, style: Style) {
        for row in y..y + height {
            self.text(x, row, sign.repeat(width), style);
        }
    }

    pub(super) fn frame(&mut self, (x, y): Point, (width, height): Point, double: bool, style: Style) {
        let [a, b, c, d, across, down] = if double {
            ["╔", "╗", "╚", "╝", "═", "║"]
        } else {
            ["┌", "┐", "└", "┘", "─", "│"]
        };
        let across = across.repeat(width - 2);
        self.text(x, y, format!("{a}{across}{b}"), style);
        self.fill((x, y + 1), (1, height - 2), down, style);
        self.fill((x + width - 1, y + 1), (1, height - 2), down, style);
        self.text(x, y + height - 1, format!("{c}{across}{d}"), style);
    }

    /// Where two overlap, a click goes to the later one.
    pub(super) fn spot(&mut self, spot: Spot, x: usize, y: usize, width: usize, height: usize) {
        self.spots.push((Rect::new(x as u16, y as u16, width as u16, height as u16), spot));
    }

    /// Lays another picture, in which nothing moves, over this one.
    pub(super) fn lay(&mut self, x: usize, y: usize, other: Self) {
        self.marks.extend(other.marks.into_iter().map(|mark| Mark { x: x + mark.x, y: y + mark.y, ..mark }));
        for (place, spot) in other.spots {
            self.spots.push((Rect { x: place.x + x as u16, y: place.y + y as u16, ..place }, spot));
        }
    }

    /// Puts each sprite that has moved since `before` part of the way along, and in front.
    pub(super) fn move_from(&mut self, before: &Self, progress: f32) {
        let mut left: Vec<&Sprite> = before.sprites.iter().collect();
        let mut came_from = vec![None; self.sprites.len()];
        let in_place = |old: &Sprite, new: &Sprite| (old.home, old.x, old.y) == (new.home, new.x, new.y);
        let likenesses: [Likeness<'_>; 3] =
            [&in_place, &|old, new| old.home == new.home && !before.is_aboard(old), &|_, _| true];
        for is_like in likenesses {
            for (new, source) in self.sprites.iter().zip(&mut came_from).filter(|(_, source)| source.is_none()) {
                *source =
                    left.iter().position(|old| old.name == new.name && is_like(old, new)).map(|at| left.remove(at));
            }
        }
        let (mut moving, mut riders) = (Vec::new(), 0);
        for (mut sprite, old) in std::mem::take(&mut self.sprites).into_iter().zip(came_from) {
            let Some(old) = old.filter(|old| !in_place(old, &sprite)) else {
                self.sprites.push(sprite);
                continue;
            };
            let (from, to) = ((old.x, old.y), (sprite.x, sprite.y));
            let via = match (&before.way, &self.way) {
                _ if old.home == sprite.home => None,
                (Way::Aboard(_), _) if sprite.name == VEHICLE => Some((from, to)),
                (Way::Aboard(near), Way::Aboard(far)) => {
                    let seat = near.iter().position(|&seat| seat == from).unwrap_or(riders);
                    riders += 1;
                    near.get(seat).copied().zip(far.get(seat).copied())
                }
                (_, Way::Over { longest_slide }) if from.0.abs_diff(to.0) > *longest_slide => {
                    Some(((from.0, 0), (to.0, 0)))
                }
                _ => None,
            };
            (sprite.x, sprite.y) = along(from, via, to, progress);
            moving.push(sprite);
        }
        self.sprites.append(&mut moving);
    }

    /// Shifts what a hand would lift from `spot`: the topmost sprite on each of its places, or else a token for it.
    pub fn carry(&mut self, spot: Spot, (across, down): (isize, isize)) {
        let places: Vec<Rect> = self.spots.iter().filter(|&&(_, own)| own == spot).map(|&(place, _)| place).collect();
        let (right, bottom) = (self.width.saturating_sub(1), self.height.saturating_sub(1));
        let mut carried = Vec::new();
        for place in places {
            let is_on = |sprite: &Sprite| place.contains((sprite.x as u16, sprite.y as u16).into());
            let on_place = (0..self.sprites.len()).filter(|&index| is_on(&self.sprites[index]));
            carried.push(match on_place.min_by_key(|&index| self.sprites[index].y) {
                Some(top) => self.sprites.remove(top),
                None => {
                    let (x, y) = (usize::from(place.x + place.width / 2), usize::from(place.y + place.height / 2));
                    let marks = marks(0, 0, [("●".to_owned(), colours::POINTER)]).collect();
                    Sprite { name: VEHICLE, home: 0, x, y, marks }
                }
            });
        }
        for mut sprite in carried {
            sprite.x = sprite.x.saturating_add_signed(across).min(right);
            sprite.y = sprite.y.saturating_add_signed(down).min(bottom);
            self.sprites.push(sprite);
        }
    }

    fn is_aboard(&self, sprite: &Sprite) -> bool {
        matches!(&self.way, Way::Aboard(seats) if seats.contains(&(sprite.x, sprite.y)))
    }

    /// Paints it in the middle of `area`, or scrolled to keep `focus` in sight, and says where its
    /// spots are on the screen.
    pub fn paint(&self, area: Rect, focus: Option<Spot>, screen: &mut Buffer) -> Vec<(Rect, Spot)> {
        let own = Rect::new(0, 0, self.width as u16, self.height as u16);
        let mut canvas = Buffer::empty(own);
        let fixed = self.marks.iter().map(|mark| (0, 0, mark));
        for (x, y, mark) in fixed
            .chain(self.sprites.iter().flat_map(|sprite| sprite.marks.iter().map(|mark| (sprite.x, sprite.y, mark))))
        {
            if x + mark.x < self.width && y + mark.y < self.height {
                // Whatever was dim or bold underneath must not show through.
                let style = Style::reset().patch(mark.style);
                canvas.set_string((x + mark.x) as u16, (y + mark.y) as u16, &mark.text, style);
            }
        }
        let (width, height) = (own.width.min(area.width), own.height.min(area.height));
        let focus = focus.or(self.attention);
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
                screen.set_string(x, y, sign, colours::POINTER);
            }
        }
        let on_screen = |&(place, spot): &(Rect, Spot)| {
            let place = place.intersection(seen);
            (!place.is_empty()).then(|| (Rect { x: left + place.x - seen.x, y: top + place.y - seen.y, ..place }, spot))
        };
        self.spots.iter().filter_map(on_screen).collect()
    }
}
