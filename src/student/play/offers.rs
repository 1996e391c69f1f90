//! Which commands work now, why the others don't, and which few matter most.

use super::lists::Listing;
use super::{Blocked, Command, Mode, Offer, Play};
use crate::base::text::{Text, t};
use crate::lessons::lesson::Form;
use crate::student::progress::Grade;

fn only_if(works: bool, reason: Text) -> Result<(), Blocked> {
    if works { Ok(()) } else { Err(reason.into()) }
}

impl Play {
    /// Whether the command is any part of this sitting and this step, and so of the list of all keys.
    pub(super) fn has_key(&self, command: Command) -> bool {
        match command {
            Command::Problems => self.is_preview(),
            Command::HandIn => !self.is_preview(),
            Command::Finish => self.has_finish(),
            Command::First | Command::Second => self.game().is_some(),
            Command::Smaller | Command::Larger | Command::Table => self.family().is_some(),
            _ => command.key().is_some(),
        }
    }

    /// Whether the command belongs to the screen on show. If not, its key is just another key.
    pub(super) fn belongs(&self, command: Command) -> bool {
        use Command::*;
        match (&self.mode, command) {
            (_, Quit) => true,
            (_, Problems) if !self.is_preview() => false,
            (Mode::Step | Mode::List(_), Finish) => self.has_finish(),
            (Mode::Step, Answer) if self.session.is_in_test() => false,
            (Mode::Step, Go) => self.session.attempt().is_some_and(|own| self.visit.selection.ready(own).is_some()),
            (Mode::Step, First | Second) => self.asks_who_starts(),
            (Mode::Step, Impossible) if self.game().is_some() => false,
            (Mode::Step, Smaller | Larger | Table) => self.family().is_some(),
            (Mode::Step, Wave) => self.visit.waves.is_some(),
            (Mode::Step, Answer | Edit) => self.form().is_some(),
            (Mode::Step, _) => ![Better, DeadEnds, Close].contains(&command),
            (Mode::List(list), Menu) => list.kind != Listing::Menu,
            (Mode::List(list), Next | Back) => list.kind != Listing::Menu,
            (Mode::List(_), _) => [Close, HandIn, Keys].contains(&command),
            (Mode::Walk(walk), Better | Retry | Map | Next) => walk.is_review(),
            (Mode::Map(_), Wave | DeadEnds | Next) => true,
            _ => command == Close,
        }
    }

    /// Offers and refusals both come from here, so they can't disagree.
    pub(super) fn allows(&self, command: Command) -> Result<(), Blocked> {
        let session = &self.session;
        use Command::{Edit, Go, Impossible, Redo, Restart, Undo};
        match command {
            Go | Edit | Undo | Redo | Restart | Impossible if session.is_locked() => Err(t!("test-is-finished").into()),
            Command::Finish => Ok(self.may_finish()?),
            Command::Answer => {
                let has_words = self.visit.sheet.is_typing || session.draft().is_some();
                only_if(self.is_choosing() || has_words, t!("nothing-to-answer"))
            }
            Command::Edit => only_if(self.has_field() && self.awaits_answer(), t!("nothing-to-answer")),
            Command::Undo => {
                let has_moved = self.attempt()?.moves_since_choice().is_some() || self.attempt()?.first().is_some();
                let has_chosen = !self.visit.selection.chosen.is_empty();
                only_if(has_moved || has_chosen || session.can_bring_back(), t!("nothing-to-undo"))
            }
            Command::Redo => {
                only_if(self.attempt()?.next_redo().is_some() && !self.is_computers_turn(), t!("nothing-to-redo"))
            }
            Command::Restart => {
                let has_begun = !self.attempt()?.line().is_empty() || self.attempt()?.first().is_some();
                only_if(has_begun || self.is_proved(), t!("already-at-start"))
            }
            Command::Smaller => Ok(self.value_beside(-1).map(drop)?),
            Command::Larger => Ok(self.value_beside(1).map(drop)?),
            Command::Hint => self.next_hint().map(drop),
            Command::Impossible if self.is_proved() => Err(self.claim_stands().into()),
            Command::Impossible => only_if(!self.attempt()?.is_solved(), t!("already-solved")),
            Command::Solution => Ok(self.may_help()?),
            Command::Review => {
                self.hindsight()?;
                only_if(!self.attempt()?.line().is_empty(), t!("nothing-to-review"))
            }
            Command::Better => {
                only_if(matches!(&self.mode, Mode::Walk(walk) if walk.mistake().is_some()), t!("no-mistake"))
            }
            Command::Retry => self.moves_to_retry().map(drop),
            Command::Map => self.may_map().map(drop),
            Command::DeadEnds => {
                only_if(matches!(&self.mode, Mode::Map(map) if map.has_dead_ends()), t!("map-no-dead-ends"))
            }
            Command::Next => {
                only_if(!matches!(&self.mode, Mode::List(list) if list.ends_course(self.record())), t!("end-of-course"))
            }
            Command::Back => {
                only_if(matches!(self.mode, Mode::List(_)) || session.previous_step().is_some(), t!("start-of-course"))
            }
            Command::HandIn => only_if(!self.is_preview(), t!("preview-records-nothing")),
            _ => Ok(()),
        }
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let main = self.main_commands();
        let others = Command::all().filter(|command| !main.contains(command));
        let working =
            main.iter().copied().chain(others).filter(|&command| self.belongs(command) && self.allows(command).is_ok());
        working
            .map(|command| Offer { command, is_main: main.contains(&command), cost: self.warning(command) })
            .collect()
    }

