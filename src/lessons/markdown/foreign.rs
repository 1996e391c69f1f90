//! Other tools' ways to hide a solution, mark a right choice or link to a file. They mean nothing here, so students
//! see them.

use super::code::is_escaped;
use super::code_ranges;
use super::tags::spaced_link;

/// In a block's name, they show that it was meant to be hidden.
#[rustfmt::skip]
const HIDDEN: [&str; 11] =
    ["solution", "answer", "spoiler", "hidden", "hint", "teacher", "instructor", "решени", "ответ", "подсказ", "учител"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foreign {
    /// `::: solution`.
    HiddenBlock,
    /// `::: note`.
    OtherBlock,
    /// `[(X)]`.
    RightChoice,
}

/// Each line that has one, outside code and comments.
pub(crate) fn foreign_lines(text: &str) -> Vec<(&str, Foreign)> {
    let has_empty_box = text.lines().any(|line| ["[ ]", "( )"].iter().any(|empty| bare(line).starts_with(empty)));
    let lines = text.lines().map(str::trim);
    let mut found: Vec<_> = lines.filter_map(|line| Some((line, classify(line, has_empty_box)?))).collect();
    if !found.is_empty() {
        let code = code_ranges(text).unwrap_or_default();
        found.retain(|(line, _)| {
            let at = line.as_ptr().addr() - text.as_ptr().addr();
            // A fence's own first line is not in its code.
            code.get(code.partition_point(|range| range.end <= at)).is_none_or(|range| range.start >= at)
        });
    }
    found
}

/// What was meant as a link and is shown as typed: `[notes](my notes.pdf)`, `[[Notes]]` or `<a href=…>`.
pub(crate) fn unread_links(text: &str) -> Vec<&str> {
    let is_bare = |at: usize| !text[..at].ends_with('!') && !is_escaped(text, at);
    let starts = text.match_indices(['[', '<']).map(|(at, _)| at).filter(|&at| is_bare(at));
    let mut found: Vec<(usize, &str)> = starts.filter_map(|at| Some((at, unread_link(&text[at..])?))).collect();
    if !found.is_empty() {
        let code = code_ranges(text).unwrap_or_default();
        found.retain(|&(at, _)| code.get(code.partition_point(|range| range.end <= at)).is_none_or(|it| it.start > at));
    }
    found.into_iter().map(|(_, link)| link).collect()
}

/// The one that `text` begins with.
fn unread_link(text: &str) -> Option<&str> {
    const LONGEST: usize = 300;
    let until = |end: u8| text.bytes().take(LONGEST).take_while(|&byte| byte != b'\n').position(|byte| byte == end);
    if text.starts_with("<a ") || text.starts_with("<A ") {
        return Some(&text[..=until(b'>')?]).filter(|tag| tag.to_lowercase().contains("href="));
    }
    if let Some(rest) = text.strip_prefix("[[") {
        let name = &rest[..until(b']')? - 2];
        // `[[a, b]]` and `[[x]]` are more likely maths, or another tool's right choice.
        let is_name = name.chars().filter(|sign| sign.is_alphabetic()).count() > 2 && !name.contains([',', '[']);
        return (is_name && rest[name.len()..].starts_with("]]")).then(|| &text[..name.len() + 4]);
    }
    spaced_link(text).map(|(_, _, length)| &text[..length])
}

/// Less the marks of a quote or a list.
fn bare(line: &str) -> &str {
    line.trim_start_matches(|sign: char| sign.is_ascii_digit() || " >-*+.)".contains(sign))
}

fn classify(line: &str, has_empty_box: bool) -> Option<Foreign> {
    let bare = bare(line).to_lowercase();
    let begins = |marks: &[&str]| marks.iter().any(|mark| bare.starts_with(mark));
    let is_gift = bare.contains('~') && (bare.contains("{=") || (bare.contains("{~") && bare.contains('=')));
    if begins(&["[(x)]", "[[x]]", "[(х)]", "[[х]]"])
        || (has_empty_box && begins(&["[x]", "(x)", "[х]", "(х)"]))
        || is_gift
    {
        return Some(Foreign::RightChoice);
    }
    let is_named = bare.contains(char::is_alphabetic);
    let is_block = (is_named && begins(&[":::", "{:", "{% "])) || (line.starts_with('>') && begins(&["[!"]));
    let may_be_block = begins(&["!!! ", "??? ", "???+ ", "```{", "~~~{", "<div ", "<span ", "\\begin{"]);
    if line.starts_with(">!") || ((is_block || may_be_block) && HIDDEN.iter().any(|word| bare.contains(word))) {
        return Some(Foreign::HiddenBlock);
    }
    is_block.then_some(Foreign::OtherBlock)
}
