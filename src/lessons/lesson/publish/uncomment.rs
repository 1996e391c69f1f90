//! A course without the teacher's comments, for a page whose source a student can read.

use crate::base::diagnostic::{Problems, Span};
use crate::base::order::Order;
use crate::base::yaml;
use crate::lessons::lesson::model::Loaded;
use crate::lessons::lesson::read::{Bundle, decode, from_markdown, from_yaml, is_lesson};
use crate::lessons::markdown;

const PROSE_KEYS: [&str; 5] = ["title", "text", "hints", "explain", "if_wrong"];

impl Bundle {
    /// With every lesson in plain UTF-8, which is all that a student's page reads.
    pub fn in_utf8(&self) -> Self {
        let mut plain = self.clone();
        for (_, bytes) in
            plain.files.iter_mut().filter(|(file, _)| is_lesson(file) || self.lesson.as_ref() == Some(file))
        {
            if let Some(text) = crate::base::text::decode(bytes) {
                *bytes = text.into_owned().into_bytes();
            }
        }
        plain
    }
    /// None unless the result loads as the same course: the same ids, texts and puzzles.
    pub fn without_comments(&self) -> Option<Self> {
        let mut bare = self.clone();
        for (file, bytes) in &mut bare.files {
            if is_lesson(file) || self.lesson.as_ref() == Some(file) {
                *bytes = uncommented(file, decode(file, bytes).ok()?).into_bytes();
            }
        }
        (outline(&bare.load()) == outline(&self.load())).then_some(bare)
    }
}

pub(super) fn is_markdown(file: &str) -> bool {
    [".md", ".markdown", ".md.txt"].iter().any(|ending| file.to_lowercase().ends_with(ending))
}

fn uncommented(file: &str, mut problems: Problems) -> String {
    let source = problems.source.clone();
    let (blocks, comments) = match is_markdown(file) {
        true => from_markdown::yaml_and_comments(&mut problems),
        false => (Vec::from_iter(from_yaml::unfenced(&mut problems)), Vec::new()),
    };
    let rewrite = |keys: &[String], text: &str| {
        let bare = markdown::uncommented(text);
        (keys.iter().any(|key| PROSE_KEYS.contains(&key.as_str())) && !bare.cuts.is_empty()).then_some(bare.text)
    };
    let mut edits: Vec<(Span, String)> = comments.into_iter().map(|span| (span, String::new())).collect();
    for block in blocks {
        edits.extend(yaml::comment_edits(block, &mut problems, &rewrite));
    }
    edits.order_by_key(|(span, _)| span.start);
    let (mut text, mut taken) = (String::new(), 0);
    for (span, new) in edits {
        if span.start >= taken {
            text.extend([&source.text[taken..span.start], &new]);
            taken = span.end;
        }
    }
    text + &source.text[taken..]
}

/// All that a student meets.
pub(super) fn outline(loaded: &Loaded) -> Vec<String> {
    let mut lines = vec![format!("{} {}", loaded.has_errors(), loaded.course.title)];
    for lesson in &loaded.course.lessons {
        let marking = &lesson.marking;
        let marking = format!("{} {:?} {:?}", marking.is_test, marking.credit, marking.marks);
        lines.extend([lesson.id.clone(), lesson.title.clone(), marking]);
        for step in &lesson.steps {
            lines.push(format!("{} {:?}", step.id, step.title));
            lines.extend(step.dealer.iter().map(|dealer| dealer.digest.clone()));
            lines.extend(step.variants().iter().map(|variant| variant.fingerprint.clone()));
            lines.extend(step.family().map(|family| family.whole().fingerprint.clone()));
            for template in step.templates() {
                let text = template.identity();
                lines.push(markdown::uncommented(&text).text);
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::Bundle;

    #[test]
    fn comments_go_and_the_rest_stays() {
        let yaml = "# secret\nsteps:\n- text: |  # secret\n    # Kept\n    <!-- secret -->\n    `<!-- code -->`\n  \
            hints: ['a %%secret%%', \"#kept\"]  # secret\n  question: {answer: 7}\n";
        let markdown = "---\ntitle: A  # secret\n---\n## Kept\n`<!-- code -->` %%secret%%\n```step\n# secret\n\
            hints: [a <!-- secret -->, \"#kept\"]\nquestion: {answer: 7}\n```\n";
        for (file, text) in [("a.yaml", yaml), ("a.md", markdown)] {
            let bare = Bundle::of_lesson(file, text.into()).without_comments().unwrap();
            let text = String::from_utf8_lossy(&bare.files[file]);
            assert!(!bare.load().has_errors() && !text.contains("secret"), "{text}");
            assert!(["# Kept", "<!-- code -->", "#kept"].iter().all(|kept| text.contains(kept)), "{text}");
        }
    }
}