    /// What Enter does, unless it chooses what a pointer is on.
    pub(super) fn enter(&self) -> Option<Command> {
        match &self.mode {
            // There it makes a new line, or a tick.
            Mode::Step if self.visit.sheet.is_typing && self.form() == Some(Form::Open) => None,
            Mode::Step if self.is_choosing() && self.form() == Some(Form::AllOf) => None,
            Mode::Step if self.is_choosing() && self.session.is_in_test() => {
                self.visit.sheet.is_on_ticked().then_some(Command::Next)
            }
            Mode::Step if self.visit.sheet.is_typing && self.session.is_in_test() => Some(Command::Next),
            Mode::Step if self.visit.sheet.is_typing || self.is_choosing() => Some(Command::Answer),
            Mode::Step if self.session.is_locked() => Some(Command::Next),
            Mode::Step if self.has_field() && self.record().draft(self.session.at()).is_some() => Some(Command::Edit),
            Mode::Step if self.limit_passed().is_some() => None,
            Mode::Step if self.is_finished() && self.value_beside(1).is_ok() => Some(Command::Larger),
            Mode::Step if self.is_finished() => Some(Command::Next),
            Mode::Step if self.has_lost_game() => Some(Command::Restart),
            Mode::Step if self.visit.waves.is_some() => Some(Command::Wave),
            Mode::Step => self.has_field().then_some(Command::Edit),
            Mode::Table(_) => None,
            Mode::List(list) if list.pointer.is_some() => None,
            Mode::List(_) if self.should_finish() => Some(Command::Finish),
            Mode::List(list) => Some(if list.ends_course(self.record()) { Command::Menu } else { Command::Next }),
            Mode::Walk(walk) if !walk.is_at_end() => None,
            Mode::Map(map) if !map.is_grown() => Some(Command::Wave),
            _ => Some(Command::Close),
        }
    }

    fn main_commands(&self) -> Vec<Command> {
        use Command::*;
        match &self.mode {
            Mode::Step => {
                let has_problems = self.setup.problems.as_ref().is_some_and(|problems| !problems.is_empty());
                self.main_on_step().iter().copied().chain(has_problems.then_some(Problems)).collect()
            }
            Mode::List(list) if list.kind == Listing::Menu => vec![HandIn, Close],
            Mode::List(_) if self.should_finish() => vec![Finish, Back, Next, HandIn, Menu],
            Mode::List(list) if list.ends_course(self.record()) => vec![HandIn, Menu],
            Mode::List(_) => vec![Next, HandIn, Menu],
            Mode::Walk(_) => vec![Better, Retry, Close],
            Mode::Map(_) => vec![Wave, DeadEnds, Close],
            Mode::Text | Mode::Keys | Mode::Problems | Mode::Table(_) => vec![Close],
        }
    }

    fn main_on_step(&self) -> &'static [Command] {
        use Command::*;
        let (is_finished, is_family) = (self.is_finished(), self.family().is_some());
        match (self.session.attempt(), self.form()) {
            _ if self.session.is_locked() => &[Next, Back, Menu],
            (None, Some(_)) if self.session.is_in_test() && self.visit.sheet.is_typing => &[Next],
            (None, Some(_)) if self.session.is_in_test() => &[Next, Back, Edit],
            (None, Some(_)) if !self.visit.sheet.is_typing && self.has_field() && self.session.draft().is_some() => {
                &[Edit, Answer, Next]
            }
            (Some(_), _) if self.limit_passed().is_some() => &[Undo, Retry, Restart, Review, Next],
            (Some(_), _) if self.asks_who_starts() && is_family => &[First, Second, Larger, Table, Next],
            (Some(_), _) if self.asks_who_starts() => &[First, Second, Hint, Next],
            (Some(_), _) if self.has_lost_game() => &[Restart, Review, Retry, Map, Next],
            (Some(_), _) if is_finished && is_family => &[Larger, Table, Review, Restart, Next],
            (Some(_), _) if is_finished && self.game().is_some() => &[Next, Review, Restart, Map],
            (Some(_), _) if is_finished && self.session.grade() == Grade::Optimal => &[Next, Review, Map],
            (Some(_), _) if is_finished && self.session.step().no_help => &[Next, Restart],
            (Some(_), _) if is_finished => &[Next, Review, Retry, Map],
            // "It can't be done" is just what a child thinks here, and it would cost the star.
            (Some(_), _) if self.knows_of_dead_end() => &[Undo, Retry, Restart, Review],
            (Some(_), _) if is_family => &[Go, Undo, Larger, Table, Next],
            (Some(_), _) => &[Go, Undo, Hint, Impossible, Next],
            (None, Some(_)) if self.visit.sheet.is_typing || self.is_choosing() => &[Answer, Hint, Next],
            (None, Some(_)) if is_finished && self.awaits_answer() => &[Next, Edit],
            (None, Some(_)) if !is_finished => &[Edit, Hint, Next],
            (None, None) if !is_finished => &[Wave, Next],
            (None, _) => &[Next, Back, Menu],
        }
    }
}
