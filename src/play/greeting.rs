//! Asking who is there. A slip in a name would open a blank course, so a new one is confirmed.

use crate::course::Student;
use crate::text::{Text, nearest, t};

pub(crate) struct Greeting {
    /// Those who have worked here, the latest first.
    known: Vec<Student>,
    state: State,
}

enum State {
    Asking,
    Refused(Text),
    /// The name is new here.
    Doubting(Student),
}

impl Greeting {
    pub fn new(known: Vec<Student>) -> Self {
        Self { known, state: State::Asking }
    }

    pub fn question(&self) -> Text {
        t!("ask-name")
    }

    /// What to say under the question, while the field holds `typed`.
    pub fn advice(&self, typed: &str) -> Text {
        match (&self.state, self.known.first()) {
            (State::Refused(reason), _) => reason.clone(),
            (State::Doubting(new), _) => {
                let unknown = match self.most_like(new) {
                    Some(alike) => t!("name-is-new-but-like", name = &new.name, alike = &alike.name),
                    None => t!("name-is-new", name = &new.name),
                };
                unknown.then(t!("name-confirm"))
            }
            (State::Asking, Some(last)) if typed.trim().is_empty() => t!("name-last", name = &last.name),
            (State::Asking, _) => t!("name-advice"),
        }
    }

    pub fn is_doubtful(&self) -> bool {
        !matches!(self.state, State::Asking)
    }

    /// The student has changed what they typed.
    pub fn edited(&mut self) {
        self.state = State::Asking;
    }

    /// The student, once there is no doubt who they are.
    pub fn submit(&mut self, typed: &str) -> Option<Student> {
        let doubted = if let State::Doubting(student) = &self.state { Some(student) } else { None };
        if typed.trim().is_empty()
            && let Some(offered) = doubted.or(self.known.first())
        {
            return Some(offered.clone());
        }
        self.state = match Student::new(typed) {
            Ok(student)
                if self.known.is_empty() || self.known.iter().chain(doubted).any(|one| one.key == student.key) =>
            {
                return Some(student);
            }
            Ok(student) => State::Doubting(student),
            Err(reason) => State::Refused(reason),
        };
        None
    }

    /// A known name that has all the words of this one, or is within a slip of it.
    fn most_like(&self, new: &Student) -> Option<&Student> {
        let covers = |whole: &Student, part: &Student| {
            part.key.split(' ').all(|word| whole.key.split(' ').any(|own| own == word))
        };
        let near = nearest(&new.key, self.known.iter().map(|known| known.key.as_str()));
        self.known.iter().find(|known| covers(known, new) || covers(new, known) || near == Some(&known.key))
    }
}
