//! Making a move by pointing: what has been chosen so far, and what the pointer is on.

use crate::base::order::Order;
use crate::base::text::{Text, fold, t};
use crate::puzzles::any_puzzle::Pick;
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::Spot;

use super::latin;

#[derive(Default)]
pub(super) struct Selection {
    pub chosen: Vec<Spot>,
    /// Where the student has put the pointer; until then it is on the first spot.
    moved_to: Option<Spot>,
    /// The start of a longer name, such as the 1 of 12.
    begun: String,
}

impl Selection {
    pub fn of(chosen: Vec<Spot>) -> Self {
        Self { chosen, ..Self::default() }
    }
    fn pick(&self, attempt: &Attempt) -> Pick<String> {
        attempt.puzzle.pick(attempt.position(), &self.chosen)
    }

    /// The spots that can come next.
    pub fn offered(&self, attempt: &Attempt) -> Vec<Spot> {
        if let Pick::More { spots, .. } = self.pick(attempt) { spots } else { Vec::new() }
    }

    pub fn prompt(&self, attempt: &Attempt) -> Option<Text> {
        if let Pick::More { prompt, .. } = self.pick(attempt) { Some(prompt) } else { None }
    }

    /// The move that "go" would make.
    pub fn ready(&self, attempt: &Attempt) -> Option<String> {
        if let Pick::More { ready, .. } = self.pick(attempt) { ready } else { None }
    }

    pub fn pointer(&self, attempt: &Attempt) -> Option<Spot> {
        let offered = self.offered(attempt);
        self.moved_to.filter(|spot| offered.contains(spot)).or(offered.first().copied())
    }

    pub fn point(&mut self, spot: Spot) {
        self.moved_to = Some(spot);
        self.begun.clear();
    }

    /// Moves the pointer round the circle of spots.
    pub fn turn(&mut self, attempt: &Attempt, by: isize) {
        let (offered, pointer) = (self.offered(attempt), self.pointer(attempt));
        if let Some(index) = offered.iter().position(|&spot| Some(spot) == pointer) {
            self.point(offered[(index as isize + by).rem_euclid(offered.len() as isize) as usize]);
        }
    }

    pub fn let_go(&mut self) {
        if std::mem::take(&mut self.begun).is_empty() {
            self.chosen.pop();
        }
    }

    /// Chooses a spot, or lets go of one that was chosen. Gives the move's text once it is whole.
    pub fn choose(&mut self, attempt: &Attempt, spot: Spot) -> Result<Option<String>, Text> {
        self.begun.clear();
        if self.chosen.contains(&spot) {
            self.point(spot);
            self.chosen.retain(|&chosen| chosen != spot);
            return Ok(None);
        }
        self.chosen.push(spot);
        match self.pick(attempt) {
            Pick::More { .. } => {
                self.moved_to = None;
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

    /// The spot that a key names. Where it could still be several, the pointer goes to one of them, and
    /// Enter or the next key decides.
    pub fn name(&mut self, attempt: &Attempt, key: char) -> Result<Option<Spot>, Text> {
        let begun = std::mem::take(&mut self.begun);
        let (keyed, offered) = (attempt.puzzle.board(attempt.position()).keyed(), self.offered(attempt));
        let is_known = |name: &String| keyed.iter().any(|keyed| keyed.name.starts_with(name));
        let spellings = [key, latin(key)].map(|key| fold(&key.to_string()));
        let longer = spellings.iter().map(|key| format!("{begun}{key}"));
        let Some(name) = longer.chain(spellings.clone()).find(|name| !name.is_empty() && is_known(name)) else {
            return if key.is_ascii_digit() { Err(t!("no-such-number", number = key.to_string())) } else { Ok(None) };
        };
        let mut alike: Vec<_> = keyed.iter().filter(|keyed| keyed.name.starts_with(&name)).collect();
        alike.order_by_key(|keyed| keyed.name.len());
        let usable: Vec<_> =
            alike.iter().filter(|keyed| offered.contains(&keyed.spot) || self.chosen.contains(&keyed.spot)).collect();
        match usable[..] {
            [only] if only.name == name => return Ok(Some(only.spot)),
            // Choosing it brings the reason why it can't be chosen.
            [] if alike[0].name == name => return Ok(Some(alike[0].spot)),
            [] => {}
            // Copies of a piece are all alike, so the key takes the next, and at last lets one go.
            [first, ..] if first.name == name && matches!(first.spot, Spot::Piece { .. }) => {
                let free = usable.iter().find(|keyed| keyed.name == name && !self.chosen.contains(&keyed.spot));
                return Ok(Some(free.unwrap_or(&first).spot));
            }
            _ => {
                let pointer = self.moved_to;
                let twins = usable.iter().take_while(|keyed| keyed.name == name).count().max(1);
                let passed = usable[..twins].iter().position(|keyed| Some(keyed.spot) == pointer);
                self.moved_to = Some(usable[passed.map_or(0, |index| (index + 1) % twins)].spot);
            }
        }
        self.begun = name;
        Ok(None)
    }
}
