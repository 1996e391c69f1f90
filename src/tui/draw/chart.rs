//! The distance to the goal after each move: the student's line against a best one.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Painter;
use crate::course::Review;
use crate::puzzle::Cost;
use crate::tui::theme;

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, review: &Review, shown: usize) {
    let highest = review.distances.iter().flatten().chain(&review.best_distances).copied().max().unwrap_or(0).max(1);
    let axis = highest.to_string().len() as u16;
    if area.height < 2 || area.width < axis + 4 {
        return;
    }
    let (columns, rows) = (u64::from(area.width - axis - 2), u64::from(area.height - 1));
    for row in area.rows() {
        let label = match row.y {
            y if y == area.y => format!("{highest}┤"),
            y if y == area.bottom() - 1 => "0┤".to_owned(),
            _ => "│".to_owned(),
        };
        painter.screen.set_string(row.x, row.y, format!("{label:>0$}", usize::from(axis) + 1), theme::FAINT);
    }
    let last = (review.distances.len().max(review.best_distances.len()) as u64 - 1).max(1);
    let span = columns.min(4 * last);
    let mut plot = |moves: usize, distance: Cost, sign: &str, style: Style| {
        let x = area.x + axis + 1 + (moves as u64 * span / last) as u16;
        // Only the goal itself is on the bottom row.
        let up = (u128::from(distance) * u128::from(rows)).div_ceil(highest.into()) as u16;
        painter.screen.set_string(x, area.bottom() - 1 - up, sign, Style::reset().patch(style));
    };
    for (moves, &distance) in review.best_distances.iter().enumerate() {
        plot(moves, distance, "○", theme::GOOD);
    }
    let own = review.distances.iter().enumerate();
    for (moves, distance) in own.chain([(shown, &review.distances[shown])]) {
        let style = if moves == shown { theme::CHOSEN } else { theme::PLAIN };
        plot(moves, distance.unwrap_or(highest), if distance.is_some() { "●" } else { "×" }, style);
    }
}
