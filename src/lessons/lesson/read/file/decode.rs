//! From the bytes of a file to clean text with the same lines and columns.

use crate::base::diagnostic::{Diagnostic, Problems, Source};
use crate::base::limits;
use crate::base::text::{self, clean, is_unsafe, t};

/// The file's text, as the source of a new list of problems.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Problems, Diagnostic> {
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

/// Web pages paste no-break spaces where YAML and Markdown need plain ones: in the indentation, and
/// after a dash, a colon, a comma or a heading's `#`. Those inside sentences stay.
fn plain_spaces(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let content_end = line.trim_end().len();
        // Nobody can see the tabs on a blank line, and YAML stumbles on them.
        let line = if content_end == 0 { line.trim_start_matches(|blank| blank != '\n') } else { line };
        if line.is_ascii() {
            tidy.push_str(line);
            continue;
        }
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
