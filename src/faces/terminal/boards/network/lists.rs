//! A map in words: what can be chosen now, and every link, for a room that the drawing doesn't fit.

use unicode_width::UnicodeWidthStr;

use super::plan::face;
use super::{link_style, town_style};
use crate::faces::terminal::boards::colours;
use crate::faces::terminal::boards::picture::{Picture, Runs};
use crate::faces::terminal::boards::stage::{Stage, width_of};
use crate::faces::terminal::cells::cut;
use crate::puzzles::board::{Link, Network, Spot, Wear};

const LONGEST_LABEL: usize = 12;

pub(super) struct Entry {
    runs: Runs,
    spot: Option<Spot>,
}

pub(super) type Rows = Vec<Vec<Entry>>;

fn row_width(row: &[Entry]) -> usize {
    row.iter().map(|entry| width_of(&entry.runs)).sum()
}

fn wrapped(entries: Vec<Entry>, width: usize) -> Rows {
    let mut rows: Rows = Vec::new();
    for entry in entries {
        match rows.last_mut() {
            Some(row) if row_width(row) + width_of(&entry.runs) <= width => row.push(entry),
            _ => rows.push(vec![entry]),
        }
    }
    rows
}

fn label(network: &Network, town: usize) -> String {
    cut(&network.towns[town].label, LONGEST_LABEL)
}

/// `A-B`, `A→B`, or once it has been taken `A=B` and `A»B`.
fn ends(network: &Network, link: &Link) -> String {
    let joint = match (link.wear, link.one_way) {
        (Wear::Taken, false) => "=",
        (Wear::Taken, true) => "»",
        (Wear::Needless, _) => "·",
        (Wear::Fresh, false) => "-",
        (Wear::Fresh, true) => "→",
    };
    format!("{}{joint}{}", label(network, link.from), label(network, link.to))
}

/// Where the walker is, and each thing on offer with its key: `█A█ ►1 B (3)  2 C (4)`.
pub(super) fn choices(stage: &Stage<'_>, network: &Network) -> Rows {
    let chosen =
        stage.scene.chosen.iter().find_map(|&spot| if let Spot::Slot(town) = spot { Some(town) } else { None });
    let from = network.here.or(chosen);
    let mut entries = Vec::new();
    if let Some(town) = from
        && !stage.scene.offered.is_empty()
    {
        let runs = vec![
            (format!("█{}█", face(&network.towns[town])), town_style(network, town)),
            (" ".into(), colours::PLAIN),
        ];
        entries.push(Entry { runs, spot: None });
    }
    for &spot in &stage.scene.offered {
        let (name, link) = match (spot, from) {
            (Spot::Road(link), Some(from)) => {
                (label(network, network.links[link].other_end(from)), Some(&network.links[link]))
            }
            (Spot::Road(link), None) => (ends(network, &network.links[link]), Some(&network.links[link])),
            (Spot::Slot(town), _) => {
                let leads_there = |link: &&Link| {
                    let is_used_up = network.counts_roads && link.wear == Wear::Taken;
                    from.is_some_and(|from| link.leaves(from) && link.other_end(from) == town) && !is_used_up
                };
                let any_way = || {
                    network.links.iter().find(|link| link.touches(town) && from.is_some_and(|from| link.touches(from)))
                };
                (label(network, town), network.links.iter().find(leads_there).or_else(any_way))
            }
            _ => continue,
        };
        let name = match link.map(Link::caption) {
            Some(caption) if !caption.is_empty() => format!("{name} ({caption})"),
            _ => name,
        };
        let pointer = if stage.scene.state(spot).pointed { "►" } else { " " };
        let key = network.key(spot).map(|key| format!("{key}:")).unwrap_or_default();
        let runs = vec![
            (pointer.into(), colours::POINTER),
            (key, colours::FAINT),
            (name, stage.style(spot, colours::PLAIN)),
            (" ".into(), colours::PLAIN),
        ];
        entries.push(Entry { runs, spot: Some(spot) });
    }
    wrapped(entries, stage.width + 1)
}

/// Every link, in columns if `is_aligned`.
pub(super) fn links(stage: &Stage<'_>, network: &Network, is_aligned: bool) -> Rows {
    let text = |link: &Link| format!("{} {}", ends(network, link), link.caption()).trim_end().to_owned();
    let widest = network.links.iter().map(|link| text(link).width()).max().unwrap_or(0);
    let mut entries = Vec::new();
    for (index, link) in network.links.iter().enumerate() {
        let (spot, text) = (Spot::Road(index), text(link));
        let spare = if is_aligned { widest + 1 - text.width() } else { 0 };
        let (mark, style) = (stage.brackets(spot)[0], stage.mark(spot).unwrap_or(link_style(link)));
        let runs = vec![(text, style), (format!("{mark}{}", " ".repeat(spare)), style)];
        entries.push(Entry { runs, spot: Some(spot) });
    }
    wrapped(entries, stage.width + 1)
}

/// As many rows as fit, from the page of them that has `focus`. A sign shows that there are others.
pub(super) fn draw(rows: Rows, (width, height): (usize, usize), focus: impl Fn(Spot) -> bool) -> Picture {
    let (count, height) = (rows.len(), height.max(1));
    let row = rows.iter().position(|row| row.iter().any(|entry| entry.spot.is_some_and(&focus))).unwrap_or(0);
    let first = (row / height * height).min(count.saturating_sub(height));
    let widest = rows.iter().map(|row| row_width(row)).max().unwrap_or(0) + usize::from(count > height);
    let mut picture = Picture::new(widest.clamp(1, width), count.min(height));
    for (y, row) in rows.into_iter().skip(first).take(height).enumerate() {
        let mut x = 0;
        for Entry { runs, spot } in row {
            let length = width_of(&runs);
            if let Some(spot) = spot {
                picture.spot(spot, x, y, length, 1);
            }
            picture.runs(x, y, runs);
            x += length;
        }
    }
    if count > height {
        picture.text(picture.width - 1, height - 1, "…", colours::POINTER);
    }
    picture
}
