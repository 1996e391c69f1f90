//! Pointing at a board: what has been chosen so far, and what the pointer is on.

use std::mem::discriminant;

use ratatui::layout::Rect;

use crate::attempt::Attempt;
use crate::board::{Board, Spot};
use crate::game::Pick;
use crate::text::{Text, fold};
use crate::tui::draw::Drawn;
use crate::tui::input::Key;
use crate::tui::keys::latin;

#[derive(Default)]
pub(in crate::tui) struct Picker {
    pub chosen: Vec<Spot>,
    /// Where the student has put the pointer; until then it is on the first spot.
    moved_to: Option<Spot>,
}

impl Picker {
    /// The spots that can come next, and the question that they answer.
    pub fn offer(&self, attempt: &Attempt) -> Option<(Vec<Spot>, Text)> {
        match attempt.game.pick(attempt.position(), &self.chosen) {
            Pick::More { spots, prompt, .. } if !attempt.is_solved() && !spots.is_empty() => Some((spots, prompt)),
            _ => None,
        }
    }

    pub fn pointer(&self, attempt: &Attempt) -> Option<Spot> {
        let (spots, _) = self.offer(attempt)?;
        self.moved_to.filter(|spot| spots.contains(spot)).or(spots.first().copied())
    }

    /// The spots after `from`, round in a circle.
    fn after(&self, attempt: &Attempt, from: Option<Spot>) -> Vec<Spot> {
        let mut spots = self.offer(attempt).map_or(Vec::new(), |(spots, _)| spots);
        let passed = spots.iter().position(|&spot| Some(spot) == from).map_or(0, |index| index + 1);
        spots.rotate_left(passed);
        spots.retain(|&spot| Some(spot) != from);
        spots
    }

    /// An arrow goes to the nearest spot that way. With none there, and for any other key, the
    /// pointer goes round the circle.
    pub fn step(&mut self, attempt: &Attempt, key: Key, drawn: &Drawn) {
        let pointer = self.pointer(attempt);
        let others = self.after(attempt, pointer);
        let way = |spot: &Spot| distance(drawn.area_of(pointer?)?, drawn.area_of(*spot)?, key);
        let nearest = others.iter().filter(|spot| way(spot).is_some()).min_by_key(|spot| way(spot));
        let round = if matches!(key, Key::Left | Key::Up) { others.last() } else { others.first() };
        self.moved_to = nearest.or(round).copied().or(pointer);
    }

    /// Chooses a spot, or lets go of one that was chosen. Gives the move's text once it is whole.
    pub fn choose(&mut self, attempt: &Attempt, spot: Spot) -> Result<Option<String>, Text> {
        if self.chosen.contains(&spot) {
            self.chosen.retain(|&chosen| chosen != spot);
            self.moved_to = Some(spot);
            return Ok(None);
        }
        self.chosen.push(spot);
        match attempt.game.pick(attempt.position(), &self.chosen) {
            Pick::More { spots, .. } => {
                // The pointer stays among the pieces for as long as another can be chosen.
                self.moved_to = spots.first().filter(|first| discriminant(*first) == discriminant(&spot)).map(|_| spot);
                Ok(None)
            }
            Pick::Move(text) => {
                *self = Self::default();
                Ok(Some(text))
            }
            Pick::Refused(reason) => {
                self.chosen.pop();
                Err(reason)
            }
        }
    }
}

/// How far `to` lies in an arrow's direction, with sideways distance counting for more.
fn distance(from: Rect, to: Rect, key: Key) -> Option<i32> {
    // A cell is about twice as tall as it is wide.
    let (right, down) = (i32::from(to.x) - i32::from(from.x), 2 * (i32::from(to.y) - i32::from(from.y)));
    let (ahead, aside) = match key {
        Key::Right => (right, down),
        Key::Left => (-right, down),
        Key::Down => (down, right),
        Key::Up => (-down, right),
        _ => return None,
    };
    (ahead > 0).then_some(ahead + 2 * aside.abs())
}

pub(super) fn spot_of_key(board: &Board, key: char) -> Option<Spot> {
    let names = [key, latin(key)].map(|key| fold(&key.to_string()));
    board.keyed().into_iter().find(|keyed| names.contains(&keyed.name)).map(|keyed| keyed.spot)
}
