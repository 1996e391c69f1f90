//! The teacher's comments, which no student may see: `<!-- … -->`, `%% … %%` and `[//]: # (…)`.

use std::collections::HashMap;
use std::ops::Range;

use super::code::{Code, is_escaped};

/// Word processors turn `--` into a dash.
const OPENERS: [&str; 3] = ["<!--", "<!—", "<!–"];
const CLOSERS: [&str; 4] = ["--", "--!", "—", "–"];
/// A comment that holds half a fence changes what is code after it. Past this many, nothing more counts as code.
const REREADINGS: usize = 16;

/// A text less its comments.
pub(crate) struct Uncommented {
    pub text: String,
    /// What was taken out of the source, in order.
    pub cuts: Vec<Range<usize>>,
    /// The opening sign of each comment whose end had to be guessed.
    pub unclosed: Vec<Range<usize>>,
    /// For each cut, where it falls in `text`.
    seams: Vec<usize>,
}

impl Uncommented {
    /// Where the bytes `part` of the text stand in the source.
    pub fn origin(&self, part: Range<usize>) -> Range<usize> {
        let shift = |at: usize, cuts: usize| match cuts.checked_sub(1) {
            Some(last) => self.cuts[last].end + at - self.seams[last],
            None => at,
        };
        let start = shift(part.start, self.seams.partition_point(|&seam| seam <= part.start));
        start..shift(part.end, self.seams.partition_point(|&seam| seam < part.end)).max(start)
    }
}

pub(crate) fn uncommented(source: &str) -> Uncommented {
    let (comments, unclosed) = find(source);
    let mut result = Uncommented { text: String::new(), cuts: Vec::new(), unclosed, seams: Vec::new() };
    let mut taken = 0;
    for comment in comments {
        let (before, after) = (&source[taken..comment.start], &source[comment.end..]);
        let words = before.trim_end_matches([' ', '\t']);
        let gap = after.len() - after.trim_start_matches([' ', '\t']).len();
        let so_far = if words.is_empty() { &result.text } else { words };
        let leads = so_far.chars().next_back().is_none_or(|last| last == '\n');
        let cut = match after[gap..].chars().next() {
            // A blank line in its place would split a paragraph or a table.
            Some('\n') if leads => taken + words.len()..comment.end + gap + 1,
            Some('\n') | None => taken + words.len()..comment.end + gap,
            _ if leads || words.len() < before.len() => comment.start..comment.end + gap,
            _ => comment,
        };
        result.text.push_str(&source[taken..cut.start]);
        result.seams.push(result.text.len());
        taken = cut.end;
        result.cuts.push(cut);
    }
    result.text.push_str(&source[taken..]);
    result
}

/// The comments, and the signs that are never closed.
fn find(source: &str) -> (Vec<Range<usize>>, Vec<Range<usize>>) {
    let (mut comments, mut unclosed) = (Vec::<Range<usize>>::new(), Vec::new());
    if !["<!", "%%", "]:"].iter().any(|sign| source.contains(sign)) {
        return (comments, unclosed);
    }
    let finder = Finder::new(source);
    let (mut code, mut rereadings, mut taken) = (Code::find(source), 0, 0);
    for (at, sign) in source.match_indices(['<', '%', '[']) {
        if at < taken || code.holds(at) || is_escaped(source, at) {
            continue;
        }
        let found = match sign {
            "<" => finder.html(at),
            "%" => finder.percents(at),
            _ => finder.definition(at),
        };
        let Some(Found { end, is_closed }) = found else { continue };
        if !is_closed {
            unclosed.push(at..at + 2);
        }
        let Some(end) = end else { continue };
        comments.push(at..end);
        taken = end;
        if code.holds(end - 1) {
            rereadings += 1;
            code = if rereadings > REREADINGS { Code::default() } else { Code::find(&blanked(source, &comments)) };
        }
    }
    (comments, unclosed)
}

fn blanked(source: &str, comments: &[Range<usize>]) -> String {
    let mut text = String::with_capacity(source.len());
    for comment in comments {
        text.push_str(&source[text.len()..comment.start]);
        text.push_str(&"x".repeat(comment.len()));
    }
    text + &source[comments.last().map_or(0, |last| last.end)..]
}

struct Found {
    /// None if the sign is left as text.
    end: Option<usize>,
    is_closed: bool,
}

