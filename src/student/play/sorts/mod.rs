//! What each sort of task shows, offers and says.

mod fill;
mod friendly;
mod game;
mod moves;
mod page;
mod path;
mod question;
mod secret;

use std::sync::Arc;

pub(super) use moves::{Style, shown};
pub(super) use question::Sheet;

use super::{Blocked, Command, Note, Play, TaskView};
use crate::base::text::Text;
use crate::puzzles::any_puzzle::AnyPuzzle;
use crate::puzzles::attempt::Attempt;
use crate::student::progress::Sort;

/// A sort of task, on the step that is on show. A finished test is locked alike for all, before any of these is asked.
pub(super) trait Behaviour {
    fn view(&self, play: &Play) -> TaskView;

    /// How the step stands. It is worked out afresh each time, so that a late solution completes it.
    fn status(&self, play: &Play) -> Vec<Note>;

    /// Nothing is left to do but go on.
    fn is_finished(&self, play: &Play) -> bool;

    /// The keys that it adds to the list of all keys.
    fn own_keys(&self) -> &'static [Command] {
        &[]
    }

    /// Whether one of the commands that only some sorts have is part of this step now.
    fn has_command(&self, play: &Play, command: Command) -> bool;

    /// The few commands that matter now, the most useful first.
    fn main_commands(&self, play: &Play) -> &'static [Command];

    /// What Enter does, unless it chooses what a pointer is on.
    fn enter(&self, play: &Play) -> Option<Command>;

    /// Moves, or an answer, typed in full.
    fn take_line(&self, play: &mut Play, line: String) -> Result<(), Text>;

    fn needs_no_hint(&self, play: &Play) -> Result<bool, Blocked>;

    /// What `command` would cost a student who still has the star to lose.
    fn warning(&self, _play: &Play, _command: Command) -> Option<Text> {
        None
    }

    /// The solver's numbers, for the author.
    fn figures(&self, _play: &Play) -> Option<Text> {
        None
    }
}

impl Play {
    pub(super) fn behaviour(&self) -> &'static dyn Behaviour {
        match Sort::of(self.assignment(), self.session.at()) {
            Sort::Page => &page::Page,
            Sort::Question(_) => &question::Question,
            Sort::Path(_) => &moves::ByMoves(path::Path),
            Sort::Game(_) if self.session.is_friendly() => &moves::ByMoves(friendly::Friendly),
            Sort::Game(_) => &moves::ByMoves(game::Game),
            Sort::Fill(_) => &moves::ByMoves(fill::Fill),
            Sort::Secret(_) => &moves::ByMoves(secret::Secret),
        }
    }

    /// That of the attempt on show.
    pub(super) fn style(&self, attempt: &Attempt) -> &'static dyn Style {
        if self.session.is_friendly() { &friendly::Friendly } else { style_of(&attempt.puzzle) }
    }
}

pub(super) fn style_of(puzzle: &Arc<dyn AnyPuzzle>) -> &'static dyn Style {
    match Sort::of_puzzle(puzzle) {
        Sort::Game(_) => &game::Game,
        Sort::Fill(_) => &fill::Fill,
        Sort::Secret(_) => &secret::Secret,
        _ => &path::Path,
    }
}
