//! What a student's device and a live class's server say to each other, as JSON. There is one call, which the device
//! repeats every second, and makes at once when there is work to send. Making it twice does no harm.

use serde::{Deserialize, Serialize};

use crate::student::play::Directions;

/// A device and a server of different versions refuse each other.
pub(crate) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Call {
    pub version: u32,
    /// The device's own secret, by which it holds its seats.
    pub token: String,
    /// New each time that somebody sits down. The answer repeats it.
    pub link: u64,
    pub name: String,
    pub code: String,
    /// It has been given the seat, and so needs only its token.
    pub is_seated: bool,
    /// A hand-in with events that the server may lack.
    pub work: Option<String>,
    pub cursor: Option<Cursor>,
    /// The number of the last summons that it has heard.
    pub obeyed: u64,
    pub is_leaving: bool,
}

/// How much of a seat's work a device has heard of. After a restart the run is new, and all of it is compared again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cursor {
    pub run: u64,
    pub serial: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub link: u64,
    pub outcome: Outcome,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Seated(Box<Seated>),
    /// Another device has the seat, and the teacher has yet to agree to this one.
    Waiting,
    Refused(Refusal),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Seated {
    /// As the seat has it.
    pub name: String,
    /// In the class list, from 0.
    pub place: Option<usize>,
    pub cursor: Cursor,
    /// A hand-in with the seat's events since the call's cursor.
    pub work: Option<String>,
    /// Each of the call's events that the server now has, as its sitting and number.
    pub received: Vec<(u64, u32)>,
    /// All that the server has received so far is on its disk. Nothing is acknowledged without this.
    pub is_safe: bool,
    /// The seat has no room for the call's events.
    pub is_full: bool,
    pub directions: Directions,
    /// Of the course that is being served; see [`super::edition`].
    pub edition: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Refusal {
    WrongCode,
    /// After several wrong codes.
    SlowDown,
    Locked,
    Full,
    Denied,
    Freed,
    Removed,
    /// The class that is open doesn't know the device. Its own may be opened again.
    Unknown,
    OtherVersion,
}
