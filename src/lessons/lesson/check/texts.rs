//! What a text can't show as its author meant.

use std::collections::HashSet;

use pulldown_cmark::{Event, LinkType, Tag};

use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{Text, t};
use crate::lessons::lesson::model::{Lesson, Step, Template};
use crate::lessons::markdown::{self, Fault, Foreign, Piece};

pub(super) fn check(lesson: &Lesson, problems: &mut Problems) {
    let mut places = HashSet::new();
    for (backdrop, span) in lesson.steps.iter().flat_map(Step::backdrops).filter(|(_, span)| places.insert(span.start))
    {
        if let Some(fault) = lesson.pictures.fault(&backdrop.address) {
            let found = lesson.source.text[span.start..].find(&backdrop.address).map(|at| span.start + at);
            problems.warn(&found.map_or(span.clone(), |at| at..at + backdrop.address.len()), fault.clone());
        }
    }
    for template in lesson.steps.iter().flat_map(Step::templates) {
        let text = template.fill(|_| "1".to_owned());
        foreign_marks(&text, template, lesson, problems);
        let mut seen = HashSet::new();
        let mut warn = |needle: &str, message: Text| {
            if !problems.is_full() && seen.insert((needle.to_owned(), message.say(Default::default()))) {
                problems.warn(&locate(needle, template, lesson), message);
            }
        };
        for sign in markdown::uncommented(&text).unclosed {
            warn(&text[sign], t!("unclosed-comment"));
        }
        for link in markdown::unread_links(&text) {
            warn(link, t!("unread-link", link = link));
        }
        for piece in markdown::pieces(&text) {
            match piece {
                Piece::BadMaths { typed, fault: Fault::Unreadable } => warn(&typed, t!("bad-maths")),
                Piece::BadMaths { typed, fault: Fault::TooLong } => {
                    warn(&typed, t!("maths-too-long", limit = markdown::LONGEST_FORMULA));
                }
                Piece::Details { open: false } => warn("<details", t!("folded-text")),
                Piece::Markdown(Event::Start(Tag::Link { link_type, dest_url, .. }))
                    if link_type != LinkType::Email && !markdown::is_web_or_mail(&dest_url) =>
                {
                    warn(&dest_url, t!("local-link", address = &*dest_url));
                }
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

/// In a test, one that gives an answer away is an error.
fn foreign_marks(text: &str, template: &Template, lesson: &Lesson, problems: &mut Problems) {
    for (line, foreign) in markdown::foreign_lines(text) {
        if problems.is_full() {
            return;
        }
        let message = match foreign {
            Foreign::HiddenBlock => t!("solution-on-show"),
            Foreign::OtherBlock => t!("foreign-block"),
            Foreign::RightChoice => t!("right-choice-on-show"),
        };
        let report = if lesson.is_test() && foreign != Foreign::OtherBlock { Problems::error } else { Problems::warn };
        report(problems, &locate(line, template, lesson), message);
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
