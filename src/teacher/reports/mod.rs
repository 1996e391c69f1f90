//! Results laid out to be read elsewhere.

mod columns;
mod filled;
mod html;
mod notices;
mod phrases;
mod results;
mod spreadsheet;
mod table;
mod workbook;

pub(crate) use columns::columns;
pub(crate) use filled::filled_gradebook;
pub(crate) use html::{mistake_card, returns, write_class_page};
pub(crate) use results::{StepResult, step_results, write_class_json};
pub(crate) use spreadsheet::write_spreadsheet;
pub(crate) use table::class_table;
pub(crate) use workbook::workbook;
