//! The letter commands: their keys, and their names on the screen.

use super::input::Key;
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Undo,
    Redo,
    Restart,
    Hint,
    Impossible,
    Solution,
    Review,
    Retry,
    Map,
    Read,
    Edit,
    Next,
    Back,
    Menu,
    HandIn,
    Sound,
    Problems,
    Keys,
    Quit,
}

pub(super) const COMMANDS: [(char, Command); 19] = [
    ('u', Command::Undo),
    ('y', Command::Redo),
    ('r', Command::Restart),
    ('h', Command::Hint),
    ('i', Command::Impossible),
    ('s', Command::Solution),
    ('v', Command::Review),
    ('f', Command::Retry),
    ('g', Command::Map),
    ('t', Command::Read),
    ('e', Command::Edit),
    ('n', Command::Next),
    ('p', Command::Back),
    ('m', Command::Menu),
    ('w', Command::HandIn),
    ('o', Command::Sound),
    ('c', Command::Problems),
    ('?', Command::Keys),
    ('q', Command::Quit),
];

/// The small Latin letter on the same key, whatever Caps Lock and the layout say.
pub(super) fn latin(typed: char) -> char {
    const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
    let small = typed.to_lowercase().next().unwrap_or(typed);
    RUSSIAN.chars().zip(LATIN.chars()).find(|&(russian, _)| russian == small).map_or(small, |(_, latin)| latin)
}

impl Command {
    /// The keys that are commands even while an answer is being typed.
    pub fn of_special(key: Key) -> Option<Self> {
        match key {
            Key::Tab => Some(Self::Next),
            Key::BackTab => Some(Self::Back),
            Key::Function(1) => Some(Self::Keys),
            Key::Function(2) => Some(Self::Hint),
            _ => None,
        }
    }

    pub fn of(key: Key) -> Option<Self> {
        match key {
            Key::Char(typed) => {
                COMMANDS.iter().find(|&&(letter, _)| letter == latin(typed)).map(|&(_, command)| command)
            }
            _ => Self::of_special(key),
        }
    }

    pub fn letter(self) -> char {
        COMMANDS.iter().find(|&&(_, command)| command == self).map_or(' ', |&(letter, _)| letter)
    }

    /// A word or two; its `.remedy` in the catalogue says more, for the list of all keys.
    pub fn name(self) -> Text {
        match self {
            Self::Undo => t!("key-undo"),
            Self::Redo => t!("key-redo"),
            Self::Restart => t!("key-restart"),
            Self::Hint => t!("key-hint"),
            Self::Impossible => t!("key-impossible"),
            Self::Solution => t!("key-solution"),
            Self::Review => t!("key-review"),
            Self::Retry => t!("key-retry"),
            Self::Map => t!("key-map"),
            Self::Read => t!("key-read"),
            Self::Edit => t!("key-edit"),
            Self::Next => t!("key-next"),
            Self::Back => t!("key-back"),
            Self::Menu => t!("key-menu"),
            Self::HandIn => t!("key-hand-in"),
            Self::Sound => t!("key-sound"),
            Self::Problems => t!("key-problems"),
            Self::Keys => t!("key-keys"),
            Self::Quit => t!("key-quit"),
        }
    }
}
