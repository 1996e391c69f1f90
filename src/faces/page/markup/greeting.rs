//! The screens before the course: who is there, and on a platform whether to go on with earlier work.

use maud::{Markup, html};

use super::controls::page_button;
use super::list::cover;
use super::panels::{confirm, language_button};
use crate::base::text::{Lang, Text, t};
use crate::student::play::{Greeting, Known};
use crate::student::progress::{Assignment, Student};

pub(crate) const COVERS: usize = 3;
const NAMES: usize = 4;

/// Any assignment will do, even of a sample of the course.
pub(crate) fn greeting(
    greeting: &Greeting,
    typed: &str,
    assignment: &Assignment,
    warnings: &[Text],
    lang: Lang,
) -> Markup {
    let is_unlisted = |known: &&Known| greeting.class.iter().all(|listed| listed.key != known.student.key);
    let known: Vec<&Known> = greeting.known.iter().filter(is_unlisted).take(NAMES).collect();
    let has_class = !greeting.class.is_empty();
    // After a reload, a slip of the finger must not take a classmate's seat.
    let is_last = |listed: &&Student| greeting.known.first().is_some_and(|last| last.student.key == listed.key);
    let (last, others): (Vec<&Student>, Vec<_>) = greeting.class.iter().partition(is_last);
    let content = html! {
        @if has_class {
            p #class .asks { (t!("page-pick-name").say(lang)) }
            div .class role="group" aria-labelledby="class" {
                @for student in last { (name_button("primary", student)) }
                @for student in others { (name_button("plain", student)) }
            }
        }
        label .asks for="field" { (greeting.question().say(lang)) }
        div .name {
            input #field type="text" value=(typed) maxlength=(Student::LONGEST_NAME) data-typing[!has_class] data-first
                aria-describedby="advice" autocomplete="off" autocapitalize="words" spellcheck="false" enterkeyhint="go";
            button .primary type="button" data-do="accept" { (t!("page-start").say(lang)) }
        }
        p #advice .doubtful[greeting.is_doubtful()] role="status" { (greeting.advice_ending(t!("page-name-confirm")).say_in_full(lang)) }
        @if !known.is_empty() {
            div .known role="group" aria-label=(t!("page-known").say(lang)) {
                @for Known { student, has_work } in known {
                    span {
                        (name_button("plain", student))
                        @if !has_work {
                            @let label = t!("page-remove-name", name = &student.name).say(lang);
                            (page_button("top-button shut", ("forget", &student.name), super::icons::CROSS, &label))
                        }
                    }
                }
            }
        }
        (language_button(lang, "link"))
    };
    html! {
        (welcome("greeting", assignment, warnings, lang, content))
        @if let Some(asked) = greeting.confirm() { (confirm(None, asked, lang)) }
    }
}

/// The platform has no work, this browser has some, and nothing shows whether it is the same attempt's.
pub(crate) fn which_attempt(assignment: &Assignment, lang: Lang) -> Markup {
    let content = html! {
        p .asks { (t!("page-which-attempt").say(lang)) }
        div .answers {
            button .plain type="button" data-do="attempt" data-what="same" { (t!("page-same-attempt").say(lang)) }
            button .plain type="button" data-do="attempt" data-what="new" { (t!("page-new-attempt").say(lang)) }
        }
    };
    welcome("attempt", assignment, &[], lang, content)
}

/// While a live class has yet to let the student in.
pub(crate) fn joining(status: Option<Text>, assignment: &Assignment, lang: Lang) -> Markup {
    let content = html! {
        div #joining role="status" {
            @if let Some(status) = status {
                p .asks { (status.say(lang)) }
                @if let Some(remedy) = status.remedy(lang) { p { (remedy) } }
            }
        }
        button .plain type="button" data-do="cancel" { (t!("class-other-name").say(lang)) }
    };
    welcome("joining", assignment, &[], lang, content)
}

fn welcome(screen: &str, assignment: &Assignment, warnings: &[Text], lang: Lang, content: Markup) -> Markup {
    let course = &assignment.course;
    let spread = course.lessons.len().div_ceil(COVERS).max(1);
    let covers = (0..course.lessons.len()).step_by(spread).filter_map(|lesson| cover(assignment, lesson, lang));
    html! {
        main #greeting data-screen=(screen) data-arrows="none" tabindex="-1" {
            (super::warnings(warnings.iter(), lang))
            div .welcome {
                div .covers { @for cover in covers { (cover) } }
                h1 #title tabindex="-1" lang=[course.lang.map(Lang::code)] { (course.title) }
                (content)
            }
        }
    }
}

fn name_button(class: &str, student: &Student) -> Markup {
    html! { button class=(class) type="button" data-do="name" data-what=(student.name) { (student.name) } }
}
