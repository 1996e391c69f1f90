//! From a course's files to what is handed out.

use super::Home;
use super::{PageData, Runtime, page, scorm_package};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::{Bundle, Course, Keys, Loaded, Origin, check};
use crate::lessons::search::Solutions;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wrapping {
    Page,
    Package,
}

/// About as many as SCORM 1.2 has room for, with some hints and wrong answers. Without any, 230 fit.
const MOST_PACKAGED_TASKS: usize = 160;

/// A course that is fit to hand out. Its bytes have neither its author's comments nor the notes for the teacher.
pub(crate) struct Export {
    title: String,
    page_data: PageData,
    notice: Option<Text>,
}

impl Export {
    /// `lang` is the language to open in, if it isn't left to the browser.
    pub fn new(title: String, mut editions: Vec<Bundle>, lang: Option<Lang>, max_positions: u64) -> Self {
        let mut notice = None;
        for bundle in &mut editions {
            match bundle.without_comments() {
                Some(bare) => *bundle = bare,
                None => notice = Some(t!("export-comments-kept")),
            }
        }
        Self { title, page_data: PageData { editions, lang, max_positions, ..PageData::default() }, notice }
    }

    /// The built-in course, or that part of it, in each of its `editions`.
    pub fn built_in(course: &Course, editions: Vec<Bundle>, lang: Option<Lang>, max_positions: u64) -> Self {
        let editions = editions.into_iter().map(|edition| files_of(course, edition)).collect();
        let mut export = Self::new(course.title.clone(), editions, lang, max_positions);
        export.page_data.origin = Origin::BuiltIn;
        export
    }

    /// Students pick one of these names, and the variants go round them.
    pub fn for_class(mut self, names: Vec<String>) -> Self {
        self.page_data.class = names;
        self
    }

    /// All that `check` finds, and the export unless any of that is an error. `bundle` is what `loaded` was read from.
    pub fn checked(
        (loaded, bundle): (Loaded, Bundle),
        lang: Option<Lang>,
        solutions: &Solutions,
    ) -> (Vec<Diagnostic>, Option<Self>) {
        let problems = check(&loaded, solutions);
        if problems.iter().any(Diagnostic::is_error) {
            return (problems, None);
        }
        let (lang, bundle) = (lang.or(loaded.course.lang), files_of(&loaded.course, bundle));
        (problems, Some(Self::new(loaded.course.title, vec![bundle], lang, solutions.max_positions)))
    }

    /// What the teacher should know.
    pub fn notices(&self, wrapping: Wrapping) -> Vec<Text> {
        let tasks = self.page_data.editions.first().filter(|_| wrapping == Wrapping::Package).map_or(0, |edition| {
            let course = edition.load().course;
            course.steps().filter(|&at| course.step(at).is_task()).count()
        });
        let crowded = (tasks > MOST_PACKAGED_TASKS)
            .then(|| t!("export-package-crowded", count = tasks, limit = MOST_PACKAGED_TASKS));
        self.notice.clone().into_iter().chain(crowded).collect()
    }

    /// `teachers` language serves until the engine has started, unless the course has one.
    pub fn bytes(&self, wrapping: Wrapping, runtime: &Runtime, teachers: Lang) -> Result<Vec<u8>, Text> {
        let page_data = self.published(if wrapping == Wrapping::Page { Keys::Hidden } else { Keys::Kept })?;
        let page = page(runtime, &page_data, &self.title, page_data.lang.unwrap_or(teachers), Home::File);
        Ok(match wrapping {
            Wrapping::Page => page.into_bytes(),
            Wrapping::Package => scorm_package(&page, &self.title),
        })
    }

    /// For a live class: its page, and the same course packed for a terminal.
    pub fn served(&self, runtime: &Runtime, teachers: Lang) -> Result<(String, Vec<u8>), Text> {
        let page_data = self.published(Keys::Hidden)?;
        Ok((page(runtime, &page_data, &self.title, page_data.lang.unwrap_or(teachers), Home::Server), page_data.pack()))
    }

    fn published(&self, keys: Keys) -> Result<PageData, Text> {
        let mut page_data = self.page_data.clone();
        let strip = |bundle: &Bundle| bundle.without_notes().map_err(|file| t!("export-notes-stay", file = file));
        page_data.editions = page_data.editions.iter().map(strip).collect::<Result<_, _>>()?;
        if page_data.origin != Origin::BuiltIn {
            let seal = |bundle: &Bundle| bundle.sealed(keys).map_err(|file| t!("export-keys-stay", file = file));
            let open = std::mem::take(&mut page_data.editions);
            page_data.editions = open.iter().map(seal).collect::<Result<_, _>>()?;
            page_data.origin =
                if keys == Keys::Hidden && page_data.editions != open { Origin::Keyless } else { Origin::Author };
        }
        Ok(page_data)
    }
}

/// Where the course is only a part of its folder, the page must hold nothing of the rest.
fn files_of(course: &Course, folder: Bundle) -> Bundle {
    if course.left_out.is_some() { folder.keep_to(&course.lesson_ids()) } else { folder }
}
