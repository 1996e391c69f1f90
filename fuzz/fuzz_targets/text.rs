//! Stands in for the catalogue: messages are built, and never worded.

pub(crate) use crate::fold::{advice, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lang {
    En,
    Ru,
}

#[derive(Debug)]
pub(crate) struct Text;

impl<T: ToString> From<T> for Text {
    fn from(_: T) -> Self {
        Self
    }
}

impl Text {
    pub fn and<T>(_: impl IntoIterator<Item = T>) -> Self {
        Self
    }

    pub fn or<T>(_: impl IntoIterator<Item = T>) -> Self {
        Self
    }
    pub fn join<T>(_: impl IntoIterator<Item = T>, _: &str) -> Self {
        Self
    }
}

macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)*) => {{
        $(_ = &$value;)*
        $crate::text::Text
    }};
}
pub(crate) use t;
