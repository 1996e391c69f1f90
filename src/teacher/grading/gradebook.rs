//! A whole class's results.

use std::sync::Arc;

use super::keys::Keys;
use super::replay::Replayer;
use super::{ClassList, Doubt, Paper, Round, StepScore, Warning};
use crate::base::text::Text;
use crate::lessons::lesson::{At, Course, Points, Share, Variant};
use crate::puzzles::any_puzzle::Solution;
use crate::student::progress::hand_in::LeftOut;

pub(crate) struct Gradebook {
    pub course: Arc<Course>,
    pub round: Round,
    /// The puzzles and questions. A paper has a mark for each, in this order.
    pub tasks: Vec<At>,
    /// The class list's members in its order, and then the rest by name.
    pub papers: Vec<Paper>,
    /// Each file that couldn't be graded, with the reason.
    pub rejected: Vec<(String, Text)>,
    pub warnings: Vec<Warning>,
    /// Tells of each of the round's settings that fits nothing.
    pub idle_settings: Vec<Text>,
    /// For those of the rejected files that may be work on a lesson under another name.
    pub(super) left_out: Vec<LeftOut>,
    pub(super) doubts: Vec<Doubt>,
    pub(super) keys: Keys,
    pub(super) replayer: Replayer,
}

/// A line of a table of the whole class.
#[derive(Clone, Copy)]
pub(crate) enum Row<'a> {
    /// With its place among the papers.
    Paper(usize, &'a Paper),
    /// A member of the class who has no paper.
    Missing { name: &'a str, label: &'a str },
}

/// Open answers that are waiting count as nothing so far.
pub(crate) struct Total<'a> {
    pub points: Points,
    pub out_of: Points,
    pub percent: Option<Share>,
    pub mark: Option<&'a str>,
    pub waiting: usize,
}

impl Gradebook {
    pub(super) fn new(replayer: Replayer, round: Round) -> Self {
        let (course, tasks) = (replayer.course.clone(), replayer.tasks.clone());
        let (papers, rejected, warnings, idle_settings, left_out, doubts, keys) = Default::default();
        Self { course, round, tasks, papers, rejected, warnings, idle_settings, left_out, doubts, keys, replayer }
    }

    /// A member's among the papers, or else where it would go.
    pub(super) fn paper_of(&self, member: usize) -> Result<usize, usize> {
        self.papers.binary_search_by_key(&member, |paper| paper.member().unwrap_or(usize::MAX))
    }

    pub fn class(&self) -> Option<&ClassList> {
        self.round.class.as_ref()
    }

    /// Every member of the class in its order, and then everybody else who handed in.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut papers = self.papers.iter().enumerate().peekable();
        let mut rows = Vec::new();
        for (place, member) in self.class().into_iter().flat_map(|class| &class.members).enumerate() {
            rows.push(match papers.next_if(|(_, paper)| paper.member() == Some(place)) {
                Some((index, paper)) => Row::Paper(index, paper),
                None => Row::Missing { name: &member.name, label: &member.label },
            });
        }
        rows.extend(papers.map(|(index, paper)| Row::Paper(index, paper)));
        rows
    }

    /// In the papers' order.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    pub fn doubts_on(&self, paper: usize) -> impl Iterator<Item = &Doubt> {
        let first = self.doubts().partition_point(|doubt| doubt.paper < paper);
        self.doubts()[first..].iter().take_while(move |doubt| doubt.paper == paper)
    }

    /// The members that an unlisted student's name fits.
    pub fn could_be(&self, paper: &Paper) -> Vec<&str> {
        let members = paper.could_be_members().iter();
        members.filter_map(|&member| Some(self.class()?.members[member].name.as_str())).collect()
    }

    pub fn is_unlisted(&self, paper: &Paper) -> bool {
        self.class().is_some() && paper.member().is_none()
    }

    pub fn total<'a>(&'a self, paper: &'a Paper) -> Total<'a> {
        let points = paper.given_total.unwrap_or_else(|| paper.marks.iter().filter_map(StepScore::points).sum());
        let out_of = self.course.out_of();
        Total {
            points,
            out_of,
            percent: points.share_of(out_of),
            mark: paper.given_mark.as_deref().or_else(|| self.course.marks()?.for_share(points, out_of)),
            waiting: paper.marks.iter().filter(|mark| mark.points().is_none()).count(),
        }
    }

    /// The puzzle that a mark was given for, if the step is one.
    pub fn puzzle(&self, at: At, mark: &StepScore) -> Option<(&Variant, &Solution)> {
        let variant = self.course.step(at).variant(&mark.who())?;
        Some((variant, self.replayer.solution(variant)?))
    }
}

impl<'a> Row<'a> {
    pub fn label(self) -> &'a str {
        match self {
            Self::Paper(_, paper) => &paper.label,
            Self::Missing { label, .. } => label,
        }
    }
}
