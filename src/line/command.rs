//! What a typed line asks for.

use crate::course::Session;
use crate::text::{fold, nearest};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Command<'a> {
    Nothing,
    /// A move or an answer.
    Typed(&'a str),
    Undo,
    Redo,
    Restart,
    Retry,
    Hint,
    Solution,
    /// The whole review, or the board after one move.
    Review(Option<usize>),
    Map,
    Impossible,
    Rules,
    Show,
    Next,
    Back,
    Menu,
    Go(&'a str),
    HandIn,
    Help,
    Quit,
}

/// The Russian words work in either language, so that nobody has to switch keyboards.
const WORDS: [([&str; 2], Command<'static>); 18] = [
    (["undo", "отмена"], Command::Undo),
    (["redo", "вернуть"], Command::Redo),
    (["restart", "заново"], Command::Restart),
    (["retry", "исправить"], Command::Retry),
    (["hint", "подсказка"], Command::Hint),
    (["solution", "решение"], Command::Solution),
    (["review", "разбор"], Command::Review(None)),
    (["map", "карта"], Command::Map),
    (["impossible", "невозможно"], Command::Impossible),
    (["rules", "правила"], Command::Rules),
    (["show", "показать"], Command::Show),
    (["next", "дальше"], Command::Next),
    (["back", "назад"], Command::Back),
    (["menu", "меню"], Command::Menu),
    (["go", "перейти"], Command::Go("")),
    (["hand-in", "сдать"], Command::HandIn),
    (["help", "помощь"], Command::Help),
    (["quit", "выход"], Command::Quit),
];

/// Whether a line would be taken for an answer. An open question can be answered again.
pub(super) fn awaits_answer(session: &Session) -> bool {
    session.step().question().is_some_and(|question| question.is_open() || !session.is_finished())
}

/// The command that `line` is most likely a slip for.
pub(super) fn meant(line: &str) -> Option<&'static str> {
    nearest(line, WORDS.iter().flat_map(|(words, _)| *words)).filter(|_| line.chars().all(char::is_alphabetic))
}

impl<'a> Command<'a> {
    /// `at_menu` says that the menu is on show, so that what it offers isn't taken for an answer.
    pub fn read(line: &'a str, session: &Session, at_menu: bool) -> Self {
        let command = Self::parse(line);
        let is_command = match command {
            _ if !awaits_answer(session) => true,
            Self::Nothing => true,
            Self::Menu | Self::Go(_) | Self::HandIn => at_menu,
            Self::Hint | Self::Next | Self::Back | Self::Help | Self::Quit => !session.could_be_answer(line),
            _ => false,
        };
        if is_command { command } else { Self::Typed(line) }
    }

    fn parse(line: &'a str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        // The Russian interface shows the commands in quotes, and some will type those too.
        let word = fold(word.trim_matches(['«', '»', '"']));
        let command = WORDS.iter().find(|(words, _)| words.contains(&word.as_str())).map(|&(_, command)| command);
        match (command, rest) {
            _ if line.is_empty() => Self::Nothing,
            (Some(Self::Go(_)), "") => Self::Menu,
            (Some(Self::Go(_)), place) => Self::Go(place),
            (Some(command), "") => command,
            (Some(Self::Review(_)), number) => number.parse().map_or(Self::Typed(line), |n| Self::Review(Some(n))),
            _ => Self::Typed(line),
        }
    }
}
