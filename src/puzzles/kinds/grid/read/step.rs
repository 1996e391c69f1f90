//! How a grid's pieces move: `step`, `moves` and `blocks`.

use super::{add_piece, sign};
use crate::base::diagnostic::Problems;
use crate::base::text::{Text, fold, t};
use crate::base::yaml::{Fields, Node};
use crate::puzzles::board::Cell;
use crate::puzzles::kinds::grid::setup::{Change, Code, Joining, Setup, Step, code};
use crate::puzzles::kinds::picture::parts;
use crate::puzzles::kinds::read_all;
use crate::puzzles::kinds::say;

/// Pictures under `moves`.
const PICTURES: usize = 32;
/// Moves from one position under `flip N`. Boards with more have far more positions than can be searched.
const FLIPS: u128 = 100_000;
const ARROWS: [&str; 3] = ["->", "→", "=>"];
const NAMED: [(&str, Step); 8] = [
    ("adjacent", Step::Adjacent),
    ("knight", Step::Knight),
    ("slide", Step::Slide),
    ("anywhere", Step::Anywhere),
    ("swap", Step::Swap),
    ("swap any", Step::SwapAny),
    ("reverse", Step::Reverse),
    ("flip cross", Step::FlipCross),
];

pub(super) fn joining(fields: &Fields<'_>, problems: &mut Problems) -> Joining {
    let is_one_of =
        |words: [&str; 4]| fields.get("blocks").is_some_and(|node| words.iter().any(|word| node.is_word(word)));
    if is_one_of(["true", "on", "y", "да"]) {
        Joining::Blocks
    } else if is_one_of(["false", "off", "n", "нет"]) {
        Joining::Apart
    } else {
        let words = [("no", Joining::Apart), ("yes", Joining::Blocks), ("lengthwise", Joining::Lengthwise)];
        fields.keyword("blocks", &words, problems)
    }
}

/// The step that `step` names, or the default.
pub(super) fn named(fields: &Fields<'_>, problems: &mut Problems) -> Option<Step> {
    fields.one_of(&["step", "moves"], problems);
    let Some(node) = fields.get("step") else {
        let is_misspelt = fields.mentions("step") || (fields.mentions("moves") && fields.get("moves").is_none());
        return (!is_misspelt).then_some(Step::Adjacent);
    };
    let text = node.word(problems)?;
    let folded = fold(text);
    if let Some((_, step)) = NAMED.into_iter().find(|(name, _)| *name == folded) {
        return Some(step);
    }
    match folded.strip_prefix("flip").map(str::trim) {
        Some(count) if !count.is_empty() && count.bytes().all(|byte| byte.is_ascii_digit()) => {
            Some(Step::Flip(count.parse().unwrap_or(usize::MAX)))
        }
        _ => {
            let known = NAMED.into_iter().map(|(name, _)| name).chain(["flip 3"]);
            problems.fail(&node.span, t!("unknown-word", word = text, known = Text::join(known, ", ")))
        }
    }
}

/// With the author's sentence for each, where there is one.
pub(super) fn pictures(
    node: &Node,
    labels: &mut Vec<String>,
    problems: &mut Problems,
) -> Option<(Step, Vec<Option<Text>>)> {
    let items = node.items();
    if !(1..=PICTURES).contains(&items.len()) {
        return problems.fail(&node.span, t!("grid-picture-count", count = items.len(), limit = PICTURES));
    }
    let read = |item: &Node| {
        if !item.is_map() {
            return Some((change(item, labels, problems)?, None));
        }
        let fields = item.fields(&["move", "say"], problems)?;
        let said = fields.get("say").and_then(|node| say::sentence(node, problems));
        Some((change(fields.require("move", "move: o o . -> . . o", problems)?, labels, problems)?, said))
    };
    let (changes, sayings): (Vec<Change>, _) = read_all(items, read)?.into_iter().unzip();
    for (index, change) in changes.iter().enumerate() {
        if changes[..index].iter().any(|earlier| earlier.before == change.before) {
            return problems.fail(&items[index].span, t!("grid-same-before"));
        }
    }
    Some((Step::Pictures(changes), sayings))
}

