//! The common conditions and scores, in a child's words.

use super::formula::{Measure, Pattern, Scope};
use super::frame::Form;
use super::groups::Group;
use super::values::chessman;
use crate::base::text::{Text, t};
use crate::puzzles::board::Chessman;
use crate::puzzles::expression::Operator;

/// What is placed or taken, for the catalogue to select by.
pub(super) fn piece(scope: &Scope<'_>) -> &'static str {
    scope.piece.map_or("item", |piece| chessman(piece).map_or("piece", Chessman::code))
}

fn in_groups(groups: &[Group], what: Text, scope: &Scope<'_>) -> Text {
    let groups = match (groups, &scope.frame.form) {
        ([Group::All], Form::Bag { .. }) => t!("fill-in-bag"),
        ([Group::All], _) => t!("fill-in-all"),
        _ => t!("fill-in-groups", groups = Text::and(groups.iter().map(|it| t!("fill-group", group = it.code())))),
    };
    t!("fill-rule", groups = groups, what = what)
}

pub(super) fn as_written(groups: &[Group], spelt: &str, scope: &Scope<'_>) -> Text {
    if groups == [Group::All] {
        t!("fill-rule-as-written", condition = spelt)
    } else {
        in_groups(groups, spelt.into(), scope)
    }
}

pub(super) fn rule(groups: &[Group], pattern: &Pattern, scope: &Scope<'_>) -> Text {
    let noun = scope.values.noun();
    let Pattern::Compared(measure, operator, count) = pattern else {
        return match groups {
            [Group::All] => t!("fill-rule-no-repeats", noun = noun),
            [Group::Neighbours] => t!("fill-rule-neighbours-differ", noun = noun),
            _ => in_groups(groups, t!("fill-all-different", noun = noun), scope),
        };
    };
    let bound = match operator {
        Operator::AtMost => "most",
        Operator::AtLeast => "least",
        Operator::NotEqual => "not",
        _ => "exactly",
    };
    let amount = t!("fill-amount", bound = bound, count = *count);
    let what = match measure {
        Measure::Sum => t!("fill-sum-is", amount = amount),
        Measure::Product => t!("fill-product-is", amount = amount),
        Measure::Kinds => t!("fill-kinds-are", noun = noun, amount = amount),
        Measure::Count(value) => t!("fill-count-is", value = value, amount = amount),
        Measure::Total(_, field) => t!("fill-total-is", field = field, amount = amount),
        Measure::Pieces => t!("fill-pieces-are", piece = piece(scope), bound = bound, count = *count),
    };
    in_groups(groups, what, scope)
}

/// `is_most` is false where the least is wanted.
pub(super) fn score_goal(measure: Option<Measure>, spelt: &str, is_most: bool, scope: &Scope<'_>) -> Text {
    let way = if is_most { "most" } else { "least" };
    match measure {
        Some(Measure::Pieces) => t!("fill-goal-pieces", way = way, piece = piece(scope)),
        Some(Measure::Kinds) => t!("fill-goal-kinds", way = way, noun = scope.values.noun()),
        Some(Measure::Count(value)) => t!("fill-goal-count", way = way, value = value),
        Some(Measure::Total(_, field)) => t!("fill-goal-total", way = way, field = field),
        Some(Measure::Sum) => t!("fill-goal-sum", way = way),
        Some(Measure::Product) => t!("fill-goal-product", way = way),
        None => t!("fill-goal-score", way = way, score = spelt),
    }
}
