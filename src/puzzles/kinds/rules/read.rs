//! `rules:` in a lesson.

use std::sync::Arc;

use super::conditions::{Conditions, Stacking};
use super::group::{Counting, count_loads};
use super::layout::{Heaps, MOST_WORDS, Piles, fits_one_word, kind_order};
use super::setup::{Goal, Never, Pieces, Setup, When};
use super::{Refusal, Rules, Site, goal, links, look, pieces};
use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::text::t;
use crate::base::yaml::{Fields, Node};
use crate::puzzles::any_puzzle::{AnyPuzzle, Unit, erase};
use crate::puzzles::expression::{Expr, Names, Variable};
use crate::puzzles::kinds::formula::Formula;
use crate::puzzles::kinds::names::read_icons;
use crate::puzzles::kinds::names::{Named, is_new, read_labels};
use crate::puzzles::kinds::{goals, read_all, read_unit};

const KEYS: [&str; 17] = [
    "places", "stacks", "pieces", "start", "goal", "goals", "carry", "vehicle", "links", "cost", "unit", "labels",
    "icons", "look", "scene", "never", "say",
];

pub(in crate::puzzles::kinds) fn read(node: &Node, problems: &mut Problems) -> Option<Arc<dyn AnyPuzzle>> {
    let fields = node.fields(&KEYS, problems)?;
    let setup = setup(&fields, problems)?;
    let carry = fields.get("carry").unwrap_or(node);
    build(setup, [&node.span, &carry.span], fields.get("start").map(|start| &start.span), problems)
}

/// Picks the fastest way to store positions. The spans are where problems with the whole, with `carry` and with the
/// start are shown.
pub(super) fn build(
    setup: Setup,
    [whole, carry]: [&Span; 2],
    start: Option<&Span>,
    problems: &mut Problems,
) -> Option<Arc<dyn AnyPuzzle>> {
    let Some(left) = problems.room.rules_work.checked_sub(loading_work(&setup)) else {
        return problems.fail(whole, t!("too-many-rules"));
    };
    problems.room.rules_work = left;
    let stacking = Stacking::new(&setup);
    let order = if setup.stacked { stacking.only_order(&setup) } else { None };
    let counting = Counting::new(&setup.pieces, order.as_ref().unwrap_or(&kind_order(&setup)));
    let conditions = Conditions::new(&setup, &counting, stacking);
    check_start(&setup, &counting, &conditions, start, problems);
    let links = setup.links.iter().map(|links| u64::from(links.count_ones())).max().unwrap_or(0);
    if count_loads(&setup.pieces, setup.carry) * links * (1 + conditions.effort) > limits::MOVES_AT_ONCE {
        return problems.fail(carry, t!("too-many-moves-at-once", limit = limits::MOVES_AT_ONCE));
    }
    Some(if setup.stacked && order.is_none() {
        let layout = Piles::new(&setup);
        erase(Rules::new(setup, counting, conditions, layout))
    } else if fits_one_word(&setup) {
        let layout = Heaps::<1>::new(&setup);
        erase(Rules::new(setup, counting, conditions, layout))
    } else {
        let layout = Heaps::<MOST_WORDS>::new(&setup);
        erase(Rules::new(setup, counting, conditions, layout))
    })
}

/// A bound on the tables that [`Conditions`] makes, which a file of small puzzles could multiply.
fn loading_work(setup: &Setup) -> u64 {
    const LARGEST_TABLE_BITS: u32 = 18;
    const STEPS_PER_ENTRY: u64 = 16;
    let kinds = setup.pieces.kinds.len();
    let bits: u32 = setup.pieces.kinds.iter().map(|kind| kind.count.ilog2() + 1).sum();
    let groups = if bits <= LARGEST_TABLE_BITS { 1 << bits } else { 0 };
    let (stacking, others): (Vec<&Never>, Vec<&Never>) =
        setup.never.iter().partition(|never| never.when == When::Stacking);
    let pairs = (kinds * kinds) as u64 * stacking.iter().map(|never| never.formula.steps(kinds)).sum::<u64>();
    let steps: u64 =
        others.iter().map(|never| &never.formula).chain(&setup.cost).map(|formula| formula.steps(kinds)).sum();
    pairs / STEPS_PER_ENTRY + (groups * steps.div_ceil(STEPS_PER_ENTRY)).min(1 << LARGEST_TABLE_BITS)
}

