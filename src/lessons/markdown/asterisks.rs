//! Tells the asterisks of `2*3*4` and `(a+b)*c*(d+e)` from those of emphasis.

use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::code::is_escaped;
use super::parser;

struct Run {
    range: Range<usize>,
    before: char,
    after: char,
}

impl Run {
    fn is_between_terms(&self) -> bool {
        (self.before.is_alphanumeric() || ")]".contains(self.before))
            && (self.after.is_alphanumeric() || self.after == '(')
    }
}

/// The text with `stand_in` for each asterisk that is a sign in a sum.
pub(super) fn protect(text: &str, stand_in: char) -> String {
    let runs = runs(text);
    let mut signs: Vec<bool> = runs.iter().map(Run::is_between_terms).collect();
    if !signs.contains(&true) {
        return text.to_owned();
    }
    // `**R**ed` keeps its emphasis, and so does any run whose partner would be left alone, as in `un**fair**`.
    for (index, pair) in runs.windows(2).enumerate() {
        let begins_word = !pair[0].before.is_alphanumeric() && pair[1].after.is_alphabetic();
        let is_word = text[pair[0].range.end..pair[1].range.start].chars().all(char::is_alphabetic);
        if begins_word && is_word && !signs[index] && pair.iter().all(|run| run.range.len() == 2) {
            signs[index + 1] = false;
        }
    }
    let spare = without_partner(&replaced(text, &runs, &signs, 'x'), &runs);
    let mut waiting: Option<&Run> = None;
    for (index, run) in runs.iter().enumerate() {
        let gap = index.checked_sub(1).map_or("", |last| &text[runs[last].range.end..run.range.start]);
        if gap.contains("\n\n") {
            waiting = None;
        }
        if signs[index] {
            if waiting.is_some_and(|opener| opener.range.len() == run.range.len()) && !run.after.is_numeric() {
                (signs[index], waiting) = (false, None);
            }
        } else if spare[index] && !run.before.is_alphanumeric() && run.after.is_alphanumeric() {
            waiting = Some(run);
        } else if spare[index] && run.range.len() == 2 && !gap.is_empty() && gap.chars().all(char::is_alphabetic) {
            signs[index - 1] &= runs[index - 1].range.len() != 2;
        }
    }
    replaced(text, &runs, &signs, stand_in)
}

fn runs(text: &str) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (at, _) in text.match_indices('*') {
        let after = text[at + 1..].chars().next().unwrap_or(' ');
        match runs.last_mut() {
            Some(run) if run.range.end == at => (run.range.end, run.after) = (at + 1, after),
            _ if is_escaped(text, at) => {}
            _ => runs.push(Run { range: at..at + 1, before: text[..at].chars().next_back().unwrap_or(' '), after }),
        }
    }
    runs
}

/// For each run, whether Markdown makes no use of it.
fn without_partner(text: &str, runs: &[Run]) -> Vec<bool> {
    let mut used = HashSet::new();
    for (event, range) in parser(text).into_offset_iter() {
        match event {
            Event::Start(Tag::Emphasis | Tag::Strong) => used.extend([range.start, range.end - 1]),
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => used.extend(range),
            _ => {}
        }
    }
    runs.iter().map(|run| !run.range.clone().any(|at| used.contains(&at))).collect()
}

fn replaced(text: &str, runs: &[Run], signs: &[bool], stand_in: char) -> String {
    let (mut result, mut taken) = (String::with_capacity(text.len()), 0);
    for (run, _) in runs.iter().zip(signs).filter(|(_, is_sign)| **is_sign) {
        result.push_str(&text[taken..run.range.start]);
        result.extend(std::iter::repeat_n(stand_in, run.range.len()));
        taken = run.range.end;
    }
    result + &text[taken..]
}
