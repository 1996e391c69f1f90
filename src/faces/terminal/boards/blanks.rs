//! Blanks to fill in. `!` stands by a value that breaks a condition, and pencil marks are faint.

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::picture::{Picture, Runs};
use super::stage::{Stage, width_of};
use super::{colours, network, pad};
use crate::faces::terminal::cells::{centred, cut, fitted};
use crate::puzzles::board::{Arrangement, Blank, Blanks, Digit, Face, Network, Spot, SumRow, Total};

const LONGEST_NAME: usize = 18;

pub(super) fn draw(stage: &Stage<'_>, blanks: &Blanks) -> Picture {
    let below = pad::keys(stage, &blanks.pad, stage.width);
    let found = blanks.found.as_ref().map_or_else(Picture::default, |found| {
        let fitting = (0..found.len()).map(|first| pad::texts(found[first..].iter().cloned(), stage.width));
        fitting.into_iter().find(|list| list.height <= 3).unwrap_or_default()
    });
    let rows = stage.height.saturating_sub(below.height + found.height);
    let own = match &blanks.arrangement {
        Arrangement::Grid { columns, places, boxes } => grid(stage, blanks, (*columns, places, *boxes), rows),
        Arrangement::Slots => slots(stage, blanks, rows),
        Arrangement::Map(network) => map(stage, blanks, network, rows),
        Arrangement::Sum(lines) => sum(stage, blanks, lines),
        Arrangement::Bag(totals) => bag(stage, blanks, totals),
    };
    let beside = pad::keys(stage, &blanks.pad, stage.width.saturating_sub(own.width + 1));
    if own.height <= rows || own.width + 1 + beside.width > stage.width || beside.height > own.height {
        return pad::stack(vec![own, below, found], stage.height);
    }
    let mut both = Picture::new(own.width + 1 + beside.width, own.height);
    both.lay(own.width + 1, (own.height - beside.height) / 2, beside);
    both.lay(0, 0, own);
    pad::stack(vec![both, found], stage.height)
}

fn ink(stage: &Stage<'_>, index: usize, cell: &Blank) -> Style {
    let plain = if cell.is_given { colours::STRONG } else { colours::POINTER };
    match &cell.face {
        _ if cell.is_broken => colours::SLIP,
        Some(face) => stage.mark(Spot::Slot(index)).unwrap_or(pad::style_of(face, plain)),
        None => stage.mark(Spot::Slot(index)).unwrap_or(colours::FAINT),
    }
}

/// What it holds in `width` cells, between two for its signs. An empty one shows `empty`.
fn blank(stage: &Stage<'_>, index: usize, cell: &Blank, width: usize, empty: &str) -> Runs {
    let (state, [open, close]) = (stage.scene.state(Spot::Slot(index)), stage.brackets(Spot::Slot(index)));
    let style = if state.chosen || state.pointed {
        ink(stage, index, cell).patch(colours::CHOSEN)
    } else {
        ink(stage, index, cell)
    };
    let held = match &cell.face {
        Some(face) if face.label.width() <= width => face.label.clone(),
        Some(face) => face.short.clone(),
        None if cell.notes.is_empty() => empty.to_owned(),
        None => {
            let notes = String::from_iter(cell.notes.iter().map(|note| note.1.as_str()));
            let (open, room) = if state.pointed { ("►", width + 1) } else { ("", width + 2) };
            return vec![(open.into(), colours::POINTER), (centred(&cut(&notes, room), room), style.italic())];
        }
    };
    let edge = stage.mark(Spot::Slot(index)).unwrap_or(colours::POINTER);
    let close = if cell.is_broken { ("!".into(), colours::SLIP) } else { (close.replace(']', " "), edge) };
    vec![
        (if state.pointed { "►" } else { open }.replace('[', " "), edge),
        (centred(&cut(&held, width), width), style),
        close,
    ]
}

fn put(picture: &mut Picture, (x, y): (usize, usize), index: usize, runs: Runs) {
    picture.spot(Spot::Slot(index), x, y, width_of(&runs), 1);
    picture.runs(x, y, runs);
}

fn widest(blanks: &Blanks, spelt: fn(&Face) -> &str) -> usize {
    blanks.faces.iter().map(|face| spelt(face).width()).max().unwrap_or(1)
}

/// Every cell has lines round it if there is room, and otherwise only every box.
fn grid(stage: &Stage<'_>, blanks: &Blanks, shape: GridShape<'_>, height: usize) -> Picture {
    let (columns, places, boxes) = shape;
    let rows = places.len() / columns;
    let (high, wide) = match boxes {
        Some(boxes) => boxes,
        None if 2 * rows < height && !places.contains(&None) => (1, 1),
        None => (rows, columns),
    };
    let least = widest(blanks, |face| &face.short);
    let share = (stage.width.saturating_sub(columns / wide + 1) / columns).saturating_sub(2);
    let wanted = if blanks.has_pieces { 1 } else { widest(blanks, |face| &face.label).max(3) };
    let inner = if share >= wanted { wanted } else { least };
    let left = |column: usize| 1 + column * (inner + 2) + column / wide;
    let top = |row: usize| 1 + row + row / high;
    let mut picture = Picture::new(left(columns), top(rows));
    let has_lines = !places.contains(&None);
    for band in (0..=rows).step_by(high).filter(|_| has_lines) {
        let [first, between, last] = if band == 0 {
            ["┌", "┬", "┐"]
        } else if band == rows {
            ["└", "┴", "┘"]
        } else {
            ["├", "┼", "┤"]
        };
        let line = vec!["─".repeat(wide * (inner + 2)); columns / wide].join(between);
        picture.text(0, top(band) - 1, format!("{first}{line}{last}"), colours::FAINT);
        for column in (0..=columns).step_by(wide).filter(|_| band < rows) {
            picture.fill((left(column) - 1, top(band)), (1, high), "│", colours::FAINT);
        }
    }
    for (place, index) in places.iter().enumerate().filter_map(|(place, cell)| Some((place, (*cell)?))) {
        let (row, column, cell) = (place / columns, place % columns, &blanks.cells[index]);
        let empty =
            cell.label.as_deref().unwrap_or(if blanks.has_pieces && (row + column) % 2 == 1 { "░" } else { "·" });
        put(&mut picture, (left(column), top(row)), index, blank(stage, index, cell, inner, empty));
    }
    picture
}

