//! A course from a folder: which files are lessons, and in what order.

mod builtin;
mod bundle;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod disk;
mod files;
mod pictures;

use std::collections::HashMap;

pub(crate) use builtin::builtin;
pub(crate) use bundle::Bundle;
pub(crate) use files::{is_lesson, is_manifest};

use self::files::{CourseFiles, is_outside};
use self::pictures::COURSE_BYTES;
use super::file::{decode, from_markdown, from_yaml};
use super::header;
use crate::base::diagnostic::{Diagnostic, Problems, Severity};
use crate::base::limits::FILE_BYTES;
use crate::base::order::Order;
use crate::base::text::{Lang, Text, advice, clean_line, fold, natural_order, t};
use crate::base::yaml::{self, Node};
use crate::lessons::lesson::model::{Course, Lesson, Loaded, Marking, Pictures, default_id};

/// A lesson file on its own, as a course.
fn load_lesson(folder: &impl CourseFiles, shown: &str, file: &str, bytes: Result<Vec<u8>, Text>) -> Loaded {
    let mut problems = Vec::new();
    let mut lessons: Vec<Lesson> = read_lesson(shown, file, bytes, &mut problems).into_iter().collect();
    let mut room = COURSE_BYTES;
    for lesson in &mut lessons {
        lesson.pictures = Pictures::load(&lesson.steps, file, folder, &mut room);
    }
    let title = lessons.first().map(|lesson| lesson.title.clone()).unwrap_or_default();
    Loaded { course: Course { title, lessons, ..Course::default() }, problems }
}

fn load(folder: &impl CourseFiles) -> Loaded {
    load_spread(folder, usize::MAX)
}

/// With at most so many of its lessons, from all over it.
fn load_spread(folder: &impl CourseFiles, most: usize) -> Loaded {
    let mut course = Course { title: clean_line(&folder.name()), ..Course::default() };
    let mut files = match folder.list() {
        Ok(files) => files,
        Err(message) => return Loaded { course, problems: vec![Diagnostic::about_file(&folder.show(""), message)] },
    };
    files.order_by(|a, b| natural_order(a, b));
    let warn = |file: &str, message: Text| Diagnostic {
        severity: Severity::Warning,
        ..Diagnostic::about_file(&folder.show(file), message)
    };
    let saved_as_text = files.iter().filter(|file| file.to_lowercase().strip_suffix(".txt").is_some_and(is_lesson));
    let mut problems: Vec<Diagnostic> = saved_as_text.map(|file| warn(file, t!("txt-extension"))).collect();
    let (manifests, mut files): (Vec<String>, Vec<String>) =
        files.into_iter().filter(|file| is_lesson(file)).partition(|file| is_manifest(file));
    problems.extend(manifests.iter().skip(1).map(|file| warn(file, t!("second-manifest", used = &manifests[0]))));
    let mut sections = HashMap::new();
    if let Some(manifest) = manifests.first() {
        let listed =
            with_source(&folder.show(manifest), folder.read(manifest, FILE_BYTES), &mut problems, |problems| {
                read_manifest(folder, &files, &mut course, &mut sections, problems)
            });
        if let Some(listed) = listed {
            let known: std::collections::HashSet<&String> = listed.iter().collect();
            problems.extend(
                files.iter().filter(|file| !known.contains(file)).map(|file| warn(file, t!("unlisted-lesson"))),
            );
            files = listed;
        }
    }
    let mut ids: HashMap<String, String> = HashMap::new();
    let mut room = COURSE_BYTES;
    for file in files.iter().step_by(files.len().div_ceil(most).max(1)) {
        let Some(mut lesson) = read_lesson(&folder.show(file), file, folder.read(file, FILE_BYTES), &mut problems)
        else {
            continue;
        };
        if let Some(other) = ids.insert(fold(&lesson.id), file.clone()) {
            let message = t!("duplicate-lesson-id", id = &lesson.id, other = other);
            problems.push(Diagnostic {
                severity: Severity::Error,
                message,
                source: lesson.source.clone(),
                span: lesson.id_span.clone(),
            });
        }
        lesson.pictures = Pictures::load(&lesson.steps, file, folder, &mut room);
        lesson.section = sections.remove(file);
        course.lessons.push(lesson);
    }
    if course.lessons.is_empty() && !problems.iter().any(Diagnostic::is_error) {
        problems.push(Diagnostic::about_file(&folder.show(""), t!("no-lessons")));
    }
    Loaded { course, problems }
}

