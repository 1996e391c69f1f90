//! A whole class's results.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::copies::{Copies, Traces};
use super::inbox::{LinkedWork, Origin, Seat, Work};
use super::keys::{Keys, NO_FILE};
use super::matches::Whose;
use super::names::{Words, distinct_tags};
use super::not_counted::{Variants, in_lesson};
use super::replay::Replayed;
use super::same::Same;
use super::warning::warnings;
use super::{Cause, ClassList, Doubt, Host, Paper, Round, StepScore, Warning};
use crate::base::text::{Text, fold, natural_order};
use crate::lessons::lesson::{At, Course, Points, Share, Variant};
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::Solution;
use crate::student::progress::hand_in::LeftOut;
use crate::student::progress::{Student, merge};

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
    pub(super) solutions: Arc<Solutions>,
    /// By fingerprint. `solutions` may drop a large table, and would then solve it for each student.
    solved: HashMap<String, Arc<Solution>>,
    pub(super) variants: Variants,
    pub(super) same: Same,
}

/// A paper that is not yet in the book.
pub(super) struct Assessed {
    paper: Paper,
    traces: Traces,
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
    pub(super) fn new(course: Arc<Course>, solutions: Arc<Solutions>, round: Round, host: &mut dyn Host) -> Self {
        let (mut solved, mut tried) = (HashMap::new(), HashSet::new());
        for at in course.steps() {
            for subject in course.step(at).searches() {
                if tried.insert(subject.search_key())
                    && let Some(solution) = host.solve(&solutions, at, subject)
                {
                    solved.insert(subject.search_key().fingerprint, solution);
                }
            }
        }
        let (tasks, variants) =
            (course.steps().filter(|&at| course.step(at).is_task()).collect(), Variants::of(&course));
        let (papers, rejected, warnings, idle_settings, left_out, doubts, keys) = Default::default();
        Self {
            same: Same::read(&course, &round.same),
            course,
            round,
            tasks,
            papers,
            rejected,
            warnings,
            idle_settings,
            left_out,
            doubts,
            keys,
            solutions,
            solved,
            variants,
        }
    }

    /// Replays one student's work. Several threads may do so at once.
    pub(super) fn assess(&self, Work { seat, mut linked_works, is_apart, unread }: Work) -> Assessed {
        let mut typed: Vec<Student> = Vec::new();
        for linked in &linked_works {
            if typed.iter().all(|known| known.key != linked.student.key) {
                typed.push(linked.student.clone());
            }
        }
        let mut origins: Vec<Origin> = linked_works.iter().flat_map(|linked| linked.files.iter().cloned()).collect();
        origins.sort_by(|one, other| one.file.split('/').cmp(other.file.split('/')));
        let may_be_several = may_be_several(&linked_works);
        let mut events = match &mut linked_works[..] {
            [only] => std::mem::take(&mut only.events),
            several => merge(several.iter().flat_map(|linked| linked.events.iter().cloned()).collect()),
        };
        let (traces, first_sitting) = (Traces::of(&events), events.first().map_or(0, |event| event.id.sitting));
        let times = self.round.cut_at_due(&mut events);
        for linked in &mut linked_works {
            self.round.cut_at_due(&mut linked.events);
        }
        let Replayed { marks, reworded, settings, mut not_counted, other_variants, has_finished } =
            self.mark(&typed, &linked_works, &events);
        for LeftOut { lesson, title } in linked_works.into_iter().flat_map(|linked| linked.left_out) {
            let work = in_lesson(&self.course, lesson, Cause::OtherLesson(title));
            not_counted.extend((!not_counted.contains(&work)).then_some(work));
        }
        let named =
            origins.iter().find_map(|it| if let Some(Whose::Named(name)) = &it.matched { Some(name) } else { None });
        let (name, label) = match (&seat, self.class()) {
            (Seat::Member(member), Some(class)) => (&class.members[*member].name, &class.members[*member].label),
            _ => (named.unwrap_or(&typed[0].name), named.unwrap_or(&typed[0].name)),
        };
        let paper = Paper {
            name: name.clone(),
            label: label.clone(),
            key: String::new(),
            typed,
            files: origins.iter().map(|origin| origin.file.clone()).collect(),
            marks,
            not_counted,
            reworded,
            settings,
            times,
            has_finished,
            concerns: Vec::new(),
            given_total: None,
            given_mark: None,
            seat,
            origins,
            unread,
            other_variants,
            first_sitting,
            may_be_several,
            is_apart,
        };
        Assessed { paper, traces }
    }

    /// Puts the class in order, and compares its papers.
    pub(super) fn close(&mut self, assessed: impl Iterator<Item = Assessed>) {
        let mut assessed: Vec<Assessed> = assessed.collect();
        assessed.sort_by(|Assessed { paper: one, .. }, Assessed { paper: other, .. }| {
            let [own, theirs] = [one, other].map(|paper| paper.member().unwrap_or(usize::MAX));
            own.cmp(&theirs)
                .then_with(|| natural_order(&one.typed[0].key, &other.typed[0].key))
                .then_with(|| (one.account(), &one.files).cmp(&(other.account(), &other.files)))
        });
        let mut copies = Copies::default();
        for Assessed { paper, traces } in assessed {
            copies.add(self.papers.len(), traces);
            self.papers.push(paper);
        }
        self.rule_out_successors();
        self.label_namesakes();
        self.give_keys();
        self.doubts = self.find_doubts();
        self.warnings = warnings(&self.papers, copies.groups(self.papers.len()));
        for warning in &self.warnings {
            for &paper in &warning.papers {
                self.papers[paper].concerns.push(warning.concern);
            }
        }
    }

