//! A scene with its room, and the marks that every shape puts on a spot.
//!
//! None of them is a colour: `►` points, `[chosen]`, `*advised*`, `>its destination<` and `×a slip×`, and what is offered is
//! underlined.

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::colours;
use super::picture::{Picture, Runs};
use crate::base::text::Lang;
use crate::faces::terminal::cells::centred;
use crate::puzzles::board::Advice;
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
        let [open, close] = if state.chosen {
            ["[", "]"]
        } else if self.scene.advised_way().is_some_and(|(_, destination)| destination == spot) {
            [">", "<"]
        } else if state.advised {
            ["*", "*"]
        } else if state.slipped {
            ["×", "×"]
        } else {
            [" ", " "]
        };
        [if state.slipped { "×" } else { open }, close]
    }

    /// The colour of a move that is shown on this spot, if one is.
    pub fn mark(&self, spot: Spot) -> Option<Style> {
        let is_recalled = matches!(self.scene.advice, Advice::Students | Advice::Computers);
        match self.scene.state(spot) {
            state if state.advised => Some(if is_recalled { colours::POINTER } else { colours::ADVICE }),
            state => state.slipped.then_some(colours::SLIP),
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
        let edge = if state.chosen { own } else { self.mark(spot).unwrap_or(style.bold()) };
        let first_edge = if state.slipped { colours::SLIP } else { edge };
        let pointer = if state.pointed { "►" } else { " " };
        vec![(pointer.into(), colours::POINTER), (open.into(), first_edge), (caption.into(), own), (close.into(), edge)]
    }

    /// The advised move as an arch along row `y`, if `column` knows both of its ends.
    pub fn arch(&self, picture: &mut Picture, y: usize, column: impl Fn(Spot) -> Option<usize>) {
        if let Some((&[source], destination)) = self.scene.advised_way()
            && let (Some(from), Some(to)) = (column(source), column(destination))
            && from != to
        {
            let line = "─".repeat(from.abs_diff(to) - 1);
            let arch = if from < to { format!("┌{line}▼") } else { format!("▼{line}┐") };
            picture.text(from.min(to), y, arch, self.mark(source).unwrap_or_default());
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
