//! What a learning platform knows a student by, in its downloads and in its gradebook.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Account {
    /// The participant's number, which is new for each assignment.
    Moodle(u64),
    Canvas(u64),
    /// Teams gives only a folder with the student's name, here folded.
    Teams(String),
}

impl Account {
    /// What tells namesakes apart in a report.
    pub fn tag(&self) -> String {
        match self {
            Self::Moodle(id) | Self::Canvas(id) => id.to_string(),
            Self::Teams(name) => name.clone(),
        }
    }
}
