//! Puts a value in place of a family's name, so that each kind reads an ordinary puzzle with an ordinary fingerprint.

use crate::base::text::fold;
use crate::base::yaml::{Entry, Node, Value};
use crate::puzzles::expression::{self, Names, words};
use crate::puzzles::kinds::{self, Slot};

pub(super) struct Binding<'a> {
    name: &'a str,
    folded: String,
    value: i64,
    /// In the puzzle's own expressions, its own names win over the family's.
    own: Vec<&'a str>,
    pub is_used: bool,
}

impl<'a> Binding<'a> {
    pub fn new(name: &'a str, value: i64) -> Self {
        Self { name, folded: fold(name), value, own: Vec::new(), is_used: false }
    }

    pub fn puzzle(&mut self, kind: &str, node: &'a Node) -> Node {
        let mut bound = node.clone();
        let Some(slots) = kinds::slots(kind) else { return bound };
        self.own = (slots.own_names)(node);
        if let Value::Map(entries) = &mut bound.value {
            for entry in entries {
                if let Some(slot) = slots.of(&entry.key) {
                    self.fill(&mut entry.node, slot);
                }
            }
        }
        bound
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
            Slot::Expression => self.expression(text),
            Slot::Goal if text.contains(['=', '<', '>', '≠', '≤', '≥']) => self.expression(text),
            Slot::Goal => self.number(text).or_else(|| self.expression(text)),
            Slot::Numbers => self.number(text).or_else(|| each_part(text, &[',', ';'], |part| self.numbers(part))),
            Slot::Ending => each_part(text, &[',', ';', '\n'], |part| self.ending(part)),
        }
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

    /// An expression in the name alone, worked out. One with no whole value is left for the kind to refuse.
    fn number(&self, text: &str) -> Option<String> {
        if !words(text).any(|(_, word)| fold(word) == self.folded) {
            return None;
        }
        let expr = expression::parse(text, &Names { plain: vec![&self.folded], ..Names::default() }).ok()?;
        Some(expr.eval(&|_| self.value).map_or_else(|_| text.to_owned(), |number| number.to_string()))
    }

    fn expression(&self, text: &str) -> Option<String> {
        let (mut bound, mut taken) = (String::new(), 0);
        for (at, word) in words(text).filter(|(_, word)| self.is_meant_by(word)) {
            let (before, after) = (&text[..at], text[at + word.len()..].trim_start());
            let lead = before.trim_end_matches(|sign: char| sign.is_ascii_digit());
            let has_factor = lead.len() < before.len();
            // `n / 2S` must stay as unclear as it was, and `2S^2` a product with a square.
            let is_tight =
                after.starts_with('^') || ["/", "÷", "%", "^", "div"].iter().any(|it| lead.trim_end().ends_with(it));
            bound += &text[taken..at];
            bound += &match self.value {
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
    fn is_meant_by(&self, word: &str) -> bool {
        if fold(word) != self.folded || self.own.contains(&word) {
            return false;
        }
        word == self.name || !self.own.iter().any(|own| fold(own) == self.folded)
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
