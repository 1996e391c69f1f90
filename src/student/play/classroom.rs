//! What a face knows of the live class that it is in, as plain data.

use serde::{Deserialize, Serialize};

use crate::base::text::{Text, t};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Classroom {
    pub directions: Directions,
    pub delivery: Delivery,
    /// The teacher now has another version of the lesson.
    pub is_outdated: bool,
}

/// All that the teacher has decided for one student. Steps are named by their paths, and lessons by their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Directions {
    pub is_paused: bool,
    /// The only steps that may be visited. With none, all may.
    pub held_to: Vec<String>,
    pub summons: Option<Summons>,
    pub finished_tests: Vec<String>,
    /// Sittings under this student's name that were somebody else's.
    pub set_aside: Vec<u64>,
    /// Where the teacher has corrected it.
    pub name: Option<String>,
}

/// A call to come to a step. The number tells it from an earlier one to the same step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summons {
    pub number: u64,
    pub step: String,
}

/// Whether all of the student's work is safe with the teacher.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Delivery {
    #[default]
    Sent,
    Sending,
    /// With the reason.
    Stuck(Text),
}

impl Delivery {
    pub fn word(&self) -> Text {
        match self {
            Self::Sent => t!("class-sent"),
            Self::Sending => t!("class-sending"),
            Self::Stuck(_) => t!("class-not-sent"),
        }
    }
}
