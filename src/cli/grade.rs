//! `fewest grade`: hand-ins, replayed against the teacher's own copy of the course.

use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;

use super::context::system_zone;
use super::context::{Context, print_lines};
use super::failure::{Done, Failure};
use super::meter::Meter;
use crate::base::paths::true_name;
use crate::base::text::{Text, io_reason, t};
use crate::faces::files::{self, Collected, Format, check_output, misnamed, stream_atomically, write_atomically};
use crate::faces::live::{Recipe, stored_marks};
use crate::faces::workbench::mark::Marking;
use crate::lessons::lesson::{At, Course};
use crate::lessons::search::{Searchable, Solutions};
use crate::puzzles::any_puzzle::Solution;
use crate::student::storage::ClassStore;
use crate::teacher::grading::{self, Cause, Due, Gradebook, Host, Match, Round, TeacherPoints, Zone, grade};
use crate::teacher::live::{ClassWork, Roster};
use crate::teacher::reports::{
    class_table, filled_gradebook, returns, workbook, write_class_json, write_class_page, write_spreadsheet,
};

/// They take turns to read, so more would only wait.
const MOST_THREADS: usize = 4;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    path: Option<PathBuf>,
    #[arg(long, value_name = "LESSON")]
    step: Option<String>,
    #[arg(long, value_name = "DIR|ZIP")]
    from: PathBuf,
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
    #[arg(long, value_name = "COLUMN[,COLUMN]", value_delimiter = ',', requires = "class")]
    names: Vec<String>,
    #[arg(long = "match", value_name = "NAME=STUDENT")]
    matches: Vec<String>,
    #[arg(long, value_name = "STEP|LESSON|OLD=NEW")]
    same: Vec<String>,
    #[arg(long, value_name = "DATE")]
    due: Option<String>,
    #[arg(long, value_name = "FILE")]
    marked: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    xlsx: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires_all = ["class", "column"])]
    fill: Option<PathBuf>,
    #[arg(long, value_name = "NAME", requires = "fill")]
    column: Option<String>,
    #[arg(long, value_name = "DIR")]
    returns: Option<PathBuf>,
}

/// Grades on several threads, with a meter, and tells of a puzzle that can't be solved.
struct Terminal<'a> {
    context: &'a Context,
    course: &'a Course,
    meter: Option<Meter>,
    shown: usize,
}

impl Host for Terminal<'_> {
    fn repeat(&mut self, grade_next: &(dyn Fn() -> Option<usize> + Sync), total: usize) {
        std::thread::scope(|scope| {
            for _ in 1..std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS) {
                scope.spawn(|| while grade_next().is_some() {});
            }
            while let Some(done) = grade_next() {
                self.show_progress(done, total);
            }
        });
    }

    fn solve(&mut self, _: &Solutions, at: At, subject: &dyn Searchable) -> Option<Arc<Solution>> {
        self.context.solve_to_keep(self.course, at, subject).ok()
    }

    fn show_progress(&mut self, done: usize, total: usize) {
        let meter = self.meter.get_or_insert_with(|| Meter::new(t!("grade-meter").say(self.context.lang), total));
        meter.advance(done - std::mem::replace(&mut self.shown, done));
    }
}

impl Args {
    fn outputs(&self) -> Vec<(&'static str, &Path)> {
        given([("--csv", &self.csv), ("--html", &self.html), ("--xlsx", &self.xlsx), ("--fill", &self.fill)])
    }

    fn inputs(&self) -> Vec<(&'static str, &Path)> {
        given([("--class", &self.class), ("--marked", &self.marked)])
    }

    /// Whether the workbook that is read is also the one that is written.
    fn renews_workbook(&self) -> bool {
        self.xlsx.as_ref().zip(self.marked.as_ref()).is_some_and(|(new, old)| true_name(new) == true_name(old))
    }

