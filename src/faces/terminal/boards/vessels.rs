//! Jugs to scale: standing where there is room, and otherwise lying as bars.

use unicode_width::UnicodeWidthStr;

use super::colours;
use super::picture::{Picture, Runs};
use super::stage::{Stage, TAG, width_of};
use super::strip::{self, Item};
use crate::base::text::t;
use crate::faces::terminal::cells::centred;
use crate::puzzles::board::{Board, Showing, Spot, Vessel, Vessels};

const RISING: [&str; 3] = [" ", "▄", "█"];
const SPREADING: [&str; 3] = ["·", "▌", "█"];
/// The stream above the jugs, and their base, amount and number below.
const OTHER_ROWS: usize = 4;
const TALLEST: usize = 32;
const WIDEST: usize = 30;

/// One jug as it is shown just now.
struct Shown {
    vessel: Vessel,
    /// Between two whole amounts while water is moving.
    level: f32,
    change: i64,
    caption: String,
}

impl Shown {
    fn spot(&self) -> Spot {
        Spot::Slot(self.vessel.slot)
    }

    fn number(&self, stage: &Stage<'_>) -> Runs {
        stage.tag(self.spot(), &(self.vessel.slot + 1).to_string(), colours::STRONG)
    }

    fn cells(&self, scale: f32) -> usize {
        ((self.vessel.capacity as f32 * scale).round() as usize).max(1)
    }

    /// How many halves of the `cell`th cell are water. A drop shows, and so does a drop's room.
    fn halves(&self, cell: usize, cells: usize) -> usize {
        let (whole, capacity) = (2 * cells, self.vessel.capacity as f32);
        let exact = (self.level / capacity * whole as f32).round() as usize;
        let partial = self.level > 0.0 && self.level < capacity;
        (if partial { exact.clamp(1, whole - 1) } else { exact }).saturating_sub(2 * cell).min(2)
    }

    fn bar(&self, scale: f32) -> Runs {
        let cells = self.cells(scale);
        let sign = |cell| if self.vessel.amount.is_some() { SPREADING[self.halves(cell, cells)] } else { "?" };
        let water = (0..cells).map(sign).collect();
        vec![("│".into(), colours::PLAIN), (water, colours::WATER), (format!("│ {}", self.caption), colours::PLAIN)]
    }
}

/// Cells for each litre: a whole number of them, or a half, where the largest jug allows.
fn scale(largest: u64, room: usize) -> f32 {
    let scale = room as f32 / largest as f32;
    if scale >= 0.5 { (scale * 2.0).floor() / 2.0 } else { scale }
}

pub(super) fn draw(stage: &Stage<'_>, board: &Vessels) -> Picture {
    let (before, progress) = match stage.motion.map(|(scene, progress)| (&scene.board, progress)) {
        Some((Board::Vessels(before), progress)) if before.vessels.len() == board.vessels.len() => (before, progress),
        _ => (board, 1.0),
    };
    let show = |(&vessel, was): (&Vessel, &Vessel)| {
        let was = was.amount.unwrap_or(0);
        let change = vessel.amount.unwrap_or(0) as i64 - was as i64;
        Shown {
            vessel,
            level: was as f32 + change as f32 * progress,
            change,
            caption: vessel.caption().say(stage.lang),
        }
    };
    let jugs: Vec<Shown> = board.vessels.iter().zip(&before.vessels).map(show).collect();
    let (largest, count) = (board.largest(), jugs.len() + usize::from(board.tap));
    let widest = board.longest_caption().say(stage.lang).width();
    let rows = stage.height.saturating_sub(OTHER_ROWS).min(TALLEST);
    let pitch = (stage.width / count).min(WIDEST).min((rows + 4).max(widest + 6));
    if rows >= 4 && pitch > widest {
        standing(stage, board, &jugs, scale(largest, rows), pitch)
    } else {
        lying(stage, board, &jugs, widest)
    }
}

