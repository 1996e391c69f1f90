//! Turns keys and clicks into intents. It keeps only what is the terminal's own: the scroll and the cursor.

use super::field::Field;
use super::input::{Input, Key};
use super::mouse::{Gesture, Mouse};
use super::targets::{Drawn, Target};
use crate::student::play::{Command, Intent, Millis, Screen, StepView, TaskView, View, Way};

/// Entries of a list that a page key passes.
const PAGE: isize = 10;

#[derive(Default)]
pub(super) struct Controls {
    pub field: Field,
    pub mouse: Mouse,
    pub scroll: usize,
    /// The terminal marks a paste, so that keys which merely come together are not taken for one.
    pub marks_pastes: bool,
}

fn is_typing(view: &View) -> bool {
    view.confirm.is_none() && view.step().and_then(StepView::question).is_some_and(|question| question.is_typing)
}

fn is_essay(view: &View) -> bool {
    view.step().and_then(StepView::question).is_some_and(|question| question.is_open())
}

/// What a key says to a question that waits for a yes.
pub(super) fn yes_or_no(key: Key) -> Intent {
    match key {
        Key::Enter => Intent::Accept,
        Key::Left | Key::Right | Key::Tab | Key::BackTab => Intent::Arrow(Way::Right),
        Key::Char(key) => Intent::Key(key),
        _ => Intent::Cancel,
    }
}

/// Whether the up and down keys move a pointer, and don't scroll the text.
fn points_up_and_down(view: &View) -> bool {
    match &view.screen {
        Screen::List(_) | Screen::Table(_) | Screen::Walk(_) | Screen::Map(_) => true,
        Screen::Step(step) => match &step.task {
            TaskView::Page => false,
            TaskView::Waves(_) => true,
            TaskView::Puzzle(puzzle) => puzzle.scene.pointer.is_some() && puzzle.scene.board.is_upright(),
            TaskView::Question(question) => question.pointer.is_some(),
        },
        Screen::Text(_) | Screen::Keys(_) | Screen::Problems(_) | Screen::Paused => false,
    }
}

impl Controls {
    pub fn intent(&mut self, input: Input, view: &View, drawn: &Drawn, now: Millis) -> Option<Intent> {
        let is_listing = matches!(view.screen, Screen::List(_) | Screen::Table(_) | Screen::Walk(_) | Screen::Map(_));
        if matches!(input, Input::Key(_)) {
            self.mouse.forget_click();
        }
        let gesture = match input {
            Input::Press(position) => self.mouse.press(position, drawn, view.epoch, now),
            Input::Drag(position) => self.mouse.drag(position),
            Input::Release(position) => self.mouse.release(position, drawn),
            _ => None,
        };
        match input {
            // With no room to show the game, a key could only do something unseen.
            Input::Key(Key::Char(key)) if drawn.too_small && Command::of_key(key) == Some(Command::Quit) => {
                Some(Intent::Do(Command::Quit))
            }
            _ if drawn.too_small => None,
            Input::Crowded(key) if self.is_pasting(view) => self.paste(if key == Key::Enter { "\n" } else { " " }),
            Input::Key(key) | Input::Crowded(key) => self.key(key, view, drawn),
            Input::Paste(text) if is_typing(view) => self.paste(&text),
            Input::Press(_) | Input::Drag(_) | Input::Release(_) => match gesture? {
                Gesture::Click(Target::Key(key)) => self.key(key, view, drawn),
                Gesture::Click(Target::Do(command)) => Some(Intent::Do(command)),
                Gesture::Click(Target::Yes) => Some(Intent::Confirm),
                Gesture::Click(Target::Spot(spot)) => Some(Intent::Choose(spot)),
                Gesture::Click(Target::Item(index)) => Some(Intent::Item(index)),
                Gesture::Lift(spot) => Some(Intent::Lift(spot)),
                Gesture::Drop { from, to } => Some(Intent::Drag { from, to }),
            },
            Input::Wheel(_) if view.confirm.is_some() => None,
            Input::Wheel(lines) if is_listing => Some(Intent::Arrow(if lines < 0 { Way::Up } else { Way::Down })),
            Input::Wheel(lines) => self.scroll_by(lines, drawn),
            _ => None,
        }
    }

