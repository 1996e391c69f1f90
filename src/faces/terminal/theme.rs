//! Colours that read on light and dark terminals alike. Nothing is told by colour alone.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::lessons::markdown::Look;
use crate::student::play::Tone;
use crate::student::progress::Signs;

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const ACCENT: Style = Style::new().fg(Color::Indexed(32)).bold();
pub(super) const CHOSEN: Style = Style::new().bold().reversed();
pub(super) const GOOD: Style = Style::new().fg(Color::Indexed(34));
pub(super) const GOLD: Style = Style::new().fg(Color::Indexed(178)).bold();
pub(super) const STAR: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(220)).bold();
pub(super) const WARNING: Style = Style::new().fg(Color::Indexed(160));

pub(super) fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Good => GOOD.bold(),
        Tone::Win => Style::new().fg(Color::LightYellow).bg(Color::Indexed(22)).bold(),
        Tone::Star => STAR,
        Tone::Warning => WARNING.bold(),
    }
}

pub(super) fn look(look: Look) -> Style {
    let traits = [
        (look.strong, STRONG),
        (look.emphasis, PLAIN.italic()),
        (look.struck, PLAIN.crossed_out()),
        (look.code, PLAIN.fg(Color::Indexed(31))),
        (look.link, PLAIN.underlined()),
        (look.heading, ACCENT),
        (look.faint, FAINT),
    ];
    traits.into_iter().filter(|&(has, _)| has).fold(PLAIN, |style, (_, more)| style.patch(more))
}

/// For `NO_COLOR`. Left to crossterm, coloured text would lose its bold and reverse too.
pub(super) fn strip_colours(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.set_fg(Color::Reset).set_bg(Color::Reset);
    }
}

/// For a console whose font has the results' signs missing, and rounded corners too.
pub(super) fn use_plain_signs(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        let Ok(sign) = cell.symbol().parse::<char>() else { continue };
        cell.set_char(match sign {
            '╭' => '┌',
            '╮' => '┐',
            '╰' => '└',
            '╯' => '┘',
            _ => Signs::Plain.show(sign),
        });
    }
}
