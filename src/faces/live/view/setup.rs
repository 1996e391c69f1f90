//! Choosing another lesson, a class list, or an earlier class.

use maud::{Markup, html};

use super::Page;
use crate::base::text::{Lang, Text, t};
use crate::faces::live::classes::Classes;
use crate::lessons::lesson::builtin;
use crate::teacher::grading::Zone;

const MOST_EARLIER: usize = 30;

/// What there is to choose from. It takes reading, so it is gathered away from the class's thread.
pub(in crate::faces::live) struct Choices {
    /// The built-in lessons' ids and titles.
    lessons: Vec<(String, String)>,
    /// Each class's code, and what tells it from the others.
    earlier: Vec<(String, Text)>,
}

impl Choices {
    pub fn gather(classes: &Classes, zone: &Zone, lang: Lang) -> Self {
        let joined = classes.all().into_iter().filter(|earlier| earlier.students > 0).take(MOST_EARLIER);
        Self {
            lessons: builtin(lang).course.lessons.into_iter().map(|lesson| (lesson.id, lesson.title)).collect(),
            earlier: joined.map(|earlier| (earlier.about.code.clone(), earlier.describe(zone, lang))).collect(),
        }
    }
}

impl Page<'_> {
    pub(super) fn setup(&self, choices: &Choices) -> Markup {
        let about = &self.room.about;
        let earlier: Vec<_> = choices.earlier.iter().filter(|(code, _)| *code != about.code).collect();
        html! {
            main #setup .scrolls {
                // It keeps what has been chosen while students come and go, and no longer than this class is open.
                form id={ "opening-" (about.code) "-" (self.room.material.course.tag) } data-form="open" data-own {
                    h2 { (self.say(t!("live-new-class"))) }
                    label .field {
                        (self.say(t!("live-lesson")))
                        select name="lesson" {
                            option value="same" { (self.say(t!("live-same-lesson", title = &about.title))) }
                            option value="files" { (self.say(t!("live-own-lesson"))) }
                            optgroup label=(self.say(t!("live-built-in"))) {
                                option value="=" { (self.say(t!("workbench-all-lessons"))) }
                                @for (id, title) in &choices.lessons { option value={ "=" (id) } { (title) } }
                            }
                        }
                    }
                    label .field { (self.say(t!("live-lesson-files"))) input name="files" type="file" multiple; }
                    label .field { (self.say(t!("live-list-file"))) input name="list" type="file"; }
                    label .field { (self.say(t!("live-list-columns"))) input name="columns" autocomplete="off"; }
                    @if !about.list.is_empty() {
                        label .tick { input type="checkbox" name="keeps-list" checked; (self.say(t!("live-keep-list", list = &about.list))) }
                    }
                    label .tick { input type="checkbox" name="same-class"; (self.say(t!("live-same-class"))) }
                    p { small { (self.say(t!("live-new-class-about"))) } }
                    div .buttons { button .primary { (self.say(t!("live-start"))) } }
                }
                section {
                    h2 { (self.say(t!("live-earlier-classes"))) }
                    @if earlier.is_empty() { p { (self.say(t!("live-no-earlier"))) } }
                    ul {
                        @for (code, words) in earlier {
                            li {
                                span { (self.say(words.clone())) }
                                button .plain type="button" data-do="reopen" data-what=(code) { (self.say(t!("live-go-on"))) }
                            }
                        }
                    }
                    p { small { (self.say(t!("live-kept-in", folder = self.room.store.folder.display().to_string()))) } }
                }
            }
        }
    }
}
