//! CSV, or plain lines.

use csv::{ReaderBuilder, StringRecord, Terminator, WriterBuilder};
use encoding_rs::Encoding;

use super::{LARGEST_SHEET_BYTES, MOST_ROWS, Rows, too_large};
use crate::base::text::{Text, decode, t};

/// Where they fit equally well, the first wins: a name may hold a comma, but hardly a tab.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// In no text, so that each line is one cell.
const NO_SEPARATOR: u8 = 0;
const MOST_CELLS: usize = 5_000_000;
/// The header is among these.
const TOP_ROWS: usize = 60;

/// How a file was written, so that its copy can be written alike.
#[derive(Clone, Copy)]
pub(crate) struct Delimited {
    separator: u8,
    has_byte_order_mark: bool,
    has_windows_lines: bool,
}

impl Delimited {
    /// `header_width` is the number of cells in the header, if it finds one in some rows. Blank lines are not rows.
    pub(in crate::teacher::grading) fn read(
        bytes: &[u8],
        header_width: impl Fn(&Rows) -> Option<usize>,
    ) -> Result<(Self, Rows), Text> {
        if bytes.len() > LARGEST_SHEET_BYTES {
            return Err(too_large());
        }
        let text = decode(bytes).ok_or_else(|| t!("sheet-not-utf8"))?;
        // Old editors end a file with Ctrl-Z.
        let text = text.trim_end_matches('\u{1a}');
        if text.contains('\0') {
            return Err(t!("sheet-not-utf8"));
        }
        if ["{", "<", "%PDF-"].iter().any(|sign| text.trim_start().starts_with(sign)) {
            return Err(t!("sheet-not-text"));
        }
        let separator = separator(text, header_width);
        let has_byte_order_mark = Encoding::for_bom(bytes).is_some();
        let form = Self { separator, has_byte_order_mark, has_windows_lines: text.contains("\r\n") };
        Ok((form, rows(text, separator)?))
    }

    pub fn has_semicolons(self) -> bool {
        self.separator == b';'
    }

    /// In UTF-8.
    pub fn write(self, rows: &[Vec<String>]) -> Vec<u8> {
        let start = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        let mut writer = WriterBuilder::new()
            .delimiter(if self.separator == NO_SEPARATOR { b',' } else { self.separator })
            .terminator(if self.has_windows_lines { Terminator::CRLF } else { Terminator::Any(b'\n') })
            .flexible(true)
            .from_writer(start.as_bytes().to_vec());
        for row in rows {
            writer.write_record(row).expect("writing to memory can't fail");
        }
        writer.into_inner().expect("writing to memory can't fail")
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn cells(record: &StringRecord) -> Vec<String> {
    record.iter().map(str::to_owned).collect()
}

/// The one that parts the header into the most cells. With no header, the first that the file has.
fn separator(text: &str, header_width: impl Fn(&Rows) -> Option<usize>) -> u8 {
    let width = |separator: u8| {
        let top = reader(text, separator).into_records().take(TOP_ROWS).flatten();
        header_width(&top.map(|record| cells(&record)).collect())
    };
    let widths = SEPARATORS.into_iter().rev().filter_map(|separator| Some((separator, width(separator)?)));
    let found = SEPARATORS.into_iter().find(|separator| text.as_bytes().contains(separator));
    match (widths.max_by_key(|&(_, width)| width), found) {
        (Some((separator, 2..)), _) => separator,
        // Under a header of one cell, a comma is part of a name.
        (Some(_), Some(b',')) | (_, None) => NO_SEPARATOR,
        (_, Some(separator)) => separator,
    }
}

fn rows(text: &str, separator: u8) -> Result<Rows, Text> {
    let (mut reader, mut record) = (reader(text, separator), StringRecord::new());
    let (mut rows, mut count, mut start) = (Rows::new(), 0, 0);
    while reader.read_record(&mut record).map_err(|_| t!("sheet-not-text"))? {
        let end = reader.position().byte() as usize;
        let written = text.get(start..end).unwrap_or("");
        // The reader takes all that follows an unclosed quotation mark for one cell.
        if record.as_slice().contains(['\n', '\r']) && written.matches('"').count() % 2 == 1 {
            let quote = start + written.rfind('"').unwrap_or(0);
            return Err(t!("sheet-open-quote", line = 1 + text[..quote].matches('\n').count()));
        }
        (start, count) = (end, count + record.len());
        if rows.len() == MOST_ROWS || count > MOST_CELLS {
            return Err(too_large());
        }
        rows.push(cells(&record));
    }
    Ok(rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cells_value_is_kept() {
        let text = "\u{feff}\"a\",b,c\r\n\"Lee,\n\"\"Al\"\"\",007, x \r\nBo,,\rCy,=1";
        let (form, rows) = Delimited::read(text.as_bytes(), |_| None).unwrap();
        assert_eq!(
            rows,
            [vec!["a", "b", "c"], vec!["Lee,\n\"Al\"", "007", " x "], vec!["Bo", "", ""], vec!["Cy", "=1"]]
        );
        let written = "\u{feff}a,b,c\r\n\"Lee,\n\"\"Al\"\"\",007, x \r\nBo,,\r\nCy,=1\r\n";
        assert_eq!(String::from_utf8(form.write(&rows)).unwrap(), written);
    }

    #[test]
    fn a_quote_that_swallows_the_rest_is_an_error() {
        let problem = Delimited::read(b"Ann\n\"Bo\nCy\n", |_| None).err();
        assert_eq!(problem, Some(t!("sheet-open-quote", line = 2_u32)));
    }
}
