//! The teacher's page as a face. It runs in workers, and answers each request with data or with HTML.
//!
//! It has no rules of its own: checking, exporting, printing and grading are the calls that the commands make.

#[cfg(target_family = "wasm")]
mod bindings;
mod chosen;
mod class_list;
mod gallery;
mod hand_out;
mod keep;
pub(crate) mod mark;
mod new_steps;
mod outline;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod page;
pub(crate) mod protocol;
mod results;
mod schema;
mod sort;
#[cfg(test)]
mod tests;
mod view;
mod write;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::text::{Lang, Text, t, without_command_line};
use crate::faces::export::PageData;
use crate::lessons::lesson::{Bundle, Origin};
use crate::lessons::search::Solutions;
use crate::teacher::grading::{self, ClassList, Zone};
use chosen::Chosen;
use mark::{HandIns, Marking};
use protocol::{Answer, Ask, Frame, Listing, Made, Reply, Request, Verdict};

// For a live class, whose marks and files are the workbench's.
pub(crate) use keep::{open as open_files, stem};
pub(crate) use view::{dialogs, results_pane, words};

pub(crate) struct Workbench {
    /// The built-in course in each language, with the options of `fewest workbench`.
    built_in: PageData,
    solutions: Arc<Solutions>,
    /// The teacher's lesson or course, as this worker last heard of it.
    course: Bundle,
    /// The ids of those of its lessons that are handed out or marked. With none, all are.
    kept_to: Vec<String>,
    /// Files on their way in or out.
    tray: BTreeMap<String, Vec<u8>>,
    zone: Zone,
    class: Option<ClassList>,
    marking: Option<Marking>,
    /// The file that the last request made.
    output: Vec<u8>,
}

impl Workbench {
    /// `zone` gives the seconds east of UTC at a time. `None` if the page was damaged on its way.
    pub fn start(lessons: &[u8], zone: fn(i64) -> i32) -> Option<Self> {
        let built_in = PageData::unpack(lessons)?;
        Some(Self {
            solutions: Arc::new(Solutions::new(built_in.max_positions)),
            built_in,
            course: Bundle::default(),
            kept_to: Vec::new(),
            tray: BTreeMap::new(),
            zone: Zone::new(zone),
            class: None,
            marking: None,
            output: Vec::new(),
        })
    }

    /// `bytes` are the file that the request is about, if any.
    pub fn handle(&mut self, Request { languages, ask }: Request, bytes: Vec<u8>) -> Reply {
        let lang = languages.iter().find_map(|tag| Lang::parse(tag)).unwrap_or_default();
        without_command_line(|| match self.answer(ask, bytes, lang) {
            Ok(answer) => Reply::Answer(answer),
            Err(reason) => Reply::Refusal(reason.say_in_full(lang)),
        })
    }

