//! How far the goal was after each move: the student's line against a best one.
//!
//! Each distance on show has a row of its own, so that a move which gains ground never looks flat.
//! Where they are too many for that, the chart shows the moves around the cursor.

use std::collections::BTreeSet;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Painter;
use super::strokes::Strokes;
use crate::base::text::t;
use crate::faces::terminal::theme;
use crate::puzzles::puzzle::Cost;
use crate::student::play::Chart;

/// A dead end is drawn as further than any distance.
const LOST: Cost = Cost::MAX;
/// Cells from one move to the next: the fewest that leave room for a corner, and the most.
const PITCH: (usize, usize) = (2, 6);

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, chart: &Chart, cursor: usize) {
    let own: Vec<Cost> = chart.own.iter().map(|distance| distance.unwrap_or(LOST)).collect();
    let highest = own.iter().chain(&chart.best).filter(|&&distance| distance != LOST).max();
    let axis = highest.map_or(1, |highest| highest.to_string().len());
    let (columns, rows) =
        (usize::from(area.width).saturating_sub(axis + 3), usize::from(area.height).saturating_sub(2));
    if rows < 2 || columns < 2 * PITCH.0 {
        return;
    }
    let lines = [&chart.best[..], &own];
    let moves = window(lines, cursor, columns / PITCH.0 + 1, rows);
    let pitch = (columns / (moves.len() - 1).max(1)).min(PITCH.1);
    let scale = scale(&distances(lines, &moves), rows);
    let row = |distance: Cost| scale.iter().find(|&&(own, _)| own == distance).map_or(0, |&(_, row)| row);
    let mut put = |x: usize, y: usize, text: &str, style: Style| {
        let room = usize::from(area.width).saturating_sub(x);
        painter.screen.set_stringn(area.x + x as u16, area.y + y as u16, text, room, Style::reset().patch(style));
    };

    for y in 0..rows {
        let label = match scale.iter().find(|&&(_, own)| own == y) {
            Some(&(LOST, _)) => "×┤".to_owned(),
            Some((distance, _)) => format!("{distance}┤"),
            None => "│".to_owned(),
        };
        put(0, y, &format!("{label:>0$}", axis + 1), theme::FAINT);
    }
    put(axis, rows, &format!("└{}", "─".repeat(columns + 2)), theme::FAINT);
    let unit = format!(" {} ", t!("screen-chart-moves").say(painter.lang));
    put(usize::from(area.width).saturating_sub(unit.chars().count()), rows, &unit, theme::FAINT);
    let column = |moves_made: usize| axis + 1 + (moves_made - moves.start) * pitch;
    let every = (moves.end.to_string().len() + 1).div_ceil(pitch);
    for made in moves.clone().filter(|made| made.abs_diff(cursor) % every == 0) {
        put(column(made), rows + 1, &made.to_string(), if made == cursor { theme::ACCENT } else { theme::FAINT });
    }

    for (line, sign, style) in [(lines[0], "○", theme::GOOD), (lines[1], "●", theme::PLAIN)] {
        let points: Vec<(usize, usize)> =
            moves.clone().filter_map(|made| Some((column(made), row(*line.get(made)?)))).collect();
        let mut strokes = Strokes::default();
        for pair in points.windows(2) {
            let middle = pair[0].0.midpoint(pair[1].0);
            strokes.line(&[pair[0], (middle, pair[0].1), (middle, pair[1].1), pair[1]], style);
        }
        for (x, y, glyph, style) in strokes.cells() {
            put(x, y, glyph, style);
        }
        for (x, y) in points {
            put(x, y, sign, style);
        }
    }
    put(column(cursor), row(own[cursor]), "●", theme::CHOSEN);
}

fn distances(lines: [&[Cost]; 2], moves: &Range<usize>) -> BTreeSet<Cost> {
    lines.iter().flat_map(|line| moves.clone().filter_map(|made| line.get(made).copied())).collect()
}

/// As many points around the cursor as have a column and a row each.
fn window(lines: [&[Cost]; 2], cursor: usize, points: usize, rows: usize) -> Range<usize> {
    let fits = |moves: &Range<usize>| moves.len() <= points && distances(lines, moves).len() <= rows;
    let (mut moves, last) = (cursor..cursor + 1, lines[0].len().max(lines[1].len()));
    loop {
        let had = moves.len();
        if moves.end < last && fits(&(moves.start..moves.end + 1)) {
            moves.end += 1;
        }
        if moves.start > 0 && fits(&(moves.start - 1..moves.end)) {
            moves.start -= 1;
        }
        if moves.len() == had {
            return moves;
        }
    }
}

/// A row for each distance, from the top: to scale where that keeps them apart.
fn scale(distances: &BTreeSet<Cost>, rows: usize) -> Vec<(Cost, usize)> {
    let finite = || distances.iter().copied().filter(|&distance| distance != LOST);
    let (lowest, highest) = (finite().min().unwrap_or(0), finite().max().unwrap_or(0));
    let span = (rows - 1 - usize::from(distances.contains(&LOST))) as u128;
    let range = u128::from(highest - lowest).max(1);
    // Whole rows for each unit, where there are enough, make equal moves look equal.
    let span = if range <= span { span / range * range } else { span };
    let mut scale: Vec<(Cost, usize)> = Vec::new();
    for (below, &distance) in distances.iter().enumerate() {
        let wanted = if distance == LOST { rows } else { (u128::from(distance - lowest) * span / range) as usize };
        let least = scale.last().map_or(0, |&(_, up)| up + 1);
        scale.push((distance, wanted.max(least).min(rows - (distances.len() - below))));
    }
    scale.into_iter().map(|(distance, up)| (distance, rows - 1 - up)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_best_move_always_goes_down_a_row() {
        let tower: Vec<Cost> = (0..=63).rev().collect();
        let bridge = [29, 26, 25, 13, 10, 4, 3, 0];
        for (line, rows) in [(&tower[..], 9), (&tower[..], 2), (&bridge[..], 9), (&bridge[..], 4)] {
            for cursor in 0..line.len() {
                let moves = window([line, line], cursor, 14, rows);
                let scale = scale(&distances([line, line], &moves), rows);
                assert!(moves.contains(&cursor) && moves.len() == line.len().min(rows));
                assert!(scale.windows(2).all(|pair| pair[0].1 > pair[1].1) && scale[0].1 < rows, "{scale:?}");
            }
        }
    }
}
