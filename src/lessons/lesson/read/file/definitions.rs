//! Footnotes and link definitions hold for the whole file, so each text is given those that it refers to.

use std::collections::{HashMap, HashSet};

use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::order::Order;
use crate::base::text::t;
use crate::lessons::lesson::model::{Step, Template};
use crate::lessons::markdown;

/// By label: the first definition's Markdown, and its place.
#[derive(Default)]
pub(super) struct Definitions(HashMap<String, (String, Span)>);

impl Definitions {
    /// From a text with no comments.
    pub fn gather(&mut self, text: &str, locate: impl Fn(Span) -> Span) {
        for (label, range) in markdown::definitions(text) {
            self.0.entry(label).or_insert_with(|| (text[range.clone()].to_owned(), locate(range)));
        }
    }

    /// A text's own definition wins over another's.
    pub(super) fn share(mut self, steps: &mut [Step], problems: &mut Problems) {
        let source = problems.source.clone();
        let spelt = |template: &Template| {
            let placeholder = |span: &Span| source.text.get(span.clone()).filter(|text| text.starts_with("{{"));
            let text = template.spelt(|reference| placeholder(&reference.span).unwrap_or("…").to_owned());
            markdown::uncommented(&text).text
        };
        if !source.text.contains("]:") {
            return;
        }
        for template in steps.iter_mut().flat_map(Step::prose_mut) {
            self.gather(&spelt(template), |_| template.span.clone());
        }
        let (mut room, mut used) = (limits::FILE_BYTES, HashSet::new());
        for template in steps.iter_mut().flat_map(Step::prose_mut) {
            let text = spelt(template);
            let mut known: HashSet<String> = markdown::definitions(&text).into_iter().map(|(label, _)| label).collect();
            let mut wanted = markdown::mentions(&text);
            while let Some(label) = wanted.pop() {
                let Some((definition, span)) = self.0.get(&label) else { continue };
                used.insert(label.clone());
                if !known.insert(label) {
                    continue;
                }
                let Some(left) = room.checked_sub(definition.len()) else {
                    return problems.warn(span, t!("notes-too-large"));
                };
                room = left;
                wanted.extend(markdown::mentions(definition));
                template.append(Template::parse(&format!("\n{definition}\n"), |_| span.clone(), problems));
            }
        }
        let mut unused: Vec<_> =
            self.0.iter().filter(|(label, _)| label.starts_with('^') && !used.contains(*label)).collect();
        unused.order_by_key(|(label, _)| *label);
        for (label, (_, span)) in unused {
            problems.warn(span, t!("unused-footnote", label = label));
        }
    }
}
