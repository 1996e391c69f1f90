//! Everything that can wake the screen, and the thread that reads the terminal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::student::play::{Intent, latin};

/// How long the rest of an unmarked paste may take to follow its line break. Elsewhere than on Windows
/// it has come already, but with no time at all crossterm doesn't look.
const PASTE_GAP: Duration = Duration::from_micros(if cfg!(windows) { 15_000 } else { 300 });

static SUSPEND_ASKED: AtomicBool = AtomicBool::new(false);

pub(super) enum Input {
    Key(Key),
    /// An Enter or a Tab that text followed faster than anyone types: it may be part of a paste.
    Crowded(Key),
    /// The mouse's button goes down, moves while down, and comes up.
    Press(Position),
    Drag(Position),
    Release(Position),
    /// Lines to scroll by.
    Wheel(isize),
    Paste(String),
    /// Time has passed, or the window has changed.
    Tick,
    Refresh,
    /// The terminal is not read again until the reader is told to resume.
    Suspend,
    /// With the signal that asked for it, if one did.
    Quit(Option<i32>),
    /// From the solver, the disk or the watcher.
    News(Intent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Char(char),
    Enter,
    /// Ctrl-D, where Enter makes a new line or a tick.
    Submit,
    Escape,
    Backspace,
    Delete,
    Tab,
    BackTab,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
    Other,
}

pub(super) fn listen(inputs: Sender<Input>, resumed: Receiver<()>) {
    std::thread::spawn(move || {
        // crossterm starts to watch for SIGWINCH when it is first used, and `ask_to_suspend` relies on that.
        _ = event::poll(Duration::ZERO);
        while let Ok(burst) = read_burst() {
            for input in burst {
                // A process stops a thread at a time, so reading on could take keys meant for the shell.
                let must_wait = matches!(input, Input::Suspend);
                if inputs.send(input).is_err() || (must_wait && resumed.recv().is_err()) {
                    return;
                }
            }
        }
        _ = inputs.send(Input::Quit(None));
    });
}

/// Has the reader act as if Ctrl-Z were pressed. Short of a key, only a resize wakes it.
#[cfg(unix)]
pub(super) fn ask_to_suspend() {
    SUSPEND_ASKED.store(true, Ordering::SeqCst);
    _ = signal_hook::low_level::raise(signal_hook::consts::SIGWINCH);
}

/// The next input, and after an Enter or a Tab whatever shows that it was crowded.
fn read_burst() -> std::io::Result<Vec<Input>> {
    if SUSPEND_ASKED.swap(false, Ordering::SeqCst) {
        return Ok(vec![Input::Suspend]);
    }
    let is_break = |input: &Input| matches!(input, Input::Key(Key::Enter | Key::Tab));
    let mut burst = Vec::from_iter(translate(event::read()?));
    while burst.last().is_some_and(is_break) && event::poll(PASTE_GAP)? {
        burst.extend(translate(event::read()?));
    }
    if let [breaks @ .., Input::Key(Key::Char(_))] = &mut burst[..] {
        for input in breaks {
            if let Input::Key(key) = *input {
                *input = Input::Crowded(key);
            }
        }
    }
    Ok(burst)
}

fn translate(event: Event) -> Option<Input> {
    match event {
        // Windows reports releases too.
        Event::Key(key) if key.kind != KeyEventKind::Release => Some(key_input(key)),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Input::Press(Position::new(mouse.column, mouse.row))),
            MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(Position::new(mouse.column, mouse.row))),
            MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(Position::new(mouse.column, mouse.row))),
            MouseEventKind::ScrollUp => Some(Input::Wheel(-2)),
            MouseEventKind::ScrollDown => Some(Input::Wheel(2)),
            _ => None,
        },
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize(..) => Some(Input::Tick),
        _ => None,
    }
}

fn key_input(key: KeyEvent) -> Input {
    // AltGr arrives as Ctrl with Alt, and types a character.
    let control = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    Input::Key(match key.code {
        KeyCode::Char(character) if control => match latin(character) {
            'c' => return Input::Quit(None),
            'z' => return Input::Suspend,
            'l' => return Input::Refresh,
            'd' => Key::Submit,
            'h' => Key::Backspace,
            'j' | 'm' => Key::Enter,
            _ => Key::Other,
        },
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(number) => Key::Function(number),
        _ => Key::Other,
    })
}