    /// All that is said of the round, checked before any work is read.
    fn round(&self, course: &Course, live: Option<&Recipe>) -> Result<Round, Failure> {
        let zone = system_zone().map_or_else(|| self.unknown_zone(), Ok)?;
        let due = self.due.as_deref().map(|due| Due::parse(due, &zone)).transpose().map_err(Failure::Usage)?;
        let read_match = |text: &String| match text.rsplit_once('=').filter(|(work, _)| !work.trim().is_empty()) {
            Some((work, student)) => Ok(Match { work: work.trim().to_owned(), student: student.trim().to_owned() }),
            None => Err(Failure::Usage(t!("match-unclear", text = text))),
        };
        let matches = self.matches.iter().map(read_match).collect::<Result<_, _>>()?;
        self.check_outputs()?;
        let class = self.class.as_deref().map(|path| files::read_class(path, &self.names)).transpose()?;
        let class = class.map_or_else(|| live.map_or(Ok(None), Recipe::class_list), |class| Ok(Some(class)))?;
        if let (Some(class), Some(column)) = (&class, &self.column) {
            class.fillable()?.find(column)?;
        }
        let round =
            Round { class, due, zone, now: Timestamp::now().as_millisecond(), matches, same: self.same.clone() };
        round.refusals(course).into_iter().next().map_or(Ok(round), |refusal| Err(Failure::Usage(refusal)))
    }

    /// A system that names no zone keeps UTC, but one that is named wrongly would move the deadline.
    fn unknown_zone(&self) -> Result<Zone, Failure> {
        match std::env::var("TZ") {
            Ok(name) if self.due.is_some() && !name.is_empty() => Err(Failure::Usage(t!("zone-unknown", name = name))),
            _ => Ok(Zone::fixed(0)),
        }
    }

    fn check_outputs(&self) -> Done {
        let outputs = self.outputs();
        for (index, &(flag, path)) in outputs.iter().enumerate() {
            for &(other, its_path) in outputs[index + 1..].iter().chain(&self.inputs()) {
                if true_name(path) == true_name(its_path) && (flag, other) != ("--xlsx", "--marked") {
                    return Err(Failure::Usage(t!("grade-same-file", first = flag, second = other)));
                }
            }
        }
        for (flag, path) in outputs {
            if flag != "--xlsx" || !self.renews_workbook() {
                check_output(path)?;
            }
        }
        Ok(())
    }
}

fn given<'a, const N: usize>(flags: [(&'static str, &'a Option<PathBuf>); N]) -> Vec<(&'static str, &'a Path)> {
    flags.into_iter().filter_map(|(flag, path)| Some((flag, path.as_deref()?))).collect()
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let live = Recipe::stored(&args.from)?;
    let course = match live.as_ref().filter(|_| args.path.is_none()) {
        Some(recipe) => context.adopt(recipe.load(), args.step.as_deref())?,
        None => {
            let lesson = args.step.as_deref().or(live.as_ref().and_then(|recipe| recipe.lesson.as_deref()));
            context.load_lesson(args.path.as_deref(), lesson)?
        }
    };
    let mut round = args.round(&course, live.as_ref())?;
    let marked = args.marked.as_deref().map(files::read_marked).transpose()?;
    let mut own: Vec<&Path> = [args.outputs(), args.inputs()].concat().into_iter().map(|(_, path)| path).collect();
    // Where the system has it, this leads to the file that the output is redirected to.
    own.push(Path::new("/dev/stdout"));
    own.extend(args.returns.as_deref());
    let database = ClassStore::files(&args.from);
    own.extend(database.iter().map(PathBuf::as_path));
    let (mut files, mut facts) = (Collected::list(&args.from, &own)?, None);
    if live.is_some() {
        let stored = ClassStore::read(&args.from)?;
        let work = ClassWork::stored(&stored)?;
        // The last that fits a file holds, so those of the command line come after.
        round.matches.splice(..0, work.matches(round.class.clone().map(Roster::new).as_ref()));
        (files, facts) = (files.and(work.into_files(&course)), Some(stored_marks(&stored)?));
    }
    context.refuse_deciding_defaults(&course, course.steps())?;
    let mut terminal = Terminal { context, course: &course, meter: None, shown: 0 };
    let mut grade = |round| {
        (terminal.meter, terminal.shown) = (None, 0);
        grade(course.clone(), context.solutions.clone(), &files, round, &mut terminal)
    };
    let mut book = match facts {
        Some(facts) => Marking::recalled(&course, &round, facts, grade).book,
        None => grade(round),
    };
    drop(terminal);
    let unused = marked.as_ref().map_or(Ok(Vec::new()), |marked| book.take_marked(marked))?;
    let loss = marked.filter(|_| args.renews_workbook()).and_then(|marked| loss(args, marked, &unused));
    // The files come first, since a closed pipe ends the run.
    let written = write_files(args, &book, loss, context);
    let printed = if args.json {
        write_class_json(&book, context.lang, &mut BufWriter::new(io::stdout().lock())).map_err(Failure::from)
    } else {
        print_lines(class_table(&book, context.lang))
    };
    for notice in book.idle_settings.iter().chain(&unused).chain(&only_one_lesson(&course, &files)) {
        context.tell(notice);
    }
    let (written, failed): (Vec<_>, Vec<_>) = written.into_iter().partition(Result::is_ok);
    for notice in written.into_iter().flatten().flatten().chain(book.uncounted().into_iter().map(|it| it.message)) {
        context.tell(&notice);
    }
    failed.into_iter().try_for_each(|failure| failure.map(drop))?;
    printed?;
    let nothing = t!("grade-nothing", folder = args.from.display().to_string());
    match (book.papers.is_empty(), book.rejected.is_empty()) {
        (true, false) => return Err(nothing.into()),
        (true, true) => context.tell(&nothing),
        (false, _) => {}
    }
    if book.papers.iter().flat_map(|paper| &paper.not_counted).any(|work| work.cause == Cause::Unjudged) {
        return Err(t!("grade-unjudged").into());
    }
    Ok(())
}

