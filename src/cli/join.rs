//! `fewest join`: a student takes their seat in a live class, on the full screen or in line mode.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;

use super::context::Context;
use super::failure::{Done, Failure};
use super::play::{open_screen, setup, show};
use crate::base::text::{Text, t};
use crate::faces::export::PageData;
use crate::faces::files::{self, Audience, replace_superseded};
use crate::faces::join::{Address, BETWEEN_CALLS, Client, Joined, Unfetched};
use crate::faces::line;
use crate::faces::link::{Link, Refusal, Standing, Ticket, digits_of, edition};
use crate::faces::live::new_secret;
use crate::lessons::lesson::Who;
use crate::lessons::search::Solutions;
use crate::student::play::Setup;
use crate::student::progress::{Session, Student, merge};
use crate::student::storage::ProgressStore;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    // A code that is typed with a space is two more of these.
    #[arg(required = true, value_name = "URL")]
    address: Vec<String>,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let mut address = Address::parse(&args.address.join(" ")).map_err(Failure::Usage)?;
    if address.code.is_empty() {
        address.code = digits_of(&ask(&t!("live-type-code"), t!("join-needs-code"), context)?);
    }
    // Each class has its own, so that no work from home or from another class is sent to this one.
    let home = ProgressStore::locate().folder().map(Path::to_owned).ok_or(t!("progress-no-folder"))?;
    let (folder, client) = (home.join("joined").join(&address.code), Client::new(&address));
    let packed = fetch(&client, &address.code, &folder)?;
    let page = PageData::unpack(&packed).filter(|page| !page.editions.is_empty());
    let page = page.ok_or_else(|| Refusal::OtherVersion.reason())?;
    context.lang = context.options.lang.or(page.lang).unwrap_or(context.lang);
    context.solutions = Arc::new(Solutions::new(page.max_positions));
    let bundle = page.editions.iter().find(|it| it.name == context.lang.code()).unwrap_or(&page.editions[0]);
    let loaded = bundle.load();
    if loaded.has_errors() {
        return Err(Refusal::OtherVersion.reason().into());
    }

    let mut progress = ProgressStore::in_folder(folder.clone()).patient();
    let student = ask_name(&page.class, &mut progress, context)?;
    let ticket = Ticket { code: address.code, token: token(&folder)?, edition: edition(&packed) };
    let mut link = Link::new(ticket, files::new_sitting(), student);
    take_seat(&client, &mut link, &mut progress, context)?;
    // The server has this work too, so it can do without a copy here.
    _ = progress.import(&link.student, link.events());
    let (student, events) = (link.student.clone(), progress.begin(&link.student).1);
    link.keep(&events);

    let listed = page.class.iter().position(|name| *name == student.name);
    let by_list = || listed.map_or(Who::Student(student.name.clone()), |place| Who::in_class(&student.name, place));
    let course = Arc::new(loaded.course.with_origin(page.origin));
    let assignment = context.assignment(course, link.who().unwrap_or_else(by_list));
    let events = merge(link.events().to_vec());
    let session = Session::new(student, assignment, events, None, files::new_sitting(), files::now());
    let setup = Setup { class: Some(link.classroom()), ..setup(context) };
    let audience = Audience::Student(progress, Some(Box::new(Joined { client, link })));
    show(open_screen(context)?, session, setup, audience, context)
}

/// `unasked` is the error where nobody is there to answer.
fn ask(question: &Text, unasked: Text, context: &Context) -> Result<String, Failure> {
    let typed = io::stdin().is_terminal().then(|| line::ask(&question.say(context.lang))).flatten();
    typed.ok_or(Failure::Usage(unasked))
}

/// A copy is kept, so that a student can play on and hand in while the server can't be reached.
fn fetch(client: &Client, code: &str, folder: &Path) -> Result<Vec<u8>, Text> {
    let copy = folder.join("course");
    match client.course(code) {
        Ok(packed) => {
            keep(&copy, &packed);
            Ok(packed)
        }
        Err(Unfetched::Refused(refusal)) => Err(refusal.reason()),
        Err(Unfetched::Unreachable(reason)) => std::fs::read(copy).map_err(|_| reason),
    }
}

fn token(folder: &Path) -> Result<String, Text> {
    let file = folder.join("token");
    let kept = std::fs::read_to_string(&file).ok().filter(|token| !token.is_empty());
    kept.map_or_else(|| new_secret().inspect(|token| keep(&file, token.as_bytes())), Ok)
}

/// If it can't be written, play will say that nothing is saved here, and the teacher is asked again next time.
fn keep(file: &Path, bytes: &[u8]) {
    _ = file.parent().map(std::fs::create_dir_all);
    _ = replace_superseded(file, bytes);
}

/// With a class list, a student may type their number in it.
fn ask_name(class: &[String], progress: &mut ProgressStore, context: &Context) -> Result<Student, Failure> {
    if let Some(student) = context.named_student()? {
        return Ok(student);
    }
    if !io::stdin().is_terminal() {
        return Err(Failure::Usage(t!("join-needs-name")));
    }
    if class.is_empty() {
        return line::ask_name(progress.students()?, context.lang).ok_or(Failure::Reported);
    }
    // Two to a line, so that a class fits 80×24 and no name is broken.
    let numbered = Vec::from_iter((1_usize..).zip(class).map(|(number, name)| format!("{number:>2}. {name:<34}")));
    numbered.chunks(2).for_each(|pair| context.tell(&pair.join(" ").trim_end().into()));
    loop {
        let typed = ask(&t!("join-which-name"), t!("join-needs-name"), context)?;
        let name = match typed.trim_end_matches('.').parse::<usize>() {
            Ok(number) => number.checked_sub(1).and_then(|place| class.get(place)),
            Err(_) => Some(&typed),
        };
        if let Some(Ok(student)) = name.map(|name| Student::new(name)) {
            return Ok(student);
        }
    }
}

/// Waits for the teacher's word where that is needed. Whoever has worked here before can play on without the server.
fn take_seat(client: &Client, link: &mut Link, progress: &mut ProgressStore, context: &Context) -> Done {
    let mut told = None;
    loop {
        link.hear(client.call(&link.call()));
        match link.standing {
            Standing::Seated => return Ok(()),
            Standing::Refused(refusal) => return Err(refusal.reason().into()),
            Standing::Asking if progress.saved_work(&link.student).is_some_and(|it| !it.is_empty()) => return Ok(()),
            Standing::Asking => return Err(link.status().into()),
            Standing::Waiting if told.replace(link.status()) != Some(link.status()) => context.tell(&link.status()),
            Standing::Waiting => {}
        }
        std::thread::sleep(BETWEEN_CALLS);
    }
}
