//! Puts serde_yaml's failures into a teacher's words.

use super::scan::{Kind, Scan};
use super::shape::{TOO_DEEP, TOO_LARGE};
use crate::base::diagnostic::{Problems, Source, Span};
use crate::base::limits;
use crate::base::text::{Text, t};

pub(super) fn failure(error: &serde_yaml::Error, base: usize, scan: &Scan, problems: &mut Problems) {
    let source = problems.source.clone();
    let at = (base + error.location().map_or(0, |place| place.index())).min(source.text.len());
    let said = error.to_string();
    let (span, message) = if said.contains(TOO_DEEP) || said.contains("recursion limit") {
        (at..at + 1, t!("too-deep", limit = limits::NESTING))
    } else if said.contains(TOO_LARGE) || said.contains("repetition limit") {
        problems.room.is_spent = true;
        (at..at + 1, t!("aliases-too-large"))
    } else {
        cause(&said, source.clamp(at), base, scan, &source)
    };
    problems.error(&span, message);
}

fn cause(said: &str, at: usize, base: usize, scan: &Scan, source: &Source) -> (Span, Text) {
    let (_, line) = source.line_at(at);
    let text = &source.text[line.clone()];
    if said.contains("escape") || said.contains("hexadecimal") {
        return (at..at + 1, t!("bad-escape"));
    }
    let indent = text.len() - text.trim_start().len();
    let misaligned = (line.start + indent..line.end, t!("bad-indent"));
    if text[..indent].contains('\t') {
        return (line.start..line.start + indent, t!("tab-indent"));
    }
    // A line with no colon is only found out at the next one, and named by its number.
    if let Some(number) = said.split("simple key at line ").nth(1).and_then(|rest| rest.split(' ').next()?.parse().ok())
    {
        let stray = source.text[base..].split_inclusive('\n').take(usize::saturating_sub(number, 1)).map(str::len);
        return stray_line(source, base + stray.sum::<usize>());
    }
    // A value that runs over several lines swallows the key at which parsing then fails.
    let runs_on = scan.tokens.iter().find(|token| token.span.start < line.start && token.span.end > line.start);
    if let Some(token) = runs_on {
        let start = token.span.start;
        let lead = margin_end(source, start);
        let swallowed = text.trim_start_matches([' ', '-']).split_once(':').is_some_and(|(key, _)| is_key(key));
        match token.kind {
            Kind::Quoted => return (start..start + 1, t!("unclosed-quote")),
            Kind::Plain if said.contains("mapping values") => {
                let first_line = &source.text[start..source.line_at(start).1.end];
                let is_stray = start == lead && (swallowed || first_line.len() < 12);
                let slip = odd_dash(source, lead).or_else(|| glued_key(source, start));
                if let Some(found) =
                    slip.or(is_stray.then(|| stray_line(source, start))).or(swallowed.then(|| misaligned.clone()))
                {
                    return found;
                }
            }
            _ => {}
        }
    }
    if let Some(found) = odd_dash(source, line.start + indent) {
        return found;
    }
    let suspects = scan.suspects.iter().filter(|(span, _)| span.start <= line.end);
    if let Some(suspect) = suspects.max_by_key(|(span, _)| span.start) {
        return suspect.clone();
    }
    if let Some(found) = glued_key(source, at).or_else(|| misplaced_sign(said, source, at)) {
        return found;
    }
    if said.contains("could not find expected ':'") {
        return stray_line(source, at);
    }
    if said.contains("while parsing a block") || said.contains("not allowed in this context") {
        return misaligned;
    }
    let detail = said.split(" at line ").next().unwrap_or(said);
    (at..at + 1, t!("bad-yaml", detail = detail))
}

/// Where the first character of the line that holds `at` stands.
fn margin_end(source: &Source, at: usize) -> usize {
    let (_, line) = source.line_at(at);
    line.end - source.text[line].trim_start().len()
}

fn is_key(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphabetic())
}

fn stray_line(source: &Source, at: usize) -> (Span, Text) {
    let start = margin_end(source, at);
    let whole = (start..source.line_at(at).1.end, t!("stray-line"));
    odd_dash(source, start).or_else(|| glued_key(source, at)).unwrap_or(whole)
}

/// A pasted bullet, or a dash with no space after it, if one leads its line at `at`.
pub(super) fn odd_dash(source: &Source, at: usize) -> Option<(Span, Text)> {
    let mut characters = source.text.get(at..)?.chars();
    let (sign, next) = (characters.next()?, characters.next()?);
    let odd = if sign == '-' { next.is_alphabetic() } else { "–—−•·●▪*".contains(sign) && next == ' ' };
    let leads = || source.text[..at].trim_end_matches(' ').ends_with('\n');
    (odd && leads()).then(|| (at..at + sign.len_utf8(), t!("odd-dash")))
}

/// A value that YAML takes for something else by its first sign, or a slip inside brackets.
fn misplaced_sign(said: &str, source: &Source, at: usize) -> Option<(Span, Text)> {
    let (_, line) = source.line_at(at);
    let text = &source.text[line.clone()];
    let item = text.trim_start().strip_prefix("- ").map(str::trim_start);
    let after_key = text.split_once(": ").map(|(_, value)| value.trim_start());
    let is_sign = |sign: char| "*&!|>'\"%@`[{-?,".contains(sign);
    let value = [after_key, item]
        .into_iter()
        .flatten()
        .find(|value| value.starts_with(is_sign) && line.end - value.len() <= at);
    let needs_quotes = |at: usize| Some((at..at + 1, t!("needs-quotes", sign = source.text.get(at..at + 1)?)));
    if said.contains("unknown anchor") {
        return needs_quotes(at);
    }
    let (before, rest) = (&source.text[line.start..at], &source.text[at..line.end]);
    let unclosed = before.matches(['[', '{']).count() > before.matches([']', '}']).count();
    if said.contains("flow") || (unclosed && value.is_some_and(|value| value.starts_with(['[', '{']))) {
        let message = match before.rsplit([' ', ',', '{', '[']).next() {
            Some(key) if rest.starts_with(':') && !rest.starts_with(": ") => t!("space-after-colon", key = key),
            _ => t!("bad-brackets"),
        };
        return Some((at..at + 1, message));
    }
    needs_quotes(line.end - value?.len())
}

/// `title:Jugs`, on the line that holds `at`.
fn glued_key(source: &Source, at: usize) -> Option<(Span, Text)> {
    let (_, line) = source.line_at(at);
    let (key, value) = source.text[line.clone()].trim_start_matches([' ', '-']).split_once(':')?;
    let glued = !key.is_empty()
        && key.chars().all(char::is_alphabetic)
        && value.starts_with(|next: char| !next.is_whitespace());
    let colon = line.end - value.len() - 1;
    glued.then(|| (colon..colon + 1, t!("space-after-colon", key = key)))
}