/// For a teacher who has handed out one lesson, and is marking it out of the whole course.
fn only_one_lesson(course: &Course, files: &Collected) -> Option<Text> {
    match &(course.lessons.len() > 1).then(|| grading::given(course, true, files))?[..] {
        [lesson] => Some(t!("grade-one-lesson", lesson = lesson)),
        _ => None,
    }
}

/// Why a new workbook must not replace the marked one.
fn loss(args: &Args, marked: TeacherPoints, unused: &[Text]) -> Option<Text> {
    let file = args.xlsx.as_ref()?.display().to_string();
    match marked.change {
        Some(change) => Some(t!("would-lose-change", file = file, change = change)),
        None => (!unused.is_empty()).then(|| t!("would-lose-points", file = file)),
    }
}

/// For each file, what to tell of it.
fn write_files(args: &Args, book: &Gradebook, loss: Option<Text>, context: &Context) -> Vec<Result<Vec<Text>, Text>> {
    let (lang, mut written) = (context.lang, Vec::new());
    let told = |path: &Path, format: Format| -> Vec<Text> {
        [t!("report-written", file = path.display().to_string())].into_iter().chain(misnamed(path, format)).collect()
    };
    if let Some(path) = &args.csv {
        written
            .push(stream_atomically(path, |out| write_spreadsheet(book, lang, out)).map(|()| told(path, Format::Csv)));
    }
    let workbook = std::thread::scope(|scope| {
        // The page and the workbook are the two slow ones, so they are made side by side.
        let making = args.xlsx.as_ref().map(|path| (path, scope.spawn(|| workbook(book, lang))));
        if let Some(path) = &args.html {
            let saved = stream_atomically(path, |out| write_class_page(book, lang, out));
            written.push(saved.map(|()| told(path, Format::Html)));
        }
        making.map(|(path, thread)| (path, thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))))
    });
    if let Some((path, made)) = workbook {
        // The old one has been read already, and a large one takes seconds to read again.
        let saved = made.and_then(|bytes| loss.map_or_else(|| files::replace_superseded(path, &bytes), Err));
        written.push(saved.map(|()| told(path, Format::Workbook)));
    }
    if let (Some(path), Some(column)) = (&args.fill, &args.column) {
        written.push(filled_gradebook(book, column).and_then(|filled| {
            write_atomically(path, &filled.bytes)?;
            Ok([told(path, Format::Csv), filled.notices].concat())
        }));
    }
    written.extend(args.returns.as_deref().map(|folder| write_returns(folder, book, context)));
    written
}

fn write_returns(folder: &Path, book: &Gradebook, context: &Context) -> Result<Vec<Text>, Text> {
    let name = folder.display().to_string();
    std::fs::create_dir_all(folder).map_err(|error| t!("cannot-write", file = &name, reason = io_reason(&error)))?;
    returns(book, context.lang).try_for_each(|(file, page)| write_atomically(&folder.join(file), page.as_bytes()))?;
    Ok(vec![t!("returns-written", count = book.papers.len(), folder = name)])
}
