//! From the bytes of a file to clean text with the same lines and columns.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use super::Lesson;
use crate::diagnostic::{Diagnostic, Problems, Source};
use crate::limits;
use crate::text::{self, clean, is_unsafe, t};

/// The file's text, as the source of a new list of problems.
pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<Problems, Diagnostic> {
    let refuse = |message| Err(Diagnostic::about_file(name, message));
    if bytes.len() > limits::FILE_BYTES {
        return refuse(t!("file-too-large"));
    }
    let Some(text) = text::decode(bytes) else { return refuse(t!("not-utf8")) };
    // Old editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\0') || text.starts_with("{\\rtf") || text.starts_with("%PDF-") {
        return refuse(t!("not-text"));
    }
    if text.trim().is_empty() {
        return refuse(t!("empty-file"));
    }
    // YAML refuses these two outright; as control codes, they get a place and a warning.
    let tidy = plain_spaces(&text).replace(['\u{fffe}', '\u{ffff}'], "\u{1a}");
    let control =
        tidy.char_indices().find(|&(_, character)| is_unsafe(character)).map(|(at, _)| clean(&tidy[..at]).len());
    let mut problems = Problems::new(Source::new(name, clean(&tidy)));
    if let Some(at) = control {
        problems.warn(&(at..at + 1), t!("control-character"));
    }
    Ok(problems)
}

impl Lesson {
    /// The text of any file that a person may have saved again, decoded as a lesson's is.
    pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
        if let Ok(text) = std::str::from_utf8(bytes)
            && !text.contains('\0')
        {
            return text.trim_start_matches('\u{feff}').into();
        }
        let (encoding, mark) = encoding_of(bytes);
        encoding.decode_without_bom_handling(&bytes[mark..]).0
    }

    /// The encoding that such a file is taken to have, and the length of its byte order mark.
    pub fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
        encoding_of(bytes)
    }
}

/// With the length of its byte order mark.
fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_utf16(bytes).unwrap_or_else(|| guess(bytes)), 0))
}

/// Even Russian text is full of spaces and line ends, whose other byte in UTF-16 is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let count = |unit: [u8; 2]| bytes.chunks_exact(2).filter(|pair| **pair == unit).count();
    if !bytes.len().is_multiple_of(2) || count([0, 0]) > 0 {
        return None;
    }
    let [little, big] = [count([b' ', 0]) + count([b'\n', 0]), count([0, b' ']) + count([0, b'\n'])];
    (little.max(big) * 40 > bytes.len()).then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}

/// Russian words are runs of high bytes, while a Western accent stands among ASCII letters.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    if broken == 0 || sound > 2 * broken {
        return UTF_8;
    }
    let is_high_letter = |byte: u8| byte >= 0xc0 && byte != 0xd7 && byte != 0xf7;
    let runs = bytes.windows(2).filter(|pair| is_high_letter(pair[0]) && is_high_letter(pair[1])).count();
    let accents =
        |pair: &&[u8]| pair.iter().any(|&byte| is_high_letter(byte)) && pair.iter().any(u8::is_ascii_alphabetic);
    if runs > bytes.windows(2).filter(accents).count() { WINDOWS_1251 } else { WINDOWS_1252 }
}

/// Web pages paste no-break spaces where YAML and Markdown need plain ones: in the indentation, and
/// after a dash, a colon, a comma or a heading's `#`. Those inside sentences stay.
fn plain_spaces(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let content_end = line.trim_end().len();
        // Nobody can see the tabs on a blank line, and YAML stumbles on them.
        let line = if content_end == 0 { line.trim_start_matches(|blank| blank != '\n') } else { line };
        let (mut in_margin, mut after_sign) = (true, false);
        for (at, character) in line.char_indices() {
            let odd_space = character.is_whitespace() && !character.is_ascii();
            if matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}') && (in_margin || at >= content_end) {
                continue;
            }
            tidy.push(if odd_space && (in_margin || after_sign || at >= content_end) { ' ' } else { character });
            if !character.is_whitespace() {
                in_margin &= matches!(character, '-' | '#' | '>' | '*' | '`');
                after_sign = matches!(character, ':' | ',');
            }
        }
    }
    tidy
}
