//! The token row, on a dark ground of its own so that the white pointer shows on any terminal.

use ratatui::style::{Color, Style};

use super::Stage;
use super::picture::Picture;
use crate::board::{Spot, Token};
use crate::tui::cells::centred;

const GROUND: Style = Style::new().fg(Color::Indexed(246)).bg(Color::Indexed(234));
const POINTER: Style = Style::new().fg(Color::White).bold();
/// A light shade for each token, and a deep one for the arrow on the other.
const RED: (Color, Color) = (Color::Indexed(203), Color::Indexed(160));
const BLUE: (Color, Color) = (Color::Indexed(75), Color::Indexed(19));

pub(super) fn draw(scene: &Stage<'_>, cells: &[Option<Token>]) -> Picture {
    let size = [5, 3].into_iter().find(|size| cells.len() * (size + 1) <= scene.width).unwrap_or(1);
    let tall = size > 1 && scene.height >= 6;
    let (pitch, rows, top) = (size + 1, if tall { 3 } else { 1 }, usize::from(scene.height >= 4));
    let margin = usize::from(cells.len() * pitch < scene.width);
    let mut picture = Picture::new(cells.len() * pitch - 1 + 2 * margin, top + rows + 2);
    (picture.ground, picture.longest_slide) = (GROUND, Some(pitch));
    for (index, &cell) in cells.iter().enumerate() {
        let (x, spot) = (margin + index * pitch, Spot::Cell(index));
        picture.text(x, top + rows / 2, centred("·", size), GROUND);
        if let Some(token) = cell {
            picture.sprite(token as usize, x, top, face(token, size, tall));
        }
        let sign = if scene.pointer == Some(spot) {
            "▲"
        } else if scene.chosen.contains(&spot) {
            "="
        } else {
            ""
        };
        picture.text(x, top + rows, centred(sign, size), POINTER);
        if size > 1 || index < 9 || index % 5 == 4 {
            picture.text(x, top + rows + 1, centred(&(index + 1).to_string(), size), GROUND);
        }
        picture.spot(spot, x, 0, size, picture.height);
    }
    picture
}

fn face(token: Token, size: usize, tall: bool) -> Vec<Vec<(String, Style)>> {
    let (colour, arrow_colour, arrow) = match token {
        Token::Red => (RED.0, BLUE.1, if size > 3 { "──►" } else { "→" }),
        Token::Blue => (BLUE.0, RED.1, if size > 3 { "◄──" } else { "←" }),
    };
    let middle = vec![(centred(arrow, size), Style::new().fg(arrow_colour).bg(colour).bold())];
    let rim = |half: &str| vec![(half.repeat(size), Style::new().fg(colour))];
    if tall { vec![rim("▄"), middle, rim("▀")] } else { vec![middle] }
}
