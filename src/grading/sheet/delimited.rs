//! CSV or plain lines, with the place of each cell, so that a few can be changed and every other byte kept.

use std::collections::BTreeMap;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{LARGEST_SHEET_BYTES, MOST_ROWS, Rows, too_large};
use crate::lesson::Lesson;
use crate::text::{Text, t};

/// Where they fit equally well, the first wins: a name may hold a comma, but hardly a tab.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// In no text, so that each line is one cell.
const NO_SEPARATOR: u8 = 0;
const MOST_CELLS: usize = 5_000_000;
/// Enough rows to tell the separator by.
const SAMPLE_ROWS: usize = 60;

pub(crate) struct Delimited {
    text: String,
    encoding: &'static Encoding,
    byte_order_mark: Vec<u8>,
    separator: u8,
    /// Of each cell in `text`, with its quotes. Blank lines are not rows.
    spans: Vec<Vec<Range<usize>>>,
}

impl Delimited {
    /// `header_width` is the number of cells in the header, if it finds one in some rows.
    pub(in crate::grading) fn read(
        bytes: &[u8],
        header_width: impl Fn(&Rows) -> Option<usize>,
    ) -> Result<(Self, Rows), Text> {
        if bytes.len() > LARGEST_SHEET_BYTES {
            return Err(too_large());
        }
        let (encoding, mark) = Lesson::encoding_of(bytes);
        let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
        let start = text.trim_start();
        if is_damaged || text.contains('\0') || ["{", "<", "%PDF-"].iter().any(|sign| start.starts_with(sign)) {
            return Err(t!("sheet-not-text"));
        }
        let fit = |&separator: &u8| {
            let sample = split(&text, separator, SAMPLE_ROWS).0;
            let divided = sample.iter().filter(|row| row.len() > 1).count();
            (header_width(&sample), if 2 * divided > sample.len() { divided } else { 0 })
        };
        let separator = SEPARATORS.into_iter().rev().chain([NO_SEPARATOR]).max_by_key(fit).unwrap_or(NO_SEPARATOR);
        // Under a header of one cell, a comma is part of a name.
        let separator = if fit(&separator).0 == Some(1) { NO_SEPARATOR } else { separator };
        let (rows, spans) = split(&text, separator, MOST_ROWS + 1);
        if rows.len() > MOST_ROWS || rows.iter().map(Vec::len).sum::<usize>() > MOST_CELLS {
            return Err(too_large());
        }
        let swallowed = |span: &&Range<usize>| {
            let cell = &text[(*span).clone()];
            cell.starts_with('"') && cell.contains(['\n', '\r']) && !cell.trim_end().ends_with('"')
        };
        if let Some(span) = spans.iter().flatten().find(swallowed) {
            return Err(t!("sheet-open-quote", line = 1 + text[..span.start].matches('\n').count()));
        }
        let byte_order_mark = bytes[..mark].to_vec();
        Ok((Self { text: text.into_owned(), encoding, byte_order_mark, separator, spans }, rows))
    }

    pub fn width(&self, row: usize) -> usize {
        self.spans[row].len()
    }

    pub fn height(&self) -> usize {
        self.spans.len()
    }

    /// A file of one column gets the separator that none of its lines holds.
    pub fn separator(&self) -> char {
        match self.separator {
            NO_SEPARATOR => [',', ';', '\t'].into_iter().find(|&sign| !self.text.contains(sign)).unwrap_or('|'),
            known => known.into(),
        }
    }

    /// The file with new text in one column of some rows. None if its encoding lacks one of the letters.
    pub fn with_column(&self, column: usize, cells: &BTreeMap<usize, String>) -> Option<Vec<u8>> {
        let (separator, mut changed, mut copied) = (self.separator(), String::new(), 0);
        for (&row, cell) in cells {
            let spans = &self.spans[row];
            let end = spans.last().map_or(copied, |last| last.end);
            let span = spans.get(column).cloned().unwrap_or(end..end);
            changed += &self.text[copied..span.start];
            changed.extend(std::iter::repeat_n(separator, (column + 1).saturating_sub(spans.len())));
            if cell.contains([separator, '"']) {
                changed += &format!("\"{}\"", cell.replace('"', "\"\""));
            } else {
                changed += cell;
            }
            copied = span.end;
        }
        changed += &self.text[copied..];
        Some([self.byte_order_mark.clone(), self.encode(&changed)?].concat())
    }

    fn encode(&self, text: &str) -> Option<Vec<u8>> {
        if self.encoding == UTF_16LE {
            return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.encoding == UTF_16BE {
            return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let (bytes, _, has_lost_letters) = self.encoding.encode(text);
        (!has_lost_letters).then(|| bytes.into_owned())
    }
}

fn split(text: &str, separator: u8, most_rows: usize) -> (Rows, Vec<Vec<Range<usize>>>) {
    // Old editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rows, mut spans, mut cells, mut places) = (Rows::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut field, mut filled, mut start, mut at, mut count) = (vec![0; text.len() + 1], 0, 0, 0, 0);
    while rows.len() < most_rows {
        let (result, read, written) = reader.read_field(&text.as_bytes()[at..], &mut field[filled..]);
        (at, filled) = (at + read, filled + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::End | ReadFieldResult::OutputFull => break,
            ReadFieldResult::Field { record_end } => {
                // The reader has taken the sign that ends the cell, and any blank lines before it.
                let end = if read == 0 { at } else { at - 1 };
                places.push(end - text[start..end].trim_start_matches(['\r', '\n']).len()..end);
                cells.push(String::from_utf8_lossy(&field[..filled]).into_owned());
                (start, filled, count) = (at, 0, count + 1);
                if record_end || count > MOST_CELLS {
                    rows.push(std::mem::take(&mut cells));
                    spans.push(std::mem::take(&mut places));
                }
                if count > MOST_CELLS {
                    break;
                }
            }
        }
    }
    (rows, spans)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(text: &str, column: usize, cells: &[(usize, &str)]) -> String {
        let (file, _) = Delimited::read(text.as_bytes(), |_| None).unwrap();
        let cells = cells.iter().map(|&(row, cell)| (row, cell.to_owned())).collect();
        String::from_utf8(file.with_column(column, &cells).unwrap()).unwrap()
    }

    #[test]
    fn only_the_named_cells_change() {
        let text = "\u{feff}\"a\",b,c\r\n\r\n\"Lee,\n\"\"Al\"\"\",\"old\", x \r\nBo,,\rCy,1";
        assert_eq!(changed(text, 1, &[]), text);
        assert_eq!(
            changed(text, 1, &[(1, "1.5"), (2, "2"), (3, "a,\"b")]),
            "\u{feff}\"a\",b,c\r\n\r\n\"Lee,\n\"\"Al\"\"\",1.5, x \r\nBo,2,\rCy,\"a,\"\"b\""
        );
        assert_eq!(changed("a;b\nc;\nd\n", 2, &[(0, "x"), (1, "y"), (2, "z")]), "a;b;x\nc;;y\nd;;z\n");
        assert_eq!(changed("a,b\r\nc,", 0, &[(1, "x")]), "a,b\r\nx,");
    }

    #[test]
    fn a_quote_that_swallows_the_rest_is_an_error() {
        let problem = Delimited::read(b"Ann\n\"Bo\nCy\n", |_| None).err();
        assert_eq!(problem, Some(t!("sheet-open-quote", line = 2_u32)));
    }
}
