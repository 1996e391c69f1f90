//! What most commands need: the course, the language, the student and the solver.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::failure::{Done, Failure, tell, tell_problems};
use super::options::Options;
use crate::base::text::{Lang, Text, t};
use crate::faces::line;
use crate::lessons::lesson::{At, Course, Loaded, Variant, Who, builtin, disk, unsolved};
use crate::lessons::search::{Searchable, Solutions};
use crate::puzzles::any_puzzle::{Fault, Solution};
use crate::puzzles::solver::{Budget, Stop};
use crate::student::progress::{Assignment, Event, Signs, Student};
use crate::student::storage::ProgressStore;
use crate::teacher::grading::Zone;
use jiff::Timestamp;
use jiff::tz::TimeZone;

pub(super) struct Context {
    pub options: Options,
    pub lang: Lang,
    pub solutions: Arc<Solutions>,
}

impl Context {
    pub fn new(options: Options, lang: Lang) -> Self {
        Self { solutions: Arc::new(Solutions::new(options.max_positions)), options, lang }
    }

    /// Reads `path`, or the built-in course, and takes up its language unless `--lang` was given.
    pub fn read(&mut self, path: Option<&Path>) -> Loaded {
        let loaded = path.map_or_else(|| builtin(self.lang), disk::load);
        self.lang = self.options.lang.or(loaded.course.lang).unwrap_or(self.lang);
        loaded
    }

    /// A course with no errors. Its warnings are told on the way.
    pub fn load(&mut self, path: Option<&Path>) -> Result<Arc<Course>, Failure> {
        self.load_lesson(path, None)
    }

    /// The same, kept to the lesson that `--step` names.
    pub fn load_lesson(&mut self, path: Option<&Path>, lesson: Option<&str>) -> Result<Arc<Course>, Failure> {
        let loaded = self.read(path);
        self.adopt(loaded, lesson)
    }

    /// The same, for a course that has been read already.
    pub fn adopt(&mut self, loaded: Loaded, lesson: Option<&str>) -> Result<Arc<Course>, Failure> {
        self.lang = self.options.lang.or(loaded.course.lang).unwrap_or(self.lang);
        let loaded = keep_to(loaded, lesson)?;
        tell_problems(&loaded.problems, self.lang);
        if loaded.has_errors() {
            return Err(Failure::Reported);
        }
        let undealt = loaded.course.undealt();
        tell_problems(&undealt, self.lang);
        if undealt.is_empty() { Ok(Arc::new(loaded.course)) } else { Err(Failure::Reported) }
    }

    /// Stops a command that would hand out or mark one of `steps` while a default decides its answer.
    pub fn refuse_deciding_defaults(&self, course: &Course, steps: impl IntoIterator<Item = At>) -> Done {
        let problems = course.deciding_defaults(steps, &self.solutions);
        tell_problems(&problems, self.lang);
        if problems.is_empty() { Ok(()) } else { Err(Failure::Reported) }
    }

    pub fn assignment(&self, course: Arc<Course>, who: Who) -> Assignment {
        Assignment::new(course, who, self.solutions.clone())
    }

    /// Solves a puzzle, or reports why it can't be.
    pub fn solve(&self, course: &Course, at: At, variant: &Variant) -> Result<Arc<Solution>, Failure> {
        if variant.value().is_none() {
            return self.solve_to_keep(course, at, variant);
        }
        // A family's thousand tables are each wanted once, and would fill the memory.
        let solved = variant.puzzle.solve(&Budget::new(self.options.max_positions));
        solved.map(Arc::new).map_err(|stop| self.refuse(course, at, variant, stop))
    }

    /// As [`Self::solve`], and an assignment can then look it up, be it one of a family's.
    pub fn solve_to_keep(&self, course: &Course, at: At, subject: &dyn Searchable) -> Result<Arc<Solution>, Failure> {
        self.solutions.solve(subject).map_err(|stop| self.refuse(course, at, subject, stop))
    }

    fn refuse(&self, course: &Course, at: At, subject: &dyn Searchable, stop: Stop<Fault>) -> Failure {
        tell_problems(&[unsolved(&course.lessons[at.lesson], subject, stop, self.options.max_positions)], self.lang);
        Failure::Reported
    }

    /// The student of `--student`, if it was given.
    pub fn named_student(&self) -> Result<Option<Student>, Failure> {
        self.options.student.as_deref().map(Student::new).transpose().map_err(Failure::Usage)
    }

    /// `--variant`, which some of `steps` must have, or else `--student`.
    pub fn named_who(&self, variant: Option<usize>, course: &Course, steps: &[At]) -> Result<Option<Who>, Failure> {
        let Some(number) = variant else { return Ok(self.named_student()?.map(|student| Who::Student(student.name))) };
        let lacks = |&&at: &&At| course.step(at).has_variants() && course.step(at).variant_count() < number;
        match steps.iter().find(lacks) {
            Some(&at) => {
                let count = course.step(at).variant_count();
                Err(Failure::Usage(t!("no-such-variant", number = number, step = course.path(at), count = count)))
            }
            None => Ok(Some(Who::Variant(number))),
        }
    }

