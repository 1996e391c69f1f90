//! A scene with its room, and the marks that every shape puts on a spot.
//!
//! None of them is a colour: `►` points, `[chosen]`, `*advised*` and `>its destination<`, and what is offered is
//! underlined.

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::colours;
use super::picture::{Picture, Runs};
use crate::base::text::Lang;
use crate::faces::terminal::cells::centred;
use crate::puzzles::board::{Scene, Spot};

/// What [`Stage::tag`] adds to a caption.
pub(super) const TAG: usize = 3;

pub(super) struct Stage<'a> {
    pub scene: &'a Scene,
    /// The scene before the move under way, and how far along that is, from 0 to 1.
    pub motion: Option<(&'a Scene, f32)>,
    pub lang: Lang,
    /// The room to draw in.
    pub width: usize,
    pub height: usize,
}

impl Stage<'_> {
    /// The signs on either side of a spot's caption.
    pub fn brackets(&self, spot: Spot) -> [&'static str; 2] {
        let state = self.scene.state(spot);
        if state.chosen {
            ["[", "]"]
        } else if self.scene.advised_way().is_some_and(|(_, destination)| destination == spot) {
            [">", "<"]
        } else if state.advised {
            ["*", "*"]
        } else {
            [" ", " "]
        }
    }

    pub fn style(&self, spot: Spot, style: Style) -> Style {
        match self.scene.state(spot) {
            state if state.chosen => style.patch(colours::CHOSEN),
            state if state.offered => style.patch(colours::OFFERED),
            _ => style,
        }
    }

    pub fn tag(&self, spot: Spot, caption: &str, style: Style) -> Runs {
        let (state, [open, close]) = (self.scene.state(spot), self.brackets(spot));
        let own = self.style(spot, style);
        let edge = match style.bg {
            _ if state.chosen => own,
            None if state.advised => colours::ADVICE,
            _ => style.bold(),
        };
        let pointer = if state.pointed { "►" } else { " " };
        vec![(pointer.into(), colours::POINTER), (open.into(), edge), (caption.into(), own), (close.into(), edge)]
    }

    /// The advised move as an arch along row `y`, if `column` knows both of its ends.
    pub fn arch(&self, picture: &mut Picture, y: usize, column: impl Fn(Spot) -> Option<usize>) {
        if let Some((&[source], destination)) = self.scene.advised_way()
            && let (Some(from), Some(to)) = (column(source), column(destination))
            && from != to
        {
            let line = "─".repeat(from.abs_diff(to) - 1);
            let arch = if from < to { format!("┌{line}▼") } else { format!("▼{line}┐") };
            picture.text(from.min(to), y, arch, colours::ADVICE);
        }
    }
}

pub(super) fn width_of(runs: &Runs) -> usize {
    runs.iter().map(|(text, _)| text.width()).sum()
}

/// A filled block with `middle` in it, between half rows if it is tall enough.
pub(super) fn block(middle: Runs, width: usize, height: usize, style: Style) -> Vec<Runs> {
    let spare = width.saturating_sub(width_of(&middle));
    let pad = |length: usize| (" ".repeat(length), style);
    let row = |row: usize| match row {
        _ if row == (height - 1) / 2 => [vec![pad(spare / 2)], middle.clone(), vec![pad(spare - spare / 2)]].concat(),
        0 => vec![(centred(&"▄".repeat(width - 2 * usize::from(width > 6)), width), colours::rim(style))],
        _ if row + 1 == height => {
            vec![(centred(&"▀".repeat(width - 2 * usize::from(width > 6)), width), colours::rim(style))]
        }
        _ => vec![("█".repeat(width), colours::rim(style))],
    };
    (0..height).map(row).collect()
}
