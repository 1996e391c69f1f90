//! The files that a class is served from. They are stored with it, so that it opens again with nothing else.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::bytes::Base64;
use crate::base::text::{Lang, Text, t};
use crate::faces::workbench::stem;
use crate::lessons::lesson::{Bundle, Loaded, builtin};
use crate::student::storage::{ClassStore, Fact};
use crate::teacher::grading::ClassList;

const KIND: &str = "recipe";

/// It is stored as JSON, so no field is ever renamed.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Recipe {
    /// None for the built-in course.
    course: Option<CourseFiles>,
    /// The id of the one lesson that is set.
    pub lesson: Option<String>,
    /// As `--lang`.
    opens_in: Option<String>,
    /// The teacher's.
    lang: String,
    pub list: Option<ListFile>,
}

#[derive(Clone, Serialize, Deserialize)]
struct CourseFiles {
    name: String,
    lesson: Option<String>,
    files: BTreeMap<String, Base64>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListFile {
    pub name: String,
    pub bytes: Base64,
    /// As `--names`.
    pub columns: Vec<String>,
}

impl Recipe {
    pub fn new(bundle: Option<Bundle>, lesson: Option<String>, opens_in: Option<Lang>, lang: Lang) -> Self {
        let course = bundle.map(|Bundle { name, lesson, files }| {
            let files = files.into_iter().map(|(path, bytes)| (path, Base64(bytes))).collect();
            CourseFiles { name, lesson, files }
        });
        let code = |lang: Lang| lang.code().to_owned();
        Self { course, lesson, opens_in: opens_in.map(code), lang: code(lang), list: None }
    }

    /// That of the class in `folder`, if there is one.
    pub fn stored(folder: &Path) -> Result<Option<Self>, Text> {
        if !ClassStore::is_in(folder) {
            return Ok(None);
        }
        ClassStore::read_facts(folder, KIND)?.first().map(Fact::read).transpose()
    }

    pub(super) fn fact(&self) -> Fact {
        Fact::json(KIND, "", self)
    }

    pub(super) fn bundle(&self) -> Option<Bundle> {
        let CourseFiles { name, lesson, files } = self.course.clone()?;
        Some(Bundle { name, lesson, files: files.into_iter().map(|(path, bytes)| (path, bytes.0)).collect() })
    }

    pub(super) fn opens_in(&self) -> Option<Lang> {
        Lang::parse(self.opens_in.as_ref()?)
    }

    pub(super) fn lang(&self) -> Lang {
        Lang::parse(&self.lang).unwrap_or_default()
    }

    pub fn load(&self) -> Loaded {
        self.bundle().map_or_else(|| builtin(self.lang()), |bundle| bundle.load()).keep_to(self.lesson.as_slice())
    }

    pub fn class_list(&self) -> Result<Option<ClassList>, Text> {
        let read = |ListFile { name, bytes, columns }: &ListFile| {
            let problem = |unread| t!("about-file", file = name, message = Text::InFull(Box::new(Text::from(unread))));
            ClassList::read(&bytes.0, columns).map_err(problem)
        };
        self.list.as_ref().map(read).transpose()
    }

    /// What the lesson's file or folder is called, for the names of other files.
    pub(super) fn stem(&self) -> String {
        let of_course = || self.bundle().map_or("course".to_owned(), |bundle| stem(&bundle).to_owned());
        self.lesson.clone().unwrap_or_else(of_course)
    }
}
