//! As much of each name as tells the students apart, for a page that may be put on a site.

use std::collections::HashMap;

use super::{ClassList, Member};
use crate::teacher::grading::names::Words;

const LONGEST_CUT: usize = 12;
const PATRONYMIC_ENDINGS: [&str; 4] = ["вич", "вна", "чна", "ьич"];
const SURNAME_ENDINGS: [&str; 13] =
    ["ов", "ев", "ёв", "ин", "ын", "ова", "ева", "ёва", "ский", "ская", "ко", "ук", "юк"];

impl ClassList {
    /// In the list's order: "Ann L.", "Oliver Sm.", "Oliver St.". Students with the very same name are numbered.
    ///
    /// There is always an initial, so that a name which was picked can't be taken for a given name that anybody typed.
    pub fn short_names(&self) -> Vec<String> {
        self.abbreviations().into_iter().map(|mut own| own.swap_remove(0)).collect()
    }

    /// Each member's short name, and then the longer ones that they may have had while the list had other students.
    pub(super) fn abbreviations(&self) -> Vec<Vec<String>> {
        let is_surname_first = self.is_surname_first();
        let whole: Vec<Words> = self.names().map(Words::of).collect();
        let spellings: Vec<Vec<(Words, String)>> =
            self.members.iter().map(|member| spellings(member, is_surname_first)).collect();
        // The whole name that each spelling stands for, or None once it stands for two.
        let mut meanings: HashMap<&Words, Option<&Words>> = HashMap::new();
        let mut namesakes: HashMap<&Words, Vec<usize>> = HashMap::new();
        for (member, name) in whole.iter().enumerate() {
            for (words, _) in &spellings[member] {
                meanings.entry(words).or_insert(Some(name)).take_if(|known| *known != name);
            }
            namesakes.entry(name).or_default().push(member);
        }
        let of_member = |(member, name): (usize, &Words)| {
            let mut own = spellings[member].iter().filter(|(words, _)| meanings[words].is_some()).map(|(_, text)| text);
            let in_full = spellings[member].iter().rfind(|(words, text)| words == name && !text.contains(','));
            let short = own.next().or(in_full.map(|(_, text)| text)).unwrap_or(&self.members[member].name);
            match &namesakes[name][..] {
                [_] => [short].into_iter().chain(own.filter(|text| text.ends_with('.'))).cloned().collect(),
                all => vec![format!("{short} ({})", all.partition_point(|&other| other <= member))],
            }
        };
        whole.iter().enumerate().map(of_member).collect()
    }

    /// A Russian list usually is, whether or not its header says so.
    fn is_surname_first(&self) -> bool {
        let count = |place: usize, endings: &[&str]| {
            let words = self.names().filter_map(|name| name.split(' ').nth(place));
            words.filter(|word| endings.iter().any(|ending| word.ends_with(ending))).count()
        };
        self.header.as_ref().is_some_and(|header| header.puts_surname_first(&self.rows))
            || count(0, &SURNAME_ENDINGS) + count(2, &PATRONYMIC_ENDINGS)
                > count(1, &SURNAME_ENDINGS) + count(1, &PATRONYMIC_ENDINGS)
    }
}

/// From the shortest to the whole name.
fn spellings(member: &Member, is_surname_first: bool) -> Vec<(Words, String)> {
    let (given, surname) = given_and_surname(member, is_surname_first);
    let mut texts = Vec::new();
    let cuts = surname.char_indices().skip(1).take(LONGEST_CUT).map(|(end, _)| &surname[..end]);
    texts.extend(cuts.take_while(|cut| cut.chars().all(char::is_alphabetic)).map(|cut| format!("{given} {cut}.")));
    texts.extend([format!("{given} {surname}").trim().to_owned(), member.name.clone()]);
    texts.into_iter().map(|text| (Words::of(&text), text)).collect()
}

fn given_and_surname(member: &Member, is_surname_first: bool) -> (&str, &str) {
    let name = &member.name;
    let (given, surname) = match (&member.parts, name.split_once(','), name.split_once(' ')) {
        (Some((given, surname)), ..) => (given.as_str(), surname.as_str()),
        (None, Some((surname, given)), _) => (given.trim(), surname.trim()),
        (None, None, Some((surname, given))) if is_surname_first => (given, surname),
        (None, None, Some((given, rest))) => (given, rest.rsplit(' ').next().unwrap_or(rest)),
        (None, None, None) => (name.as_str(), ""),
    };
    let given = given.split(' ').next().unwrap_or(given);
    // Nobody would know themselves by an initial.
    if Words::of(given).iter().all(|word| word.chars().count() == 1) && !surname.is_empty() {
        (surname, given)
    } else {
        (given, surname)
    }
}
