//! A sheet with a frozen header, whose columns fit what is written in them.

use std::collections::BTreeMap;

use rust_xlsxwriter::{Color, Format, FormatAlign, FormatBorder, Formula, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use crate::base::text::{Lang, Text, clean_line};
use crate::lessons::markdown::{Run, wrap};
use crate::student::progress::Grade;
use crate::teacher::grading::{Checksum, Extent, WrittenSheet};

pub(super) type Written = Result<(), XlsxError>;

/// In characters. A longer text wraps, or is cut off by its neighbour.
pub(super) const WIDEST_COLUMN: usize = 60;
const LONGEST_CELL: usize = 16_000;
/// A header wraps to about this many lines before it widens its column.
const HEADER_LINES: usize = 3;
/// In points.
const LINE_HEIGHT: f64 = 15.0;
const TALLEST_ROW: f64 = 409.0;

pub(super) struct Table {
    pub sheet: Worksheet,
    pub lang: Lang,
    /// Of the cells that are not read back.
    pub checksum: Checksum,
    last_row: u32,
    widths: Vec<usize>,
    titles: Vec<String>,
    /// The lines in each row that has more than one.
    heights: BTreeMap<u32, usize>,
}

pub(super) struct Finished {
    pub sheet: Worksheet,
    pub record: WrittenSheet,
    pub extent: Extent,
}

/// A text that has been measured for a column.
pub(super) struct Paragraphs {
    text: String,
    width: usize,
    lines: usize,
}

impl Paragraphs {
    pub fn new(text: &str, widest: usize) -> Self {
        let width = text.lines().map(str::width).max().unwrap_or(0).min(widest);
        let lines = text.lines().map(|line| if line.width() > widest { wrapped_lines(line, widest) } else { 1 }).sum();
        Self { text: storable(text), width, lines }
    }
}

/// The looks of cells.
pub(super) struct Looks {
    pub plain: Format,
    pub centred: Format,
    pub wrapped: Format,
    pub faint: Format,
    grades: [Format; 5],
}

impl Looks {
    pub fn new() -> Self {
        // A cell of this format stays text even when the teacher edits it.
        let plain = Format::new().set_num_format("@").set_align(FormatAlign::Top);
        let centred = Format::new().set_align(FormatAlign::Center).set_align(FormatAlign::Top);
        let shaded = |colour: u32| centred.clone().set_background_color(Color::RGB(colour));
        Self {
            grades: [0xcdeccf, 0xe1eefb, 0xfdf0c2, 0xebe3f7, 0xfadddb].map(shaded),
            faint: centred.clone().set_font_color(Color::RGB(0x666666)),
            // Excel shows a long cell of the text format as ###.
            wrapped: Format::new().set_text_wrap().set_align(FormatAlign::Top),
            plain,
            centred,
        }
    }

    pub fn of(&self, grade: Grade) -> &Format {
        &self.grades[grade as usize]
    }
}

impl Table {
    pub fn new(name: &Text, titles: impl IntoIterator<Item = Text>, lang: Lang) -> Result<Self, XlsxError> {
        let titles: Vec<String> = titles.into_iter().map(|title| storable(&title.say(lang))).collect();
        let width = |title: &String| {
            let longest_word = title.split(' ').map(str::width).max().unwrap_or(0);
            longest_word.max(title.width().div_ceil(HEADER_LINES) + 1).min(WIDEST_COLUMN / 2)
        };
        let mut sheet = Worksheet::new();
        sheet.set_name(name.say(lang))?.set_formula_result_default("");
        sheet.set_landscape().set_print_fit_to_pages(1, 0).set_repeat_rows(0, 0)?;
        let (checksum, heights) = Default::default();
        Ok(Self { sheet, lang, checksum, last_row: 0, widths: titles.iter().map(width).collect(), titles, heights })
    }

    pub fn text(&mut self, row: u32, column: u16, text: &str, look: &Format) -> Written {
        self.last_row = self.last_row.max(row);
        self.fit(column, text.width());
        let text = storable(text);
        self.checksum.add(&text);
        self.sheet.write_string_with_format(row, column, text, look).map(drop)
    }

    pub fn say(&mut self, row: u32, column: u16, text: &Text, look: &Format) -> Written {
        self.text(row, column, &text.say(self.lang), look)
    }

    /// Not every program makes a row tall enough for its text, so that is done here.
    pub fn paragraphs(&mut self, row: u32, column: u16, text: &Paragraphs, look: &Format) -> Written {
        self.fit(column, text.width);
        if text.lines > self.heights.get(&row).copied().unwrap_or(1) {
            self.heights.insert(row, text.lines);
        }
        self.checksum.add(&text.text);
        self.sheet.write_string_with_format(row, column, &text.text, look).map(drop)
    }

    pub fn number(&mut self, row: u32, column: u16, number: f64, look: &Format) -> Written {
        self.fit(column, 5);
        self.checksum.add(&number.to_string());
        self.sheet.write_number_with_format(row, column, number, look).map(drop)
    }

    /// `value` is stored beside it, for programs that show a workbook without working it out.
    pub fn formula(&mut self, row: u32, column: u16, formula: &str, value: &str, look: &Format) -> Written {
        self.fit(column, if value.parse::<f64>().is_ok() { 6 } else { value.width() });
        self.checksum.add_formula();
        self.sheet.write_formula_with_format(row, column, Formula::new(formula).set_result(value), look).map(drop)
    }

    pub fn fit(&mut self, column: u16, width: usize) {
        let known = &mut self.widths[usize::from(column)];
        *known = width.min(WIDEST_COLUMN).max(*known);
    }

    /// The header takes `rows`, and stays in view with the first column.
    pub fn finish(mut self, rows: u32) -> Result<Finished, XlsxError> {
        let look = Format::new().set_bold().set_text_wrap().set_background_color(Color::RGB(0xeeeeee));
        let look = look.set_border_bottom(FormatBorder::Thin).set_align(FormatAlign::VerticalCenter);
        let (centred, mut lines) = (look.clone().set_align(FormatAlign::Center), 1);
        for (column, (title, &width)) in (0..).zip(self.titles.iter().zip(&self.widths)) {
            self.sheet.write_string_with_format(0, column, title, if column == 0 { &look } else { &centred })?;
            self.checksum.add(title);
            // Bold letters are wider than the digit that a width is counted in.
            self.sheet.set_column_width(column, (width + width / 8 + 2) as f64)?;
            lines = lines.max(wrapped_lines(title, width).min(2 * HEADER_LINES));
        }
        for (&row, &lines) in &self.heights {
            self.sheet.set_row_height(row, TALLEST_ROW.min(LINE_HEIGHT * lines as f64))?;
        }
        self.sheet.set_row_height(0, LINE_HEIGHT * lines as f64 + 4.0)?.set_freeze_panes(rows, 1)?;
        let height = self.last_row as usize + 1;
        let extent = Extent { rows: height, cells: height * self.titles.len() };
        let record = WrittenSheet { name: self.sheet.name(), titles: self.titles, checksum: self.checksum };
        Ok(Finished { sheet: self.sheet, record, extent })
    }
}

fn wrapped_lines(text: &str, width: usize) -> usize {
    wrap(&[Run::plain(text)], width.max(1)).len()
}

/// XML has no way to hold two of Unicode's characters, and a cell's length is limited.
pub(super) fn storable(text: &str) -> String {
    let end = text.char_indices().nth(LONGEST_CELL).map_or(text.len(), |(end, _)| end);
    let lines: Vec<String> = text[..end].split('\n').map(clean_line).collect();
    lines.join("\n").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
