//! What the teacher's page and the server say to each other, as JSON.
//!
//! `tests.rs` writes the same types in TypeScript.

use serde::{Deserialize, Serialize};

use super::bytes::Base64;
use super::recipe::ListFile;
use crate::faces::workbench::protocol::{Answer, Ask, Fact, Frame};
use crate::teacher::live::Order;

#[derive(Deserialize)]
pub(super) struct Request {
    /// The teacher's, the most wanted first.
    pub languages: Vec<String>,
    pub ask: LiveAsk,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum LiveAsk {
    Frame(()),
    /// It is answered once there is something newer than `seen`, or after a while.
    Look {
        look: Look,
        seen: Option<Seen>,
    },
    Order(Order),
    /// Hand-ins.
    Take(Vec<Upload>),
    Open(Opening),
    /// The earlier class with this code.
    Reopen(String),
    Grade(()),
    /// Points, comments and decisions.
    Keep(Vec<Fact>),
    /// One of the workbench's, about the results.
    Mark(#[cfg_attr(test, ts(type = "unknown"))] Ask),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Reply {
    Answer(LiveAnswer),
    Refusal(String),
}

/// Each has the name of what was asked.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum LiveAnswer {
    Frame(Frame),
    Look(Shown),
    Order(()),
    /// What came of each.
    Take(Vec<String>),
    Open(()),
    Reopen(()),
    Grade(Graded),
    Keep(()),
    Mark {
        #[cfg_attr(test, ts(type = "unknown"))]
        answer: Answer,
        bytes: Base64,
    },
}

/// What one window shows. The server keeps nothing of it.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Look {
    pub view: View,
    /// The class view's, by its id. Without one it is where most students are, and so is the step.
    pub lesson: String,
    pub step: String,
    pub dialog: Option<Dialog>,
    pub slide: Slide,
    /// The seats whose lines are replayed. With no second, it is a best line.
    pub first: Option<usize>,
    pub second: Option<usize>,
    pub moves: usize,
    pub has_names: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum View {
    Class,
    Step,
    Projector,
    Marks,
    Setup,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Slide {
    Code,
    Play,
    Compare,
}

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Dialog {
    Hold,
    /// The test with this id.
    Finish(String),
    Seat(usize),
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Seen {
    pub version: u64,
    /// While it stays the same, only the parts that have changed are sent.
    pub layout: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Shown {
    pub seen: Seen,
    /// Each is an element that takes the place of the one with its id.
    pub parts: Vec<String>,
    pub title: String,
    /// It changes when the marks may have.
    pub worked: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Graded {
    /// Why there are no results.
    pub withheld: Option<String>,
    pub column: String,
    pub worked: u64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Upload {
    pub name: String,
    pub bytes: Base64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Opening {
    pub lesson: LessonChoice,
    pub list: Option<ListFile>,
    /// With no new list, the open one stays.
    pub keeps_list: bool,
    /// The students keep their seats, their work and the code.
    pub is_same_class: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum LessonChoice {
    Same,
    /// One lesson by its id, or with none the whole course.
    BuiltIn(Option<String>),
    Files(Vec<Upload>),
}
