//! `points`, `credit`, `marks` and `test`. None is in a fingerprint, so they can change after the work is in.

use super::{Points, Share};

/// What a lesson or `course.yaml` says of marking.
#[derive(Default)]
pub(crate) struct Marking {
    /// For `optimal`, `solved` and `assisted`, where it is given.
    pub credit: [Option<Share>; 3],
    pub marks: Option<Scale>,
    pub is_test: bool,
    /// For the steps that don't say.
    pub is_partial: bool,
}

/// The share of a step's points that each result earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Credit {
    pub optimal: Share,
    pub solved: Share,
    pub assisted: Share,
}

/// Each mark with the least share for it, from the highest down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scale(pub(in crate::lessons) Vec<(String, Share)>);

impl Scale {
    /// None below the lowest mark, and out of no points.
    pub fn for_share(&self, points: Points, out_of: Points) -> Option<&str> {
        let share = points.share_of(out_of)?;
        self.0.iter().find(|(_, least)| share >= *least).map(|(mark, _)| mark.as_str())
    }

    pub fn thresholds(&self) -> &[(String, Share)] {
        &self.0
    }
}

impl Marking {
    /// Whether `credit` or `marks` was read.
    pub fn has(&self, key: &str) -> bool {
        if key == "marks" { self.marks.is_some() } else { self.credit.iter().any(Option::is_some) }
    }

    pub fn speaks_of_points(&self) -> bool {
        self.has("marks") || self.has("credit")
    }
}