fn setup(fields: &Fields<'_>, problems: &mut Problems) -> Option<Setup> {
    let stacked = fields.mentions("stacks");
    fields.one_of(&["places", "stacks"], problems);
    let places = fields.require(if stacked { "stacks" } else { "places" }, "places: [left, right]", problems);
    let places = places.and_then(|node| read_places(node, problems));
    let pieces =
        fields.require("pieces", "pieces: [farmer, goat]", problems).and_then(|node| pieces::read(node, problems));
    let carry =
        fields.get("carry").map_or(Some(1), |node| match node.integer(1..=limits::PIECES as i64, problems)? {
            2.. if stacked => problems.fail(&node.span, t!("stacks-carry-one")),
            carry => Some(carry as u32),
        });
    let mut vehicle = fields.get("vehicle").and_then(|node| Named::read(node, problems));
    let unit = fields.get("unit").map_or(Some(Unit::Moves), |node| read_unit(node, problems));
    let links = places.as_ref().and_then(|places| links::read(fields.get("links"), places, problems));
    let mut pieces = pieces?;
    let cost = fields.get("cost").and_then(|node| formula(node, &pieces, false, problems));
    let never = fields.get("never").map_or(&[][..], Node::items);
    if never.len() > limits::CONDITIONS {
        return problems.fail(&never[limits::CONDITIONS].span, t!("too-many-conditions", limit = limits::CONDITIONS));
    }
    let never = read_all(never, |node| read_never(node, &pieces, stacked, problems));
    let mut places = places?;
    let all_at = |place: usize| Goal::all_at(place, places.len(), &pieces);
    let start = match fields.get("start") {
        Some(node) => pieces::start(node, &places, &pieces, problems),
        None => Some(all_at(0).places.into_iter().map(Option::unwrap_or_default).collect()),
    };
    let read_goal =
        |node: &Node, problems: &mut Problems| goal::read(node, &places, &pieces, vehicle.as_ref(), problems);
    let goals = goals::read_if_any(fields, problems, read_goal)
        .map(|goals| if goals.is_empty() { vec![all_at(places.len() - 1)] } else { goals });
    if let Some(node) = fields.get("labels") {
        let names = pieces.kinds.iter_mut().map(|kind| &mut kind.name);
        read_labels(node, &mut [places.iter_mut().collect(), names.collect(), vehicle.iter_mut().collect()], problems);
    }
    if let Some(node) = fields.get("icons") {
        let names = pieces.kinds.iter_mut().map(|kind| &mut kind.name);
        read_icons(node, &mut names.chain(&mut vehicle).collect::<Vec<_>>(), problems);
    }
    for kind in &mut pieces.kinds {
        kind.name.figure = look::figure(&kind.name);
    }
    Some(Setup {
        has_sides: !stacked && look::has_sides(&places),
        scenery: look::read_scenery(fields, vehicle.as_ref(), problems),
        places,
        stacked,
        is_tower: false,
        pieces,
        start: start?,
        goals: goals?,
        carry: carry?,
        vehicle,
        links: links?,
        cost,
        unit: unit?,
        never: never?,
    })
}

fn read_places(node: &Node, problems: &mut Problems) -> Option<Vec<Named>> {
    let items = node.words(problems)?;
    if !(2..=limits::SLOTS).contains(&items.len()) {
        return problems.fail(&node.span, t!("wrong-place-count", count = items.len(), limit = limits::SLOTS));
    }
    let places = read_all(&items, |item| Named::read(item, problems))?;
    read_all(0..places.len(), |index| is_new(&places[index], places[..index].iter(), &items[index].span, problems))?;
    Some(places)
}

fn read_never(node: &Node, pieces: &Pieces, stacked: bool, problems: &mut Problems) -> Option<Never> {
    let keys = When::ALL.map(When::key);
    let fields = node.fields(&[keys[0], keys[1], keys[2], "say"], problems)?;
    let say = fields.require("say", "say: The wolf would eat the goat.", problems).and_then(|say| say.prose(problems));
    let Some((key, entry)) = fields.one_of(&keys, problems) else {
        return if keys.iter().any(|key| fields.mentions(key)) {
            None
        } else {
            problems.fail(&node.span, t!("never-needs-condition"))
        };
    };
    let when = When::ALL.into_iter().find(|when| when.key() == key)?;
    if when == When::Stacking && !stacked {
        return problems.fail(&entry.key_span, t!("stacking-needs-stacks"));
    }
    let formula = formula(&entry.node, pieces, when == When::Stacking, problems)?;
    Some(Never { when, formula, say: say?.split_whitespace().collect::<Vec<_>>().join(" ").into() })
}

/// An expression over the pieces, every one of which has each number that it uses.
pub(super) fn formula(node: &Node, pieces: &Pieces, stacking: bool, problems: &mut Problems) -> Option<Formula> {
    let names = Names {
        plain: pieces.kinds.iter().map(|kind| kind.name.key.as_str()).chain(["pieces"]).collect(),
        fields: pieces.fields.iter().map(String::as_str).collect(),
        owners: if stacking { vec!["piece", "below"] } else { Vec::new() },
    };
    let formula = Formula::read(node, &names, problems)?;
    let mut lacking = None;
    formula.expr.walk(&mut |part| {
        if let Expr::Variable(Variable::Total(_, field) | Variable::Field(_, field)) = *part {
            lacking =
                lacking.or(pieces.kinds.iter().find(|kind| kind.numbers[field].is_none()).map(|kind| (kind, field)));
        }
    });
    let Some((kind, field)) = lacking else { return Some(formula) };
    let field = &pieces.fields[field];
    let at = node.scalar().and_then(|text| text.find(field));
    let span = at.map_or(node.span.clone(), |at| node.locate(at..at + field.len(), &problems.source));
    problems.fail(&span, t!("piece-lacks-number", name = &kind.name.name, number = field))
}

fn check_start(
    setup: &Setup,
    counting: &Counting,
    conditions: &Conditions,
    written: Option<&Span>,
    problems: &mut Problems,
) {
    let broken = |refusal: Refusal| match refusal {
        Refusal::Forbidden(Site::Never(index)) | Refusal::Overflow(Site::Never(index)) => {
            setup.never.get(index as usize)
        }
        _ => None,
    };
    for (place, pieces) in setup.places.iter().zip(&setup.start) {
        if let Err(refusal) = conditions.together(setup, counting, counting.group(pieces))
            && let Some(never) = broken(refusal)
        {
            match refusal {
                Refusal::Overflow(_) => problems.error(&never.formula.span, t!("overflow")),
                _ => problems.error(
                    written.unwrap_or(&never.formula.span),
                    t!("start-breaks-rule", place = &place.name, say = never.say.clone()),
                ),
            }
        }
        if let Some(never) =
            pieces.windows(2).find_map(|pair| conditions.stacking(pair[1], pair[0]).err()).and_then(broken)
        {
            problems.warn(
                written.unwrap_or(&never.formula.span),
                t!("tower-upside-down", place = &place.name, say = never.say.clone()),
            );
        }
    }
}
