//! A lesson in Markdown: front matter, `##` headings and `step` blocks.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag};

use super::from_yaml::{assemble, check_format, tidy_title};
use super::{Lesson, Step, Template, misplaced, step};
use crate::diagnostic::{Problems, Span};
use crate::text::{fold, t};
use crate::yaml::{self, Value};
use crate::{limits, markdown};

/// The source of one step.
#[derive(Default)]
struct Section {
    heading: Option<Span>,
    /// The text around the `step` block.
    prose: Vec<Span>,
    block: Option<Span>,
    /// It has a block that can't be read.
    broken: bool,
}

pub(super) fn read(default_id: &str, problems: &mut Problems) -> Option<Lesson> {
    let source = problems.source.clone();
    if let Some(at) = yaml_steps(&source.text) {
        return problems.fail(&(at..at + 6), t!("wrong-extension", syntax = "YAML", extension = ".yaml"));
    }
    let (front, body) = split_front_matter(&source.text, problems)?;
    let front = front.and_then(|range| yaml::parse(range, problems)).filter(|root| !matches!(root.value, Value::Empty));
    if let Some(root) = &front {
        check_format(root, problems)?;
    }
    let fields = front.as_ref().and_then(|root| root.fields(&["title", "id", "format"], problems));
    if let Err(at) = markdown::code_ranges(&source.text[body.clone()]) {
        return problems.fail(&(body.start + at..body.start + at + 1), t!("too-deep", limit = limits::NESTING));
    }
    let titled = fields.as_ref().is_some_and(|fields| fields.mentions("title"));
    let (title, sections) = sections(&source.text, body.clone(), !titled, problems);
    let title = title.and_then(|span| heading_text(&span, problems));
    let steps: Vec<Step> = sections.iter().filter_map(|section| read_section(section, problems)).collect();
    if steps.is_empty() {
        problems.error(&(body.start..body.start), t!("no-steps"));
    }
    Some(assemble(fields.as_ref(), default_id, title, steps, problems))
}

/// Where `steps:` stands in a page that is YAML through and through.
fn yaml_steps(text: &str) -> Option<usize> {
    let at = if text.starts_with("steps:\n") { 0 } else { text.find("\nsteps:\n")? + 1 };
    (!text.contains("```") && text[at + 6..].trim_start().starts_with("- ")).then_some(at)
}

/// The front matter, if any, and the body. A `---` around the whole page is neither.
fn split_front_matter(text: &str, problems: &mut Problems) -> Option<(Option<Span>, Span)> {
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let is_rule = |line: &&str| matches!(line.trim_end(), "---" | "...");
    let mut lines: Vec<&str> = text.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect();
    let (mut front, mut start) = (None, 0);
    // Only the closing line is there, as when the first was lost in copying.
    let is_lesson_key =
        |line: &&&str| ["title:", "id:", "format:"].iter().any(|key| line.to_lowercase().starts_with(key));
    let keys = lines.iter().take_while(is_lesson_key).count();
    if let Some(close) = lines.get(keys).copied().filter(|line| keys > 0 && is_rule(line)) {
        (front, start) = (Some(0..offset(close)), offset(close) + close.len());
        lines.drain(..=keys);
    }
    while front.is_none()
        && let Some(open) = lines.first().copied().filter(|line| line.trim_end() == "---")
    {
        lines.remove(0);
        start = offset(open) + open.len();
        let is_key =
            |line: &&str| line.split_once(':').is_some_and(|(key, _)| key.trim().chars().all(char::is_alphabetic));
        let first = lines.iter().take_while(|line| !is_rule(line)).find(|line| !line.starts_with('#'));
        if first.is_some_and(is_key) {
            let Some(close) = lines.iter().position(is_rule) else {
                return problems.fail(&(offset(open)..offset(open) + 3), t!("unclosed-front-matter"));
            };
            front = Some(start..offset(lines[close]));
            start = offset(lines[close]) + lines[close].len();
            lines.drain(..=close);
        }
        if !lines.first().is_some_and(is_rule) || front.is_some() || start > 64 {
            break;
        }
    }
    let end = lines.last().filter(|line| line.trim_end() == "---").map_or(text.len(), |line| offset(line));
    Some((front, start..end))
}

