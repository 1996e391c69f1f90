//! The course in `lessons/`, built into the binary.

use include_dir::Dir;

use super::Bundle;
use super::files::CourseFiles;
use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::model::{LESSONS, Loaded};

struct BuiltIn(Lang);

pub(crate) fn builtin(lang: Lang) -> Loaded {
    super::load(&BuiltIn(lang))
}

impl Bundle {
    /// The files of the built-in course.
    pub fn builtin(lang: Lang) -> Self {
        let mut bundle = Self { name: lang.code().to_owned(), ..Self::default() };
        let mut folders: Vec<&Dir<'_>> = LESSONS.get_dir(lang.code()).into_iter().collect();
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files() {
                let parts: Vec<_> = file.path().iter().skip(1).map(|part| part.to_string_lossy()).collect();
                bundle.files.insert(parts.join("/"), file.contents().to_vec());
            }
        }
        bundle
    }
}

impl CourseFiles for BuiltIn {
    fn name(&self) -> String {
        self.0.code().to_owned()
    }

    fn show(&self, file: &str) -> String {
        format!("{}/{file}", self.0.code())
    }

    fn list(&self) -> Result<Vec<String>, Text> {
        let files = LESSONS.get_dir(self.0.code()).into_iter().flat_map(Dir::files);
        Ok(files.filter_map(|file| Some(file.path().file_name()?.to_str()?.to_owned())).collect())
    }

    fn read(&self, file: &str, _limit: usize) -> Result<Vec<u8>, Text> {
        LESSONS.get_file(self.show(file)).map(|file| file.contents().to_vec()).ok_or_else(|| t!("missing-file"))
    }

    fn has(&self, file: &str) -> bool {
        LESSONS.contains(self.show(file))
    }

    fn leads_outside(&self, _: &str) -> bool {
        false
    }
}
