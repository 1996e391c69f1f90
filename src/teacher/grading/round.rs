//! What the teacher says of one round of work, beside the files.

use super::class::Register;
use super::matches::Matches;
use super::same::Same;
use super::{ClassList, Due, Match, Zone};
use crate::base::text::Text;
use crate::lessons::lesson::Course;

#[derive(Clone)]
pub(crate) struct Round {
    pub class: Option<ClassList>,
    pub due: Option<Due>,
    pub zone: Zone,
    /// The moment of grading, in milliseconds since 1970. No work was done after it.
    pub now: i64,
    pub matches: Vec<Match>,
    /// The steps and lessons that have changed and are still the same: `STEP`, `LESSON`, `OLD=NEW` or `OLD=`.
    pub same: Vec<String>,
}

impl Round {
    /// Why some of the settings name no row, step or lesson. Grading passes over those.
    pub fn refusals(&self, course: &Course) -> Vec<Text> {
        let register = self.class.as_ref().filter(|_| !self.matches.is_empty()).map(Register::of);
        let matches = Matches::new(&self.matches, self.class.as_ref().zip(register.as_ref()));
        matches.refused.into_iter().chain(Same::read(course, &self.same).refusals()).collect()
    }
}
