//! Two passes of serde_yaml: the first learns the shape, the second reads each scalar as spelt.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;

use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, IgnoredAny, MapAccess, SeqAccess, VariantAccess, Visitor,
};

use super::scan::{Kind, Token};
use super::{Entry, Node, Value};
use crate::diagnostic::{Problems, Span};
use crate::limits;
use crate::text::{clean, fold, is_unsafe, t};

pub(super) const TOO_DEEP: &str = "nested too deeply";
pub(super) const TOO_LARGE: &str = "aliases expand too far";

pub(super) fn build(
    text: &str,
    base: usize,
    tokens: &[Token],
    problems: &mut Problems,
) -> Result<Node, serde_yaml::Error> {
    let room = Cell::new(limits::FILE_BYTES);
    let shape = Survey { depth: 0, room: &room }.deserialize(serde_yaml::Deserializer::from_str(text))?;
    if matches!(shape, Shape::Null) {
        return Ok(Node { value: Value::Empty, span: base..base });
    }
    let mut builder = Builder { text, base, tokens, last: base..base, room: limits::FILE_BYTES, problems };
    Follow { shape: &shape, builder: &mut builder }.deserialize(serde_yaml::Deserializer::from_str(text))
}

enum Shape {
    Null,
    Scalar,
    Tagged,
    List(Vec<Shape>),
    Map(Vec<(Shape, Shape)>),
}

/// The first pass. It counts what it takes in, since aliases can multiply a small file.
#[derive(Clone, Copy)]
struct Survey<'a> {
    depth: usize,
    room: &'a Cell<usize>,
}

impl Survey<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        self.room.set(self.room.get().checked_sub(bytes).ok_or_else(|| E::custom(TOO_LARGE))?);
        Ok(())
    }

    fn inside<E: de::Error>(self) -> Result<Self, E> {
        self.spend(1)?;
        if self.depth >= limits::NESTING {
            return Err(E::custom(TOO_DEEP));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Survey<'_> {
    type Value = Shape;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Shape, D::Error> {
        input.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E: de::Error>(self, _: $type) -> Result<Shape, E> {
            self.spend(1).map(|()| Shape::Scalar)
        }
    )*};
}

impl<'de> Visitor<'de> for Survey<'_> {
    type Value = Shape;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("YAML")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_f64: f64);

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Shape, E> {
        self.spend(text.chars().count().max(1)).map(|()| Shape::Scalar)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Shape, E> {
        self.spend(1).map(|()| Shape::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Shape, E> {
        self.visit_unit()
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<Shape, A::Error> {
        let (IgnoredAny, content) = tagged.variant()?;
        content.newtype_variant_seed(self.inside()?).map(|_| Shape::Tagged)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Shape, A::Error> {
        let inner = self.inside()?;
        let items = std::iter::from_fn(|| list.next_element_seed(inner).transpose());
        items.collect::<Result<_, _>>().map(Shape::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Shape, A::Error> {
        let inner = self.inside()?;
        let entries = std::iter::from_fn(|| map.next_entry_seed(inner, inner).transpose());
        entries.collect::<Result<_, _>>().map(Shape::Map)
    }
}

struct Builder<'a> {
    text: &'a str,
    base: usize,
    tokens: &'a [Token],
    /// The scalar read last, after which the next one is looked for.
    last: Span,
    /// Counted again, since the first pass can't see how long a number is.
    room: usize,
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
        let token = self.tokens[next..].iter().find(|token| token.kind != Kind::Anchor);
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
                let Builder { text, base, last, problems, .. } = self.builder;
                let after = text.get(last.end - *base..).and_then(|rest| rest.find('!'));
                let span = after.map_or(last.clone(), |at| last.end + at..last.end + at + 1);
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
        let room = self.builder.room.checked_sub(scalar.chars().count());
        self.builder.room = room.ok_or_else(|| E::custom(TOO_LARGE))?;
        Ok(self.builder.scalar(scalar, self.shape))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let shapes = if let Shape::List(shapes) = self.shape { shapes.as_slice() } else { &[] };
        let mut items = Vec::with_capacity(shapes.len());
        for shape in shapes {
            items.extend(list.next_element_seed(Follow { shape, builder: self.builder })?);
        }
        let span = self.builder.around(items.first().map(|item| &item.span), items.last().map(|item| &item.span));
        Ok(Node { value: Value::List(items), span })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let shapes = if let Shape::Map(shapes) = self.shape { shapes.as_slice() } else { &[] };
        let mut entries = Vec::with_capacity(shapes.len());
        for (key_shape, shape) in shapes {
            let Some(key) = map.next_key_seed(Follow { shape: key_shape, builder: self.builder })? else { break };
            let node = map.next_value_seed(Follow { shape, builder: self.builder })?;
            match key.value {
                Value::Scalar(name) => entries.push(Entry { key: name.trim().to_owned(), key_span: key.span, node }),
                Value::Broken => {}
                _ => self.builder.problems.error(&key.span, t!("bad-key")),
            }
        }
        let span = self.builder.around(entries.first().map(|e| &e.key_span), entries.last().map(|e| &e.node.span));
        Ok(Node { value: Value::Map(self.builder.merge(entries)), span })
    }
}
