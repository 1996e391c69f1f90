//! A grid of tiles and walls, with the goal beside it.

use unicode_width::UnicodeWidthStr;

use super::Stage;
use super::picture::Picture;
use crate::board::{Cell, Spot};
use crate::text::t;
use crate::tui::cells::centred;
use crate::tui::theme;

const GAP: usize = 2;

pub(super) fn draw(scene: &Stage<'_>, columns: usize, cells: &[Cell], goal: &[Cell]) -> Picture {
    let rows = cells.len() / columns;
    let label = cells.iter().map(|cell| cell.label().width()).max().unwrap_or(1);
    let title = t!("screen-goal").say(scene.lang);
    let goal_width = (columns * (label + 1)).max(title.width());
    let framed = 3 * rows <= scene.height && columns * (label + 6) + GAP + goal_width <= scene.width;
    let (width, height) = if framed { (label + 6, 3) } else { (label + 2, 1) };
    let top = usize::from(!framed && rows < scene.height);
    let mut picture = Picture::new(columns * width + GAP + goal_width, top + rows * height);
    for (index, cell) in cells.iter().enumerate() {
        let (x, y, spot) = (index % columns * width, top + index / columns * height, Spot::Cell(index));
        let (pointed, chosen) = (scene.pointer == Some(spot), scene.chosen.contains(&spot));
        let frame = if pointed || chosen { theme::ACCENT } else { theme::FAINT };
        if *cell == Cell::Wall {
            (0..height).for_each(|row| picture.text(x, y + row, "#".repeat(width), theme::FAINT));
            continue;
        }
        if framed {
            let [a, b, c, d, across, down] = if pointed || chosen {
                ["╔", "╗", "╚", "╝", "═", "║"]
            } else {
                ["╭", "╮", "╰", "╯", "─", "│"]
            };
            let number = (index + 1).to_string();
            picture.text(x, y, format!("{a}{}{b}", across.repeat(width - 2)), frame);
            picture.text(x, y + 1, format!("{down}{}{down}", " ".repeat(width - 2)), frame);
            picture.text(x, y + 2, format!("{c}{}{d}", across.repeat(width - 2)), frame);
            picture.text(x + width - 1 - number.len(), y + 2, number, theme::FAINT);
        } else {
            let [open, close] = if pointed {
                ["►", "◄"]
            } else if chosen {
                ["[", "]"]
            } else {
                [" ", " "]
            };
            picture.text(x, y, format!("{open}{}{close}", centred("·", label)), frame);
        }
        if let Cell::Piece { label, kind } = cell {
            let style = if chosen { theme::piece(*kind).patch(theme::CHOSEN) } else { theme::piece(*kind) };
            picture.sprite(*kind, x + 1, y + height / 2, vec![vec![(centred(label, width - 2), style)]]);
        }
        picture.spot(spot, x, y, width, height);
    }
    let (left, goal_top) = (columns * width + GAP, if framed { rows.max(1) } else { top });
    if goal_top > 0 {
        picture.text(left, goal_top - 1, title, theme::STRONG);
    }
    for (index, cell) in goal.iter().enumerate() {
        let style = if let Cell::Piece { kind, .. } = cell { theme::piece(*kind) } else { theme::FAINT };
        picture.text(
            left + index % columns * (label + 1),
            goal_top + index / columns,
            centred(cell.label(), label),
            style,
        );
    }
    picture
}
