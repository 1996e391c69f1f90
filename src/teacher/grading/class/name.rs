//! The name in a cell or a line of a class list.

use super::titles::{is_among, is_of_a_group};
use crate::base::text::clean_line;
use crate::teacher::grading::names::words_in_order;

/// Rows that begin so sum a table up.
const SUMS: &str = "total totals subtotal average итого итог всего среднее средний максимум";
/// A row of only these words describes the table or its columns.
const DESCRIPTIONS: &str = "points possible maximum out of date due average teacher subject баллы дата учитель предмет";
const GROUPS: &str = "class list year form grade group school register roster класс класса список группа школа";

#[derive(Clone, Default)]
pub(super) struct Name {
    pub text: String,
    /// What stood in brackets, or after a colon.
    pub note: String,
}

impl Name {
    /// Less any number or bullet before it. None for a cell that names nobody.
    pub fn within(cell: &str) -> Option<Self> {
        Self::in_parts(&[cell])
    }

    /// Each cell may have a note of its own.
    pub fn in_parts(cells: &[&str]) -> Option<Self> {
        let (names, notes): (Vec<String>, Vec<String>) = cells.iter().map(|cell| name_and_note(cell)).unzip();
        let (mut name, mut note) = (names.join(" "), notes.join(" "));
        // A whole name may be in brackets, as one who is leaving.
        if name.trim().is_empty() && note.split_whitespace().all(|word| word.starts_with(char::is_uppercase)) {
            name = std::mem::take(&mut note);
        }
        let name = spaced(&name).trim_matches([' ', ',', ';']).to_owned();
        let words = words_in_order(&name);
        let is_heading = |word: &String| is_among(word, DESCRIPTIONS) || is_among(word, GROUPS);
        let is_remark = words == ["max", "points"]
            || name.starts_with('#')
            || is_of_a_group(&name)
            || words.first().is_some_and(|first| is_among(first, SUMS))
            || cells.iter().any(|cell| has_digit(cell)) && words.iter().all(|word| is_form(word))
            || words.iter().any(|word| is_heading(word) || has_digit(word))
                && words.iter().all(|word| is_heading(word) || is_form(word));
        (name.contains(char::is_alphabetic) && !is_remark).then(|| Self { text: name, note: spaced(&note) })
    }
}

fn name_and_note(cell: &str) -> (String, String) {
    let text = spaced(&clean_line(&cell.replace('\r', " ")));
    let numbered = text.trim_start_matches(|sign: char| sign.is_ascii_digit()).strip_prefix(['.', ')', ' ', '-', '•']);
    let (mut name, mut note, mut depth, mut is_after_colon) = (String::new(), String::new(), 0_usize, false);
    for sign in numbered.unwrap_or(&text).chars() {
        match sign {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            ':' if depth == 0 => is_after_colon = true,
            _ if depth > 0 || is_after_colon => note.push(sign),
            _ => name.push(sign),
        }
    }
    (name, note)
}

fn spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn has_digit(text: &str) -> bool {
    text.contains(|sign: char| sign.is_ascii_digit())
}

/// Such as 7B, or the letter alone.
fn is_form(word: &str) -> bool {
    word.starts_with(|sign: char| sign.is_ascii_digit()) || word.chars().count() == 1
}

/// How many words a cell has, if it looks like a name or a part of one.
pub(super) fn name_words(cell: &str) -> Option<usize> {
    let name = Name::within(cell)?.text;
    let is_plain = name.chars().count() > 1 && !name.contains('@') && !has_digit(&name);
    is_plain.then(|| name.split(' ').count())
}

/// Such as "Ann Lee", but not "Ann" or "Left early".
pub(super) fn is_whole_name(cell: &str) -> bool {
    name_words(cell).is_some()
        && cell.split_whitespace().filter(|word| word.starts_with(char::is_uppercase)).count() > 1
}

/// Whether one cell holds what seem to be several students.
pub(super) fn has_several_names(cell: &str) -> bool {
    const MOST_WORDS: usize = 7;
    let wholes = |text: &str, between: &[char]| text.split(between).filter(|part| is_whole_name(part)).count();
    let name = Name::within(cell).unwrap_or_default().text;
    // "García López, María José" is one.
    name.split(' ').count() > MOST_WORDS
        || parted_at_and(&name).len() > 1
        || wholes(&name, &[',', ';']) > 2
        || wholes(cell, &['\n', '\r']) > 1
}

/// "Bo Ray and Cy Fox" as two. Spanish and Catalan put their own word for "and" inside one name.
pub(super) fn parted_at_and(text: &str) -> Vec<&str> {
    let between = [" and ", " & ", " и ", " und ", " et ", " та "];
    let parts =
        between.iter().fold(vec![text], |parts, and| parts.into_iter().flat_map(|part| part.split(and)).collect());
    parts.into_iter().filter(|part| !part.trim().is_empty()).collect()
}

/// Such as "Mrs Fox's class" or "Maths, Year 7", but not Ann List.
pub(super) fn is_title(line: &str) -> bool {
    let is_capitalised = line.split_whitespace().all(|word| word.starts_with(char::is_uppercase));
    Name::within(line).is_none() || !is_capitalised && words_in_order(line).iter().any(|word| is_among(word, GROUPS))
}
