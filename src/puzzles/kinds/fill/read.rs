//! `fill:` in a lesson.

use std::sync::{Arc, OnceLock};

use super::conditions::Conditions;
use super::formula::{FUNCTIONS, Formula, Scope};
use super::frame::{Form, Frame};
use super::setup::{Aim, Setup};
use super::values::{self, LARGEST, Values, Written};
use super::{letters, wording};
use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{Text, fold, t};
use crate::base::yaml::{Fields, Node};
use crate::puzzles::any_puzzle::DONE;
use crate::puzzles::kinds::names::{Named, read_icons, read_labels};
use crate::puzzles::solver::filling::{Problem, Term, Value};

const BOARDS: [&str; 5] = ["grid", "slots", "map", "items", "sum"];
const KEYS: [&str; 10] = ["values", "place", "must", "most", "least", "find", "picture", "labels", "icons", "say"];

pub(super) fn setup(node: &Node, problems: &mut Problems) -> Option<Setup> {
    let fields = node.fields(&[&BOARDS[..], &KEYS].concat(), problems)?;
    let errors = problems.errors();
    let Some((board, entry)) = fields.one_of(&BOARDS, problems) else {
        let is_excused = BOARDS.iter().any(|key| fields.mentions(key));
        return if is_excused { None } else { problems.fail(&node.span, t!("fill-needs-board")) };
    };
    refuse_idle_keys(board, &fields, problems);
    let mut piece = fields.get("place").and_then(|node| Named::read(node, problems));
    let has_pieces = piece.is_some() || board == "items";
    let shared = match fields.get("values") {
        Some(node) => values::read(node, problems)?,
        None if has_pieces => [0, 1].map(Written::Number).into(),
        None if board == "sum" => (0..=9).map(Written::Number).collect(),
        None => Vec::new(),
    };
    if problems.errors() > errors
        || ["values", "place"].iter().any(|key| fields.mentions(key) && fields.get(key).is_none())
    {
        return None;
    }
    let given = |sign: &str| match &piece {
        Some(piece) => (fold(sign) == piece.key).then_some(Written::Number(1)),
        None => {
            values::number(sign).filter(|number| (-LARGEST..=LARGEST).contains(number)).map(Written::Number).or_else(
                || shared.iter().find(|value| matches!(value, Written::Word(word) if word.key == fold(sign))).cloned(),
            )
        }
    };
    let mut frame = match board {
        "grid" => Frame::grid(&entry.node, &given, problems),
        "slots" => Frame::slots(&entry.node, problems),
        "map" => Frame::map(&entry.node, fields.get("picture"), problems),
        "items" => Frame::bag(&entry.node, problems),
        _ => letters::read(&entry.node, problems),
    }?;
    if has_pieces {
        frame.cells.iter_mut().for_each(|cell| cell.own_values = None);
    }
    let (mut values, palettes) = palettes(&frame, &shared, &fields, &entry.key_span, problems)?;
    decorate(&fields, &mut frame, &mut values, piece.as_mut(), problems);
    let mut domains = palettes.clone();
    domains.iter_mut().for_each(|domain| domain.sort_unstable());

    let scope = Scope { frame: &frame, values: &values, domains: &domains, piece: piece.as_ref(), has_pieces };
    refuse_names(&scope, &entry.key_span, problems)?;
    let mut conditions = Conditions::default();
    if let Form::Sum(rows) = &frame.form {
        for (rule, terms) in letters::rules(rows, frame.cells.len()) {
            conditions.add(rule, terms.into_iter().map(|(term, fault)| (term, None, fault)));
        }
        if let Some(why) = conditions.terms.iter().find_map(|term| scope.check_size(term).err()) {
            return problems.fail(&entry.node.span, why);
        }
    }
    if let Some(node) = fields.get("must") {
        conditions.read(node, &scope, problems);
    }
    let (aim, score, goal) = aim(&fields, &scope, &mut conditions, problems)?;
    let problem = Problem { values: values.codes(), domains, conditions: std::mem::take(&mut conditions.terms), score };
    let (faces, problem, every_filling) = (values.faces(), Arc::new(problem), OnceLock::new());
    Some(Setup { frame, values, faces, palettes, piece, has_pieces, conditions, aim, goal, problem, every_filling })
}

