//! Pegs, with discs drawn to size. A stack that is too tall shows its top, and counts the rest.

use unicode_width::UnicodeWidthStr;

use super::colours;
use super::picture::{Picture, VEHICLE, Way};
use super::stage::{Stage, TAG, width_of};
use super::strip;
use crate::faces::terminal::cells::{centred, cut};
use crate::puzzles::board::{Piece, Spot, Stacks};

const THICKEST: usize = 5;
const WIDEST: usize = 61;

pub(super) fn draw(stage: &Stage<'_>, board: &Stacks) -> Picture {
    let count = board.pieces().count().max(1);
    // The row for the disc in hand, and those for the names and the vehicle.
    let (hand, names) = (usize::from(!board.is_goal), 1 + usize::from(board.vehicle.is_some()));
    let terse = |piece: &Piece| board.terse(piece);
    if board.is_goal && count + names > stage.height {
        return strip::goal(stage, &board.stacks, &terse);
    }
    let room = stage.height.saturating_sub(hand + names);
    if room < count.min(2) {
        return strip::stacks(stage, &board.stacks, board.vehicle.as_ref(), &terse);
    }
    let plinth = usize::from(room > count);
    let thickness = ((room - plinth) / (count + hand)).clamp(1, if board.is_goal { 1 } else { THICKEST });
    let sizes = board.pieces().map(|piece| piece.size).max().unwrap_or(0);
    let name = board.stacks.iter().map(|stack| stack.label.width() + 2 + TAG).max().unwrap_or(0);
    let longest =
        |caption: &dyn Fn(&Piece) -> String| board.pieces().map(|piece| caption(piece).width()).max().unwrap_or(1);
    let share = ((stage.width + 1) / board.stacks.len()).saturating_sub(1);
    let wanted = (longest(&|piece| piece.label.clone()) + 4 * thickness * (sizes + 1)).max(name).min(WIDEST);
    let peg = (share.min(wanted).max(longest(&terse).min(6) + 1).max(3) - 1) | 1;
    // The narrowest disc that leaves every caption room, where each size is `growth` wider than the last.
    let smallest = |caption: &dyn Fn(&Piece) -> String, growth: usize| {
        board.pieces().map(|piece| (caption(piece).width() + 2).saturating_sub(growth * piece.size)).fold(3, usize::max)
            | 1
    };
    let label = |piece: &Piece| piece.label.clone();
    let caption: &dyn Fn(&Piece) -> String = if smallest(&label, 2) + 2 * sizes <= peg { &label } else { &terse };
    let least = smallest(caption, 2).max(peg / (sizes + 2)).min(peg) | 1;
    let length = |piece: &Piece| {
        let to_scale = least + (peg - least) / 2 * piece.size / sizes.max(1) * 2;
        to_scale.max((caption(piece).width() + 2) | 1).min(peg)
    };

    let shown = count.min(room);
    let top = hand * (thickness.min(room - plinth + 1 - shown * thickness));
    let base = top + shown * thickness + usize::from(top + shown * thickness + plinth + names < stage.height);
    let pitch = (peg + 1).max(1 + TAG);
    let mut picture = Picture::new(board.stacks.len() * pitch - usize::from(peg > 3), base + plinth + names);
    picture.way = Way::Over { longest_slide: 0 };
    for (index, stack) in board.stacks.iter().enumerate() {
        let (x, spot) = (index * pitch, Spot::Slot(index));
        picture.fill((x + peg / 2, top), (1, base - top), if thickness > 1 { "║" } else { "│" }, colours::WOOD);
        picture.fill((x, base), (peg, plinth), "▀", colours::WOOD);
        let heading = strip::heading(stage, index, stack, pitch, board.is_goal);
        picture.runs(x + peg.saturating_sub(width_of(&heading)) / 2, base + plinth, heading);
        if stack.is_open {
            picture.text(x + peg / 2, base - 1, "?", colours::STRONG);
        }
        let hidden = if stack.pieces.len() > shown { stack.pieces.len() + 1 - shown } else { 0 };
        if hidden > 0 {
            picture.text(x, base - 1, centred(&format!("+{hidden}"), peg), colours::STRONG);
        }
        picture.spot(spot, x, 0, peg, picture.height);
        for (below, piece) in stack.pieces.iter().enumerate().skip(hidden) {
            let is_lifted = below + 1 == stack.pieces.len() && stage.scene.state(spot).chosen;
            let y = if is_lifted { 0 } else { base - (below + 1 - hidden.saturating_sub(1)) * thickness };
            let (length, style) = (length(piece), colours::piece(piece.kind));
            let row = |row: usize| {
                if row != thickness / 2 {
                    return vec![(if row == 0 { "▄" } else { "█" }.repeat(length), colours::rim(style))];
                }
                let words = caption(piece);
                let face = match words.width() + 2 <= length {
                    true => format!("({})", centred(&words, length - 2)),
                    false => centred(&cut(&words, length), length),
                };
                vec![(face, style)]
            };
            picture.sprite((piece.kind, index), x + (peg - length) / 2, y, (0..thickness).map(row).collect());
            if below + 1 < stack.pieces.len() {
                picture.spot(Spot::Piece { place: index, index: below }, x + (peg - length) / 2, y, length, thickness);
            }
        }
    }
    if let Some(vehicle) = &board.vehicle {
        let hull = vec![(centred(&cut(&vehicle.label, peg), peg), colours::HULL)];
        picture.sprite((VEHICLE, 0), vehicle.place * pitch, base + plinth + 1, vec![hull]);
    }
    stage.arch(&mut picture, top.saturating_sub(1), |spot| {
        if let Spot::Slot(index) = spot { Some(index * pitch + peg / 2) } else { None }
    });
    picture
}
