//! Reads files and the entries of zips alike, unpacking nothing but what is asked for.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read, SeekFrom};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use super::{HandInFiles, Source};
use crate::base::order::Order;
use crate::base::text::{Text, io_reason, t};
use crate::student::progress::hand_in::{LARGEST_BYTES, too_large};

/// Zips within zips, counting the outermost.
const DEEPEST: usize = 3;
/// These two are for a zip together with those inside it.
const MOST_ENTRIES: usize = 100_000;
const MOST_UNPACKED_BYTES: u64 = 4 << 30;
/// A zip inside another has to be held in memory.
const LARGEST_INNER_BYTES: usize = 64 << 20;
const KEPT_OPEN: usize = 8;

/// A file's index, and then that of an entry for each zip on the way in.
pub(super) type Address = Vec<usize>;
type Zip = ZipArchive<Box<dyn Source>>;

pub(super) struct Archives<'a> {
    files: &'a dyn HandInFiles,
    /// The last to be used comes last.
    open: Vec<(Address, Zip)>,
}

/// What one outermost zip may still hold.
pub(super) struct Room {
    entries: usize,
    bytes: u64,
}

impl Room {
    pub fn new() -> Self {
        Self { entries: MOST_ENTRIES, bytes: MOST_UNPACKED_BYTES }
    }
}

impl<'a> Archives<'a> {
    pub fn new(files: &'a dyn HandInFiles) -> Self {
        Self { files, open: Vec::new() }
    }

    /// The index and name of each file in a zip. A zip is taken or refused whole, so that one which is too
    /// large leaves room for the rest.
    pub fn list(&mut self, address: &[usize], room: &mut Room) -> Result<Vec<(usize, String)>, Text> {
        if address.len() > DEEPEST {
            return Err(t!("zip-too-deep", limit = DEEPEST));
        }
        let zip = self.zip(address)?;
        let entries = room.entries.checked_sub(zip.len()).ok_or_else(|| t!("zip-too-many", limit = MOST_ENTRIES))?;
        let (mut files, mut bytes) = (Vec::new(), 0);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(zip_reason)?;
            // macOS writes accents apart from their letters, and Windows may write its own slash.
            let name = entry.name().map_err(zip_reason)?.nfc().collect::<String>().replace('\\', "/");
            let largest = if super::is_zip_name(&name) { LARGEST_INNER_BYTES } else { LARGEST_BYTES };
            if entry.size() <= largest as u64 {
                bytes += entry.size();
            }
            if !name.ends_with('/') {
                files.push((index, name));
            }
        }
        let too_much = || t!("zip-too-much", limit = MOST_UNPACKED_BYTES >> 30);
        *room = Room { entries, bytes: room.bytes.checked_sub(bytes).ok_or_else(too_much)? };
        files.order_by(|(_, one), (_, other)| one.split('/').cmp(other.split('/')));
        Ok(files)
    }

    /// No more than the first `wanted` bytes of what could be a hand-in.
    pub fn read(&mut self, address: &[usize], wanted: usize) -> Result<Vec<u8>, Text> {
        self.read_within(address, wanted, LARGEST_BYTES)?.ok_or_else(too_large)
    }

    pub fn begins_as_zip(&self, file: usize) -> bool {
        let mut start = [0; 4];
        self.files.open(file).is_ok_and(|mut file| file.read_exact(&mut start).is_ok()) && start == *b"PK\x03\x04"
    }

    /// None if the whole is larger than `largest`.
    fn read_within(&mut self, address: &[usize], wanted: usize, largest: usize) -> Result<Option<Vec<u8>>, Text> {
        let read = |source: &mut dyn Read, size: u64| {
            if size > largest as u64 {
                return Ok(None);
            }
            // A zip's checksum is compared only on reading past the end, and its sizes may be lies.
            let most = (size + 1).min(wanted as u64);
            let mut bytes = Vec::with_capacity(most as usize);
            source.take(most).read_to_end(&mut bytes)?;
            if bytes.len() as u64 > size { Err(ErrorKind::InvalidData.into()) } else { Ok(Some(bytes)) }
        };
        match address.split_last() {
            Some((&index, zip @ [_, ..])) => {
                let zip = self.zip(zip)?;
                let method = zip.by_index_data(index).map_err(zip_reason)?.compression();
                if !matches!(method, CompressionMethod::Stored | CompressionMethod::Deflated) {
                    return Err(t!("zip-unsupported"));
                }
                let mut entry = zip.by_index(index).map_err(zip_reason)?;
                let size = entry.size();
                read(&mut entry, size).map_err(|_: io::Error| t!("zip-damaged"))
            }
            _ => {
                let mut file = self.files.open(address[0])?;
                let size = file.seek(SeekFrom::End(0)).and_then(|size| file.rewind().map(|()| size));
                let bytes = size.and_then(|size| read(&mut file, size));
                bytes.map_err(|error| t!("hand-in-unreadable", reason = io_reason(&error)))
            }
        }
    }

    fn zip(&mut self, address: &[usize]) -> Result<&mut Zip, Text> {
        let found = match self.open.iter().rposition(|(known, _)| known == address) {
            Some(place) => self.open.remove(place),
            None => (address.to_vec(), ZipArchive::new(self.source(address)?).map_err(zip_reason)?),
        };
        if self.open.len() >= KEPT_OPEN {
            self.open.remove(0);
        }
        self.open.push(found);
        let last = self.open.len() - 1;
        Ok(&mut self.open[last].1)
    }

    fn source(&mut self, address: &[usize]) -> Result<Box<dyn Source>, Text> {
        if let [file] = *address {
            return self.files.open(file);
        }
        let bytes = self.read_within(address, usize::MAX, LARGEST_INNER_BYTES)?;
        Ok(Box::new(Cursor::new(bytes.ok_or_else(|| t!("zip-inner-too-large", limit = LARGEST_INNER_BYTES >> 20))?)))
    }
}

fn zip_reason(error: ZipError) -> Text {
    match error {
        ZipError::InvalidPassword | ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            t!("zip-unsupported")
        }
        _ => t!("zip-damaged"),
    }
}

/// The wanted files of a zip, by their paths. None if they are more or larger than allowed.
pub(crate) fn unzip(
    bytes: &[u8],
    is_wanted: impl Fn(&str) -> bool,
    most_files: usize,
    most_bytes: usize,
) -> Result<Option<BTreeMap<String, Vec<u8>>>, Text> {
    let zip = vec![(String::new(), Arc::<[u8]>::from(bytes))];
    let (mut archives, mut files, mut room) = (Archives::new(&zip), BTreeMap::new(), most_bytes);
    for (index, name) in archives.list(&[0], &mut Room::new())?.into_iter().filter(|(_, name)| is_wanted(name)) {
        match archives.read_within(&[0, index], usize::MAX, room)? {
            Some(contents) if files.len() < most_files => {
                room -= contents.len();
                files.insert(name, contents);
            }
            _ => return Ok(None),
        }
    }
    Ok(Some(files))
}