    pub fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.output)
    }

    fn answer(&mut self, ask: Ask, bytes: Vec<u8>, lang: Lang) -> Result<Answer, Text> {
        Ok(match ask {
            Ask::Frame => Answer::Frame(Frame {
                lang: lang.code(),
                html: view::frame(lang),
                words: view::words(lang),
                schema: schema::schema(lang),
            }),
            Ask::Gallery => Answer::Gallery(gallery::gallery(self.edition(lang), lang)),
            Ask::Steps => Answer::Steps(new_steps::offer(lang)),
            Ask::Begin { choice, chance, lang: wanted } => {
                let lang = wanted.as_deref().and_then(Lang::parse).unwrap_or(lang);
                let bundle = gallery::begin(&choice, chance, self.edition(lang), lang);
                Answer::Begin(self.lay_out(bundle))
            }
            Ask::Sort { path, expected } => Answer::Sort(match sort::purpose(&path, bytes, expected) {
                Ok(purpose) => Verdict { purpose: Some(purpose), refusal: String::new() },
                Err(refusal) => Verdict { purpose: None, refusal: refusal.say_in_full(lang) },
            }),
            Ask::Wanted(paths) => Answer::Wanted(paths.iter().map(|path| keep::is_wanted(path)).collect()),
            Ask::Open { folder } => {
                let bundle = keep::open(folder, std::mem::take(&mut self.tray))?;
                Answer::Open(self.lay_out(bundle))
            }
            Ask::Save => {
                let (name, bytes) = keep::save(&self.course);
                Answer::Save(self.deliver((Made { name, notices: Vec::new() }, bytes)))
            }
            Ask::Put(path) => {
                self.tray.insert(path, bytes);
                Answer::Put(())
            }
            Ask::Take { path, as_text } => {
                self.output = self.tray.remove(&path).ok_or_else(|| t!("missing-file"))?;
                Answer::Take(as_text.then(|| keep::text_of(&path, &self.output)).transpose()?.map(String::from))
            }
            Ask::Arrange(Listing { name, lesson, paths }) => {
                let mut known = std::mem::take(&mut self.course.files);
                known.append(&mut self.tray);
                let files = paths.iter().filter_map(|path| known.remove_entry(path)).collect();
                self.course = Bundle { name, lesson, files };
                self.kept_to.clear();
                Answer::Arrange(())
            }
            Ask::KeepTo(lessons) => {
                self.kept_to = lessons;
                Answer::KeepTo(())
            }
            Ask::Outline => Answer::Outline(outline::outline(&self.course.load().course, lang)),
            Ask::Read => Answer::Read(write::read(&self.course, self.built_in.max_positions, lang)),
            Ask::Check => Answer::Check(write::check(&self.course, &self.solutions, lang)),
            Ask::Export(order) => {
                let made =
                    hand_out::export(&self.chosen(), &self.solutions, self.class.as_ref(), &order, &bytes, lang)?;
                Answer::Export(self.deliver(made))
            }
            Ask::Worksheet(order) => {
                let made = hand_out::worksheet(&self.chosen(), &self.solutions, self.class.as_ref(), &order, lang)?;
                Answer::Worksheet(self.deliver(made))
            }
            Ask::Columns => Answer::Columns(class_list::columns(&bytes)),
            Ask::ClassList(order) => {
                self.class = None;
                self.class = order.map(|order| class_list::read(&order, &bytes)).transpose()?;
                Answer::ClassList(self.class.iter().flat_map(ClassList::names).map(str::to_owned).collect())
            }
            Ask::Marked(file) => mark::read_marked(&file, &bytes).map(|_| Answer::Marked(()))?,
            Ask::Round(known) => Answer::Round(mark::round::find_round(&self.chosen(), &known)),
            Ask::Given => {
                let files = std::mem::take(&mut self.tray).into_iter().map(|(name, bytes)| (name, Arc::from(bytes)));
                let loaded = self.course.load();
                Answer::Given(grading::given(&loaded.course, !loaded.has_errors(), &Vec::from_iter(files)))
            }
            Ask::Claim => Answer::Claim(self.hand_ins(lang)?.claim()),
            Ask::Grade(order) => {
                self.marking = None;
                let (marking, claimed) = self.hand_ins(lang)?.mark(&order, self.class.as_ref(), &bytes)?;
                self.marking = Some(marking);
                Answer::Grade(claimed)
            }
            Ask::Recall(_) | Ask::Type { .. } | Ask::Settle { .. } | Ask::Results(_) | Ask::Download { .. } => {
                let course = graded(&mut self.marking)?.book.course.clone();
                let stem = self.chosen().stem(&course);
                let (answer, file) = graded(&mut self.marking)?.answer(ask, &stem, &self.solutions, lang)?;
                self.output = file;
                answer
            }
        })
    }

    /// Empties the tray, even if the course is refused.
    fn hand_ins(&mut self, lang: Lang) -> Result<HandIns, Text> {
        let files = std::mem::take(&mut self.tray);
        let mut loaded = self.chosen().load();
        // Its students may have read it in either language.
        if self.chosen().built_in_language(&loaded.course).is_some() {
            loaded.course = loaded.course.with_origin(Origin::BuiltIn);
        }
        let course = chosen::sound(loaded, &self.solutions, lang)?;
        Ok(HandIns::new(course, self.solutions.clone(), files, self.zone.clone()))
    }

    fn edition(&self, lang: Lang) -> &Bundle {
        chosen::edition(&self.built_in.editions, lang)
    }

    fn chosen(&self) -> Chosen<'_> {
        Chosen { open: &self.course, lessons: &self.kept_to, editions: &self.built_in.editions }
    }

    fn deliver(&mut self, (made, bytes): (Made, Vec<u8>)) -> Made {
        self.output = bytes;
        made
    }

    /// Leaves the files on the tray, to be taken one by one.
    fn lay_out(&mut self, Bundle { name, lesson, files }: Bundle) -> Listing {
        let paths = keep::in_order(&files);
        self.tray = files;
        Listing { name, lesson, paths }
    }
}

fn graded(marking: &mut Option<Marking>) -> Result<&mut Marking, Text> {
    marking.as_mut().ok_or_else(|| t!("workbench-not-graded"))
}
