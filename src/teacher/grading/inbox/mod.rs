//! Hand-ins as a teacher collects them: in folders and zips, with copies and junk.

mod archives;
mod files;
mod origin;
mod owner;
mod submissions;
mod work;

use std::collections::BTreeSet;

pub(crate) use archives::unzip;
use archives::{Address, Archives, Room};
pub(crate) use files::{HandInFiles, Listing, Source};
pub(super) use origin::Origin;
use owner::Owner;
pub(super) use submissions::Seat;
use submissions::{Signed, Submission};
pub(super) use work::{LinkedWork, Work};

use super::class::Register;
use super::matches::Matches;
use crate::base::order::Order;
use crate::base::text::{Text, clean_line, natural_order, t};
use crate::student::progress::Student;
use crate::student::progress::hand_in::{HandIn, LeftOut};

/// The student's name is within this much of a hand-in that nobody has edited.
const HEAD_BYTES: usize = 1 << 10;

pub(super) struct Inbox<'a> {
    archives: Archives<'a>,
    entries: Vec<Entry>,
    rejected: Vec<(String, Text)>,
    /// For each of those that was refused as work on another lesson, the lesson that it could yet be.
    pub left_out: Vec<LeftOut>,
    /// The lessons that have gained work by being called the same.
    pub renamed: BTreeSet<usize>,
}

struct Entry {
    /// From the top folder, through any zips.
    name: String,
    address: Address,
}

impl<'a> Inbox<'a> {
    /// Lists all but hidden files, and looks into zips.
    pub fn open(files: &'a dyn HandInFiles) -> Self {
        let Listing { names, rejected, is_alone } = files.listing();
        let (entries, left_out, renamed) = Default::default();
        let mut inbox = Self { archives: Archives::new(files), entries, rejected, left_out, renamed };
        let mut names: Vec<(usize, String)> = names.into_iter().enumerate().collect();
        names.order_by(|(_, one), (_, other)| one.split('/').cmp(other.split('/')));
        for (index, name) in names {
            let entry = Entry { name: clean_line(&name), address: vec![index] };
            if is_alone && inbox.archives.begins_as_zip(index) {
                inbox.look_into(entry, "", &mut Room::new());
            } else if is_alone || !is_hidden(&name) {
                inbox.add(entry, &mut Room::new());
            }
        }
        inbox
    }

    pub fn file_count(&self) -> usize {
        self.entries.len()
    }

    /// Each student's files, so that only a few students' events need be in memory at a time.
    pub fn sort(
        &mut self,
        register: Option<&Register>,
        matches: &mut Matches<'_>,
        mut each_file: impl FnMut(),
    ) -> Vec<Submission> {
        let mut signed = Vec::new();
        for entry in std::mem::take(&mut self.entries) {
            match self.student_of(&entry) {
                Ok(student) => {
                    let matched = matches.find(&entry.name, &student.name);
                    signed.push(Signed { origin: Origin::new(&entry.name, student, matched, register), entry });
                }
                Err(reason) => self.rejected.push((entry.name, reason)),
            }
            each_file();
        }
        submissions::sort(signed, register)
    }

    /// Each file that can't be graded, with the reason.
    pub fn into_rejected(mut self) -> Vec<(String, Text)> {
        self.rejected.order_by(|(one, _), (other, _)| natural_order(one, other));
        self.rejected
    }

    fn add(&mut self, entry: Entry, room: &mut Room) {
        if is_zip_name(&entry.name) {
            let folder = format!("{}/", entry.name);
            self.look_into(entry, &folder, room);
        } else {
            self.entries.push(entry);
        }
    }

    fn look_into(&mut self, zip: Entry, folder: &str, room: &mut Room) {
        let files = match self.archives.list(&zip.address, room) {
            Ok(files) => files,
            // A student may just have renamed their file, to get it past a platform's filter.
            Err(_) if self.signature(&zip).is_some() => return self.entries.push(zip),
            Err(reason) => return self.rejected.push((zip.name, reason)),
        };
        if files.iter().any(|(_, name)| ["[Content_Types].xml", "mimetype"].contains(&name.as_str())) {
            return self.rejected.push((zip.name, t!("hand-in-foreign")));
        }
        for (index, name) in files.into_iter().filter(|(_, name)| !is_hidden(name)) {
            let name = format!("{folder}{}", clean_line(name.trim_start_matches("./")));
            self.add(Entry { name, address: [&zip.address[..], &[index]].concat() }, room);
        }
    }

    /// This doesn't show that the file can be read.
    fn student_of(&mut self, entry: &Entry) -> Result<Student, Text> {
        if let Some(student) = self.signature(entry) {
            return Ok(student);
        }
        let bytes = self.archives.read(&entry.address, usize::MAX)?;
        HandIn::signature(&bytes).map_or_else(|| HandIn::parse(&bytes).map(|hand_in| hand_in.student), Ok)
    }

    /// The name at the top of a file in UTF-8. Any other encoding can be told only from the whole.
    fn signature(&mut self, entry: &Entry) -> Option<Student> {
        let head = self.archives.read(&entry.address, HEAD_BYTES).ok()?;
        let text = head.utf8_chunks().next()?.valid();
        if text.starts_with("PK") { None } else { HandIn::signature(text.as_bytes()) }
    }
}

/// Whether anybody's work is among these files.
pub(crate) fn holds_hand_ins(files: &dyn HandInFiles) -> bool {
    let mut inbox = Inbox::open(files);
    let entries = std::mem::take(&mut inbox.entries);
    entries.iter().any(|entry| inbox.signature(entry).is_some())
}

/// For each of the first few hand-ins among these files, the ids of the lessons that its student was given.
pub(super) fn lessons_given(files: &dyn HandInFiles) -> Vec<Vec<String>> {
    const SAMPLE: usize = 40;
    let mut inbox = Inbox::open(files);
    let entries = std::mem::take(&mut inbox.entries);
    let read = |entry: &Entry| HandIn::parse(&inbox.archives.read(&entry.address, usize::MAX).ok()?).ok();
    entries.iter().filter_map(read).take(SAMPLE).map(|hand_in| hand_in.lessons).collect()
}

fn is_zip_name(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("zip"))
}

fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part == "__MACOSX" || (part.starts_with('.') && ![".", ".."].contains(&part)))
}
