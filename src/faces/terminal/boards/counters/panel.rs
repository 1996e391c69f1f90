//! A machine: its read-outs, its buttons, its keypad and the numbers so far.

use unicode_width::UnicodeWidthStr;

use crate::base::text::{Text, t};
use crate::faces::terminal::boards::colours;
use crate::faces::terminal::boards::picture::Picture;
use crate::faces::terminal::boards::stage::{Stage, TAG, block, width_of};
use crate::faces::terminal::boards::strip::{self, Item};
use crate::faces::terminal::cells::{centred, cut, fitted};
use crate::puzzles::board::{Control, Keypad, Panel, Readout, Spot};

/// Five rows of three dots for each digit, and last for the minus sign.
const DIGITS: [u16; 11] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717, 0o00700];
const DOTS_HIGH: usize = 5;
/// The colour of the keypad, among those of pieces.
const KEY_HUE: usize = 7;

/// How large the parts are drawn.
#[derive(Clone, Copy)]
struct Form {
    /// The rows of a button, and of a key.
    tall: usize,
    /// The rows of a dot of a large digit; 0 for plain digits.
    dot: usize,
    /// The empty rows between the parts.
    gap: usize,
}

pub(in crate::faces::terminal::boards) fn draw(stage: &Stage<'_>, panel: &Panel) -> Picture {
    let forms = [(3, 3), (3, 2), (3, 1), (3, 0), (1, 3), (1, 2), (1, 1), (1, 0)].into_iter();
    let forms = forms.flat_map(|(tall, dot)| [1, 0].map(|gap| Form { tall, dot, gap }));
    let mut pictures =
        forms.filter(|form| form.dot == 0 || form.gap > 0).filter_map(|form| in_form(stage, panel, form));
    pictures.find(|picture| picture.height <= stage.height).unwrap_or_else(|| in_lines(stage, panel))
}

fn captions(stage: &Stage<'_>, panel: &Panel) -> Vec<String> {
    let room = stage.width.saturating_sub(TAG).max(4);
    (1..)
        .zip(&panel.buttons)
        .map(|(number, words)| cut(&format!("{number}  {}", words.say(stage.lang)), room))
        .collect()
}

/// None if the room is too narrow for it. The picture's height grows as each part is added.
fn in_form(stage: &Stage<'_>, panel: &Panel, form: Form) -> Option<Picture> {
    let captions = captions(stage, panel);
    let button = captions.iter().map(|caption| caption.width()).max().unwrap_or(0);
    let is_busy = panel.readouts.len() > 1 || panel.keypad.is_some();
    let width = stage.width.min(if is_busy { 60 } else { 36 } + 24 * form.dot).max(button + TAG).max(4);
    let mut picture = Picture::new(width, 0);
    readouts(stage, panel, form, &mut picture)?;
    let notes = Text::join(panel.notes(), " ").say(stage.lang);
    let notes =
        if notes.width() > width { panel.notes().iter().map(|it| it.say(stage.lang)).collect() } else { vec![notes] };
    for note in notes.iter().filter(|note| !note.is_empty()) {
        picture.text(0, picture.height, centred(&cut(note, width), width), colours::STRONG);
        picture.height += 1;
    }
    picture.height += form.gap;
    let length = if form.tall > 1 { (button + 8).max(width / 2).min(width - 1) } else { button + 2 };
    for (index, caption) in captions.iter().enumerate() {
        let at = ((width - length - 1) / 2, picture.height);
        push_button(stage, &mut picture, (Spot::Slot(index), &fitted(caption, button), index), at, (length, form.tall));
        picture.height += form.tall;
    }
    picture.height += form.gap;
    if let Some(keypad) = &panel.keypad {
        keys(stage, keypad, form, &mut picture)?;
        picture.height += form.gap;
    }
    let trail = stage.scene.trail_within(|trail| trail.width() <= width);
    picture.text(0, picture.height, centred(&trail, width), colours::PLAIN);
    picture.height += 1;
    Some(picture)
}

