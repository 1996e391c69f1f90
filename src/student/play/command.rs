//! What a student can ask for: each command's key and name, the same on every face.

use crate::base::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Makes the move that the choice so far is enough for.
    Go,
    /// In a game, the student starts.
    First,
    /// The computer does.
    Second,
    /// Two people play it, for no points.
    Together,
    Answer,
    /// A board is filled in.
    Done,
    /// A fresh deal.
    Another,
    Edit,
    Undo,
    Redo,
    Restart,
    Hint,
    Impossible,
    Solution,
    Review,
    Better,
    Retry,
    Map,
    Wave,
    DeadEnds,
    /// In a family, the value before this one, the one after it, and all of them.
    Smaller,
    Larger,
    Table,
    Read,
    Next,
    Back,
    Menu,
    Close,
    /// The end of a test, or of a course on a platform.
    Finish,
    HandIn,
    Sound,
    Problems,
    Keys,
    Quit,
}

/// The small Latin letter on the same key, whatever Caps Lock and the layout say.
pub(crate) fn latin(typed: char) -> char {
    const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
    let small = typed.to_lowercase().next().unwrap_or(typed);
    RUSSIAN.chars().zip(LATIN.chars()).find(|&(russian, _)| russian == small).map_or(small, |(_, latin)| latin)
}

impl Command {
    /// Each with its key. `Answer` is Enter's or has a key of the face's own, and `Close` is Esc's.
    const KEYS: [(Self, Option<char>); 34] = [
        (Self::Go, Some(' ')),
        (Self::First, Some('1')),
        (Self::Second, Some('2')),
        (Self::Together, Some('3')),
        (Self::Answer, None),
        (Self::Edit, Some('e')),
        (Self::Undo, Some('u')),
        (Self::Redo, Some('y')),
        (Self::Restart, Some('r')),
        (Self::Hint, Some('h')),
        (Self::Impossible, Some('i')),
        (Self::Solution, Some('s')),
        (Self::Review, Some('v')),
        (Self::Better, Some('b')),
        (Self::Retry, Some('f')),
        (Self::Map, Some('g')),
        (Self::Wave, Some('a')),
        (Self::DeadEnds, Some('d')),
        (Self::Done, Some('d')),
        (Self::Another, Some('x')),
        (Self::Smaller, Some('-')),
        (Self::Larger, Some('+')),
        (Self::Table, Some('l')),
        (Self::Read, Some('t')),
        (Self::Next, Some('n')),
        (Self::Back, Some('p')),
        (Self::Menu, Some('m')),
        (Self::Close, None),
        (Self::Finish, Some('z')),
        (Self::HandIn, Some('w')),
        (Self::Sound, Some('o')),
        (Self::Problems, Some('c')),
        (Self::Keys, Some('?')),
        (Self::Quit, Some('q')),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::KEYS.into_iter().map(|(command, _)| command)
    }

    pub fn of_key(typed: char) -> Option<Self> {
        Self::with_key(typed).next()
    }

    /// Two may share a key if they belong to different screens.
    pub fn with_key(typed: char) -> impl Iterator<Item = Self> {
        // The key of `+`, without Shift.
        let key = if typed == '=' { '+' } else { latin(typed) };
        Self::all().filter(move |command| command.key() == Some(key))
    }

    pub fn key(self) -> Option<char> {
        Self::KEYS.iter().find(|&&(command, _)| command == self)?.1
    }

    /// A word or two; its `.remedy` in the catalogue says more, for the list of all keys.
    pub fn name(self) -> Text {
        match self {
            Self::Go => t!("key-go"),
            Self::First => t!("key-first"),
            Self::Second => t!("key-second"),
            Self::Together => t!("key-together"),
            Self::Answer => t!("key-answer"),
            Self::Edit => t!("key-edit"),
            Self::Done => t!("key-done"),
            Self::Another => t!("key-another"),
            Self::Undo => t!("key-undo"),
            Self::Redo => t!("key-redo"),
            Self::Restart => t!("key-restart"),
            Self::Hint => t!("key-hint"),
            Self::Impossible => t!("key-impossible"),
            Self::Solution => t!("key-solution"),
            Self::Review => t!("key-review"),
            Self::Better => t!("key-better"),
            Self::Retry => t!("key-retry"),
            Self::Map => t!("key-map"),
            Self::Wave => t!("key-wave"),
            Self::DeadEnds => t!("key-dead-ends"),
            Self::Smaller => t!("key-smaller"),
            Self::Larger => t!("key-larger"),
            Self::Table => t!("key-table"),
            Self::Read => t!("key-read"),
            Self::Next => t!("key-next"),
            Self::Back => t!("key-back"),
            Self::Menu => t!("key-menu"),
            Self::Close => t!("key-close"),
            Self::Finish => t!("key-finish"),
            Self::HandIn => t!("key-hand-in"),
            Self::Sound => t!("key-sound"),
            Self::Problems => t!("key-problems"),
            Self::Keys => t!("key-keys"),
            Self::Quit => t!("key-quit"),
        }
    }
}
