//! A lesson's lines for the teacher, as the answers and the workbench's gallery show them.

use maud::{Markup, html};

use crate::base::text::{Lang, t};
use crate::html::prose::prose;
use crate::lessons::lesson::{Lesson, Topic};

pub(crate) fn notes(lesson: &Lesson, lang: Lang) -> Markup {
    let heading = |topic: Topic| match topic {
        Topic::Idea => t!("notes-idea"),
        Topic::Age => t!("notes-age"),
        Topic::Time => t!("notes-time"),
        Topic::Slip => t!("notes-slip"),
        Topic::Ask => t!("notes-ask"),
    };
    html! {
        @if !lesson.notes.is_empty() {
            dl .for-teacher {
                @for (topic, text) in &lesson.notes {
                    dt { (heading(*topic).say(lang)) }
                    dd { (prose(text, lesson)) }
                }
            }
        }
    }
}
