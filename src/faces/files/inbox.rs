//! A folder or a zip of hand-ins, on the disk.

use std::io::BufReader;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::base::text::{Text, clean_line, io_reason, t};
use crate::teacher::grading::{HandInFiles, Listing, Source};
use std::io::Cursor;
use std::sync::Arc;

pub(crate) struct Collected {
    paths: Vec<PathBuf>,
    listing: Listing,
    /// These come after the files in the listing.
    in_memory: Vec<Arc<[u8]>>,
}

impl Collected {
    /// Lists all under `root` but hidden files and the teacher's `own`, such as reports that are about to be written.
    pub fn list(root: &Path, own: &[&Path]) -> Result<Self, Text> {
        let opened = if root.is_dir() { root.read_dir().map(drop) } else { root.metadata().map(drop) };
        opened
            .map_err(|error| t!("grade-no-folder", folder = root.display().to_string(), reason = io_reason(&error)))?;
        let own: Vec<PathBuf> = own.iter().filter_map(|file| file.canonicalize().ok()).collect();
        let is_own = |entry: &DirEntry| {
            let has_name = |file: &&PathBuf| file.file_name() == Some(entry.file_name());
            let is_among = |path: &Path| path.canonicalize().is_ok_and(|found| own.contains(&found));
            // An own folder is for pages, but students' files may be in it too.
            let is_page = entry.path().extension().is_some_and(|ending| ending == "html");
            own.iter().any(|file| has_name(&file)) && is_among(entry.path())
                || is_page && entry.path().parent().is_some_and(is_among)
        };
        let is_hidden = |entry: &DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        let (mut paths, mut listing) = (Vec::new(), Listing { is_alone: !root.is_dir(), ..Listing::default() });
        for entry in WalkDir::new(root).into_iter().filter_entry(|entry| !is_hidden(entry)) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() || is_own(&entry) => {}
                // Such a link may lead round in a circle, or out to the whole disk.
                Ok(entry) if entry.path_is_symlink() && entry.path().is_dir() => {
                    if entry.depth() > 0 {
                        listing.rejected.push((name(root, entry.path()), t!("hand-in-linked-folder")));
                    }
                }
                Ok(entry) => {
                    listing.names.push(name(root, entry.path()));
                    paths.push(entry.into_path());
                }
                Err(error) => {
                    let reason = error.io_error().map_or_else(|| error.to_string().into(), io_reason);
                    let name = name(root, error.path().unwrap_or(root));
                    listing.rejected.push((name, t!("hand-in-unreadable", reason = reason)));
                }
            }
        }
        Ok(Self { paths, listing, in_memory: Vec::new() })
    }

    /// With more hand-ins, such as a live class's.
    pub fn and(mut self, more: Vec<(String, Arc<[u8]>)>) -> Self {
        for (name, bytes) in more {
            self.listing.names.push(name);
            self.in_memory.push(bytes);
        }
        self
    }
}

impl HandInFiles for Collected {
    fn listing(&self) -> Listing {
        self.listing.clone()
    }

    fn open(&self, index: usize) -> Result<Box<dyn Source>, Text> {
        Ok(match self.paths.get(index) {
            Some(path) => Box::new(BufReader::new(super::open::open(path)?)),
            None => Box::new(Cursor::new(self.in_memory[index - self.paths.len()].clone())),
        })
    }
}

/// From the folder, with `/` on every system.
fn name(root: &Path, path: &Path) -> String {
    let inside = path.strip_prefix(root).ok().filter(|inside| !inside.as_os_str().is_empty());
    let inside = inside.or(path.file_name().map(Path::new)).unwrap_or(path);
    clean_line(&inside.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
}
