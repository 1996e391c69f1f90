//! Wrapping by display width, since ratatui's own can overhang on wide characters.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{Look, Row, Run};

type Glyph<'a> = (&'a str, Look);

/// Breaks at spaces where it can and inside a word where it must; `\n` always breaks.
pub(crate) fn wrap(runs: &[Run], width: usize) -> Vec<Row> {
    let glyphs: Vec<Glyph<'_>> =
        runs.iter().flat_map(|run| run.text.graphemes(true).map(|glyph| (glyph, run.look))).collect();
    let mut rows = Vec::new();
    for mut rest in glyphs.split(|&(glyph, _)| glyph == "\n") {
        loop {
            let mut used = 0;
            let fits = rest.iter().take_while(|(glyph, _)| {
                used += glyph.width();
                used <= width
            });
            let fitting = fits.count().max(1);
            if fitting >= rest.len() {
                rows.push(gather(rest));
                break;
            }
            let is_space = |&(glyph, _): &Glyph<'_>| glyph == " ";
            let end = rest[..=fitting].iter().rposition(is_space).filter(|&space| space > 0).unwrap_or(fitting);
            rows.push(gather(&rest[..end]));
            rest = &rest[end + rest[end..].iter().take_while(|glyph| is_space(glyph)).count()..];
            if rest.is_empty() {
                break;
            }
        }
    }
    rows
}

fn gather(glyphs: &[Glyph<'_>]) -> Row {
    let run = |alike: &[Glyph<'_>]| Run { text: alike.iter().map(|&(glyph, _)| glyph).collect(), look: alike[0].1 };
    glyphs.chunk_by(|a, b| a.1 == b.1).map(run).collect()
}

pub(super) fn width(row: &[Run]) -> usize {
    row.iter().map(|run| run.text.width()).sum()
}
