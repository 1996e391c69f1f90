//! The class list, and the columns of it that the teacher can say hold the names.

use super::mark::refusal;
use super::protocol::{Column, Columns, ListOrder};
use crate::base::text::{Text, clean_line};
use crate::puzzles::any_puzzle::digest;
use crate::teacher::grading::ClassList;

pub(super) fn read(ListOrder { file, names }: &ListOrder, bytes: &[u8]) -> Result<ClassList, Text> {
    ClassList::read(bytes, names).map_err(|unread| refusal(file, unread.problem))
}

pub(super) fn columns(bytes: &[u8]) -> Columns {
    let found = ClassList::read(bytes, &[]).map_or_else(|unread| unread.columns, |list| list.name_columns());
    let names: Vec<&str> = found.iter().map(|column| column.name.as_str()).collect();
    let layout = digest(&names.join("\n"));
    let columns = found.into_iter().map(|it| Column { sample: clean_line(&it.samples.join(", ")), name: it.name });
    Columns { layout, columns: columns.collect() }
}
