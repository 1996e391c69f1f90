//! Results and lessons laid out to be read elsewhere.

mod columns;
mod html;
mod phrases;
mod results;
mod spreadsheet;
mod table;

pub(crate) use columns::columns;
pub(crate) use html::{Worksheet, write_class_page};
pub(crate) use results::{StepResult, class_results, step_results};
pub(crate) use spreadsheet::write_spreadsheet;
pub(crate) use table::class_table;
