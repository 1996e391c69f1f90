//! What `--match` and `--same` say to the command. The browser stores no name, so a match is a pair of digests, which
//! is known again only when grading raises the same doubt.

use super::round::task_digest;
use crate::base::order::Order;
use crate::base::text::Text;
use crate::faces::workbench::protocol::Fact;
use crate::lessons::lesson::{At, Course};
use crate::puzzles::any_puzzle::digest;
use crate::teacher::grading::{ClassList, Gradebook, Match};

pub(in crate::faces::workbench) const MATCH: &str = "match";
pub(in crate::faces::workbench) const SAME: &str = "same";

/// Its subject is a step's old name, and its value says what that has become.
pub(in crate::faces::workbench) const PAIR: &str = "pair";

/// Some work whose owner is in doubt, or was until the teacher chose.
pub(in crate::faces::workbench) struct OwnerDoubt {
    pub subject: String,
    pub message: Text,
    /// The likeliest first.
    pub suggested: Vec<String>,
    /// A student's label, which is empty for nobody.
    pub chosen: Option<String>,
}

/// The value of the fact that gives some work to this student.
pub(in crate::faces::workbench) fn student_digest(label: &str) -> String {
    digest(&format!("student {label}"))
}

/// The value of the fact that has this setting of `--same`. A step that changes once more is asked about again, and
/// so is one that was said to be gone, after any change.
pub(in crate::faces::workbench) fn as_it_stands(course: &Course, setting: &str) -> String {
    let name = setting.split_once('=').map_or(setting, |(_, new)| new);
    let is_named = |at: &At| name.is_empty() || name.split(':').next() == Some(&course.path(*at));
    let variants = |at| (1..=course.step(at).variant_count()).map(move |variant| task_digest(course, at, variant));
    let digests: Vec<String> = course.steps().filter(is_named).flat_map(variants).collect();
    if digests.is_empty() { "yes".to_owned() } else { digest(&digests.join(" ")) }
}

/// The value of the fact that an old step has become `new`, which is empty if the step is gone.
pub(in crate::faces::workbench) fn pair_value(course: &Course, new: &str) -> String {
    format!("{} {new}", as_it_stands(course, new))
}

/// Each setting of `--same` that still holds, with its fact.
pub(super) fn same(course: &Course, decisions: &[Fact]) -> Vec<(String, Fact)> {
    let setting = |Fact(kind, subject, value): &Fact| match (kind.as_str(), value.split_once(' ')) {
        (SAME, _) => (*value == as_it_stands(course, subject)).then(|| subject.clone()),
        (PAIR, Some((_, new))) => (*value == pair_value(course, new)).then(|| format!("{subject}={new}")),
        _ => None,
    };
    decisions.iter().filter_map(|fact| Some((setting(fact)?, fact.clone()))).collect()
}

/// Grades again for as long as a doubt comes up that the teacher has settled.
pub(super) fn with_matches(
    decisions: &[Fact],
    mut grade: impl FnMut(Vec<Match>) -> Gradebook,
) -> (Gradebook, Vec<OwnerDoubt>) {
    let (mut matches, mut settled) = (Vec::new(), Vec::<OwnerDoubt>::new());
    loop {
        let (book, known, mut open) = (grade(matches.clone()), settled.len(), Vec::<OwnerDoubt>::new());
        for doubt in book.doubts() {
            let subject = digest(&doubt.work.join("\n"));
            if settled.iter().chain(&open).any(|earlier| earlier.subject == subject) {
                continue;
            }
            let decided = decisions.iter().find(|fact| fact.0 == MATCH && fact.1 == subject);
            let mut choices = book
                .class()
                .into_iter()
                .flat_map(ClassList::labels)
                .chain(doubt.suggested.iter().map(String::as_str))
                .chain([""]);
            let chosen =
                decided.and_then(|fact| choices.find(|label| student_digest(label) == fact.2)).map(str::to_owned);
            matches.extend(chosen.iter().flat_map(|label| doubt.settle(label)));
            let list = if chosen.is_some() { &mut settled } else { &mut open };
            list.push(OwnerDoubt {
                subject,
                message: doubt.message.clone(),
                suggested: doubt.suggested.clone(),
                chosen,
            });
        }
        if settled.len() == known {
            settled.append(&mut open);
            // A row must not move from under the hand that has just settled it.
            settled.order_by_key(|doubt| doubt.message.say(Default::default()));
            return (book, settled);
        }
    }
}
