//! Text being typed.

use unicode_segmentation::UnicodeSegmentation;

use super::input::Key;
use crate::base::text::{clean, clean_line};

#[derive(Default)]
pub(super) struct Field {
    text: String,
    /// In bytes.
    cursor: usize,
    /// It keeps line breaks.
    pub has_lines: bool,
}

impl Field {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn before_cursor(&self) -> &str {
        &self.text[..self.cursor]
    }

    pub fn set(&mut self, text: &str) {
        (self.text, self.cursor) = Default::default();
        self.insert(text);
    }

    pub fn insert(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = if self.has_lines { clean(&text.replace('\t', " ")) } else { clean_line(&text) };
        self.text.insert_str(self.cursor, &text);
        self.cursor += text.len();
    }

    pub fn edit(&mut self, key: Key) {
        let left = self.cursor - self.before_cursor().graphemes(true).next_back().map_or(0, str::len);
        let right = self.cursor + self.text[self.cursor..].graphemes(true).next().map_or(0, str::len);
        match key {
            Key::Char(character) => self.insert(&character.to_string()),
            Key::Backspace => {
                self.text.replace_range(left..self.cursor, "");
                self.cursor = left;
            }
            Key::Delete => self.text.replace_range(self.cursor..right, ""),
            Key::Left => self.cursor = left,
            Key::Right => self.cursor = right,
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.text.len(),
            _ => {}
        }
    }
}
