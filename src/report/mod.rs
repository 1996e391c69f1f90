//! Results and lessons laid out to be read elsewhere.

mod columns;
mod results;

pub(crate) use columns::columns;
pub(crate) use results::{StepResult, step_results};
