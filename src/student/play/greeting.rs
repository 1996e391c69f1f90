//! Asking who is there. A slip in a name would open a blank course, and an empty one a classmate's, so each is confirmed.

use super::{Confirm, Intent, Manner};
use crate::base::text::{Text, nearest, t};
use crate::student::progress::Student;

/// Somebody who has been here.
#[derive(Clone)]
pub(crate) struct Known {
    pub student: Student,
    /// Without any, the name may be a slip, and can be removed.
    pub has_work: bool,
}

pub(crate) struct Greeting {
    /// The latest first.
    pub known: Vec<Known>,
    /// The class list's names, where the teacher has given one.
    pub class: Vec<Student>,
    manner: Manner,
    state: State,
}

enum State {
    Asking,
    Refused(Text),
    /// The name is new here.
    Doubting(Student),
    /// "Are you Ann Lee?", with the name to take if not.
    Guessing(Student, Confirm, Option<Student>),
}

impl Greeting {
    pub fn new(known: Vec<Known>, class: Vec<Student>, manner: Manner) -> Self {
        Self { known, class, manner, state: State::Asking }
    }

    pub fn question(&self) -> Text {
        if self.class.is_empty() { t!("ask-name") } else { t!("ask-name-if-unlisted") }
    }

    /// What to say under the question.
    pub fn advice(&self) -> Text {
        self.advice_ending(t!("name-confirm"))
    }

    /// `how_to_confirm` a new name depends on whether there is a key to press.
    pub fn advice_ending(&self, how_to_confirm: Text) -> Text {
        match (&self.state, self.known.first()) {
            (State::Refused(reason), _) => reason.clone(),
            (State::Doubting(new), _) => {
                let unknown = match self.most_like(new) {
                    Some(alike) => t!("name-is-new-but-like", name = &new.name, alike = &alike.name),
                    None => t!("name-is-new", name = &new.name),
                };
                unknown.then(how_to_confirm)
            }
            (_, Some(last)) if self.manner == Manner::Typing => t!("name-last", name = &last.student.name),
            _ => t!("name-advice"),
        }
    }

    pub fn is_doubtful(&self) -> bool {
        matches!(self.state, State::Refused(_) | State::Doubting(_))
    }

    pub fn confirm(&self) -> Option<&Confirm> {
        if let State::Guessing(_, confirm, _) = &self.state { Some(confirm) } else { None }
    }

    /// The student has changed what they typed.
    pub fn edited(&mut self) {
        self.state = State::Asking;
    }

    /// The student, once there is no doubt who they are.
    pub fn submit(&mut self, typed: &str) -> Option<Student> {
        let doubted = if let State::Doubting(student) = &self.state { Some(student) } else { None };
        let guess = |student: &Student, otherwise| {
            State::Guessing(student.clone(), Confirm::new(t!("name-are-you", name = &student.name)), otherwise)
        };
        self.state = match (Student::new(typed), self.known.first()) {
            (Err(_), _) if typed.trim().is_empty() && doubted.is_some() => return doubted.cloned(),
            (Err(_), Some(last)) if typed.trim().is_empty() => match self.manner {
                Manner::Typing => return Some(last.student.clone()),
                Manner::Pointing => guess(&last.student, None),
            },
            (Err(reason), _) => State::Refused(reason),
            (Ok(student), _) => {
                if let Some(listed) = self.class.iter().find(|listed| listed.key == student.key) {
                    return Some(listed.clone());
                }
                if self.everyone().next().is_none() || self.everyone().chain(doubted).any(|one| one.key == student.key)
                {
                    return Some(student);
                }
                let short_for = |listed: &&Student| student.key.starts_with(listed.key.trim_end_matches('.'));
                match self.class.iter().filter(short_for).max_by_key(|listed| listed.key.len()) {
                    Some(listed) => guess(listed, Some(student)),
                    None => State::Doubting(student),
                }
            }
        };
        None
    }

    /// Takes the answer to [`Self::confirm`].
    pub fn answer(&mut self, intent: &Intent) -> Option<Student> {
        let State::Guessing(student, confirm, otherwise) = &mut self.state else { return None };
        if confirm.answer(intent)? {
            return Some(student.clone());
        }
        self.state = otherwise.take().map_or(State::Asking, State::Doubting);
        None
    }

    /// The latest name that has no work.
    pub fn unused(&self) -> Option<&Student> {
        self.known.iter().find(|known| !known.has_work).map(|known| &known.student)
    }

    /// Drops a name that has no work, and gives it for the face to forget too.
    pub fn remove(&mut self, name: &str) -> Option<Student> {
        let index = self.known.iter().position(|known| known.student.name == name && !known.has_work)?;
        self.state = State::Asking;
        Some(self.known.remove(index).student)
    }

    fn everyone(&self) -> impl Iterator<Item = &Student> + Clone {
        self.known.iter().map(|known| &known.student).chain(&self.class)
    }

    /// A known name that has all the words of this one, or is within a slip of it.
    fn most_like(&self, new: &Student) -> Option<&Student> {
        let covers = |whole: &Student, part: &Student| {
            part.key.split(' ').all(|word| whole.key.split(' ').any(|own| own == word))
        };
        let near = nearest(&new.key, self.everyone().map(|known| known.key.as_str()));
        self.everyone().find(|known| covers(known, new) || covers(new, known) || near == Some(&known.key))
    }
}
