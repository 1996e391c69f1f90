//! `points`, `credit`, `marks` and `test`. None is in a fingerprint, so they can change after the work is in.

mod points;

pub(crate) use points::{Points, Share};

use super::{At, Course, Lesson, Step};
use crate::base::diagnostic::Problems;
use crate::base::text::t;
use crate::base::yaml::{Fields, Node, Value};

const MOST_POINTS: u32 = 1_000;
const MOST_MARKS: usize = 30;
const LONGEST_MARK: usize = 40;

/// What a lesson or `course.yaml` says of marking.
#[derive(Default)]
pub(super) struct Marking {
    /// For `optimal`, `solved` and `assisted`, where it is given.
    credit: [Option<Share>; 3],
    marks: Option<Scale>,
    pub is_test: bool,
}

/// The share of a step's points that each result earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Credit {
    pub optimal: Share,
    pub solved: Share,
    pub assisted: Share,
}

/// Each mark with the least share for it, from the highest down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scale(Vec<(String, Share)>);

impl Scale {
    /// None below the lowest mark, and out of no points.
    pub fn for_share(&self, points: Points, out_of: Points) -> Option<&str> {
        let share = points.share_of(out_of)?;
        self.0.iter().find(|(_, least)| share >= *least).map(|(mark, _)| mark.as_str())
    }

    pub fn thresholds(&self) -> &[(String, Share)] {
        &self.0
    }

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
        marks.sort_by_key(|&(_, least)| std::cmp::Reverse(least));
        (problems.errors() == errors).then_some(Self(marks))
    }
}

impl Marking {
    pub fn read(fields: &Fields<'_>, problems: &mut Problems) -> Self {
        let mut marking = Self::default();
        for key in ["credit", "marks", "test"] {
            if let Some(node) = fields.get(key) {
                marking.take(key, node, problems);
            }
        }
        marking
    }

    /// Reads one of the keys. A value with an error changes nothing.
    pub fn take(&mut self, key: &str, node: &Node, problems: &mut Problems) {
        match key {
            "credit" => self.credit = credit(node, problems).unwrap_or_default(),
            "marks" => self.marks = Scale::read(node, problems),
            _ => self.is_test = node.flag(problems).unwrap_or(false),
        }
    }

    /// Whether `credit` or `marks` was read.
    pub fn has(&self, key: &str) -> bool {
        if key == "marks" { self.marks.is_some() } else { self.credit.iter().any(Option::is_some) }
    }

    fn speaks_of_points(&self) -> bool {
        self.has("marks") || self.has("credit")
    }
}

/// Both go from the best result to the worst.
fn overlaid(defaults: [Share; 3], written: [Option<Share>; 3]) -> [Share; 3] {
    std::array::from_fn(|index| {
        let raised = written[index + 1..].iter().flatten().fold(defaults[index], |share, &below| share.max(below));
        written[index].unwrap_or(written[..index].iter().flatten().fold(raised, |share, &above| share.min(above)))
    })
}

fn credit(node: &Node, problems: &mut Problems) -> Option<[Option<Share>; 3]> {
    const RESULTS: [&str; 3] = ["optimal", "solved", "assisted"];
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
        _ => problems.fail(&node.span, t!("bad-points", value = text, limit = MOST_POINTS, places = points::PLACES)),
    }
}

impl Step {
    /// Nothing, unless it has a result.
    pub fn worth(&self) -> Points {
        if self.is_task() { self.points.unwrap_or(Points::ONE) } else { Points::ZERO }
    }

    /// A test overrules the step's own keys, so that one line turns any lesson into one.
    pub(super) fn withhold_help(&mut self) {
        (self.no_help, self.live, self.tries) = (true, None, None);
        self.hints.clear();
    }
}

impl Lesson {
    pub fn is_test(&self) -> bool {
        self.marking.is_test
    }

    pub fn out_of(&self) -> Points {
        self.steps.iter().map(Step::worth).sum()
    }
}

impl Course {
    pub fn worth(&self, at: At) -> Points {
        self.step(at).worth()
    }

    pub fn out_of(&self) -> Points {
        self.lessons.iter().map(Lesson::out_of).sum()
    }

    pub fn is_test(&self, at: At) -> bool {
        self.lessons[at.lesson].is_test()
    }

    /// Whether the author speaks of points, credit or marks for this lesson. If not, a student sees none.
    pub fn has_points(&self, lesson: usize) -> bool {
        let own = &self.lessons[lesson];
        self.marking.speaks_of_points()
            || own.marking.speaks_of_points()
            || own.steps.iter().any(|step| step.points.is_some())
    }

    /// Each share is the lesson's, or else the course's, or else the usual one. A share that is left to its default
    /// gives way to those that are written, so that a worse result never earns more by default.
    pub fn credit(&self, lesson: usize) -> Credit {
        let usual = [100, 50, 25].map(Share::percent);
        let [optimal, solved, assisted] =
            overlaid(overlaid(usual, self.marking.credit), self.lessons[lesson].marking.credit);
        Credit { optimal, solved, assisted }
    }

    /// The lesson's own, or else the course's.
    pub fn marks_of(&self, lesson: usize) -> Option<&Scale> {
        self.lessons[lesson].marking.marks.as_ref().or(self.marking.marks.as_ref())
    }

    /// For the course as a whole: those of `course.yaml`, or else what all its lessons with tasks agree on.
    pub fn marks(&self) -> Option<&Scale> {
        if self.marking.marks.is_some() {
            return self.marking.marks.as_ref();
        }
        let marked = self.lessons.iter().filter(|lesson| lesson.steps.iter().any(Step::is_task));
        let mut scales = marked.map(|lesson| lesson.marking.marks.as_ref());
        let first = scales.next()??;
        scales.all(|other| other == Some(first)).then_some(first)
    }
}
