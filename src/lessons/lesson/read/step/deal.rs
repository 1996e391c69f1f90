//! Reads `deal`, and the step's task with some of its values put in.

use indexmap::IndexSet;

use super::family::is_free_name;
use crate::base::diagnostic::{Diagnostic, Problems, Span};
use crate::base::order::Order;
use crate::base::text::{clean_line, fold, t};
use crate::base::yaml::{Entry, Node};
use crate::lessons::lesson::Variant;
use crate::lessons::lesson::model::{Dealer, DealtValue, FIGURES, Options, Shuffle, Terms, Written};

const LARGEST_VALUE: i64 = 1_000_000_000_000;
const MOST_NAMES: usize = 26;
const LONGEST_LIST: usize = 1_000;
/// Values that are gone through for a puzzle that can be read, and how many of those are read.
const MOST_TRIED: u64 = 300_000;
const MOST_READ: usize = 20;

/// The task is a sample, which shows its form. Nobody is given it.
pub(super) fn read(
    node: &Node,
    written: Option<Written>,
    problems: &mut Problems,
) -> Option<(Dealer, Option<Variant>)> {
    let errors = problems.errors();
    let terms = terms(node, written.as_ref(), problems).filter(|_| problems.errors() == errors)?;
    let shuffle = match written.as_ref().and_then(|written| Some((written, Shuffle::asked_in(written)?))) {
        Some((written, span)) => Some(Shuffle::read(written, span, problems)?),
        None if terms.names.is_empty() => return problems.fail(&node.span, t!("deal-needs-names")),
        None => None,
    };
    let sample = match &written {
        Some(written) => Some(sample(&terms, written, shuffle.as_ref(), &node.span, problems)?),
        None => None,
    };
    Some((Dealer::new(terms, written, shuffle, node.span.clone(), problems.source.clone()), sample))
}

fn terms(node: &Node, written: Option<&Written>, problems: &mut Problems) -> Option<Terms> {
    let (mut terms, mut condition) = (Terms::default(), None);
    if node.is_word("yes") {
        return Some(terms);
    }
    if node.scalar().is_some() || node.is_list() {
        return problems.fail(&node.span, t!("deal-needs-names"));
    }
    for entry in node.entries(problems)? {
        if fold(&entry.key) == "if" {
            condition = Some(&entry.node);
        } else if let Some(options) = options(entry, problems) {
            terms.names.push((entry.key.clone(), options));
        }
    }
    if terms.names.len() > MOST_NAMES || terms.count().is_none() {
        return problems.fail(&node.span, t!("deal-too-many", limit = MOST_NAMES));
    }
    // The order of the names is no part of a deal.
    terms.names.order_by_key(|(name, _)| fold(name));
    let Some(node) = condition else { return Some(terms) };
    let parts: Vec<String> =
        node.items().iter().map(|part| Some(format!("({})", part.word(problems)?))).collect::<Option<_>>()?;
    let expr = terms.parse(&parts.join(" and ")).map_err(|why| problems.error(&node.span, why)).ok()?;
    let is_game = written.map(|written| written.last_move.is_some());
    for figure in terms.figures_in(&expr) {
        match (is_game, figure) {
            (None, _) => problems.error(&node.span, t!("deal-figure-needs-puzzle", figure = figure.replace('_', " "))),
            (Some(false), "first_wins" | "second_wins") => problems.error(&node.span, t!("deal-figure-needs-game")),
            (Some(true), "ways" | "possible" | "impossible") => {
                problems.error(&node.span, t!("deal-figure-not-for-game", figure = figure))
            }
            _ => {}
        }
    }
    Some(Terms { condition: Some(expr), ..terms })
}

fn options(Entry { key, key_span, node }: &Entry, problems: &mut Problems) -> Option<Options> {
    if !is_free_name(key)
        || FIGURES.contains(&fold(key).as_str())
        || ["start", "optimal_solutions"].contains(&fold(key).as_str())
    {
        return problems.fail(key_span, t!("bad-deal-name", name = key));
    }
    if node.ends().is_some() {
        return node.range(-LARGEST_VALUE..=LARGEST_VALUE, problems).map(Options::Range);
    }
    node.refuse_misspelt_range(problems)?;
    if node.is_map() {
        return problems.fail(&node.span, t!("deal-needs-options", name = key));
    }
    node.warn_if_like_range(problems);
    let mut values = IndexSet::new();
    for item in node.phrases(problems)? {
        match item.ends() {
            Some(_) => values.extend(
                item.range(-LARGEST_VALUE..=LARGEST_VALUE, problems)?.take(LONGEST_LIST + 1).map(DealtValue::Number),
            ),
            None => {
                let word = clean_line(item.word(problems)?);
                values.insert(word.replace('−', "-").parse().map_or(DealtValue::Word(word), DealtValue::Number));
            }
        }
    }
    if !(1..=LONGEST_LIST).contains(&values.len()) {
        return problems.fail(&node.span, t!("deal-list-length", limit = LONGEST_LIST));
    }
    Some(Options::List(values.into_iter().collect()))
}

/// The first puzzle that can be read. If none can, the first one's problems are told.
fn sample(
    terms: &Terms,
    written: &Written,
    shuffle: Option<&Shuffle>,
    span: &Span,
    problems: &mut Problems,
) -> Option<Variant> {
    let count = terms.count()?;
    // By a prime stride, so that a large range isn't gone through from its end.
    let each = (0..count.min(MOST_TRIED))
        .map(|index| terms.nth(if count <= MOST_TRIED { index } else { index * 1_000_000_007 % count }));
    let mut first = None;
    for values in each.filter(|values| terms.may_hold(values)).take(MOST_READ) {
        let values = shuffle.map_or(values.clone(), |shuffle| shuffle.unshuffled(values));
        let mut apart = Problems::new(problems.source.clone());
        apart.room.rules_work = problems.room.rules_work;
        let read = written.read_dealt(&values, &mut apart);
        problems.room.rules_work = apart.room.rules_work;
        let found = apart.finish();
        if read.is_some() {
            found.into_iter().for_each(|warning| problems.warn(&warning.span, warning.message));
            return read;
        }
        first.get_or_insert((values, found));
    }
    let Some((values, found)) = first else { return problems.fail(span, t!("deal-never-met")) };
    found
        .into_iter()
        .filter(Diagnostic::is_error)
        .for_each(|error| problems.error(&error.span, values.blame(error.message)));
    None
}
