//! A lesson or a course from the files that a teacher picks, and back into one file.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::base::order::Order;
use crate::base::text::{Text, decode, natural_order, t};
use crate::faces::export::zip_of;
use crate::lessons::lesson::{Bundle, default_id, is_manifest};
use crate::teacher::grading::unzip;

type Files = BTreeMap<String, Vec<u8>>;

const MOST_FILES: usize = 2_000;
const MOST_MIB: usize = 64;
const PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "svg"];

pub(super) fn split_extension(path: &str) -> (&str, String) {
    path.rsplit_once('.').map_or((path, String::new()), |(stem, extension)| (stem, extension.to_lowercase()))
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub(super) fn is_picture(path: &str) -> bool {
    PICTURES.contains(&split_extension(path).1.as_str())
}

/// Whether a file of a folder or a zip can be part of a course. `check` has a word to say about `NAME.yaml.txt`.
pub(super) fn is_wanted(path: &str) -> bool {
    let is_stray = |part: &str| part.is_empty() || part.starts_with('.') || part == "__MACOSX";
    let name = file_name(path).to_lowercase();
    !path.split('/').any(is_stray) && (is_picture(path) || Bundle::is_lesson(name.trim_end_matches(".txt")))
}

/// The lessons as a course orders them, then `course.yaml`, and then the pictures.
pub(super) fn in_order(files: &Files) -> Vec<String> {
    let rank = |path: &str| (is_picture(path), is_manifest(path));
    let mut paths: Vec<String> = files.keys().cloned().collect();
    paths.order_by(|one, other| rank(one).cmp(&rank(other)).then(natural_order(one, other)));
    paths
}

/// A folder is a course. So is a zip of one, and so are several lessons.
pub(crate) fn open(folder: Option<String>, files: Files) -> Result<Bundle, Text> {
    let (folder, name, files) = match files.first_key_value() {
        Some((path, bytes)) if folder.is_none() && files.len() == 1 && split_extension(path).1 == "zip" => {
            let (folder, files) = out_of_folder(out_of_zip(path, bytes)?);
            (folder, default_id(split_extension(path).0), files)
        }
        _ => (folder, "course".to_owned(), files),
    };
    let texts: Vec<&String> = files.keys().filter(|path| !is_picture(path)).collect();
    let lesson = match texts[..] {
        [] => return Err(t!("workbench-no-lesson", folder = folder.unwrap_or(name))),
        [only] if folder.is_none() && !is_manifest(only) => Some(only.clone()),
        _ => None,
    };
    for path in texts {
        text_of(path, &files[path])?;
    }
    let name = if lesson.is_some() { String::new() } else { folder.unwrap_or(name) };
    Ok(Bundle { name, lesson, files })
}

pub(super) fn text_of<'a>(path: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, Text> {
    match decode(bytes) {
        Some(text) if !text.contains('\0') => Ok(text),
        _ if bytes.contains(&0) => Err(t!("workbench-not-a-lesson", file = path)),
        _ => Err(t!("workbench-not-utf8", file = path)),
    }
}

fn out_of_zip(name: &str, bytes: &[u8]) -> Result<Files, Text> {
    let files =
        unzip(bytes, is_wanted, MOST_FILES, MOST_MIB << 20).map_err(|_| t!("workbench-bad-zip", file = name))?;
    files.ok_or_else(|| t!("workbench-too-much", files = MOST_FILES, size = MOST_MIB))
}

/// The innermost folder that holds all the files, and their paths inside it.
fn out_of_folder(mut files: Files) -> (Option<String>, Files) {
    let mut name = None;
    while let Some((folder, _)) = files.keys().next().and_then(|path| path.split_once('/')) {
        let prefix = format!("{folder}/");
        if !files.keys().all(|path| path.starts_with(&prefix)) {
            break;
        }
        name = Some(folder.to_owned());
        files = files.into_iter().map(|(path, bytes)| (path[prefix.len()..].to_owned(), bytes)).collect();
    }
    (name, files)
}

/// What the files made from it are named after.
pub(crate) fn stem(bundle: &Bundle) -> &str {
    bundle.lesson.as_deref().map_or(&bundle.name, |file| split_extension(file_name(file)).0)
}

/// A name and bytes that [`open`] makes the same bundle of.
pub(super) fn save(bundle: &Bundle) -> (String, Vec<u8>) {
    if let Some((path, bytes)) = bundle.files.first_key_value()
        && bundle.lesson.is_some()
        && bundle.files.len() == 1
    {
        return (path.clone(), bytes.clone());
    }
    let folder = if bundle.lesson.is_some() { String::new() } else { format!("{}/", bundle.name) };
    let entries = bundle.files.iter().map(|(path, bytes)| (format!("{folder}{path}"), bytes.as_slice()));
    (format!("{}.zip", stem(bundle)), zip_of(entries))
}
