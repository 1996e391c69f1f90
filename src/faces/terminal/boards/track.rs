//! A line of tokens, folded if it is long.

use ratatui::style::{Color, Style};

use super::colours;
use super::picture::{Picture, Way};
use super::stage::{Stage, block};
use crate::faces::terminal::cells::centred;
use crate::puzzles::board::{Cell, Cells, Spot, Token};

const RED: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(203)).bold();
const BLUE: Style = Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(26)).bold();

pub(super) fn draw(stage: &Stage<'_>, board: &Cells) -> Picture {
    let count = board.cells.len();
    // Under each line: the pointer and the numbers.
    let below = if board.numbered { 2 } else { 0 };
    let lines_at = |size: usize| count.div_ceil(((stage.width + 1) / (size + 1)).max(1));
    let largest = if board.numbered { 15 } else { 3 };
    let in_one_line =
        (3..=largest).rev().step_by(2).find(|&size| lines_at(size) == 1 && (size <= 5 || size < stage.height));
    let size = in_one_line.unwrap_or(match board.numbered {
        true if lines_at(3) * 3 <= stage.height => 3,
        true => 2,
        false => 1,
    });
    let (pitch, lines) = (size + 1, lines_at(size));
    let columns = count.div_ceil(lines);
    let room = stage.height / lines;
    let below = below.min(room.saturating_sub(1).max(below / 2));
    let tall = if board.numbered && size > 2 && room >= 5 { ((size / 2) | 1).max(3) } else { 1 };
    let air = if board.numbered { room.saturating_sub(tall + below).min(tall / 2 + 1) } else { 0 };
    let line = air + tall + below;
    let mut picture = Picture::new(columns * pitch - 1, lines * line);
    if lines == 1 {
        picture.way = Way::Over { longest_slide: pitch };
    }
    for (index, cell) in board.cells.iter().enumerate() {
        let (x, y, spot) = (index % columns * pitch, index / columns * line + air, Spot::Cell(index));
        picture.text(x, y + tall / 2, centred("·", size), colours::PLAIN);
        if let Cell::Token(token) = *cell {
            let (style, arrow) = match token {
                Token::Red => (RED, if size > 3 { "──►" } else { "→" }),
                Token::Blue => (BLUE, if size > 3 { "◄──" } else { "←" }),
            };
            picture.sprite((token as usize, index), x, y, block(vec![(arrow.into(), style)], size, tall, style));
        }
        if board.numbered {
            let sign = sign(stage, spot);
            if below == 2 || sign.is_none() {
                let number = (index + 1).to_string();
                let left = x + (size - number.len()) / 2;
                picture.text(left, y + tall + below - 1, number, stage.style(spot, colours::PLAIN));
            }
            if let Some((sign, style)) = sign {
                picture.text(x, y + tall, centred(&sign.chars().take(size).collect::<String>(), size), style);
            }
        }
        picture.spot(spot, x, y, size, tall + below);
    }
    if lines == 1 && air > 0 {
        stage.arch(&mut picture, air - 1, |spot| {
            if let Spot::Cell(cell) = spot { Some(cell * pitch + size / 2) } else { None }
        });
    }
    picture
}

/// The pointer, between the spot's brackets.
fn sign(stage: &Stage<'_>, spot: Spot) -> Option<(String, Style)> {
    let (state, [open, close]) = (stage.scene.state(spot), stage.brackets(spot));
    let sign = format!("{open}{}{close}", if state.pointed { "▲" } else { " " });
    let style = stage.mark(spot).unwrap_or(colours::POINTER);
    (!sign.trim().is_empty()).then(|| (sign.trim().to_owned(), style))
}