fn refuse_idle_keys(board: &str, fields: &Fields<'_>, problems: &mut Problems) {
    fields.one_of(&["values", "place"], problems);
    let idle: &[&str] = match board {
        "map" => &[],
        "items" => &["values", "place", "picture"],
        "sum" => &["place", "picture"],
        _ => &["picture"],
    };
    for entry in idle.iter().filter_map(|key| fields.entry(key)) {
        problems.error(&entry.key_span, t!("key-of-no-use", key = &entry.key, beside = board));
    }
}

/// All the values, and each cell's in the author's order.
fn palettes(
    frame: &Frame,
    shared: &[Written],
    fields: &Fields<'_>,
    span: &Span,
    problems: &mut Problems,
) -> Option<(Values, Vec<Vec<Value>>)> {
    let written = Vec::from_iter(frame.cells.iter().map(|cell| match (&cell.given, &cell.own_values) {
        (Some(given), _) => std::slice::from_ref(given),
        (None, own) => own.as_deref().unwrap_or(shared),
    }));
    if written.iter().any(|own| own.is_empty()) {
        fields.require("values", "values: 1..9", problems);
        return None;
    }
    let own = frame.cells.iter().flat_map(|cell| cell.given.iter().chain(cell.own_values.iter().flatten()));
    let values = Values::gather(shared.iter().chain(own), span, problems)?;
    let palettes = written.into_iter().map(|own| own.iter().filter_map(|it| values.find(it)).collect()).collect();
    Some((values, palettes))
}

fn decorate(
    fields: &Fields<'_>,
    frame: &mut Frame,
    values: &mut Values,
    piece: Option<&mut Named>,
    problems: &mut Problems,
) {
    let amounts = if let Form::Bag { fields } = &mut frame.form { &mut fields[..] } else { &mut [] };
    let cells = frame.cells.iter_mut().filter_map(|cell| cell.named.as_mut()).collect();
    let mut families = [cells, values.words.iter_mut().chain(piece).collect(), Vec::from_iter(amounts)];
    if let Some(node) = fields.get("labels") {
        read_labels(node, &mut families, problems);
    }
    if let Some(node) = fields.get("icons") {
        read_icons(node, &mut Vec::from_iter(families.into_iter().flatten()), problems);
    }
}

fn refuse_names(scope: &Scope<'_>, span: &Span, problems: &mut Problems) -> Option<()> {
    if let Some(named) = scope.clash() {
        return problems.fail(span, t!("fill-name-clash", name = &named.name));
    }
    let is_reserved = |key: &str| key == DONE || FUNCTIONS.contains(&key);
    match scope.frame.cells.iter().find(|cell| cell.named.as_ref().is_some_and(|named| is_reserved(&named.key))) {
        Some(cell) => problems.fail(&cell.span, t!("reserved-name", name = cell.name())),
        None => Some(()),
    }
}

/// With the score as the solver has it, and the goal in words.
fn aim(
    fields: &Fields<'_>,
    scope: &Scope<'_>,
    conditions: &mut Conditions,
    problems: &mut Problems,
) -> Option<(Aim, Option<Term>, Text)> {
    let Some((key, entry)) = fields.one_of(&["most", "least", "find"], problems) else {
        let goal = match scope.frame.form {
            Form::Sum(_) => t!("fill-goal-letters"),
            _ if scope.has_pieces => t!("fill-goal-place", piece = wording::piece(scope)),
            _ => t!("fill-goal", noun = scope.values.noun()),
        };
        return Some((Aim::Any, None, goal));
    };
    if key == "find" {
        return Some((entry.node.keyword(&[("all", Aim::All)], problems)?, None, t!("fill-goal-all")));
    }
    let formula = Formula::read(&entry.node, scope, problems)?;
    let score = conditions.term(&formula, &Vec::from_iter(0..scope.frame.cells.len()), scope, problems)?;
    if !score.interval(&scope.ends()).is_sure {
        return problems.fail(&entry.node.span, t!("fill-score-may-fail"));
    }
    let goal = wording::score_goal(formula.measure(), &formula.spelt, key == "most", scope);
    Some(if key == "most" {
        (Aim::Most, Some(score), goal)
    } else {
        (Aim::Least, Some(Term::Negate(Box::new(score))), goal)
    })
}
