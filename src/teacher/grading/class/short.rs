//! As much of each name as tells the students apart, for a page that may be put on a site.

use std::collections::HashMap;

use super::titles::is_among;
use super::{ClassList, Member};
use crate::base::text::{Text, t};
use crate::teacher::grading::names::Words;

const LONGEST_CUT: usize = 12;
const PATRONYMIC_ENDINGS: [&str; 4] = ["вич", "вна", "чна", "ьич"];
const SURNAME_ENDINGS: [&str; 13] =
    ["ов", "ев", "ёв", "ин", "ын", "ова", "ева", "ёва", "ский", "ская", "ко", "ук", "юк"];

/// They end as surnames do.
const GIVEN_NAMES: &str = "лев яков иаков ева константин валентин вениамин мартин мартын августин устин \
    марко данко люк";

impl ClassList {
    /// In the list's order: "Ann L.", "Oliver Sm.", "Oliver St.". Students with the very same name are numbered.
    ///
    /// There is always an initial, so that a name which was picked can't be taken for a given name that anybody typed.
    pub fn short_names(&self) -> Vec<String> {
        self.abbreviations().into_iter().map(|mut own| own.swap_remove(0)).collect()
    }

    /// Shows the teacher what the page will have, since no rule can tell every surname from a given name.
    pub fn short_names_notice(&self) -> Text {
        const SHOWN: usize = 60;
        let more = (self.members.len() > SHOWN).then(|| t!("card-more", count = self.members.len() - SHOWN));
        t!(
            "class-short-names",
            names = Text::join(self.short_names().into_iter().take(SHOWN).map(Text::from).chain(more), "; ")
        )
    }

    /// Each member's short name, and then the longer ones that they may have had while the list had other students.
    pub(super) fn abbreviations(&self) -> Vec<Vec<String>> {
        let whole: Vec<Words> = self.names().map(Words::of).collect();
        let spellings: Vec<Vec<(Words, String)>> = self
            .members
            .iter()
            .zip(self.surnames_first())
            .map(|(member, is_first)| spellings(member, is_first))
            .collect();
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

    /// For each member: as their own name shows, or else as the header says, or else as most names in their alphabet are.
    fn surnames_first(&self) -> Vec<bool> {
        let by_header = self.header.as_ref().is_some_and(|header| header.puts_surname_first(&self.rows));
        let shown: Vec<(bool, Option<bool>)> = self
            .names()
            .map(|name| (name.contains(|sign| ('А'..='я').contains(&sign)), is_surname_first(name)))
            .collect();
        let count =
            |is_russian: bool, is_first: bool| shown.iter().filter(|&&it| it == (is_russian, Some(is_first))).count();
        // One name in capitals, or from another country, says little of the rest.
        let in_latin = shown.iter().filter(|it| !it.0).count();
        let (russian, latin) = (count(true, true) > count(true, false), 2 * count(false, true) > in_latin);
        shown
            .iter()
            .map(|&(is_russian, own)| own.unwrap_or(by_header || if is_russian { russian } else { latin }))
            .collect()
    }
}

/// None if the name doesn't show it.
fn is_surname_first(name: &str) -> Option<bool> {
    let words: Vec<&str> = name.split(' ').collect();
    let ends = |place: usize, endings: &[&str]| {
        let word = words.get(place).map(|word| word.to_lowercase()).filter(|word| !is_among(word, GIVEN_NAMES));
        word.is_some_and(|word| endings.iter().any(|ending| word.ends_with(ending)))
    };
    let capitals: Vec<bool> = words.iter().map(|word| is_in_capitals(word)).collect();
    let has_small_letters = name.contains(char::is_lowercase);
    let signs = [
        (ends(2, &PATRONYMIC_ENDINGS), words.len() == 3 && ends(1, &PATRONYMIC_ENDINGS)),
        (has_small_letters && capitals[0], has_small_letters && capitals[1..].contains(&true)),
        (ends(0, &SURNAME_ENDINGS), ends(1, &SURNAME_ENDINGS) || ends(1, &PATRONYMIC_ENDINGS)),
    ];
    let is_led_by_capitals = surname_in_capitals(name).is_some();
    is_led_by_capitals.then_some(true).or(signs.into_iter().find(|(first, last)| first != last).map(|sign| sign.0))
}

/// Such as SMITH, but not JJ, which may be what somebody is called.
fn is_in_capitals(word: &str) -> bool {
    !word.contains(char::is_lowercase)
        && !word.contains('.')
        && word.chars().filter(|sign| sign.is_uppercase()).count() > 2
}

/// "DE LA CRUZ Ana" as the surname and the rest.
fn surname_in_capitals(name: &str) -> Option<(&str, &str)> {
    let end = name[..name.find(char::is_lowercase)?].rfind(' ')?;
    name[..end].split(' ').any(is_in_capitals).then(|| (&name[..end], &name[end + 1..]))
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
        (None, None, Some(words)) if is_surname_first => {
            let (surname, given) = surname_in_capitals(name).unwrap_or(words);
            (given, surname)
        }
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
