//! `secret:` in a lesson.

use std::sync::Arc;

use super::cards::{Cards, MOST_CARDS, Sought};
use super::code::{Code, LONGEST, MOST_CODES, MOST_COLOURS};
use super::coins::{Coins, Fake};
use super::form::Form;
use super::numbers::Numbers;
use crate::base::diagnostic::Problems;
use crate::base::text::t;
use crate::base::yaml::{Fields, Node};

const MOST_COINS: i64 = 40;
const MOST_NUMBERS: u64 = 1_000_000;
const LARGEST: i64 = 1_000_000_000;
/// Each form, and the key that goes with it.
const FORMS: [(&str, &str); 4] = [("coins", "fake"), ("number", "ask"), ("cards", "find"), ("code", "colours")];

pub(super) fn form(node: &Node, problems: &mut Problems) -> Option<Arc<dyn Form>> {
    let fields =
        node.fields(&[&FORMS.map(|it| it.0)[..], &FORMS.map(|it| it.1), &["colors", "say"]].concat(), problems)?;
    let Some((form, entry)) = fields.one_of(&FORMS.map(|it| it.0), problems) else {
        let is_excused = FORMS.iter().any(|(key, _)| fields.mentions(key));
        return if is_excused { None } else { problems.fail(&node.span, t!("secret-needs-form")) };
    };
    for (_, key) in FORMS.into_iter().chain([("code", "colors")]).filter(|(owner, _)| *owner != form) {
        if let Some(idle) = fields.entry(key) {
            problems.error(&idle.key_span, t!("key-of-no-use", key = &idle.key, beside = form));
        }
    }
    match form {
        "coins" => coins(&entry.node, &fields, problems),
        "number" => numbers(&entry.node, &fields, problems),
        "cards" => {
            let count = entry.node.integer(2..=MOST_CARDS as i64, problems);
            let words = [
                ("order", Sought::Order),
                ("lightest", Sought::Lightest),
                ("heaviest", Sought::Heaviest),
                ("both", Sought::Both),
            ];
            let sought = fields.require("find", "find: order", problems)?.keyword(&words, problems)?;
            Some(Arc::new(Cards { count: count? as usize, sought }))
        }
        _ => code(&entry.node, &fields, problems),
    }
}

fn coins(node: &Node, fields: &Fields<'_>, problems: &mut Problems) -> Option<Arc<dyn Form>> {
    let count = node.integer(2..=MOST_COINS, problems);
    let words = [("lighter", Fake::Lighter), ("heavier", Fake::Heavier), ("either", Fake::Either)];
    let fake = fields.require("fake", "fake: lighter", problems)?.keyword(&words, problems)?;
    if count? == 2 && fake == Fake::Either {
        return problems.fail(&node.span, t!("secret-two-coins"));
    }
    Some(Arc::new(Coins { count: count? as usize, fake }))
}

fn numbers(node: &Node, fields: &Fields<'_>, problems: &mut Problems) -> Option<Arc<dyn Form>> {
    let asks_greater = fields.keyword("ask", &[("guess", false), ("greater", true)], problems);
    let (first, last) = node.range(-LARGEST..=LARGEST, problems)?.into_inner();
    match last.abs_diff(first) + 1 {
        1 if asks_greater => problems.fail(&node.span, t!("secret-one-number")),
        ..=MOST_NUMBERS => Some(Arc::new(Numbers { first, last, asks_greater })),
        count => problems.fail(&node.span, t!("secret-too-many-numbers", count = count, limit = MOST_NUMBERS)),
    }
}

fn code(node: &Node, fields: &Fields<'_>, problems: &mut Problems) -> Option<Arc<dyn Form>> {
    let length = node.integer(1..=LONGEST as i64, problems);
    let written = fields.one_of(&["colours", "colors"], problems).map(|(_, entry)| &entry.node);
    let colours = written
        .or_else(|| fields.require("colours", "colours: 6", problems))?
        .integer(2..=MOST_COLOURS as i64, problems);
    match colours?.pow(length? as u32) {
        count if count > MOST_CODES as i64 => {
            problems.fail(&node.span, t!("secret-too-many-codes", count = count, limit = MOST_CODES))
        }
        _ => Some(Arc::new(Code::new(length? as usize, colours? as usize))),
    }
}
