//! Heaps: each with its name and number, and under those its things in rows.

use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::faces::terminal::boards::colours;
use crate::faces::terminal::boards::picture::{Picture, Runs};
use crate::faces::terminal::boards::stage::{Stage, TAG};
use crate::faces::terminal::boards::strip::{self, Item};
use crate::faces::terminal::cells::cut;
use crate::puzzles::board::{Heap, Heaps, Spot, Thing};

const STONE: Style = Style::new().fg(Color::Indexed(246));
const GOLD: Style = Style::new().fg(Color::Indexed(178));
const HEAD: Style = Style::new().fg(Color::Indexed(160));

/// A thing's rows, from the top.
type Likeness = &'static [(&'static str, Style)];

/// From the largest to the smallest.
fn likenesses(thing: Thing) -> [Likeness; 3] {
    match thing {
        Thing::Stones => [&[("▄█▄", STONE), ("▀█▀", STONE)], &[("██", STONE)], &[("o", colours::STRONG)]],
        Thing::Matches => [
            &[("▄", HEAD), ("║", colours::WOOD), ("║", colours::WOOD)],
            &[("▄", HEAD), ("║", colours::WOOD)],
            &[("i", colours::WOOD)],
        ],
        Thing::Coins => [&[("▄▀▄", GOLD), ("▀▄▀", GOLD)], &[("()", GOLD)], &[("o", GOLD)]],
    }
}

pub(in crate::faces::terminal::boards) fn draw(stage: &Stage<'_>, board: &Heaps) -> Picture {
    let forms = likenesses(board.thing).into_iter().flat_map(|likeness| [1, 0].map(|gap| (Some(likeness), gap)));
    // Things that can't be picked may be left out, since their number is there.
    let mut pictures =
        forms.chain((!board.can_pick).then_some((None, 0))).map(|(likeness, gap)| in_form(stage, board, likeness, gap));
    let mut last = Picture::default();
    let fitting = pictures.find_map(|picture| {
        if picture.height <= stage.height {
            Some(picture)
        } else {
            last = picture;
            None
        }
    });
    fitting.unwrap_or(last)
}

/// `gap` is the empty rows between the parts.
fn in_form(stage: &Stage<'_>, board: &Heaps, likeness: Option<Likeness>, gap: usize) -> Picture {
    let mut picture = Picture::default();
    let below = |picture: &mut Picture, part: Picture, gap: usize| {
        let (top, width, height) = (picture.height, part.width, part.height);
        picture.lay(0, top, part);
        (picture.width, picture.height) = (picture.width.max(width), top + height + gap);
    };
    for (place, heap) in board.heaps.iter().enumerate() {
        let mut heading = vec![Item::plain(cut(&caption(stage, board, place), stage.width), colours::STRONG)];
        heading.extend(buttons(stage, board, Some(place)));
        below(&mut picture, strip::draw(stage, &[heading]), 0);
        let things = likeness.map(|likeness| things(stage, board.can_pick, (place, heap), likeness));
        below(&mut picture, things.unwrap_or_default(), gap);
    }
    let mut shared = buttons(stage, board, None);
    if stage.scene.state(Spot::Hand).offered {
        let words = cut(&board.taking(&stage.scene.chosen).say(stage.lang), stage.width.saturating_sub(TAG).max(4));
        shared = vec![Item { runs: stage.tag(Spot::Hand, &words, colours::piece(2)), spot: Some(Spot::Hand) }];
    }
    below(&mut picture, strip::draw(stage, &[shared]), 0);
    // So that it doesn't shift as its words change.
    picture.width = picture.width.max(stage.width.min(36));
    picture
}

fn caption(stage: &Stage<'_>, board: &Heaps, place: usize) -> String {
    let (heap, key) = (&board.heaps[place], board.key(place).map(|digit| format!(" [{digit}]")).unwrap_or_default());
    let things = board.thing.counted(heap.count).say(stage.lang);
    let key = if stage.scene.pointer.is_some() { key } else { String::new() };
    heap.label.as_ref().map_or(format!(" {things}{key}"), |label| format!(" {label}: {things}{key}"))
}

fn buttons(stage: &Stage<'_>, board: &Heaps, heap: Option<usize>) -> Vec<Item> {
    let is_played = stage.scene.pointer.is_some() || !stage.scene.trail.is_empty();
    let own = board.buttons.iter().enumerate().filter(|(_, button)| button.heap == heap && is_played);
    own.map(|(index, button)| {
        let words =
            cut(&format!("{} {}", index + 1, button.words.say(stage.lang)), stage.width.saturating_sub(TAG).max(4));
        Item { runs: stage.tag(Spot::Slot(index), &words, colours::piece(1)), spot: Some(Spot::Slot(index)) }
    })
    .collect()
}

fn things(stage: &Stage<'_>, can_pick: bool, (place, heap): (usize, &Heap), likeness: Likeness) -> Picture {
    let (body, tall) = (likeness[0].0.width(), likeness.len());
    let pitch = body + if can_pick { TAG } else { 1 };
    let most = (stage.width.saturating_sub(usize::from(!can_pick)) / pitch).max(1);
    // Rows of ten or five are easy to count.
    let columns =
        if can_pick { heap.room.div_ceil(heap.room.div_ceil(most).max(1)).max(1) } else { (most / 5 * 5).max(1) };
    let mut picture = Picture::new(columns * pitch + usize::from(!can_pick), heap.room.div_ceil(columns).max(1) * tall);
    for index in 0..heap.room {
        let (x, y, spot) = (index % columns * pitch, index / columns * tall, Spot::Piece { place, index });
        if index >= heap.shown() {
            picture.text(x + pitch - body.div_ceil(2) - 1, y + tall - 1, "·", colours::FAINT);
            continue;
        }
        for (row, &(signs, style)) in likeness.iter().enumerate() {
            let mut runs: Runs =
                if can_pick { stage.tag(spot, signs, style) } else { vec![(format!(" {signs}"), style)] };
            // Underlined or reversed, it would no longer look like the thing.
            if let [pointer, _, own, _] = &mut runs[..] {
                own.1 = style;
                pointer.0 = if row + 1 == tall { pointer.0.clone() } else { " ".to_owned() };
            }
            picture.runs(x, y + row, runs);
        }
        if can_pick {
            picture.spot(spot, x, y, pitch, tall);
        }
    }
    picture
}
