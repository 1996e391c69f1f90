//! What the next input needs to know of the last frame.

use ratatui::layout::{Position, Rect};

use super::input::Key;
use crate::puzzles::board::Spot;
use crate::student::play::{Command, Way};

/// What a click means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Key(Key),
    Do(Command),
    Yes,
    Spot(Spot),
    /// An entry of the list on show.
    Item(usize),
}

#[derive(Default)]
pub(super) struct Drawn {
    pub too_small: bool,
    pub most_scroll: usize,
    /// The height of the text that scrolls.
    pub rows: u16,
    /// Some of the step's words didn't fit.
    pub cut_short: bool,
    pub cursor: Option<Position>,
    pub targets: Vec<(Rect, Target)>,
}

impl Drawn {
    pub fn target_at(&self, position: Position) -> Option<Target> {
        self.targets.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }

    pub fn spot_at(&self, position: Position) -> Option<Spot> {
        if let Target::Spot(spot) = self.target_at(position)? { Some(spot) } else { None }
    }

    /// How far a page key scrolls: a line of the old page stays in sight.
    pub fn page(&self) -> isize {
        (self.rows as isize - 1).max(1)
    }

    /// The nearest of `spots` that lies that way.
    pub fn nearest(&self, from: Spot, way: Way, spots: &[Spot]) -> Option<Spot> {
        let area =
            |spot: Spot| self.targets.iter().find(|&&(_, target)| target == Target::Spot(spot)).map(|&(area, _)| area);
        let from = area(from)?;
        let ahead = spots.iter().filter_map(|&spot| Some((distance(from, area(spot)?, way)?, spot)));
        ahead.min_by_key(|&(distance, _)| distance).map(|(_, spot)| spot)
    }
}

/// How far `to` lies in an arrow's direction, with sideways distance counting for more.
fn distance(from: Rect, to: Rect, way: Way) -> Option<i32> {
    // A cell is about twice as tall as it is wide.
    let (right, down) = (i32::from(to.x) - i32::from(from.x), 2 * (i32::from(to.y) - i32::from(from.y)));
    let (ahead, aside) = match way {
        Way::Right => (right, down),
        Way::Left => (-right, down),
        Way::Down => (down, right),
        Way::Up => (-down, right),
    };
    (ahead > 0).then_some(ahead + 2 * aside.abs())
}
