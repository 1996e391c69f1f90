//! One lesson's file, in YAML or in Markdown.

mod assemble;
mod decode;
mod definitions;
pub(crate) mod from_markdown;
pub(crate) mod from_yaml;
mod near_misses;

pub(crate) use decode::decode;
