//! The first screen, which asks who is there.

use maud::{Markup, html};

use super::list::cover;
use super::panels::language_button;
use crate::course::{Desk, Student};
use crate::play::Greeting;
use crate::text::{Lang, Text, t};

const COVERS: usize = 3;
const NAMES: usize = 4;

/// `known` are those who have worked here, the latest first. Any desk of the course will do.
pub(crate) fn greeting(
    greeting: &Greeting,
    typed: &str,
    known: &[Student],
    desk: &Desk,
    warnings: &[Text],
    lang: Lang,
) -> Markup {
    let course = &desk.course;
    let spread = course.lessons.len().div_ceil(COVERS).max(1);
    let covers = (0..course.lessons.len()).step_by(spread).filter_map(|lesson| cover(desk, lesson, lang));
    html! {
        main #greeting data-screen="greeting" data-arrows="none" tabindex="-1" {
            (super::warnings(warnings.iter(), lang))
            div .welcome {
                div .covers { @for cover in covers { (cover) } }
                h1 lang=[course.lang.map(Lang::code)] { (course.title) }
                label .asks for="field" { (greeting.question().say(lang)) }
                div .name {
                    input #field type="text" value=(typed) maxlength=(Student::LONGEST_NAME) data-typing data-first
                        aria-describedby="advice" autocomplete="off" autocapitalize="words" spellcheck="false"
                        enterkeyhint="go";
                    button .primary type="button" data-do="accept" { (t!("page-start").say(lang)) }
                }
                p #advice .doubtful[greeting.is_doubtful()] role="status" { (greeting.advice(typed).say_in_full(lang)) }
                @if !known.is_empty() {
                    div .known role="group" aria-label=(t!("page-known").say(lang)) {
                        @for student in known.iter().take(NAMES) {
                            button .plain type="button" data-do="name" data-what=(student.name) { (student.name) }
                        }
                    }
                }
                (language_button(lang, "link"))
            }
        }
    }
}
