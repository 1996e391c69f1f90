//! A whole class's results.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::copies::{Copies, Traces};
use super::inbox::{Seat, Strand, Work};
use super::names::Words;
use super::not_counted::Variants;
use super::paper::Times;
use super::warning::warnings;
use super::{ClassList, Mark, Paper, Round, Warning};
use crate::course::{Event, Student, merge};
use crate::game::Solution;
use crate::lesson::{At, Course, Points, Share, Solutions, Variant};
use crate::text::{Text, fold, natural_order, t};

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
    pub(super) solutions: Arc<Solutions>,
    /// By fingerprint. `solutions` may drop a large table, and would then solve it for each student.
    solved: HashMap<String, Arc<Solution>>,
    pub(super) variants: Variants,
    copies: Copies,
}

/// A paper that is not yet in the book.
pub(crate) struct Assessed {
    paper: Paper,
    traces: Traces,
}

/// A line of a table of the whole class.
#[derive(Clone, Copy)]
pub(crate) enum Row<'a> {
    /// With its place among the papers.
    Paper(usize, &'a Paper),
    /// A member of the class who handed in nothing.
    Missing(&'a str),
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
    /// A puzzle that `solve` can't solve holds up only the work on it.
    pub fn new(
        course: Arc<Course>,
        solutions: Arc<Solutions>,
        round: Round,
        mut solve: impl FnMut(At, &Variant) -> Option<Arc<Solution>>,
    ) -> Self {
        let (mut solved, mut tried) = (HashMap::new(), HashSet::new());
        for at in course.steps() {
            for variant in course.step(at).searches() {
                if tried.insert((&variant.fingerprint, variant.game.counts_ways()))
                    && let Some(solution) = solve(at, variant)
                {
                    solved.insert(variant.fingerprint.clone(), solution);
                }
            }
        }
        let tasks = course.steps().filter(|&at| course.step(at).is_task()).collect();
        let (variants, (papers, rejected, warnings, copies)) = (Variants::of(&course), Default::default());
        Self { course, round, tasks, papers, rejected, warnings, solutions, solved, variants, copies }
    }

    /// Replays one student's work. Several threads may do so at once.
    pub fn assess(&self, work: Work) -> Assessed {
        let Work { seat, account, files, mut strands } = work;
        let mut typed: Vec<Student> = Vec::new();
        for strand in &strands {
            if typed.iter().all(|known| known.key != strand.student.key) {
                typed.push(strand.student.clone());
            }
        }
        let may_be_several = may_be_several(&strands);
        let mut events = match &mut strands[..] {
            [only] => std::mem::take(&mut only.events),
            several => merge(several.iter().flat_map(|strand| strand.events.iter().cloned()).collect()),
        };
        let traces = Traces::of(&events);
        let due = self.round.due.map_or(i64::MAX, |due| due.0);
        let times = times(&events, due);
        for events in strands.iter_mut().map(|strand| &mut strand.events).chain([&mut events]) {
            events.retain(|event| event.at <= due);
        }
        let (marks, not_counted) = self.mark(&typed, &strands, &events);
        let name = match (&seat, self.class()) {
            (Seat::Member(member), Some(class)) => class.members[*member].name.clone(),
            _ => typed[0].name.clone(),
        };
        let (label, concerns) = (name.clone(), Vec::new());
        let paper =
            Paper { name, label, typed, files, marks, not_counted, times, concerns, seat, account, may_be_several };
        Assessed { paper, traces }
    }

    pub fn add(&mut self, Assessed { paper, traces }: Assessed) {
        self.copies.add(self.papers.len(), traces);
        self.papers.push(paper);
    }

    /// Puts the class in order, and compares its papers.
    pub fn close(&mut self, rejected: Vec<(String, Text)>) {
        let mut copies = std::mem::take(&mut self.copies).groups(self.papers.len());
        let mut papers: Vec<(usize, Paper)> = std::mem::take(&mut self.papers).into_iter().enumerate().collect();
        papers.sort_by(|(_, one), (_, other)| {
            let [own, theirs] = [one, other].map(|paper| paper.member().unwrap_or(usize::MAX));
            own.cmp(&theirs)
                .then_with(|| natural_order(&one.typed[0].key, &other.typed[0].key))
                .then_with(|| (&one.account, &one.files).cmp(&(&other.account, &other.files)))
        });
        let places: HashMap<usize, usize> = papers.iter().enumerate().map(|(now, (was, _))| (*was, now)).collect();
        for paper in copies.iter_mut().flatten() {
            *paper = places[paper];
        }
        self.papers = papers.into_iter().map(|(_, paper)| paper).collect();
        self.label_namesakes();
        self.warnings = warnings(&self.papers, copies);
        for warning in &self.warnings {
            for &paper in &warning.papers {
                self.papers[paper].concerns.push(warning.concern);
            }
        }
        self.rejected = rejected;
    }

    fn label_namesakes(&mut self) {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for row in self.rows() {
            *counts.entry(fold(row.label())).or_default() += 1;
        }
        for paper in &mut self.papers {
            if let Some(account) = &paper.account
                && counts[&fold(&paper.name)] > 1
            {
                paper.label = format!("{} ({})", paper.name, account.tag());
            }
        }
    }

    pub fn class(&self) -> Option<&ClassList> {
        self.round.class.as_ref()
    }

    /// Every member of the class in its order, and then everybody else who handed in.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut papers = self.papers.iter().enumerate().peekable();
        let mut rows = Vec::new();
        for (member, name) in self.class().into_iter().flat_map(ClassList::names).enumerate() {
            rows.push(match papers.next_if(|(_, paper)| paper.member() == Some(member)) {
                Some((index, paper)) => Row::Paper(index, paper),
                None => Row::Missing(name),
            });
        }
        rows.extend(papers.map(|(index, paper)| Row::Paper(index, paper)));
        rows
    }

    pub fn missing(&self) -> Vec<&str> {
        self.rows().into_iter().filter_map(|row| if let Row::Missing(name) = row { Some(name) } else { None }).collect()
    }

    pub fn is_unlisted(&self, paper: &Paper) -> bool {
        self.class().is_some() && paper.member().is_none()
    }

    /// The members that an unlisted student might be.
    pub fn could_be(&self, paper: &Paper) -> Vec<&str> {
        let members = match &paper.seat {
            Seat::AnyOf(members) => members,
            Seat::Contested(member) => std::slice::from_ref(member),
            Seat::Member(_) | Seat::Unknown => &[],
        };
        members.iter().filter_map(|&member| Some(self.class()?.members[member].name.as_str())).collect()
    }

    pub fn why_unlisted(&self, paper: &Paper) -> Text {
        const NAMED: usize = 6;
        let members = self.could_be(paper);
        let names = Text::join(members.iter().copied().take(NAMED).chain((members.len() > NAMED).then_some("…")), "; ");
        match paper.seat {
            Seat::AnyOf(_) => t!("unlisted-several", student = &paper.label, names = names),
            Seat::Contested(_) => t!("unlisted-contested", student = &paper.label, name = names),
            Seat::Member(_) | Seat::Unknown => t!("unlisted-nobody", student = &paper.label),
        }
    }

    pub fn total(&self, paper: &Paper) -> Total<'_> {
        let (points, out_of) =
            (paper.marks.iter().filter_map(|mark| mark.points).sum::<Points>(), self.course.out_of());
        Total {
            points,
            out_of,
            percent: points.share_of(out_of),
            mark: self.course.marks().and_then(|marks| marks.for_share(points, out_of)),
            waiting: paper.marks.iter().filter(|mark| mark.points.is_none()).count(),
        }
    }

    /// The puzzle that a mark was given for, if the step is one.
    pub fn puzzle(&self, at: At, mark: &Mark) -> Option<(&Variant, &Solution)> {
        let variant = self.course.step(at).variant(&mark.who())?;
        Some((variant, self.solution(variant)?))
    }

    pub(super) fn solution(&self, variant: &Variant) -> Option<&Solution> {
        self.solved.get(&variant.fingerprint).map(Arc::as_ref)
    }
}

impl<'a> Row<'a> {
    pub fn label(self) -> &'a str {
        match self {
            Self::Paper(_, paper) => &paper.label,
            Self::Missing(name) => name,
        }
    }
}

/// Two spellings of the same words are one student, since the class list has only one such name.
fn may_be_several(strands: &[Strand]) -> bool {
    let students: Vec<&Student> = strands.iter().filter(|it| !it.events.is_empty()).map(|it| &it.student).collect();
    let keys: HashSet<&str> = students.iter().map(|student| student.key.as_str()).collect();
    keys.len() < students.len() || students.windows(2).any(|pair| Words::of(&pair[0].name) != Words::of(&pair[1].name))
}

fn times(events: &[Event], due: i64) -> Option<Times> {
    let runs = events.chunk_by(|one, next| one.id.sitting == next.id.sitting);
    Some(Times {
        first: events.first()?.at,
        last: events.last()?.at,
        sittings: runs.map(|run| run[0].id.sitting).collect::<HashSet<_>>().len(),
        late: events.len() - events.partition_point(|event| event.at <= due),
    })
}
