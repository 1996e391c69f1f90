//! Puts values in place of a family's or a deal's names, so that each kind reads an ordinary puzzle with an ordinary fingerprint.

use crate::base::text::fold;
use crate::base::yaml::{Entry, Node, Value};
use crate::puzzles::expression::{self, Names, Variable, words};
use crate::puzzles::kinds::{self, Slot};

pub(in crate::lessons::lesson::model) struct Binding<'a> {
    /// Each as it is spelt and folded, with its value.
    names: Vec<(&'a str, String, i64)>,
    /// In the puzzle's own expressions, its own names win over the family's.
    own: Vec<&'a str>,
    pub is_used: bool,
}

impl<'a> Binding<'a> {
    pub fn new(names: impl IntoIterator<Item = (&'a str, i64)>) -> Self {
        Self {
            names: names.into_iter().map(|(name, value)| (name, fold(name), value)).collect(),
            own: Vec::new(),
            is_used: false,
        }
    }

    pub fn puzzle(&mut self, kind: &str, node: &'a Node) -> Node {
        let mut bound = node.clone();
        let Some(slots) = kinds::slots(kind) else { return bound };
        self.own = (slots.own_names)(node);
        self.fill_braces(&mut bound);
        if let Value::Map(entries) = &mut bound.value {
            for entry in entries {
                if let Some(slot) = slots.of(&entry.key) {
                    self.fill(&mut entry.node, slot);
                }
            }
        }
        bound
    }

    /// In words for people, such as a `say`, a name stands in `{{…}}`.
    fn fill_braces(&mut self, node: &mut Node) {
        match &mut node.value {
            Value::Scalar(text) if text.contains("{{") => {
                let mut pieces = text.split("{{");
                let first = pieces.next().unwrap_or_default().to_owned();
                let bound = |piece: &str| piece.split_once("}}").and_then(|(sum, rest)| Some(self.number(sum)? + rest));
                *text =
                    pieces.fold(first, |text, piece| text + &bound(piece).unwrap_or_else(|| ["{{", piece].concat()));
            }
            Value::List(items) => items.iter_mut().for_each(|item| self.fill_braces(item)),
            Value::Map(entries) => entries.iter_mut().for_each(|entry| self.fill_braces(&mut entry.node)),
            _ => {}
        }
    }

    fn fill(&mut self, node: &mut Node, slot: Slot) {
        match &mut node.value {
            Value::Scalar(text) => {
                if let Some(bound) = self.text(text, slot) {
                    (*text, self.is_used) = (bound, true);
                }
            }
            Value::List(items) => items.iter_mut().for_each(|item| self.fill(item, slot)),
            Value::Map(entries) => {
                for entry in entries.iter_mut().filter(|entry| slot != Slot::Expression || !is_saying(entry)) {
                    self.fill(&mut entry.node, if slot == Slot::Expression { slot } else { Slot::Numbers });
                }
            }
            Value::Empty | Value::Broken => {}
        }
    }

    /// None if it doesn't use the name.
    fn text(&self, text: &str, slot: Slot) -> Option<String> {
        match slot {
            Slot::Counts => None,
            Slot::Size => self.size(text).or_else(|| each_part(text, &[' ', '\n', '/', ','], |cell| self.number(cell))),
            Slot::Numbers if text.contains("..") => each_part(text, &['.'], |end| self.number(end)),
            Slot::Expression => self.expression(text),
            Slot::Goal if text.contains(['=', '<', '>', '≠', '≤', '≥']) => self.expression(text),
            Slot::Goal => self.number(text).or_else(|| self.expression(text)),
            Slot::Numbers => self.number(text).or_else(|| each_part(text, &[',', ';'], |part| self.numbers(part))),
            Slot::Ending => each_part(text, &[',', ';', '\n'], |part| self.ending(part)),
        }
    }

    /// `nxn`, or `2 x n`.
    fn size(&self, text: &str) -> Option<String> {
        let side = |side: &str| self.number(side).or_else(|| Some(side.trim().parse::<u64>().ok()?.to_string()));
        let sides =
            |(at, sign): (usize, &str)| Some(format!("{}x{}", side(&text[..at])?, side(&text[at + sign.len()..])?));
        text.match_indices(['x', '×', 'х']).find_map(sides).filter(|size| size != text)
    }

    fn numbers(&self, text: &str) -> Option<String> {
        self.number(text).or_else(|| each_part(text, &[' '], |word| self.number(word)))
    }

    /// The longest ending that is a number. What stands just after a dash or an arrow is a place.
    fn ending(&self, text: &str) -> Option<String> {
        text.match_indices(' ').find_map(|(at, _)| {
            let (words, rest) = (text[..at].trim(), &text[at..]);
            let is_in_road = words.ends_with(['-', '–', '—', '>', '→']) || rest.trim().starts_with(['-', '–', '—']);
            if words.is_empty() || is_in_road { None } else { Some(format!("{words} {}", self.number(rest)?)) }
        })
    }

    /// An expression in the names alone, worked out. One with no whole value is left for the kind to refuse.
    fn number(&self, text: &str) -> Option<String> {
        if !words(text).any(|(_, word)| self.names.iter().any(|(_, folded, _)| *folded == fold(word))) {
            return None;
        }
        let plain = self.names.iter().map(|(_, folded, _)| folded.as_str()).collect();
        let expr = expression::parse(text, &Names { plain, ..Names::default() }).ok()?;
        let value = |variable| if let Variable::Name(index) = variable { self.names[index].2 } else { 0 };
        Some(expr.eval(&value).map_or_else(|_| text.to_owned(), |number| number.to_string()))
    }

    fn expression(&self, text: &str) -> Option<String> {
        let (mut bound, mut taken) = (String::new(), 0);
        for (at, word, value) in words(text).filter_map(|(at, word)| Some((at, word, self.meant_by(word)?))) {
            let (before, after) = (&text[..at], text[at + word.len()..].trim_start());
            let lead = before.trim_end_matches(|sign: char| sign.is_ascii_digit());
            let has_factor = lead.len() < before.len();
            // `n / 2S` must stay as unclear as it was, and `2S^2` a product with a square.
            let is_tight =
                after.starts_with('^') || ["/", "÷", "%", "^", "div"].iter().any(|it| lead.trim_end().ends_with(it));
            bound += &text[taken..at];
            bound += &match value {
                value if value < 0 || (has_factor && is_tight) => format!("({value})"),
                value if has_factor => format!(" * {value}"),
                value if after.starts_with('(') => format!("{value} * "),
                value => value.to_string(),
            };
            taken = at + word.len();
        }
        (taken > 0).then(|| bound + &text[taken..])
    }

    /// Letter case counts only where it must: a family's `N` beside a number's `n`.
    fn meant_by(&self, word: &str) -> Option<i64> {
        let (name, folded, value) = self.names.iter().find(|(_, folded, _)| *folded == fold(word))?;
        (!self.own.contains(&word) && (word == *name || !self.own.iter().any(|own| fold(own) == *folded)))
            .then_some(*value)
    }
}

fn is_saying(entry: &Entry) -> bool {
    fold(&entry.key) == "say"
}

/// None if `bind` changes none of the parts.
fn each_part(text: &str, separators: &[char], bind: impl Fn(&str) -> Option<String>) -> Option<String> {
    let (mut whole, mut is_changed) = (String::new(), false);
    for piece in text.split_inclusive(separators) {
        let part = piece.strip_suffix(separators).unwrap_or(piece);
        let bound = bind(part);
        is_changed |= bound.is_some();
        whole.extend([bound.as_deref().unwrap_or(part), &piece[part.len()..]]);
    }
    is_changed.then_some(whole)
}
