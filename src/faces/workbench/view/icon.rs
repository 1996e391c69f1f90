//! Line drawings on a grid of 24. Each stands beside its words, so none is named.

use maud::{Markup, html};

pub(crate) const GRID: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
pub(crate) const PEN: &str = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";
pub(crate) const SEND: &str = "M21 3L3 10l7 4 4 7zM21 3L10 14";
pub(crate) const TICKS: &str = "M3 7l2 2 4-4M3 17l2 2 4-4M13 7h8M13 17h8";
pub(crate) const FOLDER: &str = "M3 6h6l2 3h10v10H3z";
pub(crate) const DOWN: &str = "M12 4v11m-5-5l5 5 5-5M5 20h14";
pub(crate) const PAGE: &str = "M3 5h18v14H3zM3 9h18";
pub(crate) const BOX: &str = "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9";
pub(crate) const PRINTER: &str = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z";
pub(crate) const PLUS: &str = "M12 5v14M5 12h14";
pub(crate) const UNDO: &str = "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
pub(crate) const READING: &str = "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3";
pub(crate) const TYPED: &str = "M2 7h20v10H2zM6 10v4";
pub(crate) const FORMULA: &str = "M3 10l8 10m0-10L3 20M15 6a2.5 2.5 0 1 1 4.3 1.8L15 12h6";
pub(crate) const ONE_OF: &str = "M3 7a3 3 0 1 0 0-.1M6 7v.1M3 17a3 3 0 1 0 0-.1M13 7h8M13 17h8";
pub(crate) const QUESTION: &str = "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.1";

pub(crate) fn draw(path: &str) -> Markup {
    html! { svg .icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}
