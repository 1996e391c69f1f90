//! Reads `links:`.

use crate::base::diagnostic::Problems;
use crate::base::text::t;
use crate::base::yaml::Node;
use crate::puzzles::kinds::names::{Named, resolve};
use crate::puzzles::kinds::notation::two_parts;
use crate::puzzles::kinds::read_all;

/// For each place, a bit for every place that a move can go to from it.
pub(super) fn read(node: Option<&Node>, places: &[Named], problems: &mut Problems) -> Option<Vec<u64>> {
    let Some(node) = node else {
        return Some((0..places.len()).map(|place| ((1 << places.len()) - 1) ^ 1 << place).collect());
    };
    let is_spaced = |text: &str| !text.contains([',', ';']) && two_parts(plain(text).trim()).is_none();
    let items = if node.scalar().is_some_and(is_spaced) { node.words(problems) } else { node.phrases(problems) }?;
    let mut links = vec![0; places.len()];
    read_all(&items, |item| {
        let text = item.word(problems)?;
        let plain = plain(text);
        let Some((one, other)) = two_parts(&plain) else {
            return problems.fail(&item.span, t!("bad-link"));
        };
        let [one, other] = [one, other].map(|name| resolve(name, places.iter(), &item.span, problems).map(usize::from));
        let (one, other) = (one?, other?);
        if one == other {
            return problems.fail(&item.span, t!("bad-link"));
        }
        let (points_on, points_back) = (text.contains(['>', '→']), text.contains(['<', '←']));
        if points_on || !points_back {
            links[one] |= 1 << other;
        }
        if points_back || !points_on {
            links[other] |= 1 << one;
        }
        Some(())
    })?;
    Some(links)
}

/// With dashes for the arrows that move text doesn't have.
fn plain(text: &str) -> String {
    text.replace(['<', '←', '↔'], "-")
}
