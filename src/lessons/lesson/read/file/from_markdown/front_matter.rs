//! The keys above a Markdown lesson, which other tools write to as well.

use crate::base::diagnostic::{Diagnostic, Problems, Span};
use crate::base::text::{fold, nearest, t};
use crate::base::yaml::{self, Node, Value};
use crate::lessons::lesson::model::{Marking, NOTES_KEY};
use crate::lessons::lesson::read::file::near_misses;
use crate::puzzles::kinds;

pub(super) const KEYS: [&str; 4] = ["title", "id", "format", NOTES_KEY];
const MARKING_KEYS: [&str; 4] = ["credit", "marks", "test", "partial"];

/// Other tools' entries are not even parsed, since their templates are often not YAML.
pub(super) fn parse(range: Span, problems: &mut Problems) -> Option<Node> {
    let source = problems.source.clone();
    let text = others_blanked(&source.text[range.clone()], is_ours);
    yaml::parse_as(&text, range.start, problems).filter(|root| !matches!(root.value, Value::Empty))
}

/// Other tools have keys with these names too, so a value that is plainly not ours is passed over.
pub(super) fn marking(range: Span, problems: &mut Problems) -> Marking {
    let (source, mut marking, mut told) = (problems.source.clone(), Marking::default(), Vec::new());
    for key in MARKING_KEYS {
        let text = others_blanked(&source.text[range.clone()], |found, _| found == key);
        let mut apart = Problems::new(source.clone());
        let Some(Node { value: Value::Map(entries), .. }) = yaml::parse_as(&text, range.start, &mut apart) else {
            continue;
        };
        let Some(entry) = entries.iter().find(|entry| fold(&entry.key) == key) else { continue };
        marking.take(key, &entry.node, &mut apart);
        let Some(problem) = apart.finish().into_iter().find(Diagnostic::is_error) else { continue };
        let is_share = |text: &str| text.starts_with(|first: char| first.is_ascii_digit()) && text.contains('%');
        let has_shares = entry.node.is_map() || entry.node.items().iter().filter_map(Node::scalar).any(is_share);
        if key == "test" || !has_shares {
            continue;
        }
        told.push(key);
        // `marks: {theory: 50%, practice: 50%}` and `credit: {photo: Ann}` may well be another tool's.
        let is_our_name = |name: &str| match key {
            "marks" => name.chars().count() <= 2,
            _ => nearest(name, ["optimal", "solved", "assisted"]).is_some(),
        };
        if !entry.node.is_map() || entry.node.raw_entries().iter().any(|share| is_our_name(&share.key)) {
            problems.error(&problem.span, problem.message);
        } else {
            let example = near_misses::example(key);
            problems.warn(&problem.span, t!("foreign-key", key = key, why = problem.message, example = example));
        }
    }
    near_misses::in_front_matter(range, &marking, &told, problems);
    marking
}

/// The file with only those entries of its front matter that a student's page reads.
pub(crate) fn without_private_entries(problems: &mut Problems) -> Option<String> {
    let source = problems.source.clone();
    let text = &source.text;
    if let Some((_, end)) = toml(text) {
        let title = text[..end].lines().find(|line| line.split_once('=').is_some_and(|it| it.0.trim() == "title"));
        return Some(format!("+++\n{}\n+++\n{}", title.unwrap_or("format = 1"), &text[end..]));
    }
    let range = split(text, problems)?.0?;
    let is_read = |key: &str, value: &str| key != NOTES_KEY && (is_ours(key, value) || MARKING_KEYS.contains(&key));
    let blanked = others_blanked(&text[range.clone()], is_read);
    let lines = text[range.clone()].split_inclusive('\n').zip(blanked.split_inclusive('\n'));
    let mut kept: String = lines.filter(|(line, left)| line == left).map(|(line, _)| line).collect();
    if !kept.lines().any(|line| key_of(line).is_some()) {
        // With no key between them, the two rules would be read as text.
        kept = "format: 1\n".to_owned();
    }
    Some([&text[..range.start], &kept, &text[range.end..]].concat())
}

