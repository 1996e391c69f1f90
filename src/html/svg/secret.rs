//! What a secret is sought with: a balance that tips, a number line that narrows, or rows of pegs. Also a strategy's tree.

use maud::{Markup, html};

use super::canvas::{Canvas, Moving, Point, area, fitting, label, text_width};
use super::faces::{Pad, chips, face};
use crate::base::text::Lang;
use crate::puzzles::board::{Apparatus, Balance, Branch, Colour, Drawing, Face, Interval, Pan, Pegs, Secret, Spot};

const WIDTH: i32 = 340;
const GAP: i32 = 8;
const THING: i32 = 48;
const WORD_KEY: i32 = 108;

pub(super) fn draw(canvas: &mut Canvas<'_>, secret: &Secret) -> Point {
    if let Some(strategy) = &secret.strategy {
        let (drawn, size) = tree(strategy, (0, 0), canvas.lang);
        canvas.add(drawn);
        return (size.0.max(WIDTH * 2 / 3), size.1);
    }
    let mut height = match &secret.apparatus {
        Apparatus::Balance(own) => balance(canvas, own),
        Apparatus::Interval(own) if own.has_tiles() => tiles(canvas, own),
        Apparatus::Interval(own) => line(canvas, own),
        Apparatus::Pegs(own) => pegs(canvas, own),
    };
    let is_balance = matches!(secret.apparatus, Apparatus::Balance(_));
    // On a wide screen a balance has its keys beside it.
    let is_beside = is_balance && !secret.pad.is_empty() && canvas.is_live() && !canvas.is_narrow();
    let pad = match (is_beside, is_balance || secret.pad.is_empty()) {
        (true, _) => Pad::new(canvas, secret.pad.len(), WORD_KEY, WORD_KEY),
        (_, true) => Pad::new(canvas, secret.pad.len(), WORD_KEY, WIDTH),
        _ => Pad::new(canvas, secret.pad.len() + 1, THING, WIDTH),
    };
    let width = if is_beside { WIDTH + GAP + WORD_KEY } else { WIDTH };
    let corner =
        if is_beside { (WIDTH + GAP, (height - pad.size.1) / 2) } else { ((WIDTH - pad.size.0) / 2, height + GAP) };
    pad.draw(canvas, &secret.pad, corner);
    height = height.max(corner.1 + pad.size.1);
    let replies = Vec::from_iter(secret.exchanges.iter().map(|exchange| exchange.brief.replace("<=", "≤")));
    if !matches!(secret.apparatus, Apparatus::Pegs(_)) && (canvas.is_live() || !replies.is_empty()) {
        let (drawn, taken) = chips(&replies, width, height + GAP);
        canvas.add(drawn);
        height += GAP + taken;
    }
    (width, height)
}

