//! Everything that can wake the screen, and the thread that reads the terminal.

use std::collections::BTreeSet;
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
        let mut held = Held::default();
        while let Ok(burst) = read_burst(&mut held) {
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
fn read_burst(held: &mut Held) -> std::io::Result<Vec<Input>> {
    if SUSPEND_ASKED.swap(false, Ordering::SeqCst) {
        return Ok(vec![Input::Suspend]);
    }
    let is_break = |input: &Input| matches!(input, Input::Key(Key::Enter | Key::Tab));
    let mut burst = Vec::from_iter(translate(event::read()?, held));
    while burst.last().is_some_and(is_break) && event::poll(PASTE_GAP)? {
        burst.extend(translate(event::read()?, held));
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

/// The characters whose keys are down. Windows reports releases too, and gives a character that was typed with
/// Alt and the number pad, or pasted from outside the keyboard's layout, as a release with no press.
#[derive(Default)]
struct Held(BTreeSet<char>);

impl Held {
    fn press(&mut self, key: KeyEvent) {
        // crossterm reports no release for a character of two UTF-16 units.
        if let Some(character) = key.code.as_char().filter(|character| character.len_utf16() == 1) {
            self.0.insert(small(character));
        }
    }

    /// The character to type, if this is the end of an Alt code.
    fn release(&mut self, key: KeyEvent) -> Option<char> {
        let character = key.code.as_char()?;
        // A key comes up as another character if Shift, AltGr or the layout changed while it was down.
        let was_down = self.0.remove(&small(character)) || self.0.pop_first().is_some();
        (!was_down && key.modifiers.is_empty() && !may_be_a_stray_release(character)).then_some(character)
    }
}

/// A key that repeats while Shift goes up is still one key.
fn small(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// Real keys come up with no press too: the V of a Ctrl-V that the console took for itself, or a dead accent.
/// They look just like Alt codes, so what an English or Russian key gives without Shift is never taken for one.
fn may_be_a_stray_release(character: char) -> bool {
    character.is_control()
        || character.is_ascii_alphanumeric()
        || matches!(character, 'А'..='я' | 'Ё' | 'ё')
        || " -=[]\\;,./*+".contains(character)
        || "`'\"^~´¨¸ˇ˘˙˛˝΄".contains(character)
}

fn translate(event: Event, held: &mut Held) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => held.release(key).map(Key::Char).map(Input::Key),
        Event::Key(key) => {
            held.press(key);
            Some(key_input(key))
        }
        Event::FocusLost => {
            // Their releases will go to another window.
            held.0.clear();
            None
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: KeyModifiers = KeyModifiers::NONE;
    const SHIFT: KeyModifiers = KeyModifiers::SHIFT;
    const ALT: KeyModifiers = KeyModifiers::ALT;
    const ALT_GR: KeyModifiers = KeyModifiers::ALT.union(KeyModifiers::CONTROL);

    fn down(character: char, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new_with_kind(KeyCode::Char(character), modifiers, KeyEventKind::Press))
    }

    fn up(character: char, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new_with_kind(KeyCode::Char(character), modifiers, KeyEventKind::Release))
    }

    fn typed(events: impl IntoIterator<Item = Event>) -> String {
        let mut held = Held::default();
        let inputs = events.into_iter().filter_map(|event| translate(event, &mut held));
        inputs.map(|input| if let Input::Key(Key::Char(character)) = input { character } else { '\0' }).collect()
    }

    #[test]
    fn an_alt_code_is_typed() {
        let text = "ééÉ«×−°№—@<";
        assert_eq!(typed(text.chars().map(|character| up(character, NONE))), text);
        assert_eq!(typed([down('é', NONE), up('é', NONE), up('é', NONE)]), "éé");
    }

    #[test]
    fn a_key_is_typed_once_whichever_comes_up_first() {
        for (plain, changed, modifiers) in [
            ('a', 'A', SHIFT),
            ('ж', 'Ж', SHIFT),
            ('3', '№', SHIFT),
            ('é', '2', SHIFT),
            ('і', 'І', SHIFT),
            ('e', '€', ALT_GR),
            ('à', '@', ALT_GR),
            ('ö', 'ö', ALT),
        ] {
            let ways = [(plain, NONE), (changed, modifiers)];
            for ((first, at_first), (last, at_last)) in ways.into_iter().flat_map(|a| ways.map(|b| (a, b))) {
                // The Alt code after it shows that the key isn't thought to be down still.
                assert_eq!(typed([down(first, at_first), up(last, at_last), up('§', NONE)]), format!("{first}§"));
            }
        }
    }

    #[test]
    fn keys_may_overlap_and_repeat() {
        assert_eq!(typed([down('2', SHIFT), down('à', NONE), up('é', NONE), up('à', NONE), up('§', NONE)]), "2à§");
        assert_eq!(typed([down('Ö', SHIFT), down('Ö', SHIFT), down('ö', NONE), up('ö', NONE), up('§', NONE)]), "ÖÖö§");
    }

    #[test]
    fn a_release_whose_press_went_elsewhere_types_nothing() {
        assert_eq!(typed("vVмМё1 =\r".chars().map(|character| up(character, NONE))), "");
        assert_eq!(typed([up('ö', KeyModifiers::CONTROL), up('№', SHIFT), up('€', ALT_GR)]), "");
        assert_eq!(typed([Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, NONE, KeyEventKind::Release))]), "");
    }

    #[test]
    fn a_dead_accent_is_typed_only_with_its_letter() {
        assert_eq!(typed([up('´', NONE), down('é', NONE), up('e', NONE)]), "é");
        assert_eq!(typed([up('^', NONE), down('^', NONE), up(' ', NONE)]), "^");
    }

    #[test]
    fn a_press_with_no_release_does_not_cost_an_alt_code() {
        assert_eq!(typed([down('a', NONE), Event::FocusLost, up('é', NONE)]), "aé");
        assert_eq!(typed([down('😀', NONE), up('é', NONE)]), "😀é");
    }
}
