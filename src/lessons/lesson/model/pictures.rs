//! The pictures that a lesson's texts show.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::base::text::Text;

/// By address, as the text gives it.
#[derive(Default)]
pub(crate) struct Pictures {
    pub(in crate::lessons) found: BTreeMap<String, Result<Picture, Text>>,
    /// The files that were looked for, whether or not they were there.
    pub(in crate::lessons) sought: Vec<String>,
}

pub(crate) struct Picture {
    /// None for one that is written out in the text.
    pub file: Option<String>,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Pictures {
    /// For `<img>`, where even an SVG can run nothing and fetch nothing.
    pub fn data_url(&self, address: &str) -> Option<String> {
        let picture = self.found.get(address)?.as_ref().ok()?;
        Some(format!("data:{};base64,{}", picture.media_type, STANDARD.encode(&picture.bytes)))
    }

    /// Why it can't be shown.
    pub(in crate::lessons) fn fault(&self, address: &str) -> Option<&Text> {
        self.found.get(address)?.as_ref().err()
    }

    /// The files of those that are shown.
    pub(in crate::lessons) fn files(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.found.values().flatten().filter_map(|picture| Some((picture.file.clone()?, picture.bytes.clone())))
    }
}
