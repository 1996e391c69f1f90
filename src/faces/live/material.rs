//! A lesson that is ready to be served: checked, solved, and packed for students' devices.

use std::io::Write;
use std::sync::Arc;

use flate2::Compression;
use flate2::write::GzEncoder;
use hyper::body::Bytes;

use super::recipe::Recipe;
use crate::base::text::{Lang, Text, t};
use crate::faces::export::{Export, Runtime};
use crate::faces::link::edition;
use crate::lessons::lesson::Bundle;
use crate::lessons::search::Solutions;
use crate::teacher::grading::ClassList;
use crate::teacher::live::{Answers, Roster};

pub(crate) struct Material {
    pub(super) recipe: Recipe,
    pub(super) stem: String,
    pub(super) answers: Arc<Answers>,
    pub(super) roster: Option<Arc<Roster>>,
    pub(super) page: Resource,
    /// For a terminal. Its tag is the course's edition.
    pub(super) course: Resource,
}

/// Thirty phones fetch it at once, so it is compressed ahead, and a copy that they have is good.
pub(super) struct Resource {
    pub plain: Bytes,
    pub gzipped: Bytes,
    pub tag: String,
}

impl Resource {
    fn new(plain: Vec<u8>) -> Self {
        let mut gzipped = GzEncoder::new(Vec::new(), Compression::default());
        let gzipped = gzipped.write_all(&plain).and_then(|()| gzipped.finish()).expect("it writes to memory");
        Self { tag: edition(&plain), plain: plain.into(), gzipped: gzipped.into() }
    }
}

impl Material {
    pub fn new(recipe: Recipe, runtime: &Runtime<'_>, solutions: &Arc<Solutions>) -> Result<Self, Text> {
        let (list, lang, opens_in) = (recipe.class_list()?, recipe.lang(), recipe.opens_in());
        let loaded = recipe.load();
        let export = match recipe.bundle() {
            Some(bundle) => {
                let (problems, export) = Export::checked((recipe.load(), bundle), opens_in, solutions);
                let first = problems.iter().find(|problem| problem.is_error());
                export.ok_or_else(|| {
                    first.map_or(t!("missing-file"), |it| {
                        let problem = Text::InFull(Box::new(it.message.clone()));
                        t!("live-has-errors", file = &it.source.name, line = it.place().0, problem = problem)
                    })
                })?
            }
            None => {
                let editions = [Lang::En, Lang::Ru].map(Bundle::builtin).into();
                Export::built_in(&loaded.course, editions, opens_in, solutions.max_positions)
            }
        };
        let export = export.for_class(list.as_ref().map(ClassList::short_names).unwrap_or_default());
        let (page, course) = export.served(runtime, lang)?;
        Ok(Self {
            stem: recipe.stem(),
            recipe,
            answers: Arc::new(Answers::new(Arc::new(loaded.course), solutions.clone())),
            roster: list.map(|list| Arc::new(Roster::new(list))),
            page: Resource::new(page.into_bytes()),
            course: Resource::new(course),
        })
    }
}