fn standing(stage: &Stage<'_>, board: &Vessels, jugs: &[Shown], scale: f32, pitch: usize) -> Picture {
    let base = 1 + jugs.iter().map(|jug| jug.cells(scale)).max().unwrap_or(1);
    let first = usize::from(board.tap);
    let mut picture = Picture::new((first + jugs.len()) * pitch, base + 3);
    let inner = (pitch * 3 / 5).min(pitch - 4) / 2 * 2;
    let middle = |column: usize| column * pitch + pitch / 2 - 1;
    if board.tap {
        picture.text(middle(0) - 2, 1, "╔╩╗", colours::PLAIN);
        picture.fill((middle(0) - 2, 2), (1, base - 2), "║", colours::PLAIN);
        picture.text(middle(0) - 2, base, "╚═══╝", colours::PLAIN);
        picture.text(0, base + 1, centred(&t!("board-tap").say(stage.lang), pitch - 1), colours::PLAIN);
        picture.runs(middle(0) - 2, base + 2, stage.tag(Spot::Tap, "0", colours::STRONG));
        picture.spot(Spot::Tap, 0, 0, pitch, base + 3);
    }
    for (column, jug) in (first..).zip(jugs) {
        let (cells, x) = (jug.cells(scale), column * pitch + (pitch - inner) / 2 - 1);
        let glass = if stage.scene.state(jug.spot()).chosen { colours::POINTER } else { colours::PLAIN };
        for cell in 0..cells {
            let is_open = jug.vessel.amount.is_none() && cell == cells / 2;
            let water = if is_open { centred("?", inner) } else { RISING[jug.halves(cell, cells)].repeat(inner) };
            picture.runs(x, base - 1 - cell, [("│".into(), glass), (water, colours::WATER), ("│".into(), glass)]);
        }
        picture.text(x, base, format!("└{}┘", "─".repeat(inner)), glass);
        picture.text(column * pitch, base + 1, centred(&jug.caption, pitch), colours::STRONG);
        picture.runs(middle(column) - 2, base + 2, jug.number(stage));
        picture.spot(jug.spot(), column * pitch, 0, pitch, base + 3);
        if board.showing == Showing::Alternatives && column > 0 {
            picture.text(column * pitch - 2, base + 2, t!("board-or").say(stage.lang), colours::PLAIN);
        }
    }
    let column_of = |spot: Spot| jugs.iter().position(|jug| jug.spot() == spot).map_or(0, |index| first + index);
    stage.arch(&mut picture, 0, |spot| Some(middle(column_of(spot))));
    // The stream, from the jug that loses water to the one that gains it. The tap stands in for either.
    let end = |wanted: fn(i64) -> bool| {
        let found = jugs.iter().position(|jug| wanted(jug.change));
        found.map_or((middle(0), 1), |index| {
            let (jug, cells) = (&jugs[index], jugs[index].cells(scale));
            (middle(first + index), base - (0..cells).filter(|&cell| jug.halves(cell, cells) > 0).count())
        })
    };
    let (source, target) = (end(|change| change < 0), end(|change| change > 0));
    if source.0 != target.0 {
        let (left, right) = (source.0.min(target.0), source.0.max(target.0));
        picture.text(left, 0, format!("┌{}┐", "─".repeat(right - left - 1)), colours::WATER);
        picture.text(left.midpoint(right), 0, if source.0 < target.0 { "→" } else { "←" }, colours::WATER);
        for (x, surface) in [source, target] {
            picture.fill((x, 1), (1, surface - 1), "│", colours::WATER);
        }
    }
    picture
}

/// One under another, or if there are too few rows several on a line, with shorter bars or none.
fn lying(stage: &Stage<'_>, board: &Vessels, jugs: &[Shown], widest: usize) -> Picture {
    let or = t!("board-or").say(stage.lang);
    let before = if board.showing == Showing::Alternatives { or.width() } else { 0 };
    let groups = |bar: Option<usize>| {
        let mut groups = Vec::new();
        if board.tap {
            let mut runs = stage.tag(Spot::Tap, "0", colours::STRONG);
            runs.push((t!("board-tap").say(stage.lang), colours::PLAIN));
            groups.push(vec![Item { runs, spot: Some(Spot::Tap) }]);
        }
        for (index, jug) in jugs.iter().enumerate() {
            let mut runs = jug.number(stage);
            match bar {
                Some(room) => runs.extend(jug.bar(scale(board.largest(), room))),
                None => runs.push((format!("│{}│", jug.vessel.spelt_amount()), colours::WATER.bold())),
            }
            if before > 0 {
                runs.insert(0, (if index > 0 { or.clone() } else { " ".repeat(before) }, colours::PLAIN));
            }
            groups.push(vec![Item { runs, spot: Some(jug.spot()) }]);
        }
        groups
    };
    let most = if board.showing == Showing::Position { 40 } else { 16 };
    let longest = stage.width.saturating_sub(before + TAG + widest + 4).clamp(4, most);
    let fits = |groups: &Vec<Vec<Item>>| {
        groups.iter().flatten().all(|item| width_of(&item.runs) <= stage.width)
            && strip::draw(stage, groups).height <= stage.height
    };
    let fitting = [longest, 4].into_iter().map(|room| groups(Some(room))).find(fits);
    strip::draw(stage, &fitting.unwrap_or_else(|| groups(None)))
}
