//! The screens beside the step itself, and their keys.

use super::App;
use crate::attempt::Attempt;
use crate::course::{Help, Note, Review};
use crate::game::Map;
use crate::text::Text;
use crate::tui::draw::Drawn;
use crate::tui::input::Key;
use crate::tui::keys::Command;

pub(in crate::tui) enum View {
    Step,
    /// With the lesson under the pointer.
    Menu(usize),
    Walk(Box<Walk>),
    Sheet(Sheet),
    /// The step, under a warning that waits for a yes.
    Confirm(Help, Text),
}

/// Stepping through a line of moves: the student's own in review, or else a best one.
pub(in crate::tui) struct Walk {
    pub attempt: Attempt,
    pub review: Option<Review>,
    /// How many of its moves the board shows.
    pub shown: usize,
}

/// A page that only scrolls.
pub(in crate::tui) enum Sheet {
    Keys,
    /// All of the step's words, for a window too small to show them beside the game.
    Text,
    Map(Map),
    Problems,
}

/// Where `key` takes a pointer that runs from 0 to `last`.
fn moved(pointer: usize, last: usize, key: Key) -> Option<usize> {
    const PAGE: usize = 10;
    let moved = match key {
        Key::Left | Key::Up | Key::Backspace => pointer.saturating_sub(1),
        Key::Right | Key::Down | Key::Char(' ') => pointer + 1,
        Key::PageUp => pointer.saturating_sub(PAGE),
        Key::PageDown => pointer + PAGE,
        Key::Home => 0,
        Key::End => last,
        _ => return None,
    };
    Some(moved.min(last))
}

impl App {
    pub(super) fn press_on_view(&mut self, key: Key, drawn: &Drawn) {
        let command = Command::of(key).filter(|&command| self.has(command));
        match &mut self.view {
            View::Step => self.press_on_step(key, drawn),
            _ if command == Some(Command::Quit) => self.quit = true,
            &mut View::Confirm(help, _) => {
                self.show(View::Step);
                // The key for "yes" is the one that redoes, on a Russian keyboard too.
                if (key == Key::Enter || command == Some(Command::Redo))
                    && let Err(reason) = self.give(help)
                {
                    self.reply = vec![Note::warning(reason)];
                }
            }
            View::Menu(pointer) => {
                let last = self.session.desk().course.lessons.len() - 1;
                match (key, command, moved(*pointer, last, key)) {
                    (_, _, Some(lesson)) => *pointer = lesson,
                    (Key::Char(digit @ '1'..='9'), ..) => *pointer = (digit as usize - '1' as usize).min(last),
                    (Key::Enter, ..) => {
                        let at = self.session.entry_of(*pointer);
                        self.go(at);
                    }
                    (Key::Escape, ..) | (_, Some(Command::Menu), _) => {
                        self.reply.clear();
                        self.show(View::Step);
                    }
                    (_, Some(command @ (Command::HandIn | Command::Keys)), _) => self.command(command),
                    _ => {}
                }
            }
            View::Walk(walk) => {
                let last = walk.attempt.line().len();
                let key = if key == Key::Enter && walk.shown < last { Key::Right } else { key };
                match (key, command, moved(walk.shown, last, key)) {
                    (_, _, Some(shown)) => {
                        let before = walk.attempt.game.board(walk.attempt.position_after(walk.shown));
                        self.motion = (shown.abs_diff(walk.shown) == 1).then_some((before, self.now));
                        walk.shown = shown;
                    }
                    (Key::Escape | Key::Enter, ..) | (_, Some(Command::Review | Command::Solution), _) => {
                        self.show(View::Step)
                    }
                    (_, Some(command @ (Command::Retry | Command::Map | Command::Next | Command::Keys)), _)
                        if walk.review.is_some() =>
                    {
                        self.command(command);
                    }
                    _ => {}
                }
            }
            View::Sheet(_) => match key {
                Key::Up | Key::Down | Key::Home | Key::End => self.scroll_with(key, drawn),
                Key::Char(' ') if self.scroll < drawn.most_scroll => self.scroll_by(drawn.page(), drawn),
                _ => self.show(View::Step),
            },
        }
    }

    /// A click on a lesson in the menu, a move in a list or a choice in a question.
    pub(super) fn click_item(&mut self, index: usize, drawn: &Drawn) {
        match &mut self.view {
            View::Walk(walk) => walk.shown = index,
            View::Menu(_) => self.go(self.session.entry_of(index)),
            View::Step if !self.session.is_finished() => {
                (self.choice, self.just_came) = (index, false);
                self.press(Key::Enter, drawn);
            }
            _ => {}
        }
    }
}