fn slots(stage: &Stage<'_>, blanks: &Blanks, height: usize) -> Picture {
    let name = blanks.cells.iter().map(|cell| cell.caption().width()).max().unwrap_or(0).min(LONGEST_NAME);
    let inner = widest(blanks, |face| &face.label).clamp(3, LONGEST_NAME) + 1;
    let pitch = name + inner + 4;
    let columns = blanks.cells.len().div_ceil(height.max(1)).min(stage.width / pitch).max(1);
    let rows = blanks.cells.len().div_ceil(columns);
    let mut picture = Picture::new(columns * pitch, rows);
    for (index, cell) in blanks.cells.iter().enumerate() {
        let caption = (fitted(&cell.caption(), name + 1), colours::STRONG);
        let runs = [vec![caption], blank(stage, index, cell, inner, &"_".repeat(inner))].concat();
        put(&mut picture, (index / rows * pitch, index % rows), index, runs);
    }
    picture
}

/// Each town's name has its value after it.
fn map(stage: &Stage<'_>, blanks: &Blanks, network: &Network, height: usize) -> Picture {
    let (inner, mut roomy) = (widest(blanks, |face| &face.short), network.clone());
    let name = |cell: &Blank| cut(&cell.caption(), 6);
    for (town, cell) in roomy.towns.iter_mut().zip(&blanks.cells) {
        town.label = format!("{} {}", name(cell), "_".repeat(inner));
    }
    let Some((mut picture, towns)) = network::roads_alone(stage, &roomy, (stage.width, height)) else {
        return pad::stack(vec![slots(stage, blanks, height / 2), network::in_words(network, stage.width)], height);
    };
    for (index, (cell, point)) in blanks.cells.iter().zip(towns).enumerate() {
        let own = Blank { face: None, notes: Vec::new(), ..cell.clone() };
        let held = cell.face.as_ref().map_or("_".repeat(inner), |face| fitted(&face.short, inner));
        let caption = format!("{} {held}", name(cell));
        let mut runs = blank(stage, index, &own, caption.width(), &caption);
        runs[1].1 =
            runs[1].1.not_dim().patch(if cell.face.is_some() { ink(stage, index, cell) } else { colours::STRONG });
        put(&mut picture, point, index, runs);
    }
    picture
}

/// The sum in letters, and beside it the same in digits.
fn sum(stage: &Stage<'_>, blanks: &Blanks, rows: &[SumRow]) -> Picture {
    let longest = rows.iter().map(|row| row.digits.len()).max().unwrap_or(0);
    let (letters, width) = (2 + 2 * longest, 2 + 2 * longest + 4 + 3 * longest);
    let mut picture = Picture::new(width, rows.len() + 1);
    for (y, row) in rows.iter().enumerate() {
        let y = y + usize::from(row.operator == Some('='));
        for (x, length) in [(0, letters), (letters + 3, 1 + 3 * longest)] {
            match row.operator {
                Some('=') => picture.text(x, y - 1, "─".repeat(length), colours::FAINT),
                Some(operator) => picture.text(x, y, operator, colours::PLAIN),
                None => {}
            }
        }
        for (place, digit) in (1..).zip(row.digits.iter().rev()) {
            match *digit {
                Digit::Known(digit) => {
                    [letters - 2 * place + 1, width - 3 * place + 1]
                        .into_iter()
                        .for_each(|x| picture.text(x, y, digit.to_string(), colours::STRONG));
                }
                Digit::Cell(index) => {
                    let cell = &blanks.cells[index];
                    let style =
                        if stage.scene.state(Spot::Slot(index)).pointed { colours::CHOSEN } else { colours::STRONG };
                    picture.text(letters - 2 * place + 1, y, cell.caption(), style);
                    put(&mut picture, (width - 3 * place, y), index, blank(stage, index, cell, 1, "·"));
                }
            }
        }
    }
    picture
}

fn bag(stage: &Stage<'_>, blanks: &Blanks, totals: &[Total]) -> Picture {
    let name = blanks.cells.iter().map(|cell| cell.caption().width()).max().unwrap_or(0).min(LONGEST_NAME);
    let item = |(index, cell): (usize, &Blank)| {
        let style = if cell.face.is_some() { ink(stage, index, cell) } else { colours::PLAIN };
        let caption = format!("({}) {}", if cell.face.is_some() { "x" } else { " " }, fitted(&cell.caption(), name));
        let rest = vec![
            (if cell.is_broken { "! " } else { "  " }.into(), colours::SLIP),
            (blanks.amounts(cell), colours::PLAIN),
        ];
        ([stage.tag(Spot::Slot(index), &caption, style), rest].concat(), Some(Spot::Slot(index)))
    };
    let totals =
        totals.iter().map(|total| (vec![(format!(" {} ", total.words().say(stage.lang)), colours::HULL)], None));
    pad::stack(
        vec![pad::flow(blanks.cells.iter().enumerate().map(item), 0), pad::flow(totals, stage.width)],
        stage.height,
    )
}

/// Its columns, the cell at each place, and the size of its boxes.
type GridShape<'a> = (usize, &'a [Option<usize>], Option<(usize, usize)>);