/// Decodes a file and runs `read` on it, adding all its problems to `all`.
fn with_source<T>(
    shown: &str,
    bytes: Result<Vec<u8>, Text>,
    all: &mut Vec<Diagnostic>,
    read: impl FnOnce(&mut Problems) -> Option<T>,
) -> Option<T> {
    let decoded =
        bytes.map_err(|message| Diagnostic::about_file(shown, message)).and_then(|bytes| decode(shown, &bytes));
    let mut problems = decoded.map_err(|problem| all.push(problem)).ok()?;
    let value = read(&mut problems);
    all.extend(problems.finish());
    value
}

fn read_lesson(shown: &str, file: &str, bytes: Result<Vec<u8>, Text>, all: &mut Vec<Diagnostic>) -> Option<Lesson> {
    let file = file.rsplit('/').next().unwrap_or(file);
    // Notepad adds `.txt` to whatever name it is given.
    let file = file
        .rsplit_once('.')
        .filter(|(name, last)| last.eq_ignore_ascii_case("txt") && is_lesson(name))
        .map_or(file, |(name, _)| name);
    let (stem, extension) = file.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).unwrap_or((file, ""));
    let id = default_id(stem);
    let is_markdown = ["md", "markdown"].contains(&extension.to_lowercase().as_str());
    with_source(shown, bytes, all, |problems| {
        if is_markdown { from_markdown::read(&id, problems) } else { from_yaml::read(&id, problems) }
    })
}

/// Fills in the title and language, and returns the files that `lessons` lists. `sections` gains the heading before
/// each file that has one.
fn read_manifest(
    folder: &impl CourseFiles,
    files: &[String],
    course: &mut Course,
    sections: &mut HashMap<String, String>,
    problems: &mut Problems,
) -> Option<Vec<String>> {
    let root = yaml::parse(0..problems.source.text.len(), problems)
        .filter(|root| !matches!(root.value, yaml::Value::Empty))?;
    header::check_format(&root, problems)?;
    let fields = root.fields(&["title", "lang", "lessons", "format", "credit", "marks"], problems)?;
    course.marking = Marking::read(&fields, problems);
    if let Some(title) = fields.get("title").and_then(|title| header::title(title, problems)) {
        course.title = title;
    }
    course.lang = fields.get("lang").and_then(|node| {
        node.scalar().and_then(Lang::parse).or_else(|| node.keyword(&[("en", Lang::En), ("ru", Lang::Ru)], problems))
    });
    let node = fields.get("lessons")?;
    let spaced = node.scalar().is_some_and(|text| text.split_whitespace().all(is_lesson));
    let items = if spaced { node.words(problems) } else { node.phrases(problems) }?;
    let by_name: HashMap<String, &String> = files.iter().map(|file| (fold(file), file)).collect();
    let mut listed = indexmap::IndexSet::new();
    let mut heading = None;
    for item in &items {
        if let [entry] = item.raw_entries()
            && fold(&entry.key) == "section"
        {
            heading = header::title(&entry.node, problems);
        } else if let Some(file) = listed_file(item, folder, &by_name, problems) {
            sections.extend(heading.take().map(|heading| (file.clone(), heading)));
            if !listed.insert(file.clone()) {
                problems.error(&item.span, t!("lesson-listed-twice", file = file));
            }
        }
    }
    Some(listed.into_iter().collect())
}

fn listed_file(
    item: &Node,
    folder: &impl CourseFiles,
    by_name: &HashMap<String, &String>,
    problems: &mut Problems,
) -> Option<String> {
    item.warn_if_cut(problems);
    let written = item.word(problems)?.replace('\\', "/");
    let name = written.trim_start_matches("./");
    let outside = || t!("outside-folder", file = name);
    if is_outside(name) {
        return problems.fail(&item.span, outside());
    }
    // A course written on Windows needn't match its files' letter case.
    let found =
        || ["", ".yaml", ".yml", ".md"].iter().find_map(|ending| by_name.get(&fold(&format!("{name}{ending}"))));
    if folder.leads_outside(name) || found().is_some_and(|file| folder.leads_outside(file)) {
        return problems.fail(&item.span, outside());
    }
    if folder.has(name) {
        return Some(name.to_owned());
    }
    found().map(|file| (*file).clone()).or_else(|| {
        let searched = if problems.is_full() { 0 } else { by_name.len() };
        let mut known: Vec<&str> = by_name.values().take(searched).map(|file| file.as_str()).collect();
        known.order();
        problems.fail(&item.span, t!("missing-lesson", file = name, advice = advice(name, &known)))
    })
}
