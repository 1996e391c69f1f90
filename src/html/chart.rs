//! The review's chart: how far the goal was after each move, beside a best line.

use maud::{Markup, html};

use crate::base::text::{Lang, t};
use crate::puzzles::puzzle::Cost;
use crate::student::play::Chart;

const WIDTH: f64 = 360.0;
const HEIGHT: f64 = 120.0;
const LEFT: f64 = 34.0;
const RIGHT: f64 = WIDTH - 12.0;
/// Dead ends stand in a row of their own, above every distance.
const DEAD_ENDS: f64 = 10.0;
const TOP: f64 = 26.0;
const BOTTOM: f64 = HEIGHT - 20.0;
/// More dots than this would run together.
const MOST_DOTS: usize = 40;

/// `cursor` is the number of moves made in the position on show.
pub(crate) fn chart(chart: &Chart, cursor: usize, lang: Lang) -> Markup {
    let moves = chart.own.len().max(chart.best.len()).saturating_sub(1).max(1);
    let farthest = chart.own.iter().flatten().chain(&chart.best).copied().max().unwrap_or(0).max(1);
    let x = |index: usize| (LEFT + (RIGHT - LEFT) * index as f64 / moves as f64).round();
    let y = |distance: Cost| (BOTTOM - (BOTTOM - TOP) * distance as f64 / farthest as f64).round();
    let own: Vec<f64> = chart.own.iter().map(|distance| distance.map_or(DEAD_ENDS, y)).collect();
    let best: Vec<f64> = chart.best.iter().copied().map(y).collect();
    let points = |heights: &[f64]| {
        heights.iter().enumerate().map(|(index, y)| format!("{},{y}", x(index))).collect::<Vec<_>>().join(" ")
    };
    let told = t!("page-chart-told", own = own.len().saturating_sub(1), best = best.len().saturating_sub(1));
    html! {
        figure .chart {
            figcaption {
                strong { (t!("page-chart").say(lang)) }
                span .own { (t!("page-chart-own").say(lang)) }
                span .best { (t!("page-chart-best").say(lang)) }
            }
            svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(told.say(lang)) {
                path .axis d={ "M" (LEFT) " " (DEAD_ENDS) "V" (BOTTOM) "H" (RIGHT) } {}
                text x=(LEFT - 8.0) y=(TOP + 4.0) text-anchor="end" { (farthest) }
                text x=(LEFT - 8.0) y=(BOTTOM + 4.0) text-anchor="end" { "0" }
                text x=(RIGHT) y=(HEIGHT - 2.0) text-anchor="end" { (t!("page-chart-moves", count = moves).say(lang)) }
                path .cursor d={ "M" (x(cursor.min(moves))) " 4V" (BOTTOM) } {}
                polyline .best points=(points(&best)) {}
                polyline .own points=(points(&own)) {}
                @if moves <= MOST_DOTS {
                    @for (index, distance) in chart.own.iter().enumerate() {
                        @if distance.is_some() {
                            circle cx=(x(index)) cy=(own[index]) r="3.5" {}
                        } @else {
                            path .dead-end d={ "M" (x(index) - 4.0) " " (DEAD_ENDS - 4.0) "l8 8m0-8-8 8" } {}
                        }
                    }
                }
            }
        }
    }
}
