//! `fewest grade`: hand-ins, replayed against the teacher's own copy of the course.

use std::collections::BTreeMap;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::context::{Context, print_lines};
use super::failure::{Done, Failure};
use super::meter::Meter;
use crate::grading::{Cause, Due, Gradebook, Inbox, Round, Zone};
use crate::lesson::Course;
use crate::report::{
    check_column, class_table, filled_gradebook, workbook, write_class_json, write_class_page, write_spreadsheet,
};
use crate::store::{self, Collected, Format, check_output, misnamed, stream_atomically, true_name, write_atomically};
use crate::text::{Text, t};

/// About how many times longer it takes to grade a file than to see whose it is.
const GRADING_EFFORT: usize = 20;
/// They take turns to read, so more would only wait.
const MOST_THREADS: usize = 4;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    path: Option<PathBuf>,
    #[arg(long, value_name = "DIR|ZIP")]
    from: PathBuf,
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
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
    let course = context.load(args.path.as_deref())?;
    let zone = system_zone();
    let due = args.due.as_deref().map(|due| Due::parse(due, &zone)).transpose().map_err(Failure::Usage)?;
    args.check_outputs()?;
    let class = args.class.as_deref().map(store::read_class).transpose()?;
    if let (Some(class), Some(column)) = (&class, &args.column) {
        check_column(class, column)?;
    }
    let marked = args.marked.as_deref().map(store::read_marked).transpose()?;
    let mut own: Vec<&Path> = [args.outputs(), args.inputs()].concat().into_iter().map(|(_, path)| path).collect();
    // Where the system has it, this leads to the file that the output is redirected to.
    own.push(Path::new("/dev/stdout"));
    let files = Collected::list(&args.from, &own)?;
    context.refuse_deciding_defaults(&course, course.steps())?;
    let mut book = grade(course, Inbox::open(&files), Round { class, due, zone }, context);
    let unused = marked.map_or(Ok(Vec::new()), |marked| book.take_marked(&marked))?;
    // The files come first, since a closed pipe ends the run.
    let written = write_files(args, &book, unused.is_empty(), context);
    let printed = if args.json {
        write_class_json(&book, context.lang, &mut BufWriter::new(io::stdout().lock())).map_err(Failure::from)
    } else {
        print_lines(class_table(&book, context.lang))
    };
    for notice in &unused {
        context.tell(notice);
    }
    let (written, failed): (Vec<_>, Vec<_>) = written.into_iter().partition(Result::is_ok);
    for notices in written.into_iter().chain(failed) {
        for notice in notices? {
            context.tell(&notice);
        }
    }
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

/// For each file, what to tell of it.
fn write_files(args: &Args, book: &Gradebook, keeps_points: bool, context: &Context) -> Vec<Result<Vec<Text>, Text>> {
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
        let saved = made.and_then(|bytes| match (args.renews_workbook(), keeps_points) {
            (false, _) => write_atomically(path, &bytes),
            (true, true) => store::replace_superseded(path, &bytes),
            (true, false) => Err(t!("would-lose-points", file = path.display().to_string())),
        });
        written.push(saved.map(|()| told(path, Format::Workbook)));
    }
    if let (Some(path), Some(column)) = (&args.fill, &args.column) {
        written.push(filled_gradebook(book, column).and_then(|filled| {
            write_atomically(path, &filled.bytes)?;
            Ok([told(path, Format::Csv), filled.notices].concat())
        }));
    }
    written
}

fn system_zone() -> Zone {
    let Ok(zone) = TimeZone::try_system() else { return Zone::fixed(0) };
    Zone::new(move |moment| Timestamp::from_millisecond(moment).map_or(0, |instant| zone.to_offset(instant).seconds()))
}

fn grade(course: Arc<Course>, mut inbox: Inbox<'_>, round: Round, context: &Context) -> Gradebook {
    // A puzzle that can't be solved is told.
    let solve = |at, variant: &_| context.solve(&course, at, variant).ok();
    let mut book = Gradebook::new(course.clone(), context.solutions.clone(), round, solve);
    let mut meter = Meter::new(t!("grade-meter").say(context.lang), inbox.file_count() * (1 + GRADING_EFFORT));
    let piles = inbox.sort(book.class(), || meter.advance(1));
    let queue = Mutex::new((piles.into_iter().enumerate(), &mut inbox));
    let read_next = || {
        let (piles, inbox) = &mut *queue.lock().ok()?;
        let (index, pile) = piles.next()?;
        Some((index, pile.file_count(), inbox.read(pile, &course)))
    };
    let mut assessed = BTreeMap::new();
    std::thread::scope(|scope| {
        let (sender, finished) = channel();
        let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        for sender in std::iter::repeat_n(sender, threads) {
            let (book, read_next) = (&book, &read_next);
            scope.spawn(move || {
                while let Some((index, files, work)) = read_next() {
                    _ = sender.send((index, files, work.map(|work| book.assess(work))));
                }
            });
        }
        for (index, files, paper) in finished {
            assessed.insert(index, paper);
            meter.advance(files * GRADING_EFFORT);
        }
    });
    // In the piles' order, so that no report depends on which thread was quicker.
    for paper in assessed.into_values().flatten() {
        book.add(paper);
    }
    book.close(inbox.into_rejected());
    book
}