/// A block of this size, with a column for the pointer on its left.
fn push_button(
    stage: &Stage<'_>,
    picture: &mut Picture,
    (spot, caption, hue): (Spot, &str, usize),
    (x, y): (usize, usize),
    (length, tall): (usize, usize),
) {
    let mut tag = stage.tag(spot, caption, colours::piece(hue));
    let face = block(tag.split_off(1), length, tall, colours::piece(hue));
    picture.runs(x, y + tall / 2, tag);
    for (row, runs) in (y..).zip(face) {
        picture.runs(x + 1, row, runs);
    }
    picture.spot(spot, x, y, length + 1, tall);
}

/// Framed, side by side, each with its name in its top edge.
fn readouts(stage: &Stage<'_>, panel: &Panel, form: Form, picture: &mut Picture) -> Option<()> {
    let (count, dot) = (panel.readouts.len(), form.dot);
    let needed = |(index, readout): (usize, &Readout)| {
        let digits = (readout.value.to_string().len() * 8).saturating_sub(2) * dot;
        let heading = heading(panel, index).map_or(0, |heading| heading.width() + TAG);
        (reading(stage, readout).width()).max(heading).max(if count > 1 { digits + 2 } else { 0 }) + 2
    };
    let needed = panel.readouts.iter().enumerate().map(needed).max()?;
    let most_columns = picture.width / needed;
    if most_columns == 0 || (dot > 0 && most_columns < count) {
        return None;
    }
    let columns = count.div_ceil(count.div_ceil(most_columns));
    let (width, inside) = (picture.width / columns, if dot > 0 { DOTS_HIGH * dot + 3 } else { 1 });
    // A display lights up as its number changes.
    let lit = if stage.motion.is_some() { colours::ADVICE } else { colours::POINTER };
    for (index, readout) in panel.readouts.iter().enumerate() {
        let x = picture.width % columns / 2 + index % columns * width;
        let (y, value) = (index / columns * (inside + 2), readout.value.to_string());
        picture.frame((x, y), (width, inside + 2), true, colours::PLAIN);
        if let Some(heading) = heading(panel, index) {
            let spot = Control::Readout(index).spot();
            let mut tag = stage.tag(spot, &heading, colours::STRONG);
            if !stage.scene.state(spot).pointed {
                tag[0] = ("═".to_owned(), colours::PLAIN);
            }
            picture.runs(x + (width - width_of(&tag)) / 2, y, tag);
            if panel.has_choice_of_readout {
                picture.spot(spot, x, y, width, inside + 2);
            }
        }
        let words = reading(stage, readout);
        if dot == 0 {
            let goal = words[value.len()..].to_owned();
            picture.runs(x + (width - words.width()) / 2, y + 1, [(value, lit), (goal, colours::PLAIN)]);
            continue;
        }
        let rows = if (value.len() * 8 - 2) * dot + 2 < width { large(&value, dot) } else { vec![value] };
        for (row, text) in (y + 2..).zip(rows) {
            picture.text(x + 1, row, centred(&text, width - 2), lit);
        }
        picture.text(x + 1, y + inside, centred(&words, width - 2), colours::STRONG);
    }
    picture.height = count.div_ceil(columns) * (inside + 2);
    Some(())
}

/// A read-out's name, after its key if it has one.
fn heading(panel: &Panel, index: usize) -> Option<String> {
    let label = panel.readouts[index].label.as_ref()?;
    Some(if panel.has_choice_of_readout { format!("{} {label}", index + 1) } else { label.clone() })
}

fn reading(stage: &Stage<'_>, readout: &Readout) -> String {
    match goal(stage, readout) {
        Some(goal) => format!("{}{}{goal}", readout.value, if readout.label.is_some() { " " } else { "   " }),
        None => readout.value.to_string(),
    }
}

fn goal(stage: &Stage<'_>, readout: &Readout) -> Option<String> {
    readout.goal_words().map(|words| format!("({})", words.say(stage.lang)))
}

