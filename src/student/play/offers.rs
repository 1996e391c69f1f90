//! Which commands work now, why the others don't, and which few matter most.

use super::classroom::Delivery;
use super::lists::Listing;
use super::{Blocked, Command, Manner, Mode, Offer, Play};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::DONE;

fn only_if(works: bool, reason: Text) -> Result<(), Blocked> {
    if works { Ok(()) } else { Err(reason.into()) }
}

impl Play {
    /// Whether the command is any part of this sitting and this step, and so of the list of all keys.
    pub fn has_key(&self, command: Command) -> bool {
        match command {
            Command::Problems => self.is_preview(),
            Command::HandIn => !self.is_preview(),
            Command::Finish => self.has_finish(),
            Command::Together if self.session.is_in_test() => false,
            Command::Another => self.deals_afresh(),
            Command::Done => self.behaviour().has_command(self, command),
            Command::Map | Command::Wave | Command::DeadEnds => self.has_map(),
            Command::First | Command::Second | Command::Together => self.behaviour().own_keys().contains(&command),
            Command::Smaller | Command::Larger | Command::Table => self.family().is_some(),
            _ => command.key().is_some(),
        }
    }

    /// A puzzle whose moves are too many to list has none.
    fn has_map(&self) -> bool {
        self.session.attempt().is_none_or(|attempt| attempt.puzzle.handling().is_none())
    }

    /// Whether the command belongs to the screen on show. If not, its key is just another key.
    pub(super) fn belongs(&self, command: Command) -> bool {
        use Command::*;
        match (&self.mode, command) {
            (_, Quit) => true,
            _ if self.is_paused() => false,
            (_, Hint | Solution | Better | Retry | Map | Redo) if self.session.is_friendly() => false,
            (_, Problems) if !self.is_preview() => false,
            (Mode::Step | Mode::List(_), Finish) => self.has_finish(),
            (Mode::Step, Another) => self.deals_afresh(),
            (_, Map) if !self.has_map() => false,
            (Mode::Step, Answer | Done | Edit | Go | First | Second | Together | Impossible | Wave) => {
                self.behaviour().has_command(self, command)
            }
            (Mode::Step, Smaller | Larger | Table) => self.family().is_some(),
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
            Command::Done => Ok(self.attempt()?.clone().play(DONE)?),
            Go | Edit | Undo | Redo | Restart | Impossible if session.is_locked() => Err(self.why_locked().into()),
            Command::Finish => Ok(self.may_finish()?),
            Command::Answer => {
                let has_words = self.visit.sheet.is_typing || session.draft().is_some();
                only_if(self.is_choosing() || has_words, t!("nothing-to-answer"))
            }
            Command::Edit => only_if(self.has_field() && self.awaits_answer(), t!("nothing-to-answer")),
            Command::Undo => {
                let has_moved = self.attempt()?.moves_since_choice().is_some() || self.attempt()?.first().is_some();
                only_if(has_moved || self.has_begun_move() || session.can_bring_back(), t!("nothing-to-undo"))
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
                self.may_go_on()?;
                only_if(!matches!(&self.mode, Mode::List(list) if list.ends_course(self.record())), t!("end-of-course"))
            }
            Command::Back => {
                let reason = if session.previous_step().is_some() { t!("class-held") } else { t!("start-of-course") };
                only_if(matches!(self.mode, Mode::List(_)) || self.previous_open_step().is_some(), reason)
            }
            Command::HandIn => only_if(!self.is_preview(), t!("preview-records-nothing")),
            _ => Ok(()),
        }
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let mut main = self.main_commands();
        main.retain(|&command| command != Command::HandIn || self.needs_hand_in());
        if matches!(self.delivery(), Some(Delivery::Stuck(_))) && !main.contains(&Command::HandIn) {
            main.push(Command::HandIn);
        }
        let others = Command::all().filter(|command| !main.contains(command));
        let working =
            main.iter().copied().chain(others).filter(|&command| self.belongs(command) && self.allows(command).is_ok());
        // Finish's warning goes through the whole course, which a student who is asked first need not wait for.
        let cost = |command| match (command, self.setup.manner) {
            (Command::Finish, Manner::Pointing) => None,
            _ => self.warning(command),
        };
        working.map(|command| Offer { command, is_main: main.contains(&command), cost: cost(command) }).collect()
    }

    /// What Enter does, unless it chooses what a pointer is on.
    pub(super) fn enter(&self) -> Option<Command> {
        match &self.mode {
            _ if self.is_paused() => None,
            Mode::Step if self.session.is_locked() => Some(Command::Next),
            Mode::Step => self.behaviour().enter(self),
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
                let own =
                    if self.session.is_locked() { &[Next, Back, Menu] } else { self.behaviour().main_commands(self) };
                let mut main = Vec::from_iter(own.iter().copied().chain(has_problems.then_some(Problems)));
                if self.deals_afresh() && self.is_finished() {
                    main.retain(|command| ![Map, Retry, Menu].contains(command));
                    main.insert(1, Another);
                }
                main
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
}