fn change(item: &Node, labels: &mut Vec<String>, problems: &mut Problems) -> Option<Change> {
    let text = item.prose(problems)?;
    let has_arrow = |text: &str| ARROWS.iter().any(|arrow| text.contains(arrow));
    let (before, after) = match ARROWS.iter().find_map(|arrow| text.split_once(arrow)) {
        Some((before, after)) if !has_arrow(before) && !has_arrow(after) => (before.trim(), after.trim()),
        _ => return problems.fail(&item.span, t!("grid-not-a-picture")),
    };
    // `oo.` is three cells, but `on` is one if a piece is called so.
    let spaced =
        [before, after].iter().any(|side| side.contains([' ', ',']) || labels.iter().any(|label| label == side));
    let (before, after) = (parts(before, spaced), parts(after, spaced));
    if before.len() != after.len() || before.is_empty() {
        return problems.fail(&item.span, t!("grid-picture-lengths", before = before.len(), after = after.len()));
    } else if before.len() > crate::base::limits::CELLS {
        return problems
            .fail(&item.span, t!("too-many-cells", count = before.len(), limit = crate::base::limits::CELLS));
    }
    let mut codes = |side: Vec<&str>| -> Option<Vec<Code>> {
        let one = |part: &str| {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            let span = item.locate(start..start + part.len(), &problems.source);
            match sign(part) {
                Some(Cell::Empty) => Some(0),
                None if part != "/" => add_piece(part, &span, labels, problems).as_ref().map(code),
                _ => problems.fail(&span, t!("grid-sign-in-picture", sign = part)),
            }
        };
        side.into_iter().map(one).collect()
    };
    let change = Change { before: codes(before)?, after: codes(after)? };
    if change.before == change.after {
        return problems.fail(&item.span, t!("grid-picture-unchanged"));
    }
    Some(change)
}

/// Whether the step suits the board.
pub(super) fn check(setup: &Setup, fields: &Fields<'_>, start: &Node, problems: &mut Problems) -> Option<()> {
    let place = |key: &str| &fields.get(key).unwrap_or(start).span;
    let (layout, floor) = (&setup.layout, setup.floor().count_ones() as usize);
    let has_gap = setup.start.contains(&Cell::Empty);
    let (span, fault) = match &setup.step {
        step if setup.joining != Joining::Apart && !matches!(step, Step::Adjacent | Step::Slide) => {
            (place("blocks"), t!("grid-blocks-step"))
        }
        Step::Knight if layout.is_triangle => (place("step"), t!("grid-knight-triangle")),
        Step::Adjacent | Step::Knight | Step::Slide | Step::Anywhere if !has_gap || setup.labels.is_empty() => {
            (&start.span, t!("grid-cannot-move"))
        }
        Step::Reverse if layout.rows() > 1 && layout.width > 1 => (&start.span, t!("grid-reverse-rows")),
        Step::Reverse if setup.labels.len() + usize::from(has_gap) < 2 => (&start.span, t!("grid-all-alike")),
        Step::Swap | Step::SwapAny if setup.labels.len() < 2 => (&start.span, t!("grid-all-alike")),
        Step::FlipCross if floor == 0 => (&start.span, t!("grid-cannot-move")),
        &Step::Flip(count) if !(1..=floor).contains(&count) => (place("step"), t!("grid-flip-count", cells = floor)),
        &Step::Flip(count) if choices(floor, count) > FLIPS => {
            (place("step"), t!("grid-too-many-flips", count = count, cells = floor, limit = FLIPS as usize))
        }
        Step::Pictures(changes) => {
            let longest = layout.rows().max(layout.width);
            let Some(index) = changes.iter().position(|change| change.before.len() > longest) else { return Some(()) };
            (&fields.get("moves")?.items()[index].span, t!("grid-picture-too-long", cells = longest))
        }
        _ => return Some(()),
    };
    problems.fail(span, fault)
}

/// The ways to choose `count` of `cells`.
fn choices(cells: usize, count: usize) -> u128 {
    (0..count).fold(1, |ways, chosen| ways * (cells - chosen) as u128 / (chosen + 1) as u128)
}
