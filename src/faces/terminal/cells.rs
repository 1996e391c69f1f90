//! Text measured in the terminal's cells.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// `text` cut to `width`, with a sign if any is lost.
pub(super) fn cut(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |glyph: &&str| {
        used += glyph.width();
        used <= width
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

/// `text` cut or padded to just `width`.
pub(super) fn fitted(text: &str, width: usize) -> String {
    let kept = cut(text, width);
    let spare = width.saturating_sub(kept.width());
    kept + &" ".repeat(spare)
}

/// `text` in the middle of `width` cells.
pub(super) fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}