/// `is_kept` is given each entry's folded key, and the rest of that line.
fn others_blanked(text: &str, is_kept: impl Fn(&str, &str) -> bool) -> String {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = text.lines().find(|line| key_of(line).is_some()).map_or(0, indent);
    let (mut kept, mut is_foreign) = (String::new(), false);
    for line in text.split_inclusive('\n') {
        if indent(line) <= margin
            && let Some((key, value)) = key_of(line)
        {
            is_foreign = !is_kept(&fold(key), value.trim());
        } else if indent(line) <= margin && line.trim_start().starts_with(char::is_alphabetic) {
            // The lesson's own words, under keys that were never closed, must not vanish with them.
            is_foreign = false;
        }
        if is_foreign {
            kept.extend(line.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        } else {
            kept.push_str(line);
        }
    }
    kept
}

fn key_of(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    let key = key.trim().trim_matches(['"', '\'']);
    let is_key = key.chars().all(|letter| letter.is_alphanumeric() || "_-. ".contains(letter));
    (is_key && key.starts_with(|first: char| first.is_alphabetic() || first == '_')).then_some((key, value))
}

/// One of our keys, a slip for one, or a step's key that would otherwise be lost.
fn is_ours(key: &str, value: &str) -> bool {
    let is_task = kinds::keys().chain(["steps", "variants", "question"]).any(|task| task == key);
    match key {
        // Quarto's names what to make, as in `format: html`.
        "format" => value.trim_start_matches(['"', '\'']).starts_with(|first: char| first.is_ascii_digit()),
        "di" => true,
        _ if is_task => value.is_empty() || value.starts_with(['{', '[']),
        _ => KEYS.iter().any(|ours| *ours == key || (ours.len() > 2 && strsim::osa_distance(ours, key) == 1)),
    }
}

/// Hugo's, between lines of `+++`: its title, and where it ends.
pub(super) fn toml(text: &str) -> Option<(Option<&str>, usize)> {
    let (inside, body) = text.strip_prefix("+++\n")?.split_once("\n+++\n")?;
    let entries = inside.lines().filter_map(|line| line.split_once('='));
    let title = entries.into_iter().find(|(key, _)| key.trim() == "title");
    inside
        .contains('=')
        .then(|| (title.map(|(_, title)| title.trim().trim_matches(['"', '\''])), text.len() - body.len()))
}

/// Whether each line that isn't indented is a key or a comment.
fn is_all_keys(lines: &[&str]) -> bool {
    lines.iter().all(|line| line.starts_with([' ', '#']) || key_of(line).is_some())
}

/// The front matter, if any, and the body. A `---` around the whole page is neither.
pub(super) fn split(text: &str, problems: &mut Problems) -> Option<(Option<Span>, Span)> {
    if let Some((_, end)) = toml(text) {
        return Some((None, end..text.len()));
    }
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let is_rule = |line: &&str| matches!(line.trim_end(), "---" | "...");
    let mut lines: Vec<&str> = text.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect();
    let (mut front, mut start) = (None, 0);
    // Only the closing line is there, as when the first was lost in copying.
    let is_lesson_key = |line: &&&str| {
        ["title:", "id:", "format:", "for teacher:"].iter().any(|key| line.to_lowercase().starts_with(key))
    };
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
        // Keys never run on into a step.
        let is_step = |line: &&str| {
            line.starts_with("```") || (line.starts_with("## ") && text[..offset(line)].ends_with("\n\n"))
        };
        let close = lines.iter().take_while(|line| !is_step(line)).position(is_rule);
        let has_ours = close.is_some_and(|close| lines[..close].iter().any(|line| is_lesson_key(&line)));
        let has_name = first.and_then(|line| key_of(line)).is_some_and(|(key, _)| has_ours || !key.contains(' '));
        if first.is_some_and(is_key) || (has_name && close.is_some()) {
            let Some(close) =
                close.or_else(|| lines.iter().position(is_rule).filter(|&close| is_all_keys(&lines[..close])))
            else {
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
