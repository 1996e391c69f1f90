//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{
    BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};
use crossterm::{cursor, execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

use super::theme;
use crate::student::progress::Signs;

static TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Terminal {
    /// Never dropped: ratatui would print an error, and so panic, if the terminal had closed.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    colour: bool,
    signs: Signs,
}

impl Terminal {
    pub fn enter(signs: Signs) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on another thread would otherwise leave this one drawing on the plain screen.
            std::process::exit(101);
        }));
        let inner = ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?;
        let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let mut terminal = Self { inner: ManuallyDrop::new(inner), colour, signs };
        terminal.refresh().inspect_err(|_| restore()).map(|()| terminal)
    }

    /// Takes the terminal, if it isn't taken, and has the next frame drawn in full.
    pub fn refresh(&mut self) -> io::Result<()> {
        if !TAKEN.swap(true, Ordering::SeqCst) {
            enable_raw_mode()?;
            execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
            // Older Windows consoles lack this, and pasting then simply types.
            _ = execute!(io::stdout(), EnableBracketedPaste);
        }
        // Not `clear`, which asks the terminal where the cursor is and would race with the keys.
        let size = self.inner.size()?;
        self.inner.resize(size.into())
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        // A terminal that knows these marks shows the frame all at once.
        queue!(self.inner.backend_mut(), BeginSynchronizedUpdate)?;
        self.inner.draw(|frame| {
            draw(frame);
            if !self.colour {
                theme::strip_colours(frame.buffer_mut());
            }
            if self.signs == Signs::Plain {
                theme::use_plain_signs(frame.buffer_mut());
            }
        })?;
        execute!(self.inner.backend_mut(), EndSynchronizedUpdate)
    }

    /// Windows sends a paste as keys, and so do the consoles that have only plain signs.
    pub fn marks_pastes(&self) -> bool {
        !cfg!(windows) && self.signs == Signs::All
    }

    pub fn bell(&self) -> io::Result<()> {
        io::stdout().write_all(b"\x07").and_then(|()| io::stdout().flush())
    }

    pub fn leave(&self) {
        restore();
    }
}

/// Safe from any thread, and any number of times. If the terminal has gone there is nothing to do.
pub(super) fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        _ = disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// No input makes the real binary panic, so this test runs itself in a pseudo-terminal.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        if std::env::var_os("PANIC_ON_THE_SCREEN").is_some() {
            let mut terminal = super::Terminal::enter(super::Signs::All).unwrap();
            terminal.draw(|frame| frame.render_widget("drawn", frame.area())).unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--exact", "faces::terminal::takeover::tests::a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env("PANIC_ON_THE_SCREEN", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        let mut parser = vt100::Parser::default();
        parser.process(&output);
        let screen = parser.screen();
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert!(String::from_utf8_lossy(&output).contains("drawn"));
        assert!(screen.contents().contains("on purpose") && !screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(pty.master.get_termios(), modes);
    }
}
