//! Reads `for`, and tries the puzzle at each of its values.

use std::ops::RangeInclusive;

use crate::base::diagnostic::{Diagnostic, Problems, Span};
use crate::base::limits;
use crate::base::text::{fold, t};
use crate::base::yaml::{Node, Value};
use crate::lessons::lesson::model::{Family, Variant, Written, is_built_in, read_member, with_value};
use crate::puzzles::expression::{is_keyword, is_name_character};

const MOST_VALUES: i64 = 1_000;

const LARGEST_VALUE: i64 = 1_000_000_000_000;

/// What reading any puzzle takes from a file's budget, beside one for each byte of it.
const LEAST_WORK: u64 = 200;

impl Family {
    pub(super) fn read(range: &Node, written: Written, problems: &mut Problems) -> Option<Self> {
        let (name, values) = read_range(range, problems)?;
        // The built-in lessons are known to be sound, and must open at once.
        let tried = if is_built_in(&problems.source) { 0 } else { usize::MAX };
        let mut reader = Reader { name: &name, values: &values, written: &written, range: &range.span, problems };
        let first = reader.checked(*values.start())?;
        let next = values.clone().skip(1).take(tried).map(|value| reader.checked(value)).collect::<Option<_>>()?;
        Some(Self::new(name, values, written, first, next, problems.source.clone()))
    }
}

struct Reader<'a> {
    name: &'a str,
    values: &'a RangeInclusive<i64>,
    written: &'a Written,
    range: &'a Span,
    problems: &'a mut Problems,
}

impl Reader<'_> {
    /// Warnings are told for the first value alone. So is an error that the last value has too, since no value causes it.
    fn checked(&mut self, value: i64) -> Option<Variant> {
        let Some(left) = self.problems.room.rules_work.checked_sub(LEAST_WORK + size(&self.written.node)) else {
            return self.problems.fail(self.range, t!("families-too-large"));
        };
        self.problems.room.rules_work = left;
        let (puzzle, is_used, found) = self.read(value);
        let is_first = value == *self.values.start();
        let of_last = if is_first && puzzle.is_none() { self.read(*self.values.end()).2 } else { Vec::new() };
        for Diagnostic { span, message, .. } in found.iter().filter(|problem| problem.is_error()) {
            let is_general = of_last.iter().any(|other| other.span == *span && other.message == *message);
            let told = if is_general { message.clone() } else { with_value(self.name, value, message.clone()) };
            self.problems.error(span, told);
        }
        for warning in found.into_iter().filter(|problem| is_first && !problem.is_error()) {
            self.problems.warn(&warning.span, warning.message);
        }
        if puzzle.is_some() && !is_used {
            return self.problems.fail(self.range, t!("unused-family-name", name = self.name));
        }
        puzzle
    }

    fn read(&mut self, value: i64) -> (Option<Variant>, bool, Vec<Diagnostic>) {
        let mut apart = Problems::new(self.problems.source.clone());
        apart.room.rules_work = self.problems.room.rules_work;
        let (puzzle, is_used) = read_member(self.name, value, self.written, &mut apart);
        self.problems.room.rules_work = apart.room.rules_work;
        (puzzle, is_used, apart.finish())
    }
}

/// In bytes, with its aliases expanded.
fn size(node: &Node) -> u64 {
    1 + match &node.value {
        Value::Scalar(text) => text.len() as u64,
        Value::List(items) => items.iter().map(size).sum(),
        Value::Map(entries) => entries.iter().map(|entry| entry.key.len() as u64 + size(&entry.node)).sum(),
        Value::Empty | Value::Broken => 0,
    }
}

/// Whether it can stand for a number in a puzzle.
pub(super) fn is_free_name(name: &str) -> bool {
    let (is_word, folded) = (name.starts_with(char::is_alphabetic) && name.chars().all(is_name_character), fold(name));
    is_word && !is_keyword(&folded) && folded != "any" && name.chars().count() <= limits::NAME_LENGTH
}

fn read_range(node: &Node, problems: &mut Problems) -> Option<(String, RangeInclusive<i64>)> {
    let entry = match &node.value {
        Value::Map(entries) if entries.len() == 1 => &entries[0],
        Value::Broken => return None,
        _ => return problems.fail(&node.span, t!("bad-for")),
    };
    let name = entry.key.as_str();
    if !is_free_name(name) {
        return problems.fail(&entry.key_span, t!("bad-family-name", name = name));
    }
    let [first, last] = &entry.node.ends_or_words(problems)?[..] else {
        return problems.fail(&entry.node.span, t!("bad-for"));
    };
    let [first, last] = [first, last].map(|end| end.integer(-LARGEST_VALUE..=LARGEST_VALUE, problems));
    let (first, last) = (first?, last?);
    match last - first + 1 {
        ..=0 => problems.fail(&entry.node.span, t!("bad-for")),
        1..=MOST_VALUES => Some((name.to_owned(), first..=last)),
        count => problems.fail(&entry.node.span, t!("too-many-values", count = count, limit = MOST_VALUES)),
    }
}
