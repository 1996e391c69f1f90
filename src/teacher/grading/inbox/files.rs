//! Named files, wherever they are kept.

use std::io::{Cursor, Read, Seek};
use std::sync::Arc;

use crate::base::text::Text;

pub(crate) trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

/// A flat list, any of which may be a zip. Several threads read them, a part at a time.
pub(crate) trait HandInFiles: Sync {
    fn listing(&self) -> Listing;

    /// By its place among the listing's names.
    fn open(&self, index: usize) -> Result<Box<dyn Source>, Text>;
}

#[derive(Clone, Default)]
pub(crate) struct Listing {
    /// With `/` between folders.
    pub names: Vec<String>,
    /// What could not even be listed, with the reason.
    pub rejected: Vec<(String, Text)>,
    /// One file was given, and no folder. If it is a zip, it stands for the folder.
    pub is_alone: bool,
}

impl HandInFiles for Vec<(String, Arc<[u8]>)> {
    fn listing(&self) -> Listing {
        let names = self.iter().map(|(name, _)| name.clone()).collect();
        Listing { names, rejected: Vec::new(), is_alone: matches!(&self[..], [(name, _)] if !name.contains('/')) }
    }

    fn open(&self, index: usize) -> Result<Box<dyn Source>, Text> {
        Ok(Box::new(Cursor::new(self[index].1.clone())))
    }
}
