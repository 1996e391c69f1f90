//! serde_yaml's second pass, which follows the shape and reads each scalar as spelt.

use std::collections::HashSet;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::commas::{After, rejoin};
use super::scan::{Kind, Token};
use super::shape::{Shape, TOO_LARGE, survey};
use super::{Entry, Node, Value};
use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::text::{clean, fold, is_unsafe, t};

pub(super) fn build(
    text: &str,
    base: usize,
    tokens: &[Token],
    problems: &mut Problems,
) -> Result<Node, serde_yaml::Error> {
    let shape = survey(text, base, tokens, &mut problems.room.shapes)?;
    if matches!(shape, Shape::Null) {
        return Ok(Node { value: Value::Empty, span: base..base });
    }
    let mut builder = Builder { text, base, tokens, last: base..base, problems };
    Follow { shape: &shape, builder: &mut builder }.deserialize(serde_yaml::Deserializer::from_str(text))
}

struct Builder<'a> {
    text: &'a str,
    base: usize,
    tokens: &'a [Token],
    /// The scalar read last, after which the next one is looked for.
    last: Span,
    problems: &'a mut Problems,
}

impl Builder<'_> {
    /// A scalar that is a slice of the source knows its place; any other is the next token.
    fn place(&self, scalar: &str) -> Span {
        let offset = scalar.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        if offset < self.text.len() && !scalar.is_empty() {
            return self.base + offset..self.base + offset + scalar.len();
        }
        let next = self.tokens.partition_point(|token| token.span.start < self.last.end);
        let token = self.tokens[next..].iter().take(3).find(|token| !matches!(token.kind, Kind::Anchor | Kind::Tag));
        token.map_or(self.last.clone(), |token| token.span.clone())
    }

    fn scalar(&mut self, scalar: &str, shape: &Shape) -> Node {
        if scalar.is_empty() && matches!(shape, Shape::Null) {
            return Node { value: Value::Empty, span: self.last.clone() };
        }
        self.last = self.place(scalar);
        if scalar.contains(is_unsafe) {
            self.problems.warn(&self.last, t!("control-character"));
        }
        Node { value: Value::Scalar(clean(scalar)), span: self.last.clone() }
    }

    fn around(&self, first: Option<&Span>, last: Option<&Span>) -> Span {
        first.zip(last).map_or(self.last.clone(), |(first, last)| first.start..last.end.max(first.end))
    }

    /// Whether `key` is only the rest of the value `before` it, and has been put back there.
    fn rejoins(&mut self, before: Option<&mut Entry>, name: &str, key: &Span, value: &Node) -> bool {
        let has_colon = self.problems.source.nearby(key.end).trim_start().starts_with(':');
        let is_bare = matches!(value.value, Value::Empty) && !has_colon;
        is_bare && before.is_some_and(|before| rejoin(&mut before.node, name, key, After::BareKey, self.problems))
    }

    /// Applies `<<`: a map's own keys win, then those merged first.
    fn merge(&mut self, entries: Vec<Entry>) -> Vec<Entry> {
        let (merges, mut entries): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| entry.key == "<<");
        if merges.is_empty() {
            return entries;
        }
        let mut keys: HashSet<String> = entries.iter().map(|entry| fold(&entry.key)).collect();
        for merge in merges {
            let sources = match merge.node.value {
                Value::List(sources) => sources,
                _ => vec![merge.node],
            };
            for source in sources {
                match source.value {
                    Value::Map(more) => entries.extend(more.into_iter().filter(|entry| keys.insert(fold(&entry.key)))),
                    _ => self.problems.error(&merge.key_span, t!("bad-merge")),
                }
            }
        }
        entries
    }
}

/// The second pass, which follows the shape that the first one found.
struct Follow<'a, 'b> {
    shape: &'a Shape,
    builder: &'a mut Builder<'b>,
}

impl<'de> DeserializeSeed<'de> for Follow<'_, '_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Node, D::Error> {
        match self.shape {
            Shape::Null | Shape::Scalar => input.deserialize_str(self),
            Shape::List(_) => input.deserialize_seq(self),
            Shape::Map(_) => input.deserialize_map(self),
            Shape::Tagged => {
                input.deserialize_ignored_any(IgnoredAny)?;
                let Builder { tokens, last, problems, .. } = self.builder;
                let next = tokens.partition_point(|token| token.span.start < last.end);
                let tag = tokens[next..].iter().take(limits::NESTING).find(|token| token.kind == Kind::Tag);
                *last = tag.map_or(last.clone(), |tag| tag.span.clone());
                let span = last.clone();
                problems.error(&span, t!("needs-quotes", sign = "!"));
                Ok(Node { value: Value::Broken, span })
            }
        }
    }
}

impl<'de> Visitor<'de> for Follow<'_, '_> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the same YAML as before")
    }

    fn visit_str<E: de::Error>(self, scalar: &str) -> Result<Node, E> {
        let node = self.builder.scalar(scalar, self.shape);
        // Readers search a value's source too, which blank space can make far longer than the value.
        let spelt = if matches!(node.value, Value::Empty) { 0 } else { node.span.len() / 3 };
        let room = &mut self.builder.problems.room.letters;
        *room = room.checked_sub(scalar.chars().count().max(spelt)).ok_or_else(|| E::custom(TOO_LARGE))?;
        Ok(node)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let shapes = if let Shape::List(shapes) = self.shape { shapes.as_slice() } else { &[] };
        let mut items = Vec::with_capacity(shapes.len());
        for shape in shapes {
            let Some(item) = list.next_element_seed(Follow { shape, builder: self.builder })? else { break };
            match (items.last_mut(), item.scalar()) {
                (Some(before), Some(rest)) => {
                    if !rejoin(before, rest, &item.span, After::Item, self.builder.problems) {
                        items.push(item);
                    }
                }
                _ => items.push(item),
            }
        }
        let span = self.builder.around(items.first().map(|item| &item.span), items.last().map(|item| &item.span));
        Ok(Node { value: Value::List(items), span })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let shapes = if let Shape::Map(shapes) = self.shape { shapes.as_slice() } else { &[] };
        let mut entries = Vec::with_capacity(shapes.len());
        for (key_shape, shape) in shapes {
            let Some(key) = map.next_key_seed(Follow { shape: key_shape, builder: self.builder })? else { break };
            let mut node = map.next_value_seed(Follow { shape, builder: self.builder })?;
            // In a list, `null` and `~` stay words: they may be choices or names.
            if matches!(shape, Shape::Null) {
                node.value = Value::Empty;
            }
            match key.value {
                Value::Scalar(name) if self.builder.rejoins(entries.last_mut(), &name, &key.span, &node) => {}
                Value::Scalar(name) => entries.push(Entry { key: name.trim().to_owned(), key_span: key.span, node }),
                Value::Broken => {}
                _ => self.builder.problems.error(&key.span, t!("bad-key")),
            }
        }
        let span = self.builder.around(entries.first().map(|e| &e.key_span), entries.last().map(|e| &e.node.span));
        Ok(Node { value: Value::Map(self.builder.merge(entries)), span })
    }
}
