//! Words for people. The layers below the faces build [`Text`]; only a face picks the language.

pub(crate) mod catalogue;
mod clean;
mod decode;
mod fold;

pub(crate) use catalogue::without_command_line;
pub(crate) use clean::{clean, clean_line, is_unsafe};
pub(crate) use decode::decode;
pub(crate) use fold::{advice, fold, natural_order, nearest};

/// A language of the interface and of the built-in course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lang {
    #[default]
    En,
    Ru,
}

impl Lang {
    /// Reads `ru`, `RU`, `ru-RU` and `ru_RU.UTF-8` alike.
    pub fn parse(tag: &str) -> Option<Self> {
        match fold(tag).split(['-', '_', '.']).next()? {
            "en" | "english" => Some(Self::En),
            "ru" | "russian" | "русский" => Some(Self::Ru),
            _ => None,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }
}

/// Something to say, not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Text {
    /// A catalogue message with its arguments; see [`t!`].
    Message(&'static str, Vec<(&'static str, Text)>),
    /// An author's or a student's own words.
    Words(String),
    /// A count, which picks the plural form around it.
    Number(i128),
    /// Several texts with a separator between them.
    Joined(Vec<Text>, &'static str),
    /// A message with its remedy, to be quoted in another.
    InFull(Box<Text>),
}

/// Builds a catalogue message: `t!("jug-is-empty", jug = 2)`.
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::text::Text::Message(
            $key,
            vec![$((stringify!($name), $crate::base::text::Text::from($value))),*],
        )
    };
}
pub(crate) use t;

impl Text {
    pub fn join<T: Into<Text>>(items: impl IntoIterator<Item = T>, between: &'static str) -> Self {
        Self::Joined(items.into_iter().map(Into::into).collect(), between)
    }

    /// "a, b and c".
    pub fn and<T: Into<Text>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::list(items, |first, last| t!("and", first = first, last = last))
    }

    /// "a, b or c".
    pub fn or<T: Into<Text>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::list(items, |first, last| t!("or", first = first, last = last))
    }

    fn list<T: Into<Text>>(items: impl IntoIterator<Item = T>, join_last: fn(Text, Text) -> Text) -> Self {
        let mut items: Vec<Text> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(last) if items.is_empty() => last,
            Some(last) => join_last(Self::Joined(items, ", "), last),
            None => Self::Words(String::new()),
        }
    }

    /// This sentence, then another.
    pub fn then(self, next: Text) -> Self {
        Self::Joined(vec![self, next], " ")
    }

    /// One line in `lang`, safe to send to a terminal.
    pub fn say(&self, lang: Lang) -> String {
        match self {
            Self::Message(key, args) => catalogue::format(lang, key, None, args).unwrap_or_default(),
            Self::Words(words) => clean_line(words),
            Self::Number(number) => number.to_string(),
            Self::Joined(items, between) => {
                let said: Vec<String> = items.iter().map(|item| item.say(lang)).collect();
                said.join(between)
            }
            Self::InFull(text) => text.say_in_full(lang),
        }
    }

    /// What to do about it, for a message that has a `.remedy` in the catalogue.
    pub fn remedy(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Message(key, args) => catalogue::format(lang, key, Some("remedy"), args),
            _ => None,
        }
    }

    /// The message and its remedy on one line.
    pub fn say_in_full(&self, lang: Lang) -> String {
        match self.remedy(lang) {
            Some(remedy) => format!("{} {remedy}", self.say(lang)),
            None => self.say(lang),
        }
    }
}

/// A message whose key is only known at run time, such as the help for an option.
pub(crate) fn look_up(lang: Lang, key: &str) -> Option<String> {
    catalogue::format(lang, key, None, &[])
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self::Words(words)
    }
}

impl From<&String> for Text {
    fn from(words: &String) -> Self {
        Self::Words(words.clone())
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        Self::Words(words.to_owned())
    }
}

macro_rules! text_from_number {
    ($($type:ty),*) => {$(
        impl From<$type> for Text {
            fn from(number: $type) -> Self {
                Self::Number(number as i128)
            }
        }
    )*};
}
text_from_number!(u32, u64, usize, i64);

/// Why a file couldn't be used, in the reader's language for the common causes.
pub(crate) fn io_reason(error: &std::io::Error) -> Text {
    use std::io::ErrorKind;
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => t!("io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => t!("io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!("io-full"),
        ErrorKind::IsADirectory => t!("io-folder"),
        _ => error.to_string().into(),
    }
}