/// The number so far and the key that ends it, and under them the digits.
fn keys(stage: &Stage<'_>, keypad: &Keypad, form: Form, picture: &mut Picture) -> Option<()> {
    let (chosen, enter) = (&stage.scene.chosen, t!("panel-enter").say(stage.lang));
    let (display, keys) = (keypad.display(chosen).say(stage.lang), keypad.keys(chosen));
    let beside = if keypad.has_enter() { enter.width() + TAG + 2 } else { 0 };
    let x = picture.width.checked_sub(display.width() + beside)? / 2;
    picture.text(x, picture.height, &display, colours::STRONG);
    if keypad.has_enter() {
        let at = (x + display.width() + 2, picture.height);
        push_button(stage, picture, (Control::Enter.spot(), &enter, KEY_HUE), at, (enter.width() + 2, 1));
    }
    picture.height += 1;
    let pitch = (picture.width / keys.len()).clamp(1 + TAG, 6);
    let columns = keys.len().div_ceil(keys.len().div_ceil(picture.width / pitch));
    for row in keys.chunks(columns) {
        for (column, (spot, sign)) in row.iter().enumerate() {
            let at = ((picture.width - columns * pitch) / 2 + column * pitch, picture.height);
            push_button(stage, picture, (*spot, &sign.to_string(), KEY_HUE), at, (pitch - 1, form.tall));
        }
        picture.height += form.tall;
    }
    Some(())
}

/// A number in dots that are `dot` rows high.
fn large(number: &str, dot: usize) -> Vec<String> {
    let row = |row: usize| {
        let glyph = |sign: char| {
            let dots = DIGITS[sign.to_digit(10).unwrap_or(10) as usize] >> (3 * (DOTS_HIGH - 1 - row / dot));
            [4, 2, 1].map(|bit| if dots & bit == 0 { " " } else { "█" }.repeat(2 * dot)).concat()
        };
        number.chars().map(glyph).collect::<Vec<_>>().join(&" ".repeat(2 * dot))
    };
    (0..DOTS_HIGH * dot).map(row).collect()
}

/// With few rows the parts share lines, and long buttons are cut so that the read-outs stay in sight.
fn in_lines(stage: &Stage<'_>, panel: &Panel) -> Picture {
    let tagged = |spot: Spot, caption: &str, style| Item { runs: stage.tag(spot, caption, style), spot: Some(spot) };
    let mut readings = Vec::new();
    for (index, readout) in panel.readouts.iter().enumerate() {
        let (spot, mut item) = (Control::Readout(index).spot(), Item { runs: Vec::new(), spot: None });
        if let Some(heading) = heading(panel, index) {
            item.runs = stage.tag(spot, &cut(&heading, (stage.width / 2).max(4)), colours::STRONG);
            item.spot = panel.has_choice_of_readout.then_some(spot);
        }
        item.runs.push((format!("║ {} ║", readout.value), colours::POINTER));
        readings.push(item);
        readings.extend(goal(stage, readout).map(|goal| Item::plain(goal, colours::PLAIN)));
    }
    readings
        .extend(panel.notes().iter().map(|note| Item::plain(cut(&note.say(stage.lang), stage.width), colours::STRONG)));
    let mut keys = Vec::new();
    if let Some(keypad) = &panel.keypad {
        let (chosen, style) = (&stage.scene.chosen, colours::piece(KEY_HUE));
        keys.push(Item::plain(keypad.display(chosen).say(stage.lang), colours::STRONG));
        keys.extend(keypad.keys(chosen).into_iter().map(|(spot, sign)| tagged(spot, &sign.to_string(), style)));
        if keypad.has_enter() {
            keys.push(tagged(Control::Enter.spot(), &t!("panel-enter").say(stage.lang), style));
        }
    }
    let rows_of =
        |items: &[Item]| items.iter().map(|it| width_of(&it.runs) + 1).sum::<usize>().div_ceil(stage.width + 1);
    let rows = stage.height.saturating_sub(rows_of(&readings) + rows_of(&keys)).max(1);
    let room = ((stage.width + 1) / panel.buttons.len().div_ceil(rows)).saturating_sub(TAG + 1).max(4);
    let button =
        |(index, caption): (usize, &String)| tagged(Spot::Slot(index), &cut(caption, room), colours::piece(index));
    strip::draw(stage, &[readings, captions(stage, panel).iter().enumerate().map(button).collect(), keys])
}