    /// A line break that more text follows at once must not turn that text into commands. Where pastes
    /// are marked it may be typing ahead, unless the answer is one that runs to several lines.
    fn is_pasting(&self, view: &View) -> bool {
        is_typing(view) && (is_essay(view) || !self.marks_pastes)
    }

    fn paste(&mut self, text: &str) -> Option<Intent> {
        self.field.insert(text);
        Some(Intent::Type(self.field.text().to_owned()))
    }

    fn key(&mut self, key: Key, view: &View, drawn: &Drawn) -> Option<Intent> {
        let is_listing = matches!(view.screen, Screen::List(_) | Screen::Table(_) | Screen::Walk(_));
        let is_reading = view.step().map_or(!points_up_and_down(view), |step| matches!(step.task, TaskView::Page));
        let has_more = is_reading && self.scroll < drawn.most_scroll && view.confirm.is_none();
        let is_filling_table = is_typing(view) && points_up_and_down(view);
        Some(match key {
            _ if view.confirm.is_some() => yes_or_no(key),
            Key::Enter if is_typing(view) && is_essay(view) => return self.paste("\n"),
            Key::Submit => return view.offer(Command::Answer).map(|_| Intent::Do(Command::Answer)),
            Key::Up | Key::BackTab if is_filling_table => Intent::Arrow(Way::Up),
            Key::Down | Key::Tab if is_filling_table => Intent::Arrow(Way::Down),
            Key::Enter | Key::Char(' ') if has_more => return self.scroll_by(drawn.page(), drawn),
            Key::Enter => Intent::Accept,
            Key::Escape => Intent::Cancel,
            Key::Tab => Intent::Do(Command::Next),
            Key::BackTab => Intent::Do(Command::Back),
            Key::Function(1) => Intent::Do(Command::Keys),
            Key::Function(2) => Intent::Do(Command::Hint),
            Key::PageUp if is_listing => Intent::Jump(-PAGE),
            Key::PageDown if is_listing => Intent::Jump(PAGE),
            Key::Home if is_listing => Intent::Jump(isize::MIN),
            Key::End if is_listing => Intent::Jump(isize::MAX),
            Key::Backspace if is_listing => Intent::Jump(-1),
            Key::PageUp => return self.scroll_by(-drawn.page(), drawn),
            Key::PageDown => return self.scroll_by(drawn.page(), drawn),
            Key::Up if !points_up_and_down(view) => return self.scroll_by(-1, drawn),
            Key::Down if !points_up_and_down(view) => return self.scroll_by(1, drawn),
            _ if is_typing(view) => {
                self.field.edit(key);
                Intent::Type(self.field.text().to_owned())
            }
            Key::Home => return self.scroll_by(isize::MIN, drawn),
            Key::End => return self.scroll_by(isize::MAX, drawn),
            Key::Backspace | Key::Delete => Intent::RubOut,
            Key::Left => arrow(Way::Left, view, drawn),
            Key::Right => arrow(Way::Right, view, drawn),
            Key::Up => arrow(Way::Up, view, drawn),
            Key::Down => arrow(Way::Down, view, drawn),
            Key::Char(key) => Intent::Key(key),
            Key::Function(_) | Key::Other => return None,
        })
    }

    fn scroll_by(&mut self, lines: isize, drawn: &Drawn) -> Option<Intent> {
        self.scroll = self.scroll.min(drawn.most_scroll).saturating_add_signed(lines).min(drawn.most_scroll);
        None
    }

    /// Keeps the field the same as the view's, which may have been cleared, cut or filled.
    pub fn follow(&mut self, view: &View) {
        let Some(step) = view.step() else { return };
        let text = step.question().and_then(|question| question.field.as_deref()).unwrap_or("");
        self.field.has_lines = is_essay(view);
        if self.field.text() != text {
            self.field.set(text);
        }
    }
}

/// On a board an arrow goes to the nearest spot that way, if there is one.
fn arrow(way: Way, view: &View, drawn: &Drawn) -> Intent {
    let scene = view.step().and_then(StepView::puzzle).map(|puzzle| &puzzle.scene);
    let nearest = scene.and_then(|scene| drawn.nearest(scene.pointer?, way, &scene.offered));
    nearest.map_or(Intent::Arrow(way), Intent::Point)
}