/// The lesson's own heading, if one is wanted and leads the page, and then each step's source.
fn sections(text: &str, body: Span, wants_title: bool, problems: &mut Problems) -> (Option<Span>, Vec<Section>) {
    let (mut title, mut sections, mut current) = (None, Vec::new(), Section::default());
    let (mut taken, mut depth) = (body.start, 0);
    let mut in_paragraph = false;
    let first_word = body.end - text[body.clone()].trim_start().len();
    for (event, range) in markdown::parser(&text[body.clone()]).into_offset_iter() {
        let span = body.start + range.start..body.start + range.end;
        match &event {
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) if wants_title && span.start <= first_word => {
                taken = span.end;
                title = Some(span);
            }
            // A line over `---` is a heading too, but its author meant a rule, not a new step.
            Event::Start(Tag::Heading { level: HeadingLevel::H2, .. })
                if depth == 0 && text[span.clone()].starts_with("##") =>
            {
                current.prose.push(taken..span.start);
                taken = span.end;
                sections.push(std::mem::replace(&mut current, Section { heading: Some(span), ..Section::default() }));
            }
            // To Markdown `##Jugs` is plain text, but no author means that.
            Event::Text(_) if in_paragraph && span.start >= taken && is_glued_heading(text, span.start) => {
                let end = text[span.start..body.end].find('\n').map_or(body.end, |length| span.start + length);
                current.prose.push(taken..span.start);
                taken = end;
                let heading = Some(span.start..end);
                sections.push(std::mem::replace(&mut current, Section { heading, ..Section::default() }));
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let is_step = fold(info).split(' ').any(|word| word == "step");
                let first_line = span.start..span.start + text[span.clone()].lines().next().map_or(0, str::len);
                let inside = if depth == 0 { fence_contents(text, &span, is_step) } else { None };
                match (inside, is_step) {
                    (None, _) if depth == 0 => problems.error(&first_line, t!("unclosed-fence")),
                    (_, false) => {}
                    (None, true) => problems.error(&first_line, t!("nested-step-block")),
                    (Some(_), true) if current.block.is_some() => problems.error(&first_line, t!("second-step-block")),
                    (Some(inside), true) => current.block = Some(inside),
                }
                if is_step {
                    current.broken |= current.block.is_none();
                    current.prose.push(taken..span.start);
                    taken = span.end;
                }
            }
            _ => {}
        }
        match event {
            Event::Start(tag) => {
                in_paragraph = if depth == 0 { tag == Tag::Paragraph } else { in_paragraph };
                depth += 1;
            }
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    current.prose.push(taken..body.end);
    sections.push(current);
    (title, sections)
}

fn is_glued_heading(text: &str, at: usize) -> bool {
    (at == 0 || text[..at].ends_with('\n'))
        && text[at..].strip_prefix("##").is_some_and(|title| title.starts_with(char::is_alphanumeric))
}

/// The lines inside a fence, unless it is never closed or runs on into the next `step` block.
fn fence_contents(text: &str, fence: &Span, is_step: bool) -> Option<Span> {
    let (opening, rest) = text[fence.clone()].trim_end().split_once('\n')?;
    let marks = &opening[..opening.len() - opening.trim_start_matches(opening.chars().next()?).len()];
    let inside = rest.rfind('\n').map_or("", |last| &rest[..=last]);
    let closing = rest[inside.len()..].trim_start_matches(' ');
    let closed = closing.starts_with(marks) && closing.chars().all(|mark| marks.starts_with(mark));
    let reopened = inside
        .lines()
        .any(|line| line.strip_prefix(marks).is_some_and(|info| fold(info) == "step" || (is_step && !info.is_empty())));
    let start = fence.start + opening.len() + 1;
    (closed && !reopened).then_some(start..start + inside.len())
}

fn heading_text(span: &Span, problems: &mut Problems) -> Option<String> {
    let spelt = &problems.source.text[span.clone()];
    let spaced = if is_glued_heading(spelt, 0) { spelt.replacen("##", "## ", 1) } else { spelt.to_owned() };
    let text = markdown::plain(&spaced).join(" ");
    tidy_title(&text, span, problems)
}

/// An opening section with nothing in it is no step.
fn read_section(section: &Section, problems: &mut Problems) -> Option<Step> {
    let source = problems.source.clone();
    let prose: Vec<&Span> =
        section.prose.iter().filter(|span| !source.text[(*span).clone()].trim().is_empty()).collect();
    let first = section.heading.as_ref().or(prose.first().copied()).or(section.block.as_ref());
    let span = first.cloned().or(section.broken.then_some(0..0))?;
    let node = section.block.clone().map(|block| yaml::parse(block, problems));
    let mut step = match &node {
        Some(Some(node)) if !matches!(node.value, Value::Empty) => step::read(node, problems),
        _ => Step { span, broken: section.broken || matches!(node, Some(None)), ..Step::default() },
    };
    let title = section.heading.as_ref().and_then(|heading| heading_text(heading, problems));
    for (key, twice) in
        [("title", title.is_some() && step.title.is_some()), ("text", !prose.is_empty() && !step.text.is_empty())]
    {
        if twice {
            problems.error(&step.span, t!("given-twice-in-markdown", key = key));
        }
    }
    step.title = title.or(step.title);
    for span in prose {
        let locate = |part: Span| span.start + part.start..span.start + part.end;
        step.text.append(Template::parse(&source.text[span.clone()], locate, problems));
        if section.block.is_none() && !source.text[span.clone()].contains("```text") {
            misplaced::puzzle_in_text(&mut step, span, false, |key| t!("unmarked-step-block", key = key), problems);
        }
    }
    Some(step)
}
