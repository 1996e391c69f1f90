//! Reads `points`, `credit`, `marks` and `test`.

use crate::base::diagnostic::Problems;
use crate::base::order::Order;
use crate::base::text::t;
use crate::base::yaml::{Fields, Node, Value};
use crate::lessons::lesson::model::{Marking, PLACES, Points, Scale, Share};

/// The keys of `credit`.
pub(crate) const RESULTS: [&str; 3] = ["optimal", "solved", "assisted"];
const MOST_POINTS: u32 = 1_000;

const MOST_MARKS: usize = 30;

const LONGEST_MARK: usize = 40;

impl Scale {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        if !matches!(&node.value, Value::Map(entries) if !entries.is_empty()) {
            return problems.fail(&node.span, t!("marks-need-map"));
        }
        let errors = problems.errors();
        let entries = node.entries(problems)?;
        if let Some(extra) = entries.get(MOST_MARKS) {
            return problems.fail(&extra.key_span, t!("too-many-marks", limit = MOST_MARKS));
        }
        let mut marks: Vec<(String, Share)> = Vec::new();
        for entry in entries {
            if entry.key.is_empty() || entry.key.chars().count() > LONGEST_MARK || entry.key.contains(['\n', '\t']) {
                problems.error(&entry.key_span, t!("bad-mark", limit = LONGEST_MARK));
            }
            let Some(least) = share(&entry.node, problems) else { continue };
            if let Some((other, _)) = marks.iter().find(|(_, share)| *share == least) {
                problems.error(&entry.node.span, t!("marks-share-threshold", first = other, second = &entry.key));
            }
            marks.push((entry.key.clone(), least));
        }
        marks.order_by_key(|&(_, least)| std::cmp::Reverse(least));
        (problems.errors() == errors).then_some(Self(marks))
    }
}

impl Marking {
    pub(super) fn read(fields: &Fields<'_>, problems: &mut Problems) -> Self {
        let mut marking = Self::default();
        for key in ["credit", "marks", "test", "partial"] {
            if let Some(node) = fields.get(key) {
                marking.take(key, node, problems);
            }
        }
        marking
    }

    /// Reads one of the keys. A value with an error changes nothing.
    pub(super) fn take(&mut self, key: &str, node: &Node, problems: &mut Problems) {
        match key {
            "credit" => self.credit = credit(node, problems).unwrap_or_default(),
            "marks" => self.marks = Scale::read(node, problems),
            "partial" => self.is_partial = node.flag(problems).unwrap_or(false),
            _ => self.is_test = node.flag(problems).unwrap_or(false),
        }
    }
}

fn credit(node: &Node, problems: &mut Problems) -> Option<[Option<Share>; 3]> {
    if !node.is_map() {
        return problems.fail(&node.span, t!("credit-needs-map"));
    }
    let errors = problems.errors();
    let fields = node.fields(&RESULTS, problems)?;
    let shares = RESULTS.map(|result| share(fields.get(result)?, problems));
    (problems.errors() == errors).then_some(shares)
}

fn share(node: &Node, problems: &mut Problems) -> Option<Share> {
    let text = node.word(problems)?;
    Share::parse(text).or_else(|| problems.fail(&node.span, t!("bad-percentage", value = text)))
}

pub(super) fn read_points(node: &Node, problems: &mut Problems) -> Option<Points> {
    let text = node.word(problems)?;
    match Points::parse(text) {
        Some(points) if points <= Points::whole(MOST_POINTS) => Some(points),
        _ => problems.fail(&node.span, t!("bad-points", value = text, limit = MOST_POINTS, places = PLACES)),
    }
}
