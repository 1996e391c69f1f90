//! A number line or a pond, with the hopper over its number and under it all what the digits do.

use ratatui::style::{Color, Style};

use crate::faces::terminal::boards::colours;
use crate::faces::terminal::boards::picture::{Picture, Way};
use crate::faces::terminal::boards::stage::{Stage, TAG};
use crate::faces::terminal::boards::strip::{self, Item};
use crate::faces::terminal::cells::{centred, cut};
use crate::puzzles::board::{NumberLine, Role, Spot};

const FROG: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(77)).bold();
const RABBIT: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(254)).bold();
const STONE: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(252));

pub(in crate::faces::terminal::boards) fn draw(stage: &Stage<'_>, line: &NumberLine) -> Picture {
    let count = line.cells.len();
    let digits = [0, count - 1].map(|cell| line.number(cell).to_string().len()).into_iter().max().unwrap_or(1);
    let pitch = (stage.width / count).clamp(digits + TAG, digits + TAG + 2);
    let rows = count.div_ceil((stage.width / pitch).max(1));
    let (columns, hops) = (count.div_ceil(rows), hops(stage, line));
    let room = stage.height.saturating_sub(hops.height) / rows;
    // Above the numbers are the hopper's rows, and under them the ground.
    let (air, ground) = (room.saturating_sub(2).clamp(1, 3), usize::from(room > 2));
    let (high, width) = (air + 1 + ground, (columns * pitch).max(hops.width));
    let mut picture = Picture::new(width, rows * high + hops.height);
    picture.way = if rows == 1 { Way::Over { longest_slide: 0 } } else { Way::Straight };
    let corner = |cell: usize| (cell % columns * pitch, cell / columns * high + air);
    for cell in 0..count {
        let ((x, y), spot) = (corner(cell), Spot::Cell(cell));
        let (sign, style) = match line.cells[cell] {
            Role::Goal => ("☼", colours::piece(0)),
            Role::Stop if !line.passed.contains(&cell) => ("!", STONE),
            Role::Closed => ("×", colours::FAINT),
            Role::Plain | Role::Stop => ("", STONE),
        };
        picture.text(x + 1, y - 1, centred(sign, pitch - 1), colours::STRONG);
        picture.runs(x, y, stage.tag(spot, &centred(&line.number(cell).to_string(), pitch - TAG), style));
        let (under, style) = if line.is_pond { ("≈", colours::WATER) } else { ("─", colours::WOOD) };
        picture.fill((x, y + 1), (pitch, ground), under, style);
        picture.spot(spot, x, y - 1, pitch, 2);
    }
    let (x, y) = corner(line.here);
    let (top, face, style) = if line.is_pond { ("▄ ▄", "o_o", FROG) } else { ("█ █", "·.·", RABBIT) };
    let mut hopper = vec![vec![(face.to_owned(), style)]];
    hopper.splice(0..0, (air > 1).then(|| vec![(top.to_owned(), colours::rim(style))]));
    picture.sprite((0, line.here), x + 1 + (pitch - 4) / 2, y - hopper.len(), hopper);
    picture.lay((width - hops.width) / 2, rows * high, hops);
    picture
}

fn hops(stage: &Stage<'_>, line: &NumberLine) -> Picture {
    if line.hops.is_empty() || (stage.scene.pointer.is_none() && stage.scene.trail.is_empty()) {
        return Picture::default();
    }
    let items = line.hops.iter().enumerate().map(|(index, (words, _))| {
        let words = cut(&format!("{} {}", index + 1, words.say(stage.lang)), stage.width.saturating_sub(TAG).max(4));
        Item { runs: stage.tag(Spot::Slot(index), &words, colours::piece(1)), spot: Some(Spot::Slot(index)) }
    });
    strip::draw(stage, &[items.collect()])
}