fn balance(canvas: &mut Canvas<'_>, balance: &Balance) -> i32 {
    const PAN: i32 = 150;
    const TILT: i32 = 14;
    let count = balance.things.len() as i32;
    let heaviest =
        [Pan::Left, Pan::Right].map(|pan| balance.on(pan).len() as i32).into_iter().fold(count / 2, i32::max);
    // Things on a pan are drawn smaller, so that half of them fit.
    let (small, in_row) = if balance.has_cards {
        (44, 1)
    } else if heaviest > 8 {
        (21, 7)
    } else {
        (34, 4)
    };
    let floor = 34 + TILT + if balance.has_cards { small } else { (heaviest + in_row - 1) / in_row * small }.max(44);
    let drop = |pan: Pan| balance.sinks.map_or(0, |sinks| if sinks == pan { TILT } else { -TILT });
    let middle = |pan: Pan| if pan == Pan::Left { PAN / 2 + 2 } else { WIDTH - PAN / 2 - 2 };
    let base = floor + TILT + 18;
    canvas.add(html! {
        path.wood d={ "M" (WIDTH / 2 - 4) " 18h8V" (base - 8) "l26 8h-60l26-8z" } {}
        path.beam d={ "M" (middle(Pan::Left)) " " (18 + drop(Pan::Left)) "L" (middle(Pan::Right)) " " (18 + drop(Pan::Right)) } {}
        circle.metal cx=(WIDTH / 2) cy="18" r="6" {}
    });
    for pan in [Pan::Left, Pan::Right] {
        let (x, y) = (middle(pan), floor + drop(pan));
        let shapes = html! {
            path.cord d={ "M" (x - PAN / 2 + 4) " " (y) "L" (x) " " (18 + drop(pan)) "L" (x + PAN / 2 - 4) " " (y) } {}
            path.metal d={ "M" (x - PAN / 2) " " (y) "h" (PAN) "q-14 12-34 12h" (68 - PAN) "q-20 0-34-12z" } {}
        };
        canvas.spot(pan.spot(), area(x - PAN / 2 - 2, 0, PAN + 4, base), (x, y), shapes);
    }
    let rows = (count + 6) / 7;
    let columns = (count + rows - 1) / rows;
    for (index, thing) in balance.things.iter().enumerate() {
        let home = (
            (WIDTH - (columns - 1) * THING) / 2 + index as i32 % columns * THING,
            base + 4 + THING / 2 + index as i32 / columns * THING,
        );
        let body = |side: i32, class: &str| {
            let (high, wide) = (side - 4, if balance.has_cards { side * 3 / 4 } else { side - 4 });
            area(-wide / 2, -high / 2, wide, high).rect(class, if balance.has_cards { 5 } else { side })
        };
        let place = html! {
            g transform={ "translate(" (home.0) " " (home.1) ")" } {
                (body(THING - 2, "well"))
                @if thing.pan.is_some() { (label("soft", (0, 0), 16, index + 1)) }
            }
        };
        canvas.spot(Spot::Slot(index), area(home.0 - THING / 2, home.1 - THING / 2, THING, THING), home, place);
        let (at, side) = thing.pan.map_or((home, THING - 2), |pan| {
            let on_pan = balance.on(pan);
            let place = on_pan.iter().take_while(|&&other| other != index).count() as i32;
            let in_own_row = (on_pan.len() as i32 - place / in_row * in_row).min(in_row);
            let x = middle(pan) + (2 * (place % in_row) + 1 - in_own_row) * small / 2;
            ((x, floor + drop(pan) - small / 2 - place / in_row * small), small)
        });
        let badge =
            |at: Point, sign: String| html! { circle.cap cx=(at.0) cy=(at.1) r="9" {} (label("", at, 13, sign)) };
        let shapes = html! {
            (body(side, if balance.has_cards { "piece hue1" } else { "piece hue0" }))
            (label("dark", (0, 0), side / 2, index + 1))
            @if let Some(mark) = thing.mark { (badge((side / 3, -side / 3), mark.sign().to_owned())) }
            @if let Some(rank) = thing.rank { (badge((-side / 3, side / 3), rank.to_string())) }
        };
        let home = thing.pan.map_or(0, |pan| 1 + pan as usize);
        canvas.piece(Moving { identity: format!("thing-{index}"), home, at, via: None }, shapes);
    }
    base + 4 + rows * THING
}

fn tiles(canvas: &mut Canvas<'_>, line: &Interval) -> i32 {
    let count = (line.whole.1 - line.whole.0 + 1) as i32;
    let rows = (count + 6) / 7;
    let columns = (count + rows - 1) / rows;
    for (index, number) in (0..count).zip(line.whole.0..) {
        let here = area((WIDTH - columns * THING) / 2 + index % columns * THING, index / columns * THING, THING, THING);
        let (fits, words, tile) = ((line.left.0..=line.left.1).contains(&number), number.to_string(), here.inset(3));
        let class = if words == line.typed {
            "piece hue0"
        } else if fits {
            "piece hue1"
        } else {
            "well"
        };
        let shapes = html! {
            (tile.rect(class, 8))
            (label(if class == "well" { "soft" } else { "dark" }, here.middle(), fitting(&words, 40, 22), words))
            @if !fits { path.cord d={ "M" (tile.x + 6) " " (tile.y + 36) "l30-30" } {} }
        };
        canvas.spot(Spot::Value(index as usize), here, here.middle(), shapes);
    }
    rows * THING
}

