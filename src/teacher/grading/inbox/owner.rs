//! Whose file a learning platform says that it is, by the names in its download.

use crate::base::text::fold;
use crate::teacher::grading::account::Account;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::teacher::grading) struct Owner {
    pub account: Account,
    /// As the platform has it.
    pub name: String,
    /// The folder or zip that holds the whole class.
    download: String,
}

impl Owner {
    pub fn of(path: &str) -> Option<Self> {
        let parts: Vec<&str> = path.split('/').collect();
        let found = |read: &dyn Fn(usize) -> Option<(Account, String)>| {
            let (place, (account, name)) = (0..parts.len()).find_map(|place| Some((place, read(place)?)))?;
            Some(Self { account, name, download: parts[..place].join("/") })
        };
        found(&|place| moodle(parts[place]))
            .or_else(|| found(&|place| teams(&parts, place)))
            .or_else(|| found(&|place| canvas(parts[place], place + 1 == parts.len())))
    }

    /// Whether the platform says that these are two students.
    pub fn is_other(&self, other: &Self) -> bool {
        match (&self.account, &other.account) {
            (Account::Moodle(one), Account::Moodle(another)) => {
                one != another && (self.download == other.download || self.name != other.name)
            }
            (Account::Canvas(one), Account::Canvas(another)) => one != another,
            (Account::Teams(one), Account::Teams(another)) => one != another,
            _ => false,
        }
    }
}

/// `Full Name_123_assignsubmission_file`, and whatever follows.
fn moodle(part: &str) -> Option<(Account, String)> {
    let (name, id) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    Some((Account::Moodle(id.parse().ok()?), name.to_owned()))
}

/// `Submitted files/Student/…`, or `Student/Assignment/Version 2/…`.
fn teams(parts: &[&str], place: usize) -> Option<(Account, String)> {
    let folders = &parts[..parts.len() - 1];
    let is_top = |part: &&str| ["submitted files", "отправленные файлы"].contains(&fold(part).as_str());
    let is_version = |part: &&str| {
        let part = fold(part);
        let number = part.strip_prefix("version ").or(part.strip_prefix("версия "));
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let name = folders.get(place)?;
    let is_student = folders[..place].last().is_some_and(is_top) || folders.get(place + 2).is_some_and(is_version);
    (is_student && !is_top(name)).then(|| (Account::Teams(fold(name)), (*name).to_owned()))
}

/// `lastfirst_LATE_userid_fileid_work.json`, which is a file or a zip and never a folder.
fn canvas(part: &str, is_file: bool) -> Option<(Account, String)> {
    let (name, rest) = part.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let [user, file, _] = rest.splitn(3, '_').collect::<Vec<_>>()[..] else { return None };
    let id = |text: &str| if text.starts_with(['0', '+']) { None } else { text.parse::<u64>().ok() };
    let is_plain = !name.contains(|letter: char| letter.is_uppercase() || letter.is_whitespace());
    if !is_plain || id(file).is_none() || !(is_file || super::is_zip_name(part)) {
        return None;
    }
    Some((Account::Canvas(id(user)?), name.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platforms_layout_names_the_owner() {
        let teams = || Account::Teams("ann lee".into());
        for (path, account, name) in [
            ("Ann Lee_123_assignsubmission_file/work.json", Account::Moodle(123), "Ann Lee"),
            ("all.zip/Ann_Lee_123_assignsubmission_file_/a_1_2_b.json", Account::Moodle(123), "Ann_Lee"),
            ("Ann Lee_123_assignsubmission_file_work.json", Account::Moodle(123), "Ann Lee"),
            ("leeann_45_678_Ann Lee.json", Account::Canvas(45), "leeann"),
            ("week/leeann_LATE_45_678_my_work.zip/work.json", Account::Canvas(45), "leeann"),
            ("Submitted files/Ann Lee/Week 3/Version 2/work.json", teams(), "Ann Lee"),
            ("Submitted files/Ann Lee/Week 3/work.json", teams(), "Ann Lee"),
            ("Ann Lee/Week 3/Версия 2/work.json", teams(), "Ann Lee"),
        ] {
            let owner = Owner::of(path).unwrap();
            assert_eq!((owner.account, owner.name.as_str()), (account, name), "{path}");
        }
        for path in ["Ann Lee.json", "Ann/work.json", "work_2026_03_01.json", "Ann_12_11_work.json", "a_1_2_b/c.json"] {
            assert_eq!(Owner::of(path), None, "{path}");
        }
    }

    #[test]
    fn moodles_numbers_tell_students_apart_only_within_one_download() {
        let owner = |path: &str| Owner::of(&format!("{path}_assignsubmission_file/a.json")).unwrap();
        assert!(owner("week1.zip/Ann Lee_1").is_other(&owner("week1.zip/Ann Lee_2")));
        assert!(owner("week1.zip/Ann Lee_1").is_other(&owner("week2.zip/Bo Ray_2")));
        assert!(!owner("week1.zip/Ann Lee_1").is_other(&owner("week2.zip/Ann Lee_2")));
    }
}
