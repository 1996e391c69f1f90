//! What a typed line asks for.

use crate::base::text::{fold, nearest};
use crate::student::play::{Command, Play};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Request<'a> {
    Nothing,
    /// Moves, or an answer.
    Typed(&'a str),
    Do(Command),
    /// One move of the review, the better line from it, or one position of the map.
    Numbered(Command, usize),
    Go(&'a str),
    /// One of a family's.
    Value(i64),
    Rules,
    Show,
    Help,
}

/// The Russian words work in either language, so that nobody has to switch keyboards.
const WORDS: [([&str; 2], Request<'static>); 29] = [
    (["done", "готово"], Request::Do(Command::Done)),
    (["another", "еще"], Request::Do(Command::Another)),
    (["finish", "завершить"], Request::Do(Command::Finish)),
    (["first", "первый"], Request::Do(Command::First)),
    (["second", "второй"], Request::Do(Command::Second)),
    (["together", "вдвоем"], Request::Do(Command::Together)),
    (["value", "значение"], Request::Value(0)),
    (["table", "таблица"], Request::Do(Command::Table)),
    (["undo", "отмена"], Request::Do(Command::Undo)),
    (["redo", "вернуть"], Request::Do(Command::Redo)),
    (["restart", "заново"], Request::Do(Command::Restart)),
    (["retry", "исправить"], Request::Do(Command::Retry)),
    (["hint", "подсказка"], Request::Do(Command::Hint)),
    (["solution", "решение"], Request::Do(Command::Solution)),
    (["review", "разбор"], Request::Do(Command::Review)),
    (["better", "лучше"], Request::Do(Command::Better)),
    (["map", "карта"], Request::Do(Command::Map)),
    (["wave", "волна"], Request::Do(Command::Wave)),
    (["dead-ends", "тупики"], Request::Do(Command::DeadEnds)),
    (["impossible", "невозможно"], Request::Do(Command::Impossible)),
    (["rules", "правила"], Request::Rules),
    (["show", "показать"], Request::Show),
    (["next", "дальше"], Request::Do(Command::Next)),
    (["back", "назад"], Request::Do(Command::Back)),
    (["menu", "меню"], Request::Do(Command::Menu)),
    (["go", "перейти"], Request::Go("")),
    (["hand-in", "сдать"], Request::Do(Command::HandIn)),
    (["help", "помощь"], Request::Help),
    (["quit", "выход"], Request::Do(Command::Quit)),
];

/// How many of the first [`WORDS`] are commands only on some steps.
const ONLY_SOMEWHERE: usize = 8;

/// The command that `line` is most likely a slip for.
pub(super) fn meant(line: &str) -> Option<&'static str> {
    // The words of games and families are common ones, which an answer or a piece may well be near to.
    let everywhere = WORDS[ONLY_SOMEWHERE..].iter().flat_map(|(words, _)| *words);
    if line.chars().all(char::is_alphabetic) { nearest(line, everywhere) } else { None }
}

impl<'a> Request<'a> {
    /// Every command works at a question, unless it is one of its answers.
    pub fn read(line: &'a str, play: &Play) -> Self {
        match Self::parse(line) {
            Self::Nothing => Self::Nothing,
            _ if play.could_be_answer(line) => Self::Typed(line),
            // Elsewhere these words are free to be an answer, or a piece's name.
            Self::Do(Command::First | Command::Second | Command::Together) if !play.has_key(Command::First) => {
                Self::Typed(line)
            }
            Self::Do(command @ (Command::Done | Command::Another)) if !play.has_key(command) => Self::Typed(line),
            Self::Do(Command::Finish) if !play.session().is_in_test() => Self::Typed(line),
            Self::Do(Command::Table) | Self::Value(_) if !play.is_at_family() => Self::Typed(line),
            // "Go back and try again" is a sentence.
            Self::Go(place) if play.awaits_answer() && !play.has_place(place) && !is_name(place) => Self::Typed(line),
            request => request,
        }
    }

    fn parse(line: &'a str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        // The Russian interface shows the commands in quotes, and some will type those too.
        let word = fold(word.trim_matches(['«', '»', '"']));
        let request = WORDS.iter().find(|(words, _)| words.contains(&word.as_str())).map(|&(_, request)| request);
        match (request, rest) {
            _ if line.is_empty() => Self::Nothing,
            (Some(Self::Go(_)), "") => Self::Do(Command::Menu),
            (Some(Self::Go(_)), place) => Self::Go(place),
            (Some(Self::Value(_)), "") => Self::Do(Command::Table),
            (Some(Self::Value(_)), value) => value.parse().map_or(Self::Typed(line), Self::Value),
            (Some(request), "") => request,
            (Some(Self::Do(command @ (Command::Review | Command::Better | Command::Map))), number) => {
                number.parse().map_or(Self::Typed(line), |number| Self::Numbered(command, number))
            }
            _ => Self::Typed(line),
        }
    }
}

/// Like a step's id or a number, and unlike a word of a sentence.
fn is_name(place: &str) -> bool {
    !place.contains(char::is_whitespace) && !place.trim_end_matches(['.', '!']).chars().all(char::is_alphabetic)
}
