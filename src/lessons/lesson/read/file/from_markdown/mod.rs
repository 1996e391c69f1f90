//! A lesson in Markdown: front matter, `##` headings and `step` blocks.

pub(crate) mod front_matter;

use std::collections::HashSet;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag};

use super::assemble::assemble;
use super::definitions::Definitions;
use super::near_misses;
use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::text::{fold, t};
use crate::base::yaml::{self, Value};
use crate::lessons::lesson::model::{Lesson, Step, Template};
use crate::lessons::lesson::read::header::{check_format, tidy_title};
use crate::lessons::lesson::read::step;
use crate::lessons::lesson::read::step::misplaced;
use crate::lessons::markdown;
use crate::lessons::markdown::Uncommented;

/// The page under its front matter, less its comments. Places are bytes of its text until they are reported.
struct Body {
    start: usize,
    words: Uncommented,
}

impl Body {
    fn text(&self, span: &Span) -> &str {
        &self.words.text[span.clone()]
    }

    fn place(&self, span: &Span) -> Span {
        let span = self.words.origin(span.clone());
        self.start + span.start..self.start + span.end
    }

    /// The places of `span` that lie between comments.
    fn uncut(&self, span: &Span) -> Vec<Span> {
        let (whole, cuts) = (self.words.origin(span.clone()), &self.words.cuts);
        let inside =
            cuts[cuts.partition_point(|cut| cut.start < whole.start)..].iter().take_while(|cut| cut.end <= whole.end);
        let edges: Vec<usize> =
            [whole.start].into_iter().chain(inside.flat_map(|cut| [cut.start, cut.end])).chain([whole.end]).collect();
        edges.chunks(2).map(|pair| self.start + pair[0]..self.start + pair[1]).collect()
    }
}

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

pub(crate) fn read(default_id: &str, problems: &mut Problems) -> Option<Lesson> {
    let source = problems.source.clone();
    if let Some(at) = yaml_steps(&source.text) {
        return problems.fail(&(at..at + 6), t!("wrong-extension", syntax = "YAML", extension = ".yaml"));
    }
    let (front, body) = front_matter::split(&source.text, problems)?;
    let marking = front.clone().map(|range| front_matter::marking(range, problems)).unwrap_or_default();
    if let Some((_, end)) = front_matter::toml(&source.text) {
        near_misses::in_front_matter(0..end, &marking, &[], problems);
    }
    let front = front.and_then(|range| front_matter::parse(range, problems));
    if let Some(root) = &front {
        check_format(root, problems)?;
    }
    let fields = front.as_ref().and_then(|root| root.fields(&front_matter::KEYS, problems));
    if let Err(at) = markdown::code_ranges(&source.text[body.clone()]) {
        return problems.fail(&(body.start + at..body.start + at + 1), t!("too-deep", limit = limits::NESTING));
    }
    let body = Body { start: body.start, words: markdown::uncommented(&source.text[body]) };
    // A sign that is left in the text is found there by `check`.
    for sign in &body.words.unclosed {
        if body
            .words
            .cuts
            .get(body.words.cuts.partition_point(|cut| cut.end <= sign.start))
            .is_some_and(|cut| cut.start <= sign.start)
        {
            problems.warn(&(body.start + sign.start..body.start + sign.end), t!("unclosed-comment"));
        }
    }
    let toml_title = front_matter::toml(&source.text).and_then(|(title, _)| tidy_title(title?, &(0..3), problems));
    let titled = toml_title.is_some() || fields.as_ref().is_some_and(|fields| fields.mentions("title"));
    let (title, sections) = sections(&body, !titled, problems);
    let title = toml_title.or_else(|| heading_text(&title?, &body, problems));
    let mut definitions = Definitions::default();
    for span in sections.iter().flat_map(|section| &section.prose) {
        definitions.gather(body.text(span), |part| body.place(&(span.start + part.start..span.start + part.end)));
    }
    let steps: Vec<Step> = sections.iter().filter_map(|section| read_section(section, &body, problems)).collect();
    if steps.is_empty() {
        problems.error(&(body.start..body.start), t!("no-steps"));
    }
    Some(assemble(fields.as_ref(), default_id, title, steps, marking, definitions, problems))
}

/// Where the file's YAML is, and where its Markdown comments are.
pub(crate) fn yaml_and_comments(problems: &mut Problems) -> (Vec<Span>, Vec<Span>) {
    let source = problems.source.clone();
    let Some((front, body)) = front_matter::split(&source.text, problems) else { return Default::default() };
    let body = Body { start: body.start, words: markdown::uncommented(&source.text[body]) };
    let blocks = sections(&body, false, problems).1.into_iter().filter_map(|section| section.block);
    let comments = body.words.cuts.iter().map(|cut| body.start + cut.start..body.start + cut.end);
    (front.into_iter().chain(blocks.map(|block| body.place(&block))).collect(), comments.collect())
}

/// Where the insides of the file's `step` blocks are.
pub(crate) fn step_blocks(problems: &mut Problems) -> Vec<Span> {
    let source = problems.source.clone();
    let front = front_matter::split(&source.text, problems).and_then(|(front, _)| front);
    yaml_and_comments(problems).0.into_iter().filter(|block| Some(block) != front.as_ref()).collect()
}

