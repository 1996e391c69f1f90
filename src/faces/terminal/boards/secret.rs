//! What a secret is sought with: a balance that tips, a number line that narrows, or rows of pegs. Also a strategy's tree.

use unicode_width::UnicodeWidthStr;

use super::picture::{Picture, Runs};
use super::stage::Stage;
use super::{colours, pad};
use crate::base::text::Lang;
use crate::faces::terminal::cells::{centred, cut};
use crate::puzzles::board::{
    Apparatus, Balance, Branch, Colour, Drawing, Face, Interval, Pan, PegRow, Pegs, Secret, Spot,
};

pub(super) fn draw(stage: &Stage<'_>, secret: &Secret) -> Picture {
    if let Some(strategy) = &secret.strategy {
        let rows = tree(strategy, stage.lang).into_iter().map(|row| (vec![(row, colours::PLAIN)], None));
        return pad::flow(rows, 0);
    }
    let replies = pad::texts(secret.exchanges.iter().map(|exchange| exchange.brief.clone()), stage.width);
    let keys = pad::keys(stage, &secret.pad, stage.width);
    let parts = match &secret.apparatus {
        Apparatus::Balance(own) => vec![balance(stage, own), things(stage, own), keys, replies],
        Apparatus::Interval(own) => vec![line(stage, own), typed(own), keys, replies],
        Apparatus::Pegs(own) => vec![pegs(own, stage.height.saturating_sub(keys.height)), keys],
    };
    pad::stack(parts, stage.height)
}

fn balance(stage: &Stage<'_>, balance: &Balance) -> Picture {
    let pan = (stage.width.saturating_sub(3) / 2).clamp(7, 25);
    let mut picture = Picture::new(2 * pan + 3, 5);
    picture.fill((pan + 1, 1), (1, 3), "║", colours::WOOD);
    picture.text(pan, 4, "▄█▄", colours::WOOD);
    for (side, x) in [(Pan::Left, 0), (Pan::Right, pan + 3)] {
        let y = balance.sinks.map_or(1, |sinks| if sinks == side { 2 } else { 0 });
        let arm = "═".repeat(pan - pan / 2);
        let beam = if side == Pan::Left { (pan / 2, format!("╔{arm}")) } else { (pan + 2, format!("{arm}╗")) };
        picture.text(beam.0, y, beam.1, colours::WOOD);
        let load = Vec::from_iter(balance.on(side).iter().map(|thing| (thing + 1).to_string())).join(" ");
        picture.text(x, y + 1, centred(&cut(&load, pan), pan), colours::STRONG);
        let state = stage.scene.state(side.spot());
        let (sign, style) = if state.chosen { ("═", colours::POINTER) } else { ("─", colours::PLAIN) };
        picture.text(x, y + 2, format!("{}{}┘", if state.pointed { "►" } else { "└" }, sign.repeat(pan - 2)), style);
        picture.spot(side.spot(), x, 0, pan, 5);
    }
    picture
}

fn things(stage: &Stage<'_>, balance: &Balance) -> Picture {
    let thing = |index: usize| {
        let own = &balance.things[index];
        let caption = format!("{}{}", index + 1, own.mark.map_or("", |mark| mark.sign()));
        let style = if own.pan.is_some() { colours::FAINT } else { colours::piece(usize::from(balance.has_cards)) };
        let rank = own.rank.map(|rank| (format!("#{rank}"), colours::POINTER));
        ([stage.tag(Spot::Slot(index), &caption, style), Vec::from_iter(rank)].concat(), Some(Spot::Slot(index)))
    };
    pad::flow((0..balance.things.len()).map(thing), stage.width)
}

fn line(stage: &Stage<'_>, line: &Interval) -> Picture {
    let fits = |number: i64| (line.left.0..=line.left.1).contains(&number);
    if line.has_tiles() {
        let tile = |(index, number): (usize, i64)| {
            let (caption, style) = if fits(number) {
                (number.to_string(), colours::piece(1))
            } else {
                ("×".repeat(number.to_string().len()), colours::FAINT)
            };
            (stage.tag(Spot::Value(index), &caption, style), Some(Spot::Value(index)))
        };
        return pad::flow((line.whole.0..=line.whole.1).enumerate().map(tile), stage.width);
    }
    let width = stage.width.clamp(12, 60) - 2;
    let along = |number: i64| (width as i64 * (number - line.whole.0) / (line.whole.1 - line.whole.0 + 1)) as usize;
    let (mut picture, last) = (Picture::new(width, 3), line.whole.1.to_string());
    picture.text(0, 0, centred(&cut(&line.words().say(stage.lang), width), width), colours::STRONG);
    picture.text(0, 1, "─".repeat(width), colours::FAINT);
    picture.text(along(line.left.0), 1, "█".repeat(along(line.left.1) + 1 - along(line.left.0)), colours::WATER);
    picture.text(0, 2, line.whole.0.to_string(), colours::FAINT);
    picture.text(width.saturating_sub(last.len()), 2, last, colours::FAINT);
    picture
}

fn typed(line: &Interval) -> Picture {
    pad::flow([(vec![(format!("> {}_", line.typed), colours::POINTER)], None)], 0)
}

/// `█` is a peg in its place, and `░` one that is elsewhere. Rows that don't fit go on in the next column.
fn pegs(pegs: &Pegs, height: usize) -> Picture {
    let peg = |colour: usize| {
        let face = Face { drawing: Drawing::Colour(Colour::nth(colour)), ..Face::plain(Pegs::digit(colour)) };
        (format!(" {} ", face.label), pad::style_of(&face, colours::PLAIN))
    };
    let row = |row: &PegRow| -> Runs {
        let holes =
            (0..pegs.length).map(|place| row.colours.get(place).map_or((" · ".into(), colours::FAINT), |&it| peg(it)));
        let reply = row.reply.map(|(placed, near)| {
            (format!(" {placed}:{near} {}{}", "█".repeat(placed), "░".repeat(near)), colours::STRONG)
        });
        holes.chain(reply).collect()
    };
    let (rows, pitch) = (height.saturating_sub(1).clamp(1, pegs.rows.len().max(5)), 4 * pegs.length + 7);
    let mut picture = Picture::new(pegs.rows.len().div_ceil(rows) * pitch, rows + 1);
    for (index, own) in pegs.rows.iter().enumerate() {
        picture.runs(index / rows * pitch, index % rows, row(own));
    }
    picture.runs(0, rows, pegs.crossed.iter().map(|&colour| (format!("×{} ", Pegs::digit(colour)), colours::FAINT)));
    picture
}

/// A row for each end.
fn tree(branch: &Branch, lang: Lang) -> Vec<String> {
    let (label, mut rows) = (branch.label.say(lang), Vec::new());
    for (index, (reply, next)) in branch.branches.iter().enumerate() {
        let is_last = index + 1 == branch.branches.len();
        let (lead, fork) = if index == 0 {
            (label.clone(), "┬")
        } else {
            (" ".repeat(label.width()), if is_last { "└" } else { "├" })
        };
        let first = format!("{lead}{fork}{}─", reply.say(lang));
        let later = format!(
            "{}{}{}",
            " ".repeat(label.width()),
            if is_last { " " } else { "│" },
            " ".repeat(reply.say(lang).width() + 1)
        );
        rows.extend(
            tree(next, lang)
                .into_iter()
                .enumerate()
                .map(|(row, rest)| format!("{}{rest}", if row == 0 { &first } else { &later })),
        );
    }
    if rows.is_empty() { vec![label] } else { rows }
}
