//! Reads `must`: the conditions, each for every row or pair that it names.

use super::formula::{Formula, Measure, Pattern, Scope};
use super::groups::Group;
use super::wording;
use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{Text, fold, t};
use crate::base::yaml::{Node, Value};
use crate::puzzles::expression::Operator;
use crate::puzzles::kinds::say;
use crate::puzzles::solver::filling::Term;

/// Names, numbers and signs in all of one puzzle's conditions, once each is written out for its groups.
const MOST_PARTS: u64 = 200_000;

#[derive(Default)]
pub(super) struct Conditions {
    /// As the student reads them.
    pub rules: Vec<Text>,
    /// One for each of `terms`.
    pub instances: Vec<Instance>,
    pub terms: Vec<Term>,
    /// The size of the boxes, if any condition is about them.
    pub boxes: Option<(usize, usize)>,
    /// The most that a bag may hold, by field.
    pub limits: Vec<(usize, i64)>,
    parts: u64,
}

/// A condition for one row, say.
pub(super) struct Instance {
    pub rule: usize,
    pub cells: u128,
    pub title: Option<Text>,
    /// What to say when it is broken, in place of the rule.
    pub fault: Option<Text>,
}

impl Conditions {
    pub fn add(&mut self, rule: Text, terms: impl IntoIterator<Item = (Term, Option<Text>, Option<Text>)>) {
        if self.rules.last() != Some(&rule) {
            self.rules.push(rule);
        }
        for (term, title, fault) in terms {
            self.instances.push(Instance { rule: self.rules.len() - 1, cells: term.cells(), title, fault });
            self.terms.push(term);
        }
    }

    pub fn read(&mut self, node: &Node, scope: &Scope<'_>, problems: &mut Problems) {
        // Inside brackets, YAML cuts `rows, columns: different` at its comma.
        let mut cut_off: Option<(Vec<Group>, Span)> = None;
        let keep = |cut_off: &mut Option<(Vec<Group>, Span)>, groups: Vec<Group>, span: &Span| {
            cut_off.get_or_insert((Vec::new(), span.clone())).0.extend(groups);
        };
        for item in node.items() {
            if let Some(Ok(groups)) = item.scalar().map(Group::list) {
                keep(&mut cut_off, groups, &item.span);
            } else if let Some((groups, formula)) = quoted_whole(item, problems) {
                match Group::list(groups) {
                    Err(message) => problems.error(&item.span, message),
                    Ok(groups) => _ = self.read_one(&groups, &item.span, &formula, None, scope, problems),
                }
            } else if !item.is_map() {
                lacks_condition(cut_off.take(), problems);
                self.read_one(&[Group::All], &item.span, item, None, scope, problems);
            } else {
                let is_saying = |key: &str| fold(key) == "say";
                let entries = item.raw_entries();
                let saying = entries.iter().find(|entry| is_saying(&entry.key));
                let said = saying.and_then(|entry| say::sentence(&entry.node, problems));
                if entries.iter().all(|entry| is_saying(&entry.key)) {
                    problems.error(&item.span, t!("fill-say-alone"));
                }
                for entry in entries.iter().filter(|entry| !is_saying(&entry.key)) {
                    match Group::list(&entry.key) {
                        Err(message) => problems.error(&entry.key_span, message),
                        Ok(groups) if matches!(entry.node.value, Value::Empty) => {
                            keep(&mut cut_off, groups, &entry.key_span)
                        }
                        Ok(groups) => {
                            let groups = [cut_off.take().unwrap_or_default().0, groups].concat();
                            for formula in entry.node.items() {
                                self.read_one(&groups, &entry.key_span, formula, said.clone(), scope, problems);
                            }
                        }
                    }
                }
            }
        }
        lacks_condition(cut_off, problems);
    }

    fn read_one(
        &mut self,
        groups: &[Group],
        groups_span: &Span,
        node: &Node,
        said: Option<Text>,
        scope: &Scope<'_>,
        problems: &mut Problems,
    ) -> Option<()> {
        let formula = Formula::read(node, scope, problems)?;
        if !formula.is_statement() {
            return problems.fail(&node.span, t!("fill-not-a-condition", expression = &formula.spelt));
        }
        let mut terms = Vec::new();
        for group in groups {
            for members in group.members(scope.frame).map_err(|why| problems.error(groups_span, why)).ok()? {
                terms.push((self.term(&formula, &members.cells, scope, problems)?, members.title, None));
            }
            if let Group::Boxes(rows, columns) = *group {
                self.boxes = Some((rows, columns));
            }
        }
        let pattern = formula.pattern();
        if let Some(Pattern::Compared(Measure::Total(field, _), Operator::AtMost, limit)) = pattern {
            self.limits.push((field, limit));
        }
        let rule =
            said.or_else(|| pattern.map(|pattern| wording::rule(groups, &pattern, scope))).unwrap_or_else(|| {
                problems.warn(&node.span, t!("fill-needs-say"));
                wording::as_written(groups, &formula.spelt, scope)
            });
        self.add(rule, terms);
        Some(())
    }

    pub fn term(
        &mut self,
        formula: &Formula<'_>,
        cells: &[usize],
        scope: &Scope<'_>,
        problems: &mut Problems,
    ) -> Option<Term> {
        let mut room = (MOST_PARTS - self.parts).min(problems.room.rules_work);
        let before = room;
        let term = formula.term(cells, &mut room).and_then(|term| scope.check_size(&term).map(|()| term));
        self.parts += before - room;
        problems.room.rules_work -= before - room;
        term.map_err(|why| problems.error(&formula.span, why)).ok()
    }
}

/// `GROUPS: EXPRESSION` as one text: in quotes, or with no space after its colon.
fn quoted_whole<'a>(item: &'a Node, problems: &Problems) -> Option<(&'a str, Node)> {
    let text = item.scalar()?;
    let (groups, formula) = text.split_once(':')?;
    let span = item.locate(groups.len() + 1..text.len(), &problems.source);
    Some((groups, Node { value: Value::Scalar(formula.to_owned()), span }))
}

fn lacks_condition(cut_off: Option<(Vec<Group>, Span)>, problems: &mut Problems) {
    if let Some((groups, span)) = cut_off {
        problems.error(&span, t!("fill-group-alone", group = groups[0].code()));
    }
}
