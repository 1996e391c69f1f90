//! What the shell and the engine say to each other, as JSON.
//!
//! `tests/protocol.rs` writes the same types in TypeScript.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::scorm::{Launch, Report};
use crate::student::play::Millis;

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Start {
    /// The page's data, in Base64.
    pub course: String,
    /// Random, in hexadecimal. Each student who sits down takes the next number for their sitting.
    pub sitting: String,
    pub now: Millis,
    /// The browser's, the most wanted first.
    pub languages: Vec<String>,
    /// What follows `#`.
    pub address: String,
    pub is_narrow: bool,
    /// The page is in a frame that may swallow a download.
    pub is_sandboxed: bool,
    /// All that the page has stored in this browser, or nothing if it can't store.
    pub stored: Option<BTreeMap<String, String>>,
    pub platform: Option<Launch>,
    pub class: Option<Admission>,
}

/// A live class's code, and this browser's secret for it.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Admission {
    pub code: String,
    pub token: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Request {
    pub now: Millis,
    pub input: Input,
}

/// An element's `data-do` and `data-what` make one of these as they stand.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", content = "what", rename_all = "kebab-case")]
pub(crate) enum Input {
    Command(String),
    Key(char),
    Accept,
    Confirm,
    Cancel,
    RubOut,
    Arrow(String),
    Jump(isize),
    /// These four take the `data-spot` of a board.
    Point(String),
    Choose(String),
    Lift(String),
    /// The second is empty for a drop off the board.
    Drag(String, String),
    Item(String),
    /// A drag from one row of an answer that is put in order to another.
    Shift(usize, usize),
    Type(String),
    Open(String),
    /// Answers the greeting at one go.
    Name(String),
    /// A name that the page was given, and so needn't doubt.
    SignIn(String),
    /// Removes a name that has no work.
    Forget(String),
    /// `same` or `new`, where the page has asked which attempt this is.
    Attempt(String),
    Language(String),
    Panel(String),
    /// A file's text, as the browser reads it.
    Import(String),
    /// Whether the hand-in's text got to the clipboard.
    Copied(bool),
    Pause,
    Wake,
    Narrow(bool),
    /// What another tab has stored.
    Stored(BTreeMap<String, String>),
    /// Whether storing works, each time that it changes.
    Saves(bool),
    /// The same for the platform, and after its first commit.
    Commits(bool),
    /// A live class's answer to a call. It is empty if none came.
    Heard(String),
    /// The search with this name is done, here or in the engine that this one mirrors.
    Solved(String),
    /// It ran out of memory.
    Unsolved(String),
    /// How many positions the other engine has found.
    Progress(u64),
    /// Asks what to tell the platform. That takes longer than a frame should, so it comes after one.
    Report,
}

/// What to do, besides showing the screen.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PageEffects {
    /// An empty value removes its entry.
    pub store: BTreeMap<String, String>,
    /// The input came too soon to count, so the screen is put back as it was.
    pub ignored: bool,
    /// Another screen is on show.
    pub arrived: bool,
    /// The pieces should be seen to move.
    pub moved: bool,
    pub beep: bool,
    pub wake_in: Option<Millis>,
    pub download: Option<Download>,
    /// A long search, for a second engine to run.
    pub search: Option<String>,
    /// The platform has something to be told, sooner or later.
    pub report_due: Option<Urgency>,
    pub report: Option<Report>,
    /// What to post to a live class, now and again and again, in place of the last such calls.
    pub calls: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Urgency {
    Soon,
    Now,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Download {
    pub name: String,
    pub text: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Screen {
    pub html: String,
    /// HTML for the live region.
    pub speech: String,
    pub title: String,
    pub lang: &'static str,
    pub address: String,
    /// It changes whenever a tap's place may have come to mean something else.
    pub epoch: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reply {
    #[serde(flatten)]
    pub screen: Screen,
    #[serde(flatten)]
    pub effects: PageEffects,
}
