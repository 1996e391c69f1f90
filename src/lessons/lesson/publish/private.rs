//! A course without `for_teacher`, or what other programs keep in a lesson's front matter.

use super::seal::written;
use super::uncomment::{is_markdown, outline};
use crate::base::diagnostic::Problems;
use crate::base::text::fold;
use crate::base::yaml::{self, Value};
use crate::lessons::lesson::model::{Loaded, NOTES_KEY};
use crate::lessons::lesson::read::from_markdown::front_matter;
use crate::lessons::lesson::read::{Bundle, decode, from_yaml, is_lesson, is_manifest};

impl Bundle {
    /// An error is the file of a lesson that would be another one without its notes.
    pub fn without_notes(&self) -> Result<Self, String> {
        let mut bare = self.clone();
        for (file, bytes) in &mut bare.files {
            let is_read = self.lesson.as_ref().map_or(is_lesson(file) && !is_manifest(file), |only| only == file);
            let Some(mut problems) = decode(file, bytes).ok().filter(|_| is_read) else { continue };
            let texts = match is_markdown(file) {
                true => Vec::from_iter(front_matter::without_private_entries(&mut problems)),
                false => yaml_without_notes(&mut problems).unwrap_or_default(),
            };
            let load = |bytes: &[u8]| Self::of_lesson(file, bytes.to_vec()).load();
            let whole = load(bytes);
            let is_sound = |bare: Loaded| !has_notes(&bare) && outline(&bare) == outline(&whole);
            match texts.into_iter().find(|text| is_sound(load(text.as_bytes()))) {
                Some(text) => *bytes = text.into_bytes(),
                None if has_notes(&whole) => return Err(file.clone()),
                None => {}
            }
        }
        Ok(bare)
    }
}

fn has_notes(loaded: &Loaded) -> bool {
    loaded.course.lessons.iter().any(|lesson| !lesson.notes.is_empty())
}

/// The text with their lines cut out, and then the text written anew, for when braces or an anchor forbid that.
fn yaml_without_notes(problems: &mut Problems) -> Option<Vec<String>> {
    let (source, block) = (problems.source.clone(), from_yaml::unfenced(problems)?);
    let mut root = yaml::parse(block.clone(), problems)?;
    let Value::Map(entries) = &mut root.value else { return None };
    let notes = entries.remove(entries.iter().position(|entry| fold(&entry.key) == NOTES_KEY)?).key_span.start;
    let line_start = |at: usize| source.line_at(at).1.start;
    let next = entries.iter().map(|entry| entry.key_span.start).filter(|&start| start > notes).min();
    let cut = [&source.text[..line_start(notes)], &source.text[next.map_or(block.end, line_start)..]].concat();
    Some(vec![cut, written(&root, &source)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_go_however_they_are_written_and_the_lesson_stays() {
        for (file, text) in [
            ("a.yaml", "test: yes\nfor_teacher:\n  idea: |\n    secret\n\n  ask: secret\nsteps: [text: Kept]\n"),
            ("a.yaml", "test: yes\nsteps: [text: Kept]\n\"For_Teacher\": secret\n"),
            ("a.yaml", "{test: yes, for_teacher: {slip: secret}, steps: [text: Kept]}"),
            ("a.yaml", "test: yes\nfor_teacher: {idea: &a Kept, ask: secret}\nsteps: [text: *a]\n"),
            ("a.yaml", "<<: {for_teacher: secret, test: yes}\nsteps: [text: Kept]\n"),
            ("a.md", "---\nfor_teacher:\n  idea: secret\n\n  age: secret\nnotes: secret\ntest: yes\n---\nKept\n"),
        ] {
            let whole = Bundle::of_lesson(file, text.into());
            assert!(has_notes(&whole.load()), "{text}");
            let bare = whole.without_notes().unwrap();
            let (left, loaded) = (String::from_utf8_lossy(&bare.files[file]), bare.load());
            assert!(!left.contains("secret") && left.contains("Kept"), "{left}");
            assert!(!loaded.has_errors() && loaded.course.lessons[0].is_test(), "{left}");
        }
    }

    #[test]
    fn a_front_matter_with_nothing_for_students_leaves_no_trace() {
        for text in ["---\nfor_teacher: secret\n---\n# A\n\nKept\n", "+++\nnotes = 'secret'\n+++\n# A\n\nKept\n"] {
            let bare = Bundle::of_lesson("a.md", text.into()).without_notes().unwrap();
            assert!(!String::from_utf8_lossy(&bare.files["a.md"]).contains("secret"), "{text}");
            assert_eq!(bare.load().course.title, "A");
        }
    }
}