    /// For those of these members who have none, so that the teacher can give points for work that was done on paper.
    pub(super) fn add_blank_papers(&mut self, mut members: BTreeSet<usize>) {
        members.retain(|&member| self.paper_of(member).is_err());
        let Some(class) = self.class().filter(|_| !members.is_empty()) else { return };
        let blank = |&member: &usize| {
            let name = class.members[member].name.clone();
            let linked_works = vec![LinkedWork::blank(Student { key: fold(&name), name })];
            let work = Work { seat: Seat::Member(member), linked_works, is_apart: false, unread: Vec::new() };
            Paper { key: NO_FILE.to_owned(), ..self.assess(work).paper }
        };
        let blanks: Vec<Paper> = members.iter().map(blank).collect();
        let place = |paper: &Paper| paper.member().unwrap_or(usize::MAX);
        for paper in self.warnings.iter_mut().flat_map(|warning| &mut warning.papers) {
            *paper += members.range(..place(&self.papers[*paper])).count();
        }
        self.papers.extend(blanks);
        self.papers.sort_by_key(place);
        self.give_keys();
        self.doubts = self.find_doubts();
    }

    /// A member's among the papers, or else where it would go.
    pub(super) fn paper_of(&self, member: usize) -> Result<usize, usize> {
        self.papers.binary_search_by_key(&member, |paper| paper.member().unwrap_or(usize::MAX))
    }

    /// A step that anybody did in one sitting with an old step is not what the old one has become.
    fn rule_out_successors(&mut self) {
        let mut beside: HashMap<String, Vec<At>> = HashMap::new();
        for successors in self.papers.iter().flat_map(|paper| &paper.not_counted).flat_map(|work| &work.successors) {
            let known = beside.entry(successors.key.clone()).or_default();
            known.extend(&successors.beside);
            known.sort();
            known.dedup();
        }
        for work in self.papers.iter_mut().flat_map(|paper| &mut paper.not_counted) {
            if let Some(steps) = work.successors.as_ref().and_then(|successors| beside.get(&successors.key)) {
                work.rule_out(steps);
            }
        }
    }

    /// No two rows may look alike, since a workbook's are known by their labels.
    fn label_namesakes(&mut self) {
        let members = self.class().into_iter().flat_map(|class| class.names().chain(class.labels()));
        let mut taken: HashSet<String> = members.map(fold).collect();
        let mut namesakes: indexmap::IndexMap<String, Vec<usize>> = indexmap::IndexMap::new();
        for (index, paper) in self.papers.iter().enumerate().filter(|(_, paper)| paper.member().is_none()) {
            namesakes.entry(fold(&paper.name)).or_default().push(index);
        }
        namesakes.retain(|name, papers| papers.len() > 1 || !taken.insert(name.clone()));
        for papers in namesakes.into_values() {
            let tag = |&paper: &usize| {
                self.papers[paper].account().map_or(self.papers[paper].files[0].clone(), |it| it.tag())
            };
            for (&paper, tag) in papers.iter().zip(distinct_tags(papers.iter().map(tag).collect())) {
                let mut label = format!("{} ({tag})", self.papers[paper].name);
                while !taken.insert(fold(&label)) {
                    label.push('*');
                }
                self.papers[paper].label = label;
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
        for (place, member) in self.class().into_iter().flat_map(|class| &class.members).enumerate() {
            rows.push(match papers.next_if(|(_, paper)| paper.member() == Some(place)) {
                Some((index, paper)) => Row::Paper(index, paper),
                None => Row::Missing { name: &member.name, label: &member.label },
            });
        }
        rows.extend(papers.map(|(index, paper)| Row::Paper(index, paper)));
        rows
    }

    /// By their places in the class list.
    pub fn missing_members(&self) -> Vec<usize> {
        let rows = self.rows().into_iter().enumerate();
        rows.filter(|(_, row)| matches!(row, Row::Missing { .. })).map(|(place, _)| place).collect()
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
            Self::Missing { label, .. } => label,
        }
    }
}

/// Two spellings of the same words are one student, since the class list has only one such name. So are those whom
/// the teacher has made one.
fn may_be_several(linked_works: &[LinkedWork]) -> bool {
    let is_open =
        |linked: &&LinkedWork| !linked.events.is_empty() && linked.files.iter().all(|it| it.matched.is_none());
    let students: Vec<&Student> = linked_works.iter().filter(is_open).map(|it| &it.student).collect();
    let keys: HashSet<&str> = students.iter().map(|student| student.key.as_str()).collect();
    keys.len() < students.len() || students.windows(2).any(|pair| Words::of(&pair[0].name) != Words::of(&pair[1].name))
}
