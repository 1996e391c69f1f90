//! The boards' colours, which read on light and dark terminals alike.

use ratatui::style::{Color, Style};

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const POINTER: Style = Style::new().fg(Color::Indexed(32)).bold();
pub(super) const CHOSEN: Style = Style::new().bold().reversed();
pub(super) const OFFERED: Style = Style::new().underlined();
pub(super) const ADVICE: Style = Style::new().fg(Color::Indexed(34)).bold();
pub(super) const SLIP: Style = Style::new().fg(Color::Indexed(160)).bold();
pub(super) const WATER: Style = Style::new().fg(Color::Indexed(39));
pub(super) const LAND: Style = Style::new().fg(Color::Indexed(64));
pub(super) const WOOD: Style = Style::new().fg(Color::Indexed(137));
pub(super) const HULL: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(179)).bold();

/// Light enough for dark text.
const PIECES: [u8; 8] = [222, 117, 151, 217, 183, 216, 159, 187];

pub(super) fn piece(kind: usize) -> Style {
    Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(PIECES[kind % PIECES.len()]))
}

/// For block signs that continue something filled with `style`.
pub(super) fn rim(style: Style) -> Style {
    Style::new().fg(style.bg.unwrap_or_default())
}
