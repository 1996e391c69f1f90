//! Jugs to scale: standing where there is room, and otherwise lying as bars.

use unicode_width::UnicodeWidthStr;

use super::Stage;
use super::picture::Picture;
use crate::board::{Board, Jug, Spot};
use crate::text::t;
use crate::tui::cells::centred;
use crate::tui::theme;

const RISING: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const SPREADING: [&str; 9] = ["·", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"];
/// The stream above the jugs, and their base, amount and number below.
const OTHER_ROWS: usize = 4;
const TALLEST: usize = 12;

/// One jug as it is shown just now.
struct Shown {
    capacity: u64,
    /// Between two whole amounts while water is moving.
    level: f32,
    change: i64,
    caption: String,
}

impl Shown {
    fn cells(&self, scale: f32) -> usize {
        ((self.capacity as f32 * scale).round() as usize).max(1)
    }

    /// How many eighths of the `cell`th cell are water. A drop shows, and so does a drop's room.
    fn eighths(&self, cell: usize, cells: usize) -> usize {
        let whole = 8 * cells;
        let exact = (self.level / self.capacity as f32 * whole as f32).round() as usize;
        let partial = self.level > 0.0 && self.level < self.capacity as f32;
        (if partial { exact.clamp(1, whole - 1) } else { exact }).saturating_sub(8 * cell).min(8)
    }
}

/// Cells for each litre: a whole number of them where the largest jug allows.
fn scale(largest: u64, room: usize) -> f32 {
    let scale = room as f32 / largest as f32;
    if scale >= 1.0 { scale.floor() } else { scale }
}

pub(super) fn draw(scene: &Stage<'_>, jugs: &[Jug], tap: bool) -> Picture {
    let (before, progress) = match scene.motion {
        Some((Board::Jugs { jugs, .. }, progress)) => (&jugs[..], progress),
        _ => (jugs, 1.0),
    };
    let caption = |amount: u64, capacity: u64| t!("screen-jug", amount = amount, capacity = capacity).say(scene.lang);
    let show = |(jug, was): (&Jug, &Jug)| {
        let change = jug.amount as i64 - was.amount as i64;
        let level = was.amount as f32 + change as f32 * progress;
        Shown { capacity: jug.capacity, level, change, caption: caption(jug.amount, jug.capacity) }
    };
    let shown: Vec<Shown> = jugs.iter().zip(before).map(show).collect();
    let largest = jugs.iter().map(|jug| jug.capacity).max().unwrap_or(1);
    let widest = caption(largest, largest).width();
    let rows = scene.height.saturating_sub(OTHER_ROWS).min(TALLEST);
    let pitch = (scene.width / (jugs.len() + usize::from(tap))).min(12);
    if rows >= (largest as usize).min(8) && pitch > widest {
        standing(scene, &shown, tap, scale(largest, rows), pitch)
    } else {
        lying(scene, &shown, tap, largest, widest)
    }
}

fn standing(scene: &Stage<'_>, jugs: &[Shown], tap: bool, scale: f32, pitch: usize) -> Picture {
    let base = 1 + jugs.iter().map(|jug| jug.cells(scale)).max().unwrap_or(1);
    let first = usize::from(tap);
    let mut picture = Picture::new((first + jugs.len()) * pitch, base + 3);
    let inner = (pitch - 4).min(6);
    let middle = |column: usize| column * pitch + pitch / 2 - 1;
    let number = |picture: &mut Picture, column: usize, spot: Spot, digit: usize| {
        picture.runs(middle(column) - 2, base + 2, scene.tag(spot, &digit.to_string(), theme::STRONG));
        picture.spot(spot, column * pitch, 0, pitch, base + 3);
    };
    if tap {
        picture.text(middle(0) - 2, 1, "╥", theme::PLAIN);
        picture.text(middle(0) - 3, 2.min(base - 1), "═╩═╗", theme::PLAIN);
        picture.text(middle(0) - 2, base, "╲___╱", theme::PLAIN);
        picture.text(0, base + 1, centred(&t!("screen-tap").say(scene.lang), pitch - 1), theme::PLAIN);
        number(&mut picture, 0, Spot::Tap, 0);
    }
    for (index, jug) in jugs.iter().enumerate() {
        let (column, cells) = (first + index, jug.cells(scale));
        let x = column * pitch + (pitch - inner) / 2 - 1;
        let glass = if scene.chosen.contains(&Spot::Slot(index)) { theme::ACCENT } else { theme::PLAIN };
        for cell in 0..cells {
            let water = RISING[jug.eighths(cell, cells)].repeat(inner);
            picture.runs(x, base - 1 - cell, [("│".to_owned(), glass), (water, theme::WATER), ("│".to_owned(), glass)]);
        }
        picture.text(x, base, format!("╰{}╯", "─".repeat(inner)), glass);
        picture.text(column * pitch, base + 1, centred(&jug.caption, pitch), theme::STRONG);
        number(&mut picture, column, Spot::Slot(index), index + 1);
    }
    // The stream, from the jug that loses water to the one that gains it. The tap stands in for either.
    let end = |wanted: fn(i64) -> bool| {
        let found = jugs.iter().position(|jug| wanted(jug.change));
        found.map_or((middle(0), 1), |index| {
            let (jug, cells) = (&jugs[index], jugs[index].cells(scale));
            (middle(first + index), base - (0..cells).filter(|&cell| jug.eighths(cell, cells) > 0).count())
        })
    };
    let (source, target) = (end(|change| change < 0), end(|change| change > 0));
    if source.0 != target.0 {
        let (left, right) = (source.0.min(target.0), source.0.max(target.0));
        picture.text(left, 0, format!("╭{}╮", "─".repeat(right - left - 1)), theme::WATER);
        picture.text(left.midpoint(right), 0, if source.0 < target.0 { "→" } else { "←" }, theme::WATER);
        for (x, surface) in [source, target] {
            (1..surface).for_each(|y| picture.text(x, y, "│", theme::WATER));
        }
    }
    picture
}

fn lying(scene: &Stage<'_>, jugs: &[Shown], tap: bool, largest: u64, widest: usize) -> Picture {
    const TAG: usize = 4;
    let scale = scale(largest, scene.width.saturating_sub(TAG + widest + 4).clamp(4, 40));
    let longest = jugs.iter().map(|jug| jug.cells(scale)).max().unwrap_or(1);
    let (first, count) = (usize::from(tap), usize::from(tap) + jugs.len());
    let pitch = if 2 * count <= scene.height { 2 } else { 1 };
    let mut picture = Picture::new(TAG + widest + longest + 3, (count - 1) * pitch + 1);
    if tap {
        picture.runs(0, 0, scene.tag(Spot::Tap, "0", theme::STRONG));
        picture.text(TAG, 0, t!("screen-tap").say(scene.lang), theme::PLAIN);
        picture.spot(Spot::Tap, 0, 0, picture.width, 1);
    }
    for (index, jug) in jugs.iter().enumerate() {
        let (y, cells, spot) = ((first + index) * pitch, jug.cells(scale), Spot::Slot(index));
        let water: String = (0..cells).map(|cell| SPREADING[jug.eighths(cell, cells)]).collect();
        picture.runs(0, y, scene.tag(spot, &(index + 1).to_string(), theme::STRONG));
        picture.runs(
            TAG,
            y,
            [("│".to_owned(), theme::PLAIN), (water, theme::WATER), (format!("│ {}", jug.caption), theme::PLAIN)],
        );
        picture.spot(spot, 0, y, picture.width, 1);
    }
    picture
}
