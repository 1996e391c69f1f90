//! Pegs, with discs drawn to size.

use unicode_width::UnicodeWidthStr;

use super::Stage;
use super::picture::Picture;
use crate::board::{Piece, Place, Spot, Vehicle};
use crate::tui::cells::{centred, cut};
use crate::tui::theme;

pub(super) fn draw(scene: &Stage<'_>, stacks: &[Place], vehicle: Option<&Vehicle>) -> Picture {
    let pieces: Vec<&Piece> = stacks.iter().flat_map(|stack| &stack.pieces).collect();
    let largest = pieces.iter().map(|piece| piece.size).max().unwrap_or(0);
    let names =
        stacks.iter().map(|stack| stack.label.width() + 5).chain(vehicle.map(|vehicle| vehicle.label.width() + 2));
    let room = (scene.width + 1) / stacks.len() - 1;
    let narrowest_peg = names.max().unwrap_or(0).min((room.saturating_sub(1) | 1).max(7));
    // Labels if they fit, or if nothing else tells two pieces apart; otherwise a piece's number.
    let smallest_for = |caption: fn(&Piece) -> String, growth: usize| {
        pieces
            .iter()
            .map(|piece| (caption(piece).width() + 2).saturating_sub(growth * piece.size))
            .max()
            .unwrap_or(0)
            .max(3)
            | 1
    };
    let label: fn(&Piece) -> String = |piece| piece.label.clone();
    let number: fn(&Piece) -> String = |piece| piece.numbers.first().map_or(String::new(), i64::to_string);
    let alike = pieces.iter().any(|one| pieces.iter().any(|other| one.size == other.size && one.kind != other.kind));
    let terse = if alike { label } else { number };
    let forms = [(label, 4), (label, 2), (terse, 2)];
    let (caption, growth) = forms
        .into_iter()
        .find(|&(caption, growth)| smallest_for(caption, growth) + growth * largest <= room)
        .unwrap_or((terse, 1));
    // Long labels are cut before a peg is pushed out of sight.
    let smallest = smallest_for(caption, growth).min((room.saturating_sub(growth * largest + 1) | 1).max(7));
    let peg = (smallest + growth * largest).max(narrowest_peg) | 1;

    let below = 2 + usize::from(vehicle.is_some());
    let base = pieces.len() + scene.height.saturating_sub(pieces.len() + below).min(2);
    let mut picture = Picture::new(stacks.len() * (peg + 1) - 1, base + below);
    picture.longest_slide = Some(0);
    for (index, stack) in stacks.iter().enumerate() {
        let (x, spot) = (index * (peg + 1), Spot::Slot(index));
        (usize::from(base > pieces.len())..base).for_each(|y| picture.text(x + peg / 2, y, "│", theme::FAINT));
        picture.text(x, base, format!("{0}┷{0}", "━".repeat(peg / 2)), theme::PLAIN);
        let name = cut(&format!("{} {}", index + 1, stack.label), peg - 3);
        picture.runs(x + (peg - name.width() - 3) / 2, base + 1, scene.tag(spot, &name, theme::STRONG));
        for (height, piece) in stack.pieces.iter().enumerate() {
            let width = smallest + growth * piece.size;
            let lifted = height + 1 == stack.pieces.len() && scene.chosen.contains(&spot);
            let disc =
                vec![(format!("({})", centred(&cut(&caption(piece), width - 2), width - 2)), theme::piece(piece.kind))];
            picture.sprite(piece.kind, x + (peg - width) / 2, if lifted { 0 } else { base - 1 - height }, vec![disc]);
        }
        if let Some(vehicle) = vehicle.filter(|vehicle| vehicle.place == index) {
            picture.text(x, base + 2, centred(&format!("╲{}╱", vehicle.label), peg), theme::STRONG);
        }
        picture.spot(spot, x, 0, peg, picture.height);
    }
    picture
}
