//! A student is a name: there are no accounts.

use crate::base::text::{Text, clean_line, fold, t};

#[derive(Clone, Debug)]
pub(crate) struct Student {
    /// As it was typed.
    pub name: String,
    /// What tells students apart; see [`fold`].
    pub key: String,
}

impl Student {
    pub const LONGEST_NAME: usize = 100;

    pub fn new(name: &str) -> Result<Self, Text> {
        let name = clean_line(name).split_whitespace().collect::<Vec<_>>().join(" ");
        let key = fold(&name);
        if key.is_empty() || name.chars().count() > Self::LONGEST_NAME {
            return Err(t!("bad-student-name", limit = Self::LONGEST_NAME));
        }
        Ok(Self { name, key })
    }
}
