//! Answers the teacher's page.

use std::sync::{Arc, PoisonError};
use std::time::Duration;

use super::marks::{Marks, Snapshot};
use super::material::Material;
use super::protocol::{Graded, LessonChoice, LiveAnswer, LiveAsk, Opening, Reply, Request, Upload, View};
use super::recipe::Recipe;
use super::room::Room;
use super::shared::Shared;
use super::{bytes::Base64, view};
use crate::base::text::{Lang, Text, t, without_command_line};
use crate::faces::workbench::open_files;
use crate::faces::workbench::protocol::Ask;
use crate::student::progress::hand_in::HandIn;

/// A page that has heard nothing for much longer knows that the server has gone.
const LONGEST_LOOK: Duration = Duration::from_secs(5);

/// None if a thread of the server has failed.
pub(super) async fn answer(shared: Arc<Shared>, Request { languages, ask }: Request) -> Option<Reply> {
    let lang = shared.lang.or(languages.iter().find_map(|tag| Lang::parse(tag))).unwrap_or_default();
    if let LiveAsk::Look { seen: Some(seen), .. } = &ask {
        let mut front = shared.room.front.clone();
        _ = tokio::time::timeout(LONGEST_LOOK, front.wait_for(|front| front.version != seen.version)).await;
    }
    let reply = move || {
        without_command_line(|| match shared.answer(ask, lang) {
            Ok(answer) => Reply::Answer(answer),
            Err(reason) => Reply::Refusal(reason.say_in_full(lang)),
        })
    };
    tokio::task::spawn_blocking(reply).await.ok()
}

impl Shared {
    fn answer(self: &Arc<Self>, ask: LiveAsk, lang: Lang) -> Result<LiveAnswer, Text> {
        Ok(match ask {
            LiveAsk::Frame(()) => LiveAnswer::Frame(view::frame(lang)),
            LiveAsk::Look { look, seen } => {
                let (shared, is_setup) = (self.clone(), look.view == View::Setup);
                let choices = is_setup.then(|| view::Choices::gather(&self.classes, &self.zone, lang));
                let show = move |room: &mut Room| view::show(room, &shared.site, &look, seen, choices, lang);
                LiveAnswer::Look(self.in_room(show)?)
            }
            LiveAsk::Order(order) => LiveAnswer::Order(self.in_room(|room| room.class.obey(order))??),
            LiveAsk::Take(files) => {
                LiveAnswer::Take(files.into_iter().map(|file| self.take(file).say_in_full(lang)).collect())
            }
            LiveAsk::Open(opening) => LiveAnswer::Open(self.open(opening, lang)?),
            LiveAsk::Reopen(code) => LiveAnswer::Reopen(self.reopen(&code)?),
            LiveAsk::Keep(facts) => {
                LiveAnswer::Keep(self.in_room(|room| facts.into_iter().for_each(|fact| room.keep_mark(fact)))?)
            }
            LiveAsk::Grade(()) => LiveAnswer::Grade(self.with_marks(true, |marks| {
                let withheld = marks.marking.book.papers.is_empty().then(|| t!("live-nothing-to-mark").say(lang));
                Ok(Graded { withheld, column: marks.column.clone(), worked: marks.worked })
            })?),
            // A file must have all the work, even what has come since the page was drawn.
            LiveAsk::Mark(ask) => self.with_marks(matches!(ask, Ask::Download { .. }), |marks| {
                let Material { stem, answers, .. } = &*marks.material;
                let (answer, bytes) = marks.marking.answer(ask, stem, &answers.solutions, lang)?;
                Ok(LiveAnswer::Mark { answer, bytes: Base64(bytes) })
            })?,
        })
    }

    fn with_marks<T>(&self, is_afresh: bool, job: impl FnOnce(&mut Marks) -> Result<T, Text>) -> Result<T, Text> {
        let mut marks = self.marks.lock().unwrap_or_else(PoisonError::into_inner);
        let material = self.room.front.borrow().material.clone();
        let kept = marks.take().filter(|marks| !is_afresh && Arc::ptr_eq(&marks.material, &material));
        let graded = match kept {
            Some(kept) => kept,
            None => self.in_room(|room| Snapshot::of(room))?.grade(self.zone.clone()),
        };
        job(marks.insert(graded))
    }

    fn take(&self, Upload { name, bytes }: Upload) -> Text {
        let take = |hand_in| self.in_room(|room| room.class.take_file(hand_in))?;
        let refused = |reason| t!("about-file", file = name, message = Text::InFull(Box::new(reason)));
        HandIn::parse(&bytes.0).and_then(take).unwrap_or_else(refused)
    }

    fn open(&self, Opening { lesson, list, keeps_list, is_same_class }: Opening, lang: Lang) -> Result<(), Text> {
        let open = self.room.front.borrow().material.clone();
        let mut recipe = match lesson {
            LessonChoice::Same if is_same_class && list.is_none() => return Err(t!("live-choose-mended")),
            LessonChoice::Same => open.recipe.clone(),
            LessonChoice::BuiltIn(lesson) => Recipe::new(None, lesson, self.lang, lang),
            LessonChoice::Files(files) if files.is_empty() => return Err(t!("live-choose-files")),
            LessonChoice::Files(files) => {
                let files = files.into_iter().map(|Upload { name, bytes }| (name, bytes.0)).collect();
                Recipe::new(Some(open_files(None, files)?), None, self.lang, lang)
            }
        };
        recipe.list = list.or_else(|| open.recipe.list.clone().filter(|_| keeps_list || is_same_class));
        let material = Arc::new(Material::new(recipe, &self.parts.student, &open.answers.solutions)?);
        let folder = match is_same_class {
            true => self.in_room(|room| room.store.folder.clone())?,
            false => self.classes.folder_for(&material)?,
        };
        self.in_room(move |room| room.switch(&folder, material))?
    }

    fn reopen(&self, code: &str) -> Result<(), Text> {
        let earlier = self.classes.all().into_iter().find(|earlier| earlier.about.code == code);
        let folder = earlier.ok_or_else(|| t!("live-out-of-date"))?.folder;
        let recipe = Recipe::stored(&folder)?.ok_or_else(|| t!("live-out-of-date"))?;
        let solutions = self.room.front.borrow().material.answers.solutions.clone();
        let material = Arc::new(Material::new(recipe, &self.parts.student, &solutions)?);
        self.in_room(move |room| room.switch(&folder, material))?
    }
}
