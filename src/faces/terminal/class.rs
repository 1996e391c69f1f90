//! The teacher's terminal while a class is served.

use std::io;
use std::time::Duration;

use super::input::{Input, Key};
use super::{FullScreen, controls, draw};
use crate::base::text::{Text, t};
use crate::faces::live::Server;
use crate::student::play::{Confirm, latin};
use crate::teacher::live::Order;

const BETWEEN_FRAMES: Duration = Duration::from_millis(300);

impl FullScreen {
    /// Until the teacher stops it. Gives why, if the server has failed.
    pub fn watch_class(&mut self, server: &Server) -> io::Result<Option<Text>> {
        let mut console = draw::Console::default();
        loop {
            let overview = match server.overview() {
                Ok(overview) => overview,
                Err(failure) => return Ok(Some(failure)),
            };
            self.terminal.draw(|frame| draw::class(frame, &overview, &mut console, self.lang))?;
            let key = match self.wait(Some(BETWEEN_FRAMES))? {
                Input::Quit(_) => return Ok(None),
                Input::Key(key) | Input::Crowded(key) => key,
                Input::Wheel(lines) if lines < 0 => Key::Up,
                Input::Wheel(_) => Key::Down,
                _ => continue,
            };
            if let Some(asked) = &mut console.confirm {
                match asked.answer(&controls::yes_or_no(key)) {
                    Some(true) => return Ok(None),
                    Some(false) => console.confirm = None,
                    None => {}
                }
                continue;
            }
            console.link = None;
            match if let Key::Char(typed) = key { Key::Char(latin(typed)) } else { key } {
                Key::Char('t') | Key::Enter => {
                    let url = server.teachers_url();
                    console.link = open::that_detached(&url).is_err().then_some(url);
                }
                Key::Char('l') => console.link = Some(server.teachers_url()),
                Key::Char('p') => _ = server.order(Order::Pause(!overview.is_paused)),
                Key::Char('q') => console.confirm = Some(Confirm::new(t!("serve-stop"))),
                Key::Down | Key::PageDown => console.scroll += 1,
                Key::Up | Key::PageUp => console.scroll = console.scroll.saturating_sub(1),
                _ => {}
            }
        }
    }
}
