//! A course's files, wherever they are kept, and what their names say of them.

use crate::base::text::Text;

/// A course's files: on disk, built in or in memory.
pub(super) trait CourseFiles {
    fn name(&self) -> String;
    /// How messages name a file in it.
    fn show(&self, file: &str) -> String;
    fn list(&self) -> Result<Vec<String>, Text>;
    /// At most one byte past `limit`.
    fn read(&self, file: &str, limit: usize) -> Result<Vec<u8>, Text>;
    /// As `read`, for a file that may turn out to be no part of the course.
    fn read_picture(&self, file: &str, limit: usize) -> Result<Vec<u8>, Text> {
        self.read(file, limit)
    }
    fn has(&self, file: &str) -> bool;
    /// Whether a link takes this file out of the folder.
    fn leads_outside(&self, file: &str) -> bool;
}

pub(crate) fn is_manifest(file: &str) -> bool {
    matches!(file.to_lowercase().as_str(), "course.yaml" | "course.yml")
}

/// By its spelling alone, with `/` between its parts.
pub(super) fn is_outside(name: &str) -> bool {
    name.starts_with('/') || name.get(1..2) == Some(":") || name.split('/').any(|part| part == "..")
}

/// True of `course.yaml` too.
pub(crate) fn is_lesson(file: &str) -> bool {
    let file = file.to_lowercase();
    let Some((stem, "yaml" | "yml" | "md")) = file.rsplit_once('.') else { return false };
    let readme = file.ends_with(".md") && (stem == "readme" || stem.starts_with("readme."));
    let backup = stem.ends_with('~') || [".bak", ".orig"].iter().any(|mark| stem.ends_with(mark));
    !(readme || backup || file.starts_with(['.', '~', '#']))
}
