//! What a text can't show as its author meant.

use std::collections::HashSet;

use crate::diagnostic::{Problems, Span};
use crate::lesson::{Lesson, Step, Template};
use crate::markdown::{self, Fault, Piece};
use crate::text::{Text, t};

pub(super) fn check(lesson: &Lesson, problems: &mut Problems) {
    for template in lesson.steps.iter().flat_map(Step::templates) {
        let text = template.fill(|_| "1".to_owned());
        let mut seen = HashSet::new();
        let mut warn = |needle: &str, message: Text| {
            if !problems.is_full() && seen.insert((needle.to_owned(), message.say(Default::default()))) {
                problems.warn(&locate(needle, template, lesson), message);
            }
        };
        for sign in markdown::uncommented(&text).unclosed {
            warn(&text[sign], t!("unclosed-comment"));
        }
        for piece in markdown::pieces(&text) {
            match piece {
                Piece::BadMaths { typed, fault: Fault::Unreadable } => warn(&typed, t!("bad-maths")),
                Piece::BadMaths { typed, fault: Fault::TooLong } => {
                    warn(&typed, t!("maths-too-long", limit = markdown::LONGEST_FORMULA));
                }
                Piece::Details { open: false } => warn("<details", t!("folded-text")),
                Piece::Picture { address, description } => match lesson.pictures.fault(&address) {
                    Some(fault) => warn(&address, fault.clone()),
                    None if description.trim().is_empty() => warn(&address, t!("picture-without-description")),
                    None => {}
                },
                _ => {}
            }
        }
    }
}

/// In the text itself, or in a definition elsewhere. Folding and quoting may have changed all but the first word.
fn locate(needle: &str, template: &Template, lesson: &Lesson) -> Span {
    let source = &lesson.source.text;
    let first_word = needle.split(' ').next().unwrap_or(needle);
    let own = source.get(template.span.clone()).unwrap_or("");
    let start = template.span.start;
    let found = [(own, start, needle), (source, 0, needle), (own, start, first_word)]
        .into_iter()
        .filter(|(.., needle)| !needle.is_empty())
        .find_map(|(text, base, needle)| text.find(needle).map(|at| base + at..base + at + needle.len()));
    found.unwrap_or(start..start)
}