/// Every possible end is listed beforehand, so that a text of openers alone is not searched again and again.
struct Finder<'a> {
    source: &'a str,
    /// The end of each `<!--` that has its own `-->`. They nest, as when a step with a note in it is put aside.
    pairs: HashMap<usize, usize>,
    closers: Vec<usize>,
    percents: Vec<usize>,
    paragraph_ends: Vec<usize>,
}

impl<'a> Finder<'a> {
    fn new(source: &'a str) -> Self {
        let (mut open, mut pairs, mut closers) = (Vec::new(), HashMap::new(), Vec::new());
        for (at, sign) in source.match_indices(['<', '>']) {
            if opens_html(&source[at..]) {
                open.push(at);
            } else if sign == ">" && CLOSERS.iter().any(|closer| source[..at].ends_with(closer)) {
                closers.push(at + 1);
                pairs.extend(open.pop().map(|start| (start, at + 1)));
            }
        }
        let breaks = source.match_indices('\n').map(|(at, _)| at);
        let paragraph_ends = breaks.filter(|&at| ends_line(&source[at + 1..])).collect();
        let percents = source.match_indices("%%").map(|(at, _)| at + 2).collect();
        Self { source, pairs, closers, percents, paragraph_ends }
    }

    fn paragraph_end(&self, at: usize) -> usize {
        first_after(&self.paragraph_ends, at).unwrap_or(self.source.len())
    }

    fn leads_line(&self, at: usize) -> bool {
        self.source[..at].trim_end_matches([' ', '\t', '>']).chars().next_back().is_none_or(|last| last == '\n')
    }

    fn html(&self, at: usize) -> Option<Found> {
        if !opens_html(&self.source[at..]) {
            return None;
        }
        if let Some(&end) = self.pairs.get(&at) {
            return Some(Found { end: Some(end), is_closed: true });
        }
        let reach = if self.leads_line(at) { self.source.len() } else { self.paragraph_end(at) };
        Some(Found { end: Some(first_after(&self.closers, at).unwrap_or(reach).min(reach)), is_closed: false })
    }

    fn percents(&self, at: usize) -> Option<Found> {
        let inside = self.source[at..].strip_prefix("%%")?;
        let before_word = inside.starts_with(char::is_alphanumeric);
        if self.source[..at].ends_with(|last: char| last.is_ascii_digit() || last == '%') && !before_word {
            return None;
        }
        let is_meant = before_word || self.leads_line(at);
        let paragraph_end = self.paragraph_end(at);
        Some(match first_after(&self.percents, at + 3) {
            Some(end) if end <= paragraph_end || is_meant || ends_line(inside) || ends_line(&self.source[end..]) => {
                Found { end: Some(end), is_closed: true }
            }
            _ => Found { end: is_meant.then_some(paragraph_end), is_closed: false },
        })
    }

    /// A link's definition that leads nowhere. Markdown hides it only after a blank line; this hides it anywhere.
    fn definition(&self, at: usize) -> Option<Found> {
        if !self.leads_line(at) {
            return None;
        }
        let line = self.source[at..].lines().next()?;
        let (label, rest) = line[1..].split_once("]:")?;
        let note = ["#", "<>"].iter().find_map(|nowhere| rest.trim_start().strip_prefix(nowhere));
        let leads_nowhere = note.is_some_and(|note| note.is_empty() || note.starts_with([' ', '(', '"', '\'']));
        if label.starts_with('^') || label.contains(']') || !(leads_nowhere || label == "//") {
            return None;
        }
        let mut end = at + line.len();
        let note = note.unwrap_or(rest).trim();
        let closer = [('(', ')'), ('"', '"'), ('\'', '\'')].into_iter().find(|pair| note.starts_with(pair.0));
        if let Some((_, closer)) = closer.filter(|&(_, closer)| !note[1..].contains(closer)) {
            for more in self.source[end..self.paragraph_end(at).max(end)].split_inclusive('\n') {
                end += more.len();
                if more.trim_end().ends_with(closer) {
                    end -= usize::from(more.ends_with('\n'));
                    break;
                }
            }
        }
        Some(Found { end: Some(end), is_closed: true })
    }
}

fn opens_html(text: &str) -> bool {
    OPENERS.iter().any(|opener| text.starts_with(opener))
}

fn ends_line(rest: &str) -> bool {
    rest.trim_start_matches([' ', '\t']).chars().next().is_none_or(|next| next == '\n')
}

fn first_after(places: &[usize], at: usize) -> Option<usize> {
    places.get(places.partition_point(|&place| place <= at)).copied()
}
