//! What a typed line asks for.

use crate::course::Session;
use crate::text::fold;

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

impl<'a> Command<'a> {
    pub fn read(line: &'a str, session: &Session) -> Self {
        let command = Self::parse(line);
        let asking = session.step().question().is_some_and(|question| question.is_open() || !session.is_finished());
        let works_in_question =
            matches!(command, Self::Nothing | Self::Hint | Self::Next | Self::Back | Self::Help | Self::Quit);
        if asking && (!works_in_question || session.could_be_answer(line)) { Self::Typed(line) } else { command }
    }

    /// The Russian words work in either language, so that nobody has to switch keyboards.
    fn parse(line: &'a str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        match (fold(word).as_str(), rest) {
            ("", _) => Self::Nothing,
            ("undo" | "отмена", "") => Self::Undo,
            ("redo" | "вернуть", "") => Self::Redo,
            ("restart" | "заново", "") => Self::Restart,
            ("retry" | "исправить", "") => Self::Retry,
            ("hint" | "подсказка", "") => Self::Hint,
            ("solution" | "решение", "") => Self::Solution,
            ("review" | "разбор", number) if number.is_empty() || number.parse::<usize>().is_ok() => {
                Self::Review(number.parse().ok())
            }
            ("map" | "карта", "") => Self::Map,
            ("impossible" | "невозможно", "") => Self::Impossible,
            ("rules" | "правила", "") => Self::Rules,
            ("show" | "показать", "") => Self::Show,
            ("next" | "дальше", "") => Self::Next,
            ("back" | "назад", "") => Self::Back,
            ("menu" | "меню", "") => Self::Menu,
            ("go" | "перейти", place) if !place.is_empty() => Self::Go(place),
            ("hand-in" | "сдать", "") => Self::HandIn,
            ("help" | "помощь", "") => Self::Help,
            ("quit" | "выход", "") => Self::Quit,
            _ => Self::Typed(line),
        }
    }
}
