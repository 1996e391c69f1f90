//! A page: text to read, and perhaps a search to grow.

use super::Behaviour;
use crate::base::text::{Text, t};
use crate::student::play::{Blocked, Command, Note, Play, TaskView};

pub(super) struct Page;

impl Behaviour for Page {
    fn view(&self, play: &Play) -> TaskView {
        play.visit.waves.as_ref().map_or(TaskView::Page, |waves| TaskView::Waves(Box::new(waves.view())))
    }

    fn status(&self, _: &Play) -> Vec<Note> {
        Vec::new()
    }

    fn is_finished(&self, play: &Play) -> bool {
        play.visit.waves.as_ref().is_none_or(|waves| waves.is_grown())
    }

    fn has_command(&self, play: &Play, command: Command) -> bool {
        // A claim is refused with its reason.
        command == Command::Impossible || (command == Command::Wave && play.visit.waves.is_some())
    }

    fn main_commands(&self, play: &Play) -> &'static [Command] {
        use Command::*;
        if self.is_finished(play) { &[Next, Back, Menu] } else { &[Wave, Next] }
    }

    fn enter(&self, play: &Play) -> Option<Command> {
        Some(if self.is_finished(play) { Command::Next } else { Command::Wave })
    }

    fn take_line(&self, _: &mut Play, _: String) -> Result<(), Text> {
        Err(t!("only-a-page"))
    }

    fn needs_no_hint(&self, _: &Play) -> Result<bool, Blocked> {
        Ok(false)
    }
}
