//! A workbook's hidden record of what fewest wrote in it, by which the teacher's own changes are told. Version 1 has none.

use crate::base::text::{Text, t};
use crate::teacher::grading::sheet::{Rows, Sheet, cell};

const MARK: &str = "fewest workbook";
const VERSION: u32 = 2;
const BETWEEN_CELLS: &str = "|";

#[derive(Default)]
pub(crate) struct Written {
    /// The sheet of marks comes first.
    pub sheets: Vec<WrittenSheet>,
    /// The path of each step, whose titles end the sheet of marks.
    pub steps: Vec<String>,
    pub rows: Vec<WrittenRow>,
}

pub(crate) struct WrittenSheet {
    pub name: String,
    pub titles: Vec<String>,
    /// Of all its cells but those that are read back.
    pub checksum: Checksum,
}

/// A student's row of marks.
pub(crate) struct WrittenRow {
    pub label: String,
    /// The paper's key, or nothing for a student who has none.
    pub paper: String,
    /// For each step: the cell's text, an open answer's key, or nothing where the cell holds the teacher's points.
    pub cells: Vec<String>,
}

/// It is the same however the cells are sorted or moved, and whichever program saves them.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Checksum(u64);

impl Checksum {
    /// Programs differ in how they store spaces and line ends.
    pub fn add(&mut self, text: &str) {
        let mut signs = text.chars().filter(|sign| !sign.is_whitespace()).peekable();
        if signs.peek().is_some() {
            let fnv = signs
                .fold(0xcbf2_9ce4_8422_2325_u64, |sum, sign| (sum ^ u64::from(sign)).wrapping_mul(0x100_0000_01b3));
            self.0 = self.0.wrapping_add(fnv.rotate_left(29).wrapping_mul(fnv | 1));
        }
    }

    /// Its value follows the teacher's points, and each program spells it anew.
    pub fn add_formula(&mut self) {
        self.add("=");
    }
}

impl Written {
    pub const SHEET: &str = "fewest";

    pub fn to_rows(&self) -> impl Iterator<Item = Vec<String>> {
        let row =
            |start: &[&str], rest: &[String]| start.iter().map(|&it| it.to_owned()).chain(rest.to_vec()).collect();
        let top = [row(&[MARK, &VERSION.to_string()], &[]), row(&["steps"], &self.steps)];
        let sheets =
            self.sheets.iter().map(move |it| row(&["sheet", &it.name, &format!("{:x}", it.checksum.0)], &it.titles));
        let rows =
            self.rows.iter().map(move |it| row(&["row", &it.label, &it.paper, &it.cells.join(BETWEEN_CELLS)], &[]));
        top.into_iter().chain(sheets).chain(rows)
    }

    pub(in crate::teacher::grading) fn is_on(sheet: &Sheet) -> bool {
        sheet.rows.first().is_some_and(|row| cell(row, 0) == MARK)
    }

    pub(in crate::teacher::grading) fn read(rows: &Rows) -> Result<Self, Text> {
        let (mut written, damaged) = (Self::default(), || t!("marked-record-damaged"));
        if cell(&rows[0], 1).parse::<u32>().map_err(|_| damaged())? > VERSION {
            return Err(t!("marked-newer"));
        }
        for row in &rows[1..] {
            let (text, from) =
                (|column| cell(row, column).to_owned(), |column| row.get(column..).unwrap_or(&[]).to_vec());
            match cell(row, 0) {
                "steps" => written.steps = from(1),
                "sheet" => {
                    let checksum = Checksum(u64::from_str_radix(cell(row, 2), 16).map_err(|_| damaged())?);
                    written.sheets.push(WrittenSheet { name: text(1), titles: from(3), checksum });
                }
                "row" => {
                    let cells = cell(row, 3).split(BETWEEN_CELLS).map(str::to_owned).collect();
                    written.rows.push(WrittenRow { label: text(1), paper: text(2), cells });
                }
                _ => return Err(damaged()),
            }
        }
        let has_steps = written.sheets.first().is_some_and(|marks| marks.titles.len() >= written.steps.len());
        if has_steps { Ok(written) } else { Err(damaged()) }
    }
}
