//! A teacher's files as lessons: their steps, their texts and their keys.

pub(crate) mod answer;
pub(crate) mod lesson;
pub(crate) mod markdown;
mod memo;
pub(crate) mod search;
