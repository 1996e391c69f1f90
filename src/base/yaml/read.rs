//! Lenient readers of single values. Each reports what it can't take, and returns `None`.

use std::ops::RangeInclusive;

use super::{Node, Value, commas};
use crate::base::diagnostic::{Problems, Source, Span};
use crate::base::text::{Text, fold, t};

/// Word processors turn straight quotes into these, which YAML takes for text.
const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '«', '»', '‘', '’'];

impl Node {
    pub fn scalar(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar(text) => Some(text),
            _ => None,
        }
    }

    /// Its spelling, if it was left empty on purpose: as `null` or `~`, with no quotes.
    pub fn null(&self, source: &Source) -> Option<&'static str> {
        let is_quoted = || source.text.get(..self.span.start).is_some_and(|before| before.ends_with(['"', '\'']));
        let spelt = source.text.get(self.span.clone())?;
        let null = ["null", "Null", "NULL", "~"].into_iter().find(|null| *null == spelt)?;
        (matches!(self.value, Value::Empty | Value::Scalar(_)) && !is_quoted()).then_some(null)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    /// Whether this is just the keyword `word`.
    pub fn is_word(&self, word: &str) -> bool {
        self.scalar().is_some_and(|text| fold(text.trim_matches(CURLY_QUOTES)) == word)
    }

    pub(super) fn mismatch<T>(&self, message: Text, problems: &mut Problems) -> Option<T> {
        match self.value {
            Value::Broken => None,
            Value::Empty => problems.fail(&self.span, t!("empty-item")),
            _ => problems.fail(&self.span, message),
        }
    }

    /// A single value, as spelt.
    pub fn string(&self, problems: &mut Problems) -> Option<&str> {
        if let (Value::Empty, Some(null)) = (&self.value, self.null(&problems.source)) {
            problems.warn(&self.span, t!("null-as-text", word = null));
            return Some(null);
        }
        match &self.value {
            Value::Scalar(text) => Some(text),
            // `- Think: what is left?` is a map to YAML.
            Value::Map(entries) if entries.len() == 1 => problems.fail(&entries[0].key_span, t!("unquoted-colon")),
            _ => self.mismatch(t!("expected-text"), problems),
        }
    }

    /// A name or keyword, less the spaces and curly quotes around it.
    pub fn word(&self, problems: &mut Problems) -> Option<&str> {
        Some(self.string(problems)?.trim().trim_matches(CURLY_QUOTES))
    }

    /// Words for people to read, with a warning where a `#` has cut them short.
    pub fn prose(&self, problems: &mut Problems) -> Option<&str> {
        let text = self.string(problems)?;
        self.warn_if_cut(problems);
        Some(text)
    }

    /// Two spaces before a `#` and one after it mark a comment that is meant as one.
    pub fn warn_if_cut(&self, problems: &mut Problems) {
        if problems.is_full() {
            return;
        }
        let source = problems.source.clone();
        let (spelt, rest) = (source.nearby(self.span.start), source.nearby(self.span.end));
        let after = rest.trim_start_matches([' ', '\t']);
        let gap = rest.len() - after.len();
        let meant = gap >= 2 && after.starts_with("# ");
        if gap > 0 && after.starts_with('#') && !meant && !spelt.starts_with(['"', '\'']) {
            let comment = after.lines().next().unwrap_or(after).trim_end();
            let start = self.span.end + gap;
            let shown: String = comment.chars().take(40).collect();
            problems.warn(&(start..start + comment.len()), t!("cut-by-comment", comment = shown));
        }
    }

    pub fn integer(&self, range: RangeInclusive<i64>, problems: &mut Problems) -> Option<i64> {
        let Some(text) = self.scalar() else { return self.mismatch(t!("expected-number"), problems) };
        let plain = fold(text.trim().trim_matches(CURLY_QUOTES)).replace(['−', '–'], "-");
        let whole = plain.strip_suffix(".0").unwrap_or(&plain);
        let digits = whole.strip_prefix(['-', '+']).unwrap_or(whole);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return problems.fail(&self.span, t!("not-a-number", value = text.trim()));
        }
        match whole.parse() {
            Ok(number) if range.contains(&number) => Some(number),
            _ => problems
                .fail(&self.span, t!("out-of-range", value = whole, least = *range.start(), most = *range.end())),
        }
    }

    pub fn flag(&self, problems: &mut Problems) -> Option<bool> {
        if ["true", "on", "y", "да"].iter().any(|word| self.is_word(word)) {
            Some(true)
        } else if ["false", "off", "n", "нет"].iter().any(|word| self.is_word(word)) {
            Some(false)
        } else {
            self.keyword(&[("yes", true), ("no", false)], problems)
        }
    }

    pub fn keyword<T: Copy>(&self, words: &[(&str, T)], problems: &mut Problems) -> Option<T> {
        let text = self.word(problems)?;
        let found = words.iter().find(|(word, _)| self.is_word(word)).map(|&(_, value)| value);
        let known = || Text::join(words.iter().map(|&(word, _)| word), ", ");
        found.or_else(|| problems.fail(&self.span, t!("unknown-word", word = text, known = known())))
    }

    /// The items of a list, or a lone value as a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// A list of numbers or names, with or without brackets, and with `,`, `;` or spaces between.
    pub fn words(&self, problems: &mut Problems) -> Option<Vec<Node>> {
        self.separated(true, problems)
    }

    /// The two ends of `3..12`, if that is what this is.
    pub fn ends(&self) -> Option<[Node; 2]> {
        let text = self.scalar()?;
        let (first, last) = text.split_once("..").or_else(|| text.split_once('…'))?;
        let end = |text: &str| Node { value: Value::Scalar(text.trim().to_owned()), span: self.span.clone() };
        Some([end(first), end(last.strip_prefix('.').unwrap_or(last))])
    }

    /// Fails on `3-12`, `3 to 12` and the like, which would otherwise be read as words.
    pub fn refuse_misspelt_range(&self, problems: &mut Problems) -> Option<()> {
        let [only] = self.items() else { return Some(()) };
        let text = fold(only.scalar().unwrap_or_default());
        let bare = ["from ", "от "].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(&text);
        let ends = [" to ", " до ", "-", "–", "—"].iter().filter_map(|sign| bare.split_once(sign));
        match ends
            .filter_map(|(first, last)| first.trim().parse::<u64>().ok().zip(last.trim().parse::<u64>().ok()))
            .next()
        {
            Some((first, last)) => problems.fail(&self.span, t!("misspelt-range", range = format!("{first}..{last}"))),
            None => Some(()),
        }
    }

    /// `3..12` as its two ends, and anything else as [`Self::words`].
    pub fn ends_or_words(&self, problems: &mut Problems) -> Option<Vec<Node>> {
        self.ends().map(Vec::from).or_else(|| self.words(problems))
    }

    /// The whole numbers of `3..12`, which lie within `bounds`.
    pub fn range(&self, bounds: RangeInclusive<i64>, problems: &mut Problems) -> Option<RangeInclusive<i64>> {
        let Some([first, last]) = self.ends() else { return self.mismatch(t!("expected-range"), problems) };
        let (first, last) = (first.integer(bounds.clone(), problems)?, last.integer(bounds, problems)?);
        if first > last {
            problems.fail(&self.span, t!("range-backwards", first = first, last = last))
        } else {
            Some(first..=last)
        }
    }

    /// Warns of `[3, 12]` where it is a list of two, since under older keys it is a range.
    pub fn warn_if_like_range(&self, problems: &mut Problems) {
        let number = |node: &Node| node.scalar()?.trim().parse::<i64>().ok();
        if let [first, last] = self.items()
            && let (Some(first), Some(last)) = (number(first), number(last))
            && first.saturating_add(1) < last
        {
            problems.warn(&self.span, t!("list-like-range", first = first, last = last));
        }
    }

    /// A list whose items may hold spaces: without brackets, `,` or `;` stands between them.
    pub fn phrases(&self, problems: &mut Problems) -> Option<Vec<Node>> {
        match self.value {
            Value::Scalar(_) => self.separated(false, problems),
            _ => Some(self.items().to_vec()),
        }
    }

    /// Whether this is like `1,5, 2,5`, where some commas may be decimal points.
    pub fn mixes_commas(&self, source: &Source) -> bool {
        let spelt = source.text.get(self.span.clone()).unwrap_or("");
        let decimal = |three: &[u8]| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit();
        !spelt.contains(['"', '\'', '\n']) && spelt.contains(", ") && spelt.as_bytes().windows(3).any(decimal)
    }

    fn separated(&self, by_spaces: bool, problems: &mut Problems) -> Option<Vec<Node>> {
        let source = problems.source.clone();
        let mixed = |problems: &mut Problems| problems.fail(&self.span, t!("mixed-separators"));
        let whole = match self.items() {
            [only] if only.scalar().is_some() => only,
            // `[1,5; 3]` reaches here as `1` and `5; 3`.
            items if items.iter().filter_map(Node::scalar).any(|item| item.contains(';')) => return mixed(problems),
            items => return Some(items.to_vec()),
        };
        let text = whole.scalar().unwrap_or_default().trim();
        let text = match text.strip_prefix('(').and_then(|inside| inside.strip_suffix(')')) {
            Some(inside) if by_spaces => inside,
            _ => text,
        };
        let parts: Vec<&str> = match (text.contains(','), text.contains(';')) {
            (true, true) => return mixed(problems),
            (false, false) if by_spaces => text.split_whitespace().collect(),
            _ => commas::split(text.trim_end_matches([',', ';'])),
        };
        // In `8 litres, 5 litres` the fault is in the items, and their reader will name it.
        let has_unit = |part: &str| part.contains(char::is_numeric) && part.contains(char::is_alphabetic);
        if by_spaces && parts.iter().any(|part| part.contains(char::is_whitespace) && !has_unit(part)) {
            return mixed(problems);
        }
        let mut rest = whole.span.clone();
        let nodes = parts.into_iter().map(|part| {
            // Once one is lost among escapes, the rest aren't looked for.
            let span = find(&source, &rest, part).unwrap_or(whole.span.clone());
            rest.start = span.end;
            Node { value: if part.is_empty() { Value::Empty } else { Value::Scalar(part.to_owned()) }, span }
        });
        Some(nodes.collect())
    }

    /// Where the bytes `part` of this scalar stand in the file, through any folding and quoting.
    pub fn locate(&self, part: Span, source: &Source) -> Span {
        let found = self.scalar().and_then(|text| {
            let needle = text.get(part.clone()).filter(|needle| !needle.is_empty())?;
            let earlier = text[..part.start].matches(needle).count();
            let (at, _) = source.text.get(self.span.clone())?.match_indices(needle).nth(earlier)?;
            Some(self.span.start + at..self.span.start + at + needle.len())
        });
        found.unwrap_or(self.span.clone())
    }
}

fn find(source: &Source, within: &Span, needle: &str) -> Option<Span> {
    let at = within.start + source.text.get(within.clone())?.find(needle)?;
    Some(at..at + needle.len())
}
