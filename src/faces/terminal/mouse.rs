//! Tells clicks from drags, and drops the second click of a double one where the first has changed the screen.

use ratatui::layout::Position;

use super::targets::{Drawn, Target};
use crate::puzzles::board::Spot;
use crate::student::play::{HASTE, Millis};

pub(super) enum Gesture {
    Click(Target),
    Lift(Spot),
    Drop { from: Spot, to: Option<Spot> },
}

#[derive(Default)]
pub(super) struct Mouse {
    last: Option<Click>,
    grip: Option<Press>,
}

struct Click {
    position: Position,
    time: Millis,
    epoch: u64,
    target: Option<Target>,
}

/// The button is down on a spot.
struct Press {
    spot: Spot,
    start: Position,
    /// Where it has been dragged to.
    now: Option<Position>,
}

impl Mouse {
    pub fn press(&mut self, position: Position, drawn: &Drawn, epoch: u64, time: Millis) -> Option<Gesture> {
        self.grip = None;
        let target = drawn.target_at(position);
        match self.last.as_ref().filter(|last| time - last.time < HASTE && is_near(last.position, position)) {
            Some(last) if last.epoch != epoch || (last.target != target && drawn.spot_at(position).is_none()) => {
                return None;
            }
            _ => self.last = Some(Click { position, time, epoch, target }),
        }
        let Target::Spot(spot) = target? else { return target.map(Gesture::Click) };
        self.grip = Some(Press { spot, start: position, now: None });
        None
    }

    /// Two clicks with a key between them are no double click.
    pub fn forget_click(&mut self) {
        self.last = None;
    }

    pub fn drag(&mut self, position: Position) -> Option<Gesture> {
        let grip = self.grip.as_mut().filter(|grip| grip.now.is_some() || !is_wobble(grip.start, position))?;
        grip.now.replace(position).is_none().then_some(Gesture::Lift(grip.spot))
    }

    pub fn release(&mut self, position: Position, drawn: &Drawn) -> Option<Gesture> {
        let Press { spot, start, now } = self.grip.take()?;
        Some(match now {
            None if is_wobble(start, position) => Gesture::Click(Target::Spot(spot)),
            _ => Gesture::Drop { from: spot, to: drawn.spot_at(position) },
        })
    }

    /// Where a drag began, and where it is.
    pub fn carrying(&self) -> Option<(Position, Position)> {
        self.grip.as_ref().and_then(|grip| Some((grip.start, grip.now?)))
    }
}

fn is_wobble(start: Position, now: Position) -> bool {
    start.y == now.y && start.x.abs_diff(now.x) <= 1
}

fn is_near(one: Position, other: Position) -> bool {
    one.y.abs_diff(other.y) <= 1 && one.x.abs_diff(other.x) <= 2
}