/// Where `steps:` stands in a page that is YAML through and through.
fn yaml_steps(text: &str) -> Option<usize> {
    let at = if text.starts_with("steps:\n") { 0 } else { text.find("\nsteps:\n")? + 1 };
    (!text.contains("```") && text[at + 6..].trim_start().starts_with("- ")).then_some(at)
}

/// The lesson's own heading, if one is wanted and leads the page, and then each step's source.
fn sections(body: &Body, wants_title: bool, problems: &mut Problems) -> (Option<Span>, Vec<Section>) {
    let text = &markdown::without_html_blocks(&body.words.text);
    let (mut title, mut sections, mut current) = (None, Vec::new(), Section::default());
    let (mut taken, mut depth) = (0, 0);
    let mut in_paragraph = false;
    let first_word = text.len() - text.trim_start().len();
    for (event, span) in markdown::parser(text).into_offset_iter() {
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
                let end = text[span.start..].find('\n').map_or(text.len(), |length| span.start + length);
                current.prose.push(taken..span.start);
                taken = end;
                let heading = Some(span.start..end);
                sections.push(std::mem::replace(&mut current, Section { heading, ..Section::default() }));
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let is_step = fold(info).split(' ').any(|word| word == "step");
                let first_line =
                    body.place(&(span.start..span.start + text[span.clone()].lines().next().map_or(0, str::len)));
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
    current.prose.push(taken..text.len());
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

/// The footnote marks of a heading, which a title can't hold.
fn marks(heading: &str) -> impl Iterator<Item = &str> {
    heading.match_indices("[^").filter_map(|(at, _)| {
        let length = heading[at + 1..].find(['[', ']', ' ']).filter(|&end| heading[at + 1 + end..].starts_with(']'))?;
        let mark = &heading[at..at + length + 2];
        (!heading[..at].ends_with(['`', '\\'])).then_some(mark)
    })
}

fn heading_text(span: &Span, body: &Body, problems: &mut Problems) -> Option<String> {
    let spelt = &marks(body.text(span))
        .take(limits::NESTING)
        .fold(body.text(span).to_owned(), |text, mark| text.replace(mark, ""));
    let spaced = if is_glued_heading(spelt, 0) { spelt.replacen("##", "## ", 1) } else { spelt.to_owned() };
    let text = markdown::plain(&spaced).join(" ");
    tidy_title(&text, &body.place(span), problems)
}

/// The stretches around the footnotes that this step doesn't refer to, whose `{{…}}` are not about it.
fn without_others_notes(span: &Span, body: &Body, referred: &HashSet<&String>) -> Vec<Span> {
    let (mut parts, mut taken) = (Vec::new(), span.start);
    for (label, note) in markdown::definitions(body.text(span)) {
        if label.starts_with('^') && !referred.contains(&label) && span.start + note.start >= taken {
            parts.push(taken..span.start + note.start);
            taken = span.start + note.end;
        }
    }
    parts.push(taken..span.end);
    parts
}

/// An opening section with nothing in it is no step.
fn read_section(section: &Section, body: &Body, problems: &mut Problems) -> Option<Step> {
    let mut prose: Vec<&Span> = section.prose.iter().filter(|span| !body.text(span).trim().is_empty()).collect();
    if prose.iter().all(|span| markdown::only_defines(body.text(span))) {
        prose.clear();
    }
    let first = section.heading.as_ref().or(prose.first().copied()).or(section.block.as_ref());
    let span = first.map(|first| body.place(first)).or(section.broken.then_some(0..0))?;
    let node = section.block.as_ref().map(|block| yaml::parse(body.place(block), problems));
    let mut step = match &node {
        Some(Some(node)) if !matches!(node.value, Value::Empty) => step::read(node, problems),
        _ => Step { span, broken: section.broken || matches!(node, Some(None)), ..Step::default() },
    };
    let title = section.heading.as_ref().and_then(|heading| heading_text(heading, body, problems));
    for (key, twice) in
        [("title", title.is_some() && step.title.is_some()), ("text", !prose.is_empty() && !step.text.is_empty())]
    {
        if twice {
            problems.error(&step.span, t!("given-twice-in-markdown", key = key));
        }
    }
    step.title = title.or(step.title);
    if let Some((first, last)) = prose.first().zip(prose.last()) {
        step.text.span = body.place(&(first.start..last.end));
    }
    if let Some(heading) = section.heading.as_ref().filter(|heading| marks(body.text(heading)).next().is_some()) {
        let marks = marks(body.text(heading)).collect::<String>() + "\n";
        step.text.append(Template::parse(&marks, |_| body.place(heading), problems));
    }
    let referred: Vec<String> = prose.iter().flat_map(|span| markdown::mentions(body.text(span))).collect();
    let referred: HashSet<&String> = referred.iter().collect();
    for span in prose.into_iter().flat_map(|span| without_others_notes(span, body, &referred)) {
        let locate = |part: Span| body.place(&(span.start + part.start..span.start + part.end));
        step.text.append(Template::parse(body.text(&span), locate, problems));
        if section.block.is_none() && !body.text(&span).contains("```text") {
            for part in body.uncut(&span) {
                misplaced::puzzle_in_text(
                    &mut step,
                    &part,
                    false,
                    |key| t!("unmarked-step-block", key = key),
                    problems,
                );
            }
        }
    }
    Some(step)
}
