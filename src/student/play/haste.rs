//! Inputs that come too soon after the screen has changed to have been meant for it.

use super::{Command, Intent, Millis, Play};

/// Longer than a double press, and shorter than it takes to read anything.
pub(crate) const HASTE: Millis = 400;
/// A key that is held down repeats faster than this.
const HELD: Millis = 150;

/// The student's last input changed the screen.
pub(super) struct Change {
    until: Millis,
    key: Option<char>,
    was_typing: bool,
}

impl Change {
    pub fn new(intent: &Intent, was_typing: bool, now: Millis) -> Self {
        let key = if let Intent::Key(key) = intent { Some(*key) } else { None };
        Self { until: now + HASTE, key, was_typing }
    }
}

impl Play {
    /// Whether to let `intent` pass unheeded. Only a face can tell that a tap repeats another; see [`super::View::epoch`].
    pub(super) fn is_too_soon(&mut self, intent: &Intent) -> bool {
        let Some(mut change) = self.change.take().filter(|change| self.now < change.until) else { return false };
        let is_letter = matches!(intent, Intent::Key(_) | Intent::Type(_));
        let is_too_soon = match intent {
            Intent::Accept => true,
            _ if is_letter && (change.was_typing || self.asking.is_some()) => true,
            Intent::Key(key) => self.session.is_in_test() && self.changes_answer(*key),
            // The key that led here, pressed once more.
            Intent::Type(text) => change.key.is_some_and(|key| text.strip_suffix(key) == Some(&self.field_text())),
            Intent::Do(Command::Answer) => change.was_typing,
            _ => false,
        };
        if is_too_soon {
            change.until = change.until.max(self.now + if is_letter && change.was_typing { HASTE } else { HELD });
            self.change = Some(change);
        }
        is_too_soon
    }

    fn changes_answer(&self, key: char) -> bool {
        self.is_on_step() && self.is_answered() && (self.choice_of_key(key).is_some() || self.types_over(key))
    }
}