    /// `--value`, which some family among `steps` must have.
    pub fn named_value(&self, value: Option<i64>, course: &Course, steps: &[At]) -> Done {
        let Some(value) = value else { return Ok(()) };
        let families: Vec<_> = steps.iter().filter_map(|&at| Some((at, course.step(at).family()?))).collect();
        match families.first() {
            _ if families.iter().any(|(_, family)| family.values().contains(&value)) => Ok(()),
            Some(&(at, family)) => {
                let ((first, last), step) = (family.values().into_inner(), course.path(at));
                let name = &family.name;
                Err(Failure::Usage(t!(
                    "value-out-of-range",
                    value = value,
                    step = step,
                    name = name,
                    first = first,
                    last = last
                )))
            }
            None => Err(Failure::Usage(t!("value-without-family"))),
        }
    }

    /// Holds a family to its one budget, before its values are solved one by one. Any other step passes.
    pub fn solve_family(&self, course: &Course, at: At) -> Done {
        course.step(at).family().map_or(Ok(()), |family| self.solve_to_keep(course, at, family.whole()).map(drop))
    }

    /// `--student`; or else whoever answers, with the last name on offer; or else that name or the login.
    pub fn student(&self, progress: &mut ProgressStore) -> Result<Student, Failure> {
        let named = self.named_student()?;
        let last = progress.last_student()?;
        if let Some(student) = named {
            return Ok(student);
        }
        if io::stdin().is_terminal()
            && let Some(student) = line::ask_name(progress.students()?, self.lang)
        {
            return Ok(student);
        }
        let login =
            || ["USER", "LOGNAME", "USERNAME"].iter().find_map(|name| Student::new(&std::env::var(name).ok()?).ok());
        last.or_else(login).map_or_else(|| Student::new("student").map_err(Failure::Usage), Ok)
    }

    /// The student and all that this machine has of their work.
    pub fn student_with_work(&self, progress: &mut ProgressStore) -> Result<(Student, Vec<Event>), Failure> {
        let student = self.student(progress)?;
        let work = progress.load(&student);
        for notice in progress.take_notices() {
            self.tell(&notice);
        }
        Ok(work?)
    }

    /// A message on standard error.
    pub fn tell(&self, message: &Text) {
        tell(&message.say_in_full(self.lang));
    }

    /// A result on standard output.
    pub fn say(&self, result: &Text) -> Done {
        print_lines([result.say(self.lang)])
    }
}

/// The steps of `--step`, or all of them.
pub(super) fn select(course: &Course, step: Option<&str>) -> Result<Vec<At>, Failure> {
    step.map_or_else(|| Ok(course.steps().collect()), |step| course.select(step).map_err(Failure::Usage))
}

/// The same with the hidden ones, for their author.
pub(super) fn select_any(course: &Course, step: Option<&str>) -> Result<Vec<At>, Failure> {
    step.map_or_else(|| Ok(course.all_steps().collect()), |step| course.select_any(step).map_err(Failure::Usage))
}

/// Only the lesson of `--step`, if it is given. One that isn't found may be unreadable, so errors are told first.
pub(super) fn keep_to(loaded: Loaded, lesson: Option<&str>) -> Result<Loaded, Failure> {
    match lesson.map(|lesson| loaded.course.select_lesson(lesson)) {
        Some(Ok(id)) => Ok(loaded.keep_to(&[id])),
        Some(Err(refusal)) if !loaded.has_errors() => Err(Failure::Usage(refusal)),
        _ => Ok(loaded),
    }
}

pub(super) fn system_zone() -> Option<Zone> {
    let zone = TimeZone::try_system().ok()?;
    Some(Zone::new(move |moment| {
        Timestamp::from_millisecond(moment).map_or(0, |instant| zone.to_offset(instant).seconds())
    }))
}

/// Those that standard output can show. A file or a pipe takes any.
pub(super) fn signs() -> Signs {
    if io::stdout().is_terminal() {
        Signs::of_terminal(cfg!(windows), |name| std::env::var(name).ok())
    } else {
        Signs::All
    }
}

pub(super) fn print_lines(lines: impl IntoIterator<Item = String>) -> Done {
    let mut out = BufWriter::new(io::stdout().lock());
    let signs = signs();
    for line in lines {
        writeln!(out, "{}", line.chars().map(|sign| signs.show(sign)).collect::<String>())?;
    }
    Ok(out.flush()?)
}

pub(super) fn print_json(value: &impl Serialize) -> Done {
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer_pretty(&mut out, value).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