/// All the numbers, with those that still fit picked out, and under them the one that is being typed.
fn line(canvas: &mut Canvas<'_>, line: &Interval) -> i32 {
    let along = |number: i64| (i64::from(WIDTH) * (number - line.whole.0) / (line.whole.1 - line.whole.0 + 1)) as i32;
    let (from, to) = (along(line.left.0).min(WIDTH - 4), along(line.left.1 + 1));
    let (words, [first, last]) = (line.words().say(canvas.lang), [line.whole.0, line.whole.1].map(|it| it.to_string()));
    let display = area(WIDTH / 2 - 80, 76, 160, 44);
    canvas.add(html! {
        (label("", (WIDTH / 2, 10), fitting(&words, WIDTH * 6 / 5, 18), &words))
        (area(0, 32, WIDTH, 16).rect("well", 4))
        (area(from, 28, (to - from).max(4), 24).rect("piece hue1", 3))
        (label("soft", (text_width(&first, 14) / 2, 64), 14, &first))
        (label("soft", (WIDTH - text_width(&last, 14) / 2, 64), 14, &last))
        @if canvas.is_live() { (display.rect("display", 10)) (label("glow", display.middle(), fitting(&line.typed, 150, 26), &line.typed)) }
    });
    if canvas.is_live() { 122 } else { 74 }
}

fn pegs(canvas: &mut Canvas<'_>, pegs: &Pegs) -> i32 {
    const ROW: i32 = 36;
    const LEAST_ROWS: usize = 4;
    let pitch = (220 / pegs.length as i32).min(40);
    let left = (WIDTH - pegs.length as i32 * (pitch + 11) - 14) / 2;
    let rows = pegs.rows.len().max(LEAST_ROWS);
    let peg =
        |colour: usize| Face { drawing: Drawing::Colour(Colour::nth(colour)), ..Face::plain(Pegs::digit(colour)) };
    canvas.add(html! {
        (area(left - 8, 0, WIDTH - 2 * left + 16, rows as i32 * ROW + 8).rect("tray", 14))
        @for (y, row) in (4..).step_by(ROW as usize).zip((0..rows).map(|row| pegs.rows.get(row))) {
            @for place in 0..pegs.length {
                @let side = pitch.min(ROW);
                @let here = area(left + place as i32 * pitch, y + (ROW - side) / 2, side, side);
                @match row.and_then(|row| row.colours.get(place)) {
                    Some(&colour) => (face(&peg(colour), here, "")),
                    None => (here.inset(if row.is_some() { 5 } else { 10 }).rect("well", side)),
                }
                @if let Some((in_place, elsewhere)) = row.and_then(|row| row.reply) {
                    @let x = left + pegs.length as i32 * pitch + 14 + place as i32 * 11;
                    @let class = if place < in_place { "hit-peg" } else if place < in_place + elsewhere { "near-peg" } else { "well" };
                    circle class=(class) cx=(x) cy=(y + ROW / 2) r=(if class == "well" { "2" } else { "4.5" }) {}
                }
            }
        }
        @for (x, &colour) in (0..).step_by(30).zip(&pegs.crossed) {
            @let here = area(x, rows as i32 * ROW + 10, 28, 28);
            (face(&peg(colour), here, ""))
            path.tool d={ "M" (x + 2) " " (here.y + 26) "l24-24" } {}
        }
    });
    rows as i32 * ROW + if pegs.crossed.is_empty() { 8 } else { 38 }
}

/// It grows to the right, with a row for each end. Gives the drawing and its far corner.
fn tree(branch: &Branch, (x, top): Point, lang: Lang) -> (Markup, Point) {
    const ROW: i32 = 28;
    let words = branch.label.say(lang);
    let own = area(x, top + (branch.leaves() as i32 - 1) * ROW / 2, text_width(&words, 14) * 11 / 10 + 10, ROW - 4);
    let replies = Vec::from_iter(branch.branches.iter().map(|(reply, _)| reply.say(lang)));
    let (fork, reach) =
        (own.x + own.width + 6, replies.iter().map(|it| text_width(it, 11) * 9 / 10 + 8).max().unwrap_or(0));
    let (mut drawn, mut corner) = (Markup::default(), (own.x + own.width, top));
    for (reply, (_, next)) in replies.iter().zip(&branch.branches) {
        let y = corner.1 + (next.leaves() as i32 - 1) * ROW / 2 + ROW / 2 - 2;
        let (rest, far) = tree(next, (fork + reach, corner.1), lang);
        let edge = format!("M{} {}H{fork}V{y}h{reach}", own.x + own.width, own.middle().1);
        drawn.0 += &html! { path.cord d=(edge) {} (label("soft", (fork + reach / 2, y - 7), 11, reply)) (rest) }.0;
        corner = (corner.0.max(far.0), far.1);
    }
    let class = if branch.branches.is_empty() { "piece hue2" } else { "piece hue1" };
    (
        html! { (drawn) (own.rect(class, 8)) (label("dark", own.middle(), 14, words)) },
        (corner.0, corner.1.max(top + ROW)),
    )
}
