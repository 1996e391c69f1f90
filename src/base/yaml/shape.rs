//! serde_yaml's first pass, which learns only the shape, within the limits.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};

use super::scan::{Kind, Token};
use crate::base::limits;

pub(super) const TOO_DEEP: &str = "nested too deeply";
pub(super) const TOO_LARGE: &str = "aliases expand too far";

/// Takes what the text expands to from the bytes `left`.
pub(super) fn survey(text: &str, base: usize, tokens: &[Token], left: &mut usize) -> Result<Shape, serde_yaml::Error> {
    let words = tokens
        .iter()
        .filter(|token| token.kind == Kind::Plain)
        .map(|token| &text.as_bytes()[token.span.start - base..token.span.end - base]);
    let numbers = words.filter(|word| word.iter().all(|byte| byte.is_ascii_hexdigit() || b"+-.xo_".contains(byte)));
    let longest_number = numbers.map(<[u8]>::len).max().unwrap_or(0);
    let has_aliases = tokens.iter().any(|token| token.kind == Kind::Alias);
    let room = Cell::new(*left);
    let shape = Survey { depth: 0, room: &room, number_cost: 1 + if has_aliases { longest_number / 16 } else { 0 } }
        .deserialize(serde_yaml::Deserializer::from_str(text));
    *left = room.get();
    shape
}

pub(super) enum Shape {
    Null,
    Scalar,
    Tagged,
    List(Vec<Shape>),
    Map(Vec<(Shape, Shape)>),
}

/// It counts what it takes in, since aliases can multiply a small file.
#[derive(Clone, Copy)]
struct Survey<'a> {
    depth: usize,
    room: &'a Cell<usize>,
    /// A number arrives without its length, yet is parsed anew for each alias of it.
    number_cost: usize,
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
            self.spend(self.number_cost).map(|()| Shape::Scalar)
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
        let (tag, content): (String, _) = tagged.variant()?;
        self.spend(tag.len())?;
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
