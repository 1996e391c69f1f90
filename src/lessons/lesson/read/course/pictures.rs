//! Finds and reads the pictures that a lesson's texts and maps show.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::files::{CourseFiles, is_outside};
use crate::base::text::{Text, fold, t};
use crate::lessons::lesson::model::{Picture, Pictures, Step};
use crate::lessons::markdown::{self, Piece};
use std::sync::Arc;

const PICTURE_MIB: usize = 2;
/// A page holds a picture once for each place that shows it, so each showing counts.
const COURSE_MIB: usize = 20;
pub(super) const COURSE_BYTES: usize = COURSE_MIB << 20;

impl Pictures {
    /// `lesson` is the lesson's own path in the folder, and `room` the bytes that the course has left.
    pub(super) fn load(steps: &[Step], lesson: &str, folder: &impl CourseFiles, room: &mut usize) -> Self {
        let mut showings: BTreeMap<String, usize> = BTreeMap::new();
        for text in steps.iter().flat_map(Step::templates).map(|template| template.fill(|_| "1".to_owned())) {
            if !text.contains("![") && !text.contains('<') {
                continue;
            }
            for piece in markdown::pieces(&text) {
                if let Piece::Picture { address, .. } = piece {
                    *showings.entry(address).or_default() += 1;
                }
            }
        }
        for (backdrop, _) in steps.iter().flat_map(Step::backdrops) {
            showings.entry(backdrop.address.clone()).or_insert(1);
        }
        let mut pictures = Self::default();
        let neighbours = if showings.is_empty() { Vec::new() } else { folder.list().unwrap_or_default() };
        let by_name: BTreeMap<String, String> = neighbours.into_iter().map(|file| (fold(&file), file)).collect();
        for (address, count) in showings {
            let too_many = || t!("pictures-too-large", limit = COURSE_MIB);
            let picture = if *room == 0 { Err(too_many()) } else { pictures.read(&address, lesson, folder, &by_name) };
            let picture = picture.and_then(|picture| {
                *room = room.checked_sub(picture.bytes.len().saturating_mul(count)).ok_or_else(too_many)?;
                Ok(picture)
            });
            pictures.found.insert(address, picture);
        }
        let mut urls: BTreeMap<&str, Option<Arc<str>>> = BTreeMap::new();
        for (backdrop, _) in steps.iter().flat_map(Step::backdrops) {
            let url =
                urls.entry(&backdrop.address).or_insert_with(|| pictures.data_url(&backdrop.address).map(Arc::from));
            if let Some(url) = url {
                _ = backdrop.data_url.set(url.clone());
            }
        }
        pictures
    }

    fn read(
        &mut self,
        address: &str,
        lesson: &str,
        folder: &impl CourseFiles,
        by_name: &BTreeMap<String, String>,
    ) -> Result<Picture, Text> {
        let (file, bytes) = if let Some(data) = address.strip_prefix("data:") {
            let bytes = data.split_once(";base64,").and_then(|(_, encoded)| STANDARD.decode(encoded).ok());
            (None, bytes.unwrap_or_default())
        } else {
            let mut file = path(address, lesson)?;
            self.sought.push(file.clone());
            // A course written on Windows needn't match its files' letter case.
            if !folder.has(&file) {
                file = by_name.get(&fold(&file)).cloned().ok_or_else(|| t!("missing-picture", file = &file))?;
                self.sought.push(file.clone());
            }
            if folder.leads_outside(&file) {
                return Err(t!("picture-outside", file = address));
            }
            let bytes = folder.read_picture(&file, PICTURE_MIB << 20)?;
            (Some(file), bytes)
        };
        if bytes.len() > PICTURE_MIB << 20 {
            return Err(t!("picture-too-large", limit = PICTURE_MIB));
        }
        Ok(Picture { file, media_type: media_type(&bytes).ok_or_else(|| t!("not-a-picture"))?, bytes })
    }
}

/// The file that an address names, from the course's folder.
fn path(address: &str, lesson: &str) -> Result<String, Text> {
    let name = unescaped(address.split(['?', '#']).next().unwrap_or(address)).replace('\\', "/");
    if !name.starts_with("file:") && (name.starts_with("//") || name.find("://").is_some_and(|at| at > 1)) {
        return Err(t!("remote-picture"));
    }
    if is_outside(&name) || name.contains(':') {
        return Err(t!("picture-outside", file = address));
    }
    let parts = lesson.rsplit_once('/').map_or("", |(folder, _)| folder).split('/').chain(name.split('/'));
    Ok(parts.filter(|part| !matches!(*part, "" | ".")).collect::<Vec<_>>().join("/"))
}

/// Editors write a space in a file's name as `%20`.
fn unescaped(address: &str) -> String {
    let mut parts = address.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(part[2..].bytes())),
            None => bytes.extend([b'%'].into_iter().chain(part.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// By content, so that no other file gets into a page under a picture's name.
fn media_type(bytes: &[u8]) -> Option<&'static str> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(4_096)]);
    let mut tags = head.trim_start_matches('\u{feff}').trim_start().split('<');
    let is_svg = tags.next() == Some("")
        && tags.find(|tag| !tag.starts_with(['?', '!'])).is_some_and(|tag| tag.starts_with("svg"));
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("image/gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        _ => is_svg.then_some("image/svg+xml"),
    }
}
