//! A problem as people read it: the cause, a caret under the source, the remedy.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Diagnostic, Severity};
use crate::base::text::{Lang, clean_line, t};

/// A longer line is no help to look at, and is only named.
const LONGEST_QUOTED_LINE: usize = 2_000;

impl Diagnostic {
    /// A width for output that wraps by itself.
    pub const WIDE: usize = 140;

    /// Plain text with no escape codes; long source lines are cut to `width`.
    pub fn render(&self, lang: Lang, width: usize) -> String {
        let (level, name) = match self.severity {
            Severity::Error => (Level::ERROR, t!("severity-error")),
            Severity::Warning => (Level::WARNING, t!("severity-warning")),
        };
        let mut group = Group::with_title(level.with_name(name.say(lang)).primary_title(self.message.say(lang)));
        let path = clean_line(&self.source.name);
        let (number, column) = self.place();
        let (_, line) = self.source.line_at(self.source.clamp(self.span.start));
        if self.source.text.is_empty() || line.len() > LONGEST_QUOTED_LINE {
            group = group.element(Origin::path(path).line(number).char_column(column));
        } else {
            // Cleaning changes byte offsets, so each part is cleaned apart and measured after.
            let start = self.source.clamp(self.span.start);
            let end = self.source.clamp(self.span.end).clamp(start, line.end);
            let [before, marked, after] =
                [line.start..start, start..end, end..line.end].map(|part| clean_line(&self.source.text[part]));
            let caret = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
            let quoted = Snippet::source(format!("{before}{marked}{after} "));
            group = group.element(quoted.line_start(number).path(path).annotation(caret));
        }
        if let Some(remedy) = self.message.remedy(lang) {
            group = group.element(Level::HELP.with_name(t!("severity-help").say(lang)).message(remedy));
        }
        Renderer::plain().term_width(width.max(40)).render(&[group])
    }
}
