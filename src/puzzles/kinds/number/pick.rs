//! Pointing at the machine: a command, then the counter and the `k` that it asks for.

use super::{Move, Setup};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Pick;
use crate::puzzles::board::{Control, Keypad, Spot};

impl Setup {
    pub(super) fn keypad(&self) -> Option<Keypad> {
        self.asks_k().then(|| Keypad { is_k: self.speaks_of_k(), range: self.k.clone() })
    }

    /// A lone command that asks for something need not be chosen.
    fn only_command(&self) -> Option<usize> {
        matches!(&self.commands[..], [only] if only.asks()).then_some(0)
    }

    /// The command and the counter may come in either order.
    pub(super) fn pick(&self, chosen: &[Spot]) -> Pick<Move> {
        let (mut command, mut counter, mut is_entered) = (None, None, false);
        for control in chosen.iter().filter_map(|&spot| Control::at(spot)) {
            let earlier = match control {
                Control::Button(index) => command.replace(index),
                Control::Readout(index) => counter.replace(index),
                Control::Enter => {
                    is_entered = true;
                    None
                }
                Control::Key(_) => None,
            };
            if earlier.is_some() {
                return Pick::Refused(t!("number-let-go-first"));
            }
        }
        let typed = Keypad::typed(chosen);
        let has_begun = is_entered || !typed.is_empty();
        let Some(command) = command.or(self.only_command()) else {
            if has_begun {
                return Pick::Refused(t!("number-command-first"));
            }
            return Pick::more((0..self.commands.len()).map(Spot::Slot).collect(), t!("pick-command"));
        };
        let counter = match counter {
            _ if !self.commands[command].asks_counter => 0,
            Some(counter) => counter,
            None if has_begun => return Pick::Refused(t!("number-counter-first", names = Text::or(&self.names))),
            None => {
                let readouts = (0..self.counters()).map(|counter| Control::Readout(counter).spot());
                return Pick::more(readouts.collect(), t!("pick-counter", names = Text::or(&self.names)));
            }
        };
        let keypad = match self.keypad() {
            Some(keypad) if self.commands[command].asks_k => keypad,
            _ => return Pick::Move(Move::new(command, counter, 0)),
        };
        let ready = typed.parse().ok().and_then(|k| self.with_k(command, counter, k));
        if is_entered || !keypad.can_grow(&typed) {
            return ready.map_or_else(|| Pick::Refused(self.k_rule()), Pick::Move);
        }
        // The pointer starts on the first spot, so that Enter ends the number.
        let enter = ready.map(|_| Control::Enter.spot());
        let spots = enter.into_iter().chain(keypad.keys(chosen).into_iter().map(|(spot, _)| spot)).collect();
        let prompt = match ready {
            Some(_) => t!("pick-k-more", typed = typed),
            None if keypad.is_k => t!("pick-k", least = *self.k.start(), most = *self.k.end()),
            None => self.k_rule(),
        };
        Pick::More { spots, prompt, ready }
    }

    pub(super) fn spots(&self, mv: Move) -> Vec<Spot> {
        let command = &self.commands[mv.command()];
        let mut spots = Vec::new();
        if self.only_command().is_none() {
            spots.push(Control::Button(mv.command()).spot());
        }
        if command.asks_counter {
            spots.push(Control::Readout(mv.counter()).spot());
        }
        if let Some(keypad) = self.keypad()
            && command.asks_k
        {
            spots.extend(keypad.spots_for(self.k_of(mv)));
        }
        spots
    }
}
