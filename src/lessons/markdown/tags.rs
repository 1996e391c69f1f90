//! The few HTML tags that are understood. None of them reaches a page as it was typed.

const LONGEST: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Script {
    Above,
    Below,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Known {
    Break,
    Script(Script),
    ScriptEnd(Script),
    Details {
        open: bool,
    },
    DetailsEnd,
    Summary,
    SummaryEnd,
    Picture {
        address: String,
        description: String,
    },
    /// Its `words` are Markdown, still to be read.
    SpacedPicture {
        address: String,
        words: String,
    },
}

/// The tag that `text` begins with, and its length.
pub(super) fn read(text: &str) -> Option<(Known, usize)> {
    let text = text.strip_prefix('<')?;
    let length = text.bytes().take(LONGEST).take_while(|&byte| byte != b'<').position(|byte| byte == b'>')?;
    let inside = text[..length].trim_end_matches(['/', ' ']);
    let (name, rest) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    let known = match name.to_ascii_lowercase().as_str() {
        "br" | "/br" => Known::Break,
        "sup" => Known::Script(Script::Above),
        "sub" => Known::Script(Script::Below),
        "/sup" => Known::ScriptEnd(Script::Above),
        "/sub" => Known::ScriptEnd(Script::Below),
        "details" => Known::Details { open: rest.trim() == "open" || attribute(rest, "open").is_some() },
        "/details" => Known::DetailsEnd,
        "summary" => Known::Summary,
        "/summary" => Known::SummaryEnd,
        "img" => Known::Picture {
            address: attribute(rest, "src")?.to_owned(),
            description: attribute(rest, "alt").unwrap_or_default().to_owned(),
        },
        _ => return None,
    };
    Some((known, length + 2))
}

/// Only a value in quotes is read.
fn attribute<'a>(mut attributes: &'a str, wanted: &str) -> Option<&'a str> {
    loop {
        let (before, quoted) = attributes.split_at(attributes.find(['"', '\''])?);
        let (value, rest) = quoted[1..].split_once(&quoted[..1])?;
        let name = before.trim_end().strip_suffix('=')?.split_whitespace().next_back()?;
        if name.eq_ignore_ascii_case(wanted) {
            return Some(value);
        }
        attributes = rest;
    }
}

/// Obsidian's `![[board.png|A board]]`, where a number after the bar is a width.
pub(super) fn embedded_picture(text: &str) -> Option<(Known, usize)> {
    let text = text.strip_prefix("![[")?;
    let length = text.bytes().take(LONGEST).position(|byte| b"[]\n".contains(&byte))?;
    if !text[length..].starts_with("]]") {
        return None;
    }
    let mut parts = text[..length].split('|').map(str::trim);
    let address = parts.next().filter(|address| address.contains('.'))?.to_owned();
    let is_size = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'x');
    let description = parts.find(|part| !is_size(part)).unwrap_or_default().to_owned();
    Some((Known::Picture { address, description }, length + 5))
}

/// `![A board](my board.png)`, which strict Markdown shows as typed because of the space.
pub(super) fn spaced_picture(text: &str) -> Option<(Known, usize)> {
    let (description, address, length) = spaced_link(text.strip_prefix('!')?)?;
    Some((Known::SpacedPicture { address: address.to_owned(), words: description.to_owned() }, length + 1))
}

/// The words, the address and the length of `[notes](my notes.pdf)`.
pub(super) fn spaced_link(text: &str) -> Option<(&str, &str, usize)> {
    let rest = text.strip_prefix('[')?;
    let (description, rest) = rest.split_at(rest.bytes().take(LONGEST).position(|byte| b"[]\n".contains(&byte))?);
    let rest = rest.strip_prefix("](")?;
    let mut depth = 1;
    let length = rest.bytes().take(LONGEST).take_while(|&byte| byte != b'\n').position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    })?;
    let inside = rest[..length].trim();
    let untitled = [" \"", " '"].iter().find_map(|open| Some(inside.strip_suffix(&open[1..])?.split_once(open)?.0));
    let name = untitled.unwrap_or(inside).trim();
    let has_extension = name.rsplit_once('.').is_some_and(|(_, last)| last.chars().all(char::is_alphanumeric));
    let is_address = name.contains(' ') && (has_extension || name.starts_with("http")) && !name.starts_with('<');
    is_address.then_some((description, name, text.len() - rest.len() + length + 1))
}
