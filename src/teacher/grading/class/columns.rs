//! Which columns of a table hold the names: by their titles, or as the teacher says.

use std::collections::HashSet;

use super::name::{is_whole_name, name_words};
use super::titles::{Part, is_of_a_group, is_of_something_else, part};
use crate::base::order::Order;
use crate::base::text::{Text, fold, t};
use crate::teacher::grading::names::{Words, words_in_order};
use crate::teacher::grading::sheet::cell;

/// Enough rows to tell what a column holds.
const SAMPLE_ROWS: usize = 200;
const SAMPLES_SHOWN: usize = 3;

/// The columns of one student's name, in the order in which they are read. A table may have several side by side.
pub(super) type Block = Vec<(usize, Part)>;

/// A column that the teacher may choose for the names.
#[derive(Debug)]
pub(crate) struct NameColumn {
    /// Its title, or else its number from 1.
    pub name: String,
    pub samples: Vec<String>,
}

/// A header, which may be empty, and the rows under it.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    pub titles: &'a [String],
    pub rows: &'a [Vec<String>],
}

impl<'a> Table<'a> {
    pub fn width(self) -> usize {
        self.sample().map(Vec::len).fold(self.titles.len(), usize::max)
    }

    fn sample(self) -> impl Iterator<Item = &'a Vec<String>> {
        self.rows.iter().filter(|row| row.iter().any(|cell| !cell.trim().is_empty())).take(SAMPLE_ROWS)
    }

    fn filled(self, column: usize) -> impl Iterator<Item = &'a str> {
        self.sample().map(move |row| cell(row, column)).filter(|cell| !cell.is_empty())
    }

    /// Whether most of the cells that a column has are such.
    pub fn mostly(self, column: usize, fits: impl Fn(&str) -> bool) -> bool {
        2 * self.filled(column).filter(|cell| fits(cell)).count() > self.filled(column).count()
    }

    /// Unlike a column of one teacher's name, or of "present" and "absent".
    fn varies(self, column: usize) -> bool {
        2 * self.filled(column).collect::<HashSet<_>>().len() > self.filled(column).count()
    }

    pub fn holds_whole_names(self, column: usize) -> bool {
        self.mostly(column, is_whole_name) && self.varies(column)
    }

    /// Those with words in them.
    pub fn choices(self) -> Vec<NameColumn> {
        let choice = |column: usize| {
            let title = cell(self.titles, column);
            let is_usable = !title.contains(',') && !title.is_empty() && self.titled(title) == [column];
            NameColumn {
                name: if is_usable { title.to_owned() } else { (column + 1).to_string() },
                samples: self.filled(column).take(SAMPLES_SHOWN).map(|cell| cell.chars().take(40).collect()).collect(),
            }
        };
        (0..self.width()).filter(|&column| self.mostly(column, |cell| name_words(cell).is_some())).map(choice).collect()
    }

    fn titled(self, title: &str) -> Vec<usize> {
        let wanted = fold(title);
        (0..self.titles.len()).filter(|&column| fold(&self.titles[column]) == wanted).collect()
    }

    /// The first block, and one more for each time that all its titles are repeated.
    fn with_repeats(self, block: Block) -> Vec<Block> {
        let repeats: Vec<Vec<usize>> = block.iter().map(|&(column, _)| self.titled(&self.titles[column])).collect();
        let count = repeats.iter().map(Vec::len).min().unwrap_or(0);
        (0..count).map(|nth| block.iter().zip(&repeats).map(|(&(_, part), all)| (all[nth], part)).collect()).collect()
    }

    /// None at all if the titles name no column.
    pub fn by_titles(self) -> Vec<Block> {
        // A column of points may be called "First" or "Last".
        let has_names = |column: usize| !self.mostly(column, |cell| !cell.contains(char::is_alphabetic));
        let of_column = |(column, title): (usize, &String)| {
            part(title).filter(|&part| matches!(part, Part::Name | Part::Person) || has_names(column))
        };
        let parts: Vec<Option<Part>> = self.titles.iter().enumerate().map(of_column).collect();
        if parts.iter().all(Option::is_none) {
            let groups = (0..self.titles.len()).filter(|&column| is_of_a_group(&self.titles[column]));
            return groups.map(|column| vec![(column, Part::Whole)]).collect();
        }
        let find = |wanted: Part| parts.iter().position(|&part| part == Some(wanted));
        let general = find(Part::Name).or(find(Part::Person));
        let given = find(Part::Given).or(find(Part::Preferred));
        let block = match (find(Part::Whole), find(Part::Surname), given, general) {
            (Some(whole), ..) => vec![(whole, Part::Whole)],
            (None, Some(surname), Some(given), _) => self.in_parts(surname, given, find(Part::Middle)),
            (None, Some(surname), None, Some(other)) if self.completes(other, surname) => {
                self.in_parts(surname, find(Part::Given).or(find(Part::Name)).unwrap_or(other), find(Part::Middle))
            }
            (None, None, Some(given), Some(other)) if self.completes(other, given) => {
                vec![(given, Part::Given), (other, Part::Surname)]
            }
            (None, surname, given, general) => {
                let named = general.filter(|&column| has_names(column));
                named.or(surname).or(given).or(general).map(|column| (column, Part::Whole)).into_iter().collect()
            }
        };
        self.with_repeats(block)
    }

    /// From left to right.
    fn in_parts(self, surname: usize, given: usize, middle: Option<usize>) -> Block {
        let mut block = vec![(surname, Part::Surname), (given, Part::Given)];
        block.extend(middle.map(|column| (column, Part::Middle)));
        block.order_by_key(|&(column, _)| column);
        block
    }

    /// Whether a column such as "Name" has the rest of a name, and is neither the whole of it nor a number.
    fn completes(self, column: usize, other: usize) -> bool {
        let is_whole = |row: &&Vec<String>| {
            let [own, part] = [column, other].map(|column| Words::of(cell(row, column)));
            own.len() > 1 && (part.is_empty() || part.iter().any(|word| own.iter().any(|it| it == word)))
        };
        let is_preferred = part(&self.titles[other]) == Some(Part::Preferred) && self.mostly(column, is_whole_name);
        self.mostly(column, |cell| name_words(cell).is_some())
            && !is_preferred
            && 2 * self.sample().filter(is_whole).count() <= self.sample().count()
    }

    /// A column that the titles leave out, though it may hold more students, or the rest of their names.
    pub fn rival(self, blocks: &[Block]) -> Option<usize> {
        let block = blocks.first()?;
        let is_free = |column: &usize| {
            blocks.iter().flatten().all(|(used, _)| used != column) && !is_of_something_else(cell(self.titles, *column))
        };
        let is_part = |cell: &str| name_words(cell) == Some(1) && !cell.starts_with(char::is_lowercase);
        // Unlike the same students' names once more.
        let has_others = |column: usize| {
            let is_other = |row: &&Vec<String>| {
                let own = Words::of(&block.iter().map(|it| cell(row, it.0)).collect::<Vec<_>>().join(" "));
                !cell(row, column).is_empty()
                    && Words::of(cell(row, column)).iter().all(|word| own.iter().all(|it| it != word))
            };
            self.mostly(column, |cell| name_words(cell).is_some() && !cell.starts_with(char::is_lowercase))
                && self.varies(column)
                && 2 * self.sample().filter(is_other).count() > self.filled(column).count()
        };
        let is_another_block = |column: usize| {
            let title = cell(self.titles, column);
            let is_after_gap =
                column > 0 && cell(self.titles, column - 1).is_empty() && self.filled(column - 1).next().is_none();
            let is_of_names = part(title).is_some_and(|part| !matches!(part, Part::Preferred | Part::Middle));
            (is_of_names || is_of_a_group(title) || is_after_gap && self.holds_whole_names(column))
                && has_others(column)
        };
        let is_rival = |&column: &usize| {
            let ([(own, _)], false) = (&block[..], is_another_block(column)) else { return is_another_block(column) };
            let own = *own;
            if self.mostly(own, |cell| name_words(cell) == Some(1)) {
                return column.abs_diff(own) == 1 && self.mostly(column, is_part) && self.varies(column);
            }
            // Untitled, or "Name 2".
            let title = words_in_order(cell(self.titles, column));
            let is_alike = title.first().is_none_or(|word| words_in_order(&self.titles[own]).first() == Some(word));
            is_alike && self.holds_whole_names(column)
        };
        (0..self.width()).filter(is_free).find(is_rival)
    }

    /// Each of the `names` is a title or a number from 1. They are the parts of one name, unless each holds whole ones.
    pub fn as_chosen(self, names: &[String]) -> Result<Vec<Block>, Text> {
        let (mut block, mut is_by_titles) = (Block::new(), true);
        for name in names {
            let titled = self.titled(name).first().copied();
            let numbered = name.trim().parse::<usize>().ok().filter(|number| (1..=self.width()).contains(number));
            let column = titled.or(numbered.map(|number| number - 1));
            let column = column.ok_or_else(|| t!("class-no-such-column", column = name))?;
            is_by_titles &= titled.is_some();
            if block.iter().all(|&(known, _)| known != column) {
                block.push((column, part(cell(self.titles, column)).unwrap_or(Part::Whole)));
            }
        }
        let title = |&(column, _): &(usize, Part)| fold(cell(self.titles, column));
        let is_alike = |it: &(usize, Part)| !title(it).is_empty() && title(it) == title(&block[0]);
        let is_group = |it: &(usize, Part)| is_of_a_group(&title(it));
        let is_whole = |it: &(usize, Part)| {
            part(&title(it)).is_some_and(|part| matches!(part, Part::Name | Part::Person | Part::Whole))
        };
        let is_parted = |pair: &[(usize, Part)]| {
            (pair[0].0 + 1..pair[1].0).any(|it| cell(self.titles, it).is_empty() && self.filled(it).next().is_none())
        };
        let is_side_by_side = block.iter().all(is_alike)
            || block.iter().all(is_group)
            || block.iter().all(is_whole) && block.windows(2).all(is_parted)
            || block.iter().all(|it| self.mostly(it.0, is_whole_name));
        Ok(match block.len() {
            2.. if is_side_by_side => block.into_iter().map(|column| vec![column]).collect(),
            _ if is_by_titles => self.with_repeats(block),
            _ => vec![block],
        })
    }
}
