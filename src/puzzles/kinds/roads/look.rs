//! Reads `look:`, what the map lies on. It changes no rule.

use std::sync::{Arc, OnceLock};

use super::layout::Point;
use crate::base::diagnostic::Problems;
use crate::base::text::t;
use crate::base::yaml::Fields;
use crate::puzzles::board::{Backdrop, Ground};

/// `drawn` has the places where `picture` puts them, and its columns and rows.
pub(super) fn read(
    fields: &Fields<'_>,
    drawn: Option<&(Vec<Point>, Point)>,
    problems: &mut Problems,
) -> Option<Ground> {
    let Some(node) = fields.get("look") else { return Some(Ground::Plain) };
    let address = node.word(problems)?.to_owned();
    match drawn {
        _ if node.is_word("roads") => Some(Ground::Plain),
        _ if node.is_word("bridges") => Some(Ground::Water),
        _ if !address.contains(['.', ':']) => problems.fail(&node.span, t!("bad-map-look", word = address)),
        Some((points, size)) => {
            let corner = points.iter().fold(*size, |corner, point| (corner.0.min(point.0), corner.1.min(point.1)));
            Some(Ground::Picture(Arc::new(Backdrop { address, size: *size, corner, data_url: OnceLock::new() })))
        }
        None if fields.mentions("picture") => None,
        None => problems.fail(&node.span, t!("look-needs-picture")),
    }
}
