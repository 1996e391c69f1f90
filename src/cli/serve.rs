//! `fewest serve`: a live class.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::context::{Context, print_lines, system_zone};
use super::export::{BUILT, checked, runtime};
use super::failure::{Done, Failure};
use super::play::open_screen;
use crate::base::text::{Text, t};
use crate::faces::files::read_sheet;
use crate::faces::line;
use crate::faces::live::{Base64, Classes, Earlier, ListFile, Material, Parts, PublicUrl, Recipe, Server, Settings};
use crate::lessons::lesson::{builtin, disk};
use crate::student::storage::ProgressStore;
use crate::teacher::grading::{ClassList, Zone};

/// The teacher's page lists more.
const MOST_OFFERED: usize = 8;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    path: Option<PathBuf>,
    #[arg(long, value_name = "LESSON")]
    step: Option<String>,
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
    #[arg(long, value_name = "COLUMN[,COLUMN]", value_delimiter = ',', requires = "class")]
    names: Vec<String>,
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    #[arg(long)]
    remote_teacher: bool,
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    #[arg(long)]
    json: bool,
}

impl Args {
    fn names_lesson(&self) -> bool {
        self.path.is_some() || self.step.is_some()
    }

    /// What isn't given is as the class in `folder` had it.
    fn recipe(&self, folder: Option<&Path>, context: &mut Context) -> Result<Recipe, Failure> {
        let stored = folder.map(Recipe::stored).transpose()?.flatten();
        let list = self.class.as_deref().map(|path| self.list_file(path)).transpose()?;
        let list = list.or_else(|| stored.as_ref()?.list.clone());
        let mut recipe = match stored.filter(|_| !self.names_lesson()) {
            Some(stored) => stored,
            None => {
                let (loaded, bundle) = match &self.path {
                    Some(path) => {
                        checked(path, self.step.as_deref(), context)?;
                        let (loaded, bundle) = disk::load_with_bundle(path);
                        (loaded, Some(bundle))
                    }
                    None => (builtin(context.lang), None),
                };
                let lesson = self.step.as_deref().map(|step| loaded.course.select_lesson(step)).transpose();
                Recipe::new(bundle, lesson.map_err(Failure::Usage)?, context.options.lang, context.lang)
            }
        };
        recipe.list = list;
        Ok(recipe)
    }

    fn list_file(&self, path: &Path) -> Result<ListFile, Text> {
        let bytes = read_sheet(path, |bytes| Ok(ClassList::read(bytes, &self.names).map(|_| bytes.to_vec())?))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(ListFile { name, bytes: Base64(bytes), columns: self.names.clone() })
    }
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let read_url = |url: &String| PublicUrl::parse(url).ok_or_else(|| Failure::Usage(t!("serve-bad-url", url = url)));
    let settings = Settings {
        listen: args.listen,
        public_url: args.public_url.as_ref().map(read_url).transpose()?,
        has_remote_teacher: args.remote_teacher,
        classes: Classes(ProgressStore::locate().folder().map(|home| home.join("classes"))),
        zone: system_zone().unwrap_or_else(|| Zone::fixed(0)),
        lang: context.options.lang,
    };
    let parts = parts().ok_or(t!("export-no-engine"))?;
    let is_undecided = args.data.is_none() && args.class.is_none();
    let mut folder = args.data.clone();
    if is_undecided && !args.names_lesson() {
        folder = choose(settings.classes.all(), args, &settings.zone, context)?;
    }
    let material = Material::new(args.recipe(folder.as_deref(), context)?, &parts.student, &context.solutions)?;
    if is_undecided && args.names_lesson() {
        folder = choose(settings.classes.like(&material)?, args, &settings.zone, context)?;
    }
    let folder = folder.map_or_else(|| settings.classes.folder_for(&material), Ok)?;
    let server = Server::start(&folder, material, parts, settings)?;
    match if args.json { None } else { open_screen(context)? } {
        Some(mut screen) => screen.watch_class(&server)?.map_or(Ok(()), Err)?,
        None => return announce(&server, args.json, context),
    }
    context.say(&t!("serve-stopped", folder = server.overview()?.folder))
}

/// The earlier class that the teacher wants to go on with. Where nobody can be asked, it is a new class, and the
/// teacher's page offers the others.
fn choose(mut earlier: Vec<Earlier>, args: &Args, zone: &Zone, context: &Context) -> Result<Option<PathBuf>, Failure> {
    earlier.retain(|earlier| earlier.students > 0);
    earlier.truncate(MOST_OFFERED);
    let Some(latest) = earlier.first() else { return Ok(None) };
    if args.json || !io::stdin().is_terminal() {
        context.tell(&t!("serve-new-class", folder = latest.folder.display().to_string()));
        return Ok(None);
    }
    for (number, class) in (1_usize..).zip(&earlier) {
        context.tell(&Text::join([number.into(), class.describe(zone, context.lang)], ". "));
    }
    loop {
        let typed = line::ask(&t!("serve-which-class").say(context.lang)).ok_or(Failure::Reported)?;
        let chosen = typed.trim_end_matches('.').parse::<usize>().ok().and_then(|it| earlier.get(it.checked_sub(1)?));
        if typed.is_empty() || chosen.is_some() {
            return Ok(chosen.map(|class| class.folder.clone()));
        }
    }
}

/// Serves with no screen, and tells of trouble as it comes and goes.
fn announce(server: &Server, is_json: bool, context: &Context) -> Done {
    let overview = server.overview()?;
    let (students, teacher) = (overview.students_url(), server.teachers_url());
    if is_json {
        writeln!(io::stdout(), "{}", json!({"students": students, "teacher": teacher}))?;
    } else {
        let said = [
            t!("serve-students", url = students, code = overview.spaced_code()),
            t!("serve-teacher", url = teacher),
            t!("live-kept-in", folder = overview.folder),
            t!("serve-ctrl-c"),
        ];
        print_lines(said.iter().map(|line| line.say(context.lang)))?;
    }
    let mut told = None;
    loop {
        let trouble = server.overview()?.trouble;
        if std::mem::replace(&mut told, trouble.clone()) != trouble {
            context.tell(&trouble.map_or(t!("serve-saving-again"), |reason| t!("live-not-saving", reason = reason)));
        }
        std::thread::sleep(Duration::from_secs(1));
    }
}

fn parts() -> Option<Parts> {
    let text = |name: &str| BUILT.get_file(name)?.contents_utf8();
    Some(Parts { student: runtime()?, script: text("live.js")?, style: text("live.css")? })
}
